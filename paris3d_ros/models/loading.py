"""Choose a device and a model by name."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch

from paris3d_ros.errors import ModelError
from paris3d_ros.models.base import Model
from paris3d_ros.models.compact import SHIPPED
from paris3d_ros.models.compact.model import CompactModel
from paris3d_ros.models.lmm import WEIGHTS_FILE
from paris3d_ros.models.lmm.config import RELEASED

MODELS = ("compact", "lmm", *RELEASED)
_LMM_FILES = (WEIGHTS_FILE, "config.json")


def choose_device(name: str) -> torch.device:
    """The device for "auto", "cpu", "cuda" or "cuda:N"."""
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    valid = ["auto", "cpu", *(["cuda"] if gpus else []), *gpus]
    if name not in valid:
        raise ModelError(f"there is no device {name!r} here; valid: {', '.join(valid)}")
    return torch.device(name if name != "auto" else "cuda" if gpus else "cpu")


def load_model(
    name: str | Path,
    device: torch.device,
    image_backbone: str | None,
    text_backbone: str | None,
    precision: str = "auto",
) -> Model[Any]:
    """One of `MODELS`, or the model in a folder: ours, or a released checkpoint."""
    folder = SHIPPED if name == "compact" else Path(name).expanduser()
    if name not in MODELS and not folder.is_dir():
        valid = ", ".join(MODELS)
        raise ModelError(f"unknown model {str(name)!r}; valid: {valid}, or a folder of weights")
    with explaining_memory():
        if name in MODELS[1:] or any((folder / file).exists() for file in _LMM_FILES):
            from paris3d_ros.models.lmm.loading import load_lmm

            return load_lmm(name, device, precision, image_backbone, text_backbone)
        if precision != "auto":
            raise ModelError(f"the compact model's precision must be auto, not {precision!r}")
        return CompactModel(folder, device, image_backbone, text_backbone)


@contextmanager
def explaining_memory() -> Iterator[None]:
    """Turn running out of GPU memory into an error that names the remedy."""
    try:
        yield
    except torch.OutOfMemoryError as error:
        raise ModelError(
            "the GPU is out of memory: free some, lower `views`, or set the device to cpu"
        ) from error
