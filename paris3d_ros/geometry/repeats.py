"""Find the points that a cloud holds more than once."""

import numpy as np


def scramble(keys: np.ndarray) -> np.ndarray:
    """(N,) uint64 that look random, one for one with the (N,) 64-bit keys."""
    mixed = keys.view(np.uint64)
    for factor in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        mixed = (mixed ^ (mixed >> np.uint64(32))) * np.uint64(factor)
    return mixed


def first_copies(columns: np.ndarray) -> np.ndarray | None:
    """(n,) the first point in the same place as each of (3, n) float64; None where none repeats."""
    x, y, z = columns.view(np.uint64)
    keys = scramble(scramble(x) + y) + z
    ordered = np.sort(keys)
    fresh = np.r_[True, ordered[1:] != ordered[:-1]]
    if fresh.all():
        return None
    order = np.argsort(keys)
    first = np.empty_like(order)
    first[order] = np.minimum.reduceat(order, np.flatnonzero(fresh))[np.cumsum(fresh) - 1]
    return first
