"""Desk and floor globes."""

import numpy as np

from paris3d_ros.shapes.finish import Finish, blotches
from paris3d_ros.shapes.kinds._one_finish import often_one_finish
from paris3d_ros.shapes.kinds._panels import casing, puck, trim, tube
from paris3d_ros.shapes.mesh import Mesh, curve, cylinder, ellipsoid, join, lathe, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _map(w: Workshop, r: float) -> Finish:
    """Continents on a blue, parchment or plain sea."""
    f, seed = w.finish, w.rng.integers(2**31)
    sea = w.pick(f.plain((0.15, 0.3, 0.65)), f.plain((0.5, 0.72, 0.88)), f.wood(), f.plastic())
    land = w.pick(f.plain((0.4, 0.52, 0.25), 0.25, r / 3), f.printed(r / 3), f.wood())
    return lambda xyz: np.where(
        blotches(np.random.default_rng(seed), xyz, r * 0.6) > 0.4, land(xyz), sea(xyz)
    )


def _arc(radius: float, start: float, end: float, thick: float, wide: float) -> Mesh:
    """A band in the plane y = 0, between two angles from +x."""
    angle = np.radians(np.linspace(start, end, 20))
    return sweep(radius * np.c_[np.cos(angle), 0 * angle, np.sin(angle)], thick, wide, 5)


def globe(w: Workshop) -> None:
    """A tilted ball in a half or full meridian, on a pedestal or in a legged cradle."""
    r, tilt = w.between(0.08, 0.25), w.pick(23.5, 23.5, w.between(0, 35))
    frame = w.pick(casing(w), w.finish.plain((0.7, 0.55, 0.28), 0.15), w.finish.wood())
    ring, foot = r * w.between(1.08, 1.2), w.pick(w.finish.wood(), frame, trim(w, frame))
    band = r * w.between(0.02, 0.05), r * w.between(0.015, 0.06)
    meridian = _arc(ring, -95, w.pick(95, 95, 265), *band) + cylinder(
        r * 0.025, -ring * 1.08, ring * 1.08
    )
    w.add("sphere", ellipsoid(r, r, r), _map(w, r))
    w.add("body", meridian.turn("y", tilt), frame)
    if w.chance(0.2):
        floor, out, legs = -r * w.between(1.5, 3.5), ring * 1.1, w.pick(3, 4)
        leg = tube([(out, 0, 0), (out, 0, floor)], r * 0.06)
        leg += tube([(out, 0, -ring * 1.06), (0, 0, -ring * 1.06)], r * 0.04)
        w.add("body", _arc(out, 0, 360, r * 0.1, r * 0.025).turn("x", 90), foot)
        w.add("base", join([leg.turn("z", 360 * i / legs) for i in range(legs)]), foot)
        return
    wide, thick, post = r * w.between(0.5, 0.85), r * w.between(0.05, 0.2), r * w.between(0.15, 0.7)
    waist = r * w.between(0.05, 0.12)
    turned = [
        (wide * w.between(0.2, 0.9), thick),
        (waist, thick + post * 0.4),
        (waist * w.pick(1, 2), thick + post * 0.7),
        (waist, thick + post),
    ]
    stand = puck(wide, wide, thick, w.pick(2, 2, 2, 10), w.between(0.8, 1)) + lathe(
        curve(turned, 16, False)
    )
    w.add("base", stand.move(z=-ring - thick - post), foot)


RECIPES: dict[str, Recipe] = {"globe": often_one_finish(globe, 0.25)}
