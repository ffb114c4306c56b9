"""Rods, wheels and axles, shared by carts and bins."""

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.mesh import Mesh, Points, join, lathe, sheet
from paris3d_ros.shapes.workshop import Workshop


def rods(corners: Points, r: float) -> Mesh:
    """Open six-sided rods from corner to corner, cheap enough for wirework."""
    points, angle = np.asarray(corners, float), np.linspace(0, 2 * np.pi, 7)[:, None]
    rods = []
    for i in range(len(points) - 1):
        _, u, v = np.linalg.svd(points[i + 1 : i + 2] - points[i])[2]
        rods.append(sheet(points[i : i + 2, None] + r * (np.cos(angle) * u + np.sin(angle) * v)))
    return join(rods)


def road_wheel(w: Workshop, r: float) -> Mesh:
    """A solid, dished or spoked wheel on z = 0, its axle along x."""
    half, web = min(r * w.between(0.22, 0.42), 0.04), w.between(0.3, 1)
    tyre = [(r * 0.7, half), (r * 0.9, half), (r, half * 0.5)]
    side = lathe(
        [(0, half), (r * 0.2, half), (r * 0.25, half * web), (r * 0.65, half * web), *tyre, (r, 0)]
    )
    if r > 0.12 and w.chance(0.4):
        spokes = [
            rods([(0, 0, half / 2), (r * 0.8, 0, 0)], 0.007).turn("z", a) for a in range(0, 360, 36)
        ]
        side = join([lathe([(r * 0.7, 0), *tyre, (r, 0)]), *spokes])
    return (side + side.scale(z=-1)).turn("y", 90).move(z=r)


def axle(w: Workshop, x: float, y: float, r: float, frame: Finish, wheel: Mesh) -> None:
    """Add two wheels of radius `r` at -`x` and `x`, and the rod between them."""
    w.add("wheel", wheel.move(x, y) + wheel.move(-x, y), w.finish.dark())
    w.add("body", rods([(-x, y, r), (x, y, r)], 0.011), frame)
