"""Sprayers and pumps."""

import numpy as np

from paris3d_ros.shapes.kinds.bottles import flask
from paris3d_ros.shapes.kinds.vessel_pieces import labelled, screw_cap, trim, ware
from paris3d_ros.shapes.mesh import Mesh, box, cylinder, lathe, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def spray_bottle(w: Workshop) -> None:
    """A trigger sprayer on a flat cleaner bottle or a round mister."""
    u = w.between
    flat, finish, mouth = w.chance(0.65), ware(w, 0.05, 0), u(0.013, 0.016)
    radius, height = (u(0.042, 0.058), u(0.17, 0.23)) if flat else (u(0.028, 0.048), u(0.11, 0.21))
    shoulder = u(0.35, 0.58) if flat else u(0.15, 0.5)
    xyz = flask(w, radius, height, mouth, shoulder, u(0.48, 0.7) if flat else 1).triangles.copy()
    if flat:
        xyz[..., 0] += np.interp(xyz[..., 2] / height, [0.45, 0.85], [u(0, 0.022), 0])
    w.add("body", Mesh(xyz), labelled(w, finish, height * (1.1 - shoulder)))
    shell, collar = trim(w, finish, 0.2), height + u(0.014, 0.02)
    accent = trim(w, shell, 0.35)
    w.add("head", cylinder(mouth + 0.002, height + 0.002, collar), w.pick(shell, accent))
    z, front, back, half = (
        collar + u(0.022, 0.032),
        u(0.032, 0.05),
        u(0.024, 0.045),
        u(0.011, 0.016),
    )
    housing = sweep(
        [(-back, 0, z - u(0, 0.016)), (-0.005, 0, z), (front, 0, z + 0.002)],
        [half * u(0.4, 0.9), half * 1.15, half, 0.009],
        [0.009, u(0.012, 0.016), 0.009],
        u(2.5, 6),
    )
    housing += box(u(0.022, 0.034), 0.021, z - collar + 0.004, 0.006).move(
        -0.002, 0, (z + collar) / 2 - 0.002
    )
    w.add("head", housing, shell)
    r, long = u(0.007, 0.01), u(0.009, 0.017)
    nozzle = lathe([(0, 0), (r, 0), (r * u(0.7, 1), long), (0, long)], 1, w.pick(2, 6))
    w.add("nozzle", nozzle.turn("y", 90).move(front - 0.001, 0, z + 0.002), trim(w, accent, 0.6))
    x, drop = front - u(0.008, 0.014), u(0.042, 0.065)
    path = [
        (x, 0, z - 0.005),
        (x + u(-0.002, 0.005), 0, z - drop * 0.55),
        (x + u(0.008, 0.024), 0, z - drop),
    ]
    w.add("trigger", sweep(path, [u(0.005, 0.008), 0.004, 0.002], u(0.005, 0.008), 4), accent)


def spray_can(w: Workshop) -> None:
    """An aerosol, capped or with its button bare."""
    u = w.between
    r, h = u(0.021, 0.034), u(0.09, 0.2)
    body = lathe(
        [
            (0, 0),
            (r, 0),
            (r, h),
            (r * 0.92, h + 0.002),
            (r * 0.78, h + r * 0.35),
            (0.014, h + r * 0.55),
            (0.014, h + r * 0.65),
            (0, h + r * 0.65),
        ]
    )
    w.add("body", body, w.finish.banded(w.finish.metal(), w.finish.printed(), 0.003, h))
    if w.chance(0.5):
        w.add(
            "lid",
            screw_cap(w, r * w.pick(1, 1, 0.75), h + 0.001, r * 0.65 + u(0.018, 0.035)),
            w.finish.plastic(),
        )
        return
    z, size, tall = h + r * 0.65, u(0.006, 0.012), u(0.011, 0.02)
    jet = (
        cylinder(0.0025, 0, size + w.pick(0.002, 0.002, 0.012))
        .turn("y", 90)
        .move(z=z + tall * 0.65)
    )
    w.add("nozzle", screw_cap(w, size, z, tall) + jet, w.finish.plastic())


def soap_dispenser(w: Workshop) -> None:
    """A pump bottle."""
    u = w.between
    radius, height, mouth, finish = u(0.027, 0.046), u(0.08, 0.18), u(0.012, 0.017), ware(w, 0.2, 0)
    w.add(
        "body",
        flask(w, radius, height, mouth, u(0.05, 0.35), w.pick(1, u(0.55, 0.8))),
        w.pick(finish, labelled(w, finish, height * 0.8)),
    )
    pump, collar = trim(w, finish, 0.2), height + u(0.014, 0.022)
    w.add("lid", screw_cap(w, mouth + 0.002, height + 0.001, collar - height), pump)
    z, reach = collar + u(0.012, 0.032), u(0.026, 0.052)
    top = cylinder(u(0.0035, 0.007), collar, z) + screw_cap(w, u(0.009, 0.015), z, u(0.009, 0.014))
    top += sweep(
        [(0, 0, z + 0.006), (reach * 0.7, 0, z + 0.006), (reach, 0, z + u(-0.005, 0.004))],
        [0.0045, 0.003],
        [u(0.005, 0.01), 0.0035],
        3,
    )
    w.add("nozzle", top.turn("z", w.pick(0, 0, u(0, 360))), trim(w, pump, 0.8))


RECIPES: dict[str, Recipe] = {
    "spray bottle": spray_bottle,
    "spray can": spray_can,
    "soap dispenser": soap_dispenser,
}
