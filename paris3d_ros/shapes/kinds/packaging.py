"""Cans, cartons and other things that hold or carry goods."""

import numpy as np

from paris3d_ros.shapes.kinds.vessel_pieces import arch, screw_cap, trim, wall, ware
from paris3d_ros.shapes.mesh import Mesh, box, curve, ellipsoid, lathe, slab
from paris3d_ros.shapes.workshop import Recipe, Workshop


def can(w: Workshop) -> None:
    """A drink can, food tin, flat tin or oblong meat tin."""
    u = w.between
    r, h, inset, squash, power = w.pick(
        (u(0.026, 0.034), u(0.09, 0.168), 0.82, 1, 2),
        (u(0.03, 0.055), u(0.075, 0.145), 1.02, 1, 2),
        (u(0.033, 0.05), u(0.025, 0.055), 1.02, 1, 2),
        (u(0.045, 0.056), u(0.025, 0.095), 1.02, u(0.52, 0.72), u(4, 6)),
    )
    end, seam = r * inset, 0.012 if inset < 1 else 0.004
    half = [(0, 0.004), (end - 0.003, 0.004), (end - 0.002, 0), (end, 0), (end, 0.003), (r, seam)]
    body = lathe([*half, *[(x, h - z) for x, z in half[::-1]]], squash, power)
    if w.chance(0.6):
        body += (
            arch(0.008, 0.022, 0.002, 0.001).turn("x", 88).move(0, end * squash * 0.7, h - 0.003)
        )
    steel = w.finish.metal()
    w.add(
        "body",
        body,
        steel
        if w.chance(0.08)
        else w.finish.banded(steel, w.finish.printed(u(0.02, 0.06)), 0.005, h - 0.005),
    )


def carton(w: Workshop) -> None:
    """A gable-top or brick carton, with a screw cap, a flip cap or none."""
    u = w.between
    x, h, finish = u(0.05, 0.097), u(0.09, 0.21), w.finish.printed()
    gable = w.chance(0.45)
    y, rise = (x, x * u(0.3, 0.45)) if gable else (x * u(0.6, 1), 0.0)
    body = box(x, y, h, w.pick(0.002, u(0.002, 0.01))).move(z=h / 2)
    if gable:
        body += slab([(-x / 2, h), (x / 2, h), (0, h + rise)], y * 0.97).turn("x", 90)
        body += box(0.003, y, 0.018).move(z=h + rise + 0.006)
    w.add("body", body, finish)
    if w.chance(0.7):
        radius = min(x * 0.21 if gable else y * 0.34, u(0.012, 0.021))
        cap = screw_cap(w, radius, 0, u(0.009, 0.02))
        if not gable and w.chance(0.2):
            cap = box(2.4 * radius, 1.7 * radius, u(0.008, 0.016), 0.003)
        aside = x / 4 if gable else u(0, x / 2 - 1.2 * radius)
        w.add(
            "lid",
            cap.turn("y", np.degrees(np.arctan2(rise, x / 2))).move(aside, 0, h + rise / 2),
            w.finish.plastic(),
        )


def tub(w: Workshop) -> None:
    """A round or oblong food container."""
    u = w.between
    squash, power = w.pick((1, 2), (u(0.6, 1), u(4, 8)), (u(0.6, 0.8), u(3, 6)))
    vessel = wall(
        w, u(0.04, 0.12), u(0.04, 0.13), "flared", "shallow", "straight", squash=squash, power=power
    )
    finish, r, lip, dip = (
        ware(w, 0.05, 0.45),
        vessel.rim + u(0.002, 0.007),
        u(0.004, 0.012),
        u(-0.001, 0.006),
    )
    w.add("body", vessel.closed(), finish)
    lid = vessel.spin(
        [
            (vessel.rim - 0.003, -lip),
            (r, -lip),
            (r, 0.005),
            (r - 0.007, 0.005),
            (r - 0.01, dip + 0.002),
            (0, dip + 0.002),
        ]
    )
    w.add("lid", lid.move(z=vessel.height), trim(w, finish, 0.25))


def tube(w: Workshop) -> None:
    """A crimped tube, lying down or standing on a wide cap."""
    u = w.between
    r, long, wide = u(0.011, 0.024), u(0.08, 0.17), w.chance(0.55)
    along = np.linspace(0, 1, 14)
    profile = [(0, -0.005), (r * 0.5, -0.005), *np.c_[r * (1 + 0.5 * along), along * long]]
    squash = [1, 1, *np.maximum((1 - along**1.6) / (1 + 0.5 * along), 0.03)]
    finish = ware(w, 0.05, 0.8)
    w.add("body", lathe(profile, squash), finish)
    cap = screw_cap(w, r * (u(0.92, 1.03) if wide else u(0.45, 0.65)), 0.003, u(0.013, 0.025))
    w.add("lid", cap.scale(z=-1), w.finish.plastic())
    if not wide or w.chance(0.5):
        w.transform(lambda mesh: mesh.turn("x", 90))


