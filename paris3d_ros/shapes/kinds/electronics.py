"""Computer peripherals and plugs."""

from itertools import pairwise

import numpy as np

from paris3d_ros.shapes.kinds._panels import (
    Span,
    about,
    block,
    casing,
    cord,
    puck,
    stud,
    trim,
)
from paris3d_ros.shapes.mesh import Mesh, box, cylinder, join, sheet
from paris3d_ros.shapes.workshop import Recipe, Workshop


def keycaps(w: Workshop, x: Span, y: Span, z: Span, columns: int, space: bool = True) -> Mesh:
    """Rows of keycaps, staggered above a space bar or else in a plain grid."""
    rows, fill, caps = w.pick(5, 6, 6), w.between(0.78, 0.93), []
    pitch = (y[1] - y[0]) / rows
    for row in range(rows):
        sizes = np.ones(columns)
        if space and row == 0:
            sizes = np.array([1.2, 1, 1, 1.2, 5.5, 1.2, 1, 1, 1])
        elif space and row < 5:
            sizes = np.r_[2.6 - 0.4 * row, np.ones(columns - 3), 0.6 + 0.4 * row]
        edges = x[0] + np.r_[0, sizes.cumsum()] / sizes.sum() * (x[1] - x[0])
        across = about(pitch * fill, y[0] + pitch * (row + 0.5))
        caps += [block((a, b - pitch * (1 - fill)), across, z) for a, b in pairwise(edges)]
    return join(caps)


def keyboard(w: Workshop) -> None:
    """A compact or full-size keyboard."""
    extra, deep, rim = w.pick(0, 3, 7, 7), w.between(0.095, 0.12), w.between(0.004, 0.02)
    main, thick, finish = w.between(0.27, 0.29), w.between(0.006, 0.025), casing(w)
    wide, z = main + extra * 0.021, (thick - 0.001, thick + w.between(0.003, 0.011))
    w.add(
        "body",
        block((-rim, wide + rim), (-rim - w.pick(0, 0, 0.04), deep + rim), (0, thick), 0.005),
        finish,
    )
    keys = keycaps(w, (0, main), (0, deep), z, 15)
    if extra:
        keys += keycaps(w, (main + 0.008, main + 0.063), (0, deep), z, 3, False)
    if extra > 3:
        keys += keycaps(w, (main + 0.072, wide), (0, deep * 0.85), z, 4, False)
    w.add("keys", keys, trim(w, finish, 0.5))
    slope = w.between(0, 5) * thick
    w.transform(
        lambda m: Mesh(m.triangles * (1 + m.triangles[..., 1:2] * np.array([0, 0, slope * 60])))
    )
    if w.chance(0.35):
        cord(w, (wide * w.between(0.2, 0.8), deep + rim, thick / 2), 0.3, 0.002)


def mouse(w: Workshop) -> None:
    """A flat or humped mouse; its buttons are the front of its shell."""
    x, y, high = w.between(0.027, 0.037), w.between(0.048, 0.064), w.between(0.022, 0.042)
    finish, power, taper = casing(w), w.between(2.2, 3.4), w.between(-0.03, 0.16)

    def shell(u: np.ndarray, v: np.ndarray) -> np.ndarray:
        """Points at `u`, back -1 to front 1, and `v`, an angle over the top."""
        u, v = np.meshgrid(u, v)
        girth = np.clip(1 - np.abs(u) ** power, 0, 1) ** (1 / power)
        return np.stack(
            [
                x * girth * np.cos(v) * (1 - taper * u),
                y * u,
                high * girth * np.abs(np.sin(v)) ** 0.7 * (1 - 0.25 * u),
            ],
            -1,
        )

    split, flank = w.between(0, 0.25), w.between(0.35, 0.7)
    front, back = (
        np.sin(np.linspace(np.arcsin(split), np.pi / 2, 12)),
        np.sin(np.linspace(-np.pi / 2, np.arcsin(split), 14)),
    )
    side, cap = (
        sheet(shell(front, np.linspace(0, flank, 6))),
        sheet(shell(front, np.linspace(flank, np.pi / 2 - 0.02, 10))),
    )
    sole = sheet(shell(np.r_[back, front], np.array([0, np.pi])))
    w.add(
        "body", sheet(shell(back, np.linspace(0, np.pi, 24))) + side + side.scale(-1) + sole, finish
    )
    w.add("button", (cap + cap.scale(-1)).move(z=0.0005), trim(w, finish, 0.55))
    at = shell(np.array([w.between(0.45, 0.62)]), np.array([np.pi / 2]))[0, 0]
    w.add(
        "wheel",
        cylinder(0.011, -0.0035, 0.0035).turn("y", 90).move(*at).move(z=-0.007),
        trim(w, w.finish.dark(), 0.6),
    )
    if w.chance(0.35):
        cord(w, (0, y, 0.005), 0.16, 0.0016)


