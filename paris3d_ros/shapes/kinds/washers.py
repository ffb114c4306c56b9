"""Dishwashers and washing machines."""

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
    plate,
    portion,
    prism,
    rack,
)
from paris3d_ros.shapes.kinds._controls import strip
from paris3d_ros.shapes.kinds._panels import Span, about, block, border, stud
from paris3d_ros.shapes.mesh import Mesh, cylinder, join, lathe, sheet, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _basket(x: Span, y: Span, z: float) -> Mesh:
    """A dishwasher's wire basket."""
    rim = border(x, (0, 0.006), (-y[1], -y[0]), 0.006).turn("x", 90)
    posts = rack(x, (0, 0.11), 0, 0.05).turn("x", 90)
    rims = [rim.move(z=z + rise) for rise in (0.055, 0.11)]
    return join([rack(x, y, z, 0.05), *rims, *(posts.move(0, b, z) for b in y)])


def dishwasher(w: Workshop) -> None:
    """A full-size, slim or counter-top dishwasher, its controls on the door or above it."""
    p, wide = Palette(w), w.pick(0.6, 0.6, 0.6, 0.45) * w.between(0.96, 1.04)
    high = w.between(0.44, 0.6) if w.chance(0.12) else w.between(0.8, 0.88)
    x, deep, thick = (0, wide), w.between(0.5, 0.6), w.between(0.018, 0.05)
    kick, angle = high * w.pick(0.02, w.between(0.07, 0.15), 0.12), opening(w, 0.27, 90)
    w.add("body", carcass(x, deep, (kick, high), 0.025 if angle else 0), p.body)
    plinth = block(x, (w.pick(-thick, 0, w.between(0.02, 0.06)), deep), (0, kick))
    w.add("body", plinth, w.pick(p.body, p.dark))
    if w.chance(0.45):
        top = block(
            inset(x, -w.pick(0, 0.008)), (-thick - w.pick(0, 0.012), deep), (high, high + 0.028)
        )
        w.add("body", top, p.other(p.body, 0.7))
    if w.chance(0.3):
        feet(w, p, x, deep, 0.018, 0.018)
    door, band = Front(w), (high - w.between(0.06, 0.14), high - 0.003)
    place = w.pick("door", "door", "body", "hidden")
    z, across = (
        (kick + 0.004, band[1 if place == "hidden" else 0] - 0.003),
        inset(x, w.pick(0.002, 0.015)),
    )
    door_leaf(w, door, p, across, z, thick)
    pocket = place != "hidden" and w.chance(0.3)
    if place != "hidden":
        panel = door if place == "door" else Front(w)
        panel.add(place, block(across, (0, thick), band, w.pick(0, 0.006)), p.panel)
        layouts = (
            ("k    o", "k     k", "s    ko")
            if pocket
            else ("kk  O", "ksk", "k s o", "  kk", "okk s")
        )
        strip(w, panel, p, inset(x, 0.03), band, w.pick(*layouts), place)
        if place == "body":
            panel.fix(-thick)
    if pocket:
        slot, up = about(wide * w.between(0.2, 0.3), wide / 2), portion(band, 0.1, 0.55)
        up = up if place == "door" else (z[1] - 0.05, z[1] - 0.01)
        door.add("handle", plate(slot, up), w.pick(p.dark, p.grip))
        door.add("handle", plate(slot, portion(up, 0.65, 1), 0.014), p.grip)
    elif w.chance(0.93):
        bar = grip(w, wide * w.pick(w.between(0.25, 0.6), w.between(0.7, 0.92), 0.85))
        door.add("handle", bar.move(wide / 2, 0, z[1] - w.between(0.03, 0.08)), p.grip)
    if angle:
        door.add(
            "door", block(inset(x, 0.04), (thick, thick + 0.02), inset(z, 0.04), 0.01), p.inside
        )
        for level in portion(z, 0.1, 0.6):
            out = w.pick(0, w.between(0, 0.35)) * (angle > 75)
            w.add("body", _basket(inset(x, 0.04), (0.03 - out, deep - 0.05 - out), level), p.inside)
    door.fix(-thick, "x", angle, (0, 0, kick))


