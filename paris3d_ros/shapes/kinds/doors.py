"""Room, entrance and sliding doors."""

from itertools import pairwise

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds._panels import about, block, border, pull, round_pull, stud, tube
from paris3d_ros.shapes.kinds.furniture import Palette, timber
from paris3d_ros.shapes.mesh import Mesh, box, ellipsoid, join, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop

Piece = tuple[str, Mesh, Finish]


def _handle(w: Workshop, wide: float, sliding: bool) -> Mesh:
    """A grip out of the plane y = 0, on a leaf that lies towards -x."""
    styles = ["lever"] * 5 + ["knob"] * 3 + ["pull", "pull", "bar", "push", "ring"]
    style, out = (
        w.pick("pull", "bar", "flush") if sliding else w.pick(*styles),
        w.between(0.04, 0.07),
    )
    if style in ("pull", "bar"):
        length = w.between(0.14, 0.35) if style == "pull" else w.between(0.4, 1.4)
        return pull(w, length, w.between(1.3, 2.2)).turn("y", 90)
    if style == "flush":
        return border(about(0.045), (-0.008, 0), about(w.between(0.1, 0.22)), 0.01)
    if style == "push":
        return pull(w, wide * 0.78, 2).move(-wide * 0.39)
    rose = stud(w.between(0.024, 0.036), 0.009, w.pick(2, 2, 10))
    plate = box(w.between(0.04, 0.06), 0.012, w.between(0.14, 0.26), 0.004).move(z=-0.03)
    mount, r = w.pick(rose, rose, plate), w.between(0.007, 0.012)
    if style == "ring":
        angle = np.linspace(0, 2 * np.pi, 9)
        ring = np.c_[np.sin(angle), -0.3 + 0 * angle, np.cos(angle) - 1] * out
        return rose + sweep(ring, 0.007)
    mount += tube([(0, 0, 0), (0, -out, 0)], r)
    if style == "knob":
        size = w.between(0.024, 0.036)
        ball = ellipsoid(size, size * w.between(0.55, 1), size).move(y=-out)
        return mount + w.pick(ball, ball, round_pull(w, size))
    long, wave = w.between(0.1, 0.15), w.pick(0, 0, 0.012)
    knots = [(r, -out, 0), (-long / 2, -out, wave), (-long, -out, -wave)]
    mount += sweep(knots, r * w.between(1, 1.4), r * w.between(0.5, 1), w.pick(2, 8))
    if w.chance(0.2):
        mount += tube([knots[-1], (-long, -out * 0.3, -wave)], r)
    return mount


def _leaf(w: Workshop, palette: Palette, wide: float, high: float, thick: float) -> list[Piece]:
    """A leaf from the origin along +x and +z, centred on the plane y = 0."""
    style = w.pick(
        *["flush", "panel", "glazed"] * 2, "panel", "half", "vision", "planks", "louvred"
    )
    x, y, z, main = (0, wide), about(thick), (0, high), palette.main
    if style == "flush":
        return [("door", block(x, y, z), main)]
    if style == "planks":
        edges = np.linspace(0, wide, w.pick(5, 7, 9))
        boards = [block((a + 0.003, b - 0.003), y, z) for a, b in pairwise(edges)]
        ledges = [block(x, (0, thick), about(0.12, high * a)) for a in (0.15, 0.85)]
        return [("door", join(boards + ledges[: w.pick(0, 2)]), main)]
    if style == "vision":
        slot = about(wide * w.between(0.15, 0.5), wide * w.pick(0.5, 0.6))
        ends = np.linspace(high * w.between(0.1, 0.65), high * 0.88, w.pick(2, 2, 6, 8))
        slots = [(low, top) for low, top in ends.reshape(-1, 2)]
        beads = [border(slot, about(thick + 0.014), tall, 0.02) for tall in slots]
        panes = join([block(slot, about(thick + 0.004), tall) for tall in slots])
        return [("door", join([block(x, y, z), *beads]), main), ("door", panes, palette.glass)]
    rail = min(w.between(0.05 if style == "glazed" else 0.09, 0.14), wide / 5)
    bar = w.between(0.02, 0.035) if style == "glazed" else rail * 0.8
    columns = w.pick(1, 1, 2, 3 if style == "glazed" else 2)
    levels = w.pick(
        [0, 1], [0, 0.4, 1], [0, 0.4, 0.8, 1], np.linspace(0, 1, w.pick(4, 5, 6)).tolist()
    )
    kick, raised = rail * w.between(1, 2), w.chance(0.6)
    xs = np.linspace(rail, wide - rail, columns + 1)
    zs = kick + np.array(levels) * (high - rail - kick)
    wood = [border(x, y, z, rail), block(x, y, (0, kick))]
    wood += [block(about(bar, a), y, z) for a in xs[1:-1]]
    wood += [block(x, y, about(bar, a)) for a in zs[1:-1]]
    pieces: list[Piece] = []
    for low, top in pairwise(zs):
        infill = block((xs[0], xs[-1]), about(thick * 0.35), (low, top))
        if style == "glazed" or (style == "half" and top > high * 0.6):
            pieces.append(("door", infill, palette.glass))
        elif style == "louvred":
            slat = block((xs[0], xs[-1]), about(0.006), about(0.05)).turn("x", 35)
            wood += [slat.move(z=a) for a in np.arange(low, top, 0.045)]
        else:
            wood.append(infill)
            field = (low + bar * 0.9, top - bar * 0.9)
            for a, b in pairwise(xs) if raised else ():
                wood.append(block((a + bar * 0.7, b - bar * 0.7), about(thick * 0.8), field))
    return [*pieces, ("door", join(wood), main)]


