"""Walls, handles, lids and spouts that vessels share. Spouts point to +x and handles to -x."""

from dataclasses import dataclass

import numpy as np

from paris3d_ros.shapes.finish import Finish
from paris3d_ros.shapes.mesh import Mesh, Points, curve, cylinder, lathe, sweep
from paris3d_ros.shapes.workshop import Workshop


@dataclass(frozen=True)
class Wall:
    """A vessel's outside: a rising (radius, z) profile and a cross-section, as for `lathe`."""

    profile: np.ndarray
    squash: float = 1.0
    power: float = 2.0

    @property
    def height(self) -> float:
        return float(self.profile[-1, 1])

    @property
    def rim(self) -> float:
        return float(self.profile[-1, 0])

    def at(self, z: float) -> float:
        """The radius at this height."""
        return float(np.interp(z, self.profile[:, 1], self.profile[:, 0]))

    def spin(self, profile: Points) -> Mesh:
        """Another profile with this wall's cross-section."""
        return lathe(profile, self.squash, self.power)

    def closed(self) -> Mesh:
        return self.spin([(0, self.profile[0, 1]), *self.profile, (0, self.height)])

    def hollow(self, thickness: float, flange: float = 0.0) -> Mesh:
        """Open at the top, where the rim stands out by `flange`."""
        floor = self.profile[0, 1]
        inner = np.maximum(self.profile[::-1] - [thickness, 0], [0, floor + thickness])
        edge = [(self.rim + flange, self.height + rise) for rise in (0, thickness)]
        return self.spin([(0, floor), *self.profile, *edge, *inner, (0, floor + thickness)])

    def outside(self, mesh: Mesh) -> Mesh:
        """The mesh with whatever pokes into the vessel pressed back onto the wall."""
        xyz = mesh.triangles.copy()
        reach = np.linalg.norm(xyz[..., :2] / [1, self.squash], self.power, axis=-1)
        radius = np.interp(xyz[..., 2], self.profile[:, 1], self.profile[:, 0], left=0, right=0)
        xyz[..., :2] *= np.maximum(1, (radius - 0.0005) / (reach + 1e-9))[..., None]
        return Mesh(xyz)


def wall(
    w: Workshop, radius: float, height: float, *styles: str, squash: float = 1.0, power: float = 2.0
) -> Wall:
    """A wall in one of the named styles."""
    u = w.between
    profiles: dict[str, Points] = {
        "straight": [(u(0.85, 0.98), 0), (1, u(0.03, 0.1)), (1, 0.5), (u(0.98, 1.04), 1)],
        "flared": [(u(0.6, 0.88), 0), (1, 1)],
        "round": [(u(0.35, 0.6), 0), (u(0.72, 0.88), 0.25), (u(0.92, 1), 0.6), (1, 1)],
        "shallow": [(u(0.68, 0.82), 0), (u(0.86, 0.93), 0.3), (1, 1)],
        "footed": [(foot := u(0.4, 0.62), 0), (foot, u(0.05, 0.12)), (u(0.8, 0.93), 0.45), (1, 1)],
        "bell": [(u(0.5, 0.7), 0), (u(0.8, 0.9), 0.25), (0.9, 0.75), (u(1, 1.08), 1)],
        "barrel": [(u(0.65, 0.88), 0), (1, u(0.3, 0.55)), (u(0.78, 0.94), 1)],
        "tapered": [(0.95, 0), (1, 0.07), (u(0.62, 0.88), 1)],
        "waisted": [(u(0.85, 1), 0), (u(0.7, 0.9), u(0.35, 0.6)), (1, 1)],
        "globe": [
            (u(0.45, 0.65), 0),
            (0.88, 0.18),
            (1, u(0.4, 0.55)),
            (0.85, 0.8),
            (u(0.4, 0.55), 1),
        ],
        "dome": [(0.92, 0), (1, 0.12), (u(0.85, 0.98), 0.6), (u(0.42, 0.6), 1)],
        "ewer": [
            (u(0.6, 0.8), 0),
            (1, u(0.2, 0.4)),
            (u(0.5, 0.72), u(0.7, 0.85)),
            (u(0.68, 0.82), 1),
        ],
    }
    return Wall(curve(profiles[w.pick(*styles)], 28, False) * [radius, height], squash, power)


