"""Things worn on the head."""

import numpy as np

from paris3d_ros.shapes.kinds._panels import (
    casing,
    cord,
    puck,
    stud,
    trim,
    tube,
)
from paris3d_ros.shapes.mesh import curve, lathe, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def headphones(w: Workshop) -> None:
    """On-ear or over-ear headphones, upright or lying down."""
    x, high, r, thick = (
        w.between(0.065, 0.09),
        w.between(0.11, 0.15),
        w.between(0.028, 0.048),
        w.between(0.014, 0.028),
    )
    finish, oval, power = casing(w), w.between(1, 1.25), w.pick(2, 2, 3)
    arch = [
        (x * np.cos(a) * (1 + 0.12 * np.sin(a)), 0, high * np.sin(a))
        for a in np.linspace(0, np.pi, 11)
    ]
    band = w.between(0.006, 0.018)
    w.add(
        "headband", sweep(arch, w.between(0.002, 0.004), [band * 0.6, band, band * 0.6], 4), finish
    )
    if w.chance(0.6):
        w.add("headband", sweep(arch[3:8], 0.007, band * 1.1, 3).move(z=-0.003), trim(w, finish))
    pad = lathe(
        curve([(r, 0), (r, -0.014), (r * 0.75, -0.02), (r * 0.5, -0.01), (0, -0.004)], 12, False),
        1 / oval,
        power,
    )
    tilt = w.between(0, 20)
    for mesh, paint in (
        (puck(r, r / oval, thick, power, w.between(0.6, 0.95)), trim(w, finish, 0.7)),
        (pad, trim(w, w.finish.dark(), 0.7)),
    ):
        cup = mesh.move(z=-thick * 0.8).turn("y", 90 + tilt).move(x, 0, -r * 0.3)
        w.add("ear cup", cup + cup.scale(-1), paint)
    if w.chance(0.6):
        w.transform(lambda mesh: mesh.turn("x", 90).move(z=r / oval))
        if w.chance(0.5):
            cord(w, (x - thick * 0.8, r, r / oval), 0.25, 0.0018)


def glasses(w: Workshop) -> None:
    """Spectacles or sunglasses with their temples open or part folded."""
    x, z, bridge, rim = (
        w.between(0.023, 0.029),
        w.between(0.015, 0.025),
        w.between(0.007, 0.01),
        w.between(0.0009, 0.0035),
    )
    finish, power = casing(w), w.between(2, 4.5)
    angle = np.linspace(0, 2 * np.pi, 21)
    ring = np.stack([np.cos(angle), 0 * angle, np.sin(angle)], 1)
    ring = ring / (np.abs(ring) ** power).sum(1, keepdims=True) ** (1 / power) * (x, 1, z)
    edge, level = bridge + 2 * x + 0.004, z * 0.45
    half = sweep(ring, rim).move(bridge + x) + tube(
        [(edge - 0.008, 0, level), (edge, 0, level)], rim * 1.2
    )
    arch = sweep(
        [(-bridge - 0.003, 0, level), (0, 0, level + 0.003), (bridge + 0.003, 0, level)], rim
    )
    w.add("frame", half + half.scale(-1) + arch, finish)
    glass = stud(z, 0.0015, power, x / z).move(bridge + x)
    w.add(
        "frame", glass + glass.scale(-1), w.pick(w.finish.dark(), w.finish.plain((0.65, 0.7, 0.74)))
    )
    long, paint, folded = w.between(0.125, 0.15), trim(w, finish, 0.75), w.chance(0.3)
    path = [
        (0, 0, 0),
        (0, long * 0.35, 0),
        (-0.002, long * 0.7, -0.001),
        (-0.007, long, -w.between(0.005, 0.025)),
    ]
    temple = sweep(
        path, [rim * w.between(1, 2), max(rim, 0.002)], max(rim * 0.6, 0.001), 3, (1, 0, 0)
    )
    for side in (-1, 1):
        w.add(
            "leg",
            temple.turn("z", w.between(20, 82) if folded else w.between(-4, 6))
            .move(edge, 0, level)
            .scale(side),
            paint,
        )


RECIPES: dict[str, Recipe] = {"headphones": headphones, "glasses": glasses}
