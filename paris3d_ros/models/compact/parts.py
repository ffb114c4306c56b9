"""From the decoder's scores to an object's named, measured parts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from paris3d_ros.geometry.colour import COLOURS, colour_names
from paris3d_ros.geometry.facts import Facts, measure_part
from paris3d_ros.geometry.pieces import connected_pieces
from paris3d_ros.geometry.subject import Subject

# A piece is kept if its best superpoint scores this much; a speck beside a larger piece, more.
_LEAST_PEAK = 0.5
_LEAST_SPECK_PEAK = 0.85
_SPECK = 0.12
# A patch of colour needs this share of the surface, and this Oklab distance from the rest.
_LEAST_PATCH, _LEAST_CONTRAST = 0.03, 0.18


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


def find_patch(subject: Subject, colour: str) -> Part | None:
    """A label, a grip or a mark: what is plainly of this colour, though it is no part by itself."""
    sample, patches = subject.sample, subject.superpoints
    if sample.rgb is None:
        return None
    coloured = colour_names(sample.rgb) == COLOURS.index(colour)
    scores = np.bincount(patches.of_sample, coloured) / patches.size
    apart = np.linalg.norm(patches.lab - np.median(patches.lab[patches.of_sample], 0), axis=1)
    pieces = connected_pieces(
        sample, ((scores > 0.5) & (apart > _LEAST_CONTRAST))[patches.of_sample]
    )
    large = np.flatnonzero(np.bincount(pieces[pieces >= 0]) >= _LEAST_PATCH * len(pieces))
    chosen = np.bincount(patches.of_sample, np.isin(pieces, large)) > patches.size / 2
    if not chosen.any():
        return None
    return Part(f"{colour} patch", chosen, scores, measure_part(sample, chosen[patches.of_sample]))
