"""Objects with no table under them: usually one, to be left whole."""

import numpy as np

from paris3d_ros.layout.cells import (
    Probe,
    close_pairs,
    components,
    ladder,
    local_planes,
    neighbour_sums,
    tree_of,
    voxelise,
)
from paris3d_ros.layout.points import FEWEST_POINTS

_LINK = 2.6  # Cells.
_MOST_PIECES = 64
_SMALLEST_SHARE = 0.02  # Of the largest piece's points, for an object.


def loose_objects(
    xyz: np.ndarray, probe: Probe, up: np.ndarray | None, eye: np.ndarray | None
) -> np.ndarray:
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
    least = max(2 * FEWEST_POINTS, _SMALLEST_SHARE * weights.max())
    pieces = [np.flatnonzero(piece == p) for p in largest if weights[p] >= least]
    owner = np.where(real, 0, -1)
    if len(pieces) > 1:
        owner[:] = -1
        for number, members in enumerate(_gather(centres, pieces, size, up, _sight(probe, eye))):
            owner[members] = number

    rest, placed = np.flatnonzero(owner < 0), np.flatnonzero(owner >= 0)
    if len(rest):
        distance, nearest = tree_of(centres[placed]).query(centres[rest])
        # The fewer the points, the wider the gaps that chance leaves in a thin part.
        reach = size * (1.5 + 5 * np.sqrt(len(probe.index) / len(xyz)) ** 3)
        kept = real[rest] | (distance < reach)
        owner[rest[kept]] = owner[placed[nearest[kept]]]
    return np.asarray(owner[cell])


def _sight(probe: Probe, eye: np.ndarray | None) -> np.ndarray | None:
    """(3,) the line of sight, either way along it; None for a cloud seen from all round."""
    if eye is not None:
        return np.asarray(eye / np.linalg.norm(eye).clip(1e-9))
    normals = local_planes(probe.xyz, probe.neighbours[:600])[0]
    line = np.linalg.eigh(normals.T @ normals)[1][:, 2]
    depth = probe.xyz @ line
    flat = probe.xyz - depth[:, None] * line
    beside = tree_of(flat).query(flat[:600], [2])[1][:, 0]
    layered = np.abs(depth[beside] - depth[:600]) > 1.5 * probe.spacing
    return line if layered.mean() < 0.3 else None


def _gather(
    xyz: np.ndarray,
    pieces: list[np.ndarray],
    size: float,
    up: np.ndarray | None,
    sight: np.ndarray | None,
) -> list[np.ndarray]:
    """Join pieces until those that remain are clearly apart."""
    gaps = np.full((len(pieces), len(pieces)), np.inf)
    for i, members in enumerate(pieces[1:], 1):
        tree = tree_of(xyz[members])
        for j in range(i):
            some = xyz[pieces[j][:: 1 + len(pieces[j]) // 500]]
            distances, nearest = tree.query(some)
            step = some[distances.argmin()] - xyz[members[nearest[distances.argmin()]]]
            # A gap along the line of sight is where the object hides part of itself.
            hidden = 0 if sight is None else 0.85 * (step @ sight) * sight
            gaps[i, j] = gaps[j, i] = np.linalg.norm(step - hidden)
    while len(pieces) > 1:
        needed = _clear_gaps([xyz[p] for p in pieces], size, up)
        # Seen from all round, an object hides none of itself, so a narrower gap is proof.
        needed = np.maximum(needed * (0.55 if sight is None else 1), 4 * size)
        i, j = sorted(map(int, np.unravel_index((gaps / needed).argmin(), gaps.shape)))
        if gaps[i, j] > needed[i, j]:
            break
        pieces[i] = np.r_[pieces[i], pieces.pop(j)]
        gaps[i] = gaps[:, i] = np.minimum(gaps[i], gaps[j])
        gaps[i, i] = np.inf
        gaps = np.delete(np.delete(gaps, j, 0), j, 1)
    return pieces


def _clear_gaps(pieces: list[np.ndarray], size: float, up: np.ndarray | None) -> np.ndarray:
    """(S, S) the gap past which two pieces are two objects."""
    spreads = np.array([np.cov(p.T, bias=True) for p in pieces])
    lengths = np.sqrt(12 * np.linalg.eigvalsh(spreads)[:, 2].clip(0))
    areas = np.array([len(p) for p in pieces])
    longer = np.maximum.outer(lengths, lengths)
    balance = np.minimum.outer(areas, areas) / np.maximum.outer(areas, areas)
    needed = longer * np.interp(balance, [0.05, 0.4], [0.5, 0.2])
    # A piece within the other's own spread, as a wheel is under a seat, is a part of it.
    middles = np.array([p.mean(0) for p in pieces])
    between = np.linalg.norm(middles[:, None] - middles, axis=2)
    needed *= np.where(between < 0.75 * longer, 3, 1)
    if up is not None:
        # Objects whose table was removed start at one level, and parts of one seldom do.
        bases = np.array([(p @ up).min() for p in pieces])
        level = np.abs(bases[:, None] - bases) < np.maximum(0.08 * longer, 2 * size)
        needed *= np.where(level, 0.6, 2.5)
    return np.asarray(needed)
