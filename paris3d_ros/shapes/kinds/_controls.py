"""Dials, keys and displays of appliances, standing out of the plane y = 0."""

import numpy as np

from paris3d_ros.shapes.kinds._cabinets import Front, Palette, extent, middle, plate, portion
from paris3d_ros.shapes.kinds._panels import Span, about, keypad, stud
from paris3d_ros.shapes.mesh import Mesh, box, lathe
from paris3d_ros.shapes.workshop import Workshop


def dial(w: Workshop, r: float) -> Mesh:
    """A drum, cone, dome, skirted or finned dial."""
    out = min(r * w.between(0.3, 1.5), 0.04)
    if w.chance(0.3):
        fin = box(r * w.between(0.3, 0.55), out * 2, r * 1.9).turn(
            "y", w.pick(0, w.between(0, 180))
        )
        return stud(r, out * w.between(0.25, 0.6)) + fin
    waist = w.between(0.55, 0.85)
    profile: list[tuple[float, float]] = w.pick(
        [(1, 0), (1, 1)],
        [(1, 0), (waist, 1)],
        [(1, 0), (1, 0.6), (0.85, 0.85), (0.5, 1)],
        [(1, 0), (1, 0.2), (waist, 0.35), (waist * 0.95, 1)],
    )
    return lathe(np.array([*profile, (0, 1)]) * (r, out)).turn("x", 90)


def keys(w: Workshop, x: Span, z: Span, columns: int, rows: int) -> Mesh:
    """A grid of round, oval or oblong keys that fills these limits."""
    fill, out = w.between(0.55, 0.88), w.pick(w.between(0.0005, 0.004), w.between(0.003, 0.009))
    wide, high = extent(x) / columns * fill, extent(z) / rows * fill
    high = min(high, wide * 1.2)
    wide = min(wide, high * 4)
    oblong, disc = plate(about(wide), about(high), out), stud(min(wide, high) / 2, out)
    cap = w.pick(oblong, oblong, disc, stud(high / 2, out, w.pick(2, 5), wide / high))
    return keypad(cap, x, z, columns, rows)


def strip(
    w: Workshop, front: Front, p: Palette, x: Span, z: Span, layout: str, screen: str = "screen"
) -> None:
    """Add a row of controls.

    Args:
        layout: Left to right: "o" a dial, "O" a large one, "k" keys, "s" a display, "c" a
            display over keys, " " a space.
        screen: The part that a display belongs to.
    """
    shares = [{"o": 1, "O": 1.6, " ": 0.7}.get(item, 2.2) for item in layout]
    edges = np.cumsum([0, *shares]) / sum(shares)
    unit, level, high = extent(x) / sum(shares), middle(z), extent(z)
    small = dial(w, min(w.between(0.011, 0.029), high * 0.42, unit * 0.42))
    rows = w.pick(1, 1, 2) if high > 0.05 else 1
    band = about(min(high * 0.8, rows * w.between(0.016, 0.034)), level)
    pad = keys(w, about(unit * 2), band, w.pick(2, 3, 4, 5), rows)
    for item, start, end in zip(layout, edges, edges[1:], strict=False):
        cell = portion(x, start, end)
        centre, glass = middle(cell), about(min(extent(cell) * w.between(0.6, 0.95), 0.2))
        if item == "o":
            front.add("knob", small.move(centre, 0, level), p.knob)
        elif item == "O":
            large = dial(w, min(w.between(0.026, 0.05), high * 0.44, unit * 0.75))
            front.add("knob", large.move(centre, 0, level), p.knob)
        elif item == "k":
            front.add("button", pad.move(centre), p.key)
        elif item == "s":
            shown = about(min(high * w.between(0.35, 0.7), 0.06), level)
            front.add(screen, plate(glass, shown).move(centre), p.screen)
        elif item == "c":
            front.add(screen, plate(glass, portion(z, 0.46, 0.82)).move(centre), p.screen)
            row = keys(w, glass, portion(z, 0.16, 0.38), w.pick(3, 4, 5), 1)
            front.add("button", row.move(centre), p.key)
