"""Built-in ovens, free-standing ranges and range cookers."""

import numpy as np

from paris3d_ros.shapes.kinds._cabinets import (
    Front,
    Palette,
    carcass,
    door_leaf,
    extent,
    feet,
    grip,
    inset,
    middle,
    opening,
    portion,
    prism,
    rack,
    slats,
)
from paris3d_ros.shapes.kinds._controls import strip
from paris3d_ros.shapes.kinds._panels import Span, about, block, border
from paris3d_ros.shapes.mesh import cylinder, join
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _chambers(
    w: Workshop, p: Palette, cells: list[tuple[Span, Span]], deep: float, thick: float
) -> None:
    """Add a chamber with its door in each (x, z) cell."""
    gap, window = (
        w.pick(0.002, 0.004, w.between(0.005, 0.035)),
        w.between(0.1, 0.27) * w.chance(0.88),
    )
    reach, drop, gripped = w.between(0.6, 0.94), w.between(0.03, 0.065), w.chance(0.95)
    bar, proud = grip(w, 0.5), w.pick(0, 0, w.between(0, 0.015))
    for x, z in cells:
        angle, door = opening(w, 0.22 / len(cells), 90), Front(w)
        w.add("body", carcass(x, deep, z, 0.045 if angle else 0), p.body)
        if angle:
            for level in portion(z, 0.3, 0.6)[: w.pick(1, 2)]:
                w.add("body", rack(inset(x, 0.045), (0.03, deep - 0.05), level), p.inside)
        margin = min(extent(x), extent(z)) * window
        door_leaf(w, door, p, inset(x, gap), inset(z, gap), thick + proud, margin)
        if gripped:
            fitted = bar.scale(extent(x) * reach / 0.5).move(middle(x), 0, z[1] - gap - drop)
            door.add("handle", fitted, p.grip)
        door.fix(-thick - proud, "x", angle, (0, 0, z[0] + gap))


def _fascia(
    w: Workshop, p: Palette, x: Span, z: Span, deep: float, out: float, layout: str
) -> None:
    """Add an upright or sloping control panel, `out` in front of the carcass at its foot."""
    lean, panel = w.pick(0, 0, 0, w.between(8, 30), w.between(25, 55)), Front(w)
    back = extent(z) * np.tan(np.radians(lean))
    outline = [(-out, z[0]), (back - out, z[1]), (deep, z[1]), (deep, z[0])]
    w.add("body", prism(x, outline), p.body)
    z = (z[0], z[0] + np.hypot(back, extent(z)))
    panel.add("body", block(inset(x, 0.003), (0, 0.003), z), p.panel)
    strip(w, panel, p, inset(x, extent(x) * w.between(0.03, 0.16)), z, layout)
    panel.fix(-out - 0.003, "x", -lean, (0, -out, z[0]))


def _hob(w: Workshop, p: Palette, wide: float, y: Span, top: float) -> None:
    """Add a glass, hotplate or gas hob."""
    style, columns = w.pick("glass", "plates", "gas", "gas"), 3 if wide > 0.8 else 2
    x, level = (0, wide), top + w.between(0.004, 0.02)
    w.add("body", block(inset(x, w.pick(0, 0.015)), y, (top, level)), w.pick(p.dark, p.body))
    cell, rise = (wide * 0.9 / columns, extent(y) * 0.44), w.between(0.025, 0.04)
    bars = (rise - 0.01, rise)
    grate = block(about(cell[0] * 0.9), about(0.01), bars) + block(
        about(0.01), about(cell[1] * 0.9), bars
    )
    if w.chance(0.7):
        grate += border(about(cell[0] * 0.96), (0, rise), about(cell[1] * 0.96), 0.01).turn("x", 90)
    rings = []
    for a in np.linspace(*portion(x, 0.05, 0.95), 2 * columns + 1)[1::2]:
        for b in portion(y, 0.28, 0.72):
            r = min(cell) * w.between(0.28, 0.43)
            if style == "gas":
                ring = cylinder(r * 0.55, 0, 0.02, r * 0.4) + grate
            else:
                ring = cylinder(r, 0, 0.001 if style == "glass" else 0.012)
            rings.append(ring.move(a, b, level))
    w.add("body", join(rings), p.other(p.dark, 0.7))


