"""Which points of a mesh a scanner could see, by depth images of its triangles.

A cloud that keeps the back of a door teaches a model to look for it, and no scan has it.
"""

import numpy as np
from scipy.spatial.transform import Rotation

_VIEWS = 16
_PIXELS = 176
# In pixels: how far a point that shows may lie behind a pixel's plane, and behind its depth.
_OFF_PLANE, _DEEPER = 0.03, 1.2
_LEVELS = 2**12


class Outside:
    """Views of (T, 3, 3) triangles from all round, in opposite pairs."""

    def __init__(self, triangles: np.ndarray, rng: np.random.Generator) -> None:
        corners = triangles.reshape(-1, 3)
        low, high = corners.min(0), corners.max(0)
        self._centre = (low + high) / 2
        # A spiral spreads them evenly, so that no recess is missed by bad luck.
        steps = np.arange(_VIEWS)
        angles = np.c_[2.4 * steps, np.arccos((steps + 0.5) / _VIEWS)]
        turns = Rotation.from_euler("zx", angles) * Rotation.random(None, rng)
        scaled = turns.as_matrix() * _PIXELS / (high - low).max()
        centred = np.ascontiguousarray((triangles - self._centre).T)
        self._views = [_View(turn, centred) for turn in scaled.astype(np.float32)]

    def sees(self, xyz: np.ndarray) -> np.ndarray:
        """(N,) whether each of the (N, 3) points on the triangles shows in any view."""
        points, hidden = (xyz - self._centre).T, np.arange(len(xyz))
        for view in self._views:
            kept = np.flatnonzero(~view.sees(points))
            points, hidden = points.take(kept, 1), hidden[kept]
        return np.bincount(hidden, minlength=len(xyz)) == 0


class _View:
    """The nearest and the farthest triangle at each pixel, of (xyz, corner, T) triangles."""

    def __init__(self, turn: np.ndarray, triangles: np.ndarray) -> None:
        corners = (turn @ triangles.reshape(3, -1)).reshape(triangles.shape)
        self._turn, self._low = turn, corners.min((1, 2))[:, None] - 1
        corners -= self._low[:, None]
        self._width, height = (corners[:2].max((1, 2)) + 2).astype(int)
        corners = corners[..., np.ceil(corners[1].min(0)) < corners[1].max(0)]
        normal = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0], axis=0)
        facing = np.abs(normal[2]) > 1e-6
        corners, slopes = corners[..., facing], -normal[:2, facing] / normal[2, facing]
        self._planes = np.vstack([slopes, corners[2, 0] - (slopes * corners[:2, 0]).sum(0)])

        owner, row, first, stop = _spans(corners[0], corners[1])
        across, down, offset = self._planes.take(owner, 1)
        counts = (stop - first).astype(int)
        column = _runs(first, counts)
        depth = across.repeat(counts) * column + (down * row + offset).repeat(counts)
        keys = (depth * _LEVELS).astype(np.int64) << 32 | owner.repeat(counts)
        pixel = (row * self._width).repeat(counts) + column
        self._near, self._far = np.full((2, self._width * height), [[2**62], [0]])
        np.minimum.at(self._near, pixel, keys)
        np.maximum.at(self._far, pixel, keys)

    def sees(self, points: np.ndarray) -> np.ndarray:
        """(N,) whether each of the (3, N) points shows from either end."""
        x, y, depth = self._turn @ points - self._low
        pixel = (y + 0.5).astype(int) * self._width + (x + 0.5).astype(int)
        seen = np.zeros(len(x), bool)
        for sign, buffer in ((1, self._near), (-1, self._far)):
            keys = buffer[pixel]
            rows = np.flatnonzero(np.abs(depth - (keys >> 32) / _LEVELS) < _DEEPER)
            across, down, offset = self._planes.take(keys[rows] & 0xFFFFFFFF, 1)
            behind = depth[rows] - across * x[rows] - down * y[rows] - offset
            seen[rows[sign * behind < _OFF_PLANE]] = True
        return seen | (self._far[pixel] == 0)


def _spans(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, ...]:
    """For each row of pixels of (3, T) triangles: the triangle, the row and a range of columns."""
    top = np.ceil(y.min(0))
    counts = (np.ceil(y.max(0)) - top).astype(int)
    owner, row = np.arange(len(top)).repeat(counts), _runs(top, counts)
    x, y = x.take(owner, 1), y.take(owner, 1) - row.astype(y.dtype)
    next_x, next_y = np.roll(x, 1, 0), np.roll(y, 1, 0)
    crosses = (y > 0) != (next_y > 0)
    at = np.ceil(x + (next_x - x) * y / np.where(crosses, y - next_y, 1))
    return owner, row, np.where(crosses, at, np.inf).min(0), np.where(crosses, at, 0).max(0)


def _runs(starts: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Each start and the whole numbers after it, so many of each."""
    shifts = starts.astype(int) - counts.cumsum() + counts
    return np.asarray(np.arange(counts.sum()) + shifts.repeat(counts))
