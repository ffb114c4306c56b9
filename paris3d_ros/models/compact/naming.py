"""The part decoder and the close look, with the names of their outputs."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from paris3d_ros.models.compact.closeup import CloseUp, Specks
from paris3d_ros.models.compact.decoder import PartDecoder, Survey
from paris3d_ros.models.compact.probe import combine, summary
from paris3d_ros.models.precision import half_precision
from paris3d_ros.vocabulary import PARTS, SCRAP

_LIKELIEST = 16


@dataclass(frozen=True)
class Naming:
    """What an object is taken for.

    Attributes:
        kinds: The chance of each kind.
        wholeness: The chance that it is an object, and not a shred of one.
        built_in: (K,) the chance of each of the built-in kinds.
        survey: With `look` and `summary`, what is needed to name its parts.
    """

    kinds: dict[str, float]
    wholeness: float
    built_in: Tensor
    survey: Survey
    look: Tensor
    summary: Tensor


class Namer:
    """Runs the built-in decoder.

    Args:
        decoder: On its device.
        kinds: The names of its kinds, `SCRAP` among them.
        parts_of: The parts that each kind may have.
        probe: From `fit_probe`.
        closeup: On that device. With None, parts are whole superpoints.
    """

    def __init__(
        self,
        decoder: PartDecoder,
        kinds: Sequence[str],
        parts_of: Mapping[str, Collection[str]],
        probe: Tensor,
        closeup: CloseUp | None = None,
    ) -> None:
        self.decoder, self.closeup, self.names = decoder.eval(), closeup, list(PARTS)
        self.own_kinds = [kind for kind in kinds if kind != SCRAP]
        like = decoder.part.weight
        self._probe = probe.to(like)
        self._own = like.new_tensor([kind != SCRAP for kind in kinds], dtype=torch.bool)
        self._has = like.new_tensor(
            [[name in parts_of[kind] for name in PARTS] for kind in self.own_kinds]
        )

    def __call__(self, look: Tensor, shape: Tensor, overall: Tensor) -> Naming:
        """Name an object by its features, as `PartDecoder.survey` takes them but with no batch."""
        with half_precision(look.device):
            survey = self.decoder.survey(look[None], shape[None], overall[None])
        about = summary(look, overall)
        logits = combine(survey.kinds[0], self._probe, about)
        kinds, wholeness = logits[self._own].softmax(0), float(logits.softmax(0)[self._own].sum())
        named = dict(zip(self.own_kinds, kinds.tolist(), strict=True))
        return Naming(named, wholeness, kinds, survey, look, about)

    def told(self, naming: Naming, kind: str) -> Naming:
        """The same, knowing that the object is of this one of its kinds."""
        kinds = self._has.new_tensor([other == kind for other in self.own_kinds])
        return replace(naming, kinds={kind: 1.0}, built_in=kinds)

    def draft(self, survey: Survey, kinds: Tensor) -> Tensor:
        """(S, P) log chances of each superpoint's name, given the (K,) chance of each kind."""
        told = kinds.new_zeros(1, len(self._own)).masked_scatter(self._own, kinds)
        with half_precision(kinds.device):
            logits, _ = self.decoder(survey, told)
        # A part that none of the likely kinds has needs more evidence.
        return (logits[0].float() + (kinds @ self._has + 0.03).log()).log_softmax(1)

    def label(self, naming: Naming, specks: Specks) -> tuple[Sequence[str], Tensor]:
        """The names of the likeliest P parts, and (G, P) the chance of each for each grain."""
        draft = self.draft(naming.survey, naming.built_in)
        parts = draft.amax(0).topk(_LIKELIEST).indices
        if self.closeup is None:
            logits = draft[:, parts][specks.group]
        else:
            logits, _ = self.closeup(specks, draft, parts)
        return [self.names[part] for part in parts.tolist()], logits.softmax(1)
