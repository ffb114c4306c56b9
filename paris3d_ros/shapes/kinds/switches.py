"""Electrical switches. Each is built facing +z, then most are stood up to face -y."""

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds._inlays import Patch, inlay, pierced
from paris3d_ros.shapes.kinds._one_finish import often_one_finish
from paris3d_ros.shapes.kinds._panels import about, block, casing, puck, trim
from paris3d_ros.shapes.mesh import Mesh, cylinder, ellipsoid, join, lathe, slab, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _rocker(w: Workshop, x: float, y: float) -> Mesh:
    """A flat, tilted or dished paddle with these sides, open underneath."""
    low, rise = w.between(0.001, 0.004), min(y * w.between(0.04, 0.28), 0.008)
    middle = low + rise * w.pick(0, 0.1, 0.5, 0.5)
    if w.chance(0.2):
        return inlay((about(x), about(y)), low + 0.001)
    outline = [(-y / 2, 0), (y / 2, 0), (y / 2, low + rise), (0, middle), (-y / 2, low)]
    solid = slab(outline, x).turn("x", 90).turn("z", 90).triangles
    return Mesh(solid[solid[..., 2].max(1) > 1e-6])


def _toggle(w: Workshop, long: float, r: float) -> Mesh:
    """A bat, ball-ended or square lever, thrown towards +y."""
    bat = sweep([(0, 0, 0), (0, 0, long)], [r * 0.6, r]) + ellipsoid(r, r, r).move(z=long)
    ball = cylinder(r * 0.55, 0, long) + ellipsoid(r, r, r).scale(1.3, 1.3, 1.3).move(z=long)
    square = puck(r * w.between(0.9, 1.8), r * 1.2, long, 8, w.between(0.7, 1))
    return w.pick(bat, ball, square, square).turn("x", -w.between(12, 35))


def _actuator(w: Workshop, style: str, x: float, y: float) -> tuple[Mesh, Patch]:
    """What moves within a cell of these sides, and the opening in the plate under it."""
    r = min(x, y) / 2
    if style == "toggle":
        return _toggle(w, w.between(0.012, 0.025), 0.004), (about(0.005), about(0.005))
    if style == "slider":
        long = y * w.between(0.15, 0.45)
        patch = about(x), about(long, (y - long) * w.between(0.1, 0.5))
        return inlay(patch, w.between(0.004, 0.01)), patch
    if style in ("push", "dimmer"):
        high = w.between(0.003, 0.008) if style == "push" else w.between(0.01, 0.02)
        pad = puck(r, r, high, w.pick(2, 2, 10) if style == "push" else 2, w.between(0.85, 1))
        return pad, (about(r * 1.4), about(r * 1.4))
    return _rocker(w, x, y), (about(x), about(y))


def _surround(outline: Patch, thick: float, hole: Patch) -> Mesh:
    """A collar below z = 0, with no floor to show through the hole."""
    solid = pierced(outline, thick, 0, [hole]).triangles
    return Mesh(solid[solid[..., 2].max(1) > -thick / 2])


def _screw(r: float) -> Mesh:
    return lathe([(r, 0), (r * 0.7, r * 0.35), (0, r * 0.45)])


def _wall_plate(w: Workshop, finish: Finish, paint: Finish) -> None:
    style = w.pick(*["wide"] * 3, "rocker", "rocker", "small", "toggle", "toggle", "push", "push")
    style = w.pick("slider", "dimmer") if w.chance(0.15) else style
    gangs, rows = w.pick(1, 1, 1, 2, 2, 3, 4), 2 if w.chance(0.13) else 1
    wide, high, pitch = w.between(0.07, 0.08) + 0.046 * (gangs - 1), w.between(0.11, 0.125), 0.046
    if w.chance(0.8 if style in ("wide", "small", "push", "dimmer") else 0.25):
        high = w.between(0.07, 0.092)
        wide = high * w.pick(1, max(1, gangs * 0.55), max(1, gangs * 0.8))
        pitch = wide * w.between(0.55, 0.86) / gangs
    x, y = {
        "wide": (pitch - w.between(0.0005, 0.002), high * w.between(0.55, 0.86)),
        "rocker": (min(pitch * 0.9, w.between(0.02, 0.034)), high * w.between(0.42, 0.62)),
        "push": (pitch * w.between(0.35, 0.9), high * 0.7),
        "dimmer": (min(pitch * 0.85, w.between(0.02, 0.04)), high * 0.7),
    }.get(style, (min(w.between(0.01, 0.022), pitch * 0.9), w.between(0.022, 0.04)))
    step = high * 0.4 * (rows - 1)
    y = min(y, step - 0.001) if rows > 1 else y
    mesh, (across, along) = _actuator(w, style, x, y)
    collar, screws = w.chance(0.45) or style == "slider", w.chance(0.45) and style != "wide"
    holes, metal = [], w.pick(finish, w.finish.metal())
    for at in (np.arange(gangs) - (gangs - 1) / 2) * pitch:
        for level in (np.arange(rows) - (rows - 1) / 2) * step:
            state = w.pick(-1, 1)
            w.add("switch", mesh.scale(y=state).move(at, level), paint)
            low, top = sorted(level + state * end for end in along)
            holes.append(((at + across[0], at + across[1]), (low, top)))
            if collar and style != "wide":
                side = min(x, y) if style in ("push", "dimmer") else y
                outline = about(min(x, side) + 0.004, at), about(side + 0.004, level)
                w.add("body", _surround(outline, 0.001, holes[-1]).move(z=0.0008), finish)
        for level in (-0.41, 0.41) if screws else ():
            w.add("body", _screw(0.003).move(at, level * high), metal)
    thick = w.pick(w.between(0.003, 0.011), w.between(0.003, 0.011), w.between(0.01, 0.04))
    plate = pierced((about(wide), about(high)), thick, w.between(0.0005, 0.005), holes)
    if gangs == 1 and style != "wide" and wide == high and w.chance(0.3):
        profile = [(0, -thick), (0.55 * high, -thick), (0.5 * high, 0), (0, 0)]
        plate = lathe(profile, 1, w.pick(2, 4))
    w.add("body", plate, finish)
    if w.chance(0.2):
        margin = w.between(0.004, 0.016)
        outline = about(wide + margin), about(high + margin)
        rim = pierced(outline, 0.003, 0.001, [(about(wide), about(high))])
        w.add("body", rim.move(z=0.002 - thick), trim(w, finish, 0.6))
    if thick < 0.012 and w.chance(0.3):
        z, size = (-thick - w.between(0.012, 0.04), -thick), w.between(0.55, 0.85)
        w.add("body", block(about(wide * size), about(high * size), z), trim(w, finish))


