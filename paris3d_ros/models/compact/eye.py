"""The half of the compact model that sees, as a folder of weights holds it."""

from collections.abc import Collection, Mapping
from pathlib import Path

import torch

from paris3d_ros.geometry.subject import Subject
from paris3d_ros.models import storage
from paris3d_ros.models.compact import CLOSEUP_FILE, DECODER_FILE
from paris3d_ros.models.compact.backbone import ImageBackbone
from paris3d_ros.models.compact.closeup import CloseUp, Specks, is_normalised
from paris3d_ros.models.compact.decoder import PartDecoder
from paris3d_ros.models.compact.descriptors import describe_superpoints
from paris3d_ros.models.compact.naming import Namer, Naming
from paris3d_ros.vocabulary import PARTS


class Eye:
    """Loads the backbone, the decoder and, where the folder has one, the close look.

    Attributes:
        namer: Names parts.
        lengths: Each generated kind's usual longest side, in metres.
    """

    def __init__(
        self,
        folder: Path,
        device: torch.device,
        parts_of: Mapping[str, Collection[str]],
        backbone: str | None = None,
    ) -> None:
        self.device = device
        weights, header = storage.read_tensors(folder / DECODER_FILE)
        self._backbone = ImageBackbone(backbone or header["backbone"], device)
        decoder = PartDecoder(len(PARTS), len(header["kinds"])).to(device)
        probe = weights.pop("probe")
        storage.load_state(decoder, weights, header["version"])
        closeup = None
        if (folder / CLOSEUP_FILE).exists():
            weights, _ = storage.read_tensors(folder / CLOSEUP_FILE)
            closeup = CloseUp(len(PARTS), is_normalised(weights)).to(device)
            storage.load_state(closeup, weights)
        self.namer = Namer(decoder, header["kinds"], parts_of, probe, closeup)
        self.lengths: dict[str, float] = header["lengths"]

    def __call__(self, subject: Subject) -> tuple[Naming, Specks]:
        """What the object is, and the grains that a namer will label."""
        look, overall = self._backbone(subject, self._backbone.render(subject))
        shape = torch.as_tensor(describe_superpoints(subject), device=self.device)
        return self.namer(look, shape, overall), Specks.of(subject, self.device)
