"""Cabinets and tables."""

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds._panels import (
    Span,
    about,
    block,
    border,
    casing,
    caster,
    leaf,
    puck,
    pull,
    round_pull,
    trim,
    tube,
)
from paris3d_ros.shapes.mesh import Mesh, cylinder, join, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop

CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def timber(w: Workshop) -> Finish:
    """Wood, paint or laminate."""
    return w.finish.wood() if w.chance(0.55) else casing(w)


class _Carcass:
    """Builds cases whose doors and drawers share one style. Fronts are at y = 0."""

    def __init__(self, w: Workshop, finish: Finish, bay: float) -> None:
        self.w, self.finish = w, finish
        self.front = finish if w.chance(0.55) else timber(w)
        self.metal = w.pick(w.finish.metal(), w.finish.metal(), trim(w, self.front))
        self.board, self.rail = w.between(0.015, 0.03), w.pick(0, 0, w.between(0.035, 0.07))
        self.gap = w.pick(w.between(0.002, 0.005), self.board * w.between(0.5, 1.1))
        self.sunk = w.between(0.008, 0.015) if self.gap > self.board / 2 and w.chance(0.5) else 0
        self.length = min(w.between(0.08, 0.3), bay * 0.6)
        if w.chance(0.35):
            self.length, self.grip = 0.04, round_pull(w, w.between(0.011, 0.022))
        else:
            self.grip = pull(w, self.length)
        self.gripped, self.upright = w.chance(0.92), w.chance(0.8)
        self.ajar, self.level = w.pick(0, 0, 0, 0.4), w.pick(0.5, 0.5, 0.75, 0.9, 0.15)

    def case(self, x: Span, depth: float, z: Span, layout: str) -> None:
        """One bay: "drawers", "drawer", "door", "doors", "mixed", "flap" or "shelves"."""
        w, t, height = self.w, self.board, z[1] - z[0]
        w.add("body", border(x, (0, depth), z, t) + block(x, (depth - 0.01, depth), z), self.finish)
        count = int(np.clip(round(height / w.between(0.14, 0.3)), 1, 7))
        cells = [layout]
        edges = np.array(z)
        if layout in ("drawers", "shelves"):
            cells, edges = [layout.removesuffix("s")] * count, np.linspace(*z, count + 1)
        elif layout == "mixed" and height > 0.4:
            cut = w.between(0.13, 0.22)
            cells, edges = (
                ["door", w.pick("drawer", "drawer", "shelve")],
                np.array([z[0], z[1] - cut, z[1]]),
            )
            if height > 1.1:
                cells, edges = (
                    ["drawer", "drawer", "door"],
                    np.array([z[0], z[0] + cut, z[0] + 2 * cut, z[1]]),
                )
        inner = (x[0] + self.gap, x[1] - self.gap)
        for cell, low, high in zip(cells, edges, edges[1:], strict=False):
            if low > z[0]:
                w.add("body", block(x, (0, depth), about(t, low)), self.finish)
            span = (low + self.gap * 0.7, high - self.gap * 0.7)
            if cell == "drawer":
                self._drawer(inner, depth, span)
            elif cell == "flap":
                self._flap(inner, span)
            elif cell != "shelve":
                w.add("body", block(x, (0.03, depth), about(t, (low + high) / 2)), self.finish)
                if x[1] - x[0] > 0.62 or cell == "doors":
                    self._door(inner[0], sum(x) / 2 - 0.002, span)
                    self._door(inner[1], sum(x) / 2 + 0.002, span)
                else:
                    self._door(
                        *(inner if x[0] + x[1] < w.between(-0.1, 0.1) else inner[::-1]), span
                    )

    def _drawer(self, x: Span, depth: float, z: Span) -> None:
        w, wide, high = self.w, x[1] - x[0], z[1] - z[0]
        out = depth * w.between(0.15, 0.7) if w.chance(self.ajar) else -self.sunk
        mesh = leaf(wide, high, 0.018, self.rail)
        if out > 0:
            t, deep = self.board, (0, depth * 0.9)
            mesh += block((t, wide - t), deep, (0.015, 0.025))
            mesh += join([block(about(0.012, a), deep, (0.015, high * 0.8)) for a in (t, wide - t)])
        w.add("drawer", mesh.move(x[0], -out, z[0]), self.front)
        y = -out - (0.011 if self.rail and min(wide, high) >= 3 * self.rail else 0.017)
        for a in (
            ((0.22, 0.78) if wide > 0.7 and self.length < 0.16 else (0.5,)) if self.gripped else ()
        ):
            grip = self.grip.move(x[0] + a * wide, y, z[0] + high * np.clip(self.level, 0.5, 0.7))
            w.add("handle", grip, self.metal)

    def _flap(self, x: Span, z: Span) -> None:
        wide, high = x[1] - x[0], z[1] - z[0]
        self.w.add("door", leaf(wide, high, 0.018, self.rail).move(x[0], 0, z[0]), self.front)
        self.w.add("handle", self.grip.move(sum(x) / 2, -0.017, z[0] + 0.03), self.metal)

    def _door(self, hinge: float, edge: float, z: Span) -> None:
        w, wide, high = self.w, abs(edge - hinge), z[1] - z[0]
        angle = w.between(15, 100) if w.chance(self.ajar) else 0

        def hang(mesh: Mesh) -> Mesh:
            return mesh.turn("z", -angle).scale(np.sign(edge - hinge)).move(hinge, self.sunk, z[0])

        w.add("door", hang(leaf(wide, high, 0.018, self.rail, 1 + (high > 1.1))), self.front)
        if self.gripped:
            margin = min(self.length / 2 + 0.03, high / 2)
            level = np.clip(high * (0.5 if high > 1.1 else self.level), margin, high - margin)
            grip = self.grip.turn("y", 90).move(wide - 0.035, -0.016, level)
            if not self.upright:
                grip = self.grip.move(wide - margin, -0.013, min(level + margin, high - 0.03))
            w.add("handle", hang(grip), self.metal)