def _built_in(w: Workshop, p: Palette) -> None:
    wide, deep = w.pick(0.6, 0.6, 0.6, 0.76, 0.9) * w.between(0.95, 1.03), w.between(0.45, 0.6)
    x, thick, high = (0, wide), w.between(0.015, 0.04), w.between(0.34, 0.58)
    cells: list[tuple[Span, Span]] = [(x, (0, high))]
    if w.chance(0.3):
        cells.append((x, (high, high + w.pick(high, w.between(0.26, 0.45)))))
    top = cells[-1][1][1]
    _chambers(w, p, cells, deep, thick)
    layout = w.pick(
        "o c o",
        "o s o",
        "oco",
        "ksk",
        "o o o",
        "oo c",
        "oo s oo",
        "koskk",
        "kOs",
        "o   o",
        "o o o o",
    )
    _fascia(w, p, x, (top, top + w.between(0.08, 0.14)), deep, thick, layout)
    if w.chance(0.5):
        z = (-w.between(0.02, 0.07), 0)
        w.add("body", block(x, (-thick, deep), z), p.body)
        if w.chance(0.5):
            w.add("body", slats(inset(x, 0.03), inset(z, 0.004), 2).move(y=-thick), p.dark)


def _range(w: Workshop, p: Palette) -> None:
    wide, deep = w.pick(w.between(0.5, 0.62), 0.76, w.between(0.88, 1.25)), w.between(0.55, 0.66)
    x, top, thick = (0, wide), w.between(0.8, 0.9), w.between(0.02, 0.045)
    z = (w.pick(w.between(0.04, 0.1), w.between(0.14, 0.23)), top - w.between(0.08, 0.14))
    cut = wide * w.pick(0.5, w.between(0.55, 0.68))
    columns = [(0, cut), (cut, wide)] if wide > 0.8 and w.chance(0.75) else [x]
    split = z[0] + extent(z) * w.between(0.5, 0.65)
    rows = [(z[0], split), (split, z[1])] if z[0] < 0.12 and w.chance(0.45) else [z]
    _chambers(w, p, [(a, b) for a in columns for b in rows], deep, thick)
    w.add("body", carcass(x, deep, (0, z[0])), p.body)
    if z[0] > 0.12:
        w.add("body", block(inset(x, 0.004), (-thick, 0), (0.03, z[0] - 0.005)), p.door)
        if w.chance(0.4):
            w.add("handle", grip(w, wide * 0.7).move(wide / 2, -thick, z[0] - 0.045), p.grip)
    if w.chance(0.55):
        feet(w, p, x, deep, w.pick(0.02, w.between(0.02, 0.12)), w.between(0.015, 0.028))
    splash = w.pick(0, w.between(0.03, 0.08), w.between(0.12, 0.26))
    behind = splash > 0.1 and w.chance(0.5)
    layout = w.pick("oooo", "ooooo", "oooooo", "oo o oo", "oocoo", "ooosooo", "c ooooo", "ooo oooo")
    _fascia(w, p, x, (z[1], top), deep, thick + w.pick(0, 0.02), " " if behind else layout)
    _hob(w, p, wide, (0.07, deep - 0.06), top)
    if splash:
        panel, band = Front(w), (top, top + splash)
        panel.add("body", block(x, (0, 0.06), band, w.pick(0, 0.015)), p.panel)
        if splash > 0.1:
            layout = (
                w.pick("oocoo", "ooksoo", "oo s oo")
                if behind
                else w.pick(" ", "  ksk  ", "   c   ")
            )
            strip(w, panel, p, inset(x, 0.03), portion(band, 0.3, 0.95), layout)
        panel.fix(deep - 0.06)


def oven(w: Workshop) -> None:
    """A single or double built-in oven, or a range with a hob."""
    w.pick(_built_in, _range)(w, Palette(w))


RECIPES: dict[str, Recipe] = {"oven": oven}
