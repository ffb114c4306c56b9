"""The steps from a raw cloud to its objects."""

from dataclasses import dataclass

import numpy as np

from paris3d_ros.errors import CloudError
from paris3d_ros.layout.cells import pick, take_probe
from paris3d_ros.layout.loose import loose_objects
from paris3d_ros.layout.patches import cut_patches
from paris3d_ros.layout.planes import Plane, find_planes
from paris3d_ros.layout.points import FEWEST_POINTS, clean_points
from paris3d_ros.layout.separate import separate
from paris3d_ros.layout.standing import Standing, find_standing, without_background
from paris3d_ros.layout.support import choose_support, is_bare
from paris3d_ros.layout.viewpoint import eye_from_shadows, is_one_view

MOST_OBJECTS = 24
_PROBE_POINTS = 3000
_BARE = "the cloud shows a bare table, floor or wall, with nothing on it"


@dataclass(frozen=True, eq=False)
class Layout:
    """The objects of a cloud, and how it was seen.

    Attributes:
        objects: Ascending int64 indices into the input's points, largest object first.
        up: (3,) as given, else the support plane's normal, else None.
        viewpoint: (3,) as given, else the origin where the cloud is one view from it, else None.
        supported: Whether a table or floor was removed.
        left_out: How many smaller objects were dropped past `MOST_OBJECTS`.
    """

    objects: list[np.ndarray]
    up: np.ndarray | None
    viewpoint: np.ndarray | None
    supported: bool
    left_out: int = 0


def find_layout(
    xyz: np.ndarray,
    rgb: np.ndarray | None,
    up: np.ndarray | None = None,
    viewpoint: np.ndarray | None = None,
) -> Layout:
    """Find the objects among (N, 3) points of any unit, frame and order, invalid ones included.

    Args:
        xyz: (N, 3) floats.
        rgb: (N, 3) uint8, or None.
        up: (3,) unit vector against gravity, or None where unknown.
        viewpoint: (3,) position of the sensor, or None where unknown.

    Raises:
        CloudError: Where there is no valid point, too few, only a line or only a bare surface.
    """
    points = clean_points(xyz, rgb)
    probe = take_probe(points.xyz, _PROBE_POINTS)
    if viewpoint is None and is_one_view(probe, points.place(np.zeros(3)), points.rotation[2]):
        viewpoint = np.zeros(3)
    eye = None if viewpoint is None else points.place(viewpoint)

    planes = find_planes(probe)
    vertical = None if up is None else up @ points.rotation
    table = choose_support(probe, planes, vertical, eye)
    if table is None:
        if is_bare(probe, planes, points.rgb):
            raise CloudError(_BARE)
        owner = loose_objects(points.xyz, probe, vertical, eye)
    else:
        standing = find_standing(points.xyz, points.rgb, probe, table, planes)
        if standing is None:
            raise CloudError(_BARE)
        of_cell = separate(cut_patches(standing, _eye_over(table, standing, points.xyz, eye)))
        owner = np.r_[without_background(of_cell, standing, table), -1][standing.of_point]
        up = points.rotation @ table.normal if up is None else up

    sizes = np.bincount(owner + 1)[1:]
    if not sizes.any():
        raise CloudError(_BARE)
    order = np.argsort(-sizes, kind="stable")[: max(1, (sizes >= FEWEST_POINTS).sum())]
    of_input = np.r_[owner, -1][points.of_input]
    objects = [np.flatnonzero(of_input == number) for number in order[:MOST_OBJECTS]]
    return Layout(objects, up, viewpoint, table is not None, len(order) - len(objects))


def _eye_over(
    table: Plane, standing: Standing, xyz: np.ndarray, eye: np.ndarray | None
) -> np.ndarray | None:
    """The sensor in the table's frame: as known, else as the shadows tell."""
    if eye is not None:
        return table.local(eye)
    local = table.local(xyz[pick(xyz, 30_000)])
    cloth = local[(np.abs(local[:, 2]) < table.band) & (table.inset(local) > 0)]
    things = standing.xyz[pick(standing.xyz, 400)]
    things = things[things[:, 2] > table.band]
    return eye_from_shadows(things, cloth) if len(things) > 10 else None
