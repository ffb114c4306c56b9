"""Pocket and utility lighters."""

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds._one_finish import often_one_finish
from paris3d_ros.shapes.kinds._panels import about, block, casing, puck, trim
from paris3d_ros.shapes.mesh import Mesh, cylinder, lathe
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _spark_wheel(r: float, half: float) -> Mesh:
    return cylinder(r, -half, half).turn("x", 90)


def _flip_top(w: Workshop, finish: Finish) -> None:
    x, y, high = w.between(0.014, 0.02), w.between(0.0055, 0.0075), w.between(0.033, 0.045)
    power, cap, metal = w.pick(5, 12), w.between(0.019, 0.023), w.finish.metal()
    w.add("body", puck(x, y, high, power), finish)
    angle = w.pick(0, *[w.between(75, 170)] * 5)
    lid = lathe([(x, 0), (x, cap * 0.9), (x * 0.9, cap), (0, cap)], y / x, power)
    w.add("lid", lid.move(x).turn("y", -angle).move(-x, 0, high + 0.0004), trim(w, finish, 0.8))
    if angle:
        chimney = lathe([(x * 0.42, 0), (x * 0.42, 0.016)], y * 1.8 / x, 3)
        chimney += block((0, x * 0.75), about(0.003), (0, 0.008))
        w.add("body", chimney.move(-x * 0.1, 0, high), metal)
        w.add("wheel", _spark_wheel(0.004, 0.0028).move(x * 0.6, 0, high + 0.012), trim(w, metal))


def _disposable(w: Workshop, finish: Finish) -> None:
    x, y, high = w.between(0.01, 0.014), w.between(0.005, 0.007), w.between(0.05, 0.07)
    power, hood, metal = w.pick(2.3, 3, 8), w.between(0.009, 0.015), w.finish.metal()
    w.add("body", puck(x, y, high, power), finish)
    w.add("body", puck(x * 0.55, y * 0.95, hood, power).move(-x * 0.43, 0, high), metal)
    flint = w.chance(0.65)
    pad = puck(x * 0.45, y * 0.8, 0.004 if flint else hood, 4)
    w.add("button", pad.move(x * 0.58, 0, high), w.pick(w.finish.dark(), w.finish.plastic()))
    if flint:
        wheel = _spark_wheel(w.between(0.0035, 0.0048), y * 0.65)
        w.add("wheel", wheel.move(x * 0.25, 0, high + hood - 0.002), trim(w, metal, 0.6))


def _wand(w: Workshop, finish: Finish) -> None:
    x, long, r = w.between(0.012, 0.018), w.between(0.1, 0.14), w.between(0.0035, 0.006)
    w.add("body", puck(x, x * 0.65, long, w.pick(2.5, 4), w.between(0.7, 1)), finish)
    w.add("body", cylinder(r, long, long + w.between(0.06, 0.14)), w.finish.metal())
    w.add(
        "button", block((0, x + 0.006), about(0.009), about(0.022, long * 0.75), 0.003), casing(w)
    )


def lighter(w: Workshop) -> None:
    """A flip-top, flint, piezo or long-necked lighter."""
    finish = w.pick(casing(w), w.finish.plastic(), w.finish.metal(), w.finish.printed(0.02))
    w.pick(*[_flip_top] * 3, *[_disposable] * 3, _wand)(w, finish)


RECIPES: dict[str, Recipe] = {"lighter": often_one_finish(lighter)}
