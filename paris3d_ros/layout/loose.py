"""Objects with no table under them: usually one, to be left whole."""

import numpy as np

from paris3d_ros.layout.cells import (
    Probe,
    close_pairs,
    components,
    ladder,
    neighbour_sums,
    tree_of,
    voxelise,
)
from paris3d_ros.layout.points import FEWEST_POINTS

_LINK = 2.6  # Cells.
_MOST_PIECES = 64
_SMALLEST_SHARE = 0.02  # Of the largest piece's points, for an object.
_CLEAR_GAP = 0.3  # Of the smaller piece's length.


def loose_objects(xyz: np.ndarray, probe: Probe) -> np.ndarray:
    """(N,) the object of each of (N, 3) points; -1 for speckle and flying pixels."""
    size = ladder(probe.spacing * 1.15)
    cell, centres, counts = voxelise(xyz, size)
    pairs = close_pairs(centres, _LINK * size)
    density = neighbour_sums(pairs, counts)
    usual = np.median(density[cell[probe.index]])
    solid = density > max(1.5, 0.05 * usual)
    piece = components(pairs[solid[pairs].all(1)], len(centres))
    weights = np.bincount(piece, counts * solid)
    real = weights[piece] >= max(4, min(0.1 * usual, weights.max()))
    if counts[real].sum() < 0.7 * len(xyz):
        return np.zeros(len(xyz), np.int64)  # Too uneven to tell stray points from real ones.

    largest = np.argsort(-weights, kind="stable")[:_MOST_PIECES]
    least = max(FEWEST_POINTS, _SMALLEST_SHARE * weights.max())
    pieces = [np.flatnonzero(piece == p) for p in largest if weights[p] >= least]
    owner = np.where(real, 0, -1)
    if len(pieces) > 1:
        owner[:] = -1
        for number, members in enumerate(_gather(centres, pieces, size)):
            owner[members] = number

    rest, placed = np.flatnonzero(owner < 0), np.flatnonzero(owner >= 0)
    if len(rest):
        distance, nearest = tree_of(centres[placed]).query(centres[rest])
        # The fewer the points, the wider the gaps that chance leaves in a thin part.
        reach = size * (1.5 + 5 * np.sqrt(len(probe.index) / len(xyz)) ** 3)
        kept = real[rest] | (distance < reach)
        owner[rest[kept]] = owner[placed[nearest[kept]]]
    return np.asarray(owner[cell])


def _gather(xyz: np.ndarray, pieces: list[np.ndarray], size: float) -> list[np.ndarray]:
    """Join pieces until those that remain are clearly apart."""
    gaps = np.full((len(pieces), len(pieces)), np.inf)
    for i, members in enumerate(pieces[1:], 1):
        tree = tree_of(xyz[members])
        for j in range(i):
            gaps[i, j] = gaps[j, i] = tree.query(xyz[pieces[j][::3]])[0].min()
    while len(pieces) > 1:
        lengths = np.array([np.sqrt(12 * np.linalg.eigvalsh(np.cov(xyz[p].T))[2]) for p in pieces])
        needed = np.maximum(_CLEAR_GAP * np.minimum.outer(lengths, lengths), 4 * size)
        i, j = sorted(map(int, np.unravel_index((gaps / needed).argmin(), gaps.shape)))
        if gaps[i, j] > needed[i, j]:
            break
        pieces[i] = np.r_[pieces[i], pieces.pop(j)]
        gaps[i] = gaps[:, i] = np.minimum(gaps[i], gaps[j])
        gaps[i, i] = np.inf
        gaps = np.delete(np.delete(gaps, j, 0), j, 1)
    return pieces
