"""Train the close look to correct what the decoder made of objects that were new to it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from paris3d_ros.geometry.sheet import draw_sheet
from paris3d_ros.models.compact.closeup import CloseUp, Specks, is_normalised, view_weights
from paris3d_ros.models.storage import read_tensors, write_weights
from paris3d_ros.training.drafts import Draft, read_draft
from paris3d_ros.training.loop import optimise
from paris3d_ros.vocabulary import PARTS

BATCH = 5
RATE = 2.5e-3
_GRAINS = 2560
_WHOLE_PAGE = 0.25
# Told only which parts there are, it must learn to see them, and cannot just copy the decoder.
_BLIND = 0.25
# Of the generalised cross-entropy, which gives up on an object that the decoder mistook outright.
_ROBUSTNESS = 0.3


def train_closeup(
    drafts: Sequence[Draft], out: Path, checkpoint: Path, steps: int, device: str
) -> None:
    """Write the close look's weights to `out`."""
    torch.manual_seed(0)
    normalised = not checkpoint.exists() or is_normalised(read_tensors(checkpoint)[0])
    closeup = CloseUp(len(PARTS), normalised).to(device)

    def loss_of(rng: np.random.Generator) -> Tensor:
        drawn = (drafts[index] for index in rng.integers(len(drafts), size=BATCH))
        losses = [_loss(closeup, *read_draft(draft, device), rng) for draft in drawn]
        return torch.stack(losses).mean()

    layers = [layer for layer in closeup.modules() if isinstance(layer, nn.Linear | nn.Conv2d)]
    hidden = [layer.weight for layer in layers if layer not in (closeup.part, closeup.key)]
    optimise(closeup, loss_of, steps, RATE, 0.1, checkpoint, hidden)
    write_weights(out, closeup)


def _loss(
    closeup: CloseUp, specks: Specks, logits: Tensor, label: Tensor, rng: np.random.Generator
) -> Tensor:
    """On one panel or one page, mostly where the most small parts are, or are drafted."""
    specks = _augment(specks, rng)
    jolt = rng.uniform(0, 1) * torch.randn_like(logits[0])
    logits = (rng.uniform(0.7, 1.1) * logits + jolt).log_softmax(1)
    sheet, chances = draw_sheet(specks.xyz, specks.normals), logits.exp()
    weights = view_weights(specks, sheet)
    drafted = (chances / chances.sum(0).clamp(min=3).sqrt()).sum(1)[specks.group]
    areas = torch.bincount(label + 1) * (len(chances) / len(label))
    interest = drafted + (label >= 0) * areas.clamp(min=1).rsqrt()[label + 1]
    odds = (weights @ interest).flatten().double().cpu().numpy() ** 3
    page, panel = divmod(int(rng.choice(6, p=odds / odds.sum())), 3)
    panels = slice(3) if rng.random() < _WHOLE_PAGE else slice(panel, panel + 1)
    kept = torch.zeros_like(weights[:1])
    kept[0, panels] = weights[page, panels]
    share = kept.sum((0, 1))
    rows = torch.nonzero((share > 0.35) & (label >= 0))[:, 0]
    # Always as many, since each new size is compiled anew.
    rows = rows[torch.randperm(len(rows))].repeat(_GRAINS // max(1, len(rows)) + 1)[:_GRAINS]

    if rng.random() < _BLIND:
        present = chances.amax(0) + 1e-4
        present[label[label >= 0].unique()] += int(rng.integers(2))
        logits = present.log().log_softmax(0).expand_as(logits)
    features = closeup.features(specks, sheet.cut(page, panels), kept / share, logits, rows)
    return _grain_loss(closeup.relabel(features, logits[specks.group[rows]]), label[rows])


def _grain_loss(logits: Tensor, label: Tensor) -> Tensor:
    """Generalised cross-entropy and Dice, of (G, P) logits against (G,) labels."""
    area = torch.bincount(label, minlength=logits.shape[1]).float()
    chances = logits.log_softmax(1)
    own, weight = chances.gather(1, label[:, None])[:, 0], (area + 16)[label] ** -0.4
    entropy = weight @ (1 - (_ROBUSTNESS * own).exp()) / (_ROBUSTNESS * weight.sum() + 1e-3)
    common = torch.zeros_like(area).index_add(0, label, own.exp())
    dice = 1 - (2 * common + 2) / ((2 * chances).exp().sum(0) + area + 2)
    counted = area > 3
    return entropy + (dice * counted).sum() / counted.sum().clamp(min=1)


def _augment(specks: Specks, rng: np.random.Generator) -> Specks:
    """Mirror, turn and scale it; blur, speckle and fade its colours."""
    order = [*rng.permutation(2), 2]
    signs = specks.xyz.new_tensor([*rng.choice([-1, 1], 2), 1])
    xyz = specks.xyz[:, order] * (signs * rng.uniform(0.85, 1.08))
    if rng.random() < 0.12:
        xyz = xyz + rng.uniform(0, 0.3) * torch.randn_like(xyz)
    rgb, soft = specks.soft if rng.random() < 0.25 else specks.rgb, specks.soft
    if rng.random() < 0.3:
        rgb = rgb * (1 + rng.uniform(0, 0.35) * (torch.rand_like(rgb[:, :1]) - 0.5))
    if rng.random() < 0.3:
        usual, contrast = rgb.mean(0), rng.uniform(0.15, 1)
        rgb, soft = (usual + contrast * (colours - usual) for colours in (rgb, soft))
    normals = specks.normals[:, order] * signs
    return replace(specks, xyz=xyz, normals=normals, rgb=rgb.clamp(0, 1), soft=soft)
