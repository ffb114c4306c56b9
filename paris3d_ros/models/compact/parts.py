"""From the decoder's scores to an object's named, measured parts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from paris3d_ros.geometry.facts import Facts, measure_part
from paris3d_ros.geometry.pieces import connected_pieces
from paris3d_ros.geometry.subject import Subject

# A piece is kept if its best superpoint scores this much; a speck beside a larger piece, more.
_LEAST_PEAK = 0.5
_LEAST_SPECK_PEAK = 0.85
_SPECK = 0.12


@dataclass(frozen=True)
class Part:
    """A part of an object of S superpoints.

    Attributes:
        name: In the vocabulary, or taught.
        chosen: (S,) which superpoints it holds.
        scores: (S,) each superpoint's score for it.
        facts: What was measured on it.
    """

    name: str
    chosen: np.ndarray
    scores: np.ndarray
    facts: Facts


def find_parts(subject: Subject, names: Sequence[str], scores: np.ndarray) -> list[Part]:
    """Give each superpoint the best of its (P, S) scores; doubtful specks take their next best."""
    group = subject.superpoints.of_sample
    best = scores.argmax(0)
    allowed = np.zeros(scores.shape, bool)
    commonest = np.bincount(best, subject.superpoints.size).argmax()
    allowed[commonest] = True
    for part in set(best) - {commonest}:
        pieces = connected_pieces(subject.sample, (best == part)[group])
        sizes = np.bincount(pieces[pieces >= 0])
        doubtful = np.zeros(len(best), bool)
        for piece, size in enumerate(sizes):
            members = group[pieces == piece]
            needed = _LEAST_SPECK_PEAK if size < _SPECK * sizes.max() else _LEAST_PEAK
            doubtful[members] |= scores[part, members].max() < needed
        if ((best == part) & ~doubtful).any():
            allowed[part] = ~doubtful
    best = np.where(allowed, scores, -1).argmax(0)
    parts = [
        Part(name, best == i, scores[i], measure_part(subject.sample, (best == i)[group]))
        for i, name in enumerate(names)
        if (best == i).any()
    ]
    return sorted(parts, key=lambda part: -part.facts.share)
