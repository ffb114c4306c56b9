"""Vessels with spouts."""

from paris3d_ros.shapes.kinds.vessel_pieces import (
    Wall,
    add_lid,
    add_lipped,
    arch,
    screw_cap,
    side_handle,
    trim,
    tube_spout,
    wall,
    ware,
)
from paris3d_ros.shapes.mesh import Mesh, box, cylinder, lathe, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _top_handle(w: Workshop, vessel: Wall) -> Mesh:
    """A bail over the lid, fixed to the shoulder."""
    u = w.between
    z = vessel.height * u(0.85, 0.96)
    bail = arch(
        vessel.at(z),
        vessel.height - z + u(0.07, 0.11),
        u(0.003, 0.008),
        u(0.005, 0.012),
        u(0.35, 0.9),
    )
    return vessel.outside(bail.move(z=z))


def kettle(w: Workshop) -> None:
    """An electric jug kettle, a stovetop kettle or a gooseneck."""
    u = w.between
    style, finish = w.pick("jug", "jug", "stove", "stove", "gooseneck"), ware(w, 0.5, 0)
    fittings = trim(w, finish, 0.3)
    if style == "jug":
        vessel = wall(
            w, u(0.065, 0.085), u(0.15, 0.22), "tapered", "tapered", "straight", "barrel", "dome"
        )
        add_lipped(w, vessel, finish, u(0.018, 0.035))
    else:
        thin = style == "gooseneck"
        vessel = (
            wall(w, u(0.06, 0.08), u(0.1, 0.15), "tapered")
            if thin
            else wall(w, u(0.08, 0.115), u(0.1, 0.15), "dome", "dome", "globe")
        )
        w.add("body", vessel.closed(), finish)
        sizes = (
            (u(0.06, 0.1), 0.007, 0.004)
            if thin
            else (u(0.015, 0.055), u(0.016, 0.026), u(0.008, 0.014))
        )
        w.add("spout", tube_spout(w, vessel, *sizes), finish)
    handle = (
        _top_handle(w, vessel)
        if style == "stove"
        else side_handle(w, vessel, u(0.04, 0.062), u(0.006, 0.011), 0.25)
    )
    w.add("handle", handle, fittings)
    add_lid(
        w,
        vessel.rim * (1 if style == "jug" else u(0.8, 1)),
        vessel.height - 0.001,
        w.pick(finish, fittings),
        0.4 if style == "jug" else 1,
    )
    if style != "stove" and w.chance(0.7):
        radius = vessel.at(0) + u(0.001, 0.01)
        w.add(
            "base",
            cylinder(radius + u(0, 0.005), -u(0.014, 0.03), 0, radius),
            trim(w, fittings, 0.7),
        )
        if w.chance(0.7):
            w.add(
                "switch",
                box(0.034, u(0.014, 0.025), 0.008, 0.003).move(-vessel.at(0.012) - 0.01, 0, 0.012),
                trim(w, fittings),
            )


def teapot(w: Workshop) -> None:
    """A round, squat or tall teapot."""
    u = w.between
    radius, finish = u(0.055, 0.09), ware(w, 0.2, 0.2)
    vessel = wall(
        w,
        radius,
        radius * w.pick(u(1.1, 1.7), u(1.3, 2.4)),
        "globe",
        "globe",
        "globe",
        "dome",
        "barrel",
        "tapered",
    )
    w.add("body", vessel.closed(), finish)
    w.add(
        "spout",
        tube_spout(w, vessel, radius * u(0.5, 0.9), u(0.012, 0.022), u(0.005, 0.008)),
        finish,
    )
    handle = (
        _top_handle(w, vessel)
        if w.chance(0.25)
        else side_handle(w, vessel, u(0.032, 0.052), u(0.004, 0.007), 0)
    )
    w.add("handle", handle, trim(w, finish, 0.75))
    add_lid(w, vessel.rim * u(0.8, 1.02), vessel.height - 0.001, trim(w, finish, 0.8), 0.95)


def pitcher(w: Workshop) -> None:
    """A water jug, measuring jug, creamer, carafe or moka pot."""
    u = w.between
    radius, finish = u(0.04, 0.085), ware(w, 0.2, 0.08)
    vessel = wall(
        w,
        radius,
        radius * u(1.8, 3.6),
        "straight",
        "flared",
        "flared",
        "ewer",
        "ewer",
        "tapered",
        "barrel",
        "waisted",
        squash=w.pick(1, 1, 1, u(0.7, 0.9)),
    )
    if w.chance(0.88):
        add_lipped(w, vessel, finish, radius * u(0.15, 0.45))
    else:
        w.add("body", vessel.hollow(0.003, 0.002), finish)
    fittings = trim(w, finish, 0.7)
    w.add("handle", side_handle(w, vessel, u(0.032, 0.058), u(0.004, 0.009), 0.22), fittings)
    if w.chance(0.35):
        r, tall = vessel.rim + 0.001, u(0.008, 0.022)
        lid = vessel.spin([(r, 0), (r, tall * 0.6), (r * 0.8, tall), (0, tall * u(1, 1.5))])
        if w.chance(0.4):
            lid += screw_cap(w, r * u(0.2, 0.5), tall, u(0.015, 0.025))
        w.add("lid", lid.move(z=vessel.height), trim(w, fittings, 0.5))


