"""Turn a clean labelled object into what a scanner or a depth camera would give."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from paris3d_ros.shapes.camera import DepthCamera, disc_radius
from paris3d_ros.shapes.faults import spoil
from paris3d_ros.shapes.finish import Finishes, any_colour, blotches
from paris3d_ros.shapes.workshop import Surface
from paris3d_ros.training.visibility import outer_points

_FEWEST_POINTS = 300
_GLASS = {"pan": "lid", "pot": "lid", "pot lid": "lid", "bottle": "body", "spray bottle": "body"}


@dataclass(frozen=True)
class Capture:
    """A worn object, and what is known of how it was seen. None means unknown."""

    surface: Surface
    coloured: bool
    up: np.ndarray | None
    viewpoint: np.ndarray | None


def capture(
    surface: Surface,
    upright: bool,
    rng: np.random.Generator,
    one_view: bool = False,
    large: bool = False,
) -> Capture:
    """Reshape, recolour and damage an object, and often, or if told, see one side only.

    A sensor's faults are smaller beside a `large` object, which more often comes as a model.
    """
    one_view_chance, model_chance, rough_chance = (0.2, 0.6, 0.03) if large else (0.4, 0.15, 0.27)
    one_view, told = one_view or rng.random() < one_view_chance, one_view
    model = not one_view and rng.random() < model_chance
    surface = _rounded(surface, rng) if model and rng.random() < 0.5 else surface
    surface = _recolour(_reshape(surface, upright, rng, not model), rng, not model)
    surface = _without_glass(surface, rng.spawn(1)[0])
    if one_view:
        seen, eye = _photograph(surface, rng)
        if len(seen.xyz) >= _FEWEST_POINTS and (told or rng.random() < 0.8):
            return Capture(seen, rng.random() > 0.1, np.array([0, 0, 1.0]), eye)
        surface = seen if len(seen.xyz) >= _FEWEST_POINTS else surface
    rough = not (one_view or model) and rng.random() < rough_chance
    if not (one_view or model):
        surface = _scan(surface, rough, rng)
    return _posed(surface, rng.random() > (0.6 if rough else 0.08), rng)


def bare_capture(surface: Surface, upright: bool, rng: np.random.Generator) -> Capture:
    """As a sensor with no colour gives it, from one side or all round, and often very noisy."""
    surface = _without_glass(_reshape(surface, upright, rng), rng)
    if rng.random() < 0.5:
        seen, eye = _photograph(surface, rng)
        if len(seen.xyz) >= _FEWEST_POINTS:
            noise = rng.normal(0, rng.choice([0, 1]) * rng.uniform(0.003, 0.018), seen.xyz.shape)
            seen = replace(seen, xyz=seen.xyz + noise)
            if rng.random() < 0.25:
                return Capture(seen, False, np.array([0, 0, 1.0]), eye)
            return _posed(seen, False, rng)
    return _posed(_scan(surface, rng.random() < 0.65, rng), False, rng)


def _posed(surface: Surface, coloured: bool, rng: np.random.Generator) -> Capture:
    """With up known; or unknown, and then mostly z, sometimes another axis, or anywhere."""
    luck = rng.random()
    if luck < 0.35:
        turn = Rotation.random(None, rng)
        if luck < 0.08:
            turn = Rotation.align_vectors([0, 0, 1], rng.choice([-1, 1]) * _broad_side(surface))[0]
        surface = replace(surface, xyz=turn.apply(surface.xyz))
    return Capture(surface, coloured, np.array([0, 0, 1.0]) if luck > 0.85 else None, None)


def _broad_side(surface: Surface) -> np.ndarray:
    return np.r_[np.linalg.eigh(np.cov(surface.xyz[:, :2].T))[1][:, 0], 0]


def scrap(surface: Surface, rng: np.random.Generator) -> Capture:
    """A shred of one view of an object, as a failed separation leaves it. It has no parts."""
    seen, eye = _photograph(_recolour(_reshape(surface, True, rng), rng), rng)
    seen = seen if len(seen.xyz) >= _FEWEST_POINTS else surface
    offsets = (seen.xyz - seen.xyz[rng.integers(len(seen.xyz))]) * rng.uniform(0.25, 1, 3)
    count = int(np.clip(len(seen.xyz) * rng.uniform(0.01, 0.14), 40, 900))
    shred = seen.take(np.argsort(np.linalg.norm(offsets, axis=1))[:count])
    plain = replace(shred, label=np.zeros_like(shred.label), parts=("body",))
    return Capture(plain, rng.random() > 0.12, np.array([0, 0, 1.0]), eye)


def for_a_table(
    surface: Surface, upright: bool, length: float, rng: np.random.Generator
) -> Surface:
    """Reshape and recolour an object, and make it about `length` long."""
    surface = _sometimes_lying(_recolour(_reshape(surface, upright, rng), rng), rng)
    return replace(surface, xyz=surface.xyz * length)


def without_hidden(surface: Surface, rng: np.random.Generator) -> Surface:
    """Drop the inner surfaces that CAD models keep."""
    return surface.take(outer_points(surface.xyz, rng))


def _rounded(surface: Surface, rng: np.random.Generator) -> Surface:
    """As a file with few decimals holds it, which turns slopes into stairs."""
    step = np.ptp(surface.xyz, axis=0).max() / rng.uniform(500, 1500)
    return replace(surface, xyz=(surface.xyz / step + rng.random(3)).round() * step)


def _reshape(
    surface: Surface, upright: bool, rng: np.random.Generator, bent: bool = True
) -> Surface:
    """Stretch and bend it, and rest it on z = 0 with a longest side of about 1."""
    xyz = surface.xyz - surface.xyz.mean(0)
    xyz = xyz / np.ptp(xyz, axis=0).max()
    xyz *= np.exp(rng.normal(0, 0.1) * np.array([0, 0, 1]) + rng.normal(0, 0.04, 3))
    xyz += bent * rng.uniform(0, 0.015) * blotches(rng, xyz, 1.0, 3)
    if not upright or rng.random() < 0.1 * bent:
        axes = np.linalg.eigh(xyz.T @ xyz)[1][:, ::-1]
        xyz = xyz @ (axes * rng.choice([-1, 1], 3))
    xyz = Rotation.from_euler("z", rng.uniform(0, 7)).apply(xyz)
    return replace(surface, xyz=xyz - [0, 0, xyz[:, 2].min()])


def _recolour(surface: Surface, rng: np.random.Generator, lit: bool = True) -> Surface:
    """Paint a grey model, shuffle a coloured one's hues, and bake in uneven light."""
    rgb = surface.rgb / 255
    if rgb.std(0).max() < 0.02 and rng.random() < 0.55:
        finishes = Finishes(rng)
        for part in np.unique(surface.label):
            if part == surface.label.min() or rng.random() < 0.6:
                paint = [finishes.plastic, finishes.metal, finishes.dark][
                    rng.choice([0, 0, 1, 2])
                ]()
            rgb[surface.label == part] = paint(surface.xyz[surface.label == part] / 5)
    elif rng.random() < 0.2:
        rgb = rgb[:, rng.permutation(3)]
    grey = rgb.mean(1, keepdims=True)
    rgb = grey + (rgb - grey) * rng.uniform(0.55, 1.1)
    light = 1 + lit * rng.uniform(0, 0.14) * blotches(rng, surface.xyz, rng.uniform(0.15, 0.8))
    rgb = rgb * light * rng.uniform(0.65, 1.15) * rng.normal(1, 0.03, 3) + rng.uniform(0, 0.06)
    rgb += rng.normal(0, (lit or rng.random() < 0.3) * rng.uniform(0, 0.03), grey.shape)
    return replace(surface, rgb=(rgb.clip(0, 1) * 255).astype(np.uint8))


