"""Refrigerators and fridge-freezers."""

import numpy as np

from paris3d_ros.shapes.kinds._cabinets import (
    Front,
    Palette,
    carcass,
    extent,
    feet,
    grip,
    inset,
    middle,
    opening,
    plate,
    portion,
    slats,
)
from paris3d_ros.shapes.kinds._panels import Span, about, block, border
from paris3d_ros.shapes.mesh import Mesh, join, slab
from paris3d_ros.shapes.workshop import Recipe, Workshop

# The ranges of width and height.
_SIZES = {
    "mini": ((0.43, 0.6), (0.48, 0.88)),
    "single": ((0.54, 0.75), (1.2, 1.85)),
    "retro": ((0.55, 0.75), (1.2, 1.7)),
    "top freezer": ((0.54, 0.82), (1.35, 1.8)),
    "bottom freezer": ((0.55, 0.8), (1.6, 2.0)),
    "side by side": ((0.82, 1.1), (1.68, 1.9)),
    "french": ((0.76, 0.95), (1.7, 1.85)),
}


def _fronts(w: Workshop, style: str, x: Span, z: Span) -> list[tuple[Span, Span, int]]:
    """Each front's limits and hinge: -1 on the left, 1 on the right, 0 for a drawer."""
    side = w.pick(-1, 1, 1)
    if style == "side by side":
        cut = w.pick(0.5, w.between(0.38, 0.46))
        return [(portion(x, 0, cut), z, -1), (portion(x, cut, 1), z, 1)]
    if style in ("mini", "single", "retro") and w.chance(0.85):
        return [(x, z, side)]
    cut = w.between(0.3, 0.44) if style in ("french", "bottom freezer") else w.between(0.62, 0.76)
    low, high = portion(z, 0, cut), portion(z, cut, 1)
    if style != "french":
        return [(x, high, side), (x, low, side)]
    left, right = portion(x, 0, 0.5), portion(x, 0.5, 1)
    lower = w.pick(
        [(x, low, 0)],
        [(x, portion(low, 0, 0.6), 0), (x, portion(low, 0.6, 1), 0)],
        [(left, low, -1), (right, low, 1)],
    )
    return [(left, high, -1), (right, high, 1), *lower]


def _leaf(x: Span, z: Span, thick: float, rounding: float, bow: float) -> Mesh:
    """A door behind the plane y = 0, its sides set back by `bow`."""
    if not bow:
        return block(x, (0, thick), z, rounding)
    across = np.linspace(-1, 1, 9)
    face = np.c_[middle(x) + across * extent(x) / 2, bow * across**4]
    return slab([*face, (x[1], thick), (x[0], thick)], extent(z)).move(z=middle(z))


def _shelves(w: Workshop, p: Palette, x: Span, z: Span, deep: float) -> None:
    """Add the shelves and the crisper of an open compartment."""
    x, z = inset(x, 0.04), inset(z, 0.04)
    levels = np.linspace(*z, max(3, int(extent(z) / w.between(0.18, 0.3)) + 1))[1:-1]
    w.add("body", join([block(x, (0.08, deep - 0.04), about(0.008, a)) for a in levels]), p.inside)
    if extent(z) > 0.55 and w.chance(0.7):
        count, finish = w.pick(1, 2), p.other(p.inside, 0.6)
        for i in range(count):
            across = inset(portion(x, i / count, (i + 1) / count), 0.006)
            w.add(
                "drawer", block(across, (0.05, deep * 0.7), (z[0], levels[0] - 0.02), 0.01), finish
            )


def _dispenser(w: Workshop, door: Front, p: Palette, x: Span, level: float) -> None:
    """Add a water dispenser, which counts as door."""
    across = about(min(extent(x) * 0.5, w.between(0.16, 0.26)), middle(x))
    z = about(w.between(0.24, 0.38), level)
    door.add("door", plate(across, z), p.dark)
    bezel = border(across, (-0.012, 0), z, 0.012) + plate(across, portion(z, 0.72, 1), 0.012)
    door.add("door", bezel + plate(across, portion(z, 0, 0.05), 0.025), p.key)