def _panel_mount(w: Workshop, finish: Finish, paint: Finish) -> None:
    x, y, deep = w.between(0.01, 0.025), w.between(0.018, 0.032), w.between(0.011, 0.024)
    metal, style = (
        w.finish.metal(),
        w.pick("rocker", "rocker", "toggle", "toggle", "push", "slider"),
    )
    mesh, hole = _actuator(w, style, x * 0.85, y * 0.85)
    w.add("body", pierced((about(x), about(y)), deep, 0.0005, [hole]), finish)
    if style in ("toggle", "push"):
        neck, r = w.between(0.004, 0.011), 0.006 if style == "toggle" else x * 0.48
        w.add(
            "body", cylinder(r, 0, neck) + puck(r * 1.35, r * 1.35, 0.002, 3).move(z=0.002), metal
        )
        mesh = mesh.move(z=neck - 0.001)
    else:
        flange = about(x + w.between(0.002, 0.005)), about(y + w.between(0.003, 0.012))
        w.add("body", _surround(flange, 0.002, hole).move(z=0.0003), finish)
    w.add("switch", mesh, paint)
    tab = block(about(min(0.005, x * 0.3)), about(0.0008), (-deep - w.between(0.005, 0.01), -deep))
    columns, rows = w.pick((0,), (-0.27, 0.27)), w.pick((-0.3, 0.3), (-0.33, 0, 0.33))
    w.add("body", join([tab.move(a * x, b * y) for a in columns for b in rows]), metal)


def _breaker(w: Workshop, finish: Finish, paint: Finish) -> None:
    poles, pitch, high = w.pick(1, 1, 2, 3, 4), w.between(0.017, 0.026), w.between(0.078, 0.11)
    nose, tied, throw = w.between(0.006, 0.022), w.chance(0.6), w.pick(-35, 35)
    lever = block(about(pitch * 0.55), about(0.005), (0, 0.015), 0.001)
    lever += block(about(pitch if tied else pitch * 0.7), about(0.007), (0.011, 0.017))
    for at in np.arange(poles) * pitch:
        x = about(pitch - 0.0004, at)
        w.add("body", block(x, about(high), (-0.045, 0)), finish)
        w.add("body", inlay((x, about(high * 0.55)), nose), finish)
        w.add("switch", lever.turn("x", throw).move(at, -0.005, nose - 0.002), paint)
        for end in (-0.39, 0.39):
            w.add("body", _screw(0.004).move(at, end * high), w.finish.metal())


def _button_box(w: Workshop, finish: Finish, paint: Finish) -> None:
    count, wide, pitch = w.pick(1, 1, 2, 2, 3, 4), w.between(0.055, 0.08), w.between(0.04, 0.05)
    high, deep, r = wide + pitch * (count - 1), w.between(0.035, 0.065), w.between(0.01, 0.014)
    w.add("body", block(about(wide), about(high), (-deep, 0), w.between(0.001, 0.008)), finish)
    mushroom = lathe([(r * 0.7, 0), (r * 0.7, 0.016), (0.02, 0.017), (0.019, 0.025), (0, 0.029)])
    selector = puck(r, r, 0.012) + block(about(0.006), about(r * 2.3), (0.01, 0.025), 0.002)
    ring, matching = trim(w, finish), w.chance(0.4)
    for level in (np.arange(count) - (count - 1) / 2) * pitch:
        w.add("body", lathe([(r * 1.3, 0), (r * 1.25, 0.007), (r, 0.007)]).move(y=level), ring)
        mesh = w.pick(mushroom, selector, *[puck(r, r, w.between(0.009, 0.016))] * 3)
        w.add("switch", mesh.move(y=level), paint if matching else w.finish.plastic())
    corners = [(a * (wide - 0.014), b * (high - 0.014)) for a in (-0.5, 0.5) for b in (-0.5, 0.5)]
    w.add("body", join([_screw(0.003).move(*corner) for corner in corners]), ring)
    if w.chance(0.4):
        w.add("body", cylinder(0.01, 0, 0.02).turn("x", 90).move(0, -high / 2, -deep / 2), ring)


def light_switch(w: Workshop) -> None:
    """A wall plate, a panel-mount switch, a circuit breaker or a push-button box."""
    finish = w.pick(w.finish.plain((0.9, 0.89, 0.84)), casing(w))
    build = w.pick(*[_wall_plate] * 8, _panel_mount, _panel_mount, _breaker, _button_box)
    build(w, finish, trim(w, finish, 0.3))
    if w.chance(0.5 if build is _panel_mount else 0.9):
        spin = w.pick(0, 0, 0, 0, 90)
        w.transform(lambda mesh: mesh.turn("z", spin).turn("x", 90))


RECIPES: dict[str, Recipe] = {"light switch": often_one_finish(light_switch)}
