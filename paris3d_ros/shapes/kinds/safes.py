"""Safes."""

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
)
from paris3d_ros.shapes.kinds._controls import dial, keys
from paris3d_ros.shapes.kinds._panels import Span, about, block, border, stud, tube
from paris3d_ros.shapes.mesh import Mesh, cylinder, ellipsoid, join, lathe
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _handle(w: Workshop, size: float) -> Mesh:
    """Spokes, a wheel, a lever or a pull, reaching `size` from the origin."""
    style = w.pick("spokes", "spokes", "wheel", "lever", "lever", "pull")
    if style == "pull":
        return grip(w, size * 2).turn("y", 90)
    out, r = w.between(0.03, 0.06), size * w.between(0.06, 0.11)
    hub = stud(size * w.between(0.18, 0.3), out + r)
    if style == "lever":
        arm = tube([(w.pick(0, -size), -out, 0), (size, -out, 0)], r * 1.4, w.pick(2, 8))
        return hub + arm.turn("y", w.pick(0, 90, 180, w.between(0, 180)))
    spoke = cylinder(r, 0, size)
    if style == "wheel":
        turn = np.linspace(0, 2 * np.pi, 9)
        hub += lathe(np.c_[size + r * np.cos(turn), out + r * np.sin(turn)]).turn("x", 90)
    elif w.chance(0.6):
        spoke += ellipsoid(r * 1.7, r * 1.7, r * w.between(1.7, 3)).move(z=size)
    angles = np.linspace(0, 360, w.pick(3, 3, 4, 5, 6), endpoint=False) + w.between(0, 90)
    return hub + join([spoke.turn("y", a) for a in angles]).move(y=-out)


def _keypad(w: Workshop, door: Front, p: Palette, x: float, z: float, size: float) -> None:
    """Add number keys about `size` across, mostly on a raised plate that counts as door."""
    out, finish = w.pick(0.001, w.between(0.004, 0.025), 0.008), p.other(p.dark, 0.4)
    across, up = about(size, x), about(size * w.between(1, 1.35), z)
    if w.chance(0.25):
        door.add("door", stud(size * 0.88, out).move(x, 0, z), finish)
    else:
        top = size * w.pick(0.1, 0.45)
        door.add(
            "door",
            plate(inset(across, -size * 0.12), (up[0] - size * 0.12, up[1] + top), out),
            finish,
        )
        if top > size * 0.2:
            shown = (up[1] + top * 0.2, up[1] + top * 0.8)
            door.add("door", plate(across, shown, out + 0.002), p.screen)
    door.add("button", keys(w, across, up, w.pick(3, 3, 3, 4), w.pick(4, 4, 3)).move(y=-out), p.key)


def _lock(w: Workshop, door: Front, p: Palette, x: Span, z: Span) -> None:
    """Add one to three of a dial, a keypad and a handle, in a row or a column."""
    items = w.pick("oh", "oh", "oh", "kh", "kh", "ko", "ko", "koh", "ooh", "o", "k")
    items = items[:: w.pick(1, 1, -1)]
    stacked = extent(z) > extent(x) * w.between(0.9, 1.5)
    along, other = (extent(z), extent(x)) if stacked else (extent(x), extent(z))
    step = min(along * w.between(0.6, 0.85) / len(items), other * 0.65, w.between(0.16, 0.3))
    spare = extent(x) - step * (1 if stacked else len(items))
    centre = middle(x) + spare * w.pick(0, w.between(0.1, 0.45))
    level = middle(z) + extent(z) * w.between(-0.02, 0.08)
    for i, item in enumerate(items):
        shift = (i - (len(items) - 1) / 2) * step
        a, b = (centre, level - shift) if stacked else (centre + shift, level)
        if item == "k":
            _keypad(w, door, p, a, b, min(step * w.between(0.42, 0.58), 0.12))
        elif item == "h":
            door.add("handle", _handle(w, step * w.between(0.36, 0.55)).move(a, 0, b), p.grip)
        else:
            r = min(step * w.between(0.16, 0.36), 0.07)
            knob = dial(w, r) + stud(r * 0.5, r * w.pick(0.1, w.between(0.8, 1.3)))
            door.add("knob", knob.move(a, 0, b), p.knob)


def safe(w: Workshop) -> None:
    """A tall, cubic or hotel safe with an inset or a proud door."""
    p, style = Palette(w), w.pick("tall", "cube", "cube", "hotel")
    wide = w.between(0.45, 0.85) if style == "tall" else w.between(0.32, 0.6)
    high = wide * w.between(*{"tall": (1.4, 2.4), "cube": (0.9, 1.4), "hotel": (0.45, 0.75)}[style])
    deep, wall = wide * w.between(0.65, 1.05), min(wide, high) * w.between(0.04, 0.13)
    x, z, thick, angle = (0, wide), (0, high), w.between(0.02, 0.07), opening(w, 0.22)
    face = w.pick(0, w.between(0.003, 0.015), -w.between(0.004, 0.02), -thick)
    if angle:
        w.add("body", carcass(x, deep, z, wall), p.body)
        for level in np.linspace(*z, w.pick(2, 3, 4) + (style == "tall"))[1:-1]:
            w.add("body", block(inset(x, wall), (0.08, deep - wall), about(0.012, level)), p.inside)
    elif face < -0.015:
        w.add("body", carcass(x, deep, z, 0, wall * w.pick(0, 0.3, 0.9)), p.body)
    else:
        w.add("body", border(x, (0, 0.04), z, wall) + block(x, (0.04, deep), z), p.body)
    margin = w.pick(0.002, wall) if face == -thick else wall + w.between(0.002, 0.006)
    door, across, up = Front(w), inset(x, margin), inset(z, margin)
    door.add("door", block(across, (0, thick), up, w.pick(0, 0.004, 0.012)), p.door)
    if w.chance(0.2):
        door.add("door", border(inset(across, 0.015), (-0.003, 0), inset(up, 0.015), 0.008), p.grip)
    if angle:
        bolt = cylinder(thick * 0.25, 0, 0.025).turn("y", 90).move(across[1], thick / 2)
        door.add(
            "door", join([bolt.move(z=a) for a in np.linspace(*portion(up, 0.2, 0.8), 3)]), p.grip
        )
    _lock(w, door, p, across, up)
    door.fix(face, "z", -angle, (across[0], face, 0))
    if w.chance(0.55):
        r, half = w.between(0.007, 0.017), high * w.between(0.035, 0.07)
        pin = cylinder(r, -half, half).move(across[0], min(face, 0) - r * 0.5)
        pins = [pin.move(z=a) for a in np.linspace(*portion(up, 0.18, 0.82), w.pick(2, 2, 3))]
        w.add("body", join(pins), w.pick(p.body, p.grip))
    if w.chance(0.35):
        feet(w, p, x, deep, w.between(0.01, 0.06), wide * w.between(0.035, 0.07))
    elif w.chance(0.25):
        rim = w.pick(0.02, -0.015)
        w.add(
            "body", block(inset(x, rim), inset((0, deep), rim), (-w.between(0.02, 0.07), 0)), p.body
        )
    if w.chance(0.5):
        w.transform(lambda mesh: mesh.scale(-1))


RECIPES: dict[str, Recipe] = {"safe": safe}
