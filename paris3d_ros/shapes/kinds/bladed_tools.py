"""Saws, files and trowels."""

from paris3d_ros.shapes.kinds.tool_pieces import bend, grip, hoop, loft, rod, scheme, strip
from paris3d_ros.shapes.mesh import Mesh, box, slab
from paris3d_ros.shapes.workshop import Recipe, Workshop


def saw(w: Workshop) -> None:
    b = w.between
    held, steel = w.pick(w.finish.plastic, w.finish.plastic, w.finish.wood)(), w.finish.metal()
    length, style = b(0.22, 0.48), w.pick("panel", "panel", "hack", "hack", "pruning")
    if style == "pruning":
        grip(w, -b(0.13, 0.2), 0, 0.018, 0.011, held)
        w.add(
            "blade",
            loft([(0, b(0.012, 0.025), 0.0007), (length * 0.6, b(0.004, 0.025), 0.0007)], 8),
            steel,
        )
        bend(w, [-0.2, 0, length], [b(-0.05, 0), 0, b(-0.05, 0)], 1)
        return
    depth = b(0.04, 0.06)
    w.add(
        "handle",
        hoop(b(0.032, 0.042), depth, b(0.011, 0.015), 0.011, 3).turn("z", b(-25, 0)).move(-0.04),
        held,
    )
    if style == "panel":
        w.add("handle", box(0.04, depth * 1.8, 0.02, 0.006).move(0.005), held)
        w.add(
            "blade",
            slab(
                [(0, -depth), (length, -depth), (length, depth * b(-0.5, 0.7)), (0, depth)], 0.0014
            ),
            steel,
        )
        return
    length = b(0.17, 0.31)
    knots = [
        (-0.02, depth * 0.8),
        (length * 0.4, depth * 0.85),
        (length * 0.85, depth * 0.8),
        (length, depth * 0.1),
        (length, -depth),
    ]
    w.add("body", strip(knots, b(0.004, 0.01), 0.005), w.pick(held, steel))
    w.add(
        "blade",
        box(length + 0.04, 0.013, 0.0012).move(length / 2 - 0.02, -depth * 0.9),
        w.pick(steel, w.finish.plastic()),
    )
    if w.chance(0.5):
        w.add(
            "knob",
            (rod(0, 0.02, 0.004) + box(0.01, 0.026, 0.004, 0.002).move(0.02)).move(
                length, -depth * 0.9
            ),
            steel,
        )


def file(w: Workshop) -> None:
    b = w.between
    held, steel = scheme(w, 0.03, 0)
    radius, length, half = b(0.01, 0.016), b(0.09, 0.24), b(0.004, 0.014)
    grip(w, -b(0.085, 0.125), 0, radius, radius * b(0.75, 1), held)
    thick = min(half, b(0.002, 0.005))
    w.add(
        "blade",
        loft(
            [
                (0, 0.004, thick),
                (length * b(0.1, 0.3), half, thick),
                (length * 0.85, half, thick),
                (length, half * b(0.6, 1), thick * b(0.2, 1)),
            ],
            w.pick(2, 6, 6),
        ),
        steel,
    )


def trowel(w: Workshop) -> None:
    b = w.between
    held, steel = scheme(w, 0.08, 0.25)
    length, half, neck, radius = b(0.11, 0.18), b(0.025, 0.055), b(0.015, 0.05), b(0.013, 0.017)
    grip(w, -neck - b(0.1, 0.14), -neck, radius, radius * 0.9, held, 0.3)
    w.add("handle", loft([(-neck, 0.006, 0.005), (0.005, 0.006, 0.004)]), steel)
    points = loft(
        [
            (0, half * b(0.2, 0.8), 0.001),
            (length * 0.15, half, 0.001),
            (length * 0.65, half * b(0.55, 1), 0.001),
            (length, half * w.pick(0.05, 0.2, 0.8), 0.001),
        ],
        2,
    ).triangles.copy()
    points[..., 2] += w.pick(0, b(0.008, 0.022), b(0.008, 0.022)) * (points[..., 1] / half) ** 2
    w.add("blade", Mesh(points), steel)
    bend(w, [-neck, 0], [neck * b(0.1, 0.8), 0])


RECIPES: dict[str, Recipe] = {"saw": saw, "file": file, "trowel": trowel}
