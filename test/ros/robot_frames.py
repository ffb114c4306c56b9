"""A robot's static TF tree: published through tf2 where it is installed, else given to a double."""

import sys
from types import SimpleNamespace

import numpy as np
from geometry_msgs.msg import Quaternion, Transform, TransformStamped, Vector3
from scipy.spatial.transform import Rotation
from std_msgs.msg import Header

LEFT, RIGHT = "left_optical_frame", "right_optical_frame"
# Each frame's position and roll, pitch and yaw in base_link.
POSES = {
    "base_link": ([0, 0, 0], [0, 0, 0]),
    LEFT: ([0.1, 0.3, 0.8], [-130, 0, -110]),
    RIGHT: ([0.1, -0.3, 0.8], [-130, 0, -70]),
    "gripper": ([0.5, 0, 0.4], [10, 80, 30]),
}


def matrix(target, source):
    """(4, 4) from `source` to `target`."""

    def in_base(frame):
        pose = np.eye(4)
        pose[:3, 3] = POSES[frame][0]
        pose[:3, :3] = Rotation.from_euler("xyz", POSES[frame][1], degrees=True).as_matrix()
        return pose

    return np.linalg.inv(in_base(target)) @ in_base(source)


def moved(xyz, target, source):
    pose = matrix(target, source)
    return xyz @ pose[:3, :3].T + pose[:3, 3]


def stamped(target, source):
    pose = matrix(target, source)
    transform = Transform(
        translation=Vector3(**dict(zip("xyz", pose[:3, 3].tolist(), strict=True))),
        rotation=Quaternion(
            **dict(zip("xyzw", Rotation.from_matrix(pose[:3, :3]).as_quat().tolist(), strict=True))
        ),
    )
    return TransformStamped(
        header=Header(frame_id=target), child_frame_id=source, transform=transform
    )


def broadcast(node):
    """Publish the tree, if tf2 is installed."""
    try:
        from tf2_ros import StaticTransformBroadcaster
    except ImportError:
        return
    tree = [stamped("base_link", frame) for frame in POSES if frame != "base_link"]
    StaticTransformBroadcaster(node).sendTransform(tree)


def double_tf2_if_missing():
    class Buffer:
        def __init__(self, cache_time):
            pass

        def can_transform(self, target, source, time):
            return target in POSES and source in POSES

        def lookup_transform(self, target, source, time):
            if not self.can_transform(target, source, time):
                raise LookupError("a frame does not exist")
            return stamped(target, source)

        def clear(self):
            pass

    try:
        import tf2_ros  # noqa: F401
    except ImportError:
        sys.modules["tf2_ros"] = SimpleNamespace(
            Buffer=Buffer,
            TransformException=LookupError,
            TransformListener=lambda buffer, node: SimpleNamespace(unregister=lambda: None),
        )