def _without_glass(surface: Surface, rng: np.random.Generator) -> Surface:
    """Glass gives no depth: a pan's lid may keep only its rim, and a bottle only its label."""
    glass = _GLASS.get(surface.kind, "")
    hidden = surface.mask(glass)
    if not hidden.any() or rng.random() > 0.2:
        return surface
    xyz = surface.xyz - (surface.xyz[hidden].min(0) + surface.xyz[hidden].max(0)) / 2
    if glass == "lid":
        radius = np.linalg.norm(xyz[:, :2], axis=1)
        hidden &= radius < rng.uniform(0.8, 0.94) * radius[hidden].max()
    else:
        hidden &= xyz[:, 2] > rng.uniform(0.2, 0.8) * xyz[hidden, 2].max()
    return surface.take(~hidden) if (~hidden).sum() >= 3 * _FEWEST_POINTS else surface


def _scan(surface: Surface, rough: bool, rng: np.random.Generator) -> Surface:
    """A scan from all round: lumpy, noisy, with holes, sometimes sparse or with no underside."""
    xyz = surface.xyz
    keep = np.ones(len(xyz), bool)
    if rng.random() < 0.3:
        keep &= blotches(rng, xyz, rng.uniform(0.08, 0.3))[:, 0] < rng.uniform(0.9, 2)
    if rng.random() < 0.25:
        keep &= xyz[:, 2] > min(rng.uniform(0, 0.03), np.quantile(xyz[:, 2], 0.4))
    if rng.random() < 0.12:
        keep &= rng.random(len(xyz)) < rng.uniform(1500, 6000) / len(xyz)
    xyz = xyz + rng.uniform(0, 0.004) * blotches(rng, xyz, rng.uniform(0.04, 0.15), 3)
    noise = rng.choice([0.007, 0.011, 0.015] if rough else [0.0005, 0.0005, 0.002, 0.004])
    worn = replace(surface, xyz=xyz + rng.normal(0, noise * rng.uniform(0.6, 1.5), xyz.shape))
    return worn.take(keep) if keep.sum() >= _FEWEST_POINTS else worn


