"""Superpoints: small patches of like position, normal and colour."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from paris3d_ros.geometry.colour import oklab
from paris3d_ros.geometry.sampling import Sample, group_means, voxel_groups

MOST_SUPERPOINTS = 640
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


def build_superpoints(sample: Sample, rounds: int = 3) -> Superpoints:
    """Cluster by local k-means from a grid of seeds, which lets borders settle on edges.

    With no `rounds`, they are the grid's own cells.
    """
    group, count = voxel_groups(sample.xyz, MOST_SUPERPOINTS)
    reach = sample.spacing * np.sqrt(len(sample.xyz) / count)
    lab = np.zeros_like(sample.xyz) if sample.rgb is None else oklab(sample.rgb)
    values = np.concatenate([sample.xyz, orientations(sample.normals), lab], 1)
    weights = np.repeat([1 / reach, NORMAL_WEIGHT, COLOUR_WEIGHT], [3, 6, 3]).astype(np.float32)
    weighted = values * weights

    seeds = group_means(group, sample.xyz, count)
    near = cKDTree(seeds).query(sample.xyz, range(1, min(6, count) + 1))[1]
    for _ in range(rounds):
        centres = group_means(group, weighted, count).astype(np.float32)
        centres[np.bincount(group, minlength=count) == 0] = 1e6
        gaps = centres[near] - weighted[:, None]
        group = near[np.arange(len(near)), np.einsum("nkd,nkd->nk", gaps, gaps).argmin(1)]

    _, group, size = np.unique(group, return_inverse=True, return_counts=True)
    xyz, orientation, lab = np.split(group_means(group, values, len(size)).astype("f4"), [3, 9], 1)
    return Superpoints(group, size, xyz, orientation, lab)
