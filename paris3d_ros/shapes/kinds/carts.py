"""Trolleys and carts. They are pushed from +y."""

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds._one_finish import often_one_finish
from paris3d_ros.shapes.kinds._panels import about, block, casing, trim
from paris3d_ros.shapes.kinds._running_gear import axle, road_wheel, rods
from paris3d_ros.shapes.mesh import Mesh, Points, join, sheet, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _casters(w: Workshop, spots: Points, r: float, top: float, frame: Finish) -> None:
    """Forked wheels under these (x, y), reaching up to `top`."""
    wheel, tyre, swivel = road_wheel(w, r), trim(w, w.finish.dark(), 0.7), w.pick(0, 0, 180)
    cheek = block(about(0.004, r * 0.5), about(r * 0.7), (r * 0.8, r * 2.15))
    fork = cheek + cheek.scale(-1) + block(about(r), about(r * 0.8), (r * 2.1, top))
    for x, y in spots:
        angle = w.between(0, swivel)
        w.add("wheel", wheel.turn("z", angle).move(x, y), tyre)
        w.add("body", fork.turn("z", angle).move(x, y), frame)


def _basket(w: Workshop, low: np.ndarray, top: np.ndarray, wire: bool) -> Mesh:
    """Solid or wire walls and a floor between two (5, 3) closed loops of corners."""
    if not wire:
        return sheet(np.stack([low, top])) + sheet(low[[[0, 1], [3, 2]]]) + rods(top, 0.012)
    r, count = w.between(0.002, 0.005), w.pick(6, 9, 13)
    wires = [rods(low + t * (top - low), r) for t in np.linspace(0, 1, w.pick(3, 5, 8))]
    for a, b, c, d in ((0, 1, 3, 2), (0, 3, 1, 2)):
        ends = [(top, a, b), (low, a, b), (low, c, d), (top, c, d)]
        for t in np.linspace(0, 1, count):
            wires.append(rods([loop[i] + t * (loop[j] - loop[i]) for loop, i, j in ends], r))
    return join([*wires, rods(top, 0.008)])


def _loop(x: float, y: float, z: float, nose: float = 1.0, rise: float = 0.0) -> np.ndarray:
    """(5, 3) a closed rectangle, its front narrowed by `nose` and lifted by `rise`."""
    front = [(-x * nose, -y, z + rise), (x * nose, -y, z + rise)]
    return np.array([*front, (x, y, z), (-x, y, z), front[0]])


def _push_bar(w: Workshop, x: float, y: float, low: float, top: float, frame: Finish) -> None:
    back, r = y + w.between(0.02, 0.16), w.between(0.011, 0.018)
    bend = max(low, top - 0.12)
    post = rods([(x, y, low - 0.01), (x, y, bend)], r)
    w.add("body", post + post.scale(-1), frame)
    bar = [(x, y, bend), (x, back, top), (-x, back, top), (-x, y, bend)]
    w.add("handle", rods(bar, r * w.between(1, 1.3)), trim(w, frame, 0.5))


def _trolley(w: Workshop, finish: Finish, frame: Finish) -> None:
    x, y, r = w.between(0.22, 0.33), w.between(0.33, 0.52), w.between(0.04, 0.075)
    style, deck = w.pick("shopping", "shopping", "platform", "shelves", "tub"), r * 2.5
    top, nose = w.between(0.8, 1.0), w.between(0.6, 0.85) if style == "shopping" else 1
    _casters(w, _loop(x * 0.9, y * 0.87, 0, nose)[:4, :2], r, deck, frame)
    if style == "shopping":
        floor = w.between(0.42, 0.58)
        low, rim = _loop(x * 0.88, y * 0.85, floor, nose, 0.06), _loop(x, y, top, nose, -0.04)
        w.add("body", _basket(w, low, rim, w.chance(0.85)), finish)
        strut = rods(
            [(x * 0.9, y * 0.87, deck), (x * 0.88, y * w.between(0.3, 0.85), floor), (x, y, top)],
            0.013,
        )
        chassis = rods(_loop(x * 0.9, y * 0.87, deck, nose), 0.013)
        w.add("body", chassis + strut + strut.scale(-1), frame)
        _push_bar(w, x, y, top, top + w.between(0.04, 0.1), frame)
        return
    thick = w.between(0.015, 0.06)
    for z in np.linspace(deck, top - 0.1, w.pick(2, 3)) if style == "shelves" else [deck]:
        w.add("body", block(about(2 * x), about(2 * y), (z, z + thick)), finish)
    if style == "shelves":
        posts = [rods([(a, b, deck), (a, b, top)], 0.013) for a, b, _ in _loop(x, y, 0)[:4]]
        w.add("body", join(posts), frame)
    elif style == "tub":
        rim = _loop(x * 1.05, y, top * w.between(0.5, 0.85))
        w.add("body", _basket(w, _loop(x, y, deck), rim, w.chance(0.5)), finish)
    if style == "platform" or w.chance(0.8):
        _push_bar(w, x, y, deck, top + 0.06, frame)


