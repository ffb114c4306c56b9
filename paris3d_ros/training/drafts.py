"""The close look's training cache: objects' grains, their labels, and the decoder's draft."""

import hashlib
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
import torch
from safetensors import safe_open
from torch import Tensor

from paris3d_ros.corpus.loading import load_kinds
from paris3d_ros.models.compact import DECODER_FILE
from paris3d_ros.models.compact.closeup import Specks
from paris3d_ros.models.compact.eye import Eye
from paris3d_ros.models.compact.naming import Naming
from paris3d_ros.models.storage import read_tensors
from paris3d_ros.training.features import (
    Features,
    capture_planned,
    few_views,
    fill_cache,
    subject_of,
)
from paris3d_ros.training.plan import Example, Table
from paris3d_ros.training.wear import Capture

# A file, and the number of one of its objects.
Draft = tuple[Path, int]

# Each array is stored as whole numbers of this type, in steps of one over this.
_PACKING = {
    "xyz": (torch.int16, 128),
    "normals": (torch.int8, 127),
    "rgb": (torch.uint8, 255),
    "soft": (torch.uint8, 255),
}
_TOLD_TRULY = 0.3


def drafts_folder(cache: Path, weights: Path) -> Path:
    """Named for the decoder, since another's drafts would teach the wrong corrections."""
    learned = read_tensors(weights / DECODER_FILE)[0]["part.weight"].numpy().tobytes()
    return cache / f"drafts-{hashlib.sha256(learned).hexdigest()[:8]}"


def cache_drafts(
    planned: Sequence[Example | Table], folder: Path, weights: Path, device: str
) -> list[Draft]:
    """Draft what the folder lacks, with the decoder that is in `weights`."""
    fill_cache(partial(_draft_all, weights, device), planned, folder)
    drafts = []
    for path in (one.path(folder) for one in planned):
        with safe_open(path, "pt") as file:
            count = sum(name.endswith("/label") for name in file.keys())  # noqa: SIM118
        drafts += [(path, number) for number in range(count)]
    return drafts


def read_draft(draft: Draft, device: str) -> tuple[Specks, Tensor, Tensor]:
    """The grains, the decoder's (S, P) log chances, and the (G,) true parts or -1."""
    path, number = draft
    with safe_open(path, "pt", device) as file:
        names = (*_PACKING, "group", "upright", "logits", "label")
        stored = {name: file.get_tensor(f"{number}/{name}") for name in names}
    arrays = {name: stored[name] / scale for name, (_, scale) in _PACKING.items()}
    specks = Specks(**arrays, group=stored["group"].long(), upright=stored["upright"])
    return specks, stored["logits"].float(), stored["label"].long()


@torch.no_grad()
def sight(
    eye: Eye, seen: Capture, views: int, names: Sequence[str]
) -> tuple[Naming, Specks, Tensor]:
    """What the eye makes of a capture, and each grain's true part among `names`, or -1."""
    surface, subject = seen.surface, subject_of(seen, views)
    grains = subject.sample.grains
    label = np.zeros(len(grains.xyz), int)
    label[grains.of_point] = np.array([*map(names.index, surface.parts), -1])[surface.label]
    return *eye(subject), torch.as_tensor(label, device=eye.device)


@cache
def _eye(weights: Path, device: str) -> Eye:
    return Eye(weights, torch.device(device), {k: kind.parts for k, kind in load_kinds().items()})


@torch.no_grad()
def _draft_all(weights: Path, device: str, planned: Example | Table) -> Features:
    captures, rng = capture_planned(planned)
    eye = _eye(weights, device)
    stored: Features = {}
    for number, seen in enumerate(captures):
        naming, specks, label = sight(eye, seen, few_views(seen, rng) + 1, eye.namer.names)
        if rng.random() < _TOLD_TRULY and seen.surface.kind in naming.kinds:
            naming = eye.namer.told(naming, seen.surface.kind)
        arrays = {
            name: (getattr(specks, name) * scale).round().to(kind)
            for name, (kind, scale) in _PACKING.items()
        }
        arrays |= {"group": specks.group.short(), "upright": specks.upright}
        logits = eye.namer.draft(naming.survey, naming.built_in)
        arrays |= {"logits": logits.half(), "label": label.to(torch.int8)}
        stored |= {f"{number}/{name}": value.cpu() for name, value in arrays.items()}
    return stored
