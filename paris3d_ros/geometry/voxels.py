"""Group points by the cells of a grid."""

import numpy as np

FINEST_CELL = 2.0**-7


def group_means(group: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """(count, D) the mean of the (N, D) values in each group; 0 for an empty group."""
    sums = np.stack([np.bincount(group, column, count) for column in values.T], 1)
    return np.asarray(sums / np.maximum(np.bincount(group, minlength=count), 1)[:, None])


def voxel_groups(xyz: np.ndarray, most: int) -> tuple[np.ndarray, int]:
    """Group points of the unit ball by a fine grid that fills at most `most` cells.

    Cell sizes come from a fixed ladder, so that a rounding error cannot move the whole grid.

    Returns:
        (N,) each point's group, and the number of groups.
    """
    shifted = np.ascontiguousarray((xyz - xyz.min(0)).T, np.float32)
    extent = shifted.max(1)

    def occupy(step: int) -> tuple[np.ndarray, np.ndarray]:
        per_unit = np.float32(1 / (FINEST_CELL * 2 ** (step / 12)))
        x, y, z = (shifted * per_unit).astype(np.int32)
        shape = (extent * per_unit).astype(np.int32) + 1
        cells = (x * shape[1] + y) * shape[2] + z
        filled = np.zeros(shape.prod(), bool)
        filled[cells] = True
        return cells, np.flatnonzero(filled)

    # A surface fills cells in inverse proportion to their area, so six steps double the count.
    step = 42
    step = max(0, step + round(6 * np.log2(len(occupy(step)[1]) / most)))
    cells, filled = occupy(step)
    while len(filled) > most:
        step += int(np.ceil(6 * np.log2(len(filled) / most)))
        cells, filled = occupy(step)
    group = np.zeros(filled[-1] + 1, np.int32)
    group[filled] = np.arange(len(filled))
    return group[cells], len(filled)
