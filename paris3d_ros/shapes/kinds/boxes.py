"""Cartons, parcels, chests and cases. Hinges are at the back, +y."""

import numpy as np

from paris3d_ros.shapes.kinds._panels import Span, about, block, border, puck, pull
from paris3d_ros.shapes.kinds.furniture import Palette, at_corners, timber
from paris3d_ros.shapes.mesh import Mesh, box, join, sheet, slab
from paris3d_ros.shapes.workshop import Recipe, Workshop

# The ranges of width, depth over width, body height over width, and lid height over body height.
HINGED: dict[str, tuple[Span, Span, Span, Span]] = {
    "chest": ((0.4, 1.1), (0.42, 0.7), (0.3, 0.6), (0.04, 0.12)),
    "trunk": ((0.3, 0.95), (0.5, 0.7), (0.3, 0.55), (0.12, 0.4)),
    "casket": ((0.08, 0.3), (0.55, 1), (0.25, 0.7), (0.12, 0.6)),
    "case": ((0.25, 0.6), (0.5, 0.8), (0.12, 0.4), (0.25, 0.9)),
}


def _tray(x: float, y: float, z: float, wall: float) -> Mesh:
    """An open box on z = 0 with these full sides."""
    walls = border(about(x), (0, z), about(y), wall).turn("x", 90)
    return walls + block(about(x), about(y), (0, min(wall, z)))


def _swing(mesh: Mesh, y: float, z: float, angle: float) -> Mesh:
    """Raise a piece that lies on z = 0 about its edge at y / 2, and put that edge at height z."""
    return mesh.move(y=-y / 2).turn("x", -angle).move(0, y / 2, z)


def _opening(w: Workshop) -> float:
    return w.pick(0, w.between(8, 60), w.between(50, 125), w.between(80, 115))


def _card(w: Workshop) -> Palette:
    kraft = w.finish.plain(np.array([0.72, 0.56, 0.38]) * w.between(0.75, 1.15), 0.03)
    printed = w.finish.printed(w.between(0.04, 0.15))
    return Palette(w, w.pick(kraft, kraft, w.finish.wood(), w.finish.plastic(), printed))


def _grocery(w: Workshop) -> None:
    """A closed cereal box, packet or taped parcel: all body."""
    u = w.between
    style = w.pick("cereal", "cereal", "packet", "parcel")
    x, y, z = {
        "cereal": (u(0.08, 0.22), u(0.035, 0.08), u(0.14, 0.3)),
        "packet": (u(0.06, 0.18), u(0.04, 0.11), u(0.02, 0.07)),
    }.get(style, (u(0.12, 0.36), u(0.1, 0.25), u(0.06, 0.18)))
    finish = w.finish.printed(u(0.025, 0.09))
    if style == "parcel":
        finish = w.finish.banded(w.finish.wood(), w.finish.wood(), -0.024, 0.024, 1)
    w.add("body", box(x, y, z, u(0.0005, 0.003)).move(z=z / 2), finish)


def _flapped(w: Workshop) -> None:
    """A cardboard box with two or four flaps."""
    x, palette, wall = w.between(0.16, 0.6), _card(w), w.between(0.002, 0.006)
    y, z = x * w.between(0.55, 1), x * w.between(0.35, 1.1)
    w.add("body", _tray(x, y, z, wall), palette.main)
    usual = w.pick(w.between(5, 60), w.between(60, 130), w.between(110, 170), w.between(150, 240))
    spread, finish = w.pick(0, 10, 40), palette.accent(w.finish.wood(), 0.9)
    taper = w.pick(0, 0, 0.04) * x
    for turn, along, across in [(0, x, y), (180, x, y), (90, y, x), (270, y, x)][: w.pick(2, 4, 4)]:
        half, edge = along / 2 - wall, across / 2
        tip = edge - y * 0.49
        outline = [(-half, edge), (half, edge), (half - taper, tip), (taper - half, tip)]
        angle = np.clip(usual + w.rng.normal(0, spread), 2, 255)
        if turn % 180 and usual < 60:
            angle = w.between(-8, 3)
        w.add("lid", _swing(slab(outline, wall), across, z, angle).turn("z", turn), finish)


