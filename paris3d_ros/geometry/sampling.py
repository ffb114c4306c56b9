"""Normalise an object's points and thin them to a bounded, even sample."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import cKDTree

from paris3d_ros.geometry.haze import condensed, haze_width
from paris3d_ros.geometry.repeats import first_copies
from paris3d_ros.geometry.voxels import group_means, voxel_groups

SAMPLE_POINTS = 10_000
MOST_GRAINS = 40_000
# A mesh repeats each vertex about six times. A cloud that is larger still is thinned anyway.
_MOST_REPEATED = 6 * MOST_GRAINS
NEIGHBOURS = 14
_SQUARING_ROUNDS = 20
# The `_fit_planes` roughness above which a surface is taken to be noisy.
_ROUGH = 0.08


@dataclass(frozen=True)
class Grains:
    """The finest that an object is labelled: its own points, or small cells of a dense cloud.

    Attributes:
        xyz: (G, 3) float32, on the sample's axes. They are moved only if they were a haze.
        rgb: (G, 3) float32 from 0 to 1; None without colour.
        of_point: (N,) the grain that stands for each input point.
        in_sample: (G,) the sample point that stands for each grain.
    """

    xyz: np.ndarray
    rgb: np.ndarray | None
    of_point: np.ndarray
    in_sample: np.ndarray


@dataclass(frozen=True)
class Sample:
    """An object on its `square_axes`, longest first, inside the unit ball.

    The points here do not depend on the order, position, orientation or unit of the input.

    Attributes:
        xyz: (n, 3) float32, smoothed if they were noisy.
        rgb: (n, 3) float32 from 0 to 1; None without colour.
        normals: (n, 3) float32 unit vectors of either sign.
        neighbours: (n, k) each point's nearest points, itself first.
        spacing: The usual gap between neighbouring points.
        of_point: (N,) the sample point that stands for each input point.
        rotation: (3, 3) whose columns are those axes in the input's frame.
        radius: The input length of one unit here.
        grains: Between the input and this.
    """

    xyz: np.ndarray
    rgb: np.ndarray | None
    normals: np.ndarray
    neighbours: np.ndarray
    spacing: float
    of_point: np.ndarray
    rotation: np.ndarray
    radius: float
    grains: Grains

    def touched(self, chosen: np.ndarray) -> np.ndarray:
        """(n,) the points that stand for any of the (G,) chosen grains."""
        return np.bincount(self.grains.in_sample[chosen], minlength=len(self.xyz)) > 0

    def mostly(self, chosen: np.ndarray) -> np.ndarray:
        """(n,) the points that the (G,) chosen grains make up half of, or else the most of."""
        in_sample = self.grains.in_sample
        share = np.bincount(in_sample, chosen) / np.bincount(in_sample)
        return np.asarray(share >= min(0.5, share.max()))


def principal_axes(centred: np.ndarray) -> np.ndarray:
    """(3, 3) right-handed columns, by falling spread; the first two point to the longer tail."""
    return _signed(np.linalg.eigh(centred.T @ centred)[1][:, ::-1], centred)


def _signed(axes: np.ndarray, centred: np.ndarray) -> np.ndarray:
    along = centred @ axes[:, :2]
    skew = np.einsum("nd,nd,nd->d", along, along, along)
    first, second = (axes[:, :2] * np.where(skew < 0, -1, 1)).T
    return np.stack([first, second, np.cross(first, second)], 1)


def square_axes(points: np.ndarray, normals: np.ndarray) -> np.ndarray:
    """(3, 3) as `principal_axes`, of points that are on those, but turned square to flat faces.

    A door or a handle is enough to tilt the principal axes of a cabinet by any angle.
    """
    spread = np.cov(points.T)
    spread /= np.trace(spread)
    axes = np.eye(3)
    # Each round raises the fourth powers of the normals and the squares of the spreads.
    for _ in range(_SQUARING_ROUNDS):
        facing, along = normals @ axes.astype(normals.dtype), spread @ axes
        pull = normals.T @ (facing * facing * facing) / len(normals) + along * (axes * along).sum(0)
        left, _, right = np.linalg.svd(pull + 1e-3 * axes)
        axes = left @ right
    order = np.argsort(-np.diag(axes.T @ spread @ axes))
    return _signed(axes[:, order], points - points.mean(0))


def _fit_planes(points: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
    """Fit a plane to each point's k neighbours.

    Returns:
        Their (n, k) distances and indices, (n, 3) normals, and the roughness: the usual share of
        a neighbourhood's spread that is off its plane.
    """
    distances, neighbours = cKDTree(points).query(points, min(NEIGHBOURS, len(points)))
    around = points[neighbours]
    around -= around.mean(1, keepdims=True)
    spread = around.transpose(0, 2, 1) @ around
    # Pooling the neighbours' spreads steadies the normals under noise, with no wider search.
    sizes, axes = np.linalg.eigh(spread[neighbours[:, ::2]].sum(1))
    roughness = float(np.quantile(sizes[:, 0] / (sizes.sum(1) + 1e-20), 0.25))
    return distances, neighbours, axes[:, :, 0], roughness


def relief(points: np.ndarray, normals: np.ndarray, neighbours: np.ndarray) -> np.ndarray:
    """(n,) how far each point stands out of the surface round it, along its normal."""
    centres = points[neighbours].mean(1)[neighbours[:, ::2]].mean(1)
    return np.asarray(np.einsum("nd,nd->n", points - centres, normals))


def _thinned(
    xyz: np.ndarray, rgb: np.ndarray | None, most: int
) -> tuple[np.ndarray, np.ndarray | None, np.ndarray]:
    """The means of the points and colours in their `voxel_groups`, and each point's group."""
    group, count = voxel_groups(xyz, most)
    colours = None if rgb is None else group_means(group, rgb, count).astype(np.float32)
    return group_means(group, xyz, count).astype(np.float32), colours, group


