"""Tables and desks."""

from itertools import pairwise

import numpy as np

from paris3d_ros.shapes.kinds._cabinets import inset
from paris3d_ros.shapes.kinds._carcass import Carcass, Layout
from paris3d_ros.shapes.kinds._panels import Span, about, block, border, caster, puck, tube
from paris3d_ros.shapes.kinds.furniture import Palette, any_leg, at_corners, timber
from paris3d_ros.shapes.mesh import Mesh, curve, cylinder, join, lathe, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop

# The ranges of width, depth and height of dining, coffee, console, side and writing tables.
SIZES: tuple[tuple[Span, Span, Span], ...] = (
    ((0.9, 2.2), (0.75, 1.05), (0.68, 0.75)),
    ((0.7, 1.35), (0.45, 0.8), (0.3, 0.48)),
    ((0.8, 1.6), (0.3, 0.45), (0.7, 0.88)),
    ((0.38, 0.65), (0.35, 0.55), (0.45, 0.72)),
    ((0.9, 1.6), (0.5, 0.8), (0.7, 0.76)),
)
PEDESTALS: tuple[Layout, ...] = (
    [("drawers", 1)],
    [("drawers", 1)],
    [("drawer", 2), ("drawer", 1), ("drawer", 1)],
    [("door", 3), ("drawer", 1)],
    [("door", 3), ("open", 1)],
    [("open", 3), ("drawer", 1)],
    [("door", 1)],
)


def _top(
    w: Workshop,
    palette: Palette,
    wide: float,
    deep: float,
    z: float,
    oval: bool,
    wing: Span | None = None,
) -> None:
    """Add the top. `wing` is the width and length of an L-shaped desk's return, or None."""
    thick = w.pick(w.between(0.01, 0.03), w.between(0.02, 0.06))
    mesh = block(about(wide), about(deep), (0, thick), w.pick(0, 0, 0.005, 0.015))
    if oval:
        mesh = puck(wide / 2, deep / 2, thick, w.pick(2, 2, 2, 4))
    if wing:
        mesh += block((wide / 2 - wing[0], wide / 2), (-deep / 2 - wing[1], 0), (0, thick))
    finish = palette.accent(w.pick(timber(w), timber(w), palette.glass), 0.55)
    w.add("tabletop", mesh.move(z=z), finish)


def _rails(x: float, y: float, z: Span) -> Mesh:
    return border((-x, x), z, (-y, y), 0.02).turn("x", 90)


def _add_casters(w: Workshop, palette: Palette, x: float, y: float, height: float) -> None:
    r = height * 0.42
    fork = block(about(r), about(r * 1.4), (r, height))
    wheel = (caster(r).move(r * 0.4) + fork).turn("z", w.between(0, 180))
    w.add("wheel", at_corners(wheel, x, y), palette.accent(w.finish.dark(), 0.1))


def _end(w: Workshop, y: float, high: float) -> Mesh:
    """A loop, cross, A, T, C or panel that carries one end of a top."""
    r = w.between(0.012, 0.03)
    bars = join([block(about(0.06), (-y, y), z) for z in ((0, 0.035), (high - 0.03, high))])
    post = block(about(2 * r), about(w.between(0.05, 0.2)), (0, high))
    panel = block(about(w.between(0.018, 0.06)), (-y, y), (0, high))
    cross = tube([(0, -y, high - r), (0, y, 0)], r, 8)
    strut = tube([(0, y * 0.25, high), (0, y, 0)], r, 8)
    loop = border((-y, y), about(2 * r), (0, high), r * 1.5).turn("z", 90)
    crossed, splayed = cross + cross.scale(y=-1), strut + strut.scale(y=-1)
    return w.pick(
        loop, loop, crossed, splayed, bars + post, bars + post.move(y=y / 2), panel, panel
    )


def _apron_drawers(w: Workshop, carcass: Carcass, x: Span, y: float, z: Span, count: int) -> None:
    """Add a row of drawers between the front at -y and the back at y."""
    w.transform(lambda mesh: mesh.move(y=y))
    carcass.face, carcass.reveal = min(carcass.face, 0.02), min(carcass.reveal, 0.02)
    carcass.level, carcass.floored = 0.5, w.chance(0.35)
    hanging = w.chance(0.15)
    for span in pairwise(np.linspace(*x, count + 1)):
        if hanging:
            carcass.drawer(inset(span, 0.01), 2 * y, z)
        else:
            carcass.case(span, 2 * y, z, [("drawers", 1)])
    w.transform(lambda mesh: mesh.move(y=-y))


