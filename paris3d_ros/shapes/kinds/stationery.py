"""Pens and other small things of the desk, the pocket and the sports bag."""

import numpy as np

from paris3d_ros.shapes.kinds.tool_pieces import (
    grip,
    hoop,
    loft,
    rod,
    scheme,
    strip,
    turned,
    two_tone,
)
from paris3d_ros.shapes.mesh import Mesh, box, cylinder, join, slab
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _pen_cap(w: Workshop, radius: float, length: float) -> Mesh:
    """From x = 0: straight, tapered, flared or stepped, and perhaps with a stud or a socket."""
    b = w.between
    middle, end = w.pick((1, b(0.55, 1)), (b(0.8, 0.95), b(0.55, 0.85)), (b(0.85, 1), b(1, 1.15)))
    step = b(0.3, 0.7)
    profile = [(0, 0), (1, 0), (middle, step), (middle * w.pick(1, 1, 0.8), step + 0.02), (end, 1)]
    core, beyond = end * b(0.4, 0.7), w.pick(1, 1, b(1.1, 1.3), b(0.8, 0.95))
    return turned(np.array([*profile, (core, 1), (core, beyond), (0, beyond)]) * [radius, length])


def pen(w: Workshop) -> None:
    b = w.between
    style = w.pick("click", "click", "capped", "marker", "marker", "marker", "pencil")
    marker = style == "marker"
    length, r = (
        (b(0.08, 0.115), b(0.0055, 0.0115)) if marker else (b(0.105, 0.135), b(0.0038, 0.006))
    )
    ink = w.finish.plastic()
    barrel = w.pick(ink, w.finish.plastic(), w.finish.plain((0.88, 0.88, 0.86)))
    barrel = (
        w.finish.banded(barrel, w.finish.printed(0.02), -length * 0.8, -length * 0.15, 0)
        if marker and w.chance(0.5)
        else two_tone(w, barrel, -length, 0)
    )
    if style == "pencil":
        length, r = b(0.09, 0.17), b(0.0035, 0.0045)
        w.add("body", rod(-length, 0, r), barrel)
        w.add(
            "tip",
            rod(0, 0.018, r, 0.0004),
            w.finish.banded(w.finish.wood(), w.finish.dark(), 0.013, 1, 0),
        )
        return
    tail, socket = r * w.pick(1, b(0.6, 1)), b(0.003, 0.012) * w.chance(0.4 * marker)
    butt = [(0, socket - length), (tail * 0.65, socket - length), (tail * 0.7, -length)]
    side = [(tail, -length), (r, -length * 0.85), (r * b(1, 1.12), -length * 0.2), (r, 0), (0, 0)]
    w.add("body", turned([*butt, *side]), barrel)
    if not socket and w.chance(0.4):
        w.add("body", rod(-length - 0.001, -length + b(0.003, 0.012), r * 0.98), ink)
    cap, clip = (
        b(0.018 if marker else 0.028, 0.05),
        box(0.034, r * 0.7, 0.003, 0.001).move(z=r * 1.15).turn("x", b(-90, 90)),
    )
    closed = style != "click" and w.chance(0.7)
    if not closed:
        point = b(0.012, 0.022)
        w.add(
            "tip",
            turned(
                [
                    (r * 0.9, 0),
                    (r * 0.5, point * 0.6),
                    (r * 0.25, point * 0.7),
                    (r * 0.12, point),
                    (0, point),
                ]
            ),
            w.pick(ink, barrel, w.finish.metal()),
        )
    if style == "click":
        w.add(
            "button",
            rod(-length - b(0.006, 0.013), -length, r * b(0.5, 0.75)),
            w.pick(ink, w.finish.metal()),
        )
        w.add("body", clip.move(0.02 - length), ink)
    elif closed or w.chance(0.5):
        lid = _pen_cap(w, r * b(1, 1.22), cap)
        if cap > 0.028 and w.chance(0.35 if marker else 0.9):
            lid += clip.move(cap - 0.024)
        w.add("lid", lid.move(-0.003) if closed else lid.scale(x=-1).move(cap * 0.4 - length), ink)
    if marker and w.chance(0.2):
        w.transform(lambda mesh: mesh.scale(y=1.3, z=0.8))


def stapler(w: Workshop) -> None:
    b = w.between
    shell, length, half, thick = w.finish.plastic(), b(0.07, 0.17), b(0.011, 0.019), b(0.006, 0.012)
    hinge, angle = b(0.018, 0.03), -b(2, 11)
    base = box(length, half * 2.1, b(0.007, 0.013), 0.004).move(length / 2) + box(
        length * 0.22, half * 1.8, hinge, 0.004
    ).move(length * 0.12, 0, hinge / 2)
    w.add("body", base, w.pick(shell, w.finish.dark(), w.finish.metal()))
    w.add(
        "body",
        box(length * 0.88, half, 0.01)
        .move(length * 0.48, 0, -thick)
        .turn("y", angle * 0.7)
        .move(z=hinge),
        w.finish.metal(),
    )
    top = loft(
        [
            (0, half * 0.8, thick * 0.6),
            (length * 0.15, half, thick),
            (length * 0.85, half * b(0.9, 1.1), thick * b(0.9, 1.3)),
            (length * 0.98, half * 0.7, thick * 0.7),
        ],
        b(2.5, 6),
    )
    w.add("lid", top.turn("y", angle).move(z=hinge + 0.002), shell)


