"""Take a table away from the things on it."""

from dataclasses import dataclass

import numpy as np

from paris3d_ros.geometry.colour import oklab
from paris3d_ros.geometry.voxels import group_means
from paris3d_ros.layout.cells import (
    Probe,
    close_pairs,
    components,
    extreme,
    grid_keys,
    ladder,
    neighbour_sums,
    take_probe,
    voxelise,
)
from paris3d_ros.layout.planes import Plane, find_walls
from paris3d_ros.layout.points import FEWEST_POINTS

_CELLS = 9_000
_RAISED = 3.5  # Deviations of the table's noise.
_MARGIN = 0.2  # How far past its edge a table's things may reach, over its width.
_DUST = 12  # Points this many times sparser than the cloud are noise.
_FLAT = np.array([1, 1, 0], np.float32)
LINK = 1.9  # Cells.


@dataclass(frozen=True)
class Standing:
    """What is on a table, as a voxel sample in the table's frame, z up.

    Attributes:
        of_point: (N,) the cell of each point of the cloud; -1 for table and background.
        xyz: (n, 3).
        colour: (n, 3) Oklab; None without colour.
        counts: (n,) points in each cell.
        size: The side of a cell.
    """

    of_point: np.ndarray
    xyz: np.ndarray
    colour: np.ndarray | None
    counts: np.ndarray
    size: float


def find_standing(
    xyz: np.ndarray, rgb: np.ndarray | None, probe: Probe, table: Plane, planes: list[Plane]
) -> Standing | None:
    """Sample what stands on `table`; None where it is bare."""
    local = (table.axes.T.astype(np.float32) @ (xyz - table.origin.astype(np.float32)).T).T
    on_table = probe.index[table.members]
    pitch = probe.spacing * np.sqrt(len(probe.index) / len(xyz))
    level, noise = _fit_surface(local, on_table, 0.03 * pitch)
    local[:, 2] -= level
    lift = local[:, 2] / noise

    possible = lift > -2
    for wall in find_walls(probe, table, planes):
        possible &= xyz @ wall.normal.astype(np.float32) > wall.origin @ wall.normal + wall.band
    raised = np.flatnonzero(possible & (lift > _RAISED))
    raised = raised[table.inset(local[raised]) > -_MARGIN * table.width]
    low = np.flatnonzero(possible & (lift <= _RAISED))
    flat = _flat_things(local, lift, rgb, low, on_table, pitch)
    index = np.r_[raised, flat]
    if len(index) < FEWEST_POINTS:
        return None

    # Sized by the things themselves, which may be far denser than the table.
    things = take_probe(local[index], 2000)
    area = things.spacing**2 * len(things.index)
    if np.sqrt(area / len(index)) > _DUST * pitch:
        return None
    size = ladder(max(np.sqrt(area / _CELLS) * 1.2, 1.7 * np.sqrt(area / len(index))))
    cell, centres, counts = voxelise(local[index], size)
    kept = _real_cells(
        centres, counts, group_means(cell, lift[index, None], len(counts))[:, 0], size, table
    )
    if not kept.any():
        return None
    of_point = np.full(len(xyz), -1)
    of_point[index] = np.where(kept, np.cumsum(kept) - 1, -1)[cell]
    colour = None if rgb is None else oklab(group_means(cell, rgb[index], len(counts))[kept] / 255)
    feet = np.flatnonzero((lift > 1.5) & (lift <= _RAISED) & (of_point < 0))
    _add_feet(of_point, local, feet, raised[(lift[raised] < 3 * _RAISED)], pitch)
    return Standing(of_point, centres[kept], colour, counts[kept], size)


def without_background(of_cell: np.ndarray, standing: Standing, table: Plane) -> np.ndarray:
    """Set to -1 the (n,) cells of objects that are beside the table, or a flaw in its edge."""
    count = of_cell.max() + 1
    inset = table.inset(standing.xyz) / table.width
    mean, outside = group_means(of_cell, np.c_[inset, inset < -0.03], count).T
    cut_off = extreme(of_cell, inset, count, highest=False) < -0.95 * _MARGIN
    low = extreme(of_cell, standing.xyz[:, 2], count, highest=True) < 0.04 * table.width
    beside = (outside > np.where(cut_off, 0.3, 0.7)) | (low & (mean < 0.015))
    return np.where(beside[of_cell], -1, of_cell)


