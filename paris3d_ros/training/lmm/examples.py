"""A dataset with the frozen encoders' features cached, one file an object."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import Tensor
from tqdm import tqdm

from paris3d_ros.errors import CloudError
from paris3d_ros.io.atomic import replacing
from paris3d_ros.models.lmm.generation import sam_features
from paris3d_ros.models.lmm.grammar import WHOLE
from paris3d_ros.models.lmm.network import Network
from paris3d_ros.training.lmm.instructions import Instruction, Mask, read_instructions
from paris3d_ros.training.lmm.records import BACKGROUND, Record, read_records


@dataclass
class Example:
    """An object to train on, and the file of its features."""

    record: Record
    instructions: list[Instruction]
    path: Path

    @cached_property
    def part_maps(self) -> Tensor:
        """(K, H / 2, H / 2): still finer than the decoder's masks."""
        return self.record.part_maps()[:, ::2, ::2].clone()

    def tokens(self) -> Tensor:
        """(V, T, width) what the LM sees of the first V views."""
        with safe_open(self.path, "pt") as file:
            return torch.as_tensor(file.get_tensor("tokens"))

    def features(self, view: int) -> list[Tensor]:
        """f for one view."""
        with safe_open(self.path, "pt") as file:
            return [file.get_slice(name)[view] for name in sorted(file.keys()) if name != "tokens"]

    def truth(self, mask: Mask, view: int) -> Tensor:
        """(2, h, h) booleans: the pixels of the mask, and those of the object."""
        (name, parts), shown = mask, self.part_maps[view]
        chosen = torch.zeros(BACKGROUND + 1, dtype=torch.bool)
        chosen[[number for number, part in enumerate(self.record.parts) if part in parts]] = True
        on_object = shown != BACKGROUND
        return torch.stack([on_object if name == WHOLE else chosen[shown.long()], on_object])


def list_examples(dataset: Path, cache: Path) -> list[Example]:
    """The dataset's objects that have instructions."""
    examples = [
        Example(record, instructions, cache / f"{record.folder.name}.safetensors")
        for record in read_records(dataset)
        if (instructions := read_instructions(record.folder))
    ]
    if not examples:
        raise CloudError(f"{dataset}: there is no object here: build it with `paris3d dataset`")
    return examples


@torch.no_grad()
def cache_features(network: Network, examples: Sequence[Example], spoken_views: int) -> None:
    """Encode the examples that have no file yet. The LM's tower sees the first `spoken_views`."""
    for example in tqdm([e for e in examples if not e.path.exists()], "features", disable=None):
        images = example.record.images().to(network.device)
        with network.arithmetic():
            tensors = {f"level-{n}": level for n, level in enumerate(sam_features(network, images))}
            tensors["tokens"] = network.eyes(images[:spoken_views])
        example.path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(example.path) as temporary:
            save_file({k: v.bfloat16().cpu().contiguous() for k, v in tensors.items()}, temporary)
