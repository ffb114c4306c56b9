"""Hand-held devices."""

from paris3d_ros.shapes.kinds._panels import (
    about,
    block,
    casing,
    display,
    keypad,
    puck,
    stud,
    trim,
)
from paris3d_ros.shapes.mesh import cylinder, lathe
from paris3d_ros.shapes.workshop import Recipe, Workshop


def phone(w: Workshop) -> None:
    """A smartphone, a keypad phone or a flip phone, lying on its back."""
    style, finish = w.pick("smart", "smart", "bar", "flip"), casing(w)
    wide, long, thick = w.between(0.043, 0.053), w.between(0.09, 0.125), w.between(0.01, 0.017)
    if style == "smart":
        wide, long, thick = w.between(0.06, 0.078), w.between(0.125, 0.165), w.between(0.007, 0.01)
    body = block(about(wide), (0, thick), (0, long), w.between(0.003, 0.007))
    w.add("body", body, finish)
    chin, paint = w.pick(0.005, 0.017), trim(w, finish)
    screen = block(
        about(wide - 0.009),
        (-0.0008, 0.002),
        (long * 0.55 if style == "bar" else chin, long - chin),
    )
    if style == "smart":
        w.add(
            "button",
            block(about(0.003, wide / 2), about(0.003, thick / 2), about(0.014, long * 0.7))
            + block(about(0.003, -wide / 2), about(0.003, thick / 2), about(0.025, long * 0.72)),
            paint,
        )
        if chin > 0.01:
            w.add("button", stud(0.005, 0.001, w.pick(2, 4)).move(z=0.009), paint)
    else:
        top = long * (0.52 if style == "bar" else 0.85)
        w.add(
            "button",
            keypad(
                stud(top * 0.065, 0.0015, w.pick(2, 6), wide / top * 1.8),
                about(wide * 0.85),
                (0.007, top),
                3,
                5,
            ),
            paint,
        )
    if style == "flip":
        angle = w.between(10, 60)
        w.add("lid", body.scale(y=0.6).turn("x", angle).move(z=long - 0.002), finish)
        screen = screen.turn("x", angle).move(z=long - 0.002)
    w.add("screen", screen, display(w, 0.03))
    w.transform(lambda mesh: mesh.turn("x", -90))


def remote(w: Workshop) -> None:
    """A television or streaming remote, buttons up."""
    wide, long, thick = w.between(0.035, 0.058), w.between(0.11, 0.23), w.between(0.009, 0.024)
    finish = casing(w)
    w.add(
        "body",
        w.pick(
            block(about(wide), (0, thick), about(long), 0.005),
            stud(long / 2, thick, w.between(5, 9), wide / long).move(y=thick),
        ),
        finish,
    )
    columns, paint, rise, ring = (
        w.pick(2, 3, 3, 4),
        trim(w, finish, 0.2),
        w.between(0.0015, 0.003),
        w.between(-0.1, 0.2) * long,
    )
    cap = stud(wide / columns * 0.22, rise, w.pick(2, 2, 6), w.between(1, 1.35))
    w.add("button", stud(wide * 0.33, rise, w.pick(2, 2, 5)).move(z=ring), trim(w, paint, 0.6))
    for z in ((ring + wide * 0.4, long * 0.44), (-long * w.between(0.3, 0.43), ring - wide * 0.4)):
        rows = int((z[1] - z[0]) / (wide / columns * 0.7))
        if rows > 0:
            w.add(
                "button",
                keypad(cap, about(wide * 0.78), z, columns, rows),
                paint if w.chance(0.7) else w.finish.plastic(),
            )
    w.transform(lambda mesh: mesh.turn("x", -90))


def camera(w: Workshop) -> None:
    """A compact, mirrorless or reflex camera."""
    reflex, finish = w.chance(0.55), trim(w, w.finish.dark(), 0.5)
    wide = w.between(0.115, 0.15) if reflex else w.between(0.09, 0.125)
    high, deep = (
        wide * w.between(0.55, 0.68),
        w.between(0.035, 0.055) if reflex else w.between(0.02, 0.036),
    )
    w.add("body", block(about(wide), (0, deep), (0, high), w.between(0.003, 0.011)), finish)
    x, r, long = (
        wide * w.between(0, 0.13),
        high * w.between(0.3, 0.45),
        w.between(0.035, 0.12) if reflex else w.between(0.008, 0.04),
    )
    if reflex:
        w.add(
            "body",
            puck(0.025, deep * 0.55, 0.022, 6, 0.65).move(x, deep * 0.45, high - 0.002)
            + block((-wide / 2, -wide * 0.26), (-0.022, deep), (0, high * 0.96), 0.013),
            finish,
        )
    end = r * (w.between(0.9, 1.12) if reflex else 0.72)
    profile = [
        (r, 0),
        (r, long * 0.5),
        (end, long * 0.52),
        (end, long),
        (end * 0.82, long),
        (end * 0.75, long - 0.005),
        (0, long - 0.002),
    ]
    w.add(
        "lens", lathe(profile).turn("x", 90).move(x, 0.001, high / 2), trim(w, w.finish.dark(), 0.6)
    )
    paint = trim(w, finish)
    w.add("button", puck(0.006, 0.006, 0.005).move(-wide * 0.38, deep * 0.3, high - 0.001), paint)
    w.add(
        "button",
        keypad(
            stud(0.0035, 0.003).scale(y=-1),
            (-wide * 0.43, -wide * 0.24),
            (high * 0.15, high * 0.8),
            2,
            w.pick(2, 3, 4),
        ).move(y=deep - 0.001),
        paint,
    )
    for at in w.pick((), (-0.22,), (0.38,), (-0.22, 0.38)):
        w.add(
            "knob",
            cylinder(w.between(0.007, 0.011), high - 0.002, high + 0.008).move(
                wide * at, deep * 0.6
            ),
            paint,
        )
    if w.chance(0.85):
        w.add(
            "screen",
            block(
                (-wide * 0.2, wide * 0.41), (deep - 0.002, deep + 0.001), (high * 0.14, high * 0.82)
            ),
            display(w, 0.03),
        )


RECIPES: dict[str, Recipe] = {"phone": phone, "remote": remote, "camera": camera}