def bucket(w: Workshop) -> None:
    """A pail or paint bucket, its bail raised or dropped."""
    u = w.between
    radius, finish = u(0.07, 0.16), ware(w, 0.25, 0.15)
    vessel = wall(w, radius, radius * u(1.4, 2.2), "flared", "flared", "straight")
    w.add("body", vessel.hollow(0.003, u(0.002, 0.008)), finish)
    for z in vessel.height * w.rng.uniform(0.6, 0.98, w.pick(0, 1, 2, 3)):
        r, out = np.interp(z, *vessel.profile.T[::-1]), u(0.002, 0.008)
        rib = [(r, z - 0.005), (r + out, z - 0.002), (r + out, z + 0.002), (r, z + 0.005)]
        w.add("body", lathe(rib), finish)
    thick, wide = w.pick((0.002, 0.002), (0.0025, u(0.005, 0.01)))
    rise = radius * u(1.12, 1.35)
    bail = arch(vessel.rim + 0.004, rise, thick, wide, u(0.75, 1))
    if w.chance(0.4):
        bail += box(radius * 0.55, 0.016, 0.016, 0.008).move(z=rise - 0.004)
    bail = bail.turn("x", w.pick(u(-20, 20), u(20, 90), u(95, 120))).move(z=vessel.height - 0.01)
    w.add("handle", vessel.outside(bail), trim(w, finish))
    if w.chance(0.25):
        w.add(
            "lid", screw_cap(w, vessel.rim + 0.009, vessel.height - 0.005, 0.014), trim(w, finish)
        )


def basket(w: Workshop) -> None:
    """A wicker or shopping basket."""
    u = w.between
    radius, finish = u(0.1, 0.23), w.pick(w.finish.wood, w.finish.plastic)()
    vessel = wall(
        w,
        radius,
        radius * u(0.6, 1.2),
        "flared",
        "shallow",
        "round",
        squash=u(0.6, 1),
        power=w.pick(2, u(4, 8)),
    )
    vessel.profile[1:-1:2, 0] += u(0, 0.003)
    w.add("body", vessel.hollow(0.006, 0.005), finish)
    bail = arch(
        vessel.rim * vessel.squash,
        radius * u(0.7, 1.2),
        u(0.003, 0.007),
        u(0.005, 0.013),
        u(0.3, 1),
    )
    if vessel.power > 2 and w.chance(0.6):
        bail = bail.turn("x", u(-15, 60)).move(y=-radius * 0.3)
        bail += bail.scale(y=-1)
    w.add("handle", bail.turn("z", 90).move(z=vessel.height), trim(w, finish, 0.65))


def bag(w: Workshop) -> None:
    """A tote, handbag, stand-up pouch or snack bag."""
    u = w.between
    if w.chance(0.4):
        r, h, deep, pillow = u(0.05, 0.11), u(0.13, 0.3), u(0.25, 0.5), w.chance(0.5)
        profile = np.c_[r * (1 - 0.08 * np.sin(np.linspace(0, np.pi, 20))), np.linspace(0, h, 20)]
        depth = curve(
            [(0, 0.02 if pillow else deep), (0.4, deep), (0.8, deep * 0.6), (1, 0.02)], 21, False
        )
        pouch = lathe([(0, 0), *profile], depth[:, 1], 2.3).triangles
        pouch[..., 1] *= 1 + 0.08 * np.sin(pouch[..., 0] * u(40, 120) + pouch[..., 2] * u(30, 90))
        w.add("body", Mesh(pouch).turn("x", 90 * pillow), w.finish.printed())
        return
    vessel = wall(
        w,
        u(0.1, 0.2),
        u(0.16, 0.36),
        "straight",
        "flared",
        "tapered",
        squash=u(0.25, 0.5),
        power=u(4, 9),
    )
    finish = w.pick(ware(w, 0, 0.4), w.finish.wood())
    w.add(
        "body",
        vessel.hollow(0.002)
        if w.chance(0.7)
        else vessel.closed()
        + ellipsoid(vessel.rim, vessel.rim * vessel.squash, 0.02).move(z=vessel.height),
        finish,
    )
    strap = arch(vessel.rim * u(0.3, 0.55), u(0.08, 0.2), u(0.003, 0.009), 0.003, u(0.6, 1))
    strap = strap.move(0, vessel.rim * vessel.squash, vessel.height - 0.012)
    w.add("handle", strap + strap.scale(y=-1), trim(w, finish, 0.5))


RECIPES: dict[str, Recipe] = {
    "can": can,
    "carton": carton,
    "tub": tub,
    "tube": tube,
    "bucket": bucket,
    "basket": basket,
    "bag": bag,
}
