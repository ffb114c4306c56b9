"""Cut what stands on a table into small smooth patches, and measure how neighbours meet."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import dijkstra

from paris3d_ros.geometry.voxels import group_means
from paris3d_ros.layout.cells import components, grid_keys, local_planes, tree_of
from paris3d_ros.layout.standing import LINK, Standing

_PATCH = 3.6  # Cells across.
_RANKS = [*range(2, 12), 14, 18, 23, 30, 40, 55]  # Which nearest patches are compared.


@dataclass(frozen=True)
class Patches:
    """Patches in the table's frame, z up, with a cell's side as the unit of length.

    Attributes:
        of_cell: (n,) each cell's patch.
        xyz: (n, 3) the cells.
        colour: (n, 3) their Oklab; zero without colour.
        normals: (P, 3) facing the sensor, or outward without one.
        pairs: (E, 2) patches that touch or are near, the lower number first.
        touch: (E, T) sums over the pair's touching cells: their count, then measures of the seam.
        near: (E, F) 1, then measures of how well one patch would continue the other.
        gap: (E,) the distance between the pair's middles.
        seen: Whether the sensor's position was known.
    """

    of_cell: np.ndarray
    xyz: np.ndarray
    colour: np.ndarray
    normals: np.ndarray
    pairs: np.ndarray
    touch: np.ndarray
    near: np.ndarray
    gap: np.ndarray
    seen: bool


def cut_patches(standing: Standing, eye: np.ndarray | None) -> Patches:
    """Cut patches, given the (3,) sensor in the table's frame, or None."""
    xyz = standing.xyz / standing.size
    eye = None if eye is None else eye / standing.size
    colour = np.zeros_like(xyz) if standing.colour is None else standing.colour
    own = np.arange(len(xyz))[:, None]
    distances, around = tree_of(xyz).query(xyz, 12, distance_upper_bound=1.6 * LINK)
    around = np.where(np.isfinite(distances), around, own)
    cell_normals = local_planes(xyz, around)[0]
    a, rank = np.nonzero((distances < LINK) & (around > own))
    b = around[a, rank]
    turn = np.sqrt((1 - _dot(cell_normals[a], cell_normals[b]) ** 2).clip(0))
    contrast = np.linalg.norm(colour[a] - colour[b], axis=1)
    of_cell = _grow(xyz, a, b, distances[a, rank] * (1 + 4 * turn) + 25 * contrast)

    count = int(of_cell.max()) + 1
    centres, tints = (group_means(of_cell, values, count) for values in (xyz, colour))
    outer = (cell_normals[:, :, None] * cell_normals[:, None]).reshape(-1, 9)
    normals = np.linalg.eigh(group_means(of_cell, outer, count).reshape(-1, 3, 3))[1][:, :, 2]
    nearest = tree_of(centres).query(centres, [k for k in _RANKS if k <= count] or [1])[1]
    facing = centres - centres[nearest].mean(1) + [0, 0, 1] if eye is None else eye - centres
    normals *= np.where(_dot(normals, facing) < 0, -1, 1)[:, None]

    seam = of_cell[a] != of_cell[b]
    first = np.r_[of_cell[a[seam]], np.repeat(np.arange(count), nearest.shape[1])]
    second = np.r_[of_cell[b[seam]], nearest.ravel()]
    keys = np.minimum(first, second) * count + np.maximum(first, second)
    keys, pair = np.unique(keys, return_inverse=True)
    i, j = np.divmod(keys, count)
    pair = pair[: seam.sum()]

    step = centres[j] - centres[i]
    gap = np.linalg.norm(step, axis=1).clip(0.1)
    # Across a convex edge each patch lies behind the other's plane; in a crease, before it.
    rises = np.stack([_dot(normals[i], step), -_dot(normals[j], step)]) / gap
    rise, fall, agree = rises.max(0), rises.min(0), _dot(normals[i], normals[j])
    shade = np.abs(tints[i, 0] - tints[j, 0]) * 4
    hue = np.linalg.norm(tints[i, 1:] - tints[j, 1:], axis=1) * 10
    middle = (centres[i] + centres[j]) / 2
    sharp = group_means(pair, np.c_[turn, 8 * contrast][seam], len(keys))
    shape = np.c_[np.ones(len(keys)), rise, fall, agree, shade, hue, np.abs(step[:, 2]) / gap]
    touch = np.c_[shape, rise > 0.3, rise < 0.1, sharp, middle]
    touch *= np.bincount(pair, minlength=len(keys))[:, None]
    in_line = np.exp(-((np.abs(rises).max(0) * gap) ** 2) / 2) * agree.clip(0) ** 4
    alike = np.exp(-4 * (shade**2 + hue**2))
    hidden, empty = _what_is_between(xyz, centres[i], centres[j], eye)
    near = np.c_[shape, in_line, alike, in_line * alike, hidden, empty, in_line * hidden]
    return Patches(of_cell, xyz, colour, normals, np.c_[i, j], touch, near, gap, eye is not None)


def _dot(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return np.asarray(np.einsum("nd,nd->n", first, second))


def _grow(xyz: np.ndarray, a: np.ndarray, b: np.ndarray, cost: np.ndarray) -> np.ndarray:
    """(n,) patches grown from a grid of seeds along the cheapest links from `a` to `b`."""
    piece = components(np.c_[a, b], len(xyz))
    cube = np.unique(grid_keys(xyz, _PATCH), return_inverse=True)[1]
    _, group, sizes = np.unique(piece * len(xyz) + cube, return_inverse=True, return_counts=True)
    off_centre = np.linalg.norm(xyz - group_means(group, xyz, len(sizes))[group], axis=1)
    seeds = np.lexsort((off_centre.round(2), group))[np.cumsum(sizes) - sizes]
    fullest = np.zeros(piece.max() + 1, np.int64)
    np.maximum.at(fullest, piece[seeds], sizes)
    seeds = seeds[sizes >= np.minimum(5, fullest[piece[seeds]])]
    graph = coo_matrix((cost + 1e-3, (a, b)), (len(xyz), len(xyz))).tocsr()
    source = dijkstra(graph, False, seeds, return_predecessors=True, min_only=True)[2]
    return np.asarray(np.unique(source, return_inverse=True)[1])


def _what_is_between(
    xyz: np.ndarray, start: np.ndarray, end: np.ndarray, eye: np.ndarray | None
) -> tuple[np.ndarray, np.ndarray]:
    """(E,) the shares of each line that something hides, and that the sensor saw past."""
    if eye is None:
        return np.zeros(len(start)), np.zeros(len(start))
    ranges = np.linalg.norm(xyz - eye, axis=1)
    rays = (xyz - eye) / ranges[:, None]
    across = np.linalg.svd(rays.mean(0)[None])[2][1:].T * np.median(ranges) / 1.5
    low = (rays @ across).min(0) - 1
    pixels = (rays @ across - low).astype(int)
    depth = np.full(pixels.max(0) + 2, np.inf)
    np.minimum.at(depth, (pixels[:, 0], pixels[:, 1]), ranges)
    stops = start + np.array([0.3, 0.5, 0.7])[:, None, None] * (end - start) - eye
    reach = np.linalg.norm(stops, axis=2)
    at = (stops @ across / reach[..., None] - low).clip(0, np.array(depth.shape) - 1).astype(int)
    behind = depth[at[..., 0], at[..., 1]] - reach
    return (behind < -3).mean(0), (behind > 3).mean(0)
