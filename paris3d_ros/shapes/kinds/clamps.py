"""Spring clamps, pegs and screw clamps."""

import numpy as np

from paris3d_ros.shapes.kinds.tool_pieces import loft, pair, rod, strip, two_tone
from paris3d_ros.shapes.mesh import box, cylinder, ellipsoid
from paris3d_ros.shapes.workshop import Recipe, Workshop


def spring_clamp(w: Workshop) -> None:
    b = w.between
    held = w.pick(
        w.finish.dark, w.finish.dark, w.finish.plastic, w.finish.plastic, w.finish.metal
    )()
    if w.chance(0.25):
        held = w.pick(held, w.finish.wood())
        hold, length, height, half = (
            b(0.03, 0.045),
            b(0.025, 0.04),
            b(0.004, 0.012),
            b(0.002, 0.0035),
        )
        pair(
            w,
            "handle",
            strip([(-0.004, half * 1.5), (-hold, half * b(2, 4))], [half, half * 0.5], height),
            held,
            0,
        )
        pair(
            w,
            "jaws",
            strip(
                [(0.004, half * 1.5), (length * 0.6, half * 1.5), (length, half * 0.7)],
                [half, half * 0.7],
                height,
            ),
            held,
            0,
        )
        w.add("pivot", box(0.009, half * 5, height * 2, 0.001), held)
        w.add("pivot", cylinder(half, -height * 1.2, height * 1.2), w.finish.metal())
        return
    size = b(0.55, 1.45)
    hold, length, boss, height = (
        size * b(0.06, 0.085),
        size * b(0.04, 0.06),
        size * b(0.01, 0.015),
        size * b(0.007, 0.012),
    )
    spread, wall, angle = size * b(0.026, 0.044), size * b(0.004, 0.007), w.pick(0, 0, b(0, 12))
    arm = strip(
        [(-boss * 0.4, boss * 0.75), (-hold * 0.5, spread * b(0.62, 0.85)), (-hold, spread)],
        [wall * 1.3, wall, wall * 0.75],
        height,
    )
    pair(w, "handle", arm, two_tone(w, held, -hold * 1.3, -boss), angle)
    bow = w.pick(boss * 0.7, boss * b(1.2, 1.9), boss * b(1.2, 1.9))
    jaw = strip(
        [(boss * 0.4, boss * 0.75), (length * 0.55, bow), (length, wall)],
        [wall * 1.3, wall, wall * 0.7],
        height * b(0.7, 1),
    )
    pair(w, "jaws", jaw, held, angle)
    if w.chance(0.75):
        pad = box(size * b(0.012, 0.022), wall * 1.3, height * b(1.8, 2.4), 0.002)
        pair(w, "jaws", pad.move(length, wall * 0.65), w.finish.plastic(), angle)
    w.add("pivot", cylinder(boss, -height * 1.05, height * 1.05), held)
    w.add(
        "pivot", cylinder(boss * 0.35, -height * 1.2, height * 1.2), w.pick(held, w.finish.metal())
    )


def clamp(w: Workshop) -> None:
    b = w.between
    paint, steel = w.pick(w.finish.plastic, w.finish.dark, w.finish.metal)(), w.finish.metal()
    size = b(0.65, 1.4)
    span, throat, wall, screw = (
        size * b(0.06, 0.1),
        size * b(0.04, 0.07),
        size * b(0.006, 0.01),
        size * b(0.004, 0.006),
    )
    reach, back = span * b(0.15, 0.8), -size * b(0.025, 0.07)
    sliding = w.chance(0.5)
    if sliding:
        span *= b(1, 2)
        tail = b(0.02, 0.14)
        w.add(
            "body", box(span + tail, wall * 2, 0.006, 0.001).move((span - tail) / 2, throat), steel
        )
        for x in (0, span):
            arm = strip([(x, throat + wall * 1.5), (x, -wall)], [wall * b(1.4, 2.2), wall], wall)
            w.add("jaws", arm, paint)
    else:
        knots = [
            (0, -wall),
            (0, throat * 0.6),
            (span * 0.15, throat),
            (span * 0.5, throat * 1.03),
            (span * 0.85, throat),
            (span, throat * 0.6),
            (span, -wall * 0.5),
        ]
        w.add(
            "body",
            strip(knots, [wall * 0.8, wall * 1.2, wall * 1.2, wall * 0.8], wall * 0.7)
            + rod(-wall * 1.3, wall * 1.3, screw * 1.9),
            paint,
        )
    pad = w.pick(paint, steel, w.finish.plastic())
    w.add(
        "jaws",
        rod(reach, reach + 0.006, screw * 1.4, screw * 2.3)
        + rod(span - wall * 1.5, span, screw * 2.1),
        pad,
    )
    w.add("shaft", rod(back, reach, screw), steel)
    if sliding and w.chance(0.8):
        radii = size * b(0.01, 0.014) * np.array([0.6, 1, 0.95, 0.7])
        w.add(
            "handle",
            loft(np.c_[back - size * np.array([0.08, 0.07, 0.03, 0]), radii, radii], 2),
            w.pick(w.finish.wood, w.finish.plastic)(),
        )
    else:
        bar = size * b(0.025, 0.045)
        ball = ellipsoid(screw, screw, screw)
        toggle = (rod(-bar, bar, screw * 0.65) + ball.move(bar) + ball.move(-bar)).move(
            bar * b(-0.7, 0.7)
        )
        w.add("handle", toggle.turn("z", 90).turn("x", b(-20, 20)).move(back + screw), steel)


RECIPES: dict[str, Recipe] = {"spring clamp": spring_clamp, "clamp": clamp}
