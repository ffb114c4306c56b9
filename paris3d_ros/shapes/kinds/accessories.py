"""Clocks, lamps and luggage."""

import numpy as np

from paris3d_ros.shapes.kinds._panels import (
    about,
    block,
    casing,
    caster,
    cord,
    puck,
    pull,
    stud,
    trim,
    tube,
)
from paris3d_ros.shapes.mesh import curve, cylinder, ellipsoid, join, lathe, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def clock(w: Workshop) -> None:
    """A wall, mantel or twin-bell alarm clock."""
    style, finish = (
        w.pick("wall", "wall", "mantel", "alarm"),
        w.pick(casing(w), casing(w), w.finish.wood()),
    )
    r = w.between(0.1, 0.2) if style == "wall" else w.between(0.04, 0.075)
    deep, face = (
        r * (w.between(0.15, 0.3) if style == "wall" else w.between(0.6, 1)),
        r * w.between(0.8, 0.95),
    )
    power, lip = 2 if style == "alarm" else w.pick(2, 2, 2, 8), r * w.between(0.02, 0.1)
    w.add(
        "body",
        lathe([(0, -deep), (r, -deep), (r, lip), (face, lip), (face, 0)], power=power).turn(
            "x", 90
        ),
        finish,
    )
    pale = w.chance(0.75)
    dial, ink = (w.finish.plain((0.9, 0.89, 0.84)), w.finish.dark())[:: 1 if pale else -1]
    w.add("screen", stud(face, 0.001, power), dial)
    w.add(
        "screen",
        join(
            [
                block(about(r * 0.04), (-0.0016, 0), (face * 0.78, face * 0.93)).turn("y", 30 * i)
                for i in range(12)
            ]
        ),
        ink,
    )
    for long, wide in ((0.5, 0.07), (0.75, 0.05), (0.8, 0.02))[: w.pick(2, 3)]:
        hand = block(
            about(r * wide), (-0.002 - r * 0.04, -0.001 - r * 0.025), (-face * 0.14, face * long)
        )
        w.add("hands", hand.turn("y", w.between(0, 360)) + stud(r * 0.05, 0.003 + r * 0.04), ink)
    if style == "mantel":
        wide = r * w.between(2.2, 3.2)
        w.add(
            "body",
            block(
                about(wide), (0.001, deep), (-r * w.between(1.1, 1.8), r * w.pick(0, 1.15)), r * 0.1
            ),
            finish,
        )
    elif style == "alarm":
        bell = ellipsoid(r * 0.42, r * 0.42, r * 0.22).move(z=r * 1.2) + cylinder(
            r * 0.06, -r * 1.3, r * 1.5
        )
        w.add(
            "body",
            (bell.turn("y", 32) + bell.turn("y", -32)).move(y=deep / 2),
            trim(w, finish, 0.6),
        )
        arch = np.array([(-0.78, 0, 1.25), (-0.5, 0, 1.75), (0.5, 0, 1.75), (0.78, 0, 1.25)]) * r
        w.add("handle", sweep(arch, r * 0.045).move(y=deep / 2), w.finish.metal())


