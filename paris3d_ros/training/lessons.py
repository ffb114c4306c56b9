"""Compose whole queries from the phrasebook, each with its meaning."""

import re
from dataclasses import dataclass, replace

import numpy as np

from paris3d_ros.corpus.loading import Kind
from paris3d_ros.models.compact.meaning import NONE
from paris3d_ros.training.phrasebook import Mention, Phrasebook
from paris3d_ros.training.references import Reference, both, everything, rest_of
from paris3d_ros.training.things import Thing, Things

# How often each form of query is drawn.
FORMS = {
    "ask": 33, "refer": 18, "name": 9, "alias": 3, "role": 10, "generic": 2.5, "absent": 5,
    "foreign": 0.8, "off topic": 1.6, "attribute": 5.5, "together": 0.6, "whole": 3, "except": 6.5,
    "besides": 10, "avoid": 2.3, "keep off": 1.3, "both": 1, "not other": 1.7,
}  # fmt: skip
_NOUNS = ("name", "alias")
_OTHER_THINGS = 3
_TRIES = 6


@dataclass(frozen=True)
class Lesson:
    """A query, its meaning, and things to answer it on, the first being the one it is about.

    Attributes:
        form: One of `FORMS`.
        text: The query.
        want: What it asks for.
        avoid: What it says to keep off; None for nothing.
        about: The kinds that it names or hints at; empty for any, None where unclear.
        fields: Its value of each of `QUERY_FIELDS`.
        things: To answer it on.
    """

    form: str
    text: str
    want: Reference
    avoid: Reference | None
    about: tuple[str, ...] | None
    fields: dict[str, str]
    things: list[Thing]