def _pierced(x: Span, z: Span, centre: float, r: float) -> Mesh:
    """A rectangle in the plane y = 0 with a round hole at height `centre`."""
    low, high = np.array([x[0], z[0] - centre]), np.array([x[1], z[1] - centre])
    corners = [np.arctan2(b, a) % (2 * np.pi) for a in x for b in (low[1], high[1])]
    angle = np.sort(np.r_[np.linspace(0, 2 * np.pi, 33), corners])
    ray = np.c_[np.cos(angle), np.sin(angle)]
    reach = (np.where(ray > 0, high, -low) / (np.abs(ray) + 1e-9)).min(1, keepdims=True)
    return sheet(np.insert(np.stack([ray * r, ray * reach]), 1, 0, axis=2)).move(z=centre)


def _porthole(w: Workshop, p: Palette, r: float, angle: float) -> None:
    """Add a round or squarish door with a dished, flat or domed window."""
    door, out, inner = Front(w), w.between(0.015, 0.06), r * w.between(0.6, 0.85)
    power, lip = w.pick(2, 2, 2, 2, 2, 4), out * w.between(0.4, 1)
    ring = [(r, 0), (r, out * w.between(0.3, 1)), ((r + inner) / 2, out), (inner, lip), (inner, 0)]
    door.add("door", lathe([*ring, ring[0]], 1, power).turn("x", 90), p.other(p.door, 0.35))
    dome = w.pick(0, w.between(-0.09, -0.02), w.between(0.01, 0.04))
    glass = [(inner * t, lip + dome * (1 - t**3)) for t in (1, 0.85, 0.6, 0.3, 0)]
    door.add("door", lathe(glass, 1, power).turn("x", 90), p.glass)
    if w.chance(0.55):
        arc, mid = np.linspace(-1, 1, 5) * w.between(0.2, 0.5), (r + inner) / 2
        bow = sweep(np.c_[mid * np.cos(arc), np.full(5, -out), mid * np.sin(arc)], 0.014, 0.014, 4)
        tab = block((inner, r), (-out - 0.012, 0), about(w.between(0.06, 0.13)), 0.006)
        door.add("handle", w.pick(bow, tab).turn("y", -w.pick(0, 0, 35)), p.grip)
    door.fix(0, "z", -angle, (-r, 0, 0))


def _front_loader(w: Workshop, p: Palette) -> None:
    wide, deep = w.between(0.58, 0.7), w.between(0.45, 0.72)
    high, band = wide * w.between(1.35, 1.48), w.between(0.1, 0.17)
    r, level = wide * w.between(0.29, 0.41), (high - band) * w.between(0.53, 0.62)
    # The porthole's centre is the origin.
    x, z, angle = about(wide), (-level, high - level), opening(w, 0.22)
    w.add("body", border(x, (0.001, deep), z, 0.004) + plate(x, z).move(y=deep), p.body)
    w.add("body", _pierced(x, z, 0, r * 0.8), p.body)
    if angle:
        drum = lathe([(r * 0.8, 0), (r * 0.8, 0.05), (r, 0.07), (r, deep * 0.8), (0, deep * 0.8)])
        w.add("body", drum.turn("x", -90), p.inside)
    _porthole(w, p, r, angle)
    panel, up, out = Front(w), (z[1] - band, z[1]), w.pick(0.004, w.between(0.005, 0.03))
    panel.add("body", block(x, (0, out + 0.01), up, w.pick(0, 0.01)), p.panel)
    drawer, cut = w.chance(0.75), w.between(0.25, 0.36)
    if drawer:
        across, tall, slid = (
            inset(portion(x, 0, cut), 0.012),
            inset(up, 0.014),
            0.13 * w.chance(0.12),
        )
        tray = block(across, (-slid - w.between(0.003, 0.012), -slid), tall)
        panel.add(
            "drawer",
            tray + block(inset(across, 0.01), (-slid, 0.001), inset(tall, 0.01)),
            p.other(p.panel, 0.8),
        )
        panel.add(
            "drawer",
            plate(inset(across, 0.035), portion(tall, 0.05, 0.25), 0.015).move(y=-slid),
            p.key,
        )
    layout = w.pick("Oc", "Osk", "Okk", "kO", "cO", "koo", "skO", "kOc", "oko")
    strip(w, panel, p, portion(x, cut if drawer else 0.08, 0.97), up, layout, "body")
    panel.fix(-out)
    if w.chance(0.6):
        w.add(
            "body", block(inset(x, -0.003), (-out, deep), about(0.022, z[1] + 0.008), 0.006), p.body
        )
    if w.chance(0.5):
        w.add("body", plate(x, (z[0], z[0] + w.between(0.05, 0.1)), 0.005), w.pick(p.body, p.panel))
    if w.chance(0.4):
        w.add("body", stud(0.04, 0.008, w.pick(2, 8)).move(wide * 0.36, 0, z[0] + 0.07), p.body)
    w.transform(lambda mesh: mesh.move(z=level))
    if w.chance(0.6):
        feet(w, p, x, deep, w.between(0.01, 0.025), 0.022)


