"""From the decoder's scores to an object's named, measured parts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from torch import Tensor

from paris3d_ros.geometry.colour import COLOURS, colour_names
from paris3d_ros.geometry.facts import Facts, measure_part
from paris3d_ros.geometry.pieces import connected_pieces
from paris3d_ros.geometry.sampling import Sample
from paris3d_ros.geometry.subject import Subject

# A piece is kept if its best grain scores this much; a speck beside a larger piece, more.
_LEAST_PEAK = 0.5
_LEAST_SPECK_PEAK = 0.85
_SPECK = 0.12
_FEWEST_IN_A_PIECE, _FEWEST_IN_A_PART = 4, 8
# A patch of colour needs this share of the surface, and this Oklab distance from the rest.
_LEAST_PATCH, _LEAST_CONTRAST = 0.03, 0.18


@dataclass(frozen=True)
class Part:
    """A part of an object of G grains.

    Attributes:
        name: In the vocabulary, or taught.
        chosen: (G,) which grains it holds.
        scores: (G,) each grain's score for it.
        facts: What was measured on it.
    """

    name: str
    chosen: np.ndarray
    scores: np.ndarray
    facts: Facts


def find_parts(sample: Sample, names: Sequence[str], chances: Tensor) -> list[Part]:
    """Give each grain the best of its (G, P) chances; doubtful specks take their next best."""
    named, winners = chances.argmax(1).unique(return_inverse=True)
    scores, best = chances[:, named].T.contiguous().cpu().numpy(), winners.cpu().numpy()
    allowed = np.zeros(scores.shape, bool)
    commonest = np.bincount(best).argmax()
    allowed[commonest] = True
    for part in set(range(len(named))) - {commonest}:
        held = best == part
        pieces = connected_pieces(sample, sample.touched(held))[sample.grains.in_sample[held]]
        sizes, peaks = np.bincount(pieces), np.zeros(pieces.max() + 1, scores.dtype)
        np.maximum.at(peaks, pieces, scores[part, held])
        sure = peaks >= np.where(sizes < _SPECK * sizes.max(), _LEAST_SPECK_PEAK, _LEAST_PEAK)
        sure &= sizes >= min(_FEWEST_IN_A_PIECE, sizes.max())
        sure &= sizes[sure].sum() >= min(_FEWEST_IN_A_PART, 0.01 * len(best))
        allowed[part, held] = sure[pieces]
        # A doubtful speck inside a part that is sure may join it.
        allowed[part, ~held] = sure.any()
    doubtful = np.flatnonzero(~allowed[best, np.arange(len(best))])
    best[doubtful] = np.where(allowed[:, doubtful], scores[:, doubtful], -1).argmax(0)
    parts = [
        _part(sample, names[name], best == i, scores[i])
        for i, name in enumerate(named.tolist())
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
    group = subject.superpoint_of_grain
    return _part(sample, f"{colour} patch", chosen[group], scores[group])


def _part(sample: Sample, name: str, chosen: np.ndarray, scores: np.ndarray) -> Part:
    return Part(name, chosen, scores, measure_part(sample, sample.mostly(chosen)))