def suitcase(w: Workshop) -> None:
    """A wheeled case standing up, or a briefcase or trunk on its edge."""
    wheeled, finish = w.chance(0.65), w.pick(casing(w), w.finish.plastic())
    wide, deep, high = w.between(0.33, 0.5), w.between(0.19, 0.3), w.between(0.48, 0.74)
    if not wheeled:
        wide, deep, high = w.between(0.4, 0.7), w.between(0.08, 0.22), w.between(0.3, 0.46)
    low, soft, paint = 0.05 * wheeled, w.between(0.012, 0.055), trim(w, w.finish.dark(), 0.6)
    top = low + high
    w.add("body", block(about(wide), about(deep), (low, top), soft), finish)
    w.add("body", block(about(wide + 0.004), about(0.012), (low + soft, top - soft)), paint)
    if w.chance(0.4):
        w.add(
            "body",
            join(
                [
                    block(about(0.02, x), about(deep + 0.01), (low + 0.06, top - 0.06), 0.006)
                    for x in np.linspace(-0.33, 0.33, 6) * wide
                ]
            ),
            finish,
        )
    elif wheeled and w.chance(0.5):
        w.add(
            "body",
            block(about(wide * 0.78), (-deep / 2 - 0.025, 0), (low + 0.06, top * 0.7), 0.02),
            finish,
        )
    grip = pull(w, w.between(0.12, 0.18), 1.3)
    w.add("handle", grip.turn("x", -90).move(z=top), paint)
    if wheeled:
        x, y, up = (
            w.between(0.06, 0.1),
            deep / 2 - 0.035,
            top + w.pick(0.02, w.between(0.2, 0.5), w.between(0.2, 0.5)),
        )
        w.add(
            "handle",
            join([tube([(a, y, top - 0.02), (a, y, up)], 0.008, 4) for a in (-x, x)]),
            trim(w, paint),
        )
        w.add("handle", block(about(2 * x + 0.03), about(0.028, y), about(0.026, up), 0.01), paint)
        rows = w.pick((y,), (y, -y), (y, -y))
        w.add(
            "wheel",
            join(
                [
                    caster(0.031).turn("z", 90).move(a * (wide / 2 - 0.045), b)
                    for a in (-1, 1)
                    for b in rows
                ]
            ),
            paint,
        )
        if len(rows) == 1:
            w.add("body", block(about(wide * 0.5), about(0.025, -y), (0, low + 0.02)), paint)
        if w.chance(0.5):
            w.add(
                "handle", grip.turn("y", 90).turn("z", 90).move(wide / 2, 0, low + high / 2), paint
            )


def lamp(w: Workshop) -> None:
    """A table, floor or jointed desk lamp."""
    style, finish = w.pick("table", "table", "floor", "desk", "desk"), casing(w)
    r, foot, rod = (
        w.between(0.06, 0.1) * (1.6 if style == "floor" else 1),
        w.between(0.012, 0.035),
        w.between(0.005, 0.012),
    )
    high = w.between(1.1, 1.5) if style == "floor" else w.between(0.2, 0.42)
    w.add("base", puck(r, r, foot, w.pick(2, 2, 8), w.between(0.5, 1)), finish)
    wide, tall, tilt, reach = r * w.between(1.3, 1.9), r * w.between(1.6, 2.5), 0.0, 0.0
    if style == "desk":
        wide, tall, tilt, reach = (
            w.between(0.05, 0.09),
            w.between(0.08, 0.13),
            w.between(0, 50),
            w.between(0.1, 0.28),
        )
        path = [(0, 0, foot / 2), (-w.between(0, 0.1), 0, high * 0.7), (reach, 0, high + 0.08)]
        stem, high = w.pick(tube(path, rod), sweep(path, rod)), high + 0.08
        profile = w.pick(
            [
                (0, 0.01),
                (0.022, 0.01),
                (0.026, -tall * 0.3),
                (wide * 0.8, -tall * 0.6),
                (wide, -tall),
            ],
            [(0, 0.01), (wide * 0.4, 0.005), (wide, -tall)],
        )
        bulb = ellipsoid(0.022, 0.022, tall * 0.42).move(z=-tall * 0.45)
    else:
        stem = cylinder(rod, foot / 2, high)
        if style == "table" and w.chance(0.55):
            stem = lathe(
                curve(
                    [
                        (r * 0.4, foot),
                        (r * w.between(0.4, 1), high * w.between(0.25, 0.5)),
                        (rod * 1.5, high * 0.8),
                        (rod, high),
                    ],
                    16,
                    False,
                )
            )
        top = wide * w.pick(1, w.between(0.4, 0.85))
        profile = [(wide, -tall * 0.15), (top, tall * 0.85)]
        stem += tube(
            [(-wide * 0.85 - top * 0.15, 0, high), (wide * 0.85 + top * 0.15, 0, high)], 0.002
        )
        bulb = ellipsoid(0.028, 0.028, 0.04).move(z=0.038)
    w.add("stem", stem, trim(w, finish, 0.7))
    w.add(
        "shade",
        lathe(profile).turn("y", -tilt).move(reach, 0, high),
        trim(w, finish, 0.7 if reach else 0.1),
    )
    w.add("bulb", bulb.turn("y", -tilt).move(reach, 0, high), w.finish.plain((0.93, 0.92, 0.84)))
    if w.chance(0.3):
        cord(w, (0, r * 0.85, 0.006), 0.3)


RECIPES: dict[str, Recipe] = {"clock": clock, "suitcase": suitcase, "lamp": lamp}