def ware(w: Workshop, metal: float = 0.2, printed: float = 0.15) -> Finish:
    """Steel or a print with these probabilities, else glaze or plastic."""
    draw = w.rng.random()
    if draw < metal:
        return w.pick(w.finish.metal, w.finish.metal, w.finish.dark)()
    if draw < metal + printed:
        return w.finish.printed(w.between(0.02, 0.09))
    return w.finish.plain(np.full(3, 0.88)) if w.chance(0.15) else w.finish.plastic()


def trim(w: Workshop, body: Finish, same: float = 0.4) -> Finish:
    """A fitting's finish: the body's with probability `same`."""
    if w.chance(same):
        return body
    return w.pick(w.finish.dark, w.finish.plastic, w.finish.plastic, w.finish.metal)()


def labelled(w: Workshop, ground: Finish, height: float) -> Finish:
    """`ground`, usually with a printed label around it or on its faces."""
    if w.chance(0.2):
        return ground
    low, high = height * w.between(-0.05, 0.3), height * w.between(0.65, 1.02)
    label = w.finish.printed(w.between(0.02, 0.07))
    if w.chance(0.3):
        half = w.between(0.02, 0.045)
        label = w.finish.banded(ground, label, -half, half, 0)
    return w.finish.banded(ground, label, low, high)


def lined(w: Workshop, vessel: Wall, outer: Finish) -> Finish:
    """`outer`, sometimes with another finish inside the vessel or on its rim."""
    inner = w.pick(w.finish.dark(), w.finish.plain(np.full(3, 0.88)), ware(w, 0.4, 0))
    if w.chance(0.55):
        return outer
    if w.chance(0.3):
        return w.finish.banded(outer, inner, vessel.height - w.between(0.002, 0.012), 9)

    def paint(xyz: np.ndarray) -> np.ndarray:
        radius = np.interp(xyz[:, 2], vessel.profile[:, 1], vessel.profile[:, 0])
        inside = (np.hypot(xyz[:, 0], xyz[:, 1]) < radius - 0.001) & (xyz[:, 2] > 0.001)
        return np.where(inside[:, None], inner(xyz), outer(xyz))

    return paint


def side_handle(w: Workshop, vessel: Wall, reach: float, thick: float, hook: float = 0.08) -> Mesh:
    """A C, D, ear or square loop; with probability `hook`, open at the bottom."""
    u = w.between
    top, low = vessel.height * u(0.72, 0.92), vessel.height * u(0.15, 0.38)
    angle = np.linspace(0, np.pi, 13)
    style = w.pick("c", "d", "ear", "square")
    full = {"c": u(0.7, 1), "d": u(0.5, 0.7), "ear": u(0.7, 0.9), "square": u(0.3, 0.5)}[style]
    out = np.abs(np.sin(angle)) ** full
    rise = 0.5 + 0.5 * np.sign(np.cos(angle)) * np.abs(np.cos(angle)) ** max(full, 0.7)
    x = np.interp(rise, [0, 1], [vessel.at(low), vessel.at(top)]) - 0.002
    z = low + (top - low) * rise
    bulge = max(0.0, vessel.at((top + low) / 2) - x[6])
    if style == "ear":
        z = z + out * rise * (top - low) * u(0.1, 0.3)
        out = out * (0.55 + 0.75 * rise)
    path = np.c_[-x - out * (reach + bulge), np.zeros(13), z]
    if w.chance(hook):
        path = path[:9]
    return vessel.outside(
        sweep(path, [thick * u(1, 1.3), thick, thick], thick * u(1.1, 2.1), u(2, 4))
    )


def arch(span: float, rise: float, thick: float, wide: float, full: float = 0.8) -> Mesh:
    """A bail from x = -span to span, standing on z = 0; squarer as `full` falls from 1."""
    angle = np.linspace(0, np.pi, 13)
    path = np.c_[span * np.cos(angle), np.zeros(13), rise * np.abs(np.sin(angle)) ** full]
    return sweep(path, thick, wide, 3)


def ear(w: Workshop, vessel: Wall) -> Mesh:
    """A pot's side grip at +x: a loop or a solid tab."""
    u = w.between
    z, span = vessel.height * u(0.72, 0.92), min(u(0.03, 0.055), vessel.rim * 0.5)
    root = float(np.sqrt(vessel.at(z) ** 2 - span**2)) - 0.003
    reach, thick = vessel.at(z) - root + span * u(0.6, 1), u(0.003, 0.007)
    grip = arch(span, reach, thick, thick * u(0.7, 1.3), u(0.35, 0.9)).turn("z", 90).turn("y", 90)
    if w.chance(0.25):
        tab = lathe([(0, -thick), (1, -thick), (1, thick), (0, thick)], 1, u(2.5, 5))
        grip = tab.scale(reach * 0.5, span).move(reach * 0.4)
    return vessel.outside(grip.turn("y", -u(0, 25)).move(root, 0, z))


