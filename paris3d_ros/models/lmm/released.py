"""Load a checkpoint in LISA's layout, as PARIS3D's and LISA's own are released."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import load_file
from torch import Tensor, nn

from paris3d_ros.errors import ModelError
from paris3d_ros.models.hub import locate
from paris3d_ros.models.lmm.building import (
    checkpoint_folder,
    loading_options,
    pretrained,
    reading,
    require,
)
from paris3d_ros.models.lmm.config import SEG, LmmConfig
from paris3d_ros.models.lmm.eyes import ClipEyes
from paris3d_ros.models.lmm.masker import Masker
from paris3d_ros.models.lmm.network import Network
from paris3d_ros.models.lmm.prompts import Prompter
from paris3d_ros.models.lmm.sam_keys import convert_sam

_FILES = ("config.json", "*.json", "tokenizer.model", "pytorch_model*.bin", "model*.safetensors")
_LLAMA_SIZES = (
    "vocab_size", "hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads",
    "num_key_value_heads", "rms_norm_eps", "max_position_embeddings",
)  # fmt: skip
_LLAMA_KEY = re.compile(r"lm_head\.|model\.(embed_tokens|layers|norm|vision_tower)\.")
_GROUPS = ("model.mm_projector.", "model.text_hidden_fcs.0.", "model.visual_model.")


def load_released(config: LmmConfig, device: torch.device, precision: str = "auto") -> Network:
    """The whole network. The checkpoint holds all but CLIP, which its config names."""
    options = loading_options(device, precision)
    folder = locate(config.language_model, _FILES)
    with reading(folder):
        # Read by hand: today's transformers takes its model_type for another architecture.
        sizes = json.loads((folder / "config.json").read_text("utf-8"))
        if "mm_hidden_size" not in sizes or "text_config" in sizes:
            raise ModelError(f"{folder} is not a checkpoint in the layout of PARIS3D and LISA")
        prompter = Prompter(_tokenizer(folder), config.template)
        connector_state, projection_state, sam_state = _beyond_the_llama(folder)
        llama_config = transformers.LlamaConfig(**{k: sizes[k] for k in _LLAMA_SIZES if k in sizes})
        llama = pretrained(transformers.LlamaForCausalLM, folder, config=llama_config, **options)
        connector = nn.Linear(sizes["mm_hidden_size"], sizes["hidden_size"], dtype=options["dtype"])
        connector.load_state_dict(connector_state)
        sam: Any = convert_sam(sam_state)
        masker = Masker(sam, sam.config.vision_config.image_size, options["dtype"])
        clip_name = config.sam or sizes.get("vision_tower") or sizes["mm_vision_tower"]
    with reading(clip_folder := checkpoint_folder(clip_name)):
        clip = pretrained(transformers.CLIPVisionModel, clip_folder, dtype=options["dtype"])
    eyes = ClipEyes(clip, connector, sizes.get("mm_vision_select_layer", -2))
    network = Network(config, prompter, eyes, llama.model, llama.lm_head, masker)
    with reading(folder):
        network.projection.load_state_dict(projection_state)
    return network.to(device)


def _tokenizer(folder: Path) -> Any:
    if not (folder / "tokenizer.json").exists():
        require("released", "sentencepiece")
    tokenizer = transformers.LlamaTokenizer.from_pretrained(folder, local_files_only=True)
    if SEG not in tokenizer.get_added_vocab():
        raise ModelError(f"the tokenizer in {folder} has no {SEG} token")
    return tokenizer.backend_tokenizer


def _beyond_the_llama(folder: Path) -> list[dict[str, Tensor]]:
    """The tensors of each of `_GROUPS`. Any key that has no place is an error."""
    groups: dict[str, dict[str, Tensor]] = {prefix: {} for prefix in _GROUPS}
    for name, tensor in _tensors(folder):
        if prefix := next(filter(name.startswith, _GROUPS), None):
            groups[prefix][name.removeprefix(prefix)] = tensor
        elif not _LLAMA_KEY.match(name):
            raise ModelError(f"the checkpoint in {folder} has an unknown tensor, {name}")
    return list(groups.values())


def _tensors(folder: Path) -> Iterator[tuple[str, Tensor]]:
    if shards := sorted(folder.glob("model*.safetensors")):
        for path in shards:
            yield from load_file(path).items()
        return
    for path in sorted(folder.glob("pytorch_model*.bin")):
        yield from torch.load(path, "cpu", weights_only=True, mmap=True).items()
