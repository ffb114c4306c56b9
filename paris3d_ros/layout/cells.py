"""Bounded samples of a cloud, and the graphs over them."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components
from scipy.spatial import cKDTree

from paris3d_ros.geometry.repeats import scramble
from paris3d_ros.geometry.voxels import group_means

_NEIGHBOURS = 10


@dataclass(frozen=True)
class Probe:
    """A few thousand unaltered points, as dense as the cloud is from place to place.

    Attributes:
        index: (n,) into the cloud, in an order that looks random.
        xyz: (n, 3).
        neighbours: (n, k) each point's nearest, itself first.
        gaps: (n,) the usual distance between neighbours around each point.
        spacing: The median of `gaps`.
    """

    index: np.ndarray
    xyz: np.ndarray
    neighbours: np.ndarray
    gaps: np.ndarray
    spacing: float

    def links(self, start: np.ndarray, end: np.ndarray) -> np.ndarray:
        """(E, 2) from the points of one (n,) mask to their neighbours in another."""
        first, rank = np.nonzero(start[:, None] & end[self.neighbours])
        return np.asarray(np.c_[first, self.neighbours[first, rank]])


def grid_keys(xyz: np.ndarray, size: float) -> np.ndarray:
    """(N,) int64 that name the cube of side `size` around each of (N, 3) points."""
    # The odd offset keeps a symmetric object's middle plane off the cubes' faces.
    x, y, z = np.floor(xyz.T / np.float32(size) + np.float32(0.382)).astype(np.int64)
    return np.asarray((x << 42) + (y << 21) + z)


def pick(xyz: np.ndarray, most: int) -> np.ndarray:
    """At most `most` indices, drawn by position so that the points' order does not matter."""
    lots = scramble(grid_keys(xyz, 2.0**-9) + 1)
    if len(lots) <= most:
        return np.lexsort((xyz[:, 0], lots))
    drawn = np.flatnonzero(lots <= np.partition(lots, most)[most])
    return drawn[np.lexsort((xyz[drawn, 0], lots[drawn]))][:most]


def take_probe(xyz: np.ndarray, most: int) -> Probe:
    """Probe (N, 3) distinct points."""
    index = pick(xyz, most)
    points = xyz[index].astype(np.float64)
    distances, neighbours = tree_of(points).query(points, min(_NEIGHBOURS, len(points)))
    # k points on a surface cover a disc of k square gaps.
    gaps = np.maximum(distances[:, -1] * np.sqrt(np.pi / _NEIGHBOURS), 1e-5)
    return Probe(index, points, neighbours, gaps, float(np.median(gaps)))


def tree_of(xyz: np.ndarray) -> cKDTree:
    """A k-d tree that is quick to build."""
    return cKDTree(xyz, balanced_tree=False, compact_nodes=False)


def ladder(size: float) -> float:
    """The nearest of a fixed set of sizes, so that a rounding error cannot move a whole grid."""
    return float(2 ** (np.round(4 * np.log2(size)) / 4))


def voxelise(xyz: np.ndarray, size: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give each of (N, 3) points' cube, and each cube's (n, 3) mean and (n,) count."""
    _, cell, counts = np.unique(grid_keys(xyz, size), return_inverse=True, return_counts=True)
    return cell, group_means(cell, xyz, len(counts)), counts


def close_pairs(xyz: np.ndarray, reach: float) -> np.ndarray:
    """(E, 2) the pairs of points within `reach` of each other."""
    return np.asarray(tree_of(xyz).query_pairs(reach, output_type="ndarray"))


def components(pairs: np.ndarray, count: int) -> np.ndarray:
    """(count,) the connected component of each node, given (E, 2) links."""
    graph = coo_matrix((np.ones(len(pairs), bool), (pairs[:, 0], pairs[:, 1])), (count, count))
    return np.asarray(connected_components(graph, directed=False)[1], np.int64)


def neighbour_sums(pairs: np.ndarray, values: np.ndarray) -> np.ndarray:
    """(n,) each node's value plus those of the nodes that (E, 2) pairs link it to."""
    a, b = pairs.T
    return values + np.bincount(a, values[b], len(values)) + np.bincount(b, values[a], len(values))


def extreme(group: np.ndarray, values: np.ndarray, count: int, highest: bool) -> np.ndarray:
    """(count,) the highest or lowest value of each group; infinite for an empty one."""
    found = np.full(count, -np.inf if highest else np.inf)
    (np.maximum if highest else np.minimum).at(found, group, values.astype(np.float64))
    return found


def local_planes(xyz: np.ndarray, neighbours: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The (n, 3) normal, of either sign, and (n,) roughness of each (n, k) neighbourhood."""
    around = xyz[neighbours]
    around -= around.mean(1, keepdims=True)
    spread, axes = np.linalg.eigh(around.transpose(0, 2, 1) @ around)
    return axes[:, :, 0], np.sqrt(spread[:, 0].clip(0) / max(1, neighbours.shape[1] - 3))
