"""Finishes and legs shared by furniture."""

import numpy as np

from paris3d_ros.shapes.finish import Finish, any_colour
from paris3d_ros.shapes.kinds._panels import about, block, casing, puck, tube
from paris3d_ros.shapes.mesh import Mesh, curve, join, lathe, sweep
from paris3d_ros.shapes.workshop import Workshop

CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def timber(w: Workshop) -> Finish:
    """Wood, paint or laminate."""
    return w.finish.wood() if w.chance(0.55) else casing(w)


class Palette:
    """One object's finishes. A third of objects have only one, so that shape alone tells parts."""

    def __init__(self, w: Workshop, main: Finish | None = None) -> None:
        self.w, self.single = w, w.chance(0.33)
        self.main = main or timber(w)
        if w.chance(0.4 if self.single else 0.1):
            colour = w.pick(any_colour(w.rng), self.main(np.zeros((1, 3)))[0], np.full(3, 0.9))
            self.main = w.finish.plain(colour, 0)
        self.metal = self.accent(w.pick(w.finish.metal(), w.finish.metal(), casing(w)), 0.1)
        if not self.single and w.chance(0.15):
            self.metal = w.finish.plain((0.72, 0.58, 0.25), 0.1)
        self.legs = self.accent(w.pick(self.metal, timber(w)), 0.65)
        tint = np.array([w.between(0.7, 1), 0.95, 1]) * w.between(0.25, 0.9)
        self.glass = self.accent(w.finish.plain(tint, w.pick(0, 0.08), 0.3), 0)

    def accent(self, finish: Finish, same: float = 0.5) -> Finish:
        """The main finish with probability `same`, or always if there is only one; or `finish`."""
        return self.main if self.single or self.w.chance(same) else finish


def at_corners(mesh: Mesh, x: float, y: float) -> Mesh:
    """Mirrored copies at (±x, ±y); the mesh's +x and +y point outwards."""
    return join([mesh.move(x, y).scale(a, b) for a, b in CORNERS])


def four_legs(w: Workshop, x: float, y: float, height: float, r: float, splay: float = 0) -> Mesh:
    """Four straight, tapered or turned legs under the corners (±x, ±y)."""
    shape, power = w.pick([1], [1], [0.55, 1], [0.5, 0.9, 0.6, 1.1, 0.7, 1, 1]), w.pick(2, 10)
    ends = [[(a * (x + splay), b * (y + splay), 0), (a * x, b * y, height)] for a, b in CORNERS]
    return join([sweep(end, r * np.array(shape), power=power) for end in ends])


def any_leg(w: Workshop, height: float, r: float, upright: bool = False) -> Mesh:
    """One leg on z = 0 with its top on the z axis. `upright` ones can take stretchers."""
    styles = ["square", "square", "square", "round", "tapered", "tapered", "turned", "turned"]
    style = w.pick(*styles, *([] if upright else ["splayed", "splayed", "cabriole", "hairpin"]))
    if style == "square":
        return block(about(2 * r), about(2 * r * w.pick(1, 1, 0.6)), (0, height))
    if style == "round":
        return puck(r * 0.8, r * 0.8, height) + puck(r, r, 0.012)
    if style == "turned":
        beads = 4 if height < 0.15 else w.pick(8, 12, 16)
        radii = r * w.rng.uniform(0.8, 1.25, beads) * np.resize([0.6, 1], beads)
        profile = curve(np.c_[radii, np.linspace(0, height * 0.8, beads)], 32, False)
        return lathe([(0, 0), *profile]) + block(about(2 * r), about(2 * r), (height * 0.8, height))
    if style == "cabriole":
        bow = min(r * 1.2, height * 0.15)
        knots = [(bow, 0, 0), (-bow * 0.2, 0, height * 0.2), (bow, 0, height * 0.8), (0, 0, height)]
        return sweep(knots, r * np.array([0.8, 0.45, 0.6, 0.9, 1.3, 1])).turn("z", 45)
    out = 0 if style == "tapered" else height * w.between(0.06, 0.2)
    if style == "hairpin":
        return tube([(-0.08, 0, height), (out / 2, out / 2, 0), (0, -0.08, height)], 0.006)
    ends = [(out, out * 0.7, 0), (0, 0, height)]
    return sweep(ends, [r * w.between(0.45, 0.7), r], power=w.pick(2, 10))