class Lessons:
    """An endless, seeded supply of lessons about the given kinds."""

    def __init__(self, kinds: dict[str, Kind], held_out: bool = False) -> None:
        self._book, self._things = Phrasebook(kinds, held_out), Things(kinds)
        self._odds = np.array(list(FORMS.values())) / sum(FORMS.values())

    def draw(self, rng: np.random.Generator, form: str | None = None) -> Lesson:
        """A lesson of one of `FORMS`; None for any."""
        book = self._book
        book.rng = rng
        form = form or list(FORMS)[rng.choice(len(FORMS), p=self._odds)]
        text, want, avoid, kind = self._compose(form, book.any_kind())

        # A line that names its object takes other ways of naming it too.
        names = "|".join(re.escape(name) for name in book.kinds[kind].names)
        hinted = want.kind or (avoid and avoid.kind)
        own_words = hinted and re.search(rf"\b({names})s?\b", text, re.I)
        if own_words and book.chance(0.5):
            phrase = rf"\b(the|this|my) ({names})\b(?=[?.,;]|$| (is|do|to|by|so|and|for|with)\b)"
            text = re.sub(phrase, "{object}", text, count=1, flags=re.I)
        if not own_words and "{object}" not in text and form != "off topic" and book.chance(0.12):
            text = book.frame("about", query=text, object="{object}")
        mention = Mention("")
        if "{object}" in text:
            named = form == "whole" or " of {object}" in text or "{object}'s" in text
            mention = book.mention(kind, 0.0 if named else 0.4)
            text = text.replace("{object}", mention.text)
        elif own_words:
            mention = Mention("", (kind,))
        if form != "off topic" and book.chance(0.06):
            text = f"{book.frame('preamble')} {text}"

        about = mention.kinds or (None if form == "absent" else (kind,) if hinted else ())
        fields = {
            "intent": want.intent,
            "avoids": "yes" if avoid else NONE,
            "names_object": "yes" if mention.kinds else NONE,
            "object_colour": mention.colour,
            "object_pick": mention.pick,
            "instance_pick": want.pick,
        }
        having = want.part if want.kind or form in _NOUNS else avoid.part if avoid else None
        things = [self._things.draw(kind, rng, having)]
        things += [self._things.draw(kind, rng)]
        things += [self._things.draw(book.any_kind(), rng) for _ in range(_OTHER_THINGS)]
        return Lesson(form, _slip(text, rng), want, avoid, about, fields, things)

    def _compose(self, form: str, kind: str) -> tuple[str, Reference, Reference | None, str]:
        """The text, with `{object}` still in it; what it wants and avoids; and its kind."""
        book = self._book
        sentences = {
            "ask": lambda: book.written("ask"),
            "absent": book.absent,
            "together": book.together,
            "off topic": book.off_topic,
            "role": lambda: book.role("ask"),
            "generic": lambda: book.generic("ask"),
        }
        phrases = {
            "refer": lambda: book.written("refer"),
            "name": lambda: book.name(kind),
            "foreign": book.foreign,
            "attribute": lambda: book.attribute(kind),
            "role": lambda: book.role("refer"),
            "generic": lambda: book.generic("refer"),
        }
        if form in sentences and (form not in phrases or book.chance(0.7)):
            want = sentences[form]()
            return want.text, want, None, want.kind or kind
        if form in phrases:
            want = phrases[form]()
            return self._request(want), want, None, want.kind or kind
        if form == "alias":
            kind, want = book.alias()
            return self._request(want), want, None, kind
        if form == "whole":
            text = book.frame("everything" if book.chance(0.15) else "whole", object="{object}")
            whole = Reference("", everything, "whole")
            return "{object}" if book.chance(0.25) else text, whole, None, kind

        if form == "besides":
            left_out = book.written(form) if book.chance(0.55) else book.role(form)
            text = left_out.text
            # Or "show me" would come to mean that nothing is negated.
            if re.fullmatch(r"the [^.,;?!]*", text) and book.chance(0.6):
                text = book.frame("request", part=text, object="{object}")
            return text, rest_of(left_out), left_out, left_out.kind or kind
        if form == "except" and book.chance(0.15):
            left_out = book.negated(kind)
            return self._request(left_out), rest_of(left_out), left_out, kind

        first = self._phrase(kind)
        others = (self._phrase(kind) for _ in range(_TRIES))
        second = next((one for one in others if one.part != first.part), first)
        if form == "except":
            text = book.frame("except", part=self._of_object(first, 0.15), object="{object}")
            return text, rest_of(first), first, kind
        if form == "avoid":
            want = Reference("", book.answers.role("hold"), "hold")
            return book.frame("avoid", part=first.text, object="{object}"), want, first, kind
        if form == "keep off":
            want = (
                book.role("ask")
                if book.chance(0.6)
                else replace(second, text=self._request(second))
            )
            clause = book.frame("keep_off", part=first.text)
            return f"{want.text.rstrip('.?!')}, {clause}", want, first, kind
        if form == "both":
            first, second = (book.name(kind, plain=True) for _ in range(2))
            want = Reference("", both(first.answer, second.answer))
            return book.frame("both", part=first.text, other=second.text), want, None, kind
        return book.frame("not_other", part=first.text, other=second.text), first, second, kind

    def _phrase(self, kind: str) -> Reference:
        """A noun phrase for a part of this kind, to go in a longer frame."""
        book, luck = self._book, self._book.rng.random()
        if luck < 0.55:
            return book.name(kind)
        if luck < 0.8:
            return book.written("refer", kind)
        return book.role("refer") if luck < 0.92 else book.attribute(kind)

    def _of_object(self, reference: Reference, chance: float) -> str:
        """The phrase, sometimes with "of the mug" where that reads well."""
        book, words = self._book, reference.text.split()
        if not book.chance(chance):
            return reference.text
        if len(words) > 3 and words[1] in ("part", "bit", "end", "piece") and words[2] != "of":
            return " ".join([*words[:2], "of {object}", *words[2:]])
        if len(words) > 4:
            return reference.text
        if len(words) <= 3 and words[0] == "the" and book.chance(0.3):
            return " ".join(["{object}'s", *words[1:]])
        return book.frame("of", part=reference.text, object="{object}")

    def _request(self, reference: Reference) -> str:
        book = self._book
        phrase = self._of_object(reference, 0.4)
        if book.chance(0.35):
            return phrase.removeprefix("the ") if book.chance(0.3) else phrase
        return book.frame("request", part=phrase, object="{object}")


def _slip(text: str, rng: np.random.Generator) -> str:
    """The text as people type it: sometimes with no final mark, or with a typo."""
    if rng.random() < 0.4:
        text = text.rstrip(".?!") or text
    words = [word for word in re.finditer(r"[a-z]{5,}", text)]
    if words and rng.random() < 0.07:
        word = words[rng.integers(len(words))]
        at = int(rng.integers(word.start() + 1, word.end() - 1))
        pair = text[at : at + 2]
        slips = [pair[::-1], pair[1], pair[0] + pair, chr(97 + rng.integers(26)) + pair[1]]
        text = text[:at] + slips[rng.integers(len(slips))] + text[at + 2 :]
    return text