def refrigerator(w: Workshop) -> None:
    """A refrigerator with one to four fronts."""
    p, style = Palette(w), w.pick(*_SIZES, "top freezer", "side by side")
    wide, high = (w.between(*limits) for limits in _SIZES[style])
    deep, thick = min(wide * w.between(0.8, 1.05), w.between(0.58, 0.72)), w.between(0.03, 0.08)
    x = (0, wide)
    z = (
        w.pick(0, w.between(0.02, 0.11), w.between(0.02, 0.14) * high),
        high - w.pick(0, 0, w.between(0.01, 0.06) * high),
    )
    rounding = 0.04 if style == "retro" else w.pick(0, 0, 0.006, 0.018)
    bow = thick * w.between(0.2, 0.6) * (style != "retro" and w.chance(0.25))
    fronts, gap, opened = _fronts(w, style, x, z), w.between(0.0005, 0.008), w.chance(0.22)
    w.add("body", carcass(x, deep, (0, high), 0.04 * opened, rounding * w.pick(0.2, 1)), p.body)
    if z[0] > 0.04:
        w.add("body", block(x, (-thick * w.pick(0.05, 0.8), 0.02), (0, z[0])), p.body)
        if w.chance(0.4):
            w.add("body", slats(inset(x, 0.03), (0.01, z[0]), 3).move(y=-thick * 0.06), p.dark)
    if z[1] < high - 0.03 and w.chance(0.6):
        w.add("body", block(x, (-thick * w.between(0.6, 1), 0.02), (z[1], high)), p.body)
    if w.chance(0.45):
        feet(w, p, x, deep, w.between(0.01, 0.05), 0.022)
    length = w.pick(w.between(0.14, 0.35), w.between(0.3, 0.7), w.between(0.6, 1.3))
    bar, gripped, level = (
        grip(w, length),
        w.chance(0.9),
        w.chance(0.5 if style == "retro" else 0.15),
    )
    margin, seal = w.between(0.015, 0.08), w.pick(0, w.between(0.004, 0.015))
    proud = w.pick(1, 1, w.between(0.35, 1))
    for i, (across, up, side) in enumerate(fronts):
        door, angle = Front(w), opening(w, 0.6 if i else 1, 120) if opened and side else 0
        leaf = _leaf(inset(across, gap), inset(up, gap), thick, rounding, bow)
        door.add("door" if side else "drawer", leaf, p.door)
        if opened:
            w.add("body", block(across, (0, deep), (up[0], up[0] + 0.03)), p.body)
        if angle:
            _shelves(w, p, across, up, deep)
            for a in np.arange(up[0] + 0.08, up[1] - 0.15, w.between(0.25, 0.4)):
                tray = border(inset(across, 0.06), (0, 0.07), (-thick - 0.09, -thick), 0.006)
                door.add("door", tray.turn("x", 90).move(z=a), p.inside)
        if not i and high > 1.5 and up[0] < 1 and w.chance(0.55 if wide > 0.8 else 0.12):
            _dispenser(w, door, p, across, max(1.15, up[0] + 0.28))
        room = extent(across if level or not side else up) * 0.8
        size = min(length, room) if side else room
        fitted, edge = (
            bar.scale(size / length),
            middle(across) - side * (extent(across) / 2 - margin),
        )
        if level or not side:
            a, b = edge + side * size / 2, up[0] + margin if up[0] > 0.9 else up[1] - margin
        else:
            fitted, a = fitted.turn("y", 90), edge
            b = float(np.clip(high * 0.6, *inset(up, size / 2 + extent(up) * 0.06)))
        if gripped:
            door.add("handle", fitted.scale(y=proud).move(a, bow * 0.5, b), p.grip)
        door.fix(-thick - seal, "z", side * angle, (across[side > 0], -seal, 0))


RECIPES: dict[str, Recipe] = {"refrigerator": refrigerator}
