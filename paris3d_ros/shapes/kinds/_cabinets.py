"""The finishes, carcasses and doors of box-shaped appliances. The carcass starts at y = 0."""

from collections.abc import Callable

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds._panels import Span, about, block, border, casing, pull
from paris3d_ros.shapes.mesh import Mesh, Points, cylinder, join, slab
from paris3d_ros.shapes.workshop import Workshop


class Palette:
    """One appliance's finishes. A third of the time they are all the same."""

    def __init__(self, w: Workshop) -> None:
        f = w.finish
        white, steel = (f.plain(np.full(3, w.between(*v)), 0) for v in ((0.85, 1), (0.4, 0.8)))
        self._w, self._uniform = w, w.chance(0.33)
        self.body = w.pick(white, steel, casing(w), casing(w))
        self.door = self.other(self.body, 0.6)
        self.panel = self.other(w.pick(self.body, self.door), 0.55)
        self.grip = self.other(w.pick(self.door, f.metal()), 0.6)
        self.knob = self.other(self.grip, 0.5)
        self.key = self.other(w.pick(self.knob, self.panel), 0.5)
        self.dark = self.other(f.dark(), 0.9)
        self.glass = self.other(w.pick(self.dark, self.dark, f.plain((0.5, 0.6, 0.68))), 0.85)
        self.screen = self.other(w.pick(self.dark, self.dark, f.printed(0.02), f.plastic()), 1)
        self.inside = self.other(w.pick(self.body, white, steel), 0.85)

    def other(self, usual: Finish, same: float) -> Finish:
        """`usual` with probability `same`, or else any casing; the body's if all are alike."""
        if self._uniform:
            return self.body
        return usual if self._w.chance(same) else casing(self._w)


class Front:
    """Pieces that move together, such as a door and its fittings, built about the plane y = 0."""

    def __init__(self, w: Workshop) -> None:
        self._w = w
        self._pieces: list[tuple[str, Mesh, Finish]] = []

    def add(self, part: str, mesh: Mesh, finish: Finish) -> None:
        self._pieces.append((part, mesh, finish))

    def change(self, change: Callable[[Mesh], Mesh]) -> None:
        """Move or turn every piece added so far."""
        self._pieces = [(part, change(mesh), finish) for part, mesh, finish in self._pieces]

    def fix(
        self, y: float, axis: str = "z", angle: float = 0, hinge: tuple[float, ...] = (0, 0, 0)
    ) -> None:
        """Add the pieces to the object with their face at `y`, then swung about the hinge."""
        for part, mesh, finish in self._pieces:
            placed = mesh.move(y=y)
            if angle:
                placed = placed.move(*-np.array(hinge)).turn(axis, angle).move(*hinge)
            self._w.add(part, placed, finish)


def inset(span: Span, margin: float) -> Span:
    """The span without a margin at each end."""
    return span[0] + margin, span[1] - margin


def portion(span: Span, start: float, end: float) -> Span:
    """The stretch between two fractions of a span."""
    length = span[1] - span[0]
    return span[0] + length * start, span[0] + length * end


def middle(span: Span) -> float:
    return (span[0] + span[1]) / 2


def extent(span: Span) -> float:
    return span[1] - span[0]


def plate(x: Span, z: Span, out: float = 0.002) -> Mesh:
    """A thin panel standing out of the plane y = 0."""
    return block(x, (-out, 0), z)


def prism(x: Span, outline: Points) -> Mesh:
    """A polygon of (y, z) corners extruded along x."""
    return Mesh(slab(outline, extent(x)).triangles[..., [2, 0, 1]]).move(middle(x))


def opening(w: Workshop, chance: float = 0.2, widest: float = 110) -> float:
    """A door's angle: 0 when shut."""
    return w.pick(w.between(12, widest), w.between(60, widest)) if w.chance(chance) else 0.0


def carcass(x: Span, deep: float, z: Span, wall: float = 0, rounding: float = 0) -> Mesh:
    """A solid box, or with a `wall` thickness one that is open at the front."""
    if not wall:
        return block(x, (0, deep), z, rounding)
    return border(x, (0, deep), z, wall) + block(x, (deep - wall, deep), z)


def rack(x: Span, y: Span, z: float, pitch: float = 0.035) -> Mesh:
    """A level wire shelf."""
    level = about(0.005, z)
    wire = block(about(0.005), y, level)
    wires = [wire.move(a) for a in np.linspace(*x, int(extent(x) / pitch) + 2)]
    return join(wires + [block(x, about(0.006, b), level) for b in y])


def feet(w: Workshop, p: Palette, x: Span, deep: float, high: float, r: float) -> None:
    """Add four round or square feet under z = 0."""
    foot = w.pick(cylinder(r, -high, 0), block(about(2 * r), about(2 * r), (-high, 0)))
    margin = r * w.between(1.1, 2.5)
    corners = [foot.move(a, b) for a in inset(x, margin) for b in inset((0, deep), margin)]
    w.add("body", join(corners), w.pick(p.dark, p.body))


def slats(x: Span, z: Span, count: int) -> Mesh:
    """A vent's level louvres on the plane y = 0."""
    step = extent(z) / count
    slat = plate(x, (z[0], z[0] + step / 2), 0.003)
    return join([slat.move(z=i * step) for i in range(count)])


def grip(w: Workshop, length: float) -> Mesh:
    """A pull along x out of the plane y = 0: any usual one, a flat strap or a solid ridge."""
    style, half = w.pick("pull", "pull", "pull", "pull", "strap", "ridge"), length / 2
    if style == "pull":
        return pull(w, length, w.between(1, 1.9))
    out, z = w.between(0.025, 0.05), about(w.between(0.015, 0.035))
    if style == "ridge":
        return block((-half, half), (-out * 0.65, 0.005), z, w.pick(0, 0.006))
    posts = [block(about(0.014, a), (-out, 0), z) for a in (0.007 - half, half - 0.007)]
    return join([block((-half, half), (-out, 0.01 - out), z), *posts])


def door_leaf(
    w: Workshop, front: Front, p: Palette, x: Span, z: Span, thick: float, window: float = 0
) -> None:
    """Add a door behind the plane y = 0, glazed up to a margin of `window` if that is set."""
    if window and w.chance(0.45):
        front.add("door", border(x, (0, thick), z, window), p.door)
        pane = (thick * w.between(0.1, 0.5), thick * 0.7)
        front.add("door", block(inset(x, window), pane, inset(z, window)), p.glass)
        return
    front.add("door", block(x, (0, thick), z, w.pick(0, 0, 0.004, 0.01)), p.door)
    if window:
        pane_x, pane_z = inset(x, window * w.between(0.7, 1.3)), inset(z, window)
        front.add("door", block(pane_x, (-0.002, thick + 0.001), pane_z), p.glass)
