"""Linear layers in the layout that the CPU multiplies fastest."""

from typing import Any

import torch
from torch import Tensor, nn

_ONEDNN: Any = torch.ops.mkldnn


class Packed(nn.Module):
    """A bfloat16 linear layer, for inference alone. `nn.Linear` reorders its weights at each call.

    These are the operators that `torch.compile` freezes such a layer into.
    """

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = _ONEDNN._reorder_linear_weight(layer.weight), layer.bias

    def forward(self, rows: Tensor) -> Tensor:
        return _ONEDNN._linear_pointwise(rows.bfloat16(), self.weight, self.bias, "none", [], "")


def pack_frozen(module: nn.Module) -> None:
    """Pack the frozen bfloat16 linear layers on the CPU. No gradient may pass through them."""
    for path in [path for path, layer in module.named_modules() if type(layer) is nn.Linear]:
        layer: Any = module.get_submodule(path)
        weight = layer.weight
        if weight.is_cpu and weight.dtype == torch.bfloat16 and not weight.requires_grad:
            module.set_submodule(path, Packed(layer))
