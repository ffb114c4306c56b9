"""Muon (Jordan et al., 2024): momentum whose matrices are made orthogonal before each step."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

from paris3d_ros.models.precision import half_precision

# The published coefficients of the Newton-Schulz iteration.
_A, _B, _C = 3.4445, -4.775, 2.0315
_MOMENTUM = 0.9


class Muon(torch.optim.Optimizer):
    """`torch.optim.Muon` always iterates in bfloat16, ten times slower on many CPUs.

    Updates are scaled to AdamW's usual size, so the two share a learning rate and a decay.
    """

    def __init__(self, matrices: Iterable[Tensor], rate: float, decay: float) -> None:
        super().__init__([{"params": list(matrices)}], {"lr": rate, "weight_decay": decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            with half_precision(matrix.device):
                update = _orthogonal(matrix.grad.lerp(momentum, _MOMENTUM).flatten(1))
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            step = 0.2 * group["lr"] * max(update.shape) ** 0.5
            matrix.sub_(update.reshape(matrix.shape), alpha=step)


def _orthogonal(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = _A * matrix + (_B * gram + _C * gram @ gram) @ matrix
    return matrix
