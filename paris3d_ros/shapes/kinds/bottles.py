"""Bottles and jars."""

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds.vessel_pieces import labelled, screw_cap, trim, wall, ware
from paris3d_ros.shapes.mesh import Mesh, box, curve, cylinder, lathe, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def flask(
    w: Workshop, radius: float, height: float, mouth: float, shoulder: float, squash: float = 1.0
) -> Mesh:
    """A body that narrows to a round mouth over the top `shoulder` of its height."""
    u = w.between
    start = 1 - shoulder
    low, waist, high = w.pick(
        (1, 1, 1),
        (1, 1, 1),
        (1, u(0.8, 0.95), u(0.9, 1)),
        (u(0.8, 0.95), 0.98, 1),
        (1, 0.96, u(0.75, 0.92)),
    )
    if shoulder < 0.13:
        low, waist, high = (value**0.4 for value in (low, waist, high))
    end = mouth / radius
    knots = [
        (low * u(0.8, 0.95), 0),
        (low, 0.05),
        (waist, start * u(0.5, 0.7)),
        (high, start),
        (end + (high - end) * u(0.45, 0.85), start + shoulder * 0.55),
        (end, 1),
    ]
    profile = curve(knots, 56, False) * [radius, height]
    if w.chance(0.15):
        ribs = np.arange(56) % w.pick(3, 4) == 0
        profile[ribs & (profile[:, 1] < start * height), 0] *= 0.95
    profile = np.array([(0, 0), *profile, (mouth, height + 0.005), (0, height + 0.005)])
    blend = np.clip((profile[:, 0] - mouth) / (radius * high - mouth + 1e-6), 0, 1)
    blend[profile[:, 1] < start * height] = 1
    power = u(2, 4.5) if squash < 1 else w.pick(*[2.0] * 7, 4.5)
    flat, rounded = lathe(profile, squash, power), lathe(profile)
    weight = np.interp(flat.triangles[..., 2:], profile[1:-1, 1], blend[1:-1])
    return Mesh(flat.triangles * weight + rounded.triangles * (1 - weight))


def _closure(w: Workshop, style: str, radius: float, z: float) -> Mesh:
    """A screw, flip, cone, sport or tall cap."""
    u = w.between
    tall = (
        u(0.026, 0.05)
        if style == "tall"
        else u(0.016, 0.028)
        if style == "flip"
        else u(0.011, 0.022)
    )
    cap, top = screw_cap(w, radius, z, tall), z + tall
    if style == "flip":
        cap += box(0.008, radius * 0.8, 0.004, 0.001).move(radius * 0.9, 0, top - 0.004)
    elif style == "cone":
        cap += cylinder(radius * u(0.35, 0.75), top, top + u(0.012, 0.038), u(0.002, 0.004))
    elif style == "sport":
        cap += cylinder(radius * 0.5, top, top + 0.008) + screw_cap(
            w, radius * u(0.45, 0.62), top + 0.008, 0.009
        )
    return cap


def _necked_bottle(w: Workshop, finish: Finish) -> None:
    """Wine, beer, oil or table sauce."""
    u = w.between
    radius, mouth = u(0.025, 0.043), u(0.012, 0.016)
    height, long, root = radius * u(4, 6), u(0.055, 0.1), mouth * u(1, 1.35)
    w.add("body", flask(w, radius, height, root, u(0.15, 0.36)), labelled(w, finish, height * 0.7))
    top = height + long
    neck = lathe(
        [
            (root, height),
            (mouth, top - 0.014),
            (mouth + 0.0015, top - 0.012),
            (mouth + 0.001, top),
            (mouth * 0.7, top),
            (mouth * 0.7, top - 0.03),
        ]
    )
    w.add("neck", neck, w.finish.banded(finish, trim(w, finish, 0.7), top - long * u(0.4, 0.9), 1))
    if w.chance(0.75):
        tall = w.pick(0.009, u(0.014, 0.028))
        w.add("lid", screw_cap(w, mouth + 0.004, top - tall + 0.006, tall), trim(w, finish, 0.1))


def _handled_bottle(w: Workshop, finish: Finish) -> None:
    """A detergent or milk jug, its back cut away for the grip."""
    u = w.between
    radius, height, mouth = u(0.055, 0.095), u(0.18, 0.28), u(0.017, 0.028)
    xyz = flask(w, radius, height, mouth, u(0.18, 0.3), u(0.5, 0.85)).triangles.copy()
    low = u(0.3, 0.45)
    notch = np.interp(xyz[..., 2] / height, [low, low + 0.13, 0.82, 0.98], [1, 0.25, 0.25, 1])
    xyz[..., 0] *= np.where(xyz[..., 0] < 0, notch, 1)
    w.add("body", Mesh(xyz), labelled(w, finish, height * 0.55))
    path = np.array(
        [(-0.68, 0, low - 0.03), (-0.82, 0, low + 0.15), (-0.7, 0, 0.8), (-0.15, 0, 0.93)]
    )
    w.add(
        "handle", sweep(path * [radius, 1, height], u(0.009, 0.012), u(0.011, 0.016), 2.6), finish
    )
    w.add(
        "lid",
        _closure(w, w.pick("screw", "tall"), mouth + 0.002, height + 0.003),
        trim(w, finish, 0.1),
    )


