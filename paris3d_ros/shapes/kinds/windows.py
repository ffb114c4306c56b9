"""Windows, seen from the room at -y."""

from itertools import pairwise

import numpy as np

from paris3d_ros.shapes.kinds._one_finish import often_one_finish
from paris3d_ros.shapes.kinds._panels import about, block, border, casing, pull, stud, trim
from paris3d_ros.shapes.mesh import Mesh, join
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _sash(wide: float, high: float, rail: float, grid: tuple[int, int]) -> Mesh:
    """Rails and glazing bars from the origin along +x and +z."""
    y = about(0.022)
    bars = [block(about(0.02, x), y, (0, high)) for x in np.linspace(0, wide, grid[0] + 1)[1:-1]]
    bars += [block((0, wide), y, about(0.02, z)) for z in np.linspace(0, high, grid[1] + 1)[1:-1]]
    return join([border((0, wide), about(0.036), (0, high), rail), *bars])


def window(w: Workshop) -> None:
    """A casement, awning, sliding or hung window of one to four sashes."""
    style = w.pick("casement", "casement", "awning", "sliding", "sliding", "hung")
    count = {"casement": w.pick(1, 2, 2, 3), "sliding": w.pick(2, 2, 3, 4)}.get(style, 1)
    wide, high = w.between(0.4, 0.8) * (1.4 if count == 1 else 1), w.between(0.6, 1.6)
    high *= 0.55 if style in ("hung", "awning") else 1
    finish = w.pick(w.finish.plain((0.9, 0.9, 0.88)), w.finish.wood(), casing(w))
    glass = w.finish.plain(
        np.array([w.between(0.6, 1), 0.93, 1]) * w.between(0.25, 0.95), 0.06, 0.4
    )
    rail, jamb, deep = w.between(0.025, 0.07), w.between(0.03, 0.1), w.between(0.07, 0.2)
    grid = w.pick((1, 1), (1, 1), (1, 1), (2, 2), (2, 3), (1, 3))
    pieces = [
        ("pane", _sash(wide, high, rail, grid), trim(w, finish, 0.8)),
        ("pane", block((rail, wide - rail), about(0.006), (rail, high - rail)), glass),
    ]
    if w.chance(0.65):
        lever = stud(0.01, 0.04) + block((-0.12, 0.012), (-0.05, -0.036), about(0.02), 0.005)
        grip = w.pick(lever + stud(0.015, 0.008, 6, 2.2), pull(w, w.between(0.1, 0.2)))
        upright = grip.turn("y", -90).move(wide - rail / 2, -0.018, high / 2)
        level = grip.move(wide / 2, -0.018, rail / 2)
        pieces.append(("handle", level if style in ("hung", "awning") else upright, casing(w)))
    gap = w.pick(0, jamb * 0.7) if style == "casement" else 0
    edges = np.arange(count + 1) * (wide + gap)
    for i, (left, right) in enumerate(pairwise(edges)):
        ajar = w.between(0.1, 0.8) if w.chance(0.3) else 0
        for part, mesh, paint in pieces:
            if style == "casement":
                mesh = mesh.turn("z", -90 * ajar)
            elif style == "awning":
                mesh = mesh.move(z=-high).turn("x", 50 * ajar).move(z=high)
            elif style == "sliding":
                mesh = mesh.move(ajar * wide, i % 2 * 0.038)
                mesh = mesh if i < count - 1 or i % 2 else mesh.move(-ajar * wide)
            else:
                if part == "pane":
                    w.add(part, mesh.move(0, 0.038, high - rail), paint)
                mesh = mesh.move(z=ajar * high)
            w.add(part, mesh.scale(-1).move(right - gap) if i % 2 else mesh.move(left), paint)
        if gap and i:
            w.add("frame", block((left - gap, left), about(0.06), (0, high)), finish)
    x, top = (-jamb, edges[-1] - gap + jamb), 2 * high - rail if style == "hung" else high
    front = -w.between(0.015, deep / 2)
    w.add("frame", border(x, (front, front + deep), (-jamb, top + jamb), jamb), finish)
    if w.chance(0.35):
        y = (front - w.between(0.03, 0.12), front + deep)
        w.add("frame", block((x[0] - 0.03, x[1] + 0.03), y, (-jamb - 0.03, -jamb)), finish)


RECIPES: dict[str, Recipe] = {"window": often_one_finish(window)}
