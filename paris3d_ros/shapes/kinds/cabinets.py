"""Storage furniture, from bedside chests to wardrobes."""

import numpy as np

from paris3d_ros.shapes.kinds._carcass import THICK, Carcass, Layout
from paris3d_ros.shapes.kinds._panels import Span, about, block, border, puck
from paris3d_ros.shapes.kinds.furniture import Palette, any_leg, at_corners, timber
from paris3d_ros.shapes.mesh import ellipsoid
from paris3d_ros.shapes.workshop import Recipe, Workshop

DOOR: Layout = [("door", 1)]
DRAWERS: Layout = [("drawers", 1)]
GLAZED: Layout = [("glazed", 1)]
SLIDING: Layout = [("sliding", 1)]
FLAP: Layout = [("flap", 1)]
OPEN: Layout = [("open", 1)]
UNDER_DRAWER: Layout = [("door", 3.2), ("drawer", 1)]
UNDER_PAIR: Layout = [("door", 3.2), ("pair", 1)]
NICHE: Layout = [("drawers", 1.6), ("open", 1)]

# The ranges of a bay's width, depth and height; the numbers of bays; what it may stand on.
SIZES: dict[str, tuple[Span, Span, Span, tuple[int, ...], str]] = {
    "bedside": ((0.35, 0.6), (0.3, 0.48), (0.35, 0.65), (1,), "none plinth legs legs feet"),
    "chest": ((0.5, 1.0), (0.38, 0.55), (0.6, 1.25), (1, 1, 1, 2), "none plinth legs feet"),
    "base": ((0.3, 0.9), (0.52, 0.62), (0.68, 0.8), (1, 1, 1, 2, 3), "kick kick kick feet none"),
    "wall": ((0.3, 0.9), (0.28, 0.38), (0.35, 1.0), (1, 1, 1, 2), "none"),
    "sideboard": ((0.36, 0.6), (0.35, 0.52), (0.5, 0.85), (2, 3, 3, 4), "plinth legs legs feet"),
    "media": ((0.4, 0.7), (0.35, 0.5), (0.28, 0.5), (2, 3), "none plinth legs feet"),
    "wardrobe": ((0.45, 1.1), (0.48, 0.65), (1.6, 2.2), (1, 1, 2, 3), "none plinth kick feet"),
    "filing": ((0.38, 0.9), (0.45, 0.68), (0.55, 1.4), (1,), "none plinth kick"),
    "bookcase": ((0.4, 0.95), (0.28, 0.45), (1.0, 2.1), (1, 1, 2, 3), "none plinth kick feet"),
    "cupboard": ((0.4, 1.1), (0.3, 0.55), (0.5, 1.5), (1,), "none plinth legs feet"),
}


def _layouts(w: Workshop, style: str) -> list[Layout]:
    """What a bay of this style may hold."""
    low = w.between(0.25, 0.42)
    layouts: dict[str, list[Layout]] = {
        "bedside": [DRAWERS, DRAWERS, UNDER_DRAWER, DOOR, NICHE, [("open", 2), ("drawer", 1)]],
        "chest": [DRAWERS, DRAWERS, [("drawers", 4), ("pair", 1)]],
        "base": [DOOR, DOOR, DRAWERS, UNDER_DRAWER, UNDER_DRAWER, UNDER_PAIR],
        "wall": [DOOR, DOOR, DOOR, GLAZED, FLAP, [("open", 1), ("door", 2.5)][:: w.pick(1, -1)]],
        "sideboard": [DOOR, DOOR, DRAWERS, UNDER_DRAWER, UNDER_DRAWER, GLAZED],
        "media": [DOOR, DRAWERS, NICHE, GLAZED, FLAP],
        "wardrobe": [
            DOOR,
            DOOR,
            SLIDING,
            [("drawers", low), ("door", 1)],
            [("door", 1), ("door", low)],
            [("drawers", low * 2), ("open", 0.4), ("door", 0.6)],
        ],
        "filing": [DRAWERS],
        "bookcase": [
            [(w.pick("door", "door", "drawers"), low), (w.pick("open", "glazed"), 1 - low)],
            [("door", low), ("pair", 0.11), (w.pick("open", "glazed"), 1 - low)],
            [("door", 1), ("open", 1), (w.pick("door", "glazed", "flap"), 1)],
            GLAZED,
        ],
        "cupboard": [DOOR, DOOR, GLAZED, SLIDING, UNDER_PAIR, [("drawer", 1), ("door", 3.5)]],
    }
    return layouts[style]


