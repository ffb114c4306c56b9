"""What a query returns. Indices address the caller's N points, invalid ones counted."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

import numpy as np

from paris3d_ros.geometry.region import Box


def _no_indices() -> np.ndarray:
    return np.empty(0, np.int64)


@dataclass(frozen=True)
class Instance:
    """One separate piece of a part, in the cloud's frame and units.

    Attributes:
        indices: (M,) ascending.
        centroid: (3,).
        box: Its oriented box, longest side first. It is not a grasp pose.
        axis: (3,) the unit direction of the box's longest side.
        width: The narrowest opening between two parallel jaws that takes the whole piece.
    """

    indices: np.ndarray
    centroid: np.ndarray
    box: Box
    axis: np.ndarray
    width: float


@dataclass(frozen=True)
class Result:
    """The answer on one object, the best fit.

    Attributes:
        found: False where the object has no such part. `indices` is then empty.
        label: The part's name, "handle"; several are joined, "lid and knob". Empty if not found.
        confidence: 0 to 1, that the answer is right; if not found, that there is no such part.
        explanation: A sentence or two.
        indices: (M,) the part's points, ascending.
        scores: (M,) float32, 0 to 1, for each of `indices`.
        instances: The part's separate pieces, largest first. Together they hold `indices`.
        object_label: What the object looks like, "mug"; "object" where the model is unsure.
        object_indices: The whole object's points, ascending.
        avoid_indices: Points of the parts that the query said to keep off, ascending.
        candidates: Results on the other objects that fit the query, best first.
        history: The conversation up to here, as questions and the model's own words. Empty
            from a model that holds none.
    """

    found: bool
    label: str
    confidence: float
    explanation: str
    indices: np.ndarray = field(default_factory=_no_indices)
    scores: np.ndarray = field(default_factory=lambda: np.empty(0, np.float32))
    instances: tuple[Instance, ...] = ()
    object_label: str = ""
    object_indices: np.ndarray = field(default_factory=_no_indices)
    avoid_indices: np.ndarray = field(default_factory=_no_indices)
    candidates: tuple["Result", ...] = ()
    history: tuple[tuple[str, str], ...] = ()

    def per_point(self, count: int) -> tuple[np.ndarray, np.ndarray]:
        """Spread the answer over a cloud of `count` points.

        Returns:
            (count,) uint32 labels, 0 off the part and 1 and up for its instances, and
            (count,) float32 scores, 0 off the part.
        """
        labels, scores = np.zeros(count, np.uint32), np.zeros(count, np.float32)
        for number, instance in enumerate(self.instances, start=1):
            labels[instance.indices] = number
        scores[self.indices] = self.scores
        return labels, scores


def label_parts(parts: Sequence[Result], count: int) -> tuple[np.ndarray, np.ndarray]:
    """`Result.per_point` for what `describe` gives: labels count the parts from 1."""
    labels, scores = np.zeros(count, np.uint32), np.zeros(count, np.float32)
    for number, part in enumerate(parts, start=1):
        labels[part.indices], scores[part.indices] = number, part.scores
    return labels, scores


def plain(value: Any) -> Any:
    """A result, or several, as the lists, dictionaries and numbers that `json` writes."""
    if is_dataclass(value):
        return {entry.name: plain(getattr(value, entry.name)) for entry in fields(value)}
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    return value.tolist() if isinstance(value, np.ndarray) else value
