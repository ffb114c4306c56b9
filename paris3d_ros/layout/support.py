"""Decide whether a plane is a table or floor, or only the flat side of one object."""

from dataclasses import dataclass

import numpy as np

from paris3d_ros.geometry.voxels import group_means
from paris3d_ros.layout.cells import Probe, components, extreme, tree_of
from paris3d_ros.layout.planes import Plane, find_walls
from paris3d_ros.layout.viewpoint import WHOLE_FRAME, angle_filled

_LEVEL = np.cos(np.radians(25))
_THIN = 0.022  # A sheet's band over its width.
_ROUND = 0.88


@dataclass(frozen=True)
class Load:
    """What rests on one side of a plane. Lengths are over the plane's width.

    Attributes:
        count: Of the things that stand on it.
        carried: (n,) the probe's points on those things.
        share: The plane's points, over those near it.
        height: Of the tallest.
        inset: From the plane's edge to the middle of the thing farthest in.
        clear: The share of the plane that has nothing over it.
        body: Points close under the plane or walling it in, over those on it.
        floating: Points over it that belong to nothing standing on it, over those that do.
    """

    count: int
    carried: np.ndarray
    share: float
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
    found: list[Plane] = []
    for plane in planes:
        if plane.band > (0.04 if frame else _THIN) * plane.width:
            continue
        for side in (plane, plane.flipped()):
            if up is not None and side.normal @ up < _LEVEL:
                continue
            if eye is not None and side.local(eye)[2] < 0:
                continue
            load = measure_load(probe, side, find_walls(probe, side, planes))
            open_top = load.clear > 0.2 and load.body < (0.6 if load.count else 0.1)
            wide = frame and eye is not None and angle_filled(probe.xyz[side.members], eye) > 25
            if (wide and open_top) or _is_table(probe, side, load):
                found.append(side)
    found = [plane for plane in found if not any(_skims(plane, other) for other in found)]
    if len(found) < 2:
        return found[0] if found else None

    def score(plane: Plane) -> float:
        """A floor or wall gets no credit for a table, nor for what is on that."""
        others = [other for other in found if other.members is not plane.members]
        carried = probe.xyz[measure_load(probe, plane, others).carried]
        spare = 3
        for other in others:
            rise = plane.local(other.origin)[2]
            if other.normal @ plane.normal > _LEVEL and rise > 0.4 * other.width:
                carried = carried[other.inset(other.local(carried)) < -0.1 * other.width]
                spare = 0
        return float((len(carried) + spare) * np.sqrt(plane.share))

    return max(found, key=score)


def _skims(plane: Plane, table: Plane) -> bool:
    """Whether the plane is only the tops of flat things that lie on the table."""
    parallel = plane.normal @ table.normal > _LEVEL
    rise = table.local(plane.origin)[2]
    return bool(parallel and plane.share < table.share and 0 < rise < 3 * plane.band)


def measure_load(probe: Probe, plane: Plane, others: list[Plane]) -> Load:
    """Measure what is on `plane`, leaving out the points of the `others`."""
    local = plane.local(probe.xyz)
    height, inset, width = local[:, 2], plane.inset(local), plane.width
    raised = height > 1.5 * plane.band
    free = np.ones(len(local), bool)
    for other in others:
        free &= np.abs(other.local(probe.xyz)[:, 2]) > other.band
    raised &= free
    index = np.flatnonzero(raised)
    overhead = (inset[index] > 0).sum()
    piece = np.unique(
        components(probe.links(raised, raised), len(local))[index], return_inverse=True
    )[1]
    count = piece.max(initial=-1) + 1
    sizes = np.bincount(piece, minlength=count)
    low, top = (extreme(piece, height[index], count, highest) for highest in (False, True))
    depth, inner = group_means(piece, np.c_[inset / width, inset > 0.06 * width][index], count).T
    inside = inner > 0.3
    rooted = low < np.maximum(1.5 * plane.band + 2.5 * probe.spacing, 0.3 * top)
    standing = (sizes >= 6) & inside & rooted

    under = free & (height < -1.5 * plane.band) & (height > -0.3 * width) & (inset > -0.05 * width)
    rim = (~inside[piece] & (inset[index] > -0.1 * width)).sum()
    body = (under.sum() + rim) / plane.members.sum()
    if not standing.any():
        return Load(0, index[:0], 0.0, 0.0, 0.0, 1.0, body, 0.0)
    carried = index[standing[piece]]
    some = local[plane.members][:400, :2]
    distances = tree_of(local[carried, :2]).query(some, distance_upper_bound=0.05 * width)[0]
    return Load(
        int(standing.sum()),
        carried,
        plane.members.sum()
        / (plane.members | (free & (inset > -0.3 * width) & (height > -0.7 * width))).sum(),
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


def is_bare(probe: Probe, planes: list[Plane], rgb: np.ndarray | None) -> bool:
    """Whether the cloud is one broad, even sheet, with no relief or pattern to call a part."""
    if not planes or planes[0].band > _THIN * planes[0].width:
        return False
    sheet = planes[0]
    aspect, filled, roundness = outline_of(probe, sheet)
    off = np.abs(sheet.local(probe.xyz)[:, 2]) > 1.5 * sheet.band
    if aspect < 0.3 or filled < 0.6 or roundness > _ROUND or off.mean() > 0.03:
        return False
    if off.any() and np.bincount(components(probe.links(off, off), len(off))).max() >= 4:
        return False
    if rgb is None:
        return True
    tints = rgb[probe.index][probe.neighbours].mean(1)
    return bool((np.abs(tints - np.median(tints, 0)).max(1) > 60).mean() < 0.01)


def _is_table(probe: Probe, plane: Plane, load: Load) -> bool:
    """Whether shape alone shows a table: a thin open sheet, well clear around its things."""
    if not load.count or load.height * plane.width < 3 * plane.band:
        return False
    aspect, filled, roundness = outline_of(probe, plane)
    if load.share < 0.15 or aspect < 0.25 or filled < 0.45 or load.inset < 0.1:
        return False
    if load.count >= 3 and load.height > 0.08:
        return load.body < 0.35 and load.clear > 0.3 and load.height < 0.7 and load.floating < 3
    if (
        load.body > 0.08
        or load.clear < 0.5
        or load.height > 0.7
        or load.share < 0.25
        or load.floating > 1
    ):
        return False
    if load.count == 1 and roundness > _ROUND and load.inset > 0.45 and load.height < 0.25:
        return False  # A lid and its knob.
    return load.height > 0.07 or (load.clear > 0.7 and load.body < 0.01 and load.inset > 0.2)
