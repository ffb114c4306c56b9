"""Superpoints: small patches of like position, normal and colour."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from paris3d_ros.geometry.colour import oklab
from paris3d_ros.geometry.sampling import Sample
from paris3d_ros.geometry.voxels import group_means, voxel_groups

MOST_SUPERPOINTS = 768
# A sparse sample gets as few as half of that, so that each has about this many points.
_POINTS = 9
# Half of them come from a grid. The rest go where a grid is too coarse: knobs, seams and edges.
_SPLITS = 3
NORMAL_WEIGHT = 0.7
COLOUR_WEIGHT = 5.0


@dataclass(frozen=True)
class Superpoints:
    """A partition of a sample into S patches.

    Attributes:
        of_sample: (n,) each sample point's superpoint.
        size: (S,) its number of sample points.
        xyz: (S, 3) its centroid.
        orientation: (S, 6) its mean `orientations`.
        lab: (S, 3) its mean Oklab colour; zeros without colour.
    """

    of_sample: np.ndarray
    size: np.ndarray
    xyz: np.ndarray
    orientation: np.ndarray
    lab: np.ndarray


def orientations(normals: np.ndarray) -> np.ndarray:
    """(N, 6) a code for (N, 3) directions that ignores sign: a dot product gives the cosine²."""
    return np.concatenate([normals**2, 2**0.5 * normals * np.roll(normals, 1, axis=1)], 1)


def build_superpoints(sample: Sample, adapt: bool = True) -> Superpoints:
    """Cluster by local k-means from a grid of seeds, then halve the least even patches.

    Without `adapt`, they are a grid's own cells.
    """
    most = min(MOST_SUPERPOINTS, max(MOST_SUPERPOINTS // 2, len(sample.xyz) // _POINTS))
    group, count = voxel_groups(sample.xyz, most // 2 if adapt else most)
    lab = np.zeros_like(sample.xyz) if sample.rgb is None else oklab(sample.rgb)
    values = np.concatenate([sample.xyz, orientations(sample.normals), lab], 1)
    if adapt:
        reach = sample.spacing * np.sqrt(len(sample.xyz) / count)
        weights = np.repeat([1 / reach, NORMAL_WEIGHT, COLOUR_WEIGHT], [3, 6, 3])
        weighted = values * weights.astype(np.float32)
        group = _settle(group, weighted)
        for _ in range(_SPLITS):
            group = _split(group, weighted, sample.normals, most // (2 * _SPLITS))
    _, group, size = np.unique(group, return_inverse=True, return_counts=True)
    xyz, orientation, lab = np.split(group_means(group, values, len(size)).astype("f4"), [3, 9], 1)
    return Superpoints(group, size, xyz, orientation, lab)


def _settle(group: np.ndarray, weighted: np.ndarray) -> np.ndarray:
    """Move the (n,) groups' borders onto edges in the (n, 12) position, orientation and colour."""
    count, xyz = group.max() + 1, weighted[:, :3]
    near = cKDTree(group_means(group, xyz, count)).query(xyz, range(1, min(6, count) + 1))[1]
    for _ in range(3):
        centres = group_means(group, weighted, count).astype(np.float32)
        centres[np.bincount(group, minlength=count) == 0] = 1e6
        gaps = centres[near] - weighted[:, None]
        group = near[np.arange(len(near)), np.einsum("nkd,nkd->nk", gaps, gaps).argmin(1)]
    return group


def _split(group: np.ndarray, weighted: np.ndarray, normals: np.ndarray, most: int) -> np.ndarray:
    """Halve the `most` groups that are least flat and plain, each across its greatest spread."""
    count = group.max() + 1
    size = np.bincount(group)

    def means(values: np.ndarray) -> np.ndarray:
        return group_means(group, values, count).astype(np.float32)[group]

    gaps = weighted - means(weighted)
    # What stands out of a patch's plane counts for more than what lies along it.
    facing = means((normals[:, :, None] * normals[:, None]).reshape(-1, 9))
    upright = np.einsum("nij,nj->ni", facing.reshape(-1, 3, 3), gaps[:, :3])
    gaps[:, :3] = 0.3 * gaps[:, :3] + 2.5 * upright
    squares = np.einsum("nd,nd->n", gaps, gaps)
    unevenness = np.bincount(group, squares) / size.clip(min=1) ** 0.75 * (size >= 4)
    halved = np.zeros(count, bool)
    halved[np.argsort(-unevenness)[:most]] = True

    rows = np.flatnonzero((halved & (unevenness > 0))[group])
    own, gaps = group[rows], gaps[rows]
    # Two-means, from each group's centre and its farthest point.
    farthest = np.zeros(count, int)
    order = np.argsort(squares[rows])
    farthest[own[order]] = order
    beyond = np.einsum("nd,nd->n", gaps, gaps[farthest[own]]) > 0.2 * squares[rows][farthest[own]]
    for _ in range(3):
        centres = group_means(2 * own + beyond, gaps, 2 * count).reshape(count, 2, -1)
        beyond = ((centres[own] - gaps[:, None]) ** 2).sum(2).argmin(1) == 1
    group = 2 * group
    group[rows] += beyond
    return np.unique(group, return_inverse=True)[1]