def _mailer(w: Workshop) -> None:
    """A pizza box, mailer or tuck-top carton, its lid folded from the back wall."""
    x, palette, wall = w.between(0.12, 0.42), _card(w), w.between(0.0015, 0.004)
    y, z = x * w.between(0.5, 0.9), x * w.between(0.2, 0.9)
    if w.chance(0.5):
        y, z = x, x * w.between(0.1, 0.16)
    w.add("body", _tray(x, y, z, wall), palette.main)
    if x == y and w.chance(0.4):
        w.add("body", puck(x * 0.45, x * 0.45, z * 0.3), w.finish.printed(x / 8))
    tuck, angle = min(z * 0.9, x * w.between(0.08, 0.2)), _opening(w)
    lid = block(about(x), about(y), (0, wall))
    lid += block(about(x * 0.97), (-y / 2 - wall, -y / 2), (-tuck, wall))
    if w.chance(0.6):
        wing = block(about(wall, x / 2 + wall / 2), about(y * 0.92), (-tuck, wall))
        lid += wing + wing.scale(-1)
    elif angle > 50:
        ear = block(about(y * 0.9), (x * 0.3, x / 2), (0, wall))
        ear = _swing(ear, x, z, w.between(20, 130)).turn("z", 90)
        lid += (ear + ear.scale(-1)).move(0, -y / 2, -z).turn("x", angle).move(y=y / 2)
    w.add("lid", _swing(lid, y, z, angle), palette.accent(w.finish.printed(), 0.75))


def _dome(x: float, y: float, rise: float) -> Mesh:
    """A barrel vault along x on z = 0, with its ends closed."""
    angle = np.linspace(0, np.pi, 13)
    arc = np.c_[0 * angle, np.cos(angle) * y / 2, np.sin(angle) * rise]
    chord, end = arc * [1, 1, 0], np.array([x / 2, 0, 0])
    return sheet(np.stack([chord - end, arc - end, arc + end, chord + end]))


