"""Reasoning-based 3D part segmentation: ask a point cloud where to hold it."""

from importlib import import_module
from pkgutil import extend_path
from typing import TYPE_CHECKING, Any

# The generated msg, srv and action modules may live in another folder of this name.
__path__ = extend_path(__path__, __name__)
__version__ = "0.5.0"

if TYPE_CHECKING:
    from paris3d_ros.pipeline.segmenter import Segmenter

__all__ = ["Segmenter"]


def __getattr__(name: str) -> Any:
    # On demand, so that importing a message type does not need torch.
    if name == "Segmenter":
        return import_module("paris3d_ros.pipeline.segmenter").Segmenter
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
