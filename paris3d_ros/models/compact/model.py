"""The compact model: name an object's parts once, then match each query against them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from paris3d_ros.geometry.subject import Subject, stood_up
from paris3d_ros.models import storage
from paris3d_ros.models.base import Answer, Reply
from paris3d_ros.models.compact import CALIBRATION_FILE, LANGUAGE_FILE
from paris3d_ros.models.compact.adapter import TaughtNamer
from paris3d_ros.models.compact.answering import Answerer
from paris3d_ros.models.compact.confidence import Calibration
from paris3d_ros.models.compact.eye import Eye
from paris3d_ros.models.compact.fitting import Kinship, Wanted
from paris3d_ros.models.compact.glossary import Glossary
from paris3d_ros.models.compact.language import Language, Reading
from paris3d_ros.models.compact.meaning import NONE, QUERY_FIELDS, SLOT_FIELDS
from paris3d_ros.models.compact.seen import GUESSES, Seen, see
from paris3d_ros.models.compact.settling import settle
from paris3d_ros.models.packing import pack_frozen
from paris3d_ros.models.precision import halve_frozen, keep_few_kernels

_MEANT = 0.35


class CompactModel:
    """Implements `Model`. A backbone of None is the one that the weights were trained on.

    Attributes:
        eye: Names objects and their parts.
        language: Matches queries against parts.
    """

    at_once = 4

    def __init__(
        self,
        folder: Path,
        device: torch.device,
        image_backbone: str | None = None,
        text_backbone: str | None = None,
    ) -> None:
        keep_few_kernels()
        weights, header = storage.read_tensors(folder / LANGUAGE_FILE)
        glossary = Glossary(**header["glossary"])
        self.language = Language(text_backbone or header["backbone"], glossary).eval()
        storage.load_state(self.language, weights)
        self.language.encoder.merge_adapters(device)
        halve_frozen(self.language.to(device), device)
        pack_frozen(self.language.encoder, device)

        self.eye = Eye(folder, device, glossary.purposes, image_backbone)
        self._taught: TaughtNamer | None = None
        self._read_ahead: dict[str, Reading] = {}
        self._kinship = self._find_kinship()
        calibration = Calibration.read(folder / CALIBRATION_FILE)
        self._answerer = Answerer(self.language, calibration, self.eye.lengths)

    def add_taught(self, taught: TaughtNamer) -> None:
        """Let this name the objects that it claims. The glossary must have its kinds."""
        self._taught = taught
        self._kinship = self._find_kinship()

    def _find_kinship(self) -> Kinship:
        rows = self.language.glossary.kinds
        return Kinship(self.language.likeness, [rows[kind] for kind in self.eye.namer.own_kinds])

    @torch.inference_mode()
    def encode(self, subject: Subject) -> Seen:
        subject = stood_up(subject)
        naming, specks = self.eye(subject)
        if self._taught and (taught := self._taught.claim(naming)):
            return see(subject, specks, self._taught, taught, self.language)
        # Only a taught namer reads the look again, and it is a third of what a scene would hold.
        naming = replace(naming, look=naming.look.new_empty(0))
        return see(subject, specks, self.eye.namer, naming, self.language)

    @torch.inference_mode()
    def read_ahead(self, query: str) -> None:
        """Do the part of this query's next answer that needs no object."""
        self._read_ahead = {query: self.language.read([query])}

    @torch.inference_mode()
    def answer(self, query: str, encodings: Sequence[Seen]) -> Reply:
        reading = self._read_ahead.pop(query, None) or self.language.read([query])
        best: dict[str, Any] = {
            name: logits[0].argmax(-1).tolist() for name, logits in reading.fields.items()
        }
        fields = {name: values[best[name]] for name, values in QUERY_FIELDS.items()}
        slots = [{n: values[best[n][slot]] for n, values in SLOT_FIELDS.items()} for slot in (0, 1)]
        about = self.language.kind_logits(reading)[0].softmax(0).cpu().numpy()
        one = Wanted(about, self._kinship, fields, len(encodings) == 1)
        fits = [one.fit(seen.kinds, seen.naming.wholeness, seen.parts) for seen in encodings]
        asked = reading.slots[0]

        def in_view(seen: Seen) -> bool:
            return bool(self._match(query, asked, [seen])[0][0].max() > _MEANT)

        encodings = settle(encodings, fits, one, asked[0], in_view, self.language)
        matches = self._match(query, asked, encodings)
        answers = [
            self._answerer.answer(seen, meant, slots, fields, fit)
            for seen, meant, fit in zip(encodings, matches, fits, strict=True)
        ]
        picks = (fields[name] for name in ("object_pick", "instance_pick"))
        return Reply(answers, *(None if pick == NONE else pick for pick in picks))

    def describe(self, encoding: Seen) -> list[Answer]:
        return [self._answerer.describe(encoding, part) for part in encoding.parts]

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
