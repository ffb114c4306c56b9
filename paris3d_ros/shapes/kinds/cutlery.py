"""Knives, forks, spoons, ladles and spatulas."""

import numpy as np

from paris3d_ros.shapes.kinds.tool_pieces import bend, grip, loft, scheme, strip, utensil_handle
from paris3d_ros.shapes.mesh import Mesh, box, lathe, slab
from paris3d_ros.shapes.workshop import Recipe, Workshop


def knife(w: Workshop) -> None:
    b = w.between
    style = w.pick(
        "chef", "chef", "table", "table", "paring", "bread", "cleaver", "utility", "pocket"
    )
    length, depth, hold, width, height = np.array(
        {
            "chef": (0.18, 0.04, 0.12, 0.013, 0.009),
            "table": (0.1, 0.019, 0.11, 0.009, 0.004),
            "paring": (0.095, 0.019, 0.105, 0.01, 0.007),
            "bread": (0.2, 0.027, 0.12, 0.012, 0.008),
            "cleaver": (0.17, 0.075, 0.115, 0.013, 0.01),
            "utility": (0.035, 0.016, 0.135, 0.015, 0.008),
            "pocket": (0.075, 0.02, 0.1, 0.013, 0.007),
        }[style]
    ) * w.rng.uniform(0.8, 1.22, 5)
    held, steel = scheme(w, *((0.4, 0.35) if style == "table" else (0.1, 0.1)))
    grip(w, -hold, 0, width, height, held)
    t = np.linspace(0, 1, 24)
    blunt = {"table": b(6, 14), "bread": b(6, 14), "cleaver": 40, "utility": b(1.5, 4)}
    half = (
        depth / 2 * (1.02 - t ** blunt.get(style, b(2, 4))) ** (0.5 if style == "table" else 0.85)
    )
    if style == "table":
        half *= np.interp(t, [0, b(0.1, 0.5), 1], [b(0.45, 0.8), 1, 1])
    spine = width * 0.6 if depth > 2 * width else half[0]
    centre = spine - half[0] + (half[0] - half) * b(-0.6, 1)
    thick = b(0.0007, 0.0016) * (1 - 0.5 * t)
    w.add("blade", loft(np.c_[t * length - 0.001, half, thick, centre], 2), steel)
    if style != "table" and w.chance(0.4):
        guard = box(b(0.005, 0.014), width * b(1.6, 2.5), height * 1.6, 0.003)
        w.add("handle", guard.move(-0.004, -0.002), w.pick(held, steel))
    if style == "utility":
        slider = box(0.022, 0.009, 0.006, 0.002).move(-hold * b(0.2, 0.5), 0, height)
        w.add("handle", slider, w.finish.dark())
    bend(w, [-hold, -hold / 2, 0, length], [b(-0.012, 0.002), b(-0.002, 0.002), 0, 0], 1)
    side = w.pick(1, -1)
    w.transform(lambda mesh: mesh.scale(y=side))


def _cutlery_curve(w: Workshop, hold: float, head: float, dip: float) -> None:
    arch = w.between(0.002, 0.017)
    xs = [-hold, -hold * w.between(0.2, 0.4), head * 0.35, head]
    bend(w, xs, [w.between(-0.002, 0.012), arch, 0, dip])
    if w.chance(0.15):
        w.transform(lambda mesh: mesh.scale(z=-1))


def fork(w: Workshop) -> None:
    b = w.between
    held, end = scheme(w, 0.35, 0.3, 0.05)
    size = w.pick(b(0.7, 1.15), b(0.9, 1.15), b(1, 1.6))
    hold, head, half = size * b(0.115, 0.145), size * b(0.05, 0.072), size * b(0.0105, 0.016)
    utensil_handle(w, hold, size * b(0.006, 0.0115), held, end)
    root, thick, count = head * b(0.3, 0.55), b(0.0008, 0.002), w.pick(4, 4, 4, 4, 3, 3, 2)
    w.add(
        "tines",
        loft([(0, 0.004 * size, thick), (root * 0.55, half * 0.88, thick), (root, half, thick)], 6),
        end,
    )
    tine, splay = half / max(count, 3) * b(0.55, 0.8), b(0.85, 1.1)
    for y in np.linspace(tine - half, half - tine, count):
        stations = [
            (root - 0.002, tine, thick, y),
            ((root + head) / 2, tine * 0.85, thick, y),
            (head, tine * 0.35, thick * 0.6, y * splay),
        ]
        w.add("tines", loft(stations, 3), end)
    _cutlery_curve(w, hold, head, b(0.003, 0.014))


def hollow(length: float, half: float, depth: float, egg: float = 0, power: float = 2) -> Mesh:
    """A spoon's hollow with its rim at z = 0, from x = 0 to `length`; `egg` narrows its tip."""
    angle = np.linspace(0, np.pi / 2, 9)
    outer = np.c_[np.sin(angle), -np.cos(angle) * depth]
    inner = outer[::-1] * [0.96, 1] + [0, 0.0015]
    points = lathe(np.r_[outer, inner], power=power).triangles.copy()
    points[..., 1] *= half * (1 - egg * points[..., 0])
    points[..., 0] = (points[..., 0] + 1) * length / 2
    return Mesh(points)


