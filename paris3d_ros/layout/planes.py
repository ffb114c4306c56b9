"""The large flat surfaces of a cloud."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import ConvexHull

from paris3d_ros.layout.cells import Probe, components, local_planes

_SEEDS = 96
_MOST_PLANES = 4
_SMALLEST_SHARE = 0.07


@dataclass(frozen=True)
class Plane:
    """A bounded plane.

    Attributes:
        origin: (3,) the middle of its points.
        axes: (3, 3) columns: along it, across it, and its normal.
        band: How far its points lie from it, at most.
        members: (n,) bool, the probe's points that are on it.
        outline: (h, 3) the lines of its convex hull, with outward normals.
        area: Of that hull.
    """

    origin: np.ndarray
    axes: np.ndarray
    band: float
    members: np.ndarray
    outline: np.ndarray
    area: float

    @property
    def normal(self) -> np.ndarray:
        """(3,) unit vector."""
        return self.axes[:, 2]

    @property
    def width(self) -> float:
        """The side of a square of the same area."""
        return float(np.sqrt(self.area))

    @property
    def share(self) -> float:
        """Of the cloud's points."""
        return float(self.members.mean())

    def flipped(self) -> "Plane":
        """The same plane, facing the other way."""
        return replace(self, axes=self.axes * [1, 1, -1])

    def local(self, xyz: np.ndarray) -> np.ndarray:
        """(..., 3) points as two positions on the plane and a height above it."""
        return np.asarray((xyz - self.origin) @ self.axes)

    def inset(self, local: np.ndarray) -> np.ndarray:
        """(n,) how far inside the outline each local point is; negative outside."""
        return np.asarray(-(local[:, :2] @ self.outline[:, :2].T + self.outline[:, 2]).max(1))


def find_planes(probe: Probe) -> list[Plane]:
    """The few planes that hold the most points."""
    xyz = probe.xyz
    free = np.ones(len(xyz), bool)
    planes: list[Plane] = []
    for _ in range(_MOST_PLANES):
        seeds = np.flatnonzero(free)[:_SEEDS]
        if free.sum() < max(30, _SMALLEST_SHARE * len(xyz)):
            break
        wide = probe.neighbours[probe.neighbours[seeds, -4:]].reshape(len(seeds), -1)
        normals = local_planes(xyz, wide)[0]
        offsets = (xyz[wide].mean(1) * normals).sum(1)
        votes = (np.abs(xyz[free][:1000] @ normals.T - offsets) < 0.3 * probe.spacing).sum(0)
        best = votes.argmax()
        near = free & (np.abs(xyz @ normals[best] - offsets[best]) < 0.3 * probe.spacing)
        if near.sum() < max(10, 0.4 * _SMALLEST_SHARE * len(xyz)):
            break
        plane = _settle(probe, free, near)
        if plane is None and not planes and near.mean() < 0.1:
            break  # The likeliest plane is neither flat nor large.
        if plane is None:
            free &= ~near
        else:
            planes.append(plane)
            free &= np.abs(plane.local(xyz)[:, 2]) > plane.band
    return planes


def find_walls(probe: Probe, table: Plane, planes: list[Plane]) -> list[Plane]:
    """The upright planes that bound the table, facing it."""
    walls = []
    for plane in planes:
        if abs(plane.normal @ table.normal) < 0.3:
            wall = plane if plane.local(table.origin)[2] > 0 else plane.flipped()
            behind = wall.local(probe.xyz[table.members])[:, 2] < -2 * wall.band
            along = probe.xyz @ np.cross(wall.normal, table.normal)
            long = (
                np.ptp(along[wall.members]) > 0.5 * np.ptp(along[table.members])
                and plane.share > 0.25 * table.share
            )
            if long and behind.mean() < 0.02:
                walls.append(wall)
    return walls


def _settle(probe: Probe, free: np.ndarray, near: np.ndarray) -> Plane | None:
    """Refit a plane to the points near it until its band is as narrow as its noise."""
    xyz, fewest = probe.xyz, max(20, _SMALLEST_SHARE * len(probe.xyz))
    roughness = float(np.median(local_planes(xyz, probe.neighbours[near][:100])[1]))
    widest = max(0.5 * probe.spacing, 6 * roughness)
    for _ in range(8):
        origin = xyz[near].mean(0)
        centred = xyz[near] - origin
        axes = np.linalg.eigh(centred.T @ centred)[1][:, ::-1]
        heights = np.abs((xyz - origin) @ axes[:, 2])
        band = float(np.clip(5 * np.median(heights[near]), 0.05 * probe.spacing, widest))
        near = free & (heights < band)
    # A slice through clutter or a curved surface is no denser in its middle than at its faces.
    if np.median(heights[near]) > 0.36 * band:
        return None

    # Where another surface only crosses the plane, a point's neighbours leave it.
    flat = near & (near[probe.neighbours].mean(1) > 0.75)
    piece = components(probe.links(flat, near), len(xyz))
    sizes = np.bincount(piece)
    members = sizes[piece] >= max(10, 0.08 * sizes.max())
    if members.sum() < fewest:
        return None
    origin = xyz[members].mean(0)
    axes = axes * np.where((((xyz - origin) @ axes) ** 3).sum(0) < 0, -1, 1)
    on_plane = (xyz[members] - origin) @ axes[:, :2]
    if on_plane[:, 1].std() < 0.5 * probe.spacing:
        return None
    hull = ConvexHull(on_plane)
    return Plane(origin, axes, band, members, hull.equations, float(hull.volume))
