"""Table tops of labelled objects, as one depth camera sees them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from paris3d_ros.shapes.camera import DepthCamera, disc_radius
from paris3d_ros.shapes.finish import Finishes
from paris3d_ros.shapes.workshop import Surface

_TABLE_STEP = 0.002


@dataclass(frozen=True)
class TableTop:
    """An organised 640x480 frame.

    Attributes:
        xyz: (N, 3) float32 in the optical frame; NaN where there is no depth.
        rgb: (N, 3) uint8.
        owner: (N,) the object that each point is on; -1 for none.
        label: (N,) its index in that object's `parts`; -1 for none.
        up: (3,) in the optical frame.
    """

    xyz: np.ndarray
    rgb: np.ndarray
    owner: np.ndarray
    label: np.ndarray
    up: np.ndarray


def table_top(objects: Sequence[Surface], seed: int = 0, gap: float = 0.01) -> TableTop:
    """Stand z-up objects, in metres, on a table, at least `gap` apart, and photograph them."""
    rng = np.random.default_rng(seed)
    placed = _arrange([surface.xyz for surface in objects], gap, rng)
    reach = max(0.25, max(np.abs(xyz).max() for xyz in placed))
    ticks = np.arange(-reach - 0.1, reach + 0.1, _TABLE_STEP)
    table = np.stack(np.meshgrid(ticks, ticks, [0.0]), -1).reshape(-1, 3)
    finishes = Finishes(rng)
    cloth = (finishes.wood() if rng.random() < 0.6 else finishes.plastic())(table)

    elevation = np.radians(rng.uniform(35, 60))
    eye = rng.uniform(2.4, 2.9) * reach * np.array([0, -np.cos(elevation), np.sin(elevation)])
    camera = DepthCamera(eye, np.array([0, 0, 0.04]))
    radius = np.concatenate([*map(disc_radius, placed), np.full(len(table), _TABLE_STEP)])
    xyz, shown = camera.capture(np.concatenate([*placed, table]), radius, rng)

    rgb = np.concatenate([*(surface.rgb for surface in objects), cloth.clip(0, 1) * 255])
    nothing = np.full(len(table), -1)
    owner = np.concatenate([*(np.full(len(p), i) for i, p in enumerate(placed)), nothing])
    label = np.concatenate([*(surface.label for surface in objects), nothing])
    # Index -1, no depth, lands on the table's last point, which has no owner.
    return TableTop(
        xyz, rgb[shown].astype(np.uint8), owner[shown], label[shown], camera.rotation[:, 2]
    )


def _arrange(clouds: list[np.ndarray], gap: float, rng: np.random.Generator) -> list[np.ndarray]:
    """Turn each cloud at random and put it at a free spot near the middle."""
    placed: list[np.ndarray] = []
    for xyz in clouds:
        turned = Rotation.from_euler("z", rng.uniform(0, 2 * np.pi)).apply(xyz.astype(float))
        turned -= [*turned[:, :2].mean(0), turned[:, 2].min()]
        footprint = turned[rng.integers(len(turned), size=400), :2]
        taken = [other[rng.integers(len(other), size=400), :2] for other in placed]
        spread, spot = 0.05, np.zeros(2)
        while any(_distance(footprint + spot, other) < gap + 0.005 for other in taken):
            spread += 0.003
            spot = rng.uniform(-spread, spread, 2)
        placed.append(turned + np.array([*spot, 0]))
    return placed


def _distance(first: np.ndarray, second: np.ndarray) -> float:
    """The widest gap along any direction between two (N, 2) footprints; negative in overlap."""
    angle = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    directions = np.stack([np.cos(angle), np.sin(angle)])
    return float(((first @ directions).min(0) - (second @ directions).max(0)).max())
