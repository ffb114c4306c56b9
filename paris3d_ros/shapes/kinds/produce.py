"""Fruit, and other simple solids."""

import numpy as np

from paris3d_ros.shapes.finish import Finish, blotches
from paris3d_ros.shapes.kinds.vessel_pieces import ware
from paris3d_ros.shapes.mesh import Mesh, box, curve, ellipsoid, lathe, sheet, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop

RED, GREEN, YELLOW = (0.68, 0.13, 0.1), (0.55, 0.68, 0.2), (0.88, 0.75, 0.18)
ORANGE, PURPLE, BROWN = (0.92, 0.5, 0.1), (0.3, 0.12, 0.2), (0.32, 0.22, 0.1)


def _skin(w: Workshop, *colours: tuple[float, ...]) -> Finish:
    """One of the colours, blushing into another."""
    first, second = (w.finish.plain(w.pick(*colours), 0.05, 0.01) for _ in range(2))
    seed, strength = w.rng.integers(2**31), w.between(0, 0.5)

    def paint(xyz: np.ndarray) -> np.ndarray:
        blush = np.clip(blotches(np.random.default_rng(seed), xyz, 0.06) * strength, 0, 1)
        return np.asarray(first(xyz) * (1 - blush) + second(xyz) * blush)

    return paint


def _lumpy(w: Workshop, mesh: Mesh, amount: float) -> Mesh:
    """The mesh, a little out of true."""
    xyz = mesh.triangles.reshape(-1, 3)
    return Mesh((xyz + amount * blotches(w.rng, xyz, 0.07, 3)).reshape(-1, 3, 3))


def _add_stalk(w: Workshop, z: float, length: float) -> None:
    lean, thick = length * w.between(0, 0.5), w.between(0.0012, 0.0024)
    path = [(0, 0, z - 0.004), (lean * 0.3, 0, z + length / 2), (lean, 0, z + length)]
    w.add(
        "stem", sweep(path, [thick, thick, thick * 1.3]), _skin(w, BROWN, BROWN, (0.3, 0.4, 0.12))
    )


def apple(w: Workshop) -> None:
    """An apple, orange, peach, plum, lemon or strawberry."""
    u = w.between
    style = w.pick("apple", "apple", "apple", "apple", "orange", "plum", "lemon", "berry")
    r, tall, dimple, taper, colours = {
        "apple": (
            u(0.032, 0.045),
            u(0.92, 1.1),
            u(0.22, 0.4),
            u(0.04, 0.16),
            (RED, RED, GREEN, YELLOW),
        ),
        "orange": (u(0.027, 0.045), u(0.82, 1), 0.04, 0, (ORANGE,)),
        "plum": (u(0.023, 0.036), u(0.95, 1.08), 0.14, 0.03, (PURPLE, RED, ORANGE)),
        "lemon": (u(0.024, 0.032), u(1.1, 1.3), -0.2, 0, (YELLOW, YELLOW, GREEN)),
        "berry": (u(0.015, 0.023), u(1.05, 1.3), 0.08, 0.35, (RED,)),
    }[style]
    angle = np.linspace(0, np.pi, 28)
    across, up = np.sin(angle), -np.cos(angle)
    z = up * (tall - dimple * np.exp(-((across / 0.35) ** 2)))
    body = _lumpy(w, lathe(np.c_[across * (1 + taper * up), z] * r), r * 0.02)
    w.add("body", body, _skin(w, *colours))
    if style == "lemon":
        w.transform(lambda mesh: mesh.turn("y", 90))
    elif w.chance(0.8 if style == "apple" else 0.25):
        _add_stalk(w, z[-1] * r, r * (dimple + u(0.05, 0.35)))


def pear(w: Workshop) -> None:
    """A pear, upright or on its side."""
    u = w.between
    r, h = u(0.028, 0.04), u(0.075, 0.115)
    knots = [
        (0, 0.03),
        (0.45, 0),
        (0.88, 0.13),
        (1, 0.33),
        (u(0.6, 0.8), 0.62),
        (u(0.36, 0.5), 0.86),
        (0.22, 0.98),
        (0, 1),
    ]
    w.add(
        "body",
        _lumpy(w, lathe(curve(knots, 30) * [r, h]), 0.0008),
        _skin(w, GREEN, GREEN, YELLOW, (0.62, 0.42, 0.18)),
    )
    _add_stalk(w, h, u(0.01, 0.028))
    tilt = w.pick(0, 105)
    w.transform(lambda mesh: mesh.turn("x", tilt))


