"""From what a query means on an object to the parts that it gets, with a reason."""

from collections.abc import Mapping, Sequence

import numpy as np

from paris3d_ros.models.base import Answer
from paris3d_ros.models.compact.choosing import choose_parts
from paris3d_ros.models.compact.confidence import Calibration
from paris3d_ros.models.compact.language import Language
from paris3d_ros.models.compact.meaning import NONE
from paris3d_ros.models.compact.parts import Part, find_patch
from paris3d_ros.models.compact.reasons import listed, why_chosen, why_none
from paris3d_ros.models.compact.seen import Seen

# A part is given only if it is likelier right than wrong.
_LEAST_CONFIDENCE = 0.5


class Answerer:
    """Words answers from the language side's glossary. `lengths` are the kinds' usual ones."""

    def __init__(
        self, language: Language, calibration: Calibration, lengths: Mapping[str, float]
    ) -> None:
        self._language, self._calibration, self._lengths = language, calibration, lengths

    def answer(
        self,
        seen: Seen,
        meant: np.ndarray,
        slots: list[dict[str, str]],
        fields: dict[str, str],
        fit: float,
    ) -> Answer:
        """The answer on one object.

        Args:
            seen: The object, of P parts.
            meant: (2, P) the chance that each of the query's slots means each.
            slots: The `SLOT_FIELDS` of each slot.
            fields: The `QUERY_FIELDS`.
            fit: As `Answer.fit`.
        """
        subject, intent = seen.subject, fields["intent"]
        up = subject.sample.rotation[2] if subject.up is None else subject.up
        if intent == "remainder":
            meant = np.stack([np.ones_like(meant[1]), meant[1]])
        if subject.sample.rgb is None and intent != "attribute":
            # The rest of the words still say which part, even where the object has only one.
            slots = [slots[0] | {"colour": NONE}, slots[1]]
        wanted, avoided = (
            choose_parts(seen.parts, chances, slot["colour"], slot["measure"], up)
            for chances, slot in zip(meant, slots, strict=True)
        )
        avoided &= fields["avoids"] != NONE or intent == "remainder"
        certainty = _certainty(meant[0], wanted)
        if intent == "remainder":
            certainty = _certainty(meant[1], avoided)
        chosen = wanted & ~avoided
        if intent in ("hold", "give") and wanted.any() and not chosen.any():
            # The usual grip is forbidden, so the largest part that is allowed will do.
            chosen[(~avoided).argmax()] = not avoided.all()
            intent = "remainder" if (~avoided).sum() == 1 else "hold"
        if intent == "whole" and not chosen.all():
            intent = "part"
        parts, shunned = ([seen.parts[i] for i in np.flatnonzero(m)] for m in (chosen, avoided))

        kind = seen.kind or "object"
        cause = "off topic" if intent == "off topic" else "part" if fit else "object"
        colour = slots[0]["colour"]
        if cause == "part" and intent == "attribute" and colour != NONE and not parts + shunned:
            if patch := find_patch(subject, colour):
                reason = f"No whole part of this {kind} is {colour}, but this patch of it is."
                return self._package(seen, [patch], reason, certainty, fit=fit)
            if subject.sample.rgb is None:
                reason = why_none("colour", kind, [part.name for part in seen.parts])
                return self._package(seen, [], reason, 0.5, fit=fit)
        if cause != "part" or not parts:
            reason = why_none(cause, kind, [part.name for part in seen.parts])
            return self._package(
                seen, [], reason, certainty if cause == "part" else 0.9, shunned, fit
            )
        reason = why_chosen(
            [part.name for part in parts],
            self._language.glossary.purpose(seen.kind, parts[0].name),
            kind,
            intent,
            avoided=[part.name for part in shunned],
            **slots[0],
        )
        answer = self._package(seen, parts, reason, certainty, shunned, fit)
        if answer.confidence >= _LEAST_CONFIDENCE:
            return answer
        reason = why_none("doubt", kind, [part.name for part in seen.parts], answer.label)
        return self._package(seen, [], reason, 1 - answer.confidence, shunned, fit)

    def describe(self, seen: Seen, part: Part) -> Answer:
        purpose = self._language.glossary.purpose(seen.kind, part.name)
        return self._package(seen, [part], f"The {part.name} {purpose}.", 1.0)

    def _package(
        self,
        seen: Seen,
        parts: Sequence[Part],
        reason: str,
        certainty: float,
        shunned: Sequence[Part] = (),
        fit: float = 1.0,
    ) -> Answer:
        zeros = np.zeros_like(seen.parts[0].scores)
        chosen, avoided = (
            np.any([zeros > 0, *(part.chosen for part in group)], axis=0)
            for group in (parts, shunned)
        )
        scores = np.sum([zeros, *(part.scores for part in parts)], axis=0).clip(0, 1)
        clarity = scores[chosen].mean() if parts else 1.0
        return Answer(
            label=listed([part.name for part in parts]) if parts else "",
            reason=reason,
            confidence=self._calibration(float(certainty * clarity), bool(parts)),
            chosen=chosen,
            scores=scores,
            avoided=avoided,
            kind=seen.kind or "object",
            usual_length=self._lengths.get(seen.kind or ""),
            fit=fit,
        )


def _certainty(meant: np.ndarray, chosen: np.ndarray) -> float:
    """That the (P,) choice is what the words mean. A measurement is trusted over the words."""
    if chosen.any():
        return float(meant[chosen].mean())
    return max(float(meant.max()), 1 - float(meant.max()))
