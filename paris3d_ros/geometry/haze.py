"""Condense a haze: a cloud whose noise is far wider than the gaps between its points.

A point's nearest neighbours then form a ball, and give no plane to press it onto.
"""

import numpy as np
from scipy.spatial import cKDTree

from paris3d_ros.geometry.voxels import group_means

_PROBES = 128
# In a haze, so many neighbours have this share of their spread off their plane.
_NEAR, _BALL = 64, 0.16
# The two clean faces of a thin wall pass that test, but the very nearest points lie on one.
_NEAREST, _FACE = 8, 0.02
# So many reach right through it.
_THROUGH = 400
_WIDEST = 0.05
# The window in widths, and the cells of that size that it covers.
_WINDOW, _CELLS = 2, 40
# A thin rod's own radius is measured as noise, so the full pull would leave only a line.
_PULL = 0.9


def haze_width(xyz: np.ndarray, places: np.ndarray) -> float:
    """The deviation of the noise on (N, 3) points of the unit ball; 0 if they are no haze.

    It is measured at some of the (M, 3) places, which are spread as the points are.
    """
    if len(xyz) < 4 * _THROUGH:
        return 0.0
    probes = places[:: len(places) // _PROBES]
    around = xyz[cKDTree(xyz, balanced_tree=False).query(probes, _THROUGH)[1]]
    for count, least in ((_NEAREST, _FACE), (_NEAR, _BALL)):
        near = _spreads(around[:, :count])
        if np.quantile(near[:, 0] / near.sum(1), 0.25) < least:
            return 0.0
    return min(float(np.median(_spreads(around)[:, 0])) ** 0.5, _WIDEST)


def _spreads(groups: np.ndarray) -> np.ndarray:
    """(M, 3) the rising variances of (M, k, 3) groups of points."""
    groups = groups - groups.mean(1, keepdims=True)
    return np.linalg.eigvalsh(groups.transpose(0, 2, 1) @ groups / groups.shape[1])


def condensed(xyz: np.ndarray, width: float) -> np.ndarray:
    """Move (N, 3) points to where they likeliest were before noise of this deviation.

    This is Tweedie's formula, with the density round each cell taken for a Gaussian.
    """
    window = _WINDOW * width
    cells = ((xyz - xyz.min(0)) / window).astype(int)
    flat = np.ravel_multi_index(cells.T, cells.max(0) + 1)
    _, cell_of, mass = np.unique(flat, return_inverse=True, return_counts=True)
    centres = group_means(cell_of, xyz, len(mass))
    within = xyz - centres[cell_of]
    own = group_means(cell_of, (within[:, :, None] * within[:, None]).reshape(-1, 9), len(mass))

    gaps, near = cKDTree(centres).query(centres, range(1, min(_CELLS, len(mass)) + 1))
    weights = (mass[near] * np.exp(-0.5 * (gaps / window) ** 2))[..., None]
    weights /= weights.sum(1, keepdims=True)
    offsets = centres[near] - centres[:, None]
    mean = (weights * offsets).sum(1, keepdims=True)
    offsets -= mean
    spread = (weights * offsets).transpose(0, 2, 1) @ offsets + own.reshape(-1, 3, 3)
    variances, axes = np.linalg.eigh(spread / window**2)

    # The window narrows that Gaussian, and draws its mean to the cell. Both are undone.
    mean = (mean @ axes)[:, 0] / (1 - variances).clip(min=0.4)
    pull = (_PULL / _WINDOW**2 * (1 / variances.clip(min=1e-6) - 1)).clip(0, 1)
    move = pull[cell_of] * (mean[cell_of] - np.einsum("nd,nde->ne", within, axes[cell_of]))
    return np.asarray(xyz + np.einsum("nde,ne->nd", axes[cell_of], move))