def _top_loader(w: Workshop, p: Palette) -> None:
    wide, deep, high = (
        w.pick(0.42, w.between(0.52, 0.7), 0.68),
        w.between(0.56, 0.7),
        w.between(0.82, 0.95),
    )
    x, console, angle = about(wide), w.between(0.11, 0.17), opening(w, 0.28, 90)
    y, thick = (w.between(0.015, 0.06), deep - console - 0.02), w.between(0.008, 0.035)
    across = inset(x, wide * w.between(0.03, 0.13))
    if angle:
        r = min(extent(across), extent(y)) * 0.46
        walls = border(x, (0, high), (-deep, 0), 0.004).turn("x", 90)
        deck = _pierced(x, (0, deep), middle(y), r).turn("x", -90).move(z=high)
        w.add("body", walls + deck + block(x, (0, deep), (0, 0.004)), p.body)
        tub = lathe([(r, high), (r, high - 0.45), (0, high - 0.45)])
        w.add(
            "body",
            (tub + cylinder(0.07, high - 0.45, high - 0.1, 0.03)).move(y=middle(y)),
            p.inside,
        )
    else:
        w.add("body", carcass(x, deep, (0, high), 0, w.pick(0, 0.01, 0.025)), p.body)
    lid = Front(w)
    door_leaf(w, lid, p, across, y, thick, w.between(0.04, 0.09) * w.chance(0.4))
    if w.chance(0.5):
        bar = block(about(w.between(0.1, 0.25)), (-0.014, 0), (y[0], y[0] + 0.03), 0.005)
        lid.add("handle", bar, p.grip)
    lid.change(lambda mesh: mesh.turn("x", -90).move(z=high + thick))
    lid.fix(0, "x", -angle, (0, y[1], high + thick))
    panel, band, lean = (
        Front(w),
        (high, high + console),
        w.pick(w.between(5, 35), w.between(35, 78)),
    )
    panel.add("body", block(x, (0, 0.02), band), p.panel)
    strip(
        w,
        panel,
        p,
        inset(x, 0.03),
        band,
        w.pick("oo O", "ooOo", "kOc", "o o o", "ksk", "oOk"),
        "body",
    )
    rise, run = console * np.cos(np.radians(lean)), console * np.sin(np.radians(lean))
    outline = [
        (deep - console + 0.003, high),
        (deep - console + run, high + rise),
        (deep, high + rise),
        (deep, high),
    ]
    w.add("body", prism(x, outline), p.body)
    panel.fix(deep - console - 0.004, "x", -lean, (0, deep - console, high))
    if w.chance(0.6):
        feet(w, p, x, deep, 0.02, 0.022)


def washing_machine(w: Workshop) -> None:
    """A front loader or a top loader."""
    (_front_loader if w.chance(0.75) else _top_loader)(w, Palette(w))


RECIPES: dict[str, Recipe] = {"dishwasher": dishwasher, "washing machine": washing_machine}
