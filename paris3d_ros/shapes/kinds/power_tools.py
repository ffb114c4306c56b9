"""Electric hand tools. Pistol shapes are built upright, their barrel on the x axis."""

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds.tool_pieces import grip, loft, rod, scheme, turned, two_tone
from paris3d_ros.shapes.mesh import Mesh, Points, box, cylinder, ellipsoid, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _pistol(
    w: Workshop, x: float, radius: float, drop: float, depth: float, shell: Finish
) -> np.ndarray:
    """Add a grip under a barrel of this radius, and return its foot."""
    foot = np.array([x - drop * w.between(0.03, 0.33), 0, -radius - drop])
    knots: Points = [
        (x, 0, -radius * 0.6),
        ((x + foot[0]) / 2 + w.between(-0.003, 0.005), 0, -radius - drop / 2),
        foot,
    ]
    rubber = w.pick(
        shell,
        w.finish.dark(),
        w.finish.banded(shell, w.finish.dark(), -1, (x + foot[0]) / 2 + 0.005, 0),
    )
    radii = depth * np.array([1.1, 0.92, 1.03, 0.95, w.between(0.85, 1.15)])
    w.add("handle", sweep(knots, radii, depth * w.between(0.68, 0.85), w.between(2, 3.2)), rubber)
    return foot


def _cord(w: Workshop, start: np.ndarray) -> None:
    steps = np.c_[w.rng.normal(-0.015, 0.03, 4), np.zeros(4), w.rng.uniform(-0.05, 0.005, 4)]
    steps[0] = (-0.004, 0, -0.03)
    knots = np.r_[[start + np.array([0, 0, 0.005])], start + steps.cumsum(0)]
    w.add("cord", sweep(knots, [0.006, *[0.003] * 6]), w.finish.dark())


def _lay_down(w: Workshop) -> None:
    roll = w.pick(90, -90)
    w.transform(lambda mesh: mesh.turn("x", roll))


def drill(w: Workshop) -> None:
    b = w.between
    shell, dark = w.finish.plastic(), w.finish.dark()
    corded = w.chance(0.22)
    length, r, depth = b(0.11, 0.17) * (1.25 if corded else 1), b(0.024, 0.034), b(0.018, 0.024)
    radii = r * np.array([b(0.6, 0.9), 1, 1, b(0.8, 1), b(0.6, 0.85)])
    xs = -length * np.array([1, 0.92, 0.45, 0.18, 0])
    w.add(
        "body",
        loft(np.c_[xs, radii, radii * b(1, 1.15)], b(2, 3.2)),
        two_tone(w, shell, -length * 1.2, 0),
    )
    w.add(
        "body",
        rod(-b(0.012, 0.03), 0.002, r * 0.92, r * 0.8),
        w.pick(dark, dark, shell, w.finish.metal()),
    )
    if w.chance(0.6):
        w.add("body", box(0.022, 0.014, 0.01, 0.003).move(-length * 0.4, 0, r), dark)
    jaw, nose = r * b(0.58, 0.8), b(0.03, 0.06)
    w.add(
        "chuck",
        turned(
            [
                (jaw * 0.8, 0),
                (jaw, 0.005),
                (jaw * b(0.85, 1), nose * 0.7),
                (jaw * 0.55, nose * 0.92),
                (0.005, nose),
                (0, nose),
            ]
        ),
        w.pick(dark, dark, w.finish.metal()),
    )
    if w.chance(0.5):
        w.add("tip", rod(nose, nose + b(0.02, 0.09), b(0.002, 0.0045)), w.finish.metal())
    x = -length * (b(0.72, 0.84) if corded else b(0.48, 0.72))
    foot = _pistol(w, x, r, b(0.085, 0.115), depth, shell)
    trigger = box(b(0.022, 0.032), b(0.013, 0.018), b(0.02, 0.03), 0.005)
    w.add("trigger", trigger.move(x + depth, 0, -r - 0.016), w.pick(dark, dark, w.finish.plastic()))
    if corded:
        _cord(w, foot)
    elif w.chance(0.8):
        long, wide, tall, ahead = b(0.075, 0.12), b(0.055, 0.08), b(0.025, 0.06), b(0.008, 0.025)
        w.add(
            "body", box(long * 0.8, wide * 0.85, 0.02, 0.008).move(*foot).move(ahead * 0.8), shell
        )
        w.add(
            "battery",
            box(long, wide, tall, b(0.004, 0.012)).move(*foot).move(ahead, 0, -tall / 2 - 0.006),
            w.pick(dark, dark, shell),
        )
        if w.chance(0.5):
            return
    else:
        w.add(
            "battery",
            box(depth * 2.6, depth * 2.2, 0.035, 0.01).move(*foot).move(0.003, 0, -0.014),
            dark,
        )
    _lay_down(w)


