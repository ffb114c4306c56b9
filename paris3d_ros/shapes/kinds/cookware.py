"""Pans, pots and their lids."""

import numpy as np

from paris3d_ros.shapes.kinds.vessel_pieces import add_lid, ear, lined, trim, wall, ware
from paris3d_ros.shapes.mesh import sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def pan(w: Workshop) -> None:
    """A frying pan, skillet, griddle, wok or saucepan."""
    u = w.between
    style = w.pick("frying", "frying", "skillet", "wok", "sauce", "sauce")
    if style == "sauce":
        vessel = wall(w, u(0.065, 0.11), u(0.06, 0.12), "straight", "straight", "shallow")
    elif style == "wok":
        vessel = wall(w, u(0.13, 0.18), u(0.07, 0.1), "round")
    else:
        vessel = wall(
            w,
            u(0.09, 0.155),
            u(0.03, 0.065),
            "shallow",
            "shallow",
            "straight",
            power=w.pick(*[2.0] * 8, 6.0),
        )
    finish = ware(w, 0.65, 0)
    w.add("body", vessel.hollow(u(0.0025, 0.005), w.pick(0, 0.003)), lined(w, vessel, finish))

    grip = w.pick(trim(w, finish, 0.6), w.finish.dark(), trim(w, finish), w.finish.wood())
    length = u(0.14, 0.22)
    if style == "skillet":
        grip, length = trim(w, finish, 0.7), u(0.11, 0.18)
    z, lift = vessel.height * u(0.7, 0.88), length * u(0.03, 0.38)
    x, bow = vessel.at(z) - 0.004, u(0.4, 0.8)
    path = np.array(
        [(-x, 0, z), (-x - length * 0.4, 0, z + lift * bow), (-x - length, 0, z + lift)]
    )
    thick, wide = w.pick(u(0.003, 0.006), u(0.006, 0.011)), u(0.01, 0.017)
    widths = wide * np.array([u(0.7, 1.5), u(0.6, 0.9), 1, u(1, 1.2), u(0.7, 1.1)])
    handle = sweep(path, [thick * 0.7, thick, thick, thick * 0.8], widths, u(2, 4))
    if w.chance(0.35):
        angle = np.linspace(0, 2 * np.pi, 10)
        eye = np.c_[np.cos(angle) * 0.013 - 0.009, np.sin(angle) * wide * 0.65, np.zeros(10)]
        handle += sweep(eye + path[-1], 0.0035, side=(0, 0, 1))
    if w.chance(0.35):
        grip = w.finish.banded(grip, w.finish.metal(), -x - u(0.02, 0.05), 0, 0)
    w.add("handle", vessel.outside(handle), grip)
    if vessel.power > 2:
        return
    if w.chance(0.6 if style in ("skillet", "wok") else 0.08):
        w.add("handle", ear(w, vessel), grip)
    if w.chance(0.45 if style == "sauce" else 0.22):
        add_lid(w, vessel.rim + 0.002, vessel.height, trim(w, finish, 0.55))


def pot(w: Workshop) -> None:
    """A stock pot, casserole or sugar bowl."""
    u = w.between
    small = w.chance(0.18)
    radius = u(0.04, 0.065) if small else u(0.08, 0.15)
    styles = ("globe", "barrel", "round") if small else (*["straight"] * 4, "shallow", "barrel")
    vessel = wall(w, radius, radius * u(0.8, 1.7), *styles)
    finish = ware(w, 0.15 if small else 0.55, 0.1)
    round_pot = w.chance(0.88)
    colours = lined(w, vessel, finish) if round_pot else finish
    w.add("body", vessel.hollow(u(0.002, 0.005), w.pick(0, u(0.002, 0.007))), colours)
    if w.chance(0.5 if small else 0.95):
        grip = ear(w, vessel)
        w.add("handle", grip + grip.scale(-1), trim(w, finish, 0.55))
    if w.chance(0.65):
        add_lid(w, vessel.rim + 0.003, vessel.height, trim(w, finish, 0.65))
    if not round_pot:
        oval = u(0.72, 0.88)
        w.transform(lambda mesh: mesh.scale(y=oval))


def pot_lid(w: Workshop) -> None:
    """A lid by itself."""
    radius, finish = w.between(0.06, 0.16), ware(w, 0.6, 0)
    add_lid(w, radius, 0, w.finish.banded(finish, trim(w, finish), -1, 0.008))


RECIPES: dict[str, Recipe] = {"pan": pan, "pot": pot, "pot lid": pot_lid}
