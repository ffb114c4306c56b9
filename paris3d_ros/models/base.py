"""What the pipeline needs of a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar, runtime_checkable

import numpy as np

from paris3d_ros.geometry.subject import Subject

Encoding = TypeVar("Encoding")
Heard = TypeVar("Heard", contravariant=True)
# A question, and what the model said to it.
Turn = tuple[str, str]


@dataclass(frozen=True)
class Captured(Subject):
    """A subject with all of its (N, 3) input points, and their uint8 colours or None."""

    xyz: np.ndarray
    rgb: np.ndarray | None


@dataclass(frozen=True)
class Answer:
    """A model's answer on one object of G grains.

    Attributes:
        label: The part's name; empty where there is no such part.
        reason: A sentence: why this part answers the query, or what the object has instead.
        confidence: 0 to 1, that the answer is right, "no such part" included.
        chosen: (G,) which grains are the part.
        scores: (G,) 0 to 1, how surely each is.
        avoided: (G,) which grains the query said to keep off.
        kind: What the object looks like; "object" where the model is unsure.
        usual_length: Of such objects in metres, by which the cloud's unit is told; or None.
        fit: 0 to 1, how well this object matches what the query says of the object; 0 rules
            it out.
        words: What a `Talker` said, to be given back to it with a follow-up.
    """

    label: str
    reason: str
    confidence: float
    chosen: np.ndarray
    scores: np.ndarray
    avoided: np.ndarray
    kind: str
    usual_length: float | None
    fit: float = 1.0
    words: str = ""


@dataclass(frozen=True)
class Reply:
    """A model's answers on all the objects in view.

    Attributes:
        answers: One for each object.
        object_pick: One of `PICKS` where the query chooses an object by place or size.
        instance_pick: The same, where it chooses one piece of the part.
    """

    answers: list[Answer]
    object_pick: str | None = None
    instance_pick: str | None = None


class Model(Protocol[Encoding]):
    """Pays once for each object in `encode`, and little for each query in `answer`.

    Attributes:
        at_once: How many threads may be in `encode` together.
    """

    at_once: int

    def encode(self, subject: Subject) -> Encoding:
        """All that can be worked out about the object before any query."""

    def answer(self, query: str, encodings: Sequence[Encoding]) -> Reply:
        """Answer the query on each object."""

    def describe(self, encoding: Encoding) -> list[Answer]:
        """Every part of the object, largest first."""


@runtime_checkable
class Talker(Protocol[Heard]):
    """A model that can also hold a conversation."""

    def follow_up(self, query: str, encoding: Heard, history: Sequence[Turn]) -> Reply:
        """Answer a query about one object in the light of the earlier turns."""
