"""Counter-top, built-in and over-the-range microwaves."""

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
    plate,
    portion,
    slats,
)
from paris3d_ros.shapes.kinds._controls import dial, keys, strip
from paris3d_ros.shapes.kinds._panels import Span, about, block, border
from paris3d_ros.shapes.mesh import cylinder
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _column(w: Workshop, front: Front, p: Palette, x: Span, z: Span, release: bool) -> None:
    """Add controls from the top down, with a pad that opens the door if `release` is set."""
    layout = w.pick(
        "sK", "sK", "skK", "sKk", "sko", "sKo", "sok", "skok", "oo", "oo", "soo", "ooo", "oko", "K"
    )
    layout += "r" * release
    shares = {"s": w.between(0.7, 1.4), "k": w.between(0.7, 1.6), "K": 4, "o": 2, "r": 1.1}
    top, total = 1.0, sum(shares[item] for item in layout)
    knob = dial(w, min(extent(x) * w.between(0.22, 0.45), extent(z) * 0.85 / total, 0.036))
    for item in layout:
        share = shares[item] / total
        cell = portion(z, top - share * 0.92, top - share * 0.08)
        top -= share
        if item == "s":
            shown = about(min(extent(cell), w.between(0.022, 0.05)), middle(cell))
            glass = plate(inset(x, extent(x) * w.between(0, 0.15)), shown, w.between(0.001, 0.004))
            front.add("screen", glass, p.screen)
        elif item == "o":
            front.add("knob", knob.move(middle(x), 0, middle(cell)), p.knob)
        elif item == "r":
            front.add("button", plate(x, inset(cell, 0.003), w.between(0.002, 0.006)), p.key)
        else:
            rows = max(1, round(extent(cell) / w.between(0.018, 0.035)))
            columns = w.pick(3, 3, 3, 4, 2) if item == "K" else w.pick(1, 2, 2, 3)
            front.add("button", keys(w, x, cell, columns, rows), p.key)


def _fittings(w: Workshop, p: Palette, wide: float, deep: float, high: float) -> None:
    """Add feet or a built-in surround, side vents and the bulge at the back."""
    if w.chance(0.2):
        margin = w.between(0.005, 0.05)
        x, z = inset((0, wide), -margin), inset((0, high), -margin)
        w.add("body", border(x, (-0.01, 0.01), z, margin), p.panel)
    elif w.chance(0.7):
        feet(w, p, (0, wide), deep, w.between(0.006, 0.02), w.between(0.01, 0.022))
    if w.chance(0.4):
        y = portion((0, deep), w.between(0.15, 0.5), 0.85)
        vent = slats(y, portion((0, high), w.between(0.15, 0.55), 0.8), w.pick(5, 8, 11))
        vent = vent.turn("z", 90)
        w.add("body", w.pick(vent.move(wide), vent.scale(-1)), w.pick(p.dark, p.body))
    if w.chance(0.3):
        x, z = (wide * 0.08, wide * w.between(0.6, 0.9)), inset((0, high), 0.04)
        w.add("body", block(x, (deep - 0.01, deep + w.between(0.01, 0.04)), z, 0.01), p.body)


def microwave(w: Workshop) -> None:
    """A microwave with its controls beside, under or over the door."""
    p, wide = Palette(w), w.between(0.42, 0.76)
    high, deep = wide * w.between(0.5, 0.7), min(wide * w.between(0.55, 0.85), 0.5)
    thick, gap, angle = w.between(0.012, 0.04), w.between(0.001, 0.004), opening(w)
    place = w.pick(*["side"] * 6, "bottom", "bottom", "top")
    rim = w.pick(0, 0, w.between(0.006, 0.025), w.between(0.006, 0.045))
    x, z = inset((0, wide), rim), inset((0, high), rim)
    edge = wide * w.between(0.71, 0.83) if place == "side" else wide
    if angle:
        w.add("body", carcass((0, edge), deep, (0, high), 0.03), p.body)
        w.add("body", block((edge - 0.01, wide), (0, deep), (0, high)), p.body)
        table = cylinder(min(edge, deep) * 0.38, 0.03, 0.042).move(edge / 2, deep / 2)
        w.add("body", table, p.inside)
    else:
        rounding = min(w.pick(0, 0, 0.006, 0.02), rim + 0.006)
        w.add("body", carcass((0, wide), deep, (0, high), 0, rounding), p.body)
    if rim and w.chance(0.6):
        w.add(
            "body", border((0, wide), (-thick * w.between(0.6, 1.1), 0.02), (0, high), rim), p.body
        )
    panel, door, gripped = Front(w), Front(w), w.chance(0.7)
    if w.chance(0.15):
        grille, z = (z[1] - 0.035, z[1]), (z[0], z[1] - 0.035)
        panel.add("body", block(x, (0, thick), grille), p.panel)
        panel.add("body", slats(inset(x, 0.02), inset(grille, 0.005), 3), p.dark)
    if place == "side":
        side, x = (edge, x[1]), (x[0], edge)
        panel.add("body", block(side, (0, thick), z, w.pick(0, 0.004)), p.panel)
        area = portion(z, w.between(0.04, 0.18), w.between(0.88, 0.96))
        _column(
            w,
            panel,
            p,
            inset(side, extent(side) * w.between(0.1, 0.2)),
            area,
            not gripped and w.chance(0.7),
        )
    else:
        cut = w.between(0.16, 0.24)
        band = portion(z, 0, cut) if place == "bottom" else portion(z, 1 - cut, 1)
        z = (band[1], z[1]) if place == "bottom" else (z[0], band[0])
        panel.add("body", block(x, (0, thick), band), p.panel)
        strip(w, panel, p, inset(x, 0.03), band, w.pick("kskk", "ksko", "oso", "okcko", "ksk"))
    panel.fix(-thick * w.pick(1, 1, w.between(0.3, 1)))
    margin = extent(z) * w.between(0.08, 0.22)
    door_leaf(w, door, p, inset(x, gap), inset(z, gap), thick, margin * w.chance(0.92))
    drops = place != "side" and w.chance(0.6)
    if gripped and drops:
        bar = grip(w, extent(x) * w.between(0.5, 0.9))
        door.add("handle", bar.move(middle(x), 0, z[1] - margin / 2), p.grip)
    elif gripped:
        bar = grip(w, extent(z) * w.between(0.45, 0.92)).turn("y", 90)
        door.add("handle", bar.move(x[1] - w.between(0.015, 0.035), 0, middle(z)), p.grip)
    door.fix(-thick, "x" if drops else "z", min(angle, 90) if drops else -angle, (x[0], 0, z[0]))
    _fittings(w, p, wide, deep, high)


RECIPES: dict[str, Recipe] = {"microwave": microwave}
