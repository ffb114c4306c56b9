"""Chairs."""

import numpy as np

from paris3d_ros.shapes.kinds._one_finish import often_one_finish
from paris3d_ros.shapes.kinds._panels import (
    about,
    block,
    caster,
    puck,
    trim,
    tube,
)
from paris3d_ros.shapes.kinds.furniture import CORNERS, four_legs, timber
from paris3d_ros.shapes.mesh import cylinder, join, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def chair(w: Workshop) -> None:
    """A dining, folding, cantilever or office chair, or an armchair."""
    style = w.pick("dining", "dining", "folding", "folding", "office", "office", "sled", "arm")
    x, y, high = w.between(0.19, 0.26), w.between(0.19, 0.25), w.between(0.4, 0.5)
    finish, r, thick, tall = (
        timber(w),
        w.between(0.01, 0.021),
        w.between(0.02, 0.07),
        w.between(0.33, 0.6),
    )
    frame, lean = trim(w, finish, 0.5), w.between(3, 16)
    if style == "arm":
        x, y, thick = x * 1.25, y * 1.25, w.between(0.12, 0.25)
    seat = puck(x * 1.05, y * 1.05, thick, w.pick(3, 5, 10)).move(z=high - thick)
    w.add("seat", seat, finish)
    a, b = x * 0.85, y * 0.85
    if style == "office":
        w.add("leg", cylinder(0.026, 0.08, high - thick), frame)
        reach, tyre = w.between(0.26, 0.34), w.finish.dark()
        for i in range(5):
            w.add("leg", tube([(0, 0, 0.12), (reach, 0, 0.065)], 0.018, 4).turn("z", 72 * i), frame)
            w.add(
                "wheel",
                caster(0.028).turn("z", w.between(0, 180)).move(reach).turn("z", 72 * i),
                tyre,
            )
    elif style in ("folding", "sled"):
        side = tube([(a, b, high - thick), (a, -b, high - thick), (a, -b, r), (a, y, r)], r)
        if style == "folding":
            a, lean, tall = x, 22, w.between(0.33, 0.43)
            side = tube([(a, b, high), (a, -y, 0)], r) + tube(
                [(a, -b * 0.6, high - thick), (a, y * 1.3, 0)], r
            )
        bar = tube(
            [
                (-a, y * 1.05, r + 0.05 * (style == "folding")),
                (a, y * 1.05, r + 0.05 * (style == "folding")),
            ],
            r,
        )
        w.add("leg", side + side.scale(-1) + bar, frame)
    else:
        w.add("leg", four_legs(w, a, b, high - thick / 2, r * 1.2, w.pick(0, 0.02, 0.05)), frame)
        if style == "dining" and w.chance(0.5):
            w.add(
                "leg",
                tube(
                    [(i * a * 1.06, j * b * 1.06, high * 0.45) for i, j in (*CORNERS, CORNERS[0])],
                    r * 0.7,
                ),
                frame,
            )
    if style in ("office", "arm") or w.chance(0.2):
        start = w.pick(0, 0.1) if style == "office" else -thick / 2
        back = block(about(2 * x), about(min(thick, 0.13)), (start, tall), 0.04)
        back += block(about(0.07), (0, 0.03), (-thick, tall / 2))
    else:
        back = join([tube([(i, 0, -thick), (i, 0, tall)], r, 4) for i in (-a, a)])
        slat = w.between(0.025, 0.09)
        for level in w.pick([1.0], [1.0, 0.55], [1.0, 0.68, 0.36]) if slat < 0.05 else [1.0]:
            z = tall * level - slat
            back += sweep([(-a, 0, z), (0, 0.025, z), (a, 0, z)], 0.009, slat, 8, (0, 0, 1))
        if style == "dining" and w.chance(0.5):
            back += join(
                [
                    tube([(i, 0, -0.01), (i, 0.018, tall - slat)], 0.009)
                    for i in np.linspace(-a, a, w.pick(5, 6, 7))[1:-1]
                ]
            )
    w.add("backrest", back.turn("x", -lean).move(0, b, high), w.pick(finish, finish, frame))
    if style == "arm" or (style != "folding" and w.chance(0.7 if style == "office" else 0.25)):
        z = high + w.between(0.17, 0.24)
        arm = tube([(x * 0.9, -b / 2, high - thick / 2), (x, -b / 2, z), (a, b + 0.03, z)], r)
        arm += block(about(0.05, x), (-b, b * 0.6), about(0.025, z + 0.01), 0.01)
        if style == "arm":
            arm = block((x * 0.95, x + w.between(0.06, 0.15)), (-y, y), (high - thick, z), 0.035)
        w.add("armrest", arm + arm.scale(-1), finish if style == "arm" else frame)


RECIPES: dict[str, Recipe] = {"chair": often_one_finish(chair, 0.2)}