def add_lid(w: Workshop, radius: float, z: float, finish: Finish, knob: float = 1.0) -> None:
    """A flat, domed or conical lid at height `z`, with a grip with probability `knob`."""
    u = w.between
    rise, edge = radius * w.pick(u(0.02, 0.1), u(0.1, 0.3), u(0.15, 0.42)), u(0.003, 0.008)
    dome = curve(
        [(radius * u(0.88, 0.98), 0), (radius * 0.6, rise * u(0.45, 0.85)), (0, rise)], 10, False
    )
    under = dome[::-1] + np.array([0, edge - 0.003])
    cover = lathe([*under, (radius, 0), (radius, edge), *(dome + np.array([0, edge]))])
    w.add("lid", cover.move(z=z), finish)
    if not w.chance(knob):
        return
    size = min(u(0.014, 0.028), radius * u(0.22, 0.38))
    tall, stalk = size * u(1, 1.7), u(0.3, 0.6)
    if w.chance(0.27):
        grip = arch(
            size * 2,
            tall + rise * 0.25 + 0.005,
            size * u(0.1, 0.2),
            size * u(0.2, 0.45),
            u(0.3, 0.8),
        )
        grip = grip.move(z=-rise * 0.25).turn("z", w.pick(0, 90))
    else:
        shape = w.pick(
            [(stalk, 0), (stalk, 0.5), (1, 0.7), (0.9, 0.95), (0, 1)],
            [(stalk, 0), (0.85, 0.35), (0.9, 0.65), (0.55, 0.93), (0, 1)],
            [(u(0.6, 1), 0), (0.8, 0.4), (1, 0.92), (0.8, 1), (0, 1)],
            [(1.1, 0), (stalk, 0.35), (1, 0.8), (0.8, 0.97), (0, 1)],
        )
        grip = lathe(curve(shape, 14, False) * [size, tall])
    w.add("knob", grip.move(z=z + edge + rise - 0.003), trim(w, finish, 0.45))


def add_lipped(w: Workshop, vessel: Wall, finish: Finish, reach: float) -> None:
    """A hollow body whose rim is drawn out into a pouring lip."""
    xyz = vessel.hollow(w.between(0.002, 0.004)).triangles.copy()
    depth = min(vessel.height * 0.5, reach * w.between(1.3, 3))
    across = np.clip(1 - np.abs(np.arctan2(xyz[..., 1], xyz[..., 0])) / w.between(0.4, 0.75), 0, 1)
    pull = across ** w.between(0.9, 1.5) * np.clip(1 + (xyz[..., 2] - vessel.height) / depth, 0, 1)
    xyz += pull[..., None] * np.array([reach, 0, reach * w.between(-0.15, 0.4)])
    lip = pull.mean(1) > 0.06
    w.add("body", Mesh(xyz[~lip]), finish)
    w.add("spout", Mesh(xyz[lip]), finish)


def tube_spout(w: Workshop, vessel: Wall, reach: float, root: float, tip: float) -> Mesh:
    """A straight or S-shaped spout that rises to about the rim."""
    u = w.between
    low, high = vessel.height * u(0.25, 0.55), vessel.height * u(0.88, 1.08)
    start, end = vessel.at(low) - root * 0.8, vessel.profile[:, 0].max() + reach
    knots = [(0, 0), (0.5, u(0.35, 0.5)), (1, 1)]
    if w.chance(0.6):
        knots = [(0, 0), (u(0.38, 0.5), 0.18), (0.7, 0.72), (1, 1)]
    path = [(start + (end - start) * x, 0, low + (high - low) * z) for x, z in knots]
    return vessel.outside(sweep(path, [root, (root + tip) * 0.46, tip]))


def screw_cap(w: Workshop, radius: float, z: float, tall: float) -> Mesh:
    """A cap standing on `z`, its top edge eased."""
    top = radius * w.between(0.88, 1)
    ease = min(tall, radius) * w.between(0.05, 0.35)
    return (
        cylinder(radius, 0, tall - ease, top) + cylinder(top, tall - ease, tall, top - ease)
    ).move(z=z)
