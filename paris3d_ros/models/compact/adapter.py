"""What teaching adds: a correction on top of the built-in decoder, which stays as it is."""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn

from paris3d_ros.models.compact.backbone import LAYERS, WIDTH
from paris3d_ros.models.compact.decoder import HIDDEN, TOLD_DEPTH, Block
from paris3d_ros.models.compact.naming import Namer, Naming
from paris3d_ros.models.precision import half_precision

_LOOK = len(LAYERS) * WIDTH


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

    def forward(
        self, hidden: Tensor, steering: Tensor, look: Tensor, built_in: Tensor, kind: Tensor
    ) -> Tensor:
        """(B, S, N) logits, from a `Survey`, its look, (B, S, P) chances and (B,) kinds."""
        translated = (built_in @ self.translation[kind] + 1e-3).log()
        with half_precision(look.device):
            hidden = hidden + self.look(look) + 8 * self.told[kind, None]
            for block in self.blocks:
                hidden = block(hidden, steering)
            logits = translated + self.part(nn.functional.layer_norm(hidden, (HIDDEN,)))
        # A name that the kind never has is ruled out.
        return logits.masked_fill(~self.translation[kind].any(1, keepdim=True), -30)


class TaughtNamer:
    """Names an object again, as one of the taught `kinds`, with parts of these `names`."""

    def __init__(
        self, base: Namer, adapter: Adapter, names: Sequence[str], kinds: Sequence[str]
    ) -> None:
        self._base, self._adapter, self._names, self._kinds = base, adapter.eval(), names, kinds

    def claim(self, naming: Naming) -> Naming | None:
        """From the built-in naming; None unless the object is more likely a taught one than not."""
        chances = self._adapter.kind_logits(naming.built_in[None], naming.summary[None])[0]
        *own, other = chances.softmax(0).tolist()
        if other > 0.5:
            return None
        kinds = {kind: chance / sum(own) for kind, chance in zip(self._kinds, own, strict=True)}
        likely = {
            kind: chance for kind, chance in kinds.items() if chance >= 0.15 * max(kinds.values())
        }
        told = [self.told(naming, kind) for kind in likely]
        weights = naming.chances.new_tensor(list(likely.values()))
        chances = torch.stack([one.chances for one in told], 2) @ (weights / weights.sum())
        return replace(told[0], chances=chances, kinds=kinds)

    def told(self, naming: Naming, kind: str) -> Naming:
        """As `Namer.told`."""
        index, survey = self._kinds.index(kind), naming.survey
        built_in = self._base.chances_as(naming, self._adapter.likeness[index]).T[None]
        which = torch.tensor([index], device=built_in.device)
        logits = self._adapter(survey.hidden, survey.steering, naming.look[None], built_in, which)
        chances = logits[0].softmax(1).T
        return replace(naming, names=self._names, chances=chances, kinds={kind: 1.0}, wholeness=1.0)
