"""Pieces shared by furniture, fittings and appliances. Their fronts face -y."""

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.mesh import Mesh, Points, box, cylinder, join, lathe, sweep
from paris3d_ros.shapes.workshop import Workshop

Span = tuple[float, float]


def block(x: Span, y: Span, z: Span, rounding: float = 0.0) -> Mesh:
    """A box between these limits."""
    ends = np.array([x, y, z])
    length, width, height = np.ptp(ends, axis=1)
    return box(length, width, height, rounding).move(*ends.mean(1)) if rounding else _sharp(ends)


_CUBE = box(1, 1, 1).triangles
_FACES = Mesh(_CUBE[np.cross(_CUBE[:, 1] - _CUBE[:, 0], _CUBE[:, 2] - _CUBE[:, 0]).any(1)])


def _sharp(ends: np.ndarray) -> Mesh:
    return _FACES.scale(*np.ptp(ends, axis=1)).move(*ends.mean(1))


def about(size: float, centre: float = 0.0) -> Span:
    """The span of this length around a centre."""
    return centre - size / 2, centre + size / 2


def puck(x: float, y: float, height: float, power: float = 2.0, taper: float = 1.0) -> Mesh:
    """A round to square pad with radii `x` and `y`, standing on z = 0."""
    top = x * taper
    profile = [(0, 0), (x, 0), (top, height * 0.85), (top * 0.94, height), (0, height)]
    return lathe(profile, y / x, power)


def stud(radius: float, length: float, power: float = 2.0, wide: float = 1.0) -> Mesh:
    """A button or dial standing out of the plane y = 0."""
    return puck(radius * wide, radius, length, power).turn("x", 90)


def tube(corners: Points, radius: float, power: float = 2.0) -> Mesh:
    """Straight rods from corner to corner."""
    points = np.asarray(corners, float)
    return join([sweep(points[i : i + 2], radius, power=power) for i in range(len(points) - 1)])


def border(x: Span, y: Span, z: Span, width: float) -> Mesh:
    """A picture frame inside these limits, open along y."""
    sides = [block((a, a + width), y, z) for a in (x[0], x[1] - width)]
    return join(sides + [block(x, y, (a, a + width)) for a in (z[0], z[1] - width)])


def pull(w: Workshop, length: float, heft: float = 1.0) -> Mesh:
    """A bar, bow, D or ledge grip along x, standing out of the plane y = 0."""
    half, out, r = length / 2, w.between(0.022, 0.04) * heft, w.between(0.004, 0.008) * heft
    style, power = w.pick("bar", "bar", "bow", "d", "d", "ledge"), w.pick(2, 2, 8)
    if style == "ledge":
        return box(length, out, r * 2, r * 0.6).move(y=-out / 2)
    if style == "bow":
        knots = [(-half, 0, 0), (-half * 0.65, -out * 0.8, 0), (half * 0.65, -out * 0.8, 0)]
        return sweep([*knots, (half, 0, 0)], r * 0.8, r * w.between(1, 1.8), power, (0, 0, 1))
    post = half * w.between(0.6, 0.85) if style == "bar" else half - r
    posts = [tube([(x, 0, 0), (x, -out, 0)], r * 0.9, power) for x in (-post, post)]
    return join([tube([(-half, -out, 0), (half, -out, 0)], r, power), *posts])


def round_pull(w: Workshop, r: float) -> Mesh:
    """A mushroom, ball or peg grip standing out of the plane y = 0."""
    out = r * w.between(1.6, 2.4)
    if w.chance(0.25):
        return stud(r * 0.8, out, w.pick(2, 2, 8))
    neck = w.between(0.35, 0.7)
    profile = [(0.55, 0), (0.38, neck * 0.4), (0.4, neck), (0.9, neck + 0.08), (1, 0.84)]
    return lathe(np.array([*profile, (0.7, 0.96), (0, 1)]) * (r, out)).turn("x", 90)


def leaf(width: float, height: float, thick: float, rail: float, rows: int = 1) -> Mesh:
    """A door or drawer front from the origin along +x, -y and +z; panelled if `rail` is set."""
    x, y, z = (0, width), (-thick, 0), (0, height)
    if not rail or min(width, height) < 3 * rail:
        return block(x, y, z)
    rails = [block(x, y, about(rail, height * i / rows)) for i in range(1, rows)]
    return join([border(x, y, z, rail), block(x, (-thick * 0.65, -thick * 0.35), z), *rails])


def caster(r: float) -> Mesh:
    """A wheel on z = 0, its axle along y."""
    return cylinder(r, -r * 0.55, r * 0.55).turn("x", 90).move(z=r)


def cord(w: Workshop, start: tuple[float, float, float], length: float, r: float = 0.003) -> None:
    """Add a cable that leaves along +y and wanders over the ground."""
    x, y, z = start
    knots, heading = [(x, y - 0.004, z), (x, y + length * 0.1, z * 0.8 + r * 0.2)], 0.0
    for _ in range(4):
        heading += w.between(-1.1, 1.1)
        step = length * 0.22
        knots.append(
            (knots[-1][0] + step * np.sin(heading), knots[-1][1] + step * np.cos(heading), r)
        )
    w.add("cord", sweep(knots, r, side=(0, 0, 1)), w.pick(w.finish.dark(), casing(w)))


def casing(w: Workshop) -> Finish:
    """The white, black, steel or coloured shell of a manufactured thing."""
    f = w.finish
    return w.pick(f.plain((0.88, 0.88, 0.86)), f.dark(), f.metal(), f.plastic())


def trim(w: Workshop, main: Finish, same: float = 0.35) -> Finish:
    """`main` with probability `same`, or else another casing."""
    return main if w.chance(same) else casing(w)


def display(w: Workshop, size: float) -> Finish:
    """A screen: dark, glowing or showing a picture."""
    return w.pick(w.finish.dark(), w.finish.dark(), w.finish.printed(size), w.finish.plastic())


def keypad(cap: Mesh, x: Span, z: Span, columns: int, rows: int) -> Mesh:
    """Copies of `cap` at the centres of a grid's cells in the plane y = 0."""
    xs, zs = np.linspace(*x, 2 * columns + 1)[1::2], np.linspace(*z, 2 * rows + 1)[1::2]
    return join([cap.move(a, 0, b) for a in xs for b in zs])
