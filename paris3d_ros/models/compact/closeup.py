"""The close look: a small U-Net over six sides of an object, which relabels it grain by grain.

The backbone sees a knob as a fraction of one patch, and a superpoint straddles a door's seam.
"""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, embedding_bag, interpolate, pad, relu

from paris3d_ros.geometry.sheet import PANELS, Sheet, draw_sheet, sheet_axes
from paris3d_ros.geometry.subject import Subject
from paris3d_ros.models.precision import half_precision

WIDTHS = (32, 48, 96, 128)
FEATURES = 64
_SEEN, _OWN, _KEY = 26, 16, 8
_LEAST_LOGIT = -10.0
_REACH = 4

Index = Tensor | slice
ALL = slice(None)


@dataclass(frozen=True)
class Specks:
    """G grains on the `sheet_axes`.

    Attributes:
        xyz: (G, 3) in pixels.
        normals: (G, 3) of their sample points.
        rgb: (G, 3) from 0 to 1; zeros without colour.
        soft: (G, 3) their sample points' colours.
        group: (G,) their superpoints.
        upright: (1,) the cosine between the sheet's up and the true one; 0 where that is unknown.
    """

    xyz: Tensor
    normals: Tensor
    rgb: Tensor
    soft: Tensor
    group: Tensor
    upright: Tensor

    @classmethod
    def of(cls, subject: Subject, device: torch.device) -> "Specks":
        sample, (axes, pitch) = subject.sample, sheet_axes(subject)
        grains, black = sample.grains, np.zeros_like(sample.grains.xyz)
        arrays = (
            grains.xyz @ (axes / pitch),
            (sample.normals @ axes)[grains.in_sample],
            black if grains.rgb is None else grains.rgb,
            black if sample.rgb is None else sample.rgb[grains.in_sample],
            subject.superpoint_of_grain,
            np.array([0 if subject.up is None else np.abs(subject.up).max()], np.float32),
        )
        return cls(*(torch.as_tensor(np.ascontiguousarray(a), device=device) for a in arrays))


def view_weights(specks: Specks, sheet: Sheet) -> Tensor:
    """(2, 3, G) how well each panel shows each grain. They sum to 1."""
    facing = specks.normals.T[[axes[2] for axes in PANELS]].square()
    weights = (facing + 0.05) / (sheet.behind.clamp(min=0) + 0.15).square()
    return weights / weights.sum((0, 1))


class _Residual(nn.Module):
    def __init__(self, width: int, dilation: int, normalised: bool) -> None:
        super().__init__()
        self.first = nn.Conv2d(width, width, 3, padding=dilation, dilation=dilation)
        # Without it, training drives nearly every unit below zero, where it stays.
        self.norm = nn.LayerNorm(width, bias=False) if normalised else nn.Identity()
        self.second = nn.Conv2d(width, width, 3, padding=1)
        for value in self.second.parameters():
            nn.init.zeros_(value)

    def forward(self, maps: Tensor) -> Tensor:
        inner = self.norm(self.first(relu(maps)).permute(0, 2, 3, 1)).permute(0, 3, 1, 2)
        return maps + self.second(relu(inner))


def is_normalised(weights: Collection[str]) -> bool:
    """Of the close look that has weights of these names. One from format 2 is not."""
    return any(name.endswith("norm.weight") for name in weights)


