"""The resumable optimisation loop that both halves of the model train with."""

import math
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from paris3d_ros.errors import ModelError
from paris3d_ros.models.compact.storage import load_state, own_state, read_tensors, write_tensors

_SAVE_SECONDS = 60
_WARM_UP = 0.04


def optimise(
    module: nn.Module,
    loss_of: Callable[[np.random.Generator], Tensor],
    steps: int,
    rate: float,
    decay: float,
    checkpoint: Path,
) -> None:
    """Train with AdamW on a cosine schedule, going on from `checkpoint` if it exists.

    Each step is seeded by its number, so a resumed run ends as an unbroken one would.
    """
    trained = [value for value in module.parameters() if value.requires_grad]
    groups = [
        {"params": [value for value in trained if value.dim() > 1], "weight_decay": decay},
        {"params": [value for value in trained if value.dim() <= 1], "weight_decay": 0.0},
    ]
    optimiser = torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True)
    start = _resume(module, optimiser, checkpoint, steps) if checkpoint.exists() else 0
    saved, mean = time.monotonic(), None
    bar = tqdm(range(start, steps), checkpoint.stem, steps, initial=start, mininterval=10)
    for step in bar:
        done = (step + 1) / steps
        for group in optimiser.param_groups:
            group["lr"] = rate * min(done / _WARM_UP, 0.51 + 0.5 * math.cos(math.pi * done))
        torch.manual_seed(step)
        loss = loss_of(np.random.default_rng(step))
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(trained, 1.0)
        optimiser.step()
        mean = loss.item() if mean is None else 0.98 * mean + 0.02 * loss.item()
        bar.set_postfix(loss=f"{mean:.3f}", refresh=False)
        if step + 1 == steps or time.monotonic() - saved > _SAVE_SECONDS:
            moments = {
                f"optimiser/{index}/{name}": value
                for index, state in optimiser.state_dict()["state"].items()
                for name, value in state.items()
            }
            write_tensors(checkpoint, own_state(module) | moments, step=step + 1, steps=steps)
            saved = time.monotonic()


def _resume(module: nn.Module, optimiser: torch.optim.Optimizer, path: Path, steps: int) -> int:
    tensors, header = read_tensors(path)
    if header["steps"] != steps:
        raise ModelError(
            f"{path} is from a run of {header['steps']} steps, not {steps}: "
            "ask for that many, or delete it to start again"
        )
    saved = optimiser.state_dict()
    for key in [key for key in tensors if key.startswith("optimiser/")]:
        _, index, name = key.split("/")
        saved["state"].setdefault(int(index), {})[name] = tensors.pop(key)
    load_state(module, tensors)
    optimiser.load_state_dict(saved)
    return int(header["step"])