def watering_can(w: Workshop) -> None:
    """A garden or indoor can, with or without a rose."""
    u = w.between
    radius, finish = u(0.06, 0.13), ware(w, 0.25, 0)
    vessel = wall(
        w,
        radius,
        radius * u(1.4, 2.4),
        "straight",
        "tapered",
        "dome",
        "barrel",
        squash=w.pick(1, u(0.55, 0.85)),
    )
    height = vessel.height
    w.add("body", vessel.hollow(0.003), finish)
    w.add("handle", side_handle(w, vessel, radius * u(0.5, 0.8), u(0.004, 0.009), 0), finish)
    if w.chance(0.55):
        bail = arch(vessel.rim, radius * u(0.6, 1), 0.005, u(0.006, 0.012))
        w.add("handle", bail.move(z=height), finish)
    start, tip = vessel.at(height * 0.2) - 0.01, radius * u(0.06, 0.1)
    end = (radius * u(2.2, 3.2), 0, height * u(0.95, 1.25))
    path = [(start, 0, height * 0.2), ((start + end[0]) / 2, 0, end[2] * u(0.5, 0.68)), end]
    w.add("spout", vessel.outside(sweep(path, [tip * u(1.2, 2.5), tip])), finish)
    if w.chance(0.55):
        r = radius * u(0.25, 0.4)
        rose = lathe(
            [
                (tip * 1.1, -0.008),
                (tip * 1.3, r * 0.3),
                (r, r * 1.1),
                (r * 0.7, r * 1.3),
                (0, r * 1.4),
            ]
        )
        w.add("nozzle", rose.turn("y", u(40, 60)).move(*end), trim(w, finish, 0.5))


def oil_can(w: Workshop) -> None:
    """A pump oiler."""
    u = w.between
    vessel, finish = (
        wall(w, u(0.03, 0.045), u(0.07, 0.12), "straight", "dome", "tapered"),
        ware(w, 0.3, 0.1),
    )
    h, r, steel = vessel.height, vessel.rim, trim(w, w.finish.metal(), 0.7)
    w.add("body", vessel.closed(), finish)
    w.add("lid", screw_cap(w, r * u(0.7, 1.03), h, 0.012) + cylinder(0.009, h, h + 0.03), steel)
    long = u(0.07, 0.14)
    w.add(
        "spout",
        sweep(
            [
                (0, 0, h + 0.025),
                (long * 0.45, 0, h + 0.025 + long * 0.45),
                (long, 0, h + long * u(0.5, 1)),
            ],
            [0.0045, 0.004, 0.002],
        ),
        steel,
    )
    w.add(
        "handle",
        side_handle(w, vessel, u(0.028, 0.04), u(0.002, 0.004), 0.4),
        w.pick(finish, steel),
    )
    if w.chance(0.75):
        w.add(
            "trigger",
            sweep(
                [(0, 0, h + 0.024), (-r, 0, h + 0.03), (-r - 0.025, 0, h + u(0.015, 0.04))],
                0.002,
                [0.004, 0.008],
                4,
            ),
            steel,
        )


def funnel(w: Workshop) -> None:
    """A funnel, on its mouth or its side."""
    u = w.between
    radius, pipe, finish = u(0.035, 0.09), u(0.006, 0.013), ware(w, 0.25, 0)
    band, long = u(0.003, 0.025), radius * u(0.6, 1.3)
    top = band + radius * u(0.8, 1.3)
    w.add(
        "body",
        lathe(
            [
                (radius + 0.004, 0),
                (radius, 0.002),
                (radius, band),
                (radius * u(0.53, 0.72), (band + top) / 2),
                (pipe, top),
            ]
        ),
        finish,
    )
    w.add("spout", lathe([(pipe, top), (pipe * u(0.5, 0.8), top + long)]), finish)
    tilt = w.pick(0, 0, 116, 180)
    w.transform(lambda mesh: mesh.turn("y", tilt))


RECIPES: dict[str, Recipe] = {
    "kettle": kettle,
    "teapot": teapot,
    "pitcher": pitcher,
    "watering can": watering_can,
    "oil can": oil_can,
    "funnel": funnel,
}
