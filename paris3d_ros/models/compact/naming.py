"""The part decoder with the names of its outputs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from paris3d_ros.models.compact.decoder import PartDecoder, Survey
from paris3d_ros.models.compact.glossary import Glossary
from paris3d_ros.models.compact.probe import combine, summary
from paris3d_ros.models.precision import half_precision
from paris3d_ros.vocabulary import PARTS, SCRAP


@dataclass(frozen=True)
class Naming:
    """What a decoder made of an object of S superpoints.

    Attributes:
        names: Of P parts.
        chances: (P, S) that each superpoint is each part.
        kinds: The chance of each kind.
        wholeness: The chance that it is an object, and not a shred of one.
        built_in: (K,) the chance of each of the built-in kinds.
        survey: With `look` and `summary`, what is needed to name it again.
    """

    names: Sequence[str]
    chances: Tensor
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
        glossary: Which has those kinds.
        probe: From `fit_probe`.
    """

    def __init__(
        self, decoder: PartDecoder, kinds: Sequence[str], glossary: Glossary, probe: Tensor
    ) -> None:
        self.decoder, self.names = decoder.eval(), list(PARTS)
        self.own_kinds = [kind for kind in kinds if kind != SCRAP]
        like = decoder.part.weight
        self._probe = probe.to(like)
        self._own = like.new_tensor([kind != SCRAP for kind in kinds], dtype=torch.bool)
        self._has = like.new_tensor(
            [[name in glossary.purposes[kind] for name in PARTS] for kind in self.own_kinds]
        )

    def __call__(self, look: Tensor, shape: Tensor, overall: Tensor) -> Naming:
        """Decode one object's features, as `PartDecoder.survey` takes them but with no batch."""
        with half_precision(look.device):
            survey = self.decoder.survey(look[None], shape[None], overall[None])
        logits = combine(survey.kinds[0], self._probe, look, overall)
        kinds, wholeness = logits[self._own].softmax(0), float(logits.softmax(0)[self._own].sum())
        named = dict(zip(self.own_kinds, kinds.tolist(), strict=True))
        chances, about = self._chances(survey, kinds), summary(look, overall)
        return Naming(self.names, chances, named, wholeness, kinds, survey, look, about)

    def told(self, naming: Naming, kind: str) -> Naming:
        """Name the parts again, knowing that the object is of this one of its kinds."""
        kinds = self._has.new_tensor([other == kind for other in self.own_kinds])
        return replace(naming, chances=self._chances(naming.survey, kinds), kinds={kind: 1.0})

    def chances_as(self, naming: Naming, likeness: Tensor) -> Tensor:
        """(P, S) for an object of a sort that is taken for each kind this (K,) often."""
        odds = (naming.built_in + 1e-4).sqrt() * likeness
        return self._chances(naming.survey, odds / odds.sum())

    def _chances(self, survey: Survey, kinds: Tensor) -> Tensor:
        told = kinds.new_zeros(1, len(self._own)).masked_scatter(self._own, kinds)
        with half_precision(kinds.device):
            logits, _ = self.decoder(survey, told)
        # A part that none of the likely kinds has needs more evidence.
        return (logits[0].float() + (kinds @ self._has + 0.03).log()).softmax(1).T