def _hinged(w: Workshop) -> None:
    """A chest, trunk, casket or case, with its straps, latches, grips and feet."""
    style, palette = w.pick(*HINGED, "chest"), Palette(w)
    x, depth, height, share = (w.between(*span) for span in HINGED[style])
    y, z, wall, angle = x * depth, x * height, x * w.between(0.012, 0.04), _opening(w)
    rim, over = z * share, x * w.pick(0, w.between(0.005, 0.025)) * (style != "case")
    body = _tray(x, y, z, wall)
    lid = _tray(x + 2 * over, y + 2 * over, rim, wall).scale(z=-1).move(z=rim)
    rise = y * w.between(0.15, 0.45) * w.chance({"trunk": 0.7, "casket": 0.25}.get(style, 0))
    if rise:
        lid = border(about(x + 2 * over), (0, rim), about(y + 2 * over), wall).turn("x", 90)
        lid += _dome(x + 2 * over, y + 2 * over, rise).move(z=rim)
    elif not angle and w.chance(0.5):
        body = box(x, y, z, wall).move(z=z / 2)
        lid = box(x + 2 * over, y + 2 * over, rim, wall).move(z=rim / 2)
    fixed, moving = [], []
    for a in w.pick((), (0,), (0,), (-0.3, 0.3)):
        latch = about(x * 0.07, a * x)
        fixed.append(block(latch, (-y / 2 - x * 0.012, -y / 2), (z * 0.72, z * 0.95)))
        moving.append(
            block(latch, about(x * 0.012, -y / 2 - over - x * 0.01), (-z * 0.12, rim * 0.7))
        )
    for a in (-0.33, 0.33) if style == "trunk" and w.chance(0.7) else ():
        strap = about(x * 0.06, a * x)
        fixed += [block(strap, about(0.008, b * y), (0, z)) for b in (-0.5, 0.5)]
        moving += [block(strap, about(0.008, b * (y + 2 * over)), (0, rim)) for b in (-0.5, 0.5)]
        band = block(strap, about(y + 2 * over), (rim, rim + 0.004))
        moving.append(
            _dome(x * 0.06, y + 2 * over + 0.008, rise + 0.004).move(a * x, 0, rim)
            if rise
            else band
        )
    if style != "casket" and w.chance(0.5):
        grip = pull(w, min(0.13, y * 0.5))
        side = grip.move(0, -x / 2, z * 0.65).turn("z", 90)
        if style != "case":
            fixed.append(side + side.scale(-1))
        elif w.chance(0.5):
            fixed.append(grip.move(0, -y / 2, z * 0.6))
        else:
            moving.append(grip.turn("x", -90).move(z=rim))
    if style != "case" and w.chance(0.5):
        broad, low = x * w.between(0.06, 0.16), (-x * w.between(0.02, 0.13), 0)
        bracket = block((-broad, 0), (-wall, 0), low) + block((-wall, 0), (-broad, 0), low)
        foot = w.pick(bracket, block((-broad / 2, 0), (-broad / 2, 0), low))
        body += at_corners(foot, x / 2, y / 2)
    if style != "case" and w.chance(0.35):
        body += _tray(x * 1.04, y + x * 0.04, z * 0.14, wall)
    w.add("body", body, palette.main)
    z += x * 0.003
    w.add("lid", _swing(lid, y, z, angle), palette.accent(timber(w), 0.75))
    if fixed:
        w.add("body", join(fixed), palette.metal)
    if moving:
        w.add("lid", _swing(join(moving), y, z, angle), palette.metal)


def _lift_off(w: Workshop) -> None:
    """A shoe, archive or gift box, its lid on, tipped, lifted or leaning on it."""
    x, palette, wall = w.between(0.1, 0.42), _card(w), w.between(0.002, 0.005)
    y, z = x * w.between(0.55, 1), x * w.between(0.25, 0.85)
    w.add("body", _tray(x, y, z, wall), palette.main)
    rim, over = z * w.between(0.12, 0.38), 2 * wall + w.between(0.001, 0.006)
    pose = w.pick("on", "on", "on", "on", "tipped", "askew", "leaning")

    def place(mesh: Mesh) -> Mesh:
        if pose == "tipped":
            return _swing(mesh, y, z, amount * 45)
        if pose == "askew":
            return mesh.turn("z", amount * 40).move(x * amount * 0.3, 0, z + rim - wall)
        if pose == "leaning":
            return (
                mesh.move(y=y / 2).turn("x", 70).move(0, -y / 2 - rim - min(y, z) * 0.36, rim / 3)
            )
        return mesh.move(z=z)

    amount = w.between(0.3, 1)
    lid = _tray(x + over, y + over, rim, wall).scale(z=-1).move(z=wall)
    w.add("lid", place(lid), palette.accent(w.finish.plastic(), 0.55))
    if w.chance(0.15):
        top, band = (wall, wall + 0.001), about(x * 0.1)
        ribbon = block(about(x + over), band, top) + block(band, about(y + over), top)
        loop = border((0, x * 0.2), about(x * 0.06), (wall, x * 0.08), 0.001).turn("y", -15)
        bow = join([ribbon, *(loop.turn("z", a) for a in (45, 135, 225, 315))])
        w.add("lid", place(bow), palette.accent(w.finish.plastic(), 0))


def packing_box(w: Workshop) -> None:
    """A closed grocery carton, or a box with flaps, a hinged lid or a lift-off lid."""
    w.pick(*[_grocery, _hinged] * 3, _flapped, _flapped, _lift_off, _lift_off, _mailer, _flapped)(w)


RECIPES: dict[str, Recipe] = {"box": packing_box}
