"""The node's health, on /diagnostics."""

import os

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node
from std_msgs.msg import Header

from paris3d_ros.msg import Segmentation
from paris3d_ros.ros.desk import Desk
from paris3d_ros.ros.inputs import seconds_now
from paris3d_ros.ros.session import Session
from paris3d_ros.ros.settings import Settings
from paris3d_ros.ros.status import status_name
from paris3d_ros.ros.usage import resident_megabytes

_FAULTS = (Segmentation.MODEL_ERROR, Segmentation.INTERNAL_ERROR)


class Diagnostics:
    """One status for the node. It is not even assembled without a subscriber."""

    def __init__(self, node: Node, desk: Desk) -> None:
        self._node, self._desk = node, desk
        self._publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)

    def publish(self, session: Session | None, settings: Settings) -> None:
        if not self._publisher.get_subscription_count():
            return
        level, message = self._health(settings)
        values = self._values(session, settings)
        status = DiagnosticStatus(
            level=level,
            name=f"{self._node.get_fully_qualified_name().lstrip('/')}: segmentation",
            message=message,
            hardware_id=values.get("device", "none"),
            values=[KeyValue(key=key, value=value) for key, value in values.items()],
        )
        header = Header(stamp=self._node.get_clock().now().to_msg())
        self._publisher.publish(DiagnosticArray(header=header, status=[status]))

    def _health(self, settings: Settings) -> tuple[bytes, str]:
        desk, now = self._desk, seconds_now(self._node)
        if desk.session is None:
            failed = desk.closed_because.status in _FAULTS
            level = DiagnosticStatus.ERROR if failed else DiagnosticStatus.WARN
            return level, str(desk.closed_because)
        if desk.last_reply and desk.last_reply[0] in _FAULTS:
            return DiagnosticStatus.ERROR, desk.last_reply[1]
        for topic in desk.session.inputs.topics:
            if topic.stream.is_stale(now, settings.stale_periods):
                return DiagnosticStatus.WARN, f"the stream on {topic.stream.topic} has stopped"
            if topic.stream.newest is None:
                return DiagnosticStatus.WARN, f"no cloud yet: {topic.describe_publishers()}"
        return DiagnosticStatus.OK, "ready"

    def _values(self, session: Session | None, settings: Settings) -> dict[str, str]:
        desk, segmenter = self._desk, session and session.segmenter
        processes = [os.getpid(), *([segmenter.process.pid] if segmenter else [])]
        values = {"model": settings.model, "memory (MB)": f"{resident_megabytes(processes):.0f}"}
        if session and segmenter:
            values["device"] = segmenter.device
            if segmenter.gpu_bytes is not None:
                values["GPU memory (MB)"] = f"{segmenter.gpu_bytes / 1e6:.0f}"
            for stream in (topic.stream for topic in session.inputs.topics):
                age, period = stream.age(seconds_now(self._node)), stream.period()
                values[f"{stream.topic} cloud age (s)"] = "none" if age is None else f"{age:.2f}"
                values[f"{stream.topic} rate (Hz)"] = f"{1 / period:.1f}" if period else "none"
        values["pending requests"] = str(desk.pending)
        if desk.last_reply:
            values["last status"] = status_name(desk.last_reply[0])
            values["last latency (s)"] = f"{desk.last_reply[2]:.3f}"
        for status, count in sorted(desk.replies.copy().items()):
            values[f"replies {status_name(status)}"] = str(count)
        return values