def _fit_surface(
    local: np.ndarray, on_table: np.ndarray, least: float
) -> tuple[np.ndarray, np.ndarray]:
    """(N,) the height of a gently warped table under each point, and its noise there."""
    low, high = local[on_table].min(0), local[on_table].max(0)
    u, v = (((local[:, i] - low[i]) / (high[i] - low[i]) * 2 - 1).clip(-1.1, 1.1) for i in (0, 1))
    terms = np.stack([np.ones_like(u), u, v, u * u, u * v, v * v])
    known, heights = terms[:, on_table].T.astype(np.float64), local[on_table, 2]
    weights = np.ones(len(known))
    for _ in range(4):
        warp = np.linalg.lstsq(known * weights[:, None], heights * weights, rcond=None)[0]
        errors = np.abs(heights - known @ warp)
        usual = max(1.48 * float(np.median(errors)), least)
        weights = 1 / (1 + (errors / (3 * usual)) ** 4)
    spread = np.linalg.lstsq(known, 1.25 * np.minimum(errors, 4 * usual), rcond=None)[0]
    noise = np.maximum(spread.astype(np.float32) @ terms, np.float32(max(0.7 * usual, least)))
    return warp.astype(np.float32) @ terms, noise


def _flat_things(
    local: np.ndarray,
    lift: np.ndarray,
    rgb: np.ndarray | None,
    low: np.ndarray,
    on_table: np.ndarray,
    pitch: float,
) -> np.ndarray:
    """Those of the `low` points that differ from the table in colour and, on average, in height."""
    if rgb is None:
        return low[:0]
    # Brightness counts for little, so that shading and shadows stay with the table.
    cloth = rgb[on_table].astype(np.float32)
    usual = np.median(cloth, 0)
    spread = np.cov(cloth.T) + 0.12**2 * np.outer(usual, usual) + 9 * np.eye(3)
    whiten = np.linalg.inv(np.linalg.cholesky(spread)).astype(np.float32)
    apart = whiten @ (rgb.take(low, 0) - usual).T
    odd = low[np.einsum("dn,dn->n", apart, apart) > 4.0**2]
    if not len(odd):
        return odd
    size = ladder(3 * pitch)
    cell, centres, counts = voxelise(local[odd] * _FLAT, size)
    pairs = close_pairs(centres, 2.5 * size)
    around = neighbour_sums(pairs, counts)
    mean = neighbour_sums(pairs, np.bincount(cell, lift[odd])) / around
    return np.asarray(odd[((mean > 1.0) & (around >= 5))[cell]])


def _real_cells(
    xyz: np.ndarray, counts: np.ndarray, lift: np.ndarray, size: float, table: Plane
) -> np.ndarray:
    """(n,) False for speckle, flying pixels, ripples and what is beyond the table's edge."""
    pairs = close_pairs(xyz, LINK * size)
    density = neighbour_sums(pairs, counts)
    solid = density > max(3, 0.12 * np.median(np.repeat(density, counts)))
    piece = components(pairs[solid[pairs].all(1)], len(xyz))
    count = piece.max() + 1
    points = np.bincount(piece, counts * solid)
    inset = table.inset(xyz)
    over = group_means(piece, (inset > -0.03 * table.width)[:, None], count)[:, 0] > 0.15
    clear = extreme(piece, lift, count, highest=True) > 1.6 * _RAISED
    return np.asarray((over & clear & (points >= 12))[piece])


def _add_feet(
    of_point: np.ndarray, local: np.ndarray, feet: np.ndarray, ankles: np.ndarray, pitch: float
) -> None:
    """Give each point within the table's noise to the cell straight above it, if any."""
    ankles = ankles[of_point[ankles] >= 0]
    if len(ankles):
        above, below = (grid_keys(local[i] * _FLAT, ladder(2 * pitch)) for i in (ankles, feet))
        order = np.lexsort((of_point[ankles], above))
        at = order[np.searchsorted(above[order], below).clip(max=len(order) - 1)]
        under = above[at] == below
        of_point[feet[under]] = of_point[ankles[at[under]]]