def _sometimes_lying(surface: Surface, rng: np.random.Generator) -> Surface:
    if np.ptp(surface.xyz, axis=0).argmax() == 2 and rng.random() < 0.22:
        lying = Rotation.from_euler("xz", [np.pi / 2, rng.uniform(0, 7)]).apply(surface.xyz)
        return replace(surface, xyz=lying - [0, 0, lying[:, 2].min()])
    return surface


def _photograph(surface: Surface, rng: np.random.Generator) -> tuple[Surface, np.ndarray]:
    """One depth image, less what the table's removal or another object would take."""
    surface = _sometimes_lying(surface, rng)
    elevation, distance = np.radians(rng.triangular(12, 38, 89)), rng.uniform(3, 6)
    target = (surface.xyz.min(0) + surface.xyz.max(0)) / 2
    eye = target + distance * np.array([0, -np.cos(elevation), np.sin(elevation)])
    slender = np.linalg.eigvalsh(np.cov(surface.xyz.T))[1] < 0.01
    across = rng.uniform(110, 240) if slender else rng.uniform(55, 150)
    side = int(1.6 * across)
    noise = rng.uniform(0.1, 1.0) / across / distance**2
    camera = DepthCamera(eye, target, across * distance, side, side, noise)
    points, shown = camera.capture(surface.xyz, disc_radius(surface.xyz), rng)
    rgb = np.where(shown[:, None] >= 0, surface.rgb[shown], 255 * any_colour(rng))
    if rng.random() < 0.8:
        points, rgb, shown = spoil(camera, points, rgb, shown, rng)
    valid = shown >= 0
    xyz = points[valid] @ camera.rotation + eye
    seen = replace(surface.take(shown[valid]), xyz=xyz, rgb=rgb[valid].astype(np.uint8))
    if len(xyz) < _FEWEST_POINTS:
        return seen, eye

    height = seen.xyz[:, 2]
    keep = height > min(rng.uniform(-0.01, 0.04), np.quantile(height, 0.2))
    if rng.random() < 0.25:
        side_on = (
            (seen.xyz - target) @ camera.rotation[:2].T @ (rng.normal(size=2) + np.array([0, 1]))
        )
        keep &= side_on < np.quantile(side_on, rng.uniform(0.65, 0.95))
    if rng.random() < 0.25:
        keep &= blotches(rng, seen.xyz, rng.uniform(0.08, 0.3))[:, 0] < rng.uniform(0.9, 2)
    return seen.take(keep), eye
