"""Pieces that tools share. A tool lies along x, its grip behind 0 and its working end ahead."""

from collections.abc import Sequence

import numpy as np
from scipy.interpolate import PchipInterpolator

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.mesh import Mesh, Points, curve, cylinder, lathe, sheet, sweep
from paris3d_ros.shapes.workshop import Workshop

# Relative radii from a grip's butt to its front.
GRIP_PROFILES = (
    (1, 1, 1, 1, 1, 1),
    (0.9, 1, 1, 0.9, 0.75, 0.6),
    (0.8, 1, 1, 0.85, 0.65, 0.95),
    (1.05, 0.85, 1, 0.95, 0.8, 1),
    (0.7, 0.9, 1, 1, 0.9, 0.7),
    (1, 0.95, 0.85, 0.7, 0.55, 0.45),
)


def loft(stations: Points, power: float = 2.5) -> Mesh:
    """A smooth closed bar through (x, half width, half height[, y centre]) stations."""
    rows = np.asarray(stations, float)
    rows = curve(np.pad(rows, ((0, 0), (0, 4 - rows.shape[1]))), 36, overshoot=False)
    rows = np.r_[rows[:1] * [1, 0, 0, 1], rows, rows[-1:] * [1, 0, 0, 1]]
    x, width, height, centre = rows.T[:, :, None]
    angle = np.linspace(0, 2 * np.pi, 25)
    ring = np.stack([np.cos(angle), np.sin(angle)])
    y, z = np.sign(ring) * np.abs(ring) ** (2 / power)
    return sheet(np.stack([x + 0 * y, centre + width * y, height * z], -1))


def rod(start: float, end: float, radius: float, end_radius: float | None = None) -> Mesh:
    """A cylinder or cone on the x axis."""
    return cylinder(radius, start, end, end_radius).turn("y", 90)


def turned(profile: Points) -> Mesh:
    """(radius, x) points spun about the x axis."""
    return lathe(profile).turn("y", 90)


def strip(knots: Points, width: float | Sequence[float], height: float, power: float = 4) -> Mesh:
    """A bar along (x, y) knots, with this half width and half height."""
    return sweep(
        np.pad(np.asarray(knots, float), ((0, 0), (0, 1))), width, height, power, (0, 0, 1)
    )


def hoop(x: float, y: float, width: float, height: float, power: float = 2.5) -> Mesh:
    """A flat ring about the origin with radii x and y, of this half width and half height."""
    angle = np.linspace(0, 2 * np.pi, 17)
    return strip(np.c_[x * np.cos(angle), y * np.sin(angle)], width, height, power)


def bend(w: Workshop, xs: Sequence[float], offsets: Sequence[float], axis: int = 2) -> None:
    """Shift everything so far along an axis, by a smooth function of x."""
    shift = PchipInterpolator(xs, offsets)

    def change(mesh: Mesh) -> Mesh:
        moved = mesh.triangles.copy()
        moved[..., axis] += shift(moved[..., 0].clip(xs[0], xs[-1]))
        return Mesh(moved)

    w.transform(change)


def scheme(
    w: Workshop, steel: float = 0.15, plastic: float = 0.1, wood: float = 0
) -> tuple[Finish, Finish]:
    """Finishes of a grip and a working end, with these chances that all is one material."""
    f, draw = w.finish, w.rng.random()
    if draw < steel + plastic + wood:
        one = f.metal() if draw < steel else f.plastic() if draw < steel + plastic else f.wood()
        return one, one
    held = w.pick(f.plastic, f.plastic, f.plastic, f.dark, f.wood)()
    return held, w.pick(f.metal, f.metal, f.metal, f.metal, f.dark, f.plastic)()


def two_tone(w: Workshop, ground: Finish, start: float, end: float) -> Finish:
    """`ground`, often with a band or an inlay of another colour between two values of x."""
    if w.chance(0.5):
        return ground
    other = w.pick(w.finish.dark, w.finish.plastic)()
    low, high = start + (end - start) * w.rng.uniform([-0.1, 0.55], [0.35, 0.95])
    if w.chance(0.5):
        edge = w.between(0.003, 0.009)
        inlay = w.finish.banded(ground, other, -edge, edge, w.pick(1, 2))
        other = inlay if w.chance(0.5) else w.finish.banded(other, ground, -edge, edge, 1)
    return w.finish.banded(ground, other, low, high, 0)


def grip(
    w: Workshop,
    start: float,
    end: float,
    width: float,
    height: float,
    finish: Finish,
    hole: float = 0.0,
) -> None:
    """Add a contoured handle along x; `hole` is the chance of a hanging loop."""
    radii = np.array(w.pick(*GRIP_PROFILES)) * w.rng.uniform(0.95, 1.05, 6)
    radii = np.r_[radii[0] * w.between(0.4, 0.9), radii]
    xs = start + (end - start) * np.array([0, 0.05, 0.25, 0.45, 0.65, 0.85, 1])
    finish = two_tone(w, finish, start, end)
    w.add("handle", loft(np.c_[xs, radii * width, radii * height], w.pick(2, 2, 2.6, 4)), finish)
    if w.chance(hole):
        ring = hoop(width * w.between(0.7, 1.3), width * 0.65, width * 0.22, height * 0.5)
        w.add("handle", ring.move(start - width * 0.4), finish)


def utensil_handle(w: Workshop, length: float, width: float, held: Finish, end: Finish) -> None:
    """Add a stamped, moulded or gripped handle whose neck reaches just past x = 0."""
    neck = width * w.between(0.28, 0.65)
    if w.chance(0.8 if held is end else 0.15):
        thick = width * w.pick(0.12, 0.16, 0.25, 0.45)
        widest = w.between(0.6, 0.9)
        stations = [
            (-length, width * w.between(0.3, 0.85), thick * 0.8),
            (-length * 0.96, width * w.between(0.8, 1), thick),
            (-length * widest, width, thick),
            (-length * 0.25, neck, thick),
            (-length * 0.06, neck, thick * 0.8),
            (0.004, neck * 1.5, 0.001),
        ]
        w.add("handle", loft(stations, w.between(2, 5)), held)
        return
    front = -length * w.between(0.1, 0.55)
    grip(w, -length, front, width * w.between(0.9, 1.2), width * w.between(0.4, 0.9), held, 0.25)
    thick = neck * w.between(0.25, 0.7)
    stations = [
        (front - 0.01, neck, thick),
        (front / 3, neck * 0.9, thick),
        (0.004, neck * 1.3, 0.001),
    ]
    w.add("handle", loft(stations, 3), end)


def pair(w: Workshop, part: str, mesh: Mesh, finish: Finish, angle: float) -> None:
    """Add a piece, turned about the pivot, and its mirror image."""
    mesh = mesh.turn("z", angle)
    w.add(part, mesh + mesh.scale(y=-1), finish)