def _four_legged(w: Workshop, palette: Palette, wide: float, deep: float, high: float) -> None:
    drawers, braced, rolling = w.chance(0.68), w.chance(0.45), w.chance(0.13)
    oval = not drawers and w.chance(0.35)
    if oval and w.chance(0.6):
        wide = deep = min(wide, deep * 1.3)
    _top(w, palette, wide, deep, high, oval)
    r, lip = w.between(0.013, 0.022 + 0.018 * deep), w.pick(0, w.between(0.01, 0.1) * deep)
    x, y = np.array([wide, deep]) * (0.35 if oval else 0.5) - lip - r
    low = w.between(0.05, 0.1) if rolling else 0
    leg = any_leg(w, high - low, r, braced or rolling).move(z=low)
    w.add("leg", at_corners(leg, x, y), palette.legs)
    if rolling:
        _add_casters(w, palette, x, y, low)
    if braced:
        z = about(w.between(0.018, 0.035), low + high * w.between(0.12, 0.35))
        side = block(about(0.022, x), (-y, y), z)
        sides = side + side.scale(-1)
        if w.chance(0.5):
            w.add("body", block((-x, x), (-y, y), z), palette.main)
        else:
            tie = block((-x, x), about(0.025, w.pick(0, y)), z)
            w.add("leg", w.pick(sides, sides + tie, sides + tie, _rails(x, y, z)), palette.legs)
    if drawers:
        half = (x - r) * (w.between(0.3, 0.85) if wide > 0.7 and w.chance(0.45) else 1)
        count, y = max(1, round(half / w.between(0.18, 0.4))), y + r * w.between(-0.3, 0.9)
        drop = w.between(0.06, 0.17) if w.chance(0.8) else high * w.between(0.3, 0.5)
        z = (high - drop, high)
        _apron_drawers(w, Carcass(w, palette, 2 * half / count), (-half, half), y, z, count)
        if half < x - r and w.chance(0.8):
            end = _rails((x - half) / 2 + 0.005, y, z).move((x + half) / 2 + 0.005)
            w.add("body", end + end.scale(-1), palette.main)
    elif w.chance(0.6):
        apron = _rails(x + r / 2, y + r / 2, (high - w.between(0.04, 0.11), high))
        w.add("body", apron, palette.main)


def _pedestal(w: Workshop, palette: Palette, wide: float, deep: float, high: float) -> None:
    deep = max(deep, 0.45)
    _top(w, palette, min(wide, deep * w.pick(1, 1, 1.5)), deep, high, w.chance(0.7))
    r, foot, count = w.between(0.02, 0.07), deep * w.between(0.25, 0.38), w.pick(0, 0, 3, 4)
    turned = np.c_[r * w.rng.uniform(0.6, 1.5, 9), np.linspace(0.1, high, 9)]
    column = w.pick(cylinder(r, 0.1, high), lathe([(0, 0.1), *curve(turned, 32, False)]))
    toe = sweep([(0, 0, 0.18), (foot * 0.55, 0, 0.12), (foot * 1.15, 0, 0.015)], 0.02, 0.015)
    if count:
        mesh = join([column, *(toe.turn("z", 360 * i / count) for i in range(count))])
    else:
        tulip = curve(
            [(foot, 0), (r * 1.5, high * 0.12), (r, high * 0.5), (r * 2, high)], 20, False
        )
        plate = puck(foot, foot, 0.025, w.pick(2, 10)) + cylinder(r, 0, high)
        mesh = w.pick(plate, plate, lathe([(0, 0), *tulip]))
    w.add("leg", mesh, palette.legs)


def _trestle(w: Workshop, palette: Palette, wide: float, deep: float, high: float) -> None:
    _top(w, palette, wide, deep, high, False)
    x, y = wide * w.between(0.36, 0.48), deep * w.between(0.38, 0.49)
    end = _end(w, y, high).move(x)
    w.add("leg", end + end.scale(-1), palette.legs)
    if w.chance(0.4):
        w.add("body", block((-x, x), about(0.03), about(0.07, high * 0.5)), palette.main)
    if w.chance(0.5):
        count = 1 + (wide > 0.9)
        _apron_drawers(w, Carcass(w, palette, x), (-x, x), y, (high - 0.12, high), count)


