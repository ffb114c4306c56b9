"""Taps."""

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds._one_finish import often_one_finish
from paris3d_ros.shapes.kinds._panels import (
    about,
    block,
    casing,
    puck,
    stud,
    trim,
    tube,
)
from paris3d_ros.shapes.mesh import Mesh, curve, cylinder, ellipsoid, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _tap_handle(w: Workshop, r: float, power: float, lever: bool) -> Mesh:
    """A lever, cross or knob on z = 0; a lever points along -y."""
    cap, long = r * w.between(0.6, 1.8), r + w.between(0.025, 0.09)
    style = w.pick("paddle", "pin") if lever else w.pick("paddle", "pin", "cross", "cross", "knob")
    if style == "knob":
        return puck(r * 1.1, r * 1.1, r * 2.2, w.pick(2, 4), w.between(0.8, 1.25))
    if style == "cross":
        arm = sweep([(-0.034, 0, cap + 0.01), (0.034, 0, cap + 0.01)], [0.007, 0.004, 0.004, 0.007])
        return cylinder(r * 0.6, 0, cap + 0.018) + arm + arm.turn("z", 90)
    rise = long * w.between(0, 0.5)
    path = [
        (0, r * 0.6, cap * 0.8),
        (0, -long / 2, cap * 0.8 + rise * w.between(0.3, 0.5)),
        (0, -long, cap * 0.8 + rise),
    ]
    arm = sweep(path, w.between(0.0035, 0.006), side=(1, 0, 0))
    if style == "paddle":
        arm = sweep(
            path, [0.006, 0.003], [r * 0.9, r * w.between(0.4, 0.95)], max(power, 3), (1, 0, 0)
        )
    return puck(r, r, cap, power, w.pick(1, 0.8)) + arm


def _spout(w: Workshop, z: float, r: float, power: float, tall: bool) -> Mesh:
    """A swan neck or an L rising from height `z`, or a short beak leaving sideways there."""
    reach, side = w.between(0.12, 0.22) if tall else w.between(0.08, 0.17), (1, 0, 0)
    if not tall:
        rise = reach * w.between(-0.25, 0.5)
        path = [
            (0, 0, z),
            (0, -reach / 2, z + rise / 2 + w.pick(0, 0, 0.018)),
            (0, -reach, z + rise),
        ]
        flat = r * w.between(0.55, 1)
        beak = sweep(path, [flat * 1.2, flat * 0.85], r * w.between(1, 1.4), power, side)
        outlet = cylinder(r * 0.75, -flat - w.pick(0, 0.004, 0.01), 0)
        return beak + outlet.move(0, r - reach, z + rise)
    top = z + w.between(0.04, 0.2)
    if w.chance(0.35):
        bend = w.between(0.015, 0.04)
        path = [
            (0, 0, z),
            (0, 0, top - bend),
            (0, -bend, top),
            (0, bend - reach, top),
            (0, -reach, top - bend * 0.6),
            (0, -reach, top - bend - 0.01),
        ]
        return sweep(curve(path, 24, False), r, None, power, side)
    arc = [
        (0, reach / 2 * (np.cos(a) - 1), top + reach / 2 * np.sin(a))
        for a in np.linspace(0, w.between(2.3, 3.2), 8)
    ]
    neck = sweep([(0, 0, z), (0, 0, (z + top) / 2), *arc], r, None, power, side)
    if w.chance(0.4):
        end, step = np.array(arc[-1]), np.subtract(arc[-1], arc[-2])
        neck += sweep([end, end + step * w.between(0.8, 2)], [r * 1.15, r * 1.5], side=side)
    return neck


def _waterfall(w: Workshop, z: float, half: float) -> Mesh:
    """A wide open trough or a flat curved blade leaving along -y at height `z`."""
    reach = w.between(0.09, 0.16)
    if w.chance(0.5):
        path = [(0, 0, z), (0, -reach / 2, z + w.between(0, 0.02)), (0, -reach, z - 0.012)]
        return sweep(path, w.between(0.003, 0.008), [half, half * w.between(1, 1.7)], 8, (1, 0, 0))
    wall = block((half - 0.003, half), (-reach, 0), (0, w.between(0.008, 0.02)))
    trough = block(about(2 * half), (-reach, 0), (-0.004, 0)) + wall + wall.scale(-1)
    return trough.turn("x", w.between(0, 12)).move(z=z)


