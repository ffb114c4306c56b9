"""Printers."""

from paris3d_ros.shapes.kinds._panels import (
    about,
    block,
    casing,
    display,
    keypad,
    stud,
    trim,
)
from paris3d_ros.shapes.workshop import Recipe, Workshop


def printer(w: Workshop) -> None:
    """An inkjet, an all-in-one or a laser printer."""
    wide, deep, high = (
        w.between(0.35, 0.5),
        w.between(0.28, 0.42),
        w.pick(w.between(0.13, 0.22), w.between(0.2, 0.42)),
    )
    finish, soft = casing(w), w.between(0.004, 0.02)
    other, x = trim(w, finish, 0.5), about(wide * 0.68)
    w.add("body", block(about(wide), (0.07, deep), (0, high), soft), finish)
    w.add(
        "body",
        block(about(wide), (0, 0.11), (0, high * 0.4), soft)
        + block(about(wide), (0, 0.11), (high * 0.62, high), soft),
        finish,
    )
    cheek = block((wide * 0.35, wide / 2), (0, 0.11), (0, high), soft)
    w.add("body", cheek + cheek.scale(-1), finish)
    if w.chance(0.75):
        w.add(
            "drawer",
            block(
                x,
                (-w.pick(0.006, w.between(0.03, 0.14)), 0.1),
                (0.008, high * w.between(0.18, 0.34)),
                0.003,
            ),
            other,
        )
    if w.chance(0.75):
        lid = block(about(wide * 0.98), (0.08 - deep, 0), (0.002, w.between(0.015, 0.04)), 0.006)
        w.add(
            "lid",
            lid.turn("x", -w.pick(0, 0, 0, w.between(20, 70))).move(0, deep - 0.004, high),
            other,
        )
    if w.chance(0.35):
        w.add(
            "body",
            block(x, (0, 0.006), (-0.02, 0.14)).turn("x", -20).move(0, deep - 0.004, high),
            other,
        )
    tilt = w.pick(-90, -50, 0)
    y, z = {-90: (0.045, high), -50: (-0.004, high - 0.01), 0: (0, high * 0.81)}[tilt]
    pad = keypad(
        stud(w.between(0.005, 0.008), 0.004, w.pick(2, 8)),
        (0.01, w.between(0.09, 0.14)),
        about(0.036),
        w.pick(2, 3, 4),
        w.pick(1, 2),
    )
    pieces = [
        ("button", pad, casing(w)),
        ("body", block(about(0.3), (-0.001, 0.015), about(0.05)), other),
    ]
    if w.chance(0.65):
        pieces.append(
            (
                "screen",
                block((-w.between(0.06, 0.1), -0.01), (-0.003, 0), about(0.038)),
                display(w, 0.02),
            )
        )
    for part, mesh, paint in pieces:
        w.add(part, mesh.turn("x", tilt).move(0, y, z), paint)


RECIPES: dict[str, Recipe] = {"printer": printer}
