"""A result as RViz markers."""

import textwrap

import numpy as np
from geometry_msgs.msg import Pose
from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker, MarkerArray

from paris3d_ros.io import pointcloud2
from paris3d_ros.msg import Instance, Segmentation
from paris3d_ros.ros.messages import point_message, vector_message

_PART = ColorRGBA(r=1.0, g=0.75, b=0.0, a=1.0)
_CANDIDATE = ColorRGBA(r=0.3, g=0.7, b=1.0, a=0.6)
_TEXT = ColorRGBA(r=1.0, g=1.0, b=1.0, a=1.0)

_CORNERS = np.array([[x, y, z] for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)])
# Pairs of corners that differ along one axis.
_EDGES = _CORNERS[[c for i in range(8) for bit in (1, 2, 4) if not i & bit for c in (i, i | bit)]]


def markers_of(result: Segmentation, up: np.ndarray) -> MarkerArray:
    """Delete the earlier markers, then draw boxes, and the explanation above the object."""
    markers = [Marker(header=result.header, action=Marker.DELETEALL)]
    if result.object_cloud.width:
        xyz = pointcloud2.decode(result.object_cloud).xyz.astype(float)
        # Sizes follow the object's, so that a cloud in millimetres is drawn as well.
        size = float(np.linalg.norm(np.ptp(xyz, axis=0))) or 1.0
        others = [instance for part in result.candidates for instance in part.instances]
        drawn = [
            *(_box(instance, "part", _PART, size) for instance in result.instances),
            *(_box(instance, "candidates", _CANDIDATE, size) for instance in others),
            _text(result.explanation, xyz.mean(0) + 0.8 * size * up, size),
        ]
        for number, marker in enumerate(drawn, start=1):
            marker.header, marker.id = result.header, number
        markers += drawn
    return MarkerArray(markers=markers)


def _box(instance: Instance, namespace: str, colour: ColorRGBA, size: float) -> Marker:
    sides = instance.box.size
    return Marker(
        ns=namespace,
        type=Marker.LINE_LIST,
        pose=instance.box.center,
        scale=vector_message([size / 150, 0, 0]),
        color=colour,
        points=[point_message(end) for end in _EDGES * [sides.x, sides.y, sides.z]],
    )


def _text(text: str, position: np.ndarray, size: float) -> Marker:
    return Marker(
        ns="explanation",
        type=Marker.TEXT_VIEW_FACING,
        pose=Pose(position=point_message(position)),
        # x is the width of a space, which RViz otherwise makes far too wide for small text.
        scale=vector_message([size / 40, 0, size / 14]),
        color=_TEXT,
        text=textwrap.fill(text, 48),
    )
