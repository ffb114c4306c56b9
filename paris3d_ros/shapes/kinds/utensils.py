"""Kitchen gadgets."""

import numpy as np

from paris3d_ros.shapes.kinds.cutlery import hollow
from paris3d_ros.shapes.kinds.tool_pieces import (
    grip,
    hoop,
    rod,
    scheme,
    strip,
    utensil_handle,
)
from paris3d_ros.shapes.mesh import box, cylinder, join
from paris3d_ros.shapes.workshop import Recipe, Workshop


def whisk(w: Workshop) -> None:
    b = w.between
    held, end = scheme(w, 0.35, 0.15)
    radius, length, half = b(0.007, 0.014), b(0.1, 0.18), b(0.02, 0.04)
    grip(w, -b(0.09, 0.14), 0, radius, radius, held, 0.4)
    side = [
        (-0.003, 0.003),
        (length * 0.35, half * 0.5),
        (length * 0.72, half),
        (length * 0.93, half * 0.65),
    ]
    wire = b(0.0008, 0.0016)
    loop = strip([*side, (length, 0), *[(x, -y) for x, y in side[::-1]]], wire, wire, 2)
    w.add(
        "head",
        join([loop.turn("x", a) for a in np.linspace(0, 180, w.pick(4, 5, 6, 8), endpoint=False)]),
        end,
    )


def peeler(w: Workshop) -> None:
    b = w.between
    held, steel = scheme(w, 0.2, 0)
    grip(w, -b(0.08, 0.12), 0, b(0.009, 0.015), b(0.004, 0.01), held, 0.4)
    if w.chance(0.55):
        half, reach = b(0.025, 0.034), b(0.03, 0.05)
        arm = strip(
            [(-0.008, 0), (reach * 0.35, half * 0.75), (reach + 0.004, half)], [0.007, 0.003], 0.004
        )
        w.add("handle", arm + arm.scale(y=-1), held)
        w.add("blade", hoop(0.003, half, 0.002, 0.001).move(reach), steel)
        return
    half = b(0.025, 0.033)
    w.add("blade", hoop(half, 0.0035, 0.0022, 0.0015).move(half - 0.002), steel)
    if w.chance(0.5):
        w.add(
            "handle",
            strip(
                [(-0.005, 0.003), (half * 0.6, 0.013), (half * 1.7, 0.012), (half * 2, 0)],
                0.003,
                0.004,
            ),
            held,
        )


def pizza_cutter(w: Workshop) -> None:
    b = w.between
    held, steel = scheme(w, 0.2, 0.03)
    radius = b(0.028, 0.052)
    grip(w, -b(0.1, 0.13), 0, b(0.011, 0.016), b(0.007, 0.012), held, 0.4)
    w.add(
        "handle",
        strip([(-0.005, 0), (radius + 0.012, 0)], [0.009, 0.006], 0.004),
        w.pick(held, steel),
    )
    if w.chance(0.6):
        w.add(
            "handle",
            strip([(0.012, -radius * 0.7), (-0.002, 0), (0.012, radius * 0.7)], 0.004, 0.007),
            held,
        )
    w.add("blade", cylinder(radius, -0.0008, 0.0008).move(radius + 0.006), steel)


def rolling_pin(w: Workshop) -> None:
    b = w.between
    held, body = scheme(w, 0.05, 0.1, 0.55)
    half, radius, hold, fat = b(0.09, 0.15), b(0.02, 0.036), b(0.07, 0.11), b(0.01, 0.015)
    grip(w, -half - hold, -half - 0.003, fat, fat, held)
    w.add("handle", rod(-half - 0.01, -half, 0.006), held)
    w.transform(lambda mesh: mesh + mesh.scale(x=-1))
    w.add("body", rod(-half, half, radius), body)


def strainer(w: Workshop) -> None:
    b = w.between
    held, end = scheme(w, 0.35, 0.25)
    radius, hold = b(0.035, 0.1), b(0.11, 0.19)
    if w.chance(0.35):
        w.add("handle", hoop(hold / 2, b(0.01, 0.018), 0.002, 0.002).move(0.004 - hold / 2), end)
    else:
        utensil_handle(w, hold, b(0.009, 0.014), held, end)
    w.add("bowl", hollow(radius * 2, radius, radius * b(0.3, 0.95)), end)
    rim = hoop(radius, radius, 0.003, b(0.002, 0.006)).move(radius)
    if w.chance(0.6):
        rim += hoop(0.013, 0.015, 0.002, 0.002).move(radius * 2 + 0.008)
    w.add("bowl", rim, w.pick(held, end))
    side = w.pick(1, -1)
    w.transform(lambda mesh: mesh.scale(z=side))


def can_opener(w: Workshop) -> None:
    b = w.between
    held, steel = scheme(w, 0.25, 0.15)
    hold, spread, fat = b(0.12, 0.16), b(0.011, 0.028), b(0.004, 0.009)
    arm = strip(
        [(-0.012, 0.007), (-hold / 2, spread * 0.8), (-hold, spread)],
        [fat * 0.7, fat, fat],
        fat * 1.1,
        3,
    )
    w.add("handle", arm + arm.scale(y=-1), held)
    w.add(
        "head",
        box(b(0.04, 0.055), b(0.028, 0.042), fat * 2, 0.005)
        + cylinder(0.01, -fat - 0.006, 0).move(0.006, 0.008),
        w.pick(held, steel),
    )
    wing = box(b(0.05, 0.075), b(0.005, 0.015), b(0.014, 0.024), 0.005).move(z=fat + 0.016)
    w.add("knob", (wing + cylinder(0.006, 0, fat + 0.015)).turn("z", b(0, 180)).move(0.006), held)


RECIPES: dict[str, Recipe] = {
    "whisk": whisk,
    "peeler": peeler,
    "pizza cutter": pizza_cutter,
    "rolling pin": rolling_pin,
    "strainer": strainer,
    "can opener": can_opener,
}
