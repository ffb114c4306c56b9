"""A part decoder with the names of its outputs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from paris3d_ros.models.compact.decoder import PartDecoder, Survey
from paris3d_ros.models.compact.glossary import Glossary
from paris3d_ros.models.compact.probe import combine
from paris3d_ros.models.precision import half_precision


@dataclass(frozen=True)
class Naming:
    """What a decoder made of an object of S superpoints.

    Attributes:
        names: Of P parts.
        chances: (P, S) that each superpoint is each part.
        kinds: The chance of each of the decoder's own kinds, if it is one of them.
        claim: The chance that it is one of them.
        survey: From which it can be named again.
    """

    names: Sequence[str]
    chances: Tensor
    kinds: dict[str, float]
    claim: float
    survey: Survey


class Namer:
    """Runs a decoder on the kinds that are its own.

    Args:
        decoder: On its device.
        names: Of its parts.
        kinds: Of its kinds; None for one that it only learned to tell from its own.
        glossary: Which has those kinds.
        probe: From `fit_probe`; None to go by the decoder alone.
    """

    def __init__(
        self,
        decoder: PartDecoder,
        names: Sequence[str],
        kinds: Sequence[str | None],
        glossary: Glossary,
        probe: Tensor | None = None,
    ) -> None:
        self.decoder, self.names, self.kinds = decoder.eval(), names, kinds
        like = decoder.part.weight
        self._probe = None if probe is None else probe.to(like)
        self._own = like.new_tensor([kind is not None for kind in kinds], dtype=torch.bool)
        self._own_kinds = [kind for kind in kinds if kind is not None]
        self._has = like.new_tensor(
            [[name in glossary.purposes[kind] for name in names] for kind in self._own_kinds]
        )

    def __call__(self, look: Tensor, shape: Tensor, overall: Tensor) -> Naming:
        """Decode one object's features, as `PartDecoder.survey` takes them but with no batch."""
        with half_precision(look.device):
            survey = self.decoder.survey(look[None], shape[None], overall[None])
        logits = survey.kinds[0]
        if self._probe is not None:
            logits = combine(logits, self._probe, look, overall)
        kinds = logits[self._own].softmax(0)
        named = dict(zip(self._own_kinds, kinds.tolist(), strict=True))
        claim = float(logits.softmax(0)[self._own].sum())
        return Naming(self.names, self._chances(survey, kinds), named, claim, survey)

    def told(self, naming: Naming, kind: str) -> Naming:
        """Name the parts again, knowing that the object is of this one of its kinds."""
        named = {other: float(other == kind) for other in self._own_kinds}
        chances = self._chances(naming.survey, self._has.new_tensor(list(named.values())))
        return replace(naming, chances=chances, kinds=named)

    def _chances(self, survey: Survey, kinds: Tensor) -> Tensor:
        told = kinds.new_zeros(1, len(self._own)).masked_scatter(self._own, kinds)
        with half_precision(kinds.device):
            logits, _ = self.decoder(survey, told)
        # A part that none of the likely kinds has needs more evidence.
        return (logits[0].float() + (kinds @ self._has + 0.03).log()).softmax(1).T