def _support(w: Workshop, palette: Palette, style: str, wide: float, depth: float) -> float:
    """Add what the case stands on, and return its height."""
    if style == "none":
        return 0
    if style in ("plinth", "kick"):
        low, out = w.between(0.05, 0.13), w.pick(0, 0.02, 0.03, -0.03)
        front = w.between(0.04, 0.08) if style == "kick" else -out
        span = about(wide + (0 if style == "kick" else 2 * out))
        walls = border(span, (0, low), (-depth, -front), 0.02).turn("x", 90)
        w.add("body", walls, palette.accent(w.finish.dark(), 0.85))
        return low
    low, r = w.between(0.08, 0.3), w.between(0.013, 0.03)
    leg = any_leg(w, low, r)
    if style == "feet":
        low, r = w.between(0.025, 0.1), w.between(0.018, 0.045)
        bracket = block((-2 * r, r), (r - 0.02, r), (0, low))
        leg = w.pick(
            ellipsoid(r, r, low * 0.55).move(z=low * 0.55),
            block(about(2 * r), about(2 * r), (0, low)),
            puck(r * 0.7, r * 0.7, low, w.pick(2, 10), w.pick(1, 1.4)),
            bracket + bracket.turn("z", -90).scale(y=-1),
        )
    inset = r + w.pick(0, 0, w.between(0, 0.05))
    x, y = wide / 2 - inset, depth / 2 - inset
    legs = at_corners(leg, x, y)
    if wide > 1.5 and w.chance(0.4):
        legs += at_corners(leg, 0, y)
    w.add("leg", legs.move(y=depth / 2), palette.legs)
    if low > 0.12 and w.chance(0.3):
        apron = border((-x, x), (low - 0.05, low), (-y, y), 0.02).turn("x", 90)
        w.add("body", apron.move(y=depth / 2), palette.main)
    return low


def _top(w: Workshop, palette: Palette, style: str, wide: float, depth: float, z: float) -> None:
    """Add a worktop, an overhanging top or a stepped cornice."""
    steps = w.pick(1, 3) if z > 1.4 or style == "wall" else 1
    lip, thick = w.pick(0, w.between(0.005, 0.035)), w.between(0.015, 0.04)
    finish = palette.accent(timber(w), 0.2 if style == "base" else 0.75)
    for step in range(steps):
        out = lip + 0.014 * step
        level = (z + step * thick, z + (step + 1) * thick)
        mesh = block(about(wide + 2 * out), (-THICK - out, depth), level, w.pick(0, 0.007))
        w.add("body", mesh, finish)
    if z < 1.1 and style != "wall" and w.chance(0.12):
        w.add("body", block(about(wide), (depth - 0.02, depth), (z, z + 0.12)), finish)


def cabinet(w: Workshop) -> None:
    """A kitchen unit, chest, sideboard, wardrobe, filing cabinet, bookcase or cupboard."""
    style = w.pick(*SIZES, "base", "base", "wall", "chest", "cupboard", "wardrobe")
    widths, depths, heights, counts, supports = SIZES[style]
    bay, depth, height = w.between(*widths), w.between(*depths), w.between(*heights)
    count, palette = w.pick(*counts), Palette(w)
    bays = np.full(count, min(bay, 2.4 / count))
    if count > 1 and w.chance(0.35):
        bays[count // 2] *= w.pick(0.65, 1.5)
    wide, topless = bays.sum(), style == "base" and w.chance(0.5)
    low = _support(w, palette, w.pick(*supports.split()), wide, depth)
    carcass = Carcass(w, palette, bays.min(), topless)
    carcass.floored = w.chance(0.85)
    if style == "filing":
        carcass.pitch = w.between(0.27, 0.36)
    elif style == "wall":
        carcass.reach = 0
    elif style == "wardrobe":
        carcass.reach = w.between(0.9, 1.2)
    options = _layouts(w, style)
    layouts = [w.pick(*options) for _ in bays]
    if count > 2 and w.chance(0.2):
        layouts[1] = OPEN
    if w.chance(0.3):
        layouts = [layouts[0]] * count
    elif count > 2 and w.chance(0.7):
        layouts = [layouts[min(i, count - 1 - i)] for i in range(count)]
    for right, size, layout in zip(np.cumsum(bays) - wide / 2, bays, layouts, strict=True):
        carcass.case((right - size, right), depth, (low, low + height), layout)
    if not topless and w.chance(0.2 if style in ("wall", "filing") else 0.6):
        _top(w, palette, style, wide, depth, low + height)


RECIPES: dict[str, Recipe] = {"cabinet": cabinet}