def usb_stick(w: Workshop) -> None:
    """A plain or swivel memory stick, capped or bare."""
    wide, long, thick = w.between(0.015, 0.022), w.between(0.02, 0.055), w.between(0.007, 0.011)
    finish, soft, style = (
        casing(w),
        w.between(0.0005, 0.004),
        w.pick("bare", "bare", "swivel", "capped"),
    )
    w.add("body", block(about(wide), (0, long), about(thick), soft), finish)
    if style == "capped":
        w.add(
            "lid",
            block(about(wide), (-w.between(0.015, 0.02), -0.0003), about(thick), soft),
            trim(w, finish),
        )
        return
    w.add("plug", block(about(0.012), (-0.0125, 0.001), about(0.0045)), w.finish.metal())
    if style == "swivel":
        plate = block(about(wide * 0.85), (-0.008, long * 0.7), about(0.001, thick / 2 + 0.0005))
        cover = (
            plate
            + plate.scale(z=-1)
            + block(about(wide * 0.85), about(0.001, long * 0.7), about(thick))
        )
        w.add(
            "lid",
            cover.turn("z", w.pick(0, w.between(-120, 120))).move(y=long * 0.75),
            w.finish.metal(),
        )


def plug(w: Workshop) -> None:
    """A mains plug or a charger with round, flat or square pins, lying on its side."""
    charger, finish = w.chance(0.5), casing(w)
    x, z, long = (
        w.between(0.015, 0.025),
        w.between(0.009, 0.022),
        w.between(0.028, 0.06 if charger else 0.04),
    )
    pins = w.pick("round", "flat", "square")
    if pins == "square":
        x, z = 0.024, 0.022
    body = puck(
        x,
        z,
        long,
        w.pick(5, 10) if charger else w.pick(2.5, 5),
        1 if charger else w.between(0.45, 0.9),
    )
    w.add("body", body.turn("x", -90).move(z=z), finish)
    pin, gap = {
        "round": (stud(0.0022, 0.019), 0.0095),
        "flat": (box(0.0015, 0.017, 0.0065).move(y=-0.008), 0.0063),
        "square": (box(0.0064, 0.018, 0.004).move(0, -0.008, -0.01), 0.011),
    }[pins]
    mesh = pin.move(gap) + pin.move(-gap)
    if pins == "square" or (pins == "flat" and z > 0.015):
        mesh += stud(0.003, 0.022, 8 if pins == "square" else 2).move(z=0.011)
    w.add("plug", mesh.move(z=z), w.finish.metal())
    if not charger or w.chance(0.4):
        w.add(
            "body",
            cylinder(0.0065, 0, 0.015, 0.004).turn("x", -90).move(0, long - 0.001, z),
            finish,
        )
        cord(w, (0, long + 0.01, z), w.between(0.08, 0.25), w.between(0.002, 0.0035))


RECIPES: dict[str, Recipe] = {
    "keyboard": keyboard,
    "mouse": mouse,
    "usb stick": usb_stick,
    "plug": plug,
}
