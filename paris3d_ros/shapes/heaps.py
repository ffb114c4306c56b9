"""Cluttered table tops to train the joins on: things touch, lean, lie and stand on each other."""

from collections.abc import Sequence

import numpy as np
from scipy.spatial.transform import Rotation

from paris3d_ros.shapes.camera import DepthCamera, disc_radius
from paris3d_ros.shapes.faults import spoil
from paris3d_ros.shapes.finish import Finishes, blotches
from paris3d_ros.shapes.workshop import Surface

PRINTED = ("box", "book", "carton", "can", "tub", "bottle", "block", "jar", "spray can")
_STEP, _SIDE = 0.005, 400  # The height map, in metres and cells.


def heap(
    objects: Sequence[Surface], rng: np.random.Generator, tidy: bool = False
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray | None]:
    """Pile up objects and photograph them with one camera, or now and then with three.

    On a `tidy` table they are seldom in touch, and half the cameras are good ones.

    Returns:
        (N, 3) points with z up, (N, 3) uint8 colours, (N,) each point's object or -1, and the
        camera's position, which is None for several.
    """
    heights = np.zeros((_SIDE, _SIDE))
    stacking, gap = rng.choice([0, 0, 0.4, 0.7]), rng.choice([0, 0.01, 0.04, 0.1])
    stacking, gap = (0, 0.06) if tidy else (stacking, gap)
    clouds = [_place(_pose(s, rng), heights, stacking, gap, rng) for s in objects]
    reach = max(0.2, max(np.abs(cloud).max() for cloud in clouds))
    ticks = np.arange(-reach - 0.15, reach + 0.15, 0.004)
    table = np.stack(np.meshgrid(ticks, ticks, [0.0]), -1).reshape(-1, 3)
    xyz = np.concatenate([*clouds, table])
    rgb = np.concatenate([*(_paint(s, rng) for s in objects), Finishes(rng).wood()(table) * 255])
    owner = np.repeat([*range(len(clouds)), -1], [*map(len, clouds), len(table)])
    radius = np.concatenate([*map(disc_radius, clouds), np.full(len(table), 0.0032)])

    views = []
    for turn in [0.0] if rng.random() < 0.85 else [0.0, 2.1, 4.2]:
        tilt = np.radians(rng.choice([rng.uniform(28, 55), rng.uniform(40, 85)], p=[0.7, 0.3]))
        way = np.array([np.sin(turn) * np.cos(tilt), -np.cos(turn) * np.cos(tilt), np.sin(tilt)])
        eye = (0.2 + rng.uniform(1.1, 2.3) * reach) * way
        camera = DepthCamera(eye, np.array([0, 0, 0.04]), noise=rng.uniform(0.0007, 0.0025))
        seen, shown = camera.capture(xyz, radius, rng)
        colours = rgb[shown].clip(0, 255).astype(np.uint8)
        if not tidy or rng.random() < 0.5:
            seen, colours, shown = spoil(camera, seen, rgb[shown], shown, rng)
        views.append((seen @ camera.rotation + eye, colours, owner[shown]))
    xyz, rgb, owner = (np.concatenate(column) for column in zip(*views, strict=True))
    return xyz, rgb, owner, eye if len(views) == 1 else None


def _pose(surface: Surface, rng: np.random.Generator) -> np.ndarray:
    xyz = (surface.xyz - surface.xyz.mean(0)) * np.exp(rng.normal(0, 0.1, 3))
    xyz *= min(1, rng.uniform(0.2, 0.33) / np.ptp(xyz, axis=0).max())
    sides = np.ptp(xyz, axis=0)
    if sides[2] > sides.min() and rng.random() < (0.5 if surface.kind in PRINTED else 0.2):
        xyz = Rotation.from_euler("x" if sides[1] < sides[0] else "y", np.pi / 2).apply(xyz)
    elif rng.random() < 0.08:
        xyz = xyz * [1, -1, -1]
    return np.asarray(Rotation.from_euler("z", rng.uniform(0, 7)).apply(xyz))


def _place(
    xyz: np.ndarray, heights: np.ndarray, stacking: float, gap: float, rng: np.random.Generator
) -> np.ndarray:
    """Drop an object on the heap, or slide it out until it is clear, and update `heights`."""

    def cells(points: np.ndarray) -> tuple[np.ndarray, ...]:
        return tuple((points[:, :2] / _STEP + _SIDE / 2).astype(int).clip(0, _SIDE - 1).T)

    placed = None
    for _ in range(30 if rng.random() < stacking else 0):
        lean = Rotation.from_rotvec([*rng.normal(0, 0.3, 2) * (rng.random() < 0.4), 0])
        spot = np.array([*rng.normal(0, 0.09, 2), 0])
        some = lean.apply(xyz[:1500]) + spot
        clearance = some[:, 2] - heights[cells(some)]
        resting = some[clearance < clearance.min() + 0.008, :2] - spot[:2]
        balanced = np.linalg.norm(resting.mean(0)) < 1.2 * resting.std(0).max()
        if balanced and 0 < heights[cells(spot[None])][0] < 0.16:
            placed = lean.apply(xyz) + spot - [0, 0, clearance.min()]
            break
    if placed is None:
        xyz = xyz - [0, 0, xyz[:, 2].min()]
        angle, distance = rng.uniform(0, 7), 0.0
        way = np.array([np.cos(angle), np.sin(angle), 0])
        while distance < 0.7 and heights[cells(xyz[:1500] + distance * way)].any():
            distance += 0.004
        placed = xyz + (distance + rng.uniform(-0.005, gap)) * way
    np.maximum.at(heights, cells(placed), placed[:, 2])
    return np.asarray(placed)


def _paint(surface: Surface, rng: np.random.Generator) -> np.ndarray:
    """Shuffle the hues, and print on packaging."""
    rgb = surface.rgb[:, rng.permutation(3)] * rng.uniform(0.7, 1.1)
    for _ in range(rng.integers(4) if surface.kind in PRINTED else 0):
        ink = blotches(rng, surface.xyz, rng.uniform(0.015, 0.12))[:, 0] > rng.uniform(0.3, 1.2)
        rgb[ink] = rng.uniform(20, 240) * 0.5 + rng.uniform(0, 128, 3)
    return np.asarray(rgb)
