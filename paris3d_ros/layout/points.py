"""The distinct, valid points of a cloud, in a frame that only their shape decides."""

from dataclasses import dataclass

import numpy as np

from paris3d_ros.errors import CloudError
from paris3d_ros.geometry.repeats import first_copies

FEWEST_POINTS = 30
_FAR = 8.0  # Times the radius that holds nine points in ten.
_LINE = 2e-3  # Width over length.


@dataclass(frozen=True)
class Points:
    """Points on their principal axes, with a root mean square radius of 1.

    Attributes:
        xyz: (n, 3) float32.
        rgb: (n, 3) uint8, or None.
        of_input: (N,) the point that each input point became; -1 where it was dropped.
        centre: (3,) the origin, in the input's frame.
        rotation: (3, 3) whose columns are the axes, in the input's frame.
        unit: The input length of one unit here.
    """

    xyz: np.ndarray
    rgb: np.ndarray | None
    of_input: np.ndarray
    centre: np.ndarray
    rotation: np.ndarray
    unit: float

    def place(self, position: np.ndarray) -> np.ndarray:
        """A (3,) position of the input's frame, in this one."""
        return np.asarray((position - self.centre) @ self.rotation / self.unit)


def clean_points(xyz: np.ndarray, rgb: np.ndarray | None) -> Points:
    """Drop invalid points, repeats and far outliers.

    Raises:
        CloudError: Where too little is left to be an object.
    """
    columns = np.array(xyz.T, np.float64, order="C")
    valid = ((columns < 1e100) & (columns > -1e100)).all(0)
    zero = (columns == 0).all(0)
    if zero.sum() > 1:
        valid &= ~zero
    source = np.flatnonzero(valid)
    if not len(source):
        raise CloudError(f"no valid point: all {len(xyz):,} are NaN, infinite or (0, 0, 0)")
    if len(source) < len(xyz):
        columns = columns.take(source, 1)

    repeats = originals = source[:0]
    first = first_copies(columns)
    if first is not None:
        new = first == np.arange(len(first))
        repeats, originals = source[~new], source[first[~new]]
        source, columns = source[new], columns.compress(new, 1)
    _need_enough(len(source))

    middle = np.array([np.partition(row, len(row) // 2)[len(row) // 2] for row in columns])
    columns -= middle[:, None]
    square = np.einsum("dn,dn->n", columns, columns)
    near = square <= _FAR**2 * np.partition(square, len(square) * 9 // 10)[len(square) * 9 // 10]
    del square
    if not near.all():
        source, columns = source[near], columns.compress(near, 1)
        _need_enough(len(source))

    mean = columns.mean(1)
    columns -= mean[:, None]
    spread, axes = np.linalg.eigh(columns @ columns.T / len(source))
    if spread[1] <= _LINE**2 * spread[2]:
        raise CloudError(f"the {len(source):,} distinct points lie on a line, not on an object")
    unit = float(np.sqrt(spread.sum()))
    local = np.empty(columns.shape, np.float32)
    for row, axis in zip(local, axes.T[::-1] / unit, strict=True):
        row[:] = axis @ columns
    del columns
    # Each axis points to its longer tail. A mirrored frame does no harm here.
    signs = np.where((local * local * local).sum(1, dtype=np.float64) < 0, -1, 1)
    local *= signs[:, None].astype(np.float32)

    of_input = np.full(len(xyz), -1)
    of_input[source] = np.arange(len(source))
    of_input[repeats] = of_input[originals]
    colours = None if rgb is None else rgb.take(source, 0)
    return Points(local.T, colours, of_input, middle + mean, axes[:, ::-1] * signs, unit)


def _need_enough(count: int) -> None:
    if count < FEWEST_POINTS:
        raise CloudError(f"too few distinct points: {count}, and an object needs {FEWEST_POINTS}")
