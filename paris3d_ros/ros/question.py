"""A request, checked and in the library's terms, and what came of it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from sensor_msgs.msg import PointCloud2
from std_msgs.msg import Header

from paris3d_ros.errors import QueryError
from paris3d_ros.geometry.region import Box, vector
from paris3d_ros.io import pointcloud2
from paris3d_ros.limits import check_query
from paris3d_ros.pipeline.result import Result
from paris3d_ros.ros.rigid import IDENTITY, Rigid
from paris3d_ros.ros.scenes import Snapshot


@dataclass(frozen=True)
class Question:
    """The fields of srv/SegmentPart's request. A `query` of None asks for every part."""

    query: str | None
    cloud: PointCloud2 | None = None
    scene_id: str = ""
    target_frame: str = ""
    box: Box | None = None
    near: np.ndarray | None = None
    region_frame: str = ""
    follows: str = ""


@dataclass(frozen=True)
class Outcome:
    """An answer or a refusal.

    Attributes:
        query: As in `Question`.
        results: The one result of a query, or every part; none after a refusal.
        snapshot: The cloud that was used; None after a refusal.
        header: That cloud's stamp, and the frame that the results are wanted in.
        move: From the cloud's frame into that frame.
        answer_id: What a follow-up names it by; empty where there can be none.
    """

    query: str | None
    status: int
    explanation: str
    header: Header
    results: tuple[Result, ...] = ()
    snapshot: Snapshot | None = None
    move: Rigid = IDENTITY
    answer_id: str = ""


def read_question(request: Any) -> Question:
    """Check a request or goal of any of the node's types. It reads no point, so it is quick."""
    query = getattr(request, "query", None)
    if query is not None:
        check_query(query)
    cloud = request.cloud
    if not (cloud.fields or cloud.height or cloud.width or len(cloud.data)):
        cloud = None
    elif request.scene_id:
        raise QueryError("the request has both a cloud and a scene_id: give one or neither")
    else:
        pointcloud2.check(cloud)
    if query is None:
        return Question(None, cloud, request.scene_id, request.target_frame)

    box = _box(request.box[0]) if request.box else None
    near = _vector(request.near[0], "near") if request.near else None
    if request.follows and cloud is not None:
        raise QueryError("a follow-up is about the earlier answer's cloud: give no cloud")
    return Question(
        query,
        cloud,
        request.scene_id,
        request.target_frame,
        box,
        near,
        request.region_frame,
        request.follows,
    )


def _box(message: Any) -> Box:
    size = _vector(message.size, "the box's size")
    if size.min() <= 0:
        raise QueryError(f"the box's size must be positive, not {size.tolist()}")
    try:
        pose = Rigid.of(message.center.position, message.center.orientation)
    except ValueError as error:
        raise QueryError(f"the box's center needs {error}") from None
    return Box(pose.translation, size, pose.rotation)


def _vector(message: Any, name: str) -> np.ndarray:
    return vector([message.x, message.y, message.z], name)