def four_legs(w: Workshop, x: float, y: float, height: float, r: float, splay: float = 0) -> Mesh:
    """Four straight, tapered or turned legs under the corners (±x, ±y)."""
    shape, power = w.pick([1], [1], [0.55, 1], [0.5, 0.9, 0.6, 1.1, 0.7, 1, 1]), w.pick(2, 10)
    ends = [[(a * (x + splay), b * (y + splay), 0), (a * x, b * y, height)] for a, b in CORNERS]
    return join([sweep(end, r * np.array(shape), power=power) for end in ends])


def cabinet(w: Workshop) -> None:
    """A bedside table, chest, kitchen unit, sideboard, wardrobe, locker or wall cupboard."""
    bays, bay, depth, height, layouts = w.pick(
        (1, 0.45, 0.4, 0.5, ("drawers", "mixed", "door")),
        (w.pick(1, 1, 2), 0.75, 0.45, 0.9, ("drawers",)),
        (w.pick(1, 1, 2), 0.55, 0.55, 0.78, ("mixed", "door", "drawers", "doors")),
        (1, 0.85, 0.45, 0.8, ("doors", "mixed")),
        (w.pick(2, 3, 4), 0.45, 0.42, 0.6, ("door", "drawers", "mixed", "shelves")),
        (w.pick(1, 1, 2), 0.8, 0.55, 1.8, ("door", "door", "mixed")),
        (1, 0.42, 0.5, 1.25, ("drawers", "door", "mixed")),
        (w.pick(1, 2), 0.52, 0.32, 0.6, ("door", "door", "doors", "flap")),
    )
    bay, depth, height = np.array([bay, depth, height]) * w.rng.uniform(0.75, 1.25, 3)
    finish, wide = timber(w), bays * bay
    foot = w.pick("none", "plinth", "legs")
    low = {"none": 0, "plinth": w.between(0.05, 0.12), "legs": w.between(0.04, 0.24)}[foot]
    carcass = _Carcass(w, finish, bay)
    chosen = [w.pick(*(layouts if i else layouts[:3])) for i in range(bays)]
    for i, layout in enumerate(chosen):
        carcass.case(about(bay, bay * (i + 0.5) - wide / 2), depth, (low, low + height), layout)
    if foot == "plinth":
        w.add("body", block(about(wide), (w.pick(-0.02, 0, 0.05), depth), (0, low)), finish)
    elif foot == "legs":
        legs = four_legs(
            w,
            wide / 2 - 0.035,
            depth / 2 - 0.035,
            low,
            w.between(0.013, 0.03),
            w.pick(0, 0, low * 0.2),
        )
        w.add("leg", legs.move(y=depth / 2), trim(w, finish, 0.55))
    if w.chance(0.55):
        lip, top = w.between(0, 0.03), low + height
        mesh = block(
            about(wide + 2 * lip), (-0.02 - lip, depth), (top, top + w.between(0.015, 0.04)), 0.005
        )
        w.add("body", mesh, trim(w, finish, 0.65))


