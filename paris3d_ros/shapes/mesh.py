"""Triangle meshes for the generator. Lengths are in metres and angles in degrees."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline, PchipInterpolator
from scipy.spatial import Delaunay
from scipy.spatial.transform import Rotation

Points = Sequence[Sequence[float] | np.ndarray] | np.ndarray


@dataclass(frozen=True)
class Mesh:
    """A soup of (T, 3, 3) triangles. Every method returns a new mesh; `+` joins two."""

    triangles: np.ndarray

    def move(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return Mesh(self.triangles + np.array([x, y, z]))

    def turn(self, axis: str, degrees: float) -> "Mesh":
        """Rotate about the "x", "y" or "z" axis through the origin, right-handed."""
        return Mesh(self.triangles @ Rotation.from_euler(axis, degrees, True).as_matrix().T)

    def scale(self, x: float = 1, y: float = 1, z: float = 1) -> "Mesh":
        """Stretch about the origin; -1 mirrors."""
        return Mesh(self.triangles * np.array([x, y, z]))

    def __add__(self, other: "Mesh") -> "Mesh":
        return Mesh(np.concatenate([self.triangles, other.triangles]))


def join(meshes: Sequence[Mesh]) -> Mesh:
    """All the meshes as one."""
    return Mesh(np.concatenate([mesh.triangles for mesh in meshes]))


def sheet(grid: np.ndarray) -> Mesh:
    """The surface through a (U, V, 3) grid of points."""
    a, b, c, d = grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]
    return Mesh(np.stack([np.stack([a, b, c], -2), np.stack([a, c, d], -2)]).reshape(-1, 3, 3))


def curve(knots: Points, count: int = 24, overshoot: bool = True) -> np.ndarray:
    """(count, D) points on a smooth curve through (K, D) knots.

    Without `overshoot`, each coordinate stays between its neighbouring knots, as profiles need.
    """
    points = np.asarray(knots, float)
    along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1) ** 0.5 + 1e-9)]
    spline = CubicSpline if overshoot else PchipInterpolator
    return np.asarray(spline(along, points)(np.linspace(0, along[-1], count)))


def _ring(power: float, count: int = 33) -> np.ndarray:
    """(count, 2) a closed superellipse: a circle at power 2, nearly a square at 10."""
    angle = np.linspace(0, 2 * np.pi, count)
    circle = np.stack([np.cos(angle), np.sin(angle)], 1)
    return np.asarray(circle / (np.abs(circle) ** power).sum(1, keepdims=True) ** (1 / power))


def lathe(profile: Points, squash: ArrayLike = 1.0, power: float = 2.0) -> Mesh:
    """Spin (radius, z) points about z. Radius 0 closes an end; going back down hollows it.

    Args:
        profile: (K, 2), joined by straight lines. Pass it through `curve` to round it.
        squash: The y radius over the x radius: one value, or several spread along the profile.
        power: The cross-section, from 2 (round) to 10 (nearly square).
    """
    radius, z = np.asarray(profile, float).T
    ring = _ring(power)
    x = radius[:, None] * ring[:, 0]
    y = (radius * _spread(squash, len(z)))[:, None] * ring[:, 1]
    return sheet(np.stack([x, y, np.broadcast_to(z[:, None], x.shape)], -1))


def _spread(values: ArrayLike, count: int) -> np.ndarray:
    known = np.atleast_1d(np.asarray(values, float))
    return np.interp(np.linspace(0, 1, count), np.linspace(0, 1, len(known)), known)


def sweep(
    knots: Points,
    radius: ArrayLike,
    side_radius: ArrayLike | None = None,
    power: float = 2.0,
    side: Sequence[float] = (0, 1, 0),
) -> Mesh:
    """A closed tube along a smooth curve: a handle, spout, rod or cable.

    Args:
        knots: (K, 3), two or more.
        radius: Half its thickness: one value, or several spread evenly along it.
        side_radius: Half its width along `side`; None for the same as `radius`.
        power: The cross-section, from 2 (round) to 10 (nearly square).
        side: A direction across the curve, best the normal of the plane that it lies in.
    """
    path = curve(knots, max(24, 2 * len(knots)))
    tangent = np.gradient(path, axis=0)
    tangent /= np.linalg.norm(tangent, axis=1, keepdims=True) + 1e-12
    # The nudge keeps the frame defined where the curve runs along `side`.
    normal = np.cross(tangent, np.asarray(side, float) + np.array([1e-4, 2e-4, 3e-4]))
    normal /= np.linalg.norm(normal, axis=1, keepdims=True) + 1e-12
    first = normal * _spread(radius, len(path))[:, None]
    widths = _spread(radius if side_radius is None else side_radius, len(path))
    second = np.cross(normal, tangent) * widths[:, None]
    ring = _ring(power, 17)
    wall = path[:, None] + ring[:, :1] * first[:, None] + ring[:, 1:] * second[:, None]
    ends = np.broadcast_to(path[[0, -1], None], (2, len(ring), 3))
    return sheet(np.concatenate([ends[:1], wall, ends[1:]]))


def cylinder(radius: float, bottom: float, top: float, top_radius: float | None = None) -> Mesh:
    """A closed cylinder or cone on the z axis."""
    upper = radius if top_radius is None else top_radius
    return lathe([(0, bottom), (radius, bottom), (upper, top), (0, top)])


def ellipsoid(x: float, y: float, z: float) -> Mesh:
    """An ellipsoid with these radii, centred on the origin."""
    angle = np.linspace(0, np.pi, 17)
    return lathe(np.stack([np.sin(angle), -np.cos(angle)], 1)).scale(x, y, z)


def box(x: float, y: float, z: float, rounding: float = 0.0) -> Mesh:
    """A box with these full sides, centred on the origin, its edges rounded by that radius."""
    half = np.array([x, y, z]) / 2
    rounding = min(rounding, half.min())
    core = half - rounding
    ticks = [np.array([-h, -(h + c) / 2, -c, c, (h + c) / 2, h]) for h, c in np.c_[half, core]]
    grid = np.stack(np.meshgrid(*ticks, indexing="ij"), -1)
    inner = np.clip(grid, -core, core)
    offset = grid - inner
    grid = inner + rounding * offset / (np.linalg.norm(offset, axis=-1, keepdims=True) + 1e-12)
    return join([sheet(np.take(grid, end, axis)) for axis in range(3) for end in (0, -1)])


def slab(outline: Points, thickness: float) -> Mesh:
    """A simple polygon of (x, y) corners, convex or not, extruded evenly about z = 0."""
    corners = np.asarray(outline, float)
    # Short edges make the triangulation follow the outline.
    steps = np.linspace(0, 1, 4, endpoint=False)[:, None]
    start = (corners[:, None] + steps * (np.roll(corners, -1, 0) - corners)[:, None]).reshape(-1, 2)
    end = np.roll(start, -1, 0)
    flat = start[Delaunay(start).simplices]
    x, y = flat.mean(1).T[:, :, None]
    rise = end[:, 1] - start[:, 1]
    crossing = start[:, 0] + (y - start[:, 1]) * (end - start)[:, 0] / np.where(rise, rise, 1)
    inside = (((start[:, 1] > y) != (end[:, 1] > y)) & (x < crossing)).sum(1) % 2 == 1
    face = Mesh(np.pad(flat[inside], ((0, 0), (0, 0), (0, 1))))
    loop = np.pad(np.r_[start, start[:1]], ((0, 0), (0, 1)))
    lift = np.array([0, 0, thickness / 2])
    return face.move(*lift) + face.move(*-lift) + sheet(np.stack([loop - lift, loop + lift]))
