"""Things fixed to a building: doors, switches and toilets."""

import numpy as np

from paris3d_ros.shapes.kinds._panels import (
    about,
    block,
    border,
    casing,
    leaf,
    puck,
    pull,
    round_pull,
    stud,
    trim,
)
from paris3d_ros.shapes.mesh import Mesh, box, curve, join, lathe, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _door_handle(w: Workshop) -> Mesh:
    """A lever pointing along -x, a knob or a pull on the plane y = 0."""
    style = w.pick("lever", "lever", "lever", "knob", "pull")
    if style == "pull":
        return pull(w, w.pick(w.between(0.18, 0.45), w.between(0.4, 1.1)), 1.8).turn("y", 90)
    rose = stud(w.between(0.024, 0.034), 0.009, w.pick(2, 2, 8))
    if w.chance(0.35):
        rose = block(about(0.045), (-0.007, 0), (-w.between(0.09, 0.16), 0.06), 0.003)
    if style == "knob":
        return rose + round_pull(w, w.between(0.026, 0.036))
    out, long, r = w.between(0.045, 0.065), w.between(0.1, 0.15), w.between(0.007, 0.012)
    path = [
        (r, -out, 0),
        (-long / 2, -out, w.pick(0, 0, 0.008)),
        (-long, w.pick(0, 0, 0.015) - out, 0),
    ]
    return rose + stud(r, out) + sweep(path, r * w.between(0.6, 1), r, w.pick(2, 6), (0, 0, 1))


def door(w: Workshop) -> None:
    """A flush, panelled or glazed door, single or double, usually in its frame."""
    wide, high, thick = w.between(0.65, 1.0), w.between(1.9, 2.2), w.between(0.035, 0.055)
    finish = w.pick(w.finish.wood(), casing(w))
    framed, style = w.chance(0.8), w.pick("flush", "panel", "panel", "glazed")
    double, rail = framed and w.chance(0.22), w.between(0.1, 0.15)
    metal, handle = w.pick(w.finish.metal(), casing(w)), _door_handle(w)
    handle = handle.move(wide - w.between(0.055, 0.085), -thick, w.between(0.9, 1.1))
    pieces = [("handle", handle + handle.scale(y=-1).move(y=-thick), metal)]
    mesh = leaf(wide, high, thick, 0 if style == "flush" else rail, w.pick(1, 2, 2, 3, 5))
    if style != "flush" and w.chance(0.5):
        mesh += block(about(rail * 0.8, wide / 2), (-thick, 0), (0, high))
    if style == "glazed":
        glass = block(
            (rail, wide - rail),
            (-thick * 0.72, -thick * 0.28),
            (w.pick(rail, high / 2), high - rail),
        )
        pieces.append(
            (
                "door",
                glass,
                w.finish.plain(np.array([0.8, 0.93, 1]) * w.between(0.2, 0.9), 0.08, 0.3),
            )
        )
    pieces.append(("door", mesh, finish))
    for side in (1, -1) if double else (w.pick(1, -1),):
        angle = w.between(10, 85) if framed and w.chance(0.25) else 0
        for part, piece, paint in pieces:
            w.add(
                part,
                piece.turn("z", -angle).move(-wide - 0.002 if double else -wide / 2).scale(side),
                paint,
            )
    if framed:
        half, jamb = wide * (1 if double else 0.5) + 0.004, w.between(0.035, 0.12)
        y = (-thick - w.between(-0.008, 0.04), w.between(0.01, 0.12))
        post = block((half, half + jamb), y, (0, high + 0.004))
        frame = (
            post + post.scale(-1) + block(about(2 * (half + jamb)), y, (high + 0.004, high + jamb))
        )
        if w.chance(0.25):
            frame += block(about(2 * (half + jamb)), y, (-jamb / 2, 0))
        w.add("frame", frame, trim(w, finish, 0.5))


