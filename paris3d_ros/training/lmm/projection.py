"""A fresh start for the projection: each phrase's states are sent to a prompt of its own."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import mse_loss

from paris3d_ros.models.lmm.grammar import AVOID
from paris3d_ros.training.loop import optimise

STEPS, BATCH = 800, 128
RATE, DECAY, NOISE = 2e-3, 0.05, 0.4


def fit_projection(projection: nn.Sequential, states: Tensor, phrases: Sequence[str]) -> None:
    """Train it anew on (N, width) states. A part has one prompt, whether wanted or avoided."""
    first, _, last = projection
    assert isinstance(first, nn.Linear) and isinstance(last, nn.Linear)
    first.reset_parameters()
    last.reset_parameters()
    names, rows = np.unique([phrase.removeprefix(AVOID) for phrase in phrases], return_inverse=True)
    prompts = torch.randn(len(names), last.out_features, device=states.device)
    mean, deviation = states.mean(0), states.std(0, correction=0) + 1e-2
    odds = np.bincount(rows)[rows] ** -0.5

    def loss_of(rng: np.random.Generator) -> Tensor:
        chosen = rng.choice(len(states), BATCH, p=odds / odds.sum())
        standard = (states[chosen] - mean) / deviation
        noisy = standard + NOISE * torch.randn_like(standard)
        return mse_loss(projection(noisy), prompts[rows[chosen]])

    optimise(projection, loss_of, STEPS, RATE, DECAY, None)
    with torch.no_grad():
        first.weight.div_(deviation)
        first.bias.sub_(first.weight @ mean)
