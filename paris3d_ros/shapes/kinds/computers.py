"""Laptops and monitors."""

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.kinds._inlays import Patch, inlay, pierced
from paris3d_ros.shapes.kinds._one_finish import often_one_finish
from paris3d_ros.shapes.kinds._panels import about, block, casing, puck, stud, trim, tube
from paris3d_ros.shapes.kinds.electronics import keycaps
from paris3d_ros.shapes.mesh import Mesh, join, lathe, sweep
from paris3d_ros.shapes.workshop import Recipe, Workshop


def _picture(w: Workshop, size: float) -> Finish:
    """A screen that is dark, white, one colour, a photograph or a page."""
    f = w.finish
    photo = f.plain(w.rng.uniform(0.15, 0.8, 3), 0.35, size)
    return w.pick(
        f.dark(), f.dark(), f.plain((0.92, 0.92, 0.93)), f.plastic(), photo, f.printed(size)
    )


def _printed_keys(w: Workshop, area: Patch, cap: Finish, ground: Finish) -> Finish:
    """Staggered rows of lettered keys above a space bar, as a texture on a level patch."""
    corner, size = np.array(area)[:, 0], np.ptp(area, axis=1)
    cells, gap = np.array([w.pick(14, 15, 18), 6]), w.between(0.08, 0.22)

    def paint(xyz: np.ndarray) -> np.ndarray:
        u, v = ((xyz[:, :2] - corner) / size * cells).T
        u = u + np.floor(v) * 0.35
        seam = (v % 1 < gap) | ((u % 1 < gap) & ~((v < 1) & (u > 4.5) & (u < 10)))
        letter = (np.abs(u % 1 - 0.5) < 0.1) & (np.abs(v % 1 - 0.6) < 0.12) & (v > 1)
        colour = np.where(letter[:, None], 1 - cap(xyz), cap(xyz))
        return np.where(seam[:, None], ground(xyz), colour)

    return paint


def _deck(w: Workshop, wide: float, deep: float, thick: float, finish: Finish) -> None:
    """A laptop's lower half, its top at z = 0 and its back edge at y = 0."""
    front = -deep * w.between(0.5, 0.73)
    keys = about(wide * w.between(0.72, 0.96)), (front, -deep * w.between(0.05, 0.27))
    cap, well = trim(w, w.finish.dark(), 0.6), w.pick(0, 0, -0.001, -0.002, 0.0006)
    if w.chance(0.35):
        ground = w.pick(finish, w.finish.dark(), w.finish.plain((0.45, 0.45, 0.45)))
        w.add("keys", inlay(keys, well or 0.001), _printed_keys(w, keys, cap, ground))
    else:
        z = well, well + w.between(0.0004, 0.004)
        w.add("keys", inlay(keys, well), w.pick(cap, finish))
        caps = keycaps(w, *keys, z, w.pick(14, 15, 18)).triangles
        w.add("keys", Mesh(caps[caps[..., 2].max(1) > well + 1e-6]), cap)
    x = about(wide * w.between(0.17, 0.4), w.pick(0, 0, -wide * w.between(0.03, 0.12)))
    near, far = -deep * w.between(0.92, 0.98), front - deep * w.between(0.015, 0.08)
    paint = w.pick(lambda xyz: finish(xyz) * 0.82, trim(w, finish, 0.2), cap)
    split = near + (far - near) * w.pick(0, w.between(0.18, 0.3))
    w.add("touchpad", inlay((x, (split, far)), w.pick(0, 0.0003, 0.001, -0.0007, -0.0015)), paint)
    if split > near:
        middle, y = sum(x) / 2, (near, split - 0.001)
        halves = [(x[0], middle - 0.0007), (middle + 0.0007, x[1])]
        buttons = join([inlay((half, y), 0.0012) for half in halves])
        w.add("touchpad", buttons, trim(w, paint, 0.6))
    outline = about(wide), (-deep, 0)
    shell = pierced(outline, thick, w.between(0.0005, 0.007), [keys, (x, (near, far))]).triangles
    shell[..., 2] *= 1 + shell[..., 1] / deep * w.pick(0, 0, w.between(0.2, 0.6)) * (thick > 0.006)
    w.add("body", Mesh(shell), finish)


