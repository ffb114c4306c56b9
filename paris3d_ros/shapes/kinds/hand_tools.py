"""Hammers, axes, screwdrivers and wrenches."""

import numpy as np

from paris3d_ros.shapes.kinds.tool_pieces import bend, grip, hoop, loft, rod, strip, turned
from paris3d_ros.shapes.mesh import Mesh, box, curve, cylinder, slab
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _haft(w: Workshop, length: float, radius: float) -> None:
    """A wooden handle, or a shank with a rubber grip, ending at x = 0."""
    if w.chance(0.45):
        radii = radius * np.array([0.9, 1.05, w.between(0.85, 1.05), w.between(0.6, 0.85), 0.8])
        wood = w.pick(w.finish.wood, w.finish.wood, w.finish.plastic)()
        finish = w.finish.banded(
            wood, w.pick(wood, wood, w.finish.plastic()), -1, -length * 0.65, 0
        )
        w.add(
            "handle",
            loft(np.c_[-length * np.array([1, 0.96, 0.6, 0.25, 0]), radii, radii * 0.75]),
            finish,
        )
        return
    shank = radius * w.between(0.45, 0.8)
    mesh = loft([(-length * 0.7, shank, shank * 0.7), (0, shank, shank * w.between(0.5, 1))])
    w.add("handle", mesh, w.pick(w.finish.metal, w.finish.plastic)())
    grip(
        w,
        -length,
        -length * w.between(0.35, 0.6),
        radius * 1.15,
        radius * 0.9,
        w.pick(w.finish.dark, w.finish.plastic)(),
    )


def hammer(w: Workshop) -> None:
    b = w.between
    size = b(0.75, 1.2)
    _haft(w, size * b(0.24, 0.32), size * b(0.012, 0.017))
    style = w.pick("claw", "claw", "claw", "ball", "cross", "mallet", "sledge")
    finish = w.pick(w.finish.metal, w.finish.metal, w.finish.dark)()
    r, reach = size * b(0.011, 0.016), size * b(0.042, 0.06)
    if style in ("mallet", "sledge"):
        r *= b(1.4, 2.1)
        head = loft(
            [
                (-reach, r * 0.85, r * 0.85),
                (-reach * 0.8, r, r),
                (reach * 0.8, r, r),
                (reach, r * 0.85, r * 0.85),
            ],
            w.pick(2, 2, 6) if style == "mallet" else 6,
        )
        finish = (
            w.pick(finish, w.finish.plastic(), w.finish.wood()) if style == "mallet" else finish
        )
    elif style == "cross":
        head = loft([(-reach * 1.1, 0.002, r), (-r, r, r), (reach * 0.9, r, r)], 7)
    else:
        waist = r * b(0.55, 0.85)
        head = box(r * 2.4, r * b(2, 2.9), r * 1.8, 0.004) + turned(
            [(r * 0.9, 0), (waist, reach * 0.5), (r, reach * 0.68), (r, reach * 0.96), (0, reach)]
        )
        if style == "ball":
            head += turned(
                curve(
                    [
                        (r, 0),
                        (waist * 0.8, -reach * 0.42),
                        (r * 0.9, -reach * 0.7),
                        (0, -reach * 0.95),
                    ]
                )
            )
        else:
            knots = [
                (-r * 0.7, -r * 0.2),
                (-reach * 0.75, b(-0.003, 0.002)),
                (-reach * 1.3, size * b(0.01, 0.032)),
            ]
            claw = strip(knots, [r * 0.8, r * 0.45, 0.001], r * 0.38).move(z=r * 0.48)
            head += claw + claw.scale(z=-1)
    w.add("head", head.turn("z", 90).scale(y=w.pick(1, -1)), finish)


def axe(w: Workshop) -> None:
    b = w.between
    length = b(0.28, 0.6)
    _haft(w, length, b(0.015, 0.02))
    bend(w, [-length, -length * 0.75, -length * 0.35, 0], [b(-0.025, 0), 0, b(0, 0.012), 0], 1)
    reach, eye, edge = b(0.08, 0.13), b(0.018, 0.028), b(0.033, 0.06)
    head = loft(
        [
            (-b(0.025, 0.04), eye, 0.011),
            (0, eye, 0.016),
            (reach * 0.4, eye, 0.008),
            (reach * 0.92, edge, 0.002),
            (reach, edge * 0.6, 0.0006),
        ],
        6,
    )
    points = head.triangles.copy()
    points[..., 1] += b(0, 0.02) * (points[..., 0].clip(0) / reach) ** 2
    w.add(
        "head",
        Mesh(points).turn("z", 90),
        w.pick(w.finish.metal, w.finish.dark, w.finish.plastic)(),
    )