def table(w: Workshop) -> None:
    """A dining, coffee, pedestal or trestle table, a trolley or a desk with storage."""
    style = w.pick("legs", "legs", "apron", "apron", "desk", "desk", "desk", "pedestal", "trestle")
    wide, deep, high = w.between(0.9, 1.8), w.between(0.5, 0.9), w.between(0.68, 0.78)
    if style != "desk" and w.chance(0.4):
        wide, deep, high = w.between(0.45, 1.1), w.between(0.4, 0.6), w.between(0.35, 0.7)
    finish, thick, r = timber(w), w.between(0.015, 0.05), w.between(0.014, 0.036)
    under = finish if w.chance(0.55) else timber(w)
    lip, oval = w.between(0, 0.07), w.chance({"pedestal": 0.7, "legs": 0.3}.get(style, 0))
    if style == "pedestal" or (oval and w.chance(0.6)):
        wide = deep = deep * 1.25
    top = (
        puck(wide / 2, deep / 2, thick)
        if oval
        else block(about(wide), about(deep), (0, thick), w.between(0, 0.012))
    )
    w.add("tabletop", top.move(z=high), finish)
    x, y = np.array([wide, deep]) / 2 * (0.66 if oval else 1) - lip - r
    if style == "pedestal":
        mesh = cylinder(r * 1.8, 0.02, high)
        count = w.pick(0, 3, 4)
        toe = sweep([(0, 0, 0.14), (deep * 0.2, 0, 0.09), (deep * 0.38, 0, 0.015)], 0.018)
        feet = [toe.turn("z", 360 * i / count) for i in range(count)]
        w.add(
            "leg", join([mesh, *(feet or [puck(deep * 0.3, deep * 0.3, 0.035, taper=0.6)])]), under
        )
    elif style == "trestle":
        end = w.pick(
            tube([(0, -y, high), (0, -y, r), (0, y, r), (0, y, high)], r * 0.7, 8),
            tube([(0, -y, high), (0, y, 0)], r, 8) + tube([(0, y, high), (0, -y, 0)], r, 8),
            block(about(0.06), about(0.08), (0, high)) + block(about(0.07), (-y, y), (0, 0.035)),
            block(about(0.03), (-y, y), (0, high)),
        )
        w.add("leg", end.move(x) + end.move(-x), under)
    elif style == "desk":
        w.transform(lambda mesh: mesh.move(y=y + r))
        bay, depth = min(w.between(0.32, 0.5), x * 0.8), 2 * (y + r)
        carcass, both, low = (
            _Carcass(w, under, bay),
            w.chance(0.4),
            w.pick(0, 0, w.between(0.08, 0.4)),
        )
        for side in (-1, 1) if both else (-1,):
            centre = side * (x + r - bay / 2)
            carcass.case(
                about(bay, centre),
                depth,
                (low, high),
                w.pick("drawers", "drawers", "mixed", "door"),
            )
            if low:
                w.add("leg", four_legs(w, bay / 2 - r, y, low, r).move(centre, depth / 2), under)
        if not both:
            posts = [block(about(2 * r, x), about(2 * r, b), (0, high)) for b in (r, depth - r)]
            w.add("leg", w.pick(join(posts), block(about(0.025, x), (0, depth), (0, high))), under)
        if w.chance(0.5):
            carcass.case(
                (bay - x - r, x + r - bay if both else x), depth, (high - 0.12, high), "drawer"
            )
        if w.chance(0.4):
            w.add("body", block((-x, x), (depth - 0.02, depth), (high * 0.45, high)), under)
        flip = w.pick(-1, 1)
        w.transform(lambda mesh: mesh.scale(flip))
    else:
        low, splay = w.pick(0, 0, 0, 0, 0, 0.06), w.pick(0, 0, 0.06) if style == "legs" else 0
        w.add("leg", four_legs(w, x, y, high - low, r, splay).move(z=low), under)
        if low:
            w.add(
                "wheel",
                join([caster(0.033).move(a * (x + splay), b * (y + splay)) for a, b in CORNERS]),
                w.finish.dark(),
            )
        if not splay and w.chance(0.25):
            w.add("body", block((-x, x), (-y, y), about(0.02, high * w.between(0.2, 0.45))), under)
        if style == "apron":
            w.transform(lambda mesh: mesh.move(y=y + r))
            count, drop = w.pick(1, 2, 3 if wide > 1 else 1), w.between(0.1, 0.17)
            carcass, bay = _Carcass(w, under, 2 * x / count), 2 * (x - r) / count
            for i in range(count):
                carcass.case(
                    about(bay, r - x + bay * (i + 0.5)), 2 * (y + r), (high - drop, high), "drawer"
                )
        elif w.chance(0.5):
            w.add(
                "body",
                border((-x, x), about(0.07), (-y, y), 0.02).turn("x", 90).move(z=high - 0.035),
                under,
            )


RECIPES: dict[str, Recipe] = {"cabinet": cabinet, "table": table}