def light_switch(w: Workshop) -> None:
    """A wall plate with one to four rockers, toggles or push pads."""
    gangs, style = (
        w.pick(1, 1, 1, 2, 2, 3, 4),
        w.pick("rocker", "rocker", "wide", "wide", "small", "toggle", "toggle", "round"),
    )
    finish = w.pick(w.finish.plain((0.9, 0.89, 0.84)), casing(w))
    paint, thick = trim(w, finish, 0.55), w.pick(w.between(0.004, 0.011), w.between(0.005, 0.035))
    wide, high, pitch = w.between(0.07, 0.08) + 0.046 * (gangs - 1), w.between(0.11, 0.125), 0.046
    if style in ("wide", "small", "round"):
        high = w.between(0.078, 0.092)
        wide = high * (1 if gangs < 3 and style != "round" else max(1, gangs * 0.55))
        pitch = wide * w.between(0.6, 0.82) / gangs
    plate = block(about(wide), (-thick, 0), about(high), w.between(0.001, 0.006))
    if wide == high and style != "wide" and w.chance(0.3):
        plate = stud(high / 2, thick, w.pick(2, 4))
    w.add("body", plate, finish)
    x, z = {"rocker": (0.032, 0.066), "wide": (pitch - 0.001, high * w.between(0.55, 0.8))}.get(
        style, (min(w.between(0.011, 0.022), pitch * 0.9), w.between(0.022, 0.036))
    )
    tilt, long, power = (
        w.between(3, 7) * (2 if style == "small" else 1),
        w.between(0.013, 0.024),
        w.pick(2, 8),
    )
    screws, collar = style in ("rocker", "toggle") and w.chance(0.7), w.chance(0.5)
    for i in range(gangs):
        at, state = (i - (gangs - 1) / 2) * pitch, w.pick(-1, 1)
        if style == "toggle":
            mesh = puck(0.004, 0.004, long, power, 0.9).turn("x", 90 + 27 * state)
            w.add(
                "body", stud(0.011, 0.002, power, 0.65 if power > 2 else 1).move(at, -thick), finish
            )
        elif style == "round":
            mesh = stud(min(pitch * 0.42, 0.026), 0.006, power).turn("x", tilt * state)
        else:
            mesh = box(x, 0.008, z, 0.0015).turn("x", tilt * state).move(y=-0.0005)
            if collar and style != "wide":
                w.add(
                    "body",
                    border(
                        about(x + 0.005, at), (-thick - 0.0015, -thick), about(z + 0.005), 0.002
                    ),
                    finish,
                )
        w.add("switch", mesh.move(at, -thick), paint)
        for level in (-0.39, 0.39) if screws else ():
            w.add("body", stud(0.003, 0.001).move(at, -thick, level * high), w.finish.metal())


def toilet(w: Workshop) -> None:
    """A close-coupled or wall-hung toilet, its lid up or down."""
    china = w.finish.plain((0.9, 0.9, 0.88)) if w.chance(0.8) else casing(w)
    paint, r, long, high = (
        trim(w, china, 0.7),
        w.between(0.17, 0.2),
        w.between(1.15, 1.4),
        w.between(0.37, 0.44),
    )
    power, foot, tank = w.pick(2, 2.4, 3, 4), w.between(0.55, 0.9), w.chance(0.8)
    low, back = 0 if tank else 0.12, r * long
    profile = [
        (r * foot, low),
        (r * foot * 0.92, 0.18),
        (r * 0.95, high * 0.8),
        (r, high),
        (r * 0.75, high),
        (r * 0.55, high * 0.65),
        (0, high * 0.5),
    ]
    deep, wide = w.between(0.15, 0.21), w.between(0.34, 0.48)
    w.add("body", lathe([(0, low), *curve(profile, 24, False)], long, power), china)
    w.add(
        "body",
        block(
            about(r * 1.4),
            (back * 0.7, back + deep * (1 if tank else 0.5)),
            (w.pick(low, 0.22), high),
            0.03,
        ),
        china,
    )
    if tank:
        top = high + w.between(0.28, 0.42)
        w.add(
            "body",
            block(
                about(wide),
                (back + 0.03, back + deep + 0.03),
                (high - 0.02, top),
                w.between(0.01, 0.05),
            ),
            china,
        )
        w.add(
            "body",
            block(
                about(wide + 0.015),
                (back + 0.02, back + deep + 0.04),
                (top - 0.02, top + 0.015),
                0.012,
            ),
            china,
        )
        press = puck(w.between(0.02, 0.04), 0.023, 0.008).move(
            0, back + deep / 2 + 0.03, top + 0.014
        )
        w.add(
            "button",
            w.pick(
                press, press, stud(0.011, 0.02, 4, 3.2).move(-wide * 0.3, back + 0.032, top - 0.07)
            ),
            w.finish.metal(),
        )
    ring = [(r * 0.62, 0), (r * 1.02, 0), (r, 0.02), (r * 0.68, 0.02), (r * 0.62, 0)]
    w.add("seat", lathe(ring, long, power).move(z=high), paint)
    lid = (
        puck(r * 1.02, back, w.between(0.012, 0.03), power)
        .move(y=-back)
        .turn("x", -w.pick(0, 90, w.between(50, 92)))
    )
    w.add("lid", join([lid, box(0.16, 0.03, 0.03, 0.01)]).move(0, back * 0.98, high + 0.022), paint)


RECIPES: dict[str, Recipe] = {"door": door, "light switch": light_switch, "toilet": toilet}