def _separate_set(w: Workshop, r: float, bore: float, power: float, finish: Finish) -> None:
    """A spout and one or two valves, each in its own hole in the deck or the wall."""
    half, post, walled = w.between(0.08, 0.13), w.between(0.015, 0.05), w.chance(0.35)
    rose = puck(r * 1.35, r * 1.35, 0.007, power) + puck(r, r, post, power, w.between(0.65, 1))
    sides, grip = w.pick((-1, 1), (-1, 1), (1,)), trim(w, finish, 0.8)
    handle = _tap_handle(w, r * 0.8, power, len(sides) == 1).turn("z", w.pick(0, 90, 90))
    w.add("body", rose, finish)
    for side in sides:
        w.add("body", rose.move(side * half), finish)
        w.add("handle", handle.move(half, 0, post).scale(side), grip)
    if not walled:
        w.add("spout", _spout(w, post - 0.008, bore, power, w.chance(0.8)), finish)
        return
    if w.chance(0.5):
        w.add(
            "body",
            block((min(*sides, 0) * half - 0.04, half + 0.04), about(0.08), (-0.005, 0.002)),
            finish,
        )
    w.transform(lambda mesh: mesh.turn("x", 90))
    reach = w.between(0.13, 0.22)
    path = [(0, 0, 0), (0, 0.04 - reach, 0), (0, 0.01 - reach, -0.01), (0, -reach, -0.04)]
    pipe = sweep(curve(path, 16, False), bore, None, power, (1, 0, 0))
    w.add("spout", w.pick(pipe, pipe, _waterfall(w, 0, r * 1.5)), finish)


def _pull_down(w: Workshop, z: float, bore: float) -> Mesh:
    """A tall sprung hose whose spray head hangs in a docking arm."""
    r, top = w.between(0.07, 0.11), z + w.between(0.2, 0.35)
    arc = [(0, r * (np.cos(a) - 1), top + r * np.sin(a)) for a in np.linspace(0, np.pi, 8)]
    path = curve([(0, 0, z), (0, 0, (z + top) / 2), *arc, (0, -2 * r, top - 0.05)], 60)
    hose = sweep(path, np.tile([bore * 1.25, bore * 0.8], 30), side=(1, 0, 0))
    head = cylinder(bore * 1.9, top - 0.16, top - 0.05, bore * 1.2).move(y=-2 * r)
    return hose + head + tube([(0, 0, top - 0.09), (0, -2 * r, top - 0.09)], 0.005)


