"""The form of the answers that we train, and how any model's answer is read.

mug: handle [SEG]. It lets the fingers lift it.     a part, and why
knife: avoid blade [SEG], whole [SEG].              what to keep off, and what is wanted
mug: none.                                          no such part
mug. It holds the drink.                            words alone
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from paris3d_ros.geometry.colour import COLOURS
from paris3d_ros.models.lmm.config import SEG
from paris3d_ros.vocabulary import PARTS

AVOID = "avoid "
WHOLE = "whole"
NONE = "none"
UNKNOWN_PART, UNKNOWN_KIND = "part", "object"
DESCRIBE = "Describe it by its parts."

_HEAD = re.compile(r"([^:.\[]{1,40})(?::([^.]*))?(?:\.|$)(.*)", re.S)
_PART_NAME = re.compile(rf"\b({'|'.join(PARTS)})s?\b")
# Colours, sizes and places are measured afterwards, and never taken from the model.
_UNMEASURED = re.compile(
    rf"\d|\b({'|'.join(COLOURS)}|gray|silver|gold|beige|cream|dark|pale|bright|colou?r|large|big"
    r"|small|tiny|little|long|short|tall|thin|thick|wide|narrow|broad|slim|slender|huge|size"
    r"|inch|\w*met(re|er)|top|bottom|left|right|upper|low|high|middle|cent(re|er|ral)|front|back"
    r"|rear|side|end|above|below|beneath|underneath|located|situated|positioned)"
    r"(e?s|e?r|e?st|ger|gest|ner|nest|e?d|en|y|d?ish|most)?\b",
    re.I,
)


@dataclass(frozen=True)
class Statement:
    """One view's answer.

    Attributes:
        kind: What it takes the object for.
        names: The phrase before each [SEG].
        remark: Its further sentences.
        about_parts: Whether it answers with parts, or with "none"; else with words alone.
    """

    kind: str
    names: tuple[str, ...]
    remark: str
    about_parts: bool = True

    def text(self, mark: str = f" {SEG}") -> str:
        """The answer as the model writes it, with `mark` after each name."""
        parts = ", ".join(name + mark for name in self.names) or NONE
        head = f"{self.kind}: {parts}." if self.about_parts else f"{self.kind}."
        return f"{head} {self.remark}".strip()


def word(name: str) -> str:
    """A dataset's name for a kind or a part, in lower case and without the grammar's marks."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))).lower()


def read_statement(text: str) -> Statement:
    """An answer in our grammar. One that breaks it names no part."""
    match = _HEAD.match(text)
    if not match:
        return Statement(UNKNOWN_KIND, (), "")
    kind, parts, remark = match.groups()
    names = tuple(word(name) or UNKNOWN_PART for name in (parts or "").split(SEG)[:-1])
    remark = remark.split(SEG)[0].strip()
    return Statement(word(kind) or UNKNOWN_KIND, names, remark, parts is not None)


def read_free_text(text: str) -> Statement:
    """A released checkpoint's answer. A [SEG] is named by the nearest part name, if any."""
    runs = [run.lower() for run in text.split(SEG)]
    names = [
        [*_PART_NAME.findall(after)[:1], *_PART_NAME.findall(before), UNKNOWN_PART]
        for before, after in pairwise(runs)
    ]
    sentences = [sentence for sentence in _sentences(text) if SEG not in sentence]
    named = tuple(found[-2] if len(found) > 1 else found[0] for found in names)
    return Statement(UNKNOWN_KIND, named, " ".join(sentences), bool(named))


def without_unmeasured(remark: str) -> str:
    """The remark's whole sentences, less any that speaks of a colour, a size or a place."""
    kept = [s for s in _sentences(remark) if s[-1] in ".!?" and not _UNMEASURED.search(s)]
    return " ".join(kept)


def label_of(name: str) -> str:
    """A part's name for the user. The model's "red part" is a request, not a measurement."""
    name = name.removeprefix(AVOID)
    return UNKNOWN_PART if name.split()[0] in COLOURS else name


def _sentences(text: str) -> Sequence[str]:
    return [sentence for sentence in re.split(r"(?<=[.!?])\s+", text.strip()) if sentence]
