"""Several clouds as one, in the first one's frame."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sensor_msgs.msg import PointCloud2
from std_msgs.msg import Header

from paris3d_ros.errors import CloudError
from paris3d_ros.io import pointcloud2
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.limits import check_point_count
from paris3d_ros.ros.frames import Frames
from paris3d_ros.ros.rigid import IDENTITY

GREY = 128


@dataclass(frozen=True)
class Origin:
    """Where a run of a merged cloud's points came from.

    Attributes:
        topic: Empty for a cloud that came in a request.
        sensor: (3,) in the merged cloud's frame, or None where it is unknown.
    """

    topic: str
    header: Header
    first_index: int
    count: int
    sensor: np.ndarray | None


def fuse(
    messages: Sequence[tuple[str, PointCloud2]], frames: Frames
) -> tuple[Cloud, tuple[Origin, ...]]:
    """Decode each topic's message and join them in order. One cloud alone is left as it is."""
    check_point_count(sum(message.height * message.width for _, message in messages))
    first = messages[0][1].header
    clouds: list[Cloud] = []
    origins: list[Origin] = []
    for topic, message in messages:
        try:
            cloud = pointcloud2.decode(message)
        except CloudError as error:
            raise CloudError(f"{topic}: {error}" if topic else str(error)) from None
        move = frames.between(first, message.header) if clouds else IDENTITY
        # By REP 103, a frame with this suffix has its origin in the camera.
        optical = message.header.frame_id.endswith(("optical", "optical_frame"))
        start = sum(origin.count for origin in origins)
        sensor = move.translation if optical else None
        origins.append(Origin(topic, message.header, start, len(cloud.xyz), sensor))
        # Without the other fields, which would keep the whole message alive.
        clouds.append(Cloud(move.points(cloud.xyz), cloud.rgb, cloud.height))
    if len(clouds) == 1:
        return clouds[0], tuple(origins)

    coloured = any(cloud.rgb is not None for cloud in clouds)
    rgb = np.concatenate([colours_of(cloud) for cloud in clouds]) if coloured else None
    return Cloud(np.concatenate([cloud.xyz for cloud in clouds]), rgb), tuple(origins)


def colours_of(cloud: Cloud) -> np.ndarray:
    """(N, 3) uint8; grey where the cloud has no colour."""
    return np.full((len(cloud.xyz), 3), GREY, np.uint8) if cloud.rgb is None else cloud.rgb
