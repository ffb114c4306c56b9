"""The cases, doors and drawers of cabinets and desks. Fronts face -y from the plane y = 0."""

from itertools import pairwise

import numpy as np

from paris3d_ros.shapes.kinds._panels import (
    Span,
    about,
    block,
    border,
    leaf,
    pull,
    round_pull,
    stud,
    tube,
)
from paris3d_ros.shapes.kinds.furniture import Palette, timber
from paris3d_ros.shapes.mesh import Mesh, box, ellipsoid, join, sweep
from paris3d_ros.shapes.workshop import Workshop

# A bay's sections from the bottom up: what fills each, and its share of the height.
Layout = list[tuple[str, float]]
THICK = 0.018


def _grip(w: Workshop, bay: float) -> tuple[Mesh, float]:
    """A pull along x, and its length."""
    style = w.pick(*["pull"] * 5, *["knob"] * 3, "long", "cup", "bail", "tab")
    length = min(w.between(0.07, 0.2), bay * 0.6)
    if style == "knob":
        return round_pull(w, w.between(0.009, 0.024)), 0.04
    if style == "cup":
        return ellipsoid(0.045, 0.024, 0.018), 0.09
    if style == "tab":
        return box(length, 0.024, w.between(0.005, 0.03)).move(y=-0.006), length
    if style == "bail":
        knots = [(-0.04, -0.01, 0.01), (-0.03, -0.02, -0.015), (0.03, -0.02, -0.015)]
        loop = sweep([*knots, (0.04, -0.01, 0.01)], 0.004)
        return join([loop, *(stud(0.011, 0.012).move(a, 0, 0.01) for a in (-0.04, 0.04))]), 0.1
    if style == "long":
        length = bay * w.between(0.5, 0.85)
    return pull(w, length, w.between(0.8, 1.3)), length