def spoon(w: Workshop) -> None:
    b = w.between
    style = w.pick("table", "table", "table", "cooking", "cooking", "scoop")
    held, end = scheme(w, 0.3, 0.3, 0.25 if style == "cooking" else 0.04)
    if style == "table":
        size = b(0.68, 1.15)
        hold, head, width = size * b(0.115, 0.15), size * b(0.052, 0.07), size * b(0.006, 0.012)
        half, depth = head * b(0.28, 0.43), head * b(0.1, 0.18)
    elif style == "cooking":
        hold, head, width = b(0.17, 0.27), b(0.065, 0.11), b(0.006, 0.014)
        half, depth = head * b(0.28, 0.42), b(0.004, 0.018)
    else:
        hold, head, width = b(0.07, 0.14), b(0.03, 0.08), b(0.007, 0.014)
        half, depth = head * b(0.38, 0.5), head * b(0.25, 0.5)
    utensil_handle(w, hold, width, held, end)
    w.add("bowl", hollow(head, half, depth, b(-0.08, 0.22), w.pick(2, 2, b(2, 3))), end)
    _cutlery_curve(w, hold, head, b(-0.002, 0.005))


def ladle(w: Workshop) -> None:
    b = w.between
    held, end = scheme(w, 0.3, 0.35, 0.05)
    hold, radius, rise = b(0.17, 0.29), b(0.03, 0.052), b(15, 80)
    utensil_handle(w, hold, b(0.008, 0.014), held, end)
    bend(w, [-hold, -hold * 0.4, 0], [b(-0.04, 0.005), 0, 0])
    w.transform(lambda mesh: mesh.turn("y", rise))
    w.add("bowl", hollow(radius * 2, radius * b(0.9, 1.15), radius * b(0.5, 1)), end)
    roll = w.pick(0, 0, b(60, 90), 180)
    w.transform(lambda mesh: mesh.turn("y", -rise * 0.85).turn("x", roll))


def spatula(w: Workshop) -> None:
    b = w.between
    style = w.pick("turner", "turner", "slotted", "slotted", "scraper", "putty", "palette")
    hold, head, half, thick = np.array(
        {
            "scraper": (0.18, 0.08, 0.027, 0.003),
            "putty": (0.11, 0.095, 0.03, 0.0007),
            "palette": (0.125, 0.14, 0.018, 0.0007),
        }.get(style, (0.21, 0.1, 0.04, 0.0013))
    ) * w.rng.uniform(0.75, 1.28, 4)
    held, end = scheme(w, 0.1, 0.3, 0.1)
    if held is not end and style != "putty" and w.chance(0.5):
        end = w.pick(w.finish.dark, w.finish.plastic)()
    if style == "putty":
        grip(w, -hold, 0.002, b(0.012, 0.017), b(0.006, 0.011), held, 0.3)
    else:
        utensil_handle(w, hold, b(0.008, 0.015), held, end)
    shoulder = b(0.4, 0.85) if style == "putty" else b(0.06, 0.35)
    t = np.array([0, shoulder, 0.9, 0.97, 1])
    widths = np.array([0.008, half * b(0.7, 1), half, half * 0.97, half * b(0.65, 0.95)])
    if style == "slotted":
        start, stop, count = b(shoulder, 0.42), b(0.75, 0.88), w.pick(3, 4, 4, 5, 6)
        near, far = np.interp([start, stop], t, widths)
        rear = [
            (0, 0.008, thick),
            (head * start * 0.6, near * 0.9, thick),
            (head * start, near, thick),
        ]
        blade = loft(rear, 8) + loft(
            [(head * stop, far, thick), (head * 0.96, half, thick), (head, widths[-1], thick)], 8
        )
        fill = b(0.55, 0.78) / count
        for y in np.linspace(fill - 1, 1 - fill, count):
            blade += strip(
                [(head * start, y * near), (head * stop, y * far)],
                [near * fill, far * fill],
                thick,
                8,
            )
    elif style == "palette" and w.chance(0.4):
        blade = slab(
            [
                (0, 0.006),
                (0.012, half * 1.6),
                (head, 0.004),
                (head, -0.004),
                (0.012, -half * 1.6),
                (0, -0.006),
            ],
            0.0015,
        )
    else:
        blade = loft(np.c_[t * head, widths, thick * (1.3 - 0.7 * t)], 2.5 if thick > 0.002 else 6)
    points = blade.triangles.copy()
    points[..., 0] += w.pick(0, b(-0.35, 0.35)) * points[..., 1] * points[..., 0] / head
    w.add("blade", Mesh(points), end)
    lift = 0 if style in ("scraper", "putty") else b(0.003, 0.035)
    bend(w, [-hold, -hold * b(0.15, 0.45), 0, head], [lift * b(0.2, 2), lift, 0, 0])


RECIPES: dict[str, Recipe] = {
    "knife": knife,
    "fork": fork,
    "spoon": spoon,
    "ladle": ladle,
    "spatula": spatula,
}