def _surround(half: float, high: float, width: float, y: tuple[float, float]) -> Mesh:
    post = block((half, half + width), y, (0, high))
    return post + post.scale(-1) + block(about(2 * (half + width)), y, (high, high + width))


def _frame(w: Workshop, palette: Palette, half: float, high: float, thick: float) -> None:
    """Add jambs, perhaps with architraves, a sill, a transom or side lights."""
    jamb, front = w.pick(w.between(0.02, 0.05), w.between(0.04, 0.12)), -thick / 2
    y = (front - w.pick(0, w.between(0, 0.06)), thick / 2 + w.between(0, w.pick(0.03, 0.15)))
    mesh = _surround(half, high, jamb, y)
    if w.chance(0.45):
        wide = w.between(0.05, 0.12)
        for face in ((y[0] - 0.016, y[0]), (y[1], y[1] + 0.016)):
            mesh += _surround(half + 0.006, high + 0.006, wide, face)
        if w.chance(0.2):
            crown = about(0.04, high + wide)
            mesh += block(about(2 * (half + wide) + 0.06), (y[0] - 0.04, y[1]), crown)
    elif w.chance(0.25):
        side, over = w.pick((0, 0.4), (0.35, 0), (0.3, 0.35))
        mesh += _surround(half + side, high + over, jamb, y)
        if over:
            glass = block(about(2 * (half + side)), about(0.008), (high + jamb, high + over))
            w.add("frame", glass, palette.glass)
        if side:
            glass = block((half + jamb, half + side), about(0.008), (0, high))
            w.add("frame", glass + glass.scale(-1), palette.glass)
    if w.chance(0.25):
        mesh += block(about(2 * (half + jamb)), y, (-w.between(0.015, 0.05), 0))
    w.add("frame", mesh, palette.accent(timber(w), 0.5))


def door(w: Workshop) -> None:
    """A single, double or sliding door, shut or ajar, usually in its frame."""
    palette, sliding, framed = Palette(w), w.chance(0.12), w.chance(0.8)
    double = w.chance(0.65 if sliding else 0.22)
    wide, high = w.between(0.55 if double else 0.68, 1.0), w.between(1.95, 2.3)
    thick, gap = w.between(0.03, 0.06), w.between(0.0002, 0.006)
    pieces = _leaf(w, palette, wide, high, thick)
    if w.chance(0.95):
        handle = _handle(w, wide, sliding)
        handle = handle.move(wide - w.between(0.05, 0.09), -thick / 2, w.between(0.88, 1.12))
        both = handle + handle.scale(y=-1)
        pieces.append(("handle", both if w.chance(0.8) else handle, palette.metal))
    if not sliding and w.chance(0.35):
        pins = [tube([(0, 0, z), (0, 0, z + 0.1)], 0.008) for z in (0.2, high / 2, high - 0.3)]
        pieces.append(("door", join(pins).move(y=-thick / 2), palette.metal))
    half, ajar = (wide if double else wide / 2) + gap, framed and w.chance(0.3)
    for side in (1, -1) if double else (w.pick(1, -1),):
        opening = w.between(0.1, 1) if ajar and w.chance(0.8) else 0
        for part, piece, finish in pieces:
            if not sliding:
                mesh = piece.turn("z", -100 * opening).move(gap / 2 - half)
            elif double:
                slid = opening * wide * 0.7 * (side > 0)
                mesh = piece.scale(-1).move(slid + 0.01, thick / 2 * (1 - side))
            else:
                mesh = piece.move(-half - opening * wide * 0.7, -thick)
            w.add(part, mesh.scale(side), finish)
    if framed:
        _frame(w, palette, half, high + gap, thick * (3 if sliding and double else 1))
    if framed and sliding and not double:
        track = block(about(wide * 2.6), (-thick * 1.5, 0), (high + gap, high + 0.05))
        w.add("frame", track, palette.metal)


RECIPES: dict[str, Recipe] = {"door": door}
