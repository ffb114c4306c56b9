"""The topics that show the latest reply."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import Image, PointCloud2
from std_msgs.msg import String
from visualization_msgs.msg import MarkerArray

from paris3d_ros.io.cloud import Cloud
from paris3d_ros.msg import Segmentation
from paris3d_ros.pipeline.result import label_parts
from paris3d_ros.ros.fusion import colours_of
from paris3d_ros.ros.markers import markers_of
from paris3d_ros.ros.messages import cloud_message, image_message
from paris3d_ros.ros.question import Outcome

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
# While requests are waiting, a whole cloud or a picture is drawn no more often than this.
_BUSY_SECONDS = 0.5
_NO_CLOUD = Cloud(np.empty((0, 3), np.float32))

Draw = Callable[[Outcome, Any], Any]


@dataclass
class _Topic:
    """A publisher, how to make its message, and how much of that it has done."""

    publisher: Any
    draw: Draw
    latched: bool
    costly: bool
    drawn_at: float = 0.0
    behind_since: float | None = None
    shown: int = 0
    subscribers: int = 0

    def gives_way(self, number: int, quick: bool) -> bool:
        """Whether reply `number` is drawn only after a request that is waiting."""
        now = time.monotonic()
        if number != self.shown and self.behind_since is None:
            self.behind_since = now
        since = self.behind_since if quick and self.behind_since else self.drawn_at
        return self.costly and now < since + _BUSY_SECONDS

    def is_due(self, number: int) -> bool:
        """Whether to publish reply `number` now. Only a latched topic does so for nobody."""
        is_new, self.shown, self.behind_since = number != self.shown, number, None
        if self.latched:
            return is_new
        before, self.subscribers = self.subscribers, self.publisher.get_subscription_count()
        return self.subscribers > (0 if is_new else before)


class Display:
    """Every reply replaces the last one on all its topics, so a refusal leaves them blank.

    Args:
        topics: For each, its type, its name, its `Draw` and whether it is latched. One that is not
            is drawn only for a subscriber, and again when another joins.
    """

    def __init__(self, node: Node, topics: list[tuple[type, str, Draw, bool]]) -> None:
        self._topics = [
            _Topic(
                node.create_publisher(kind, name, LATCHED if latched else 1),
                draw,
                latched,
                draw in (_labelled_cloud, _views),
            )
            for kind, name, draw, latched in topics
        ]
        self._latest: tuple[int, Outcome, Any] | None = None

    def replace(self, outcome: Outcome, reply: Any) -> None:
        """Note what to show. It costs nothing, so that the caller's reply goes first."""
        self._latest = (self._latest[0] + 1 if self._latest else 1, outcome, reply)

    def publish(self, busy: bool, quick: bool) -> None:
        """Bring the topics up to date. For the worker, as a picture needs the model's scene.

        Args:
            busy: Whether a request is waiting.
            quick: Whether it is on a kept scene, and may take less time than drawing does.
        """
        if (latest := self._latest) is not None:
            number, outcome, reply = latest
            for topic in self._topics:
                if not (busy and topic.gives_way(number, quick)) and topic.is_due(number):
                    topic.publisher.publish(topic.draw(outcome, reply))
                    topic.drawn_at = time.monotonic()

    @property
    def is_blank(self) -> bool:
        return self._latest is None or self._latest[1].snapshot is None


def segment_display(node: Node) -> Display:
    return Display(
        node,
        [
            (String, "~/explanation", lambda _, reply: String(data=reply.explanation), True),
            (PointCloud2, "~/labelled_cloud", _labelled_cloud, True),
            (Segmentation, "~/result", lambda _, reply: reply, False),
            (PointCloud2, "~/part_cloud", _subset("part_cloud"), False),
            (PointCloud2, "~/avoid_cloud", _subset("avoid_cloud"), False),
            (MarkerArray, "~/markers", _markers, False),
            (Image, "~/views", _views, False),
        ],
    )


def describe_display(node: Node) -> Display:
    return Display(node, [(PointCloud2, "~/parts_cloud", _labelled_cloud, True)])


def _labelled_cloud(outcome: Outcome, reply: Any) -> PointCloud2:
    """Labels number a query's instances, or else the parts of a description."""
    cloud = outcome.snapshot.observation.cloud if outcome.snapshot else _NO_CLOUD
    if outcome.query is None or not outcome.results:
        label, score = label_parts(outcome.results, len(cloud.xyz))
    else:
        label, score = outcome.results[0].per_point(len(cloud.xyz))
    xyz = outcome.move.points(cloud.xyz)
    return cloud_message(
        reply.header, xyz, colours_of(cloud), cloud.height, label=label, score=score
    )


def _subset(field: str) -> Draw:
    def draw(outcome: Outcome, reply: Any) -> PointCloud2:
        if outcome.snapshot is None:  # RViz needs x, y and z to accept even an empty cloud.
            return cloud_message(reply.header, _NO_CLOUD.xyz, None)
        return getattr(reply, field)

    return draw


def _markers(outcome: Outcome, reply: Any) -> MarkerArray:
    up = outcome.snapshot.observation.scene.up if outcome.snapshot else None
    return markers_of(reply, np.array([0, 0, 1.0]) if up is None else outcome.move.rotation @ up)


def _views(outcome: Outcome, reply: Any) -> Image:
    if outcome.snapshot is None or not outcome.results[0].found:
        return image_message(reply.header, np.zeros((8, 8, 3), np.uint8))
    return image_message(
        reply.header, outcome.snapshot.observation.scene.picture(outcome.results[0])
    )
