"""Rubbish bins."""

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds._one_finish import often_one_finish
from paris3d_ros.shapes.kinds._panels import casing, puck, trim
from paris3d_ros.shapes.kinds._running_gear import axle, road_wheel, rods
from paris3d_ros.shapes.mesh import Mesh, lathe
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _bin_lid(
    w: Workshop, style: str, r: float, squash: float, power: float, paint: Finish
) -> list[tuple[str, Mesh, Finish]]:
    """The pieces that close a rim of radius `r` at z = 0."""
    if style == "swing":
        high = r * w.between(0.4, 0.9)
        hood = lathe(
            [(r * 1.03, -0.02), (r * 1.02, high * 0.3), (r * 0.8, high * 0.7)], squash, power
        )
        flap = lathe([(r * 0.78, 0), (r * 0.45, high * 0.22), (0, high * 0.3)], squash, power)
        flap = flap.turn("x", w.pick(0, w.between(-40, 40))).move(z=high * 0.7)
        return [("lid", hood + flap, paint)]
    dome, lip = r * w.between(0.02, 0.35), w.between(0.012, 0.04)
    profile = [(r * 1.04, 0), (r * 1.04, lip), (r * 0.7, lip + dome * 0.65), (0, lip + dome)]
    pieces = [("lid", lathe(profile, squash, power), paint)]
    if style == "dustbin":
        loop = rods(
            [(-0.06, 0, -0.01), (-0.05, 0, 0.035), (0.05, 0, 0.035), (0.06, 0, -0.01)], 0.008
        )
        return [*pieces, ("handle", loop.move(z=lip + dome), paint)]
    angle, back = w.pick(0, 0, w.between(15, 100)), r * squash
    return [(n, m.move(y=-back).turn("x", -angle).move(y=back), p) for n, m, p in pieces]


def trash_can(w: Workshop) -> None:
    """A pedal, swing-top, wheelie or open bin, or a dustbin with a loose lid."""
    style = w.pick(
        "pedal", "pedal", "pedal", "swing", "swing", "wheelie", "wheelie", "open", "dustbin"
    )
    r, power, finish = w.between(0.11, 0.24), w.pick(2, 2, 4, 10), casing(w)
    squash, taper = 1 if power == 2 else w.between(0.65, 1), w.pick(1, w.between(0.72, 0.95))
    high, paint = r * w.between(2.4, 4.2), trim(w, finish, 0.5)
    if style == "wheelie":
        r, power, squash, taper = w.between(0.23, 0.32), w.pick(6, 12), w.between(1, 1.25), 0.78
        high = w.between(0.85, 1.1)
        size, y = w.between(0.09, 0.14), r * squash
        axle(w, r * 0.95, y * 0.8, size, finish, road_wheel(w, size))
        bar = [
            (a * r * 0.7, y + b, high - 0.02)
            for a, b in ((-1, -0.03), (-1, 0.08), (1, 0.08), (1, -0.03))
        ]
        w.add("handle", rods(bar, 0.015), finish)
    wall = [
        (0, 0),
        (r * taper, 0),
        (r, high - 0.02),
        (r * 1.03, high - 0.02),
        (r * 1.03, high),
        (r * 0.96, high),
    ]
    w.add("body", lathe(wall, squash, power), finish)
    for part, mesh, coat in [] if style == "open" else _bin_lid(w, style, r, squash, power, paint):
        w.add(part, mesh.move(z=high), coat)
    if style == "pedal":
        foot = r * taper * 1.03
        w.add("body", lathe([(foot, 0), (foot, w.between(0.015, 0.05))], squash, power), paint)
        tread = puck(r * w.between(0.22, 0.65), w.between(0.04, 0.06), 0.012, w.pick(2.5, 8))
        w.add(
            "pedal",
            tread.turn("x", -w.between(0, 12)).move(0, -foot * squash - 0.025, 0.015),
            trim(w, paint),
        )
    if style == "dustbin" or (style != "wheelie" and w.chance(0.15)):
        ear = rods(
            [
                (r * 0.92, -0.05, 0),
                (r + 0.04, -0.045, 0),
                (r + 0.04, 0.045, 0),
                (r * 0.92, 0.05, 0),
            ],
            0.007,
        )
        w.add("handle", (ear + ear.scale(-1)).move(z=high * 0.85), paint)


RECIPES: dict[str, Recipe] = {"trash can": often_one_finish(trash_can)}