def _flush_bottle(w: Workshop, finish: Finish) -> None:
    """Lotion or shower gel, whose cap carries on the body's outline."""
    u = w.between
    radius, height, tall = u(0.02, 0.043), u(0.09, 0.22), u(0.016, 0.045)
    squash, power, seat = w.pick(1, u(0.5, 0.8), u(0.5, 0.8)), u(2, 3), radius * u(0.5, 0.95)
    knots = [(radius * u(0.7, 0.98), 0), (radius, height * u(0.25, 0.75)), (seat, height)]
    body = lathe([(0, 0), *curve(knots, 24, False), (0, height)], squash, power)
    w.add("body", body, labelled(w, finish, height * 0.9))
    foot = seat - w.pick(0, u(0, 0.004))
    cap = [(foot - 0.001, 0), (foot, 0.001), (foot * u(0.72, 1.03), tall), (0, tall + u(0, 0.003))]
    w.add("lid", lathe(cap, squash, power).move(z=height), trim(w, finish, 0.15))


def bottle(w: Workshop) -> None:
    """A water, wine, sauce, shampoo, cleaner, detergent or pill bottle, or a flask."""
    u = w.between
    finish = ware(w, 0.1, 0)
    style = w.pick(
        "necked",
        "necked",
        "handled",
        "handled",
        "water",
        "water",
        "squeeze",
        "squeeze",
        "cleaner",
        "shampoo",
        "pill",
        "flask",
        "flush",
    )
    special = {"necked": _necked_bottle, "handled": _handled_bottle, "flush": _flush_bottle}
    if style in special:
        special[style](w, finish)
        return
    # Radius, height, mouth over radius, shoulder, squash and cap.
    radius, height, opening, shoulder, squash, cap = {
        "water": (
            u(0.028, 0.048),
            u(0.15, 0.28),
            u(0.36, 0.5),
            u(0.18, 0.4),
            1,
            w.pick("screw", "screw", "sport"),
        ),
        "squeeze": (
            u(0.028, 0.05),
            u(0.11, 0.19),
            u(0.32, 0.52),
            u(0.12, 0.35),
            w.pick(1, u(0.5, 0.7), u(0.55, 0.8)),
            w.pick("cone", "cone", "flip", "sport"),
        ),
        "cleaner": (
            u(0.04, 0.056),
            u(0.18, 0.26),
            u(0.27, 0.42),
            u(0.2, 0.55),
            u(0.5, 0.75),
            w.pick("flip", "tall", "sport", "screw"),
        ),
        "shampoo": (
            u(0.025, 0.044),
            u(0.11, 0.2),
            u(0.45, 0.7),
            u(0.05, 0.18),
            w.pick(1, u(0.5, 0.75)),
            w.pick("flip", "flip", "tall"),
        ),
        "pill": (u(0.018, 0.038), u(0.05, 0.11), u(0.6, 0.9), u(0.08, 0.2), 1, "screw"),
        "flask": (
            u(0.03, 0.05),
            u(0.14, 0.24),
            u(0.55, 0.93),
            u(0.05, 0.18),
            1,
            w.pick("tall", "flip", "screw", "sport"),
        ),
    }[style]
    mouth = radius * opening
    w.add(
        "body",
        flask(w, radius, height, mouth, shoulder, squash),
        labelled(w, finish, height * (1 - shoulder)),
    )
    if w.chance(0.06):
        w.add("body", lathe([(mouth, height), (mouth, height + 0.018)]), finish)
        return
    lid = _closure(w, cap, mouth + u(0.001, 0.003), height + u(0, 0.004))
    if style == "shampoo" and squash < 1 and w.chance(0.5):
        lid = screw_cap(
            w,
            radius * u(0.8, 0.92),
            height * (1 - shoulder * 0.6),
            height * shoulder * 0.6 + u(0.015, 0.03),
        ).scale(y=max(squash, opening * 1.3))
    w.add("lid", lid, trim(w, finish, 0.25))
    if style in ("shampoo", "squeeze") and cap == "flip" and opening > 0.48 and w.chance(0.35):
        w.transform(lambda mesh: mesh.scale(z=-1).move(z=height))


def jar(w: Workshop) -> None:
    """A jam, spice, coffee or cream jar, or a canister with a lid that overhangs."""
    u = w.between
    radius, finish = u(0.023, 0.06), ware(w, 0.1, 0)
    height, mouth = radius * u(1.1, 3.6), radius * u(0.7, 0.96)
    if w.chance(0.35):
        vessel = wall(w, radius, height, "straight", "straight", "barrel", power=w.pick(2, 2, 2, 5))
        w.add("body", vessel.closed(), labelled(w, finish, height * 0.9))
        edge, skirt, dome = vessel.rim + u(0.001, 0.007), u(0.003, 0.018), u(-0.002, 0.006)
        lid = [(0, -skirt), (edge, -skirt), (edge, 0.003), (edge * 0.9, 0.004), (0, 0.004 + dome)]
        w.add("lid", vessel.spin(lid).move(z=height), trim(w, finish, 0.15))
        return
    w.add("body", flask(w, radius, height, mouth, u(0.06, 0.2)), labelled(w, finish, height * 0.88))
    w.add(
        "lid",
        screw_cap(w, mouth + u(0.002, 0.004), height + u(-0.001, 0.004), u(0.009, 0.026)),
        trim(w, finish, 0.15),
    )


RECIPES: dict[str, Recipe] = {"bottle": bottle, "jar": jar}