def faucet(w: Workshop) -> None:
    """A basin or kitchen mixer, a bridge or three-hole set, a wall mixer or a garden tap."""
    f = w.finish
    finish = w.pick(f.metal(), f.metal(), f.metal(), casing(w), f.plain((0.7, 0.55, 0.28), 0.15))
    grip, power = trim(w, finish, 0.8), w.pick(2, 2, 2, 8)
    stout = w.pick(1, 1, w.between(1, 1.5))
    r, bore = stout * w.between(0.016, 0.027), stout * w.between(0.009, 0.015)
    style = w.pick("basin", "basin", "basin", "kitchen", "kitchen", "pair", "pair", "wall", "bib")
    if w.chance(0.18):
        _separate_set(w, r, bore, power, finish)
    elif style in ("basin", "kitchen"):
        high = (
            w.between(0.07, 0.16)
            if style == "kitchen"
            else w.pick(w.between(0.07, 0.14), w.between(0.1, 0.26))
        )
        flare = w.pick(1, 1, 1.25)
        w.add("body", puck(r * flare, r * flare, high, power, 1 / flare), finish)
        w.add("body", puck(w.pick(r * 1.35, r * 1.35, 0.08), r * 1.35, 0.007, power + 0.5), finish)
        if style == "basin":
            z = high - w.between(0.018, w.pick(0.04, high * 0.7))
            beak = _spout(w, z, bore * 1.1, power, False)
            w.add("spout", _waterfall(w, z, r * 1.1) if w.chance(0.3) else beak, finish)
            handle = _tap_handle(w, r, power, w.chance(0.85)).turn(
                "z", w.pick(0, 0, 180, w.between(-45, 45))
            )
            w.add("handle", handle.move(z=high + 0.001), grip)
            return
        neck = _spout(w, high - 0.002, bore, power, True)
        w.add("spout", _pull_down(w, high, bore) if w.chance(0.2) else neck, finish)
        sides, out = w.pick((1,), (1,), (-1,), (1, -1)), r + w.between(0.005, 0.025)
        handle = _tap_handle(w, r * 0.85, power, len(sides) == 1).turn(
            "z", w.pick(-90, -90, -40, 0)
        )
        for side in sides:
            w.add(
                "body",
                cylinder(r * 0.85, 0, out).turn("y", 90).scale(side).move(z=high * 0.6),
                finish,
            )
            w.add("handle", handle.move(z=out).turn("y", 90).scale(side).move(z=high * 0.6), grip)
    elif style == "pair":
        half, deck, post = w.between(0.05, 0.11), w.between(0.008, 0.028), w.between(0.012, 0.045)
        plate = puck(half + r * 1.4, r * 1.4, deck, w.pick(3, 4, 10))
        if w.chance(0.25):
            post += 0.04
            plate = tube([(-half, 0, post * 0.7), (half, 0, post * 0.7)], bore)
        w.add("body", plate + puck(r, r, deck + post, power, 0.8), finish)
        w.add("spout", _spout(w, deck + post - 0.008, bore, power, w.chance(0.65)), finish)
        handle = _tap_handle(w, r * 0.8, power, False).turn("z", w.between(30, 100))
        for side in (-1, 1):
            w.add("body", puck(r, r, deck + post, power, 0.8).move(side * half), finish)
            w.add("handle", handle.move(half, 0, deck + post).scale(side), grip)
    elif style == "wall":
        half = w.between(0.07, 0.11)
        inlet = (stud(r * 0.7, 0.06) + stud(0.032, 0.012, power)).move(half * 0.75, 0.06)
        w.add(
            "body", tube([(-half, 0, 0), (half, 0, 0)], r, power) + inlet + inlet.scale(-1), finish
        )
        pair = w.chance(0.55)
        tall = pair and w.chance(0.4)
        w.add("spout", _spout(w, 0, bore, power, tall).turn("x", 0 if tall else 15), finish)
        handle = _tap_handle(w, r, power, not pair)
        if pair:
            handle = handle.turn("y", 90).move(half)
            w.add("handle", handle + handle.scale(-1), grip)
        else:
            w.add("body", puck(r, r, r * 1.6, power), finish)
            w.add("handle", handle.move(z=r * 1.6), grip)
    else:
        inlet = (
            (stud(bore * 1.1, 0.06) + stud(r * 1.3, 0.008)).move(y=0.06)
            if w.chance(0.5)
            else cylinder(r * 0.8, -0.07, 0, r * 0.65) + cylinder(r * 1.2, -0.075, -0.065)
        )
        w.add("body", inlet + ellipsoid(r, r, r) + cylinder(r * 0.75, 0, 0.035), finish)
        reach = w.between(0.05, 0.1)
        w.add(
            "spout",
            sweep([(0, 0, 0), (0, -reach * 0.7, -0.002), (0, -reach, -0.04)], bore, side=(1, 0, 0)),
            finish,
        )
        w.add(
            "handle",
            _tap_handle(w, r * 0.8, 2, False).turn("z", w.between(0, 360)).move(z=0.035),
            trim(w, finish, 0.6),
        )


RECIPES: dict[str, Recipe] = {"faucet": often_one_finish(faucet, 0.1)}