def _cased(w: Workshop, palette: Palette, wide: float, deep: float, high: float) -> None:
    """A top on drawers and niches, which reach the floor or stand on short legs."""
    lip, count = w.pick(0, w.between(0.005, 0.05)), max(1, round(wide / w.between(0.45, 0.8)))
    _top(w, palette, wide + 2 * lip, deep + 2 * lip + 0.02, high, False)
    low, r = high * w.pick(0, w.between(0.05, 0.15), w.between(0.1, 0.35)), w.between(0.015, 0.03)
    if low and w.chance(0.25):
        low = min(low, 0.08)
        _add_casters(w, palette, wide / 2 - 0.05, deep / 2 - 0.05, low)
    elif low:
        leg = any_leg(w, low, r, True)
        w.add("leg", at_corners(leg, wide / 2 - r, deep / 2 - r), palette.legs)
    w.transform(lambda mesh: mesh.move(y=deep / 2))
    carcass, layout = Carcass(w, palette, wide / count), w.pick(*PEDESTALS, *PEDESTALS[-2:-1] * 2)
    for span in pairwise(np.linspace(*about(wide), count + 1)):
        carcass.case(span, deep, (low, high), layout)


def _desk(w: Workshop, palette: Palette) -> None:
    """A desk on one or two pedestals, perhaps with a return or a hutch."""
    x, y, high = w.between(0.5, 0.9), w.between(0.25, 0.4), w.between(0.7, 0.76)
    lip, bay = w.pick(0, w.between(0.01, 0.04)), min(w.between(0.32, 0.5), x * 0.7)
    wing = (w.between(0.4, 0.55), w.between(0.6, 1.1)) if w.chance(0.25) else None
    _top(w, palette, 2 * (x + lip), 2 * (y + lip) + 0.02, high, False, wing)
    carcass = Carcass(w, palette, bay)
    both = not wing and w.chance(0.45)
    low = w.pick(0, 0, 0.06, w.between(0.08, 0.2), w.between(0.25, 0.42))
    if w.chance(0.5):
        knees = (bay - x, x - bay if both else x - 0.03)
        _apron_drawers(w, carcass, knees, y, (high - w.between(0.06, 0.14), high), 1)
    carcass.floored = w.chance(0.75)
    r, rolling = w.between(0.015, 0.028), low == 0.06 and w.chance(0.5)
    leg, end = any_leg(w, max(low, 0.05), r, True), _end(w, y, high)
    if low > 0.06 or w.chance(0.2):
        post = any_leg(w, high, r, True).move(y=y - r)
        end = post + post.scale(y=-1)
    if not both:
        w.add("leg", end.move(x - 0.025), palette.legs)
    if wing:
        far = _end(w, wing[0] / 2 - 0.03, high).turn("z", 90)
        w.add("leg", far.move(x + lip - wing[0] / 2, 0.04 - y - wing[1]), palette.legs)
    if w.chance(0.5):
        modesty = block((-x, x), (y - 0.02, y), (max(low, high * w.between(0, 0.6)), high))
        w.add("body", modesty, palette.main)
    if w.chance(0.12):
        z = (high + 0.02, high + w.between(0.15, 0.65))
        hutch = border((-x, x), (y - 0.22, y), z, 0.018) + block((-x, x), (y - 0.01, y), z)
        w.add("body", hutch, palette.main)
    w.transform(lambda mesh: mesh.move(y=y))
    for centre in (bay / 2 - x, x - bay / 2)[: 1 + both]:
        layout = w.pick(*PEDESTALS[: 2 if low > 0.2 else None])
        carcass.case(about(bay, centre), 2 * y, (low, high), layout)
        if rolling:
            wheels = at_corners(caster(low / 2), bay / 2 - 0.04, y - 0.04)
            w.add("wheel", wheels.move(centre, y), palette.accent(w.finish.dark(), 0.1))
        elif low:
            w.add("leg", at_corners(leg, bay / 2 - r, y - r).move(centre, y), palette.legs)
    flip = w.pick(-1, 1)
    w.transform(lambda mesh: mesh.scale(flip))


def table(w: Workshop) -> None:
    """A dining, coffee, console, side or bedside table, a trolley or a desk."""
    palette = Palette(w)
    if w.chance(0.33):
        _desk(w, palette)
        return
    wide, deep, high = (w.between(*span) for span in w.pick(*SIZES))
    build = w.pick(*[_four_legged] * 7, _trestle, _trestle, _cased, _cased, _pedestal)
    build(w, palette, wide, deep, high)


RECIPES: dict[str, Recipe] = {"table": table}