def magnifying_glass(w: Workshop) -> None:
    b = w.between
    held, rim = scheme(w, 0.1, 0.45)
    radius, fat = b(0.025, 0.055), b(0.007, 0.012)
    grip(w, -b(0.07, 0.115), 0.002, fat, fat * b(0.6, 1), held)
    w.add("head", hoop(radius, radius, b(0.002, 0.005), b(0.004, 0.008), 5).move(radius), rim)
    w.add("head", cylinder(radius, -0.002, 0.002).move(radius), w.finish.metal())


def racket(w: Workshop) -> None:
    b = w.between
    if w.chance(0.5):
        radius, wood = b(0.07, 0.08), w.finish.wood()
        grip(w, -b(0.085, 0.1), 0.015, b(0.014, 0.017), 0.012, wood)
        face = w.pick(w.finish.dark(), w.finish.plain((0.7, 0.1, 0.1)), w.finish.plastic())
        w.add("head", cylinder(radius, -0.006, 0.006).scale(x=1.07).move(radius * 1.07), face)
        return
    x, y, neck, tube = np.array(
        w.pick((0.165, 0.125, 0.14, 0.009), (0.125, 0.098, 0.23, 0.004))
    ) * b(0.85, 1.05)
    paint = w.finish.plastic()
    grip(w, -neck - 0.18, -neck, 0.016, 0.014, w.finish.plastic())
    throat = strip(
        [(-neck - 0.01, 0), (-neck * 0.5, tube), (x * 0.13, y * 0.48) if tube > 0.006 else (0, 0)],
        tube * 0.8,
        tube,
    )
    w.add("handle", throat + throat.scale(y=-1), paint)
    w.add("head", hoop(x, y, tube * 0.7, tube).move(x), paint)
    ticks = np.linspace(-0.92, 0.92, 15)
    strings = join([box(2 * np.sqrt(1 - t * t), 0.01, 0.001).move(y=t) for t in ticks])
    w.add("head", (strings + strings.turn("z", 90)).scale(x, y).move(x), w.finish.plastic())


def dumbbell(w: Workshop) -> None:
    b = w.between
    held, end = scheme(w, 0.1, 0.55)
    half, radius, length = b(0.045, 0.07), b(0.025, 0.07), b(0.03, 0.08)
    style = w.pick("hex", "round", "plates")
    if style == "hex":
        angle = np.arange(6) * np.pi / 3
        weight = (
            slab(radius * np.c_[np.sin(angle), np.cos(angle)], length)
            .turn("y", 90)
            .move(length / 2)
        )
    elif style == "round":
        radii = radius * np.array([0.5, 1, 1, 0.6])
        weight = loft(np.c_[length * np.array([0, 0.25, 0.75, 1]), radii, radii], 2)
    else:
        weight = (
            rod(0, length / 2, radius)
            + rod(length / 2, length, radius * 0.8)
            + rod(0, length + 0.025, 0.013)
        )
    weight = weight.move(half)
    w.add("head", weight + weight.scale(x=-1), end)
    w.add("handle", rod(-half, half, b(0.012, 0.017)), held)


def key(w: Workshop) -> None:
    b = w.between
    held, steel = scheme(w, 0.65, 0)
    radius, length, half = b(0.01, 0.015), b(0.026, 0.045), b(0.0035, 0.0045)
    thick = 0.0012 if held is steel else b(0.002, 0.005)
    bow = hoop(radius * 0.74, radius * 0.74, radius * 0.3, thick, 6).move(-radius)
    if w.chance(0.6):
        bow += box(radius * 1.2, radius * b(1.4, 2), thick * 2, 0.002).move(-radius * 0.6)
    w.add("handle", bow, held)
    cuts = [(x, half * b(0, 1)) for x in np.linspace(length * 0.9, 0.004, 9)]
    w.add(
        "blade",
        slab(
            [(-0.002, -half), (length * 0.9, -half), (length, -half / 3), *cuts, (-0.002, half)],
            0.002,
        ),
        steel,
    )


def syringe(w: Workshop) -> None:
    b = w.between
    clear = w.finish.plain(np.full(3, b(0.65, 0.92)), 0.06)
    length, r = b(0.055, 0.11), b(0.004, 0.014)
    w.add(
        "body",
        rod(-length, 0, r) + box(0.002, r * b(3.2, 4.2), r * 2.1, 0.001).move(-length),
        clear,
    )
    back = -length * b(1.12, 1.8)
    stem = box(-back - length, r * 1.6, 0.0015).move((back - length) / 2)
    w.add(
        "plunger",
        stem + stem.turn("x", 90) + rod(back - 0.002, back, r * 1.25),
        w.pick(clear, w.finish.plastic()),
    )
    w.add(
        "tip", rod(0, b(0.009, 0.018), r * 0.2 + 0.0015, 0.0015), w.pick(clear, w.finish.plastic())
    )
    if w.chance(0.6):
        w.add("tip", rod(0, b(0.03, 0.055), 0.0006), w.finish.metal())


RECIPES: dict[str, Recipe] = {
    "pen": pen,
    "stapler": stapler,
    "magnifying glass": magnifying_glass,
    "racket": racket,
    "dumbbell": dumbbell,
    "key": key,
    "syringe": syringe,
}
