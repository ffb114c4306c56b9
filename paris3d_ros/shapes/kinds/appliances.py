"""Counter-top machines."""

from paris3d_ros.shapes.kinds._panels import (
    about,
    block,
    casing,
    cord,
    keypad,
    puck,
    stud,
    trim,
)
from paris3d_ros.shapes.mesh import Mesh, box, curve, cylinder, lathe, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _dial(w: Workshop, r: float) -> Mesh:
    """A plain or finned dial standing out of the plane y = 0."""
    if w.chance(0.6):
        return stud(r, r * w.between(0.6, 1.2))
    return stud(r, r * 0.4) + box(r * 0.45, r * 2, r * 1.9, r * 0.1).turn("y", w.between(0, 180))


def coffee_machine(w: Workshop) -> None:
    """A filter machine with its jug, an espresso machine or a capsule machine."""
    style, finish = w.pick("filter", "espresso", "capsule"), casing(w)
    wide = w.between(
        *{"filter": (0.17, 0.22), "espresso": (0.2, 0.34), "capsule": (0.11, 0.17)}[style]
    )
    high, deep, base = w.between(0.26, 0.38), w.between(0.1, 0.22), w.between(0.03, 0.055)
    reach, soft, other = (
        wide * 0.85 if style == "filter" else w.between(0.1, 0.14),
        w.between(0.004, 0.03),
        trim(w, finish),
    )
    chin, x = high * w.between(0.6, 0.7), about(wide)
    w.add(
        "body",
        block(x, (0, deep), (0, high), soft) + block(x, (-reach, soft * 2), (chin, high), soft),
        finish,
    )
    w.add("body", block(x, (-reach, soft * 2), (0, base), soft / 2), other)
    if w.chance(0.7):
        w.add(
            "lid",
            block(
                about(wide * 0.88),
                (w.pick(-reach * 0.85, 0), deep * 0.9),
                (high - 0.004, high + 0.01),
                0.005,
            ),
            other,
        )
    level, accent = (chin + high) / 2, casing(w)
    w.add(
        "button",
        keypad(
            stud(w.between(0.006, 0.01), 0.006, w.pick(2, 8)),
            (-wide * 0.38, wide * 0.12),
            (level, level),
            w.pick(1, 2, 3),
            1,
        ).move(y=-reach + 0.001),
        accent,
    )
    if w.chance(0.55):
        w.add(
            "knob", _dial(w, min(0.02, wide * 0.1)).move(wide * 0.27, -reach + 0.001, level), accent
        )
    if style == "filter":
        r, top = wide * 0.4, chin - base - 0.015
        jug = lathe(
            [
                (0, 0),
                *curve([(r * 0.85, 0), (r, top * 0.35), (r * w.between(0.65, 0.95), top)], 10),
                (0, top + 0.008),
            ]
        )
        w.add("container", jug.move(0, -reach / 2, base), w.pick(w.finish.dark(), w.finish.metal()))
        grip = sweep(
            [
                (r * 0.7, 0, top * 0.92),
                (r + 0.04, 0, top * 0.8),
                (r + 0.035, 0, top * 0.35),
                (r * 0.95, 0, top * 0.2),
            ],
            0.006,
            0.011,
            4,
        )
        w.add(
            "handle",
            grip.turn("z", w.between(-170, -10)).move(0, -reach / 2, base),
            w.finish.dark(),
        )
    elif style == "espresso":
        w.add("body", cylinder(0.035, chin - 0.04, chin).move(y=-reach * 0.6), w.finish.metal())
        grip = sweep([(0.03, 0, 0), (w.between(0.13, 0.17), 0, -0.01)], [0.007, 0.012, 0.014])
        w.add(
            "handle",
            grip.turn("z", w.between(-130, -50)).move(0, -reach * 0.6, chin - 0.025),
            w.finish.dark(),
        )
        w.add(
            "spout",
            cylinder(0.008, chin - 0.065, chin - 0.04, 0.014).move(y=-reach * 0.6),
            w.finish.metal(),
        )
    else:
        w.add(
            "spout",
            puck(0.014, 0.014, 0.035, w.pick(2, 6), 1.5).move(0, -reach * 0.7, chin - 0.03),
            other,
        )
        w.add("container", puck(wide * 0.45, 0.045, high * 0.88, 4).move(y=deep + 0.035), casing(w))
    if w.chance(0.25):
        cord(w, (wide * 0.3, deep, 0.03), 0.35)


def toaster(w: Workshop) -> None:
    """A two- or four-slot toaster, its controls on the end."""
    pairs = w.pick(1, 1, 2)
    wide, deep, high = (
        w.between(0.14, 0.18) * pairs**0.85,
        w.between(0.24, 0.36),
        w.between(0.16, 0.21),
    )
    finish, soft, dark = casing(w), w.between(0.008, 0.045), w.finish.dark()
    accent = trim(w, dark)
    w.add("body", block(about(wide), (0, deep), (0.008, high), soft), finish)
    w.add(
        "body", block(about(wide * 0.96), (0.004, deep - 0.004), (0, 0.03), 0.012), trim(w, finish)
    )
    dial, grip = (
        _dial(w, w.between(0.012, 0.02)),
        box(w.between(0.025, 0.05), 0.03, w.between(0.009, 0.018), 0.004),
    )
    level, buttons, dialled = high * w.between(0.55, 0.74), w.pick(0, 2, 3), w.chance(0.85)
    for x in (0,) if pairs == 1 else (-wide * 0.21, wide * 0.21):
        for side in (-0.027, 0.027):
            w.add(
                "body",
                block(
                    about(0.026, x + side), (deep * 0.18, deep * 0.82), (high - 0.01, high + 0.001)
                ),
                dark,
            )
        w.add("body", block(about(0.006, x), (-0.001, 0.01), (high * 0.42, high * 0.78)), dark)
        w.add("lever", grip.move(x, -0.012, level), accent)
        if dialled:
            w.add("knob", dial.move(x, 0.001, high * 0.28), accent)
        if buttons:
            w.add(
                "button",
                keypad(
                    stud(0.006, 0.007),
                    (x + 0.034, x + 0.034),
                    (high * 0.22, high * 0.52),
                    1,
                    buttons,
                ).move(y=0.002),
                accent,
            )
    if w.chance(0.3):
        cord(w, (0, deep, 0.02), 0.35)


RECIPES: dict[str, Recipe] = {
    "coffee machine": coffee_machine,
    "toaster": toaster,
}
