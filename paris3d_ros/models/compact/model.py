"""The compact model: name an object's parts once, then match each query against them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from paris3d_ros.geometry.subject import Subject, stood_up
from paris3d_ros.models import storage
from paris3d_ros.models.base import Answer, Reply
from paris3d_ros.models.compact import CALIBRATION_FILE, DECODER_FILE, LANGUAGE_FILE
from paris3d_ros.models.compact.adapter import TaughtNamer
from paris3d_ros.models.compact.backbone import ImageBackbone
from paris3d_ros.models.compact.choosing import choose_parts
from paris3d_ros.models.compact.confidence import Calibration
from paris3d_ros.models.compact.decoder import PartDecoder
from paris3d_ros.models.compact.descriptors import describe_superpoints
from paris3d_ros.models.compact.fitting import Kinship, Wanted
from paris3d_ros.models.compact.glossary import Glossary
from paris3d_ros.models.compact.language import Language
from paris3d_ros.models.compact.meaning import NONE, QUERY_FIELDS, SLOT_FIELDS
from paris3d_ros.models.compact.naming import Namer
from paris3d_ros.models.compact.parts import Part, find_patch
from paris3d_ros.models.compact.reasons import listed, why_chosen, why_none
from paris3d_ros.models.compact.seen import GUESSES, Seen, see
from paris3d_ros.models.precision import halve_frozen
from paris3d_ros.vocabulary import PARTS

_RIVAL = 0.25


class CompactModel:
    """Implements `Model`. A backbone of None is the one that the weights were trained on.

    Attributes:
        backbone: Encodes views.
        namer: Names parts.
        language: Matches queries against parts.
    """

    def __init__(
        self,
        folder: Path,
        device: torch.device,
        image_backbone: str | None = None,
        text_backbone: str | None = None,
    ) -> None:
        self._device = device
        weights, header = storage.read_tensors(folder / LANGUAGE_FILE)
        glossary = Glossary(**header["glossary"])
        self.language = Language(text_backbone or header["backbone"], glossary).eval()
        storage.load_state(self.language, weights)
        self.language.encoder.merge_adapters()
        halve_frozen(self.language.to(device), device)

        weights, header = storage.read_tensors(folder / DECODER_FILE)
        self.backbone = ImageBackbone(image_backbone or header["backbone"], device)
        decoder = PartDecoder(len(PARTS), len(header["kinds"])).to(device)
        probe = weights.pop("probe")
        # Format 1 has no second stage, and a new one changes nothing.
        old = header["version"] == 1
        storage.load_state(decoder, storage.grown(decoder, weights) if old else weights)
        self.namer = Namer(decoder, header["kinds"], glossary, probe)
        self._taught: TaughtNamer | None = None
        self._kinship = self._find_kinship()
        self._calibration = Calibration.read(folder / CALIBRATION_FILE)
        self._lengths: dict[str, float] = header["lengths"]

    def add_taught(self, taught: TaughtNamer) -> None:
        """Let this name the objects that it claims. The glossary must have its kinds."""
        self._taught = taught
        self._kinship = self._find_kinship()

    def _find_kinship(self) -> Kinship:
        rows = self.language.glossary.kinds
        return Kinship(self.language.likeness, [rows[kind] for kind in self.namer.own_kinds])

    @torch.inference_mode()
    def encode(self, subject: Subject) -> Seen:
        subject = stood_up(subject)
        views = self.backbone.render(subject)
        look, overall = self.backbone(subject, views)
        shape = torch.as_tensor(describe_superpoints(subject), device=self._device)
        naming = self.namer(look, shape, overall)
        if self._taught and (taught := self._taught.claim(naming)):
            return see(subject, self._taught, taught, self.language)
        return see(subject, self.namer, naming, self.language)

    @torch.inference_mode()
    def answer(self, query: str, encodings: Sequence[Seen]) -> Reply:
        reading = self.language.read([query])
        best: dict[str, Any] = {
            name: logits[0].argmax(-1).tolist() for name, logits in reading.fields.items()
        }
        fields = {name: values[best[name]] for name, values in QUERY_FIELDS.items()}
        slots = [{n: values[best[n][slot]] for n, values in SLOT_FIELDS.items()} for slot in (0, 1)]
        about = self.language.kind_logits(reading)[0].softmax(0).cpu().numpy()
        one = Wanted(about, self._kinship, fields, len(encodings) == 1)
        fits = [one.fit(seen.kinds, seen.naming.wholeness, seen.parts) for seen in encodings]
        # A spatula that was taken for a spoon has a blade after all, once the user has named it.
        encodings = [
            seen.as_kind(one.correction(seen.kinds), self.language)
            if fit > _RIVAL * max(fits)
            else seen
            for seen, fit in zip(encodings, fits, strict=True)
        ]
        matches = self._match(query, reading.slots[0], encodings)
        answers = [
            self._answer(seen, meant, slots, fields, fit)
            for seen, meant, fit in zip(encodings, matches, fits, strict=True)
        ]
        picks = (fields[name] for name in ("object_pick", "instance_pick"))
        return Reply(answers, *(None if pick == NONE else pick for pick in picks))

    def describe(self, encoding: Seen) -> list[Answer]:
        return [
            self._package(
                encoding,
                [part],
                f"The {part.name} {self.language.glossary.purpose(encoding.kind, part.name)}.",
                1.0,
            )
            for part in encoding.parts
        ]

    def _match(self, query: str, slots: Tensor, encodings: Sequence[Seen]) -> list[np.ndarray]:
        """For each object, (2, P) the chance that each slot means each part, over its kinds."""
        rows = [row for seen in encodings for row in seen.vectors] * 2
        logits = self.language.match(slots.repeat_interleave(len(rows) // 2, 0), rows)
        chances = logits.sigmoid().view(2, len(encodings), GUESSES + 1, -1).cpu().numpy()
        matches = []
        for seen, chance in zip(encodings, chances.swapaxes(0, 1), strict=True):
            chance, names = chance[..., : len(seen.parts)], [part.name for part in seen.parts]
            # The network forgets a rare noun, such as the "legs" of pliers. The glossary does not.
            called = np.array(
                [self.language.glossary.called(query, g, names) for g in seen.guesses]
            )
            forgotten = (called & (chance[0] < 0.5)).any(1)
            chance[0, forgotten] = 0.02 + 0.93 * called[forgotten]
            matches.append(seen.odds @ chance)
        return matches

    def _answer(
        self,
        seen: Seen,
        meant: np.ndarray,
        slots: list[dict[str, str]],
        fields: dict[str, str],
        fit: float,
    ) -> Answer:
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
            self.language.glossary.purpose(seen.kind, parts[0].name),
            kind,
            intent,
            avoided=[part.name for part in shunned],
            **slots[0],
        )
        return self._package(seen, parts, reason, certainty, shunned, fit)

    def _package(
        self,
        seen: Seen,
        parts: Sequence[Part],
        reason: str,
        certainty: float,
        shunned: Sequence[Part] = (),
        fit: float = 1.0,
    ) -> Answer:
        size = seen.subject.superpoints.size
        chosen, avoided = (
            np.any([size < 0, *(part.chosen for part in group)], axis=0)
            for group in (parts, shunned)
        )
        scores = np.sum([0 * size, *(part.scores for part in parts)], axis=0).clip(0, 1)
        clarity = np.average(scores[chosen], weights=size[chosen]) if parts else 1.0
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