def glue_gun(w: Workshop) -> None:
    b = w.between
    shell, length, r = w.finish.plastic(), b(0.09, 0.16), b(0.015, 0.024)
    w.add(
        "body",
        loft(
            [
                (-length, r * 0.6, r * 0.8),
                (-length * 0.85, r * 0.75, r),
                (-length * 0.25, r * 0.75, r * 1.1),
                (0, r * 0.4, r * 0.45),
            ],
            3,
        ),
        shell,
    )
    if w.chance(0.6):
        w.add(
            "body", rod(-length - b(0.02, 0.08), -length, 0.0045), w.finish.plain((0.85, 0.85, 0.8))
        )
    w.add(
        "nozzle",
        turned([(r * 0.45, -0.002), (r * 0.35, 0.009), (0.002, b(0.016, 0.028)), (0, 0.028)]),
        w.pick(w.finish.metal, w.finish.plastic)(),
    )
    x, drop = -length * 0.78, b(0.06, 0.095)
    foot = _pistol(w, x, r, drop, r * 0.85, shell)
    w.add(
        "trigger",
        sweep(
            [
                (x + r * 1.3, 0, -r * 0.7),
                (x + r * 1.1, 0, -r - drop * 0.25),
                (x + r * 1.3, 0, -r - drop * b(0.4, 0.65)),
            ],
            [0.01, 0.004],
            0.005,
            4,
        ),
        w.finish.plastic(),
    )
    if w.chance(0.6):
        _cord(w, foot)
    _lay_down(w)


def hair_dryer(w: Workshop) -> None:
    b = w.between
    shell, length, r = w.finish.plastic(), b(0.11, 0.2), b(0.033, 0.048)
    mouth = r * b(0.55, 0.85)
    radii = np.array([r * 0.55, r * 0.92, r, (r + mouth) / 2, mouth])
    w.add(
        "body",
        loft(np.c_[-length * np.array([1, 0.9, 0.65, 0.35, 0]), radii, radii], 2),
        w.finish.banded(shell, w.pick(shell, w.finish.dark()), -1, -length * 0.88, 0),
    )
    if w.chance(0.6):
        w.add(
            "nozzle",
            loft(
                [
                    (0, mouth, mouth),
                    (0.015, mouth * 0.9, mouth),
                    (b(0.04, 0.07), 0.007, mouth * b(1, 1.4)),
                ]
            ),
            w.pick(shell, w.finish.dark()),
        )
    x, depth = -length * b(0.6, 0.72), b(0.016, 0.021)
    foot = _pistol(w, x, r, b(0.09, 0.125), depth, shell)
    if w.chance(0.8):
        w.add(
            "switch",
            box(0.014, 0.011, b(0.015, 0.035), 0.003).move(
                x * 0.7 + foot[0] * 0.3 + depth * 0.9, 0, -r - 0.028
            ),
            w.finish.plastic(),
        )
    if w.chance(0.6):
        _cord(w, foot)
    _lay_down(w)


def flashlight(w: Workshop) -> None:
    b = w.between
    held, end = scheme(w, 0.15, 0.5)
    hold, r, length = b(0.07, 0.18), b(0.009, 0.02), b(0.025, 0.06)
    wide = r * b(1.15, 2.1)
    if w.chance(0.5):
        grip(w, -hold, 0, r, r, held)
    else:
        w.add(
            "handle",
            rod(-hold, 0, r) + rod(-hold, 0.015 - hold, r * 1.08),
            two_tone(w, held, -hold, 0),
        )
    w.add(
        "head",
        turned(
            [
                (0, 0),
                (r, 0),
                (wide, length * b(0.2, 0.7)),
                (wide, length),
                (wide * 0.85, length),
                (wide * 0.85, length - 0.003),
            ]
        ),
        end,
    )
    w.add("head", rod(length - 0.004, length - 0.003, wide * 0.86), w.finish.metal())
    if w.chance(0.8):
        button = ellipsoid(r * b(0.4, 0.8), r * 0.4, r * 0.4).move(
            -hold * b(0.12, 0.3), 0, r * 0.85
        )
        w.add("button", button.turn("x", b(-70, 70)), w.finish.plastic())


def iron(w: Workshop) -> None:
    b = w.between
    shell, length, half, tall = w.finish.plastic(), b(0.2, 0.29), b(0.05, 0.062), b(0.04, 0.06)
    xs, widths = (
        length * np.array([0, 0.1, 0.45, 0.8, 1]),
        half * np.array([0.85, 0.95, 1, 0.55, 0.05]),
    )
    w.add("base", loft(np.c_[xs, widths, np.full(5, 0.004)], 10), w.finish.metal())
    dome = loft(np.c_[xs, widths * 0.96, tall * np.array([1, 0.9, 0.9, 0.9, 0.3])], 3)
    w.add("body", Mesh(np.maximum(dome.triangles, [-1, -1, 0.003])), shell)
    top = tall + b(0.05, 0.07)
    w.add("body", box(0.032, half * 1.5, top, 0.014).move(0.012, 0, top / 2 + 0.004), shell)
    knots = [
        (0.015, 0, top - 0.016),
        (length * 0.35, 0, top),
        (length * 0.65, 0, top - 0.014),
        (length * 0.8, 0, tall * 0.6),
    ]
    w.add(
        "handle",
        sweep(knots, [0.013, 0.013, 0.02], b(0.014, 0.019), 2.5),
        w.pick(shell, w.finish.plastic()),
    )
    if w.chance(0.8):
        w.add(
            "knob",
            cylinder(b(0.016, 0.024), tall * 0.7, tall + 0.006).move(length * 0.4),
            w.finish.plastic(),
        )
    if w.chance(0.5):
        w.add(
            "cord",
            sweep(
                [
                    (0.005, 0, top - 0.02),
                    (-0.04, 0, top - 0.03),
                    (-0.08, b(-0.04, 0.04), 0.01),
                    (-0.13, b(-0.1, 0.1), 0.003),
                ],
                0.0035,
            ),
            w.finish.dark(),
        )


RECIPES: dict[str, Recipe] = {
    "drill": drill,
    "glue gun": glue_gun,
    "hair dryer": hair_dryer,
    "flashlight": flashlight,
    "iron": iron,
}
