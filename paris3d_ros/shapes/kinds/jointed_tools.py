"""Tools made of two arms: scissors, pliers and tongs."""

import numpy as np

from paris3d_ros.shapes.kinds.tool_pieces import hoop, loft, pair, scheme, strip, two_tone
from paris3d_ros.shapes.mesh import box, curve, cylinder, ellipsoid
from paris3d_ros.shapes.workshop import Recipe, Workshop


def scissors(w: Workshop) -> None:
    b = w.between
    held, steel = scheme(w, 0.17, 0.04)
    size = b(0.7, 1.3)
    length, half, shank = size * b(0.055, 0.105), size * b(0.0045, 0.008), size * b(0.022, 0.045)
    wire = size * (b(0.002, 0.0035) if held is steel else b(0.003, 0.006))
    height, opening, boss = wire * b(0.9, 1.5), w.pick(0, 0, b(0, 10), b(5, 32)), half * 1.3
    loop = size * np.array([b(0.016, 0.027), b(0.011, 0.017)])
    uneven, blunt = w.pick(1, b(1.2, 1.6)), b(0.08, 0.45)
    held = held if held is steel else two_tone(w, held, -shank - 3 * loop[0], -shank)
    for side, long in ((1, uneven), (-1, 1)):
        rx, ry = loop * [long, long**0.3]
        blade = loft(
            [
                (boss * 0.8, half, 0.001, half * 0.2),
                (length * 0.5, half * 0.85, 0.001, half * 0.4),
                (length * 0.9, half * (blunt + 0.2), 0.0008, half * 0.2),
                (length, half * blunt * 0.5, 0.0005, 0),
            ],
            3,
        )
        ring = hoop(rx, ry, wire, height).turn("z", b(0, 18)).move(-shank - rx * 0.8, -ry - wire)
        arm = strip(
            [
                (-boss * 1.3, -half * 0.4),
                (-shank * 0.7, -half * 0.9),
                (-shank - rx * 0.15, -ry * 0.7),
            ],
            [half * 0.8, wire * 1.2, wire * 1.7],
            height * 0.9,
        )
        tang = strip([(-boss * 1.6, -half * 0.4), (boss, half * 0.2)], half, 0.0011)
        for part, mesh, finish in (
            ("blade", blade.move(z=0.001), steel),
            ("handle", ring + arm, held),
            ("pivot", tang.move(z=0.001), steel),
        ):
            w.add(part, mesh.turn("z", opening).scale(1, side, side), finish)
    rivet = half * b(0.5, 1.2)
    w.add("pivot", ellipsoid(rivet, rivet, b(0.003, 0.005)), w.pick(steel, steel, held))


def pliers(w: Workshop) -> None:
    b = w.between
    held, steel = scheme(w, 0.12, 0.02)
    style = w.pick("combination", "combination", "needle", "cutter", "groove", "pincer")
    size = b(0.75, 1.25)
    hold, boss, thick = size * b(0.105, 0.14), size * b(0.009, 0.014), size * b(0.0035, 0.0058)
    opening, spread = w.pick(0, b(0, 5), b(3, 17)), size * b(0.016, 0.027)
    length = size * {"needle": b(0.05, 0.08), "cutter": b(0.025, 0.033)}.get(style, b(0.034, 0.05))
    tip = b(0.1, 0.16) if style in ("needle", "cutter") else b(0.2, 0.35)
    half = boss * np.array([0.52, 0.5 if style != "needle" else 0.33, tip])
    jaw = loft(
        np.c_[
            [boss * 0.6, (length + boss) / 2, length],
            half,
            thick * np.array([1, 0.9, tip * 2.4]),
            half,
        ],
        4,
    )
    if style == "pincer":
        jaw = strip(
            [
                (boss * 0.5, boss * 0.4),
                (length * 0.5, boss * 1.15),
                (length * 0.8, boss * 0.8),
                (length * 0.9, 0),
            ],
            [boss * 0.4, boss * 0.2],
            thick * 1.7,
        )
    jaw = jaw.turn("z", opening)
    w.add("jaws", (jaw + jaw.scale(y=-1)).turn("z", b(25, 50) if style == "groove" else 0), steel)
    w.add(
        "pivot",
        cylinder(boss, -thick * 1.05, thick * 1.05) + ellipsoid(boss / 2, boss / 2, thick * 1.4),
        steel,
    )
    knots = [
        (-boss * 0.7, -boss * 0.4),
        (-hold * 0.3, -spread * 0.7),
        (-hold * 0.65, -spread),
        (-hold, -spread * b(0.75, 1.25)),
    ]
    path = curve(knots, 16)
    pair(w, "handle", strip(path, [boss * 0.42, 0.003, 0.0025], thick * 0.85), steel, opening)
    if held is not steel:
        fat, start = size * b(0.0045, 0.0085), w.pick(2, 3, 4)
        sleeve = strip(
            path[start:],
            fat * np.array([w.pick(1, 1.6), 0.9, 1, 1.1, 1.05, 1, 0.7]),
            max(thick * 1.1, fat * b(1, 1.3)),
            2.5,
        )
        pair(w, "handle", sleeve, two_tone(w, held, -hold, -boss), opening)


def tongs(w: Workshop) -> None:
    b = w.between
    held, end = scheme(w, 0.35, 0.2, 0.08)
    length, half, gap = b(0.14, 0.34), b(0.006, 0.013), b(0.004, 0.011)
    start, angle, thick = length * b(0.68, 0.8), b(0.5, 11), b(0.001, 0.0045)
    arms = w.pick(held, end, w.finish.metal()) if held is not end else held
    pair(
        w,
        "handle",
        loft(
            [
                (0.012, thick, half * 0.8, gap),
                (start * 0.6, thick, half, gap + b(0, 0.005)),
                (start, thick, half * 0.7, gap),
            ],
            5,
        ),
        arms,
        angle,
    )
    if arms is not held:
        pair(
            w,
            "handle",
            loft(
                [
                    (start * 0.25, thick, half * 0.7, gap + 0.002),
                    (start * 0.5, thick + 0.003, half * 1.1, gap + 0.004),
                    (start * 0.85, thick, half * 0.7, gap + 0.002),
                ]
            ),
            held,
            angle,
        )
    wide = half * b(1.3, 2.4)
    jaw = loft(
        [
            (start, thick, half * 0.7, gap),
            (start * 0.4 + length * 0.6, thick, wide, gap + b(0, 0.008)),
            (length - 0.006, thick, wide * 0.85, gap * 0.7),
            (length, 0.001, wide * 0.5, gap * 0.4),
        ],
        3,
    )
    if w.chance(0.2):
        radius = (length - start) / 2
        jaw = hoop(radius, wide, 0.0025, 0.002).turn("x", 90).move(start + radius, gap)
    pair(w, "jaws", jaw, w.pick(end, held), angle)
    knots = [
        (0.014, gap + angle * 0.0002),
        (0, gap),
        (-gap, 0),
        (0, -gap),
        (0.014, -gap - angle * 0.0002),
    ]
    w.add("pivot", strip(knots, thick, half * 0.8), arms)
    if w.chance(0.5):
        w.add("pivot", box(0.024, gap * 2, half * 1.7, 0.003).move(0.004), arms)
        w.add("pivot", hoop(0.011, 0.009, 0.002, 0.002).move(-gap - 0.009), held)
    roll = w.pick(0, 0, 0, 90) if angle < 4 else 0
    w.transform(lambda mesh: mesh.turn("x", roll))


RECIPES: dict[str, Recipe] = {"scissors": scissors, "pliers": pliers, "tongs": tongs}