def screwdriver(w: Workshop) -> None:
    b = w.between
    hold, radius, length, shaft = np.array(
        w.pick(
            *[(0.105, 0.015, 0.105, 0.003)] * 3,
            (0.1, 0.015, 0.17, 0.0033),
            (0.055, 0.016, 0.035, 0.003),
            (0.09, 0.007, 0.055, 0.0016),
        )
    ) * w.rng.uniform(0.78, 1.22, 4)
    held, steel = (
        w.pick(*[w.finish.plastic] * 5, w.finish.wood)(),
        w.pick(w.finish.metal, w.finish.metal, w.finish.dark)(),
    )
    grip(w, -hold, 0, radius, radius * b(0.85, 1), held)
    if w.chance(0.3):
        flute = rod(-hold * 0.92, -hold * 0.35, radius * 0.25).move(y=radius * 0.82)
        ribs = w.pick(held, w.finish.dark())
        for angle in range(0, 360, 60):
            w.add("handle", flute.turn("x", angle), ribs)
    if w.chance(0.3):
        w.add("handle", rod(-0.002, b(0.006, 0.016), radius * 0.6, shaft * 1.5), held)
    flat, point = w.chance(0.5), min(shaft * b(4, 6), length / 3)
    tip = [
        (length - point * 0.6, shaft * (1.4 if flat else 1), shaft * (0.6 if flat else 1)),
        (length, shaft * (1 if flat else 0.3), 0.0005),
    ]
    w.add("shaft", rod(0, length - point, shaft), steel)
    w.add("tip", loft([(length - point, shaft, shaft), *tip], 2), w.pick(steel, w.finish.dark()))
    if w.chance(0.2):
        w.add(
            "shaft",
            rod(*w.pick((0, length * 0.85), (length * 0.55, length * 0.8)), shaft * 1.5),
            w.pick(held, steel),
        )


def _spanner_end(w: Workshop, radius: float, thick: float, ring: bool) -> Mesh:
    """A ring or an open jaw, its root at the origin."""
    if ring:
        return hoop(radius * 0.7, radius * 0.7, radius * 0.2, thick * 1.4, 5).move(radius * 0.65)
    jaw = strip(
        radius * np.array([(-0.65, 0), (-0.35, 0.55), (0.3, 0.72), (0.95, 0.58)]),
        radius * np.array([0.4, 0.4, 0.28, 0.1]),
        thick,
        6,
    )
    return (jaw + jaw.scale(y=-1)).move(radius * 0.8).turn("z", w.pick(0, 15, -15))


def wrench(w: Workshop) -> None:
    b = w.between
    style = w.pick("spanner", "spanner", "spanner", "adjustable", "adjustable", "pipe", "ratchet")
    steel = w.pick(*[w.finish.metal] * 4, w.finish.dark)()
    length = b(0.1, 0.22) if style == "spanner" else b(0.12, 0.27)
    half, thick, r = length * b(0.04, 0.06), length * b(0.013, 0.022), length * b(0.09, 0.125)
    bar = loft(
        [
            (-length, half * b(0.8, 1.15), thick),
            (-length / 2, half, thick),
            (0.002, half * b(0.85, 1.2), thick),
        ],
        4,
    )
    w.add("handle", bar, w.finish.plastic() if style == "pipe" else steel)
    if style == "spanner":
        w.add("head", _spanner_end(w, r, thick * 1.3, w.chance(0.2)), steel)
        w.add(
            "head",
            _spanner_end(w, r * 0.9, thick * 1.3, w.chance(0.6)).scale(x=-1).move(-length),
            steel,
        )
        return
    if w.chance(0.45):
        grip(w, -length, -length * b(0.2, 0.5), half * 1.4, thick * 2.2, w.finish.plastic())
    if style == "ratchet":
        head = loft(
            [
                (0, half, thick),
                (r * 0.9, r * 0.75, thick * 2),
                (r * 1.5, r * 0.65, thick * 2),
                (r * 1.8, r * 0.2, thick * 2),
            ],
            5,
        )
        head += (
            cylinder(r * b(0.3, 0.55), 0, r * b(0.8, 1.7)).move(r * 1.1).turn("x", w.pick(0, 90))
        )
    elif style == "pipe":
        head = box(r * 1.5, r * 2, thick * 4, 0.003).move(r * 0.5, r * 0.2)
        top = r * b(2, 2.8)
        head += strip(
            [(-r, r), (top * 0.6, r), (top, r * 0.7), (top, -r * 0.8)], r * 0.33, thick * 1.6
        )
    else:
        w.add(
            "handle",
            hoop(half * 0.8, half * 0.8, half * 0.3, thick).move(-length - half * 0.6),
            steel,
        )
        gap = b(0.03, 0.5)
        outline = [
            (-0.2, 0.4),
            (0.5, 0.8),
            (1.1, 1.15),
            (1.8, 1),
            (2.5, gap + 0.15),
            (2.5, gap),
            (1.5, gap),
            (1.5, -gap),
            (2.4, -gap),
            (2.4, -gap - 0.15),
            (1.7, -0.95),
            (1, -1),
            (0.4, -0.6),
            (-0.2, -0.4),
        ]
        head = slab(r * np.array(outline), thick * 3).turn("z", b(8, 22))
        head += rod(-r * 0.4, r * 0.4, thick * 1.8).turn("z", 105).move(r * 0.8, r * 0.1)
    w.add("head", head, steel)


RECIPES: dict[str, Recipe] = {
    "hammer": hammer,
    "axe": axe,
    "screwdriver": screwdriver,
    "wrench": wrench,
}
