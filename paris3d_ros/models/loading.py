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


def choose_device(name: str) -> torch.device:
    """The device for "auto", "cpu", "cuda" or "cuda:N"."""
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    valid = ["auto", "cpu", *(["cuda"] if gpus else []), *gpus]
    if name not in valid:
        raise ModelError(f"there is no device {name!r} here; valid: {', '.join(valid)}")
    return torch.device(name if name != "auto" else "cuda" if gpus else "cpu")


def load_model(
    name: str | Path, device: torch.device, image_backbone: str | None, text_backbone: str | None
) -> Model[Any]:
    """The shipped "compact" model, or the one in a folder that `paris3d train` wrote."""
    folder = SHIPPED if name == "compact" else Path(name).expanduser()
    if not folder.is_dir():
        raise ModelError(f"unknown model {str(name)!r}; valid: compact, or a folder of weights")
    with explaining_memory():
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
