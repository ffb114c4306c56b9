"""Roughly which of a cloud's points a scanner could see, where there is no mesh to tell by."""

import numpy as np
from scipy.spatial.transform import Rotation


def outer_points(xyz: np.ndarray, rng: np.random.Generator, views: int = 16) -> np.ndarray:
    """(N,) whether each of the (N, 3) evenly spread points shows from some direction."""
    seen = np.zeros(len(xyz), bool)
    size = float(np.ptp(xyz, axis=0).max())
    for rotation in Rotation.random(views // 2, rng).as_matrix().astype(np.float32):
        x, y, depth = rotation @ xyz.T
        x, y = x - x.min(), y - y.min()
        # Cells hold some 25 points, so that the outermost layer fills every one.
        rough = size / 48
        area = np.count_nonzero(np.bincount(_cells(x, y, rough))) * rough**2
        cell = np.sqrt(25 * area / len(xyz))
        cells = _cells(x, y, cell)
        for away in (depth, -depth):
            nearest = np.full(cells.max() + 1, np.inf, np.float32)
            np.minimum.at(nearest, cells, away)
            seen |= away < nearest[cells] + 0.9 * cell
    return seen


def _cells(x: np.ndarray, y: np.ndarray, cell: float) -> np.ndarray:
    rows = (y / cell).astype(np.int64)
    return np.asarray((x / cell).astype(np.int64) * (rows.max() + 1) + rows)