def laptop(w: Workshop) -> None:
    """A thin or chunky laptop, open by 60 to 170 degrees."""
    wide, finish = w.between(0.26, 0.41), casing(w)
    deep, thick = wide * w.between(0.56, 0.8), np.exp(w.between(np.log(0.0025), np.log(0.032)))
    lid = float(np.clip(thick * w.between(0.3, 1), 0.0022, 0.016))
    _deck(w, wide, deep, thick, finish)
    bezel, brow, chin = w.between(0.004, 0.024), w.between(0.008, 0.024), w.between(0.012, 0.034)
    screen = about(wide - 2 * bezel), (chin, deep - brow)
    shell = pierced((about(wide), (0, deep)), lid, w.between(0.0005, 0.004), [screen]).triangles
    front, outer = shell[..., 2].min(1) > -1e-6, trim(w, finish, 0.8)
    pieces = [
        ("body", Mesh(shell[~front]), outer),
        ("body", Mesh(shell[front]), w.pick(outer, outer, w.finish.dark())),
        ("screen", inlay(screen, w.pick(0, -0.001, -0.002, 0.0005)), _picture(w, 0.1)),
    ]
    if w.chance(0.55):
        r = w.between(0.002, 0.004)
        pieces.append(("lens", puck(r, r, 0.001).move(y=deep - brow / 2), w.finish.dark()))
    opening = w.pick(w.between(88, 125), w.between(88, 125), w.between(60, 170))
    lift = w.pick(0, 0, w.between(0.002, 0.012), -0.004)
    for part, mesh, paint in pieces:
        w.add(part, mesh.turn("x", 180 - opening).move(z=lift), paint)
    if lift > 0 or w.chance(0.75):
        outside, r = (
            w.pick(w.between(0.3, 0.47), w.between(0.44, 0.5)),
            lid / 2 + w.between(0.002, 0.007),
        )
        ends = w.pick(0, 0, outside - w.between(0.05, 0.14)), outside
        y, z = r * w.between(-0.6, 0.5), r * w.between(-0.5, 0.6)
        hinge = tube([(wide * end, y, z) for end in ends], r, w.pick(2, 2, 6))
        w.add("pivot", hinge + hinge.scale(-1), trim(w, finish, 0.5))


def _stand(w: Workshop, wide: float, top: float, back: float, finish: Finish) -> None:
    """A foot on z = 0 and a post that meets the housing at y = `back`, z = `top`."""
    x, y, thick = wide * w.between(0.16, 0.3), wide * w.between(0.13, 0.2), w.between(0.005, 0.025)
    at, style = back + w.between(0.01, 0.05), w.pick("plate", "plate", "plate", "dome", "vee")
    foot = puck(x, y, thick, w.pick(2, 4, 12), w.between(0.85, 1)).move(y=at - y * 0.45)
    if style == "dome":
        foot = lathe([(0, 0), (x, 0), (x, 0.006), (x / 2, 0.022), (0, 0.034)], y / x).move(y=at)
    elif style == "vee":
        foot = tube(
            [(-x * 1.3, at - y * 1.3, 0.01), (0, at, 0.01), (x * 1.3, at - y * 1.3, 0.01)], 0.011, 5
        )
    w.add("base", foot, finish)
    half, r = wide * w.between(0.03, 0.11), w.between(0.005, 0.022)
    path = [(0, at, 0.004), (0, w.pick(at, back + r), top)]
    post = sweep(path, r, half, w.pick(2, 8, 8), (1, 0, 0))
    w.add(
        "stem", post + block(about(half * 1.6), (back, at), (top - 0.04, top)), trim(w, finish, 0.8)
    )


def monitor(w: Workshop) -> None:
    """A monitor or television on a stand."""
    wide, finish = w.pick(w.between(0.34, 0.7), w.between(0.4, 1.2)), trim(w, w.finish.dark(), 0.4)
    high, thick = wide / w.pick(1.25, 1.33, 1.6, 1.7, 1.7, 2.3), w.between(0.01, 0.05)
    bezel, clear = w.between(0.005, 0.03), w.between(0.04, 0.15)
    chin, tilt = bezel + w.between(0.004, 0.035), w.pick(0, 0, w.between(0, 12))
    screen = about(wide - 2 * bezel), (chin - high / 2, high / 2 - bezel)
    shell = pierced((about(wide), about(high)), thick, w.between(0.001, 0.008), [screen])
    hump = w.pick(0.001, w.between(0.01, 0.04))
    profile = [
        (wide * 0.42, -thick),
        (wide * w.between(0.15, 0.36), -thick - hump),
        (0, -thick - hump),
    ]
    w.add("body", shell + lathe(profile, high / wide, 8), finish)
    w.add("screen", inlay(screen, w.pick(0, -0.002, -0.005)), _picture(w, wide / 3))
    w.transform(lambda mesh: mesh.turn("x", 90))
    if w.chance(0.55):
        cap = stud(min(chin * 0.3, 0.006), 0.003, w.pick(2, 8), w.pick(1, 1.6))
        start = w.pick(0.04, wide / 2 - 0.04)
        row = join([cap.move(start - 0.022 * i) for i in range(w.pick(1, 3, 4, 5))])
        w.add("button", row.move(z=(chin - high) / 2), trim(w, finish))
    w.transform(lambda mesh: mesh.turn("x", -tilt).move(z=clear + high / 2))
    _stand(
        w, wide, clear + high * w.between(0.25, 0.55), thick + hump - 0.004, trim(w, finish, 0.7)
    )


RECIPES: dict[str, Recipe] = {
    "laptop": often_one_finish(laptop, 0.25),
    "monitor": often_one_finish(monitor),
}
