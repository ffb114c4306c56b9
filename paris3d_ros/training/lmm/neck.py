"""Teach the neck every part of a view at once, through a head that is then thrown away."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from paris3d_ros.models.lmm.neck import WIDTH, Neck
from paris3d_ros.models.precision import half_precision
from paris3d_ros.training.lmm.examples import Example
from paris3d_ros.training.lmm.objective import mask_loss
from paris3d_ros.training.lmm.recipe import Recipe
from paris3d_ros.training.loop import optimise

BATCH = 16
RATE, DECAY = 3e-3, 0.1


def train_neck(neck: Neck, examples: Sequence[Example], recipe: Recipe, checkpoint: Path) -> None:
    """Fit its standardisation, and train its trunk."""
    device = neck.mean.device
    some = torch.stack([e.features(0)[-1] for e in examples[:: 1 + len(examples) // 200]]).float()
    neck.mean.copy_(some.mean((0, 2, 3)))
    neck.deviation.copy_(some.std((0, 2, 3)) + 1e-3)
    names = sorted({part for example in examples for part in example.record.parts})
    head = nn.Linear(WIDTH, len(names)).to(device)

    def loss_of(rng: np.random.Generator) -> Tensor:
        chosen = [examples[index] for index in rng.integers(len(examples), size=BATCH)]
        shown = [(example, int(rng.integers(example.record.views))) for example in chosen]
        features = torch.stack([example.features(view)[-1] for example, view in shown])
        with half_precision(device):
            logits = head(neck.hidden(features.to(device))).float()
        rows, columns, truth = [], [], []
        for row, (example, view) in enumerate(shown):
            for part in example.record.parts:
                rows.append(row)
                columns.append(names.index(part))
                truth.append(example.truth((part, [part]), view))
        return mask_loss(logits[rows, :, :, columns], torch.stack(truth).to(device), recipe)

    optimise(nn.ModuleList([neck.trunk, head]), loss_of, recipe.neck_steps, RATE, DECAY, checkpoint)