class CloseUp(nn.Module):
    """Corrects the decoder's scores for its `parts`. Untrained, it changes no label."""

    def __init__(self, parts: int, normalised: bool = True) -> None:
        super().__init__()
        full, half, quarter, _ = WIDTHS
        self.context = nn.Linear(2 * parts, full + quarter + FEATURES)
        self.stem = nn.Conv2d(_SEEN, full, 3, padding=1)
        self.down = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(before, width, 2, 2), *(_Residual(width, d, normalised) for d in reach)
            )
            for before, width, reach in zip(WIDTHS, WIDTHS[1:], ((1,), (1,), (1, 2)), strict=False)
        )
        self.narrow = nn.ModuleList(
            nn.Conv2d(*pair, 1) for pair in zip(WIDTHS[1:], WIDTHS, strict=False)
        )
        self.up = nn.ModuleList(nn.Conv2d(w, w, 3, padding=1) for w in (full, half, quarter))
        self.own = nn.Linear(full + _OWN, FEATURES)
        self.mix = nn.Linear(FEATURES, FEATURES)
        self.key = nn.Linear(FEATURES, _KEY)
        self.part = nn.Linear(FEATURES, parts + 2)
        for value in self.part.parameters():
            nn.init.zeros_(value)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, specks: Specks, logits: Tensor, parts: Index = ALL) -> tuple[Tensor, Tensor]:
        """(G, parts) logits and (G, FEATURES), from the decoder's (S, P) log chances."""
        sheet = draw_sheet(specks.xyz, specks.normals)
        features = self.features(specks, sheet, view_weights(specks, sheet), logits)
        return self.relabel(features, logits[:, parts][specks.group], parts), features

    def features(
        self, specks: Specks, sheet: Sheet, weights: Tensor, logits: Tensor, rows: Index = ALL
    ) -> Tensor:
        """(rows, FEATURES) for these grains, from whichever pages the sheet has."""
        context = self.context(torch.cat([4 * logits.exp(), relu(2 + logits / 3)], 1))
        fine, coarse, own = context.split([WIDTHS[0], WIDTHS[2], FEATURES], 1)
        grain = sheet.shown.clamp(min=0) % len(specks.xyz)
        group = torch.where(sheet.shown < 0, len(context), specks.group[grain])
        seen = _pixels(specks, sheet, grain)
        fine, coarse = (
            embedding(index, pad(table, (0, 0, 0, 1))).permute(0, 3, 1, 2)
            for index, table in ((group, fine), (group[:, 2::4, 2::4], coarse))
        )
        with half_precision(logits.device):
            pixels = self._convolve(seen, fine, coarse).permute(0, 2, 3, 1).float()

        pages = torch.arange(len(pixels), device=logits.device)[:, None, None] * grain[0].numel()
        where, weights = (pages + sheet.pixel_of[:, rows]).flatten(0, 1).T, weights[..., rows]
        where, shares = where.contiguous(), weights.flatten(0, 1).T.contiguous()
        pooled, on_top = (
            embedding_bag(where, values, mode="sum", per_sample_weights=shares)
            for values in (pixels.flatten(0, 2), embedding(grain.flatten(), specks.rgb))
        )
        behind = (weights * sheet.behind[..., rows]).sum((0, 1))[:, None]
        rgb = specks.rgb[rows]
        apart = torch.cat([rgb - specks.soft[rows], rgb - on_top], 1)
        depths = (behind * behind.new_tensor([0.2, 1, 4, 16])).tanh()
        facts = [pooled, _tint(rgb), (6 * apart).tanh(), depths, weights.sum(0).T]
        with half_precision(logits.device):
            features = self.own(torch.cat(facts, 1))
            features = relu(features + embedding(specks.group[rows], own.to(features)))
            return features + relu(self.mix(features))

    def relabel(self, features: Tensor, first: Tensor, parts: Index = ALL) -> Tensor:
        """Logits, from grains' features and the decoder's (G, parts) log chances for them."""
        with half_precision(first.device):
            scores, keys = self.part(features), self.key(features).float()
        trust, pull = (3 * scores[:, :2].float()).split(1, 1)
        change = 3 * scores[:, 2:][:, parts].float()
        # Each part's usual look on this very object draws in the grains that share it.
        chances = first.exp()
        usual = chances.T @ keys / (chances.sum(0)[:, None] + 0.1)
        unlike = keys.square().sum(1, True) + usual.square().sum(1) - 2 * keys @ usual.T
        return (0.5 + 0.05 * trust) * first.clamp(min=_LEAST_LOGIT) + change + pull / (1 + unlike)

    def _convolve(self, seen: Tensor, fine: Tensor, coarse: Tensor) -> Tensor:
        maps = self.stem(seen)
        levels = [relu(maps + fine.to(maps))]
        for number, down in enumerate(self.down):
            maps = down(levels[-1])
            levels.append(maps + coarse.to(maps) if number == 1 else maps)
        maps = levels.pop()
        for narrow, up in zip(self.narrow[::-1], self.up[::-1], strict=True):
            maps = levels.pop() + interpolate(narrow(maps), scale_factor=2)
            maps = maps + up(relu(maps))
        return maps


def _tint(rgb: Tensor) -> Tensor:
    """(..., 3) lightness, with dark shades spread out, and two hues."""
    red, green, blue = (rgb + 0.02).sqrt().unbind(-1)
    return torch.stack([red + green + blue - 2, 3 * (red - green), 3 * (green - blue)], -1)


def _pixels(specks: Specks, sheet: Sheet, grain: Tensor) -> Tensor:
    """(pages, _SEEN, H, W) what each pixel shows."""
    on = (sheet.shown >= 0).float()
    panel = sheet.shown.clamp(min=0) // len(specks.xyz)
    low, high = specks.xyz.aminmax(dim=0)
    poses = torch.stack([specks.normals, (2 * specks.xyz - low - high) / (high - low + 1)], 1)
    axes = grain.new_tensor(PANELS)[panel][..., None, :].expand(-1, -1, -1, 2, -1)
    normal, place = poses[grain].gather(4, axes).unbind(3)
    across, down, inward = normal.unbind(3)
    side = sheet.sides[:, None, None]
    tints = _tint(specks.rgb)
    depth, tint = sheet.depth * on, tints[grain]
    tall, wide = (
        torch.ones(size, size, device=on.device).tril(_REACH).triu(-_REACH) for size in on.shape[1:]
    )
    relief = depth - (tall @ depth @ wide) / (tall @ on @ wide).clamp(min=1)
    hit = (sheet.nearest >= 0).float()
    light, pit = tint[..., 0], sheet.pit * hit
    beneath = (tints[sheet.nearest % len(tints), 0] - light) * hit
    steps = [values.roll(-1, axis) - values for values in (depth, light) for axis in (1, 2)]
    contrast = [5 * relief, relief / 2, 3 * pit, pit / 3, 3 * beneath]
    contrast += [0.4 * step for step in steps[:2]] + [6 * step for step in steps]
    plan = (panel == 2).float()
    columns = [
        *torch.stack(contrast).tanh(),
        *tint.unbind(3),
        2 * across * inward * side,
        2 * down * inward * side,
        inward.square(),
        depth.clamp(min=0).log1p() / 2 - 1,
        plan,
        plan * side * specks.upright,
        (1 - plan) * specks.upright,
        on,
        hit,
        on * specks.rgb.any(),
        place[..., 0].abs(),
        place[..., 1],
    ]
    return (torch.stack(columns, 3) * on[..., None]).permute(0, 3, 1, 2)
