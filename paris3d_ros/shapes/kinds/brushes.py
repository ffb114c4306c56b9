"""Brushes and toothbrushes."""

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds.tool_pieces import (
    bend,
    grip,
    loft,
    rod,
)
from paris3d_ros.shapes.mesh import box, cylinder, join, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _tufts(
    w: Workshop, length: float, half: float, height: float, pitch: float, finish: Finish
) -> None:
    """Add a field of bristles standing on z = 0, between x = 0 and `length`."""
    flare, fill, power = w.between(0, 0.45), w.between(0.3, 0.55), w.pick(2, 4, 8)
    tufts = [
        sweep(
            [
                (length / 2 * (1 + u), v * half, 0),
                (length / 2 * (1 + u) + u * flare * height, v * (half + flare * height), height),
            ],
            pitch * fill,
        )
        for u in np.linspace(-0.85, 0.85, int(np.clip(length / pitch, 4, 14)))
        for v in np.linspace(-0.72, 0.72, int(np.clip(2 * half / pitch, 3, 6)))
        if abs(u) ** power + abs(v) ** power < 1
    ]
    w.add("bristles", join(tufts), finish)


def brush(w: Workshop) -> None:
    b = w.between
    held = w.pick(w.finish.plastic, w.finish.plastic, w.finish.wood)()
    hair = w.pick(w.finish.plastic, w.finish.dark, w.finish.wood)()
    style = w.pick("paint", "paint", "artist", "hair", "dish", "hand", "round")
    if style == "paint":
        half, thick, hold, band, length = (
            b(0.012, 0.045),
            b(0.004, 0.009),
            b(0.12, 0.17),
            b(0.02, 0.035),
            b(0.035, 0.065),
        )
        w.add(
            "handle",
            loft(
                [
                    (-hold, 0.004, 0.003),
                    (-hold * 0.7, b(0.009, 0.014), thick),
                    (-hold * 0.3, 0.007, thick),
                    (-hold * 0.08, half, thick),
                    (0, half, thick),
                ],
                3,
            ),
            held,
        )
        w.add("head", box(band, half * 2.05, thick * 2.1, 0.004).move(band / 2), w.finish.metal())
        w.add(
            "bristles",
            loft(
                [
                    (band, half, thick),
                    (band + length * 0.6, half * 1.06, thick),
                    (band + length, half * b(0.9, 1.15), thick * 0.4),
                ],
                5,
            ),
            hair,
        )
        return
    if style == "artist":
        radius, length = b(0.003, 0.008), b(0.012, 0.035)
        grip(w, -b(0.11, 0.2), 0, radius, radius, held)
        w.add("head", rod(0, 0.025, radius * 0.85), w.finish.metal())
        w.add(
            "bristles",
            loft(
                [
                    (0.025, radius * 0.8, radius * 0.8),
                    (0.025 + length / 2, radius * b(1, 2), radius),
                    (0.025 + length, radius * b(0.2, 2), 0.001),
                ]
            ),
            hair,
        )
        return
    hold, length, half, height = np.array(
        {
            "hair": (0.11, 0.1, 0.031, 0.017),
            "dish": (0.19, 0.05, 0.02, 0.025),
            "hand": (0.125, 0.15, 0.02, 0.045),
            "round": (0.14, 0.09, 0.01, 0.022),
        }[style]
    ) * w.rng.uniform(0.78, 1.25, 4)
    thick = b(0.005, 0.01)
    grip(w, -hold, 0.004, b(0.009, 0.015), b(0.007, 0.011), held, 0.4)
    w.add(
        "head",
        loft(
            [
                (0, 0.008, thick),
                (length * 0.2, half * 0.9, thick),
                (length * 0.6, half, thick),
                (length * 0.92, half * 0.75, thick),
                (length, half * 0.3, thick * 0.7),
            ],
            3,
        ),
        held,
    )
    if style == "round":
        tuft = cylinder(0.002, -height, height, 0.002)
        w.add(
            "bristles",
            join(
                [
                    tuft.turn("x", i * 47).move(x)
                    for i, x in enumerate(np.linspace(0.01, length, 60))
                ]
            ),
            hair,
        )
        return
    _tufts(w, length, half, height + thick, 0.011 if style == "hand" else 0.007, hair)
    bend(w, [-hold, -hold * 0.4, 0], [b(-0.03, 0.005), b(-0.015, 0), 0])
    roll = w.pick(0, 0, 80, 180)
    w.transform(lambda mesh: mesh.turn("x", roll))


def toothbrush(w: Workshop) -> None:
    b = w.between
    held = w.pick(*[w.finish.plastic] * 5, w.finish.wood)()
    hold, length, half, neck = b(0.13, 0.17), b(0.02, 0.032), b(0.0055, 0.0075), b(0.025, 0.05)
    radius = w.pick(b(0.005, 0.009), b(0.005, 0.009), b(0.011, 0.015))
    grip(w, -hold, -neck, radius, radius * b(0.55, 1), held)
    w.add(
        "handle",
        loft(
            [
                (-neck - 0.005, radius * 0.6, radius * 0.45),
                (-neck / 3, 0.003, 0.0025),
                (0.001, 0.0035, 0.0025),
            ]
        ),
        held,
    )
    w.add(
        "head",
        loft(
            [
                (0, 0.0035, 0.0025),
                (length * 0.25, half, 0.0025),
                (length * 0.8, half, 0.0025),
                (length, half * 0.5, 0.002),
            ],
            4,
        ),
        held,
    )
    _tufts(
        w,
        length,
        half,
        b(0.011, 0.015),
        0.003,
        w.pick(w.finish.plastic(), w.finish.plain((0.9, 0.9, 0.9))),
    )
    bend(w, [-hold, -neck, length], [0, b(0, 0.007), b(0, 0.005)])
    roll = w.pick(0, 0, 80)
    w.transform(lambda mesh: mesh.turn("x", roll))


RECIPES: dict[str, Recipe] = {"brush": brush, "toothbrush": toothbrush}
