"""Things to drink and eat from, and vases."""

from paris3d_ros.shapes.kinds.vessel_pieces import Wall, lined, side_handle, trim, wall, ware
from paris3d_ros.shapes.mesh import box, curve, lathe
from paris3d_ros.shapes.workshop import Recipe, Workshop


def mug(w: Workshop) -> None:
    """A coffee mug, camping mug, teacup or tankard."""
    u = w.between
    radius = u(0.033, 0.052)
    if w.chance(0.2):
        vessel = wall(w, radius, radius * u(1.2, 1.8), "round", "footed", "bell")
    else:
        tall = radius * (u(2.7, 3.6) if w.chance(0.15) else u(1.7, 2.7))
        vessel = wall(
            w,
            radius,
            tall,
            *["straight"] * 5,
            "flared",
            "flared",
            "barrel",
            "bell",
            "tapered",
            "waisted",
        )
    glaze = ware(w, 0.1, 0)
    outer = glaze
    if w.chance(0.35):
        outer = w.finish.banded(
            glaze, w.finish.printed(u(0.015, 0.06)), u(0, 0.025), vessel.height * u(0.7, 1)
        )
    w.add("body", vessel.hollow(u(0.002, 0.0055), w.pick(0, 0, 0.0015)), lined(w, vessel, outer))
    w.add(
        "handle",
        side_handle(w, vessel, radius * u(0.55, 0.95), u(0.0025, 0.006)),
        trim(w, glaze, 0.8),
    )


def cup(w: Workshop) -> None:
    """A tumbler, paper cup, stacking cup or travel cup."""
    u = w.between
    radius, covered = u(0.026, 0.05), w.chance(0.25)
    height = radius * (u(2.4, 4) if covered else u(1.4, 3.4))
    vessel = wall(w, radius, height, *["flared"] * 4, "straight", "straight", "bell", "barrel")
    if w.chance(0.25):
        step, foot, waist = u(0.3, 0.88), u(0.68, 0.85), u(0.86, 0.92)
        knots = [(foot, 0), (waist, step), (waist + 0.06, step + 0.02), (1, 1)]
        vessel = Wall(curve(knots, 28, False) * [radius, height])
    finish = ware(w, 0.12, 0.25)
    w.add(
        "body",
        vessel.hollow(u(0.0015, 0.004), w.pick(0, u(0.001, 0.004))),
        lined(w, vessel, finish),
    )
    if covered:
        r, top = vessel.rim + 0.003, u(0.008, 0.02)
        dip = top - u(0, 0.006)
        lid = lathe(
            [
                (r, -0.004),
                (r, 0.004),
                (r * 0.92, 0.005),
                (r * 0.86, top),
                (r * 0.74, top),
                (r * 0.7, dip),
                (0, dip),
            ]
        )
        if w.chance(0.4):
            lid += box(0.012, 0.022, u(0.008, 0.02), 0.004).move(r * 0.7, 0, top)
        w.add("lid", lid.move(z=height), trim(w, finish, 0.2))


def wine_glass(w: Workshop) -> None:
    """A wine glass, flute, goblet or cocktail glass."""
    u = w.between
    radius, deep, belly, mouth = w.pick(
        (u(0.033, 0.05), u(0.07, 0.115), u(0.8, 1), u(0.65, 0.9)),
        (u(0.022, 0.03), u(0.1, 0.13), 0.85, u(0.8, 1)),
        (u(0.035, 0.045), u(0.06, 0.09), 0.8, 1.08),
        (u(0.045, 0.06), u(0.04, 0.07), u(0.35, 0.7), 1.2),
    )
    stem, rod, foot = u(0.035, 0.1), u(0.003, 0.007), u(0.03, 0.042)
    knots = [(rod / radius, 0), (belly, 0.25), (min(1, belly + 0.3), 0.55), (mouth, 1)]
    finish = ware(w, 0.4, 0)
    lower = trim(w, finish, 0.8)
    w.add("bowl", Wall(curve(knots, 20, False) * [radius, deep]).hollow(0.002).move(z=stem), finish)
    shaft = [
        (rod * 1.7, 0.008),
        (rod, stem * 0.35),
        (rod * w.pick(1, 1, 1.8), stem * 0.6),
        (rod, stem * 0.8),
        (rod * 1.4, stem + 0.002),
    ]
    w.add("stem", lathe(curve(shaft, 14, False)), lower)
    w.add(
        "base",
        lathe([(0, 0), (foot, 0), (foot, 0.002), (foot * 0.45, 0.005), (rod * 1.6, 0.009)]),
        lower,
    )


def bowl(w: Workshop) -> None:
    """A cereal, rice, mixing or square bowl."""
    u = w.between
    radius = w.pick(u(0.05, 0.09), u(0.07, 0.15))
    vessel = wall(
        w,
        radius,
        radius * u(0.5, 1.05),
        "round",
        "round",
        "footed",
        "footed",
        "flared",
        "bell",
        "shallow",
        power=w.pick(2, 2, 2, 2, 2, u(3, 5)),
    )
    finish = w.finish.wood() if w.chance(0.12) else lined(w, vessel, ware(w))
    w.add("body", vessel.hollow(u(0.002, 0.006), w.pick(0, 0, u(0.002, 0.012))), finish)


def plate(w: Workshop) -> None:
    """A dinner plate, saucer or platter."""
    u = w.between
    radius, well, height = u(0.07, 0.15), u(0.5, 0.8), u(0.012, 0.03)
    knots = [(well, 0), (well + 0.1, u(0.3, 0.85)), (1, 1)]
    vessel = Wall(
        curve(knots, 12, False) * [radius, height],
        w.pick(1, 1, 1, u(0.65, 0.85)),
        w.pick(2, 2, 2, u(3, 7)),
    )
    w.add(
        "body",
        vessel.hollow(u(0.003, 0.005)),
        w.finish.banded(ware(w), ware(w), height * u(0.6, 2), 1),
    )


def vase(w: Workshop) -> None:
    """An urn, a cylinder, or a bud vase with a long neck."""
    u = w.between
    radius, finish = u(0.035, 0.1), ware(w, 0.1, 0.35)
    if w.chance(0.55):
        vessel = wall(
            w,
            radius,
            radius * u(2, 4.5),
            "ewer",
            "ewer",
            "barrel",
            "waisted",
            "globe",
            "flared",
            "straight",
        )
        w.add("body", vessel.hollow(0.004, w.pick(0, 0.005)), finish)
        return
    height, r, long = radius * u(1.7, 3), radius * u(0.2, 0.38), radius * u(0.9, 2)
    knots = [
        (radius * u(0.5, 0.8), 0),
        (radius, height * u(0.3, 0.6)),
        (radius * 0.65, height * 0.85),
        (r, height),
    ]
    w.add("body", lathe([(0, 0), *curve(knots, 24, False)]), finish)
    neck = curve([(r, 0), (r * 0.85, long * 0.5), (r * u(0.9, 1.8), long)], 10, False)
    w.add("neck", Wall(neck).hollow(0.003).move(z=height), finish)


RECIPES: dict[str, Recipe] = {
    "mug": mug,
    "cup": cup,
    "wine glass": wine_glass,
    "bowl": bowl,
    "plate": plate,
    "vase": vase,
}
