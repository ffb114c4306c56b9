"""Arrays as the messages of sensor_msgs and geometry_msgs. For the node and its clients alike."""

import array

import numpy as np
from geometry_msgs.msg import Point, Pose, Quaternion, Vector3
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import Image, PointCloud2, PointField
from std_msgs.msg import Header

from paris3d_ros.geometry.region import Box
from paris3d_ros.io import pointcloud2
from paris3d_ros.msg import OrientedBox


def cloud_message(
    header: Header, xyz: np.ndarray, rgb: np.ndarray | None, height: int = 1, **extra: np.ndarray
) -> PointCloud2:
    """(N, 3) points and colours in `height` rows, with an (N,) field for each of `extra`."""
    packed = pointcloud2.encode(pointcloud2.columns_of(xyz, rgb, **extra))
    height = height if len(xyz) else 1
    width = len(xyz) // height
    return PointCloud2(
        header=header,
        height=height,
        width=width,
        fields=[PointField(**field._asdict()) for field in packed.fields],
        point_step=packed.point_step,
        row_step=packed.point_step * width,
        data=packed.data,
        is_dense=bool(np.isfinite(xyz).all()),
    )


def image_message(header: Header, picture: np.ndarray) -> Image:
    """An (H, W, 3) uint8 picture."""
    height, width, _ = picture.shape
    data = sequence("B", picture)
    return Image(
        header=header, height=height, width=width, encoding="rgb8", step=3 * width, data=data
    )


def sequence(code: str, values: np.ndarray) -> array.array:
    """The one type that a message's numeric sequence takes without checking each element."""
    items = array.array(code, [0]) * np.size(values)
    np.asarray(items)[:] = np.ravel(values)
    return items


def point_message(xyz: ArrayLike) -> Point:
    x, y, z = np.asarray(xyz, float).tolist()
    return Point(x=x, y=y, z=z)


def vector_message(xyz: ArrayLike) -> Vector3:
    x, y, z = np.asarray(xyz, float).tolist()
    return Vector3(x=x, y=y, z=z)


def box_message(box: Box) -> OrientedBox:
    x, y, z, w = Rotation.from_matrix(box.rotation).as_quat().tolist()
    center = Pose(position=point_message(box.centre), orientation=Quaternion(x=x, y=y, z=z, w=w))
    return OrientedBox(center=center, size=vector_message(box.size))
