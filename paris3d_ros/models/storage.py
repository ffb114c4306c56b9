"""Weights files: half-precision safetensors with a versioned JSON header."""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn

from paris3d_ros.errors import ModelError
from paris3d_ros.io.atomic import replacing
from paris3d_ros.models.hub import damaged

# Version 2 gave the part decoder a second stage and more kinds; 3 normalises the close look.
FORMAT_VERSION = 3


def own_state(module: nn.Module) -> dict[str, Tensor]:
    """The module's state, less its frozen backbone's."""
    frozen = {name for name, value in module.named_parameters() if not value.requires_grad}
    return {name: value for name, value in module.state_dict().items() if name not in frozen}


def write_tensors(path: Path, tensors: dict[str, Tensor], **header: Any) -> None:
    """Replace the file in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    metadata = {"paris3d": json.dumps({"version": FORMAT_VERSION, **header})}
    with replacing(path) as temporary:
        temporary.write_bytes(save({k: v.contiguous() for k, v in tensors.items()}, metadata))


def write_weights(path: Path, module: nn.Module, **header: Any) -> None:
    """Store what the module learned."""
    write_tensors(path, {name: value.half() for name, value in own_state(module).items()}, **header)


def read_tensors(path: Path) -> tuple[dict[str, Tensor], dict[str, Any]]:
    """A file's tensors and header."""
    try:
        with safe_open(path, "pt") as file:
            header = json.loads((file.metadata() or {})["paris3d"])
            tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (OSError, KeyError, ValueError, SafetensorError) as error:
        raise damaged(path, error) from error
    if header.get("version") not in range(1, FORMAT_VERSION + 1):
        raise ModelError(
            f"{path} has format {header.get('version')} and this release reads up to "
            f"{FORMAT_VERSION}: upgrade paris3d_ros"
        )
    return tensors, header


def widened(tensor: Tensor, start: Tensor) -> Tensor:
    """A copy of `start` whose first rows are the tensor's, if it has room for them."""
    if not tensor.dim() or len(tensor) >= len(start) or tensor.shape[1:] != start.shape[1:]:
        return tensor
    return torch.cat([tensor.to(start), start[len(tensor) :].detach()])


def _grown(module: nn.Module, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    """The tensors, with the layers and last rows that they lack as the module has them now."""
    own = own_state(module)
    return own | {name: widened(value, own.get(name, value)) for name, value in tensors.items()}


def load_state(
    module: nn.Module, tensors: dict[str, Tensor], version: int = FORMAT_VERSION
) -> None:
    """Load exactly the module's own state, refusing any other set of tensors."""
    if version == 1:
        # It has fewer kinds and no second stage. A new second stage changes nothing.
        tensors = _grown(module, tensors)
    shapes = {name: value.shape for name, value in own_state(module).items()}
    if shapes != {name: value.shape for name, value in tensors.items()}:
        raise ModelError(
            f"the weights do not fit the {type(module).__name__}: "
            "use them with the backbone that they were trained on"
        )
    module.load_state_dict(tensors, strict=False)
