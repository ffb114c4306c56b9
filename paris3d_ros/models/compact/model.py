"""The compact model: name an object's parts once, then match each query against them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from paris3d_ros.geometry.subject import Subject
from paris3d_ros.geometry.voting import vote
from paris3d_ros.models import storage
from paris3d_ros.models.base import Answer, Reply
from paris3d_ros.models.compact import CALIBRATION_FILE, DECODER_FILE, LANGUAGE_FILE
from paris3d_ros.models.compact.backbone import ImageBackbone
from paris3d_ros.models.compact.choosing import choose_parts
from paris3d_ros.models.compact.confidence import Calibration
from paris3d_ros.models.compact.decoder import PartDecoder
from paris3d_ros.models.compact.descriptors import describe_superpoints
from paris3d_ros.models.compact.fitting import Wanted
from paris3d_ros.models.compact.glossary import Glossary
from paris3d_ros.models.compact.language import Language
from paris3d_ros.models.compact.meaning import NONE, QUERY_FIELDS, SLOT_FIELDS
from paris3d_ros.models.compact.naming import Namer
from paris3d_ros.models.compact.parts import Part, find_parts
from paris3d_ros.models.compact.reasons import listed, why_chosen, why_none
from paris3d_ros.models.precision import halve_frozen
from paris3d_ros.vocabulary import PARTS, SCRAP

_GUESSES = 3
_TAUGHT = 0.5
_SURE_OF_KIND = 0.7


@dataclass(frozen=True)
class Seen:
    """What the model made of one object.

    Attributes:
        subject: The object.
        parts: Its P parts, largest first.
        kinds: The chance of each of the glossary's kinds.
        kind: The likeliest; None where that is doubtful.
        wholeness: The chance that it is an object, and not a shred of one.
        vectors: Its parts embedded under G guesses: its likeliest kinds, then none.
        odds: (G,) the chance of each of those.
    """

    subject: Subject
    parts: list[Part]
    kinds: np.ndarray
    kind: str | None
    wholeness: float
    vectors: list[Tensor]
    odds: Tensor


class CompactModel:
    """Implements `Model`. A backbone of None is the one that the weights were trained on.

    Attributes:
        backbone: Encodes views.
        namer: Names parts.
        taught: Names them instead, on the objects that a user taught it; None for none.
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
        probe = weights.pop("probe", None)
        storage.load_state(decoder, weights)
        kinds = [None if kind == SCRAP else kind for kind in header["kinds"]]
        self.namer = Namer(decoder, list(PARTS), kinds, glossary, probe)
        self._nameable = [glossary.kinds[kind] for kind in kinds if kind]
        self.taught: Namer | None = None
        self._calibration = Calibration.read(folder / CALIBRATION_FILE)
        self._lengths: dict[str, float] = header["lengths"]

    @torch.inference_mode()
    def encode(self, subject: Subject) -> Seen:
        views = self.backbone.render(subject)
        look, overall = self.backbone(subject, views)
        shape = torch.as_tensor(describe_superpoints(subject), device=self._device)
        naming = self.taught(look, shape, overall) if self.taught else None
        if naming is None or naming.claim < _TAUGHT:
            naming = self.namer(look, shape, overall)
        scores = vote(naming.chances[:, subject.superpoints.of_sample], views, subject.superpoints)
        parts = find_parts(subject, naming.names, scores.cpu().numpy())

        kinds = np.array([naming.kinds.get(kind, 0.0) for kind in self.language.glossary.kinds])
        likeliest = np.argsort(-kinds)[:_GUESSES]
        guesses = [*(list(self.language.glossary.kinds)[row] for row in likeliest), None]
        palettes = shape.new_tensor(np.array([part.facts.palette for part in parts]))
        names = [part.name for part in parts]
        vectors = [self.language.embed_parts(guess, names, palettes) for guess in guesses]
        odds = shape.new_tensor([*kinds[likeliest], 1 - kinds[likeliest].sum()])
        kind = guesses[0] if kinds.max() >= _SURE_OF_KIND else None
        return Seen(subject, parts, kinds, kind, naming.claim, vectors, odds)

    @torch.inference_mode()
    def answer(self, query: str, encodings: Sequence[Seen]) -> Reply:
        reading = self.language.read([query])
        best: dict[str, Any] = {
            name: logits[0].argmax(-1).tolist() for name, logits in reading.fields.items()
        }
        fields = {name: values[best[name]] for name, values in QUERY_FIELDS.items()}
        slots = [{n: values[best[n][slot]] for n, values in SLOT_FIELDS.items()} for slot in (0, 1)]
        about = self.language.kind_logits(reading)[0].softmax(0).cpu().numpy()
        one = Wanted(about, self.language.likeness, self._nameable, fields, len(encodings) == 1)
        answers = [
            self._answer(
                seen, meant, slots, fields, one.fit(seen.kinds, seen.wholeness, seen.parts)
            )
            for seen, meant in zip(encodings, self._match(reading.slots[0], encodings), strict=True)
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

    def _match(self, slots: Tensor, encodings: Sequence[Seen]) -> list[np.ndarray]:
        """For each object, (2, P) the chance that each slot means each part, over its kinds."""
        rows = [row for seen in encodings for row in seen.vectors] * 2
        logits = self.language.match(slots.repeat_interleave(len(rows) // 2, 0), rows)
        chances = logits.sigmoid().view(2, len(encodings), _GUESSES + 1, -1).transpose(0, 1)
        return [
            (seen.odds @ chance)[:, : len(seen.parts)].cpu().numpy()
            for seen, chance in zip(encodings, chances, strict=True)
        ]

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