def banana(w: Workshop) -> None:
    """A banana on its side."""
    u = w.between
    length, bend, r = u(0.15, 0.22), u(0.8, 1.9), u(0.015, 0.02)
    along = np.r_[np.linspace(0, 1, 25), 1 + np.linspace(0.02, u(0.1, 0.2), 4)]
    along = np.r_[along, along[-1]]
    knots = [(0, 0), (0.015, 0.3), (0.12, 0.82), (0.45, 1), (0.85, 0.85), (1, 0.32)]
    girth = np.r_[np.interp(along[:-1], *curve(knots, 40, False).T), 0][:, None] * r
    around = np.linspace(0, 2 * np.pi, w.pick(6, 7, 8, 12))
    reach, angle = length / bend + girth * np.cos(around), (along[:, None] - 0.5) * bend
    grid = np.stack([reach * np.sin(angle), reach * np.cos(angle), girth * np.sin(around)], -1)
    skin = _skin(w, YELLOW, YELLOW, YELLOW, YELLOW, GREEN)
    w.add(
        "body",
        sheet(grid[:25]),
        w.finish.banded(skin, _skin(w, BROWN), -1, grid[0, 0, 0] + 0.003, 0),
    )
    w.add("stem", sheet(grid[24:]), w.pick(skin, _skin(w, BROWN, GREEN)))


def ball(w: Workshop) -> None:
    """Anything from a golf ball to a football."""
    r = w.pick(w.between(0.018, 0.05), w.between(0.03, 0.12))
    finish = w.pick(
        w.finish.plastic(),
        w.finish.printed(r),
        w.finish.banded(w.finish.plastic(), w.finish.plastic(), -r * 0.15, r * 0.15, 0),
    )
    w.add("body", ellipsoid(r * (1.55 if w.chance(0.08) else 1), r, r), finish)


def block(w: Workshop) -> None:
    """A sponge, eraser, brick, wooden block or bar of soap."""
    u = w.between
    x = w.pick(u(0.025, 0.12), u(0.07, 0.22))
    y, z = x * u(0.35, 1), x * u(0.15, 0.7)
    finish = w.pick(
        w.finish.wood(),
        w.finish.plastic(),
        w.finish.banded(w.finish.plastic(), w.finish.plastic(), z * 0.25, 1),
    )
    w.add("body", box(x, y, z, z * w.pick(0.03, 0.1, u(0.1, 0.45))), finish)


def book(w: Workshop) -> None:
    """A closed paperback or hardback."""
    u = w.between
    x, z, board, over = u(0.105, 0.21), u(0.008, 0.05), *w.pick((0.001, 0.0), (0.003, 0.004))
    y = x * u(1.25, 1.6)
    leaf = box(x, y, board).move(z=z / 2)
    w.add(
        "body",
        leaf + leaf.scale(z=-1) + box(0.006, y, z + board, 0.003).move(-x / 2),
        ware(w, 0, 0.75),
    )
    w.add("body", box(x - 2 * over, y - 2 * over, z - board), w.finish.plain((0.88, 0.86, 0.78)))
    tilt = w.pick(0, 0, 0, 90)
    w.transform(lambda mesh: mesh.turn("x", tilt))


def shoe(w: Workshop) -> None:
    """A trainer, slip-on or ankle boot."""
    u = w.between
    length, sole = u(0.18, 0.31), u(0.01, 0.028)
    ankle = w.pick(u(0.2, 0.33), u(0.25, 0.35), u(0.4, 0.6))
    along = (1 - np.cos(np.linspace(0, np.pi, 36))) / 2
    width = np.interp(
        along,
        [0, 0.03, 0.13, 0.4, 0.68, 0.88, 0.97, 1],
        [0, 0.08, 0.135, 0.145, u(0.17, 0.2), 0.14, 0.07, 0],
    )
    top = np.interp(
        along,
        [0, 0.22, 0.42, 0.7, 0.94, 1],
        [ankle, ankle * 0.9, ankle * 0.98, 0.17, u(0.08, 0.13), 0.03],
    )
    across = np.array([0, 1, 1, 0.9, 0.7, 0.55, 0.25, 0])
    rise = np.tile([0, 0, 0.3, 0.6, 0.88, 0.97, 1, 1.0], (36, 1))
    rise[(along > 0.03) & (along < 0.38), 6:] = 0.25
    z = (
        rise * (top[:, None] * length + sole)
        + (np.maximum(along - 0.7, 0) ** 2 * length * u(0.2, 0.7))[:, None]
    )
    half = sheet(
        np.stack([np.tile(along[:, None] * length, 8), np.outer(width, across) * length, z], -1)
    )
    w.add(
        "body",
        half + half.scale(y=-1),
        w.finish.banded(ware(w, 0.1, 0.4), ware(w, 0.2, 0), -1, sole),
    )


RECIPES: dict[str, Recipe] = {
    "apple": apple,
    "pear": pear,
    "banana": banana,
    "ball": ball,
    "block": block,
    "book": book,
    "shoe": shoe,
}
