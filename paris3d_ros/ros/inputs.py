"""The cloud subscriptions, whose QoS follows the publishers'."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import PointCloud2

from paris3d_ros.msg import Segmentation
from paris3d_ros.ros.settings import Settings
from paris3d_ros.ros.status import Refusal
from paris3d_ros.ros.stream import Arrival, Stream

Qos = tuple[ReliabilityPolicy, DurabilityPolicy]

# Until a publisher is seen, both: its first cloud may be its only one.
_BEFORE_ANY_PUBLISHER = {
    (ReliabilityPolicy.RELIABLE, DurabilityPolicy.VOLATILE),
    (ReliabilityPolicy.BEST_EFFORT, DurabilityPolicy.VOLATILE),
}


class Input:
    """One topic, with a subscription for each kind of publisher on it.

    No one profile suits all: a best-effort subscription loses large clouds, a reliable one hears
    nothing from a best-effort driver, and a volatile one misses a cloud that was latched earlier.
    """

    def __init__(self, node: Node, topic: str, settings: Settings) -> None:
        self._node, self._topic, self._settings = node, topic, settings
        self._subscriptions: dict[Qos, Any] = {}
        self._last_heard_on: Qos | None = None
        self._subscribe({self._overridden(qos) for qos in _BEFORE_ANY_PUBLISHER})
        # The subscription knows the name after remapping.
        self.stream = Stream(next(iter(self._subscriptions.values())).topic_name)
        self.match_publishers()

    def match_publishers(self) -> None:
        """Look at who publishes now, and subscribe to suit them."""
        offered = {_served_by(info.qos_profile) for info in self._publishers()}
        self._subscribe({self._overridden(qos) for qos in offered or _BEFORE_ANY_PUBLISHER})

    def describe_publishers(self) -> str:
        """Such as "/points has 1 publisher", and why its clouds cannot arrive, if they cannot."""
        count = self._node.count_publishers(self.stream.topic)
        text = f"{self.stream.topic} has {count or 'no'} publisher{'s' * (count > 1)}"
        offered = [_served_by(info.qos_profile) for info in self._publishers()]
        if count and not offered:
            return f"{text}, but not of sensor_msgs/PointCloud2"
        if any(self._overridden(qos) != qos for qos in offered):
            return f"{text}, whose QoS differs from cloud_reliability or cloud_durability"
        return text

    def has_publisher(self) -> bool:
        return bool(self._node.count_publishers(self.stream.topic))

    def close(self) -> None:
        self._subscribe(set())

    def _publishers(self) -> list[Any]:
        found = self._node.get_publishers_info_by_topic(self.stream.topic)
        return [info for info in found if info.topic_type == "sensor_msgs/msg/PointCloud2"]

    def _overridden(self, qos: Qos) -> Qos:
        reliability, durability = self._settings.cloud_reliability, self._settings.cloud_durability
        return (
            qos[0] if reliability == "auto" else ReliabilityPolicy[reliability.upper()],
            qos[1] if durability == "auto" else DurabilityPolicy[durability.upper()],
        )

    def _subscribe(self, wanted: set[Qos]) -> None:
        for qos in wanted - set(self._subscriptions):
            profile = QoSProfile(depth=1, reliability=qos[0], durability=qos[1])
            # Raw, because most clouds of a stream are never asked about.
            self._subscriptions[qos] = self._node.create_subscription(
                PointCloud2, self._topic, partial(self._receive, qos), profile, raw=True
            )
        for qos in set(self._subscriptions) - wanted:
            self._node.destroy_subscription(self._subscriptions.pop(qos))

    def _receive(self, qos: Qos, payload: bytes) -> None:
        newest = self.stream.newest
        if newest and qos != self._last_heard_on and payload == newest.payload:
            return  # The same cloud, through a second subscription.
        self._last_heard_on = qos
        self.stream.add(payload, seconds_now(self._node))


class Inputs:
    """Every topic of `cloud_topics`, in order."""

    def __init__(self, node: Node, settings: Settings) -> None:
        self._node = node
        self.topics = [Input(node, topic, settings) for topic in settings.cloud_topics]

    def newest(self, settings: Settings, check: Callable[[], None]) -> list[Arrival]:
        """The newest cloud of each topic. While one is awaited, `check` may raise to give up."""
        deadline = time.monotonic() + settings.cloud_timeout
        while silent := [topic for topic in self.topics if topic.stream.newest is None]:
            if time.monotonic() > deadline or not all(topic.has_publisher() for topic in silent):
                who = "; ".join(topic.describe_publishers() for topic in silent)
                raise Refusal(
                    Segmentation.NO_CLOUD,
                    f"no cloud has arrived: {who}. Check cloud_topics, or send one in the request",
                )
            check()
            time.sleep(0.02)

        now = seconds_now(self._node)
        for topic in self.topics:
            stream, period = topic.stream, topic.stream.period()
            if period and stream.is_stale(now, settings.stale_periods):
                raise Refusal(
                    Segmentation.STALE_CLOUD,
                    f"the stream has stopped: the last cloud came {stream.age(now):.1f} s ago, "
                    f"after one every {period:.2g} s, and {topic.describe_publishers()}. "
                    "Set stale_periods to 0 to use it anyway",
                )
        return [topic.stream.newest for topic in self.topics if topic.stream.newest]

    def resting(self) -> list[Arrival]:
        """The clouds if each has lain for a second and none is of a stream; else nothing."""
        now, streams = seconds_now(self._node), [topic.stream for topic in self.topics]
        if all((stream.age(now) or 0) > 1 and stream.period() is None for stream in streams):
            return [stream.newest for stream in streams if stream.newest]
        return []

    def match_publishers(self) -> None:
        for topic in self.topics:
            topic.match_publishers()

    def close(self) -> None:
        for topic in self.topics:
            topic.close()


def seconds_now(node: Node) -> float:
    """The node's clock, which follows /clock under simulated time."""
    return float(node.get_clock().now().nanoseconds / 1e9)


def _served_by(offered: QoSProfile) -> Qos:
    """The subscription that gets the most out of a publisher."""
    reliable = offered.reliability == ReliabilityPolicy.RELIABLE
    latched = offered.durability == DurabilityPolicy.TRANSIENT_LOCAL
    return (
        ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT,
        DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE,
    )
