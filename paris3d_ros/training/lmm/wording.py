"""Section 3.1: normal and 3D queries for each part of any labelled object, and talk about it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from paris3d_ros.corpus.loading import lines, load_kinds, read
from paris3d_ros.models.lmm.grammar import AVOID, WHOLE, word
from paris3d_ros.training.lmm.enrichment import described, qualities, singles_out
from paris3d_ros.training.lmm.instructions import Instruction, Mask
from paris3d_ros.training.lmm.records import Record
from paris3d_ros.training.phrasebook import split_lines

_USUAL_PARTS = ("handle", "lid", "blade", "spout", "button", "trigger", "knob", "wheel")


@cache
def _frames() -> dict[str, list[str]]:
    return dict(yaml.safe_load(Path(__file__).with_name("talk.yaml").read_text("utf-8")))


@cache
def _generic() -> dict[str, dict[str, str]]:
    return read("phrases/parts")


class Wording:
    """Writes instructions for one object. `held_out` takes the corpus's validation lines.

    A kind or a part that the corpus lacks is asked for by its name and its measurements.
    """

    def __init__(self, record: Record, rng: np.random.Generator, held_out: bool = False) -> None:
        self._record, self._rng, self._held_out = record, rng, held_out
        self._kind = word(record.kind)
        kind = load_kinds().get(self._kind)
        self._written = kind.parts if kind else {}

    def purpose(self, part: str) -> str:
        """A sentence on what the part is for; empty if the corpus does not say."""
        if part in self._written:
            return f"It {self._written[part].purpose}."
        return f"It {_generic()[part]['purpose']}." if part in _generic() else ""

    def mask(self, part: str) -> Mask:
        """The part, with those that its name covers, as "lid" covers the lid's knob."""
        inner = [name for name, entry in self._written.items() if entry.within == part]
        return part, [part, *(name for name in inner if name in self._record.parts)]

    def normal(self, part: str) -> Instruction:
        """A query by the part's function or its name."""
        if part in self._written:
            entry = self._written[part]
            asks, refers, names = entry.ask, entry.refer, entry.names
        else:
            generic = _generic().get(part, {})
            asks, refers, names = lines(generic.get("ask")), lines(generic.get("refer")), []
        luck = self._rng.random()
        block = split_lines(tuple(asks if luck < 0.5 else refers), self._held_out)
        if luck < 0.75 and block:
            text = self._pick(list(block)).replace("{object}", f"this {self._kind}")
            text = text if luck < 0.5 else self._frame("named", phrase=text)
        else:
            text = self._frame("named", phrase=f"the {self._pick([word(part), *names])}")
        return Instruction("normal", text, [self.mask(part)], self.purpose(part))

    def enriched(self, part: str) -> Instruction:
        """A query by some of its measured qualities, with its name where they are ambiguous."""
        said = {k: v for k, v in qualities(self._record, part).items() if self._rng.random() < 0.6}
        unnamed = singles_out(self._record, part, said) and self._rng.random() < 0.75
        noun = self._pick(["part", "piece", "bit", "section"]) if unnamed else word(part)
        mask = self.mask(part)
        if unnamed and list(said) == ["colour"]:
            mask = f"{said['colour']} part", [part]
        text = self._frame("enriched", phrase=described(noun, said))
        return Instruction("3d", text, [mask], self.purpose(part))

    def talk(self) -> Iterator[Instruction]:
        """A description, questions that need no mask, and follow-ups."""
        parts = sorted(self._record.parts, key=lambda name: -self._record.parts[name].share)
        part, other = self._pick(parts), self._pick([*parts, *_USUAL_PARTS[:2]])
        first = self.normal(part)
        past = ((first.question, first.statement(self._kind).text("").split(".")[0] + "."),)

        def asked_for(name: str) -> list[Mask]:
            return [self.mask(name)] if name in parts else []

        def turn(frame: str, masks: list[Mask] | None, name: str = "") -> Instruction:
            history = past if frame in ("why", "again", "rest", "next") else ()
            remark = self.purpose(name) if name in parts else ""
            return Instruction("talk", self._frame(frame, part=word(name)), masks, remark, history)

        yield turn("describe", [(name, [name]) for name in parts])
        yield turn("identify", None)
        yield turn("exists", asked_for(usual := self._pick(list(_USUAL_PARTS))), usual)
        if self.purpose(part):
            yield turn(self._pick(["purpose", "why"]), None, part)
        yield [
            turn("again", first.masks, part),
            turn("rest", [(AVOID + part, self.mask(part)[1]), (WHOLE, parts)]),
            turn("next", asked_for(other), other),
        ][self._rng.integers(3)]

    def _pick(self, options: list[str]) -> str:
        return options[self._rng.integers(len(options))]

    def _frame(self, name: str, **fillers: str) -> str:
        return self._pick(_frames()[name]).format(kind=self._kind, **fillers)