def sample_object(xyz: np.ndarray, rgb: np.ndarray | None) -> Sample:
    """Sample (N, 3) finite points, not all in one place, with (N, 3) uint8 colours or None."""
    first = (
        first_copies(np.array(xyz.T, np.float64, order="C")) if len(xyz) <= _MOST_REPEATED else None
    )
    if first is None:
        return _sample_distinct(xyz, rgb)
    kept, of_kept = np.unique(first, return_inverse=True)
    sample = _sample_distinct(xyz[kept], None if rgb is None else rgb[kept])
    grains = replace(sample.grains, of_point=sample.grains.of_point[of_kept])
    return replace(sample, of_point=sample.of_point[of_kept], grains=grains)


def _sample_distinct(xyz: np.ndarray, rgb: np.ndarray | None) -> Sample:
    fine = xyz - xyz.mean(0, dtype=np.float64)
    rotation = principal_axes(fine)
    radius = float(np.sqrt(np.einsum("nd,nd->n", fine, fine).max()))
    fine = fine @ (rotation / radius)
    if len(xyz) > MOST_GRAINS:
        fine = fine.astype(np.float32)
        fine, rgb, grain_of = _thinned(fine, rgb, MOST_GRAINS)
    else:
        grain_of = np.arange(len(xyz))
    points, colours, in_sample = _thinned(fine, rgb, SAMPLE_POINTS)

    distances, neighbours, normals, roughness = _fit_planes(points)
    if roughness > 2 * _ROUGH and (width := haze_width(fine, points[np.sort(in_sample)])):
        fine = condensed(fine, width)
        points, colours, in_sample = _thinned(fine, rgb, SAMPLE_POINTS)
        distances, neighbours, normals, _ = _fit_planes(points)
    for _ in range(2 * (roughness > _ROUGH) + (roughness > 2 * _ROUGH)):
        # Noise thickens a surface, and shading would show it as gravel. Press it flat.
        points = points - normals * relief(points, normals, neighbours)[:, None]
        distances, neighbours, normals, _ = _fit_planes(points)
    # k points on a surface cover a disc of k square gaps.
    spacing = float(np.median(distances[:, -1]) * np.sqrt(np.pi / neighbours.shape[1]))
    turn = square_axes(points, normals)
    points, normals, fine = ((v @ turn).astype(np.float32) for v in (points, normals, fine))
    colours, rgb = (None if v is None else v / np.float32(255) for v in (colours, rgb))
    grains, of_point = Grains(fine, rgb, grain_of, in_sample), in_sample[grain_of]
    return Sample(
        points, colours, normals, neighbours, spacing, of_point, rotation @ turn, radius, grains
    )
