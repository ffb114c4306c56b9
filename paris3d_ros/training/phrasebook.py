"""Draws references to parts and objects from one split of the corpus."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

import numpy as np

from paris3d_ros.corpus.loading import Kind, Part, lines, read
from paris3d_ros.models.compact.meaning import NONE
from paris3d_ros.training.references import Answers, Reference, everything, made_of, nothing

T = TypeVar("T")
_UNNAMED = ("it", "it", "it", "this", "this", "this object", "the object", "this thing")
_ARTICLES = ("the", "the", "the", "the", "this", "my", "that", "a")


@dataclass(frozen=True)
class Mention:
    """A noun phrase for the object, with the kinds, colour and pick that it gives."""

    text: str
    kinds: tuple[str, ...] = ()
    colour: str = NONE
    pick: str = NONE


@cache
def split_lines(block: tuple[str, ...], held_out: bool) -> Sequence[str]:
    """The lines for validation, one in sixteen, or else those for training."""
    return [line for line in block if (zlib.crc32(line.encode()) % 16 == 0) == held_out]


def _block(part: Part, form: str) -> list[str]:
    return [*getattr(part, form), *(part.coloured if form == "refer" else ())]


class Phrasebook:
    """Random phrases about the given kinds.

    With `held_out`, the lines written about parts and roles are those that training never sees.
    """

    def __init__(self, kinds: dict[str, Kind], held_out: bool) -> None:
        self.kinds, self._held_out = kinds, held_out
        self.answers = Answers(kinds)
        self.rng = np.random.default_rng(0)
        self._frames = {name: lines(block) for name, block in read("phrases/frames").items()}
        self._roles, self._parts = read("phrases/roles"), read("phrases/parts")
        self._attributes = read("phrases/attributes")
        self._written = {
            form: [
                (name, key, line)
                for name, kind in kinds.items()
                for key, part in kind.parts.items()
                for line in self._lines(_block(part, form), kind)
            ]
            for form in ("ask", "refer", "besides")
        }
        self._absent = [(n, line) for n, k in kinds.items() for line in self._lines(k.absent, k)]
        self._together = [(n, *entry) for n, kind in kinds.items() for entry in kind.together]
        common = {key: {key, *entry["names"][:2]} for key, entry in self._parts.items()}
        taken = {*kinds, *(noun for nouns in common.values() for noun in nouns)}
        self._aliases = [
            (name, key, noun)
            for name, kind in kinds.items()
            for key, part in kind.parts.items()
            for noun in part.names
            if noun in taken - common[key]
        ]

    def _lines(self, block: Sequence[str], kind: Kind | None = None) -> Sequence[str]:
        return block if kind and kind.held_out else split_lines(tuple(block), self._held_out)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.rng.integers(len(options)))]

    def chance(self, probability: float) -> bool:
        return bool(self.rng.random() < probability)

    def frame(self, name: str, **fillers: str) -> str:
        """A line of `phrases/frames.yaml`, filled in."""
        return self.pick(self._frames[name]).format(**fillers)

    def any_kind(self) -> str:
        """A kind, as often as it is written about."""
        return self.pick(self._written["ask"])[0]

    def written(self, form: str, kind: str | None = None) -> Reference:
        """An "ask", "refer" or "besides" line about one part of a kind."""
        name, key, line = self.pick(self._written[form])
        if kind is not None:
            name, key = kind, self.pick(list(self.kinds[kind].parts))
            block = _block(self.kinds[kind].parts[key], form)
            line = self.pick(self._lines(block, self.kinds[kind]) or [f"the {key}"])
        colour, word = self._colour() if "{colour}" in line else (NONE, "")
        answer = self.answers.described(name, [key])
        return Reference(line.replace("{colour}", word), answer, kind=name, part=key, colour=colour)

    def together(self) -> Reference:
        name, line, keys = self.pick(self._together)
        return Reference(line, self.answers.described(name, keys), kind=name, part=keys[0])

    def absent(self) -> Reference:
        name, line = self.pick(self._absent)
        return Reference(line, self.answers.absent(name), kind=name)

    def off_topic(self) -> Reference:
        return Reference(self.pick(self._lines(self._frames["off_topic"])), nothing, "off topic")

    def foreign(self) -> Reference:
        return Reference("the " + self.pick(self._frames["foreign_parts"]), nothing)

    def name(self, kind: str, plain: bool = False) -> Reference:
        """A part's noun; unless `plain`, sometimes with a colour or a pick among its pieces."""
        key = self.pick(list(self.kinds[kind].parts))
        noun = key if self.chance(0.35) else self.pick(self.kinds[kind].parts[key].names)
        if self.chance(0.08):
            noun = self.pick(self._parts[key]["names"])
        named = Reference(f"the {noun}", self.answers.named(noun, key), part=key)
        if plain:
            return named
        if self.chance(0.08):
            colour, word = self._colour()
            return replace(named, text=f"the {word} {noun}", colour=colour)
        if self.chance(0.06):
            material = self.pick(self.kinds[kind].parts[key].materials)
            word = self.pick(self._attributes["materials"][material][:2])
            return replace(named, text=f"the {word} {noun}")
        if self.chance(0.12):
            pick, text = self._picked(noun)
            return replace(named, text=text, pick=pick)
        return named

    def alias(self) -> tuple[str, Reference]:
        """A kind, and a noun that means another part there than elsewhere: a tap's "switch"."""
        kind, key, noun = self.pick(self._aliases)
        return kind, Reference(f"the {noun}", self.answers.named(noun, key), part=key)

    def role(self, form: str) -> Reference:
        """An "ask", "refer" or "besides" line for a role; it may hold `{object}`."""
        roles = ["hold"] * 4 + ["give", "work", *self._roles]
        role = self.pick([role for role in roles if form in self._roles[role]])
        block = lines(self._roles[role][form])
        return Reference(self.pick(self._lines(block) or block), self.answers.role(role), role)

    def generic(self, form: str) -> Reference:
        """An "ask" or "refer" line that is true of a part on any object; it may hold `{object}`."""
        key, line = self.pick(self._generic(form))
        return Reference(line, self.answers.generic(key), part=key)

    def _generic(self, form: str) -> list[tuple[str, str]]:
        blocks = {key: self._lines(lines(entry[form])) for key, entry in self._parts.items()}
        return [(key, line) for key, block in blocks.items() for line in block]

    def attribute(self, kind: str) -> Reference:
        """A part by its colour, material or measure alone."""
        if self.chance(0.35):
            colour, word = self._colour()
            return Reference(
                self.frame("colour", colour=word), everything, "attribute", colour=colour
            )
        if self.chance(0.6):
            measure, block = self.pick(list(self._attributes["measures"].items()))
            return Reference(self.pick(lines(block)), everything, "attribute", measure=measure)
        material, word = self._material(kind)
        return Reference(self.frame("material", material=word), made_of(material), "material")

    def negated(self, kind: str) -> Reference:
        """A phrase that negates a bare noun, colour or material. It answers to what is left out."""
        if self.chance(0.3):
            named = self.name(kind, plain=True)
            return replace(named, text=self.frame("not_noun", noun=named.text.removeprefix("the ")))
        if self.chance(0.5):
            colour, word = self._colour()
            return Reference(self.frame("not_quality", quality=word), everything, colour=colour)
        material, word = self._material(kind)
        return Reference(self.frame("not_quality", quality=word), made_of(material))

    def mention(self, kind: str, unnamed: float = 0.4) -> Mention:
        """A phrase for an object of this kind; `unnamed` is the chance of a bare "it"."""
        if self.chance(unnamed):
            return Mention(self.pick(_UNNAMED))
        if self.chance(0.1):
            return Mention(self.pick(self.kinds[kind].uses), (kind,))
        noun = self._usually_first(self.kinds[kind].names)
        kinds = tuple(name for name, other in self.kinds.items() if noun in other.names)
        colour = NONE
        vague = self.chance(0.06)
        if vague:
            noun, kinds = self.pick(["one", "object", "thing", "item"]), ()
        if self.chance(0.7 if vague else 0.3):
            colour, word = self._colour()
            noun = f"{word} {noun}"
        if self.chance(0.16) or (vague and colour == NONE):
            pick, text = self._picked(noun)
            return Mention(text, kinds, colour, pick)
        return Mention(f"{self.pick(_ARTICLES)} {noun}", kinds, colour)

    def _usually_first(self, words: list[str]) -> str:
        return words[0] if self.chance(0.5) else self.pick(words)

    def _colour(self) -> tuple[str, str]:
        colour, words = self.pick(list(self._attributes["colours"].items()))
        return colour, self._usually_first(words)

    def _material(self, kind: str) -> tuple[str, str]:
        material = self.pick(self.pick(list(self.kinds[kind].parts.values())).materials)
        return material, self._usually_first(self._attributes["materials"][material])

    def _picked(self, noun: str) -> tuple[str, str]:
        pick, block = self.pick(list(self._attributes["picks"].items()))
        return pick, self.pick(lines(block)).format(noun=noun)