class Carcass:
    """Builds cases whose doors and drawers share one style."""

    def __init__(self, w: Workshop, palette: Palette, bay: float, topless: bool = False) -> None:
        self.w, self.palette, self.topless, self.floored = w, palette, topless, True
        self.front = palette.accent(timber(w), 0.55)
        self.board = w.pick(0.016, 0.019, w.between(0.012, 0.04))
        self.face = w.pick(self.board, self.board, w.between(0.03, 0.055))
        self.gap = w.pick(0.0001, w.between(0.0005, 0.002), w.between(0.001, 0.004))
        # How much of the face shows round the fronts, and how far they are let into it.
        self.reveal, self.sunk = w.pick(
            (0, 0),
            (0, 0),
            (self.face * 0.6, 0),
            (self.face * w.between(0.3, 1), THICK * w.between(0, 0.7)),
            (self.face, THICK),
            (self.face, THICK * w.between(0.4, 1.6)),
        )
        self.style = w.pick("slab", "slab", "slab", "eased", "shaker", "shaker", "raised")
        self.rail = w.between(0.035, 0.07)
        self.grip, self.length = _grip(w, bay)
        self.gripped, self.upright = w.chance(0.9), w.chance(0.8)
        self.ajar, self.level = w.pick(0, 0, 0, 0, 0, 0.3, 0.7), w.pick(0.5, 0.5, 0.65, 0.8)
        self.pitch, self.widest = w.between(0.14, 0.3), w.between(0.55, 0.75)
        self.reach, self.tray = w.pick(0.5, 0.7, 1.0, 1.0, 1.4), w.pick(1, 1, w.between(0.6, 1))

    def case(self, x: Span, depth: float, z: Span, layout: Layout) -> None:
        """One bay of "drawer", "drawers", "pair", "door", "glazed", "sliding", "flap" or "open"."""
        t = self.board
        boards = [block((a, a + t), (0, depth), z) for a in (x[0], x[1] - t)]
        boards += [block(x, (depth - 0.008, depth), z)]
        boards += [block(x, (0, depth), (z[0], z[0] + t))] * self.floored
        boards += [block(x, (0, 0.07 if self.topless else depth), (z[1] - t, z[1]))]
        boards += [border(x, (0, THICK), z, self.face)]
        self._body(join(boards))
        cells = self._cells(layout, z[1] - z[0])
        edges = z[0] + np.cumsum([0, *(high for _, high in cells)])
        edge = self.reveal + self.gap
        between = self.gap + self.reveal * 0.4
        for i, (cell, _) in enumerate(cells):
            low, high = edges[i : i + 2]
            if i and (self.reveal or "drawer" not in cell):
                self._body(block(x, (0, depth), about(max(t, self.reveal * 0.8), low)))
            span = (
                low + (between if i else edge),
                high - (between if i < len(cells) - 1 else edge),
            )
            self._fill(cell, (x[0] + edge, x[1] - edge), depth, span)

    def _body(self, mesh: Mesh) -> None:
        self.w.add("body", mesh, self.palette.main)

    def _cells(self, layout: Layout, height: float) -> Layout:
        """The layout in metres, with each run of drawers divided."""
        cells: Layout = []
        for cell, share in layout:
            high = height * share / sum(s for _, s in layout)
            if cell == "drawers":
                count = int(np.clip(round(high / self.pitch), 1, 7))
                sizes = np.linspace(self.w.pick(1, 1, 1.5), 1, count)
                cells += [("drawer", size) for size in sizes * high / sizes.sum()]
            else:
                cells.append((cell, high))
        return cells

    def _fill(self, cell: str, x: Span, depth: float, z: Span) -> None:
        middle, wide = sum(x) / 2, x[1] - x[0]
        if cell in ("drawer", "pair"):
            count = 2 if cell == "pair" and wide > 0.5 else 1
            for a, b in pairwise(np.linspace(*x, count + 1)):
                self.drawer((a + self.gap / 2, b - self.gap / 2), depth, z)
            return
        shelves = int((z[1] - z[0]) / 0.3)
        if cell == "open" or self.ajar or cell == "sliding":
            if cell != "open" and shelves > 3 and self.w.chance(0.5):
                self._body(tube([(a, depth / 2, z[1] - 0.1) for a in x], 0.012))
                shelves = 0
            for level in np.linspace(*z, shelves + 1)[1:-1]:
                front = 0.0 if cell == "open" else 0.045
                self._body(block(x, (front, depth), about(self.board, level)))
        if cell == "flap":
            self._flap(x, z)
        elif cell == "sliding":
            self._sliding(x, z)
        elif cell != "open":
            ends = [x if middle < self.w.between(-0.1, 0.1) else x[::-1]]
            if wide > self.widest:
                ends = [(x[0], middle - self.gap), (x[1], middle + self.gap)]
            for hinge, edge in ends:
                self._door(hinge, edge, z, cell == "glazed")

    def _panel(self, wide: float, high: float) -> tuple[Mesh, float]:
        """A front, and the y of its middle."""
        if self.style == "eased":
            return block((0, wide), (-THICK, 0), (0, high), 0.007), -THICK
        if self.style == "slab" or min(wide, high) < 3 * self.rail:
            return leaf(wide, high, THICK, 0), -THICK
        mesh, edge = leaf(wide, high, THICK, self.rail, 1 + (high > 1.2)), self.rail * 1.35
        if self.style == "raised":
            return mesh + block((edge, wide - edge), (-THICK, -0.005), (edge, high - edge)), -THICK
        return mesh, -THICK * 0.65

    def _handle(self, mesh: Mesh) -> None:
        if self.gripped:
            self.w.add("handle", mesh, self.palette.metal)

    def _fitted(self, room: float) -> Mesh:
        return self.grip.scale(min(1, room * 0.8 / self.length))

    def drawer(self, x: Span, depth: float, z: Span) -> None:
        """A drawer with its tray and its pulls."""
        w, wide, high = self.w, x[1] - x[0], z[1] - z[0]
        out = depth * w.between(0.1, 0.75) if w.chance(self.ajar * 0.7) else -self.sunk
        mesh, face = self._panel(wide, high)
        edge, deep = max(self.face - self.reveal, 0.005), depth * self.tray - 0.035
        walls = border((edge, wide - edge), (high * 0.12, high * 0.82), (-deep, 0), 0.012)
        mesh += walls.turn("x", 90)
        mesh += block((edge, wide - edge), (0, deep), about(0.008, high * 0.15))
        w.add("drawer", mesh.move(x[0], -out, z[0]), self.front)
        twin = wide > self.widest and self.length < 0.16
        for a in (0.22, 0.78) if twin else (0.5,):
            level = z[0] + high * self.level
            self._handle(self._fitted(wide).move(x[0] + a * wide, face - out, level))

    def _flap(self, x: Span, z: Span) -> None:
        wide, high, up = x[1] - x[0], z[1] - z[0], self.w.chance(0.5)
        angle = self.w.between(20, 90) if self.w.chance(self.ajar) else 0

        def hang(mesh: Mesh) -> Mesh:
            return mesh.turn("x", angle).scale(z=-1 if up else 1).move(x[0], self.sunk, z[up])

        self.w.add("door", hang(self._panel(wide, high)[0]), self.front)
        self._handle(hang(self._fitted(wide).move(wide / 2, -THICK, high - 0.035)))

    def _sliding(self, x: Span, z: Span) -> None:
        wide, high = (x[1] - x[0]) / 2 + 0.012, z[1] - z[0]
        slid = wide * self.w.between(0.2, 0.9) if self.w.chance(self.ajar) else 0
        grip = self._fitted(high).turn("y", 90).scale(y=0.5)
        for left, y, at in ((x[0] + slid, 0, 0.04), (x[1] - wide, 0.021, wide - 0.06)):
            mesh = self._panel(wide, high)[0]
            self.w.add("door", mesh.move(left, self.sunk + y, z[0]), self.front)
            self._handle(grip.move(left + at, self.sunk + y - THICK, z[0] + high / 2))

    def _door(self, hinge: float, edge: float, z: Span, glazed: bool) -> None:
        w, wide, high = self.w, abs(edge - hinge), z[1] - z[0]
        angle = w.between(10, 120) if w.chance(self.ajar) else 0

        def hang(mesh: Mesh) -> Mesh:
            return mesh.turn("z", -angle).scale(np.sign(edge - hinge)).move(hinge, self.sunk, z[0])

        mesh = self._panel(wide, high)[0]
        if glazed:
            mesh = border((0, wide), (-THICK, 0), (0, high), self.rail)
            x, y = about(wide - 2 * self.rail, wide / 2), about(0.004, -THICK / 2)
            pane = block(x, y, about(high - 2 * self.rail, high / 2))
            w.add("door", hang(pane), self.palette.glass)
        w.add("door", hang(mesh), self.front)
        margin = min(self.length / 2 + 0.04, high / 2)
        level = np.clip(self.reach - z[0], margin, high - margin)
        if self.level == 0.5 and high < 1:
            level = high / 2
        grip = self._fitted(high).turn("y", 90).move(wide - self.rail * 0.6, -THICK, level)
        if not self.upright:
            along = max(wide / 2, wide - self.length / 2 - 0.03)
            level = np.clip(self.reach - z[0], 0.035, high - 0.035)
            grip = self._fitted(wide).move(along, -THICK * 0.8, level)
        self._handle(hang(grip))
