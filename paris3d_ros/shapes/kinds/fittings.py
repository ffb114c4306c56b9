"""Toilets."""

from paris3d_ros.shapes.kinds._panels import (
    about,
    block,
    casing,
    puck,
    stud,
    trim,
)
from paris3d_ros.shapes.mesh import box, curve, join, lathe
from paris3d_ros.shapes.workshop import Recipe, Workshop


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


RECIPES: dict[str, Recipe] = {"toilet": toilet}
