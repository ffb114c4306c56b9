"""Transforms from TF. tf2 is imported here alone, and is missed only when one is needed."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
from builtin_interfaces.msg import Time as Stamp
from rclpy.clock import JumpThreshold
from rclpy.duration import Duration
from rclpy.node import Node
from rclpy.time import Time
from std_msgs.msg import Header

from paris3d_ros.msg import Segmentation
from paris3d_ros.ros.rigid import IDENTITY, Rigid
from paris3d_ros.ros.settings import Settings
from paris3d_ros.ros.status import Refusal

# Frames whose z axis is up by REP 103 and 105, those that stay level first.
FIXED_FRAMES = ("world", "map", "odom", "base_footprint", "base_link")
_HISTORY_SECONDS = 60


class Frames:
    """Listens to TF on the node's executor. Lookups may wait, so they belong on the worker."""

    def __init__(self, node: Node, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._buffer: Any = None
        self._why_not = "use_tf is false"
        if not settings().use_tf:
            return
        try:
            import tf2_ros
        except ImportError:
            self._why_not = "tf2_ros is not installed: install ros-$ROS_DISTRO-tf2-ros-py"
            return
        self._buffer = tf2_ros.Buffer(Duration(seconds=_HISTORY_SECONDS))
        self._listener = tf2_ros.TransformListener(self._buffer, node)
        self._failure = tf2_ros.TransformException
        # After a bag loops back, the buffer would ignore every transform as too old.
        backward = JumpThreshold(
            min_forward=None, min_backward=Duration(seconds=-1), on_clock_change=False
        )
        self._jump = node.get_clock().create_jump_callback(
            backward, post_callback=lambda jump: self._buffer.clear()
        )

    def lookup(self, target: str, source: str, stamp: Stamp) -> Rigid:
        """From `source` to `target` at a time; a zero stamp means the latest."""
        target, source = target.lstrip("/"), source.lstrip("/")
        if target == source:
            return IDENTITY
        if not (target and source):
            raise _missing(target, source, "the cloud's header has no frame_id")
        if self._buffer is None:
            raise _missing(target, source, self._why_not)
        deadline = time.monotonic() + self._settings().tf_timeout
        while True:
            try:
                found = self._buffer.lookup_transform(target, source, Time.from_msg(stamp))
                return Rigid.of(found.transform.translation, found.transform.rotation)
            except (self._failure, ValueError) as error:
                if time.monotonic() > deadline:
                    raise _missing(target, source, str(error).strip()) from None
            time.sleep(0.01)

    def between(self, target: Header, source: Header) -> Rigid:
        """From one cloud's frame to another's, allowing for motion between their stamps."""
        fixed = self._fixed_frame(target.frame_id)
        if fixed is None or target.stamp == source.stamp or not self._joins(fixed, source.frame_id):
            return self.lookup(target.frame_id, source.frame_id, source.stamp)
        into_fixed = self.lookup(fixed, source.frame_id, source.stamp)
        return self.lookup(target.frame_id, fixed, target.stamp) @ into_fixed

    def up(self, header: Header) -> np.ndarray | None:
        """(3,) up in a cloud's frame. None leaves it to the library, which finds the table."""
        frame: str | None = self._settings().up_frame
        if frame not in ("auto", "none", ""):
            return self.lookup(header.frame_id, str(frame), header.stamp).rotation[:, 2]
        if frame != "auto" or (frame := self._fixed_frame(header.frame_id)) is None:
            return None
        try:
            return self.lookup(header.frame_id, frame, header.stamp).rotation[:, 2]
        except Refusal:
            return None

    def close(self) -> None:
        if self._buffer is not None:
            self._jump.unregister()
            self._listener.unregister()

    def _fixed_frame(self, frame: str) -> str | None:
        return next((fixed for fixed in FIXED_FRAMES if self._joins(fixed, frame)), None)

    def _joins(self, fixed: str, frame: str) -> bool:
        """Whether TF connects two frames now. It does not wait."""
        frame = frame.lstrip("/")
        if fixed == frame or not frame or self._buffer is None:
            return fixed == frame
        return bool(self._buffer.can_transform(fixed, frame, Time()))


def _missing(target: str, source: str, cause: str) -> Refusal:
    return Refusal(
        Segmentation.NO_TRANSFORM, f"no transform from {source!r:.80} to {target!r:.80}: {cause}"
    )
