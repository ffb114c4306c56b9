"""The resumable optimisation loop that both halves of the model train with."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from paris3d_ros.errors import ModelError
from paris3d_ros.models.storage import (
    load_state,
    own_state,
    read_tensors,
    widened,
    write_tensors,
)
from paris3d_ros.training.muon import Muon

_SAVE_SECONDS = 60
_WARM_UP = 0.04


def optimise(
    module: nn.Module,
    loss_of: Callable[[np.random.Generator], Tensor],
    steps: int,
    rate: float,
    decay: float,
    checkpoint: Path | None,
    hidden: Sequence[Tensor] = (),
) -> None:
    """Train on a cosine schedule, going on from `checkpoint` if it exists.

    The `hidden` matrices are trained with Muon, and the rest with AdamW.
    Each step is seeded by its number, so a resumed run ends as an unbroken one would.
    """
    trained = [value for value in module.parameters() if value.requires_grad]
    rest = [value for value in trained if all(value is not matrix for matrix in hidden)]
    groups = [
        {"params": [value for value in rest if value.dim() > 1], "weight_decay": decay},
        {"params": [value for value in rest if value.dim() <= 1], "weight_decay": 0.0},
    ]
    adam = torch.optim.AdamW(groups, rate, betas=(0.9, 0.98), fused=True)
    optimisers = {"adam": adam, "muon": Muon(hidden, rate, decay)}
    start = (
        _resume(module, optimisers, checkpoint, steps) if checkpoint and checkpoint.exists() else 0
    )
    saved, mean = time.monotonic(), None
    title = checkpoint.stem if checkpoint else "fitting"
    bar = tqdm(range(start, steps), title, steps, initial=start, mininterval=10)
    for step in bar:
        done = (step + 1) / steps
        for group in (group for one in optimisers.values() for group in one.param_groups):
            group["lr"] = rate * min(done / _WARM_UP, 0.51 + 0.5 * math.cos(math.pi * done))
        torch.manual_seed(step)
        loss = loss_of(np.random.default_rng(step))
        module.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(trained, 1.0)
        for optimiser in optimisers.values():
            optimiser.step()
        mean = loss.item() if mean is None else 0.98 * mean + 0.02 * loss.item()
        bar.set_postfix(loss=f"{mean:.3f}", refresh=False)
        if checkpoint and (step + 1 == steps or time.monotonic() - saved > _SAVE_SECONDS):
            moments = {
                f"{method}/{index}/{name}": value
                for method, optimiser in optimisers.items()
                for index, state in optimiser.state_dict()["state"].items()
                for name, value in state.items()
            }
            write_tensors(checkpoint, own_state(module) | moments, step=step + 1, steps=steps)
            saved = time.monotonic()


def _resume(
    module: nn.Module, optimisers: Mapping[str, torch.optim.Optimizer], path: Path, steps: int
) -> int:
    tensors, header = read_tensors(path)
    if header["steps"] != steps:
        raise ModelError(
            f"{path} is from a run of {header['steps']} steps, not {steps}: "
            "ask for that many, or delete it to start again"
        )
    # Format 1 has fewer layers and kinds, and numbers the moments of those that it has.
    names = {id(value): name for name, value in module.named_parameters()}
    for method, optimiser in optimisers.items():
        values = [value for group in optimiser.param_groups for value in group["params"]]
        stored = [i for i, value in enumerate(values) if names[id(value)] in tensors]
        saved = optimiser.state_dict()
        for key in [key for key in tensors if key.startswith(f"{method}/")]:
            _, number, name = key.split("/")
            index = stored[int(number)]
            moment = widened(tensors.pop(key), torch.zeros_like(values[index]))
            saved["state"].setdefault(index, {})[name] = moment
        optimiser.load_state_dict(saved)
    load_state(module, tensors, header["version"])
    return int(header["step"])
