"""Linear layers in the layout that the CPU multiplies fastest."""

from typing import Any

import torch
from torch import Tensor, nn

from paris3d_ros.models.precision import has_half_precision

_ONEDNN: Any = torch.ops.mkldnn


class Packed(nn.Module):
    """A linear layer for inference alone. `nn.Linear` reorders its weights at every call.

    These are the operators that `torch.compile` freezes such a layer into.
    """

    def __init__(self, layer: nn.Module) -> None:
        super().__init__()
        self.weight, self.bias = _ONEDNN._reorder_linear_weight(layer.weight), layer.bias

    def forward(self, rows: Tensor) -> Tensor:
        rows = rows.to(self.weight.dtype)
        return _ONEDNN._linear_pointwise(rows, self.weight, self.bias, "none", [], "")


def pack_frozen(module: nn.Module, device: torch.device) -> None:
    """On an x86 CPU, pack the frozen linear layers that are in the precision it multiplies in."""
    if device.type != "cpu" or not torch.backends.cpu.get_cpu_capability().startswith("AVX"):
        return
    dtype = torch.bfloat16 if has_half_precision(device) else torch.float32
    linear = {
        f"{path}.weight": path
        for path, layer in module.named_modules()
        if type(layer) is nn.Linear
        and layer.weight.dtype == dtype
        and not layer.weight.requires_grad
    }
    # One value left in the mapped file would keep all of its pages in memory.
    for name, value in module.named_parameters():
        if name not in linear:
            value.data = value.data.clone()
    for path in linear.values():
        module.set_submodule(path, Packed(module.get_submodule(path)))
