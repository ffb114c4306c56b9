"""What teaching adds: a correction on top of the built-in decoder, which stays as it is."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn

from paris3d_ros.models.compact.backbone import LAYERS, WIDTH
from paris3d_ros.models.compact.closeup import FEATURES, Specks
from paris3d_ros.models.compact.decoder import HIDDEN, TOLD_DEPTH, Block
from paris3d_ros.models.compact.naming import Namer, Naming
from paris3d_ros.models.precision import half_precision

_LOOK = len(LAYERS) * WIDTH
_LIKELY = 0.25


class Adapter(nn.Module):
    """Tells T taught kinds from other objects, and scores N part names on them.

    It starts out as a translation of the built-in answer, so that a few examples can add to what
    thousands taught, but hardly undo it.

    Attributes:
        likeness: (T, K) the built-in kinds that each taught one was taken for.
        translation: (T, P, N) on each, the share of each built-in part that has each name.
    """

    likeness: Tensor
    translation: Tensor

    def __init__(self, base: Namer, kinds: int, names: int) -> None:
        super().__init__()
        self.register_buffer("likeness", torch.zeros(kinds, len(base.own_kinds)))
        self.register_buffer("translation", torch.zeros(kinds, len(base.names), names))
        self.kind = nn.Linear(_LOOK + WIDTH, kinds)
        self.told = nn.Parameter(torch.zeros(kinds, HIDDEN))
        self.fine = nn.Parameter(torch.zeros(kinds, FEATURES, names))
        self.look = nn.Linear(_LOOK, HIDDEN)
        self.blocks = nn.ModuleList(Block() for _ in range(TOLD_DEPTH))
        self.blocks.load_state_dict(base.decoder.told_blocks.state_dict())
        self.part = nn.Linear(HIDDEN, names)
        for layer in (self.kind, self.look, self.part):
            for value in layer.parameters():
                nn.init.zeros_(value)

    def kind_logits(self, built_in: Tensor, summary: Tensor) -> Tensor:
        """(B, T + 1), the last for any other object, from (B, K) chances and (B, D) summaries."""
        logits = (built_in @ self.likeness.T + 1e-3).log() + self.kind(summary)
        return nn.functional.pad(logits, (0, 1))

    def forward(self, hidden: Tensor, steering: Tensor, look: Tensor, kind: Tensor) -> Tensor:
        """(B, S, N) each superpoint's correction, from a `Survey`, its look and (B,) kinds."""
        with half_precision(look.device):
            hidden = hidden + self.look(look) + 8 * self.told[kind, None]
            for block in self.blocks:
                hidden = block(hidden, steering)
            return self.part(nn.functional.layer_norm(hidden, (HIDDEN,))).float()

    def logits(self, built_in: Tensor, close: Tensor, correction: Tensor, kind: Tensor) -> Tensor:
        """(B, G, N) for grains, from `built_in_view` of each and its superpoint's correction."""
        translation = self.translation[kind]
        logits = (built_in @ translation + 1e-3).log() + correction + close @ self.fine[kind]
        # A name that the kind never has is ruled out.
        return logits.masked_fill(~translation.any(1, keepdim=True), -30)


def built_in_view(
    base: Namer, naming: Naming, specks: Specks, likeness: Tensor
) -> tuple[Tensor, Tensor]:
    """(G, P) chances and (G, FEATURES), on a sort that is taken for each kind this (K,) often."""
    odds = (naming.built_in + 1e-4).sqrt() * likeness
    assert base.closeup is not None, "only the shipped weights are taught"
    logits, close = base.closeup(specks, base.draft(naming.survey, odds / odds.sum()))
    return logits.softmax(1), nn.functional.layer_norm(close.float(), (FEATURES,))


class TaughtNamer:
    """Names an object again, as one of the taught `kinds`, with parts of these `names`."""

    def __init__(
        self, base: Namer, adapter: Adapter, names: Sequence[str], kinds: Sequence[str]
    ) -> None:
        self._base, self._adapter, self._names, self._kinds = base, adapter.eval(), names, kinds

    def claim(self, naming: Naming) -> Naming | None:
        """From the built-in naming; None unless the object is more likely a taught one than not."""
        logits = self._adapter.kind_logits(naming.built_in[None], naming.summary[None])[0]
        if logits.softmax(0)[-1] > 0.5:
            return None
        chances = logits[:-1].softmax(0).tolist()
        return replace(naming, kinds=dict(zip(self._kinds, chances, strict=True)), wholeness=1.0)

    def told(self, naming: Naming, kind: str) -> Naming:
        """As `Namer.told`."""
        return replace(naming, kinds={kind: 1.0})

    def label(self, naming: Naming, specks: Specks) -> tuple[Sequence[str], Tensor]:
        """As `Namer.label`."""
        least = _LIKELY * max(naming.kinds.values())
        likely = {kind: chance for kind, chance in naming.kinds.items() if chance >= least}
        chances = torch.stack([self._label_as(naming, specks, kind) for kind in likely], 2)
        weights = chances.new_tensor(list(likely.values()))
        return self._names, chances @ (weights / weights.sum())

    def _label_as(self, naming: Naming, specks: Specks, kind: str) -> Tensor:
        adapter, survey, index = self._adapter, naming.survey, self._kinds.index(kind)
        built_in, close = built_in_view(self._base, naming, specks, adapter.likeness[index])
        which = torch.tensor([index], device=built_in.device)
        correction = adapter(survey.hidden, survey.steering, naming.look[None], which)
        logits = adapter.logits(built_in[None], close[None], correction[:, specks.group], which)
        return logits[0].softmax(1)