def _hand_truck(w: Workshop, finish: Finish, frame: Finish) -> None:
    x, high, r = w.between(0.15, 0.22), w.between(0.95, 1.3), w.between(0.08, 0.14)
    rail = rods([(x, 0, 0), (x, 0, high * 0.8)], 0.014) + rods(
        [(x, 0, 0), (x, r, r), (x, 0, 0.4)], 0.01
    )
    rungs = [
        block(about(2 * x), about(0.008), about(0.035, z))
        for z in np.linspace(0.25, high * 0.75, w.pick(2, 3, 4))
    ]
    toe = block(about(2.2 * x), (-w.between(0.18, 0.35), 0), (0, 0.006))
    w.add("body", join([rail, rail.scale(-1), toe, *rungs]), finish)
    axle(w, x + 0.055, r, r, frame, road_wheel(w, r))
    _push_bar(w, x, 0, high * 0.8, high, finish)


def _wagon(w: Workshop, finish: Finish, frame: Finish) -> None:
    x, y, r = w.between(0.2, 0.36), w.between(0.38, 0.6), w.between(0.09, 0.2)
    barrow, floor, wheel = w.chance(0.5), r * w.between(1.4, 2.1), road_wheel(w, r)
    flare, grip = w.between(0.55, 0.9) if barrow else w.between(0.9, 1), trim(w, frame, 0.5)
    rim = _loop(x, y, floor + w.between(0.12, 0.35))
    w.add("body", _basket(w, _loop(x * flare, y * flare, floor), rim, w.chance(0.2)), finish)
    if barrow:
        track = w.pick(0, x + 0.04)
        at = -y * (0.2 if track else 1.05)
        axle(w, track, at, r, frame, wheel)
        root = np.array([x * 0.8, y, floor + 0.1])
        knee = (x * flare, y * 0.3, floor)
        side = rods([(0.05, at, r), knee, root], 0.016) + rods(
            [knee, (x * 0.8, y * 0.7, 0), root], 0.013
        )
        w.add("body", side + side.scale(-1), frame)
        arm = sweep(
            [root, root + np.array([0.02, w.between(0.3, 0.5), 0.14])], 0.017, side=(1, 0, 0)
        )
        w.add("handle", arm + arm.scale(-1), grip)
        return
    for at in (-y * 0.65, y * 0.65):
        axle(w, x + 0.04, at, r, frame, wheel)
        w.add("body", block(about(x * 1.4), about(0.03, at), (r, floor)), frame)
    hoop = rods([(0, 0, 0.7), (0.08, 0, 0.8), (0.06, 0, 0.85), (0, 0, 0.85)], 0.012)
    shaft = rods([(0, 0, 0), (0, 0, 0.7)], 0.012) + hoop + hoop.scale(-1)
    w.add("handle", shaft.turn("x", -w.between(10, 65)).move(0, y, floor), grip)


def cart(w: Workshop) -> None:
    """A shopping, platform or shelf trolley, a hand truck, a wagon or a barrow."""
    finish = w.pick(casing(w), w.finish.metal(), w.finish.plastic(), w.finish.wood())
    w.pick(*[_trolley] * 4, _hand_truck, _wagon, _wagon)(w, finish, trim(w, finish, 0.5))


RECIPES: dict[str, Recipe] = {"cart": often_one_finish(cart)}
