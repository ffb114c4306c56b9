"""Decide whether a plane is a table or floor, or only the flat side of one object."""

from dataclasses import dataclass

import numpy as np

from paris3d_ros.geometry.sampling import group_means
from paris3d_ros.layout.cells import Probe, components, extreme
from paris3d_ros.layout.planes import Plane
from paris3d_ros.layout.viewpoint import angle_filled

_LEVEL = np.cos(np.radians(25))
_WHOLE_FRAME = 42.0  # Degrees that a view spans when nobody has cut an object out of it.


@dataclass(frozen=True)
class Load:
    """What rests on one side of a plane. Lengths are over the plane's width.

    Attributes:
        share: Of the probe's points, on the things that stand on it.
        count: Of those things.
        height: Of the tallest.
        off_centre: The farthest thing's distance from the plane's middle.
        uneven: The tallest thing's height over the lowest's.
        body: Points close under the plane or walling it in, over those on it.
        floating: Points above it that belong to nothing standing on it, over those that do.
    """

    share: float
    count: int
    height: float
    off_centre: float
    uneven: float
    body: float
    floating: float


def choose_support(
    probe: Probe, planes: list[Plane], up: np.ndarray | None, eye: np.ndarray | None
) -> Plane | None:
    """The plane that things stand on, facing them; None where the cloud is not a scene."""
    frame = eye is not None and angle_filled(probe.xyz, eye) > _WHOLE_FRAME
    best, best_score = None, 0.0
    for plane in planes:
        others = [p for p in planes if p is not plane and p.area > 0.3 * plane.area]
        for side in (plane, plane.flipped()):
            if up is not None and side.normal @ up < _LEVEL:
                continue
            if eye is not None and side.local(eye)[2] < 0:
                continue
            load = measure_load(probe, side, others)
            share = side.members.mean()
            wide = frame and eye is not None and angle_filled(probe.xyz[side.members], eye) > 30
            score = (load.share + 0.002) * np.sqrt(share)
            if (wide or _is_table(side, load)) and score > best_score:
                best, best_score = side, score
    return best


def measure_load(probe: Probe, plane: Plane, others: list[Plane]) -> Load:
    """Measure what is on `plane`, leaving out the points of the `others`."""
    local = plane.local(probe.xyz)
    height, inset, width = local[:, 2], plane.inset(local), plane.width
    above = height > 1.5 * plane.band
    raised = above.copy()
    for other in others:
        raised &= np.abs(other.local(probe.xyz)[:, 2]) > other.band
    index = np.flatnonzero(raised)
    links = np.stack(np.broadcast_arrays(index[:, None], probe.neighbours[index]), -1).reshape(
        -1, 2
    )
    piece = np.unique(
        components(links[raised[links[:, 1]]], len(local))[index], return_inverse=True
    )[1]
    count = piece.max(initial=-1) + 1
    sizes = np.bincount(piece, minlength=count)
    low, top = (extreme(piece, height[index], count, highest) for highest in (False, True))
    means = group_means(piece, np.c_[local[index, :2], inset[index]], count)
    inside = means[:, 2] > 0.04 * width
    standing = (sizes >= 6) & inside & (low < 1.5 * plane.band + 2.5 * probe.spacing)

    under = (height < -1.5 * plane.band) & (height > -0.3 * width) & (inset > -0.05 * width)
    rim = (~inside[piece] & (inset[index] > -0.1 * width)).sum()
    body = (under.sum() + rim) / plane.members.sum()
    if not standing.any():
        return Load(0.0, 0, 0.0, 0.0, 1.0, body, 0.0)
    carried = sizes[standing].sum()
    return Load(
        carried / len(local),
        int(standing.sum()),
        top[standing].max() / width,
        np.linalg.norm(means[standing, :2], axis=1).max() / width,
        top[standing].max() / top[standing].min(),
        body,
        (above.sum() - carried) / carried,
    )


def _is_table(plane: Plane, load: Load) -> bool:
    return (
        load.count > 0
        and load.body < 0.1
        and 0.04 < load.height < 0.7
        and plane.members.mean() > 0.25
    )
