"""Decide whether a plane is a table or floor, or only the flat side of one object."""

from dataclasses import dataclass

import numpy as np

from paris3d_ros.geometry.sampling import group_means
from paris3d_ros.layout.cells import Probe, components, extreme, tree_of
from paris3d_ros.layout.planes import Plane
from paris3d_ros.layout.viewpoint import WHOLE_FRAME, angle_filled

_LEVEL = np.cos(np.radians(25))


@dataclass(frozen=True)
class Load:
    """What rests on one side of a plane. Lengths are over the plane's width.

    Attributes:
        count: Of the things that stand on it.
        carried: (n,) the probe's points on those things.
        height: Of the tallest.
        inset: From the plane's edge to the middle of the thing farthest in.
        clear: The share of the plane that has nothing over it.
        body: Points close under the plane or walling it in, over those on it.
        floating: Points over it that belong to nothing standing on it, over those that do.
    """

    count: int
    carried: np.ndarray
    height: float
    inset: float
    clear: float
    body: float
    floating: float


def choose_support(
    probe: Probe, planes: list[Plane], up: np.ndarray | None, eye: np.ndarray | None
) -> Plane | None:
    """The plane that things stand on, facing them; None where the cloud is not a scene."""
    frame = eye is not None and angle_filled(probe.xyz, eye) > WHOLE_FRAME
    found: list[tuple[Plane, Load]] = []
    for plane in planes:
        if plane.band > (0.04 if frame else 0.022) * plane.width:
            continue
        others = [p for p in planes if p is not plane and p.share > 0.4 * plane.share]
        for side in (plane, plane.flipped()):
            if up is not None and side.normal @ up < _LEVEL:
                continue
            if eye is not None and side.local(eye)[2] < 0:
                continue
            load = measure_load(probe, side, others)
            wide = frame and eye is not None and angle_filled(probe.xyz[side.members], eye) > 30
            if (wide and (load.count > 0 or load.body < 0.1)) or _is_table(probe, side, load):
                found.append((side, load))

    def score(plane: Plane, load: Load) -> float:
        """A floor gets no credit for a table, nor for what is on that."""
        carried = probe.xyz[load.carried]
        for other, its in found:
            higher = other.normal @ plane.normal > _LEVEL and plane.local(other.origin)[2] > 0
            if higher and its.count and other.share > 0.25 * plane.share:
                carried = carried[other.inset(other.local(carried)) < -0.1 * other.width]
        return float((len(carried) + 3) * np.sqrt(plane.share))

    return max(found, key=lambda pair: score(*pair))[0] if found else None


def measure_load(probe: Probe, plane: Plane, others: list[Plane]) -> Load:
    """Measure what is on `plane`, leaving out the points of the `others`."""
    local = plane.local(probe.xyz)
    height, inset, width = local[:, 2], plane.inset(local), plane.width
    raised = height > 1.5 * plane.band
    overhead = (raised & (inset > 0)).sum()
    for other in others:
        raised &= ~other.members
    index = np.flatnonzero(raised)
    piece = np.unique(components(probe.links(raised, raised), len(local))[index], return_inverse=True)[1]
    count = piece.max(initial=-1) + 1
    sizes = np.bincount(piece, minlength=count)
    low, top = (extreme(piece, height[index], count, highest) for highest in (False, True))
    depth = group_means(piece, inset[index, None], count)[:, 0] / width
    rooted = low < np.maximum(1.5 * plane.band + 2.5 * probe.spacing, 0.3 * top)
    standing = (sizes >= 6) & (depth > 0.04) & rooted

    under = (height < -1.5 * plane.band) & (height > -0.3 * width) & (inset > -0.05 * width)
    rim = ((depth[piece] <= 0.04) & (inset[index] > -0.1 * width)).sum()
    body = (under.sum() + rim) / plane.members.sum()
    if not standing.any():
        return Load(0, index[:0], 0.0, 0.0, 1.0, body, 0.0)
    carried = index[standing[piece]]
    some = local[plane.members][:400, :2]
    distances = tree_of(local[carried, :2]).query(some, distance_upper_bound=0.05 * width)[0]
    return Load(
        int(standing.sum()),
        carried,
        top[standing].max() / width,
        depth[standing].max(),
        np.isinf(distances).mean(),
        body,
        max(0, overhead / len(carried) - 1),
    )


def outline_of(probe: Probe, plane: Plane) -> tuple[float, float, float]:
    """The plane's breadth over its length, and the shares that it fills of its hull and disc."""
    on_plane = plane.local(probe.xyz[plane.members])[:, :2]
    length, breadth = on_plane.std(0)
    filled = (probe.gaps[plane.members] ** 2).sum() / plane.area
    middle = (on_plane.min(0) + on_plane.max(0)) / 2
    stretched = (on_plane - middle) / np.ptp(on_plane, axis=0) * 2
    ellipse = np.pi / 4 * np.ptp(on_plane, axis=0).prod() * (stretched**2).sum(1).max()
    return breadth / length, filled, plane.area / ellipse


def _is_table(probe: Probe, plane: Plane, load: Load) -> bool:
    """Whether shape alone shows a table: a thin open sheet, well clear around its things."""
    if not load.count or load.floating > 1 or load.height * plane.width < 3 * plane.band:
        return False
    share = plane.share
    aspect, filled, roundness = outline_of(probe, plane)
    if share < 0.15 or aspect < 0.25 or filled < 0.45 or load.inset < 0.1:
        return False
    if load.count >= 3 and load.height > 0.08:
        return load.body < 0.35 and load.clear > 0.3 and load.height < 0.7
    if load.body > 0.08 or load.clear < 0.5 or load.height > 0.7 or share < 0.25:
        return False
    if load.count == 1 and roundness > 0.88 and load.inset > 0.45 and load.height < 0.25:
        return False  # A lid and its knob.
    return load.height > 0.07 or (load.clear > 0.7 and load.body < 0.01 and load.inset > 0.2)
