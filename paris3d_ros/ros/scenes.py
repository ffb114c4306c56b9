"""The clouds that have been observed, kept so that none is encoded twice."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import PointCloud2
from std_msgs.msg import Header

from paris3d_ros.errors import CloudError
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.limits import MAX_POINTS
from paris3d_ros.msg import Segmentation
from paris3d_ros.ros.frames import Frames
from paris3d_ros.ros.fusion import Origin, fuse
from paris3d_ros.ros.hosted import HostedScene, HostedSegmenter, Progress
from paris3d_ros.ros.rigid import Rigid
from paris3d_ros.ros.settings import Settings
from paris3d_ros.ros.status import Refusal
from paris3d_ros.ros.stream import Arrival

_MAX_IDS = 1_024


@dataclass(frozen=True, eq=False)
class Observation:
    """What the library was given, and the scene that it made of it."""

    cloud: Cloud
    up: np.ndarray | None
    viewpoint: np.ndarray | None
    scene: HostedScene


@dataclass(frozen=True, eq=False)
class Snapshot:
    """What a scene_id names. The same points under a new stamp share their observation.

    Attributes:
        serials: Those of the arrivals it was made from; none for a cloud from a request.
        arrived: When its oldest source came, in seconds on the node's clock.
        moves: The transforms into other frames, kept because TF forgets old stamps.
    """

    observation: Observation
    origins: tuple[Origin, ...]
    serials: tuple[int, ...]
    arrived: float
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    moves: dict[str, Rigid] = field(default_factory=dict)

    @property
    def header(self) -> Header:
        return self.origins[0].header


class Scenes:
    """The most recently used snapshots. For the worker alone, as the segmenter is."""

    def __init__(
        self, segmenter: HostedSegmenter, frames: Frames, settings: Callable[[], Settings]
    ) -> None:
        self._segmenter, self._frames, self._settings = segmenter, frames, settings
        self._snapshots: OrderedDict[str, Snapshot] = OrderedDict()

    def by_id(self, scene_id: str) -> Snapshot:
        if scene_id not in self._snapshots:
            raise Refusal(
                Segmentation.UNKNOWN_SCENE,
                f"the scene {scene_id!r:.40} is not among the last {self._settings().kept_scenes} "
                "used: ask without a scene_id, or raise kept_scenes",
            )
        self._snapshots.move_to_end(scene_id)
        return self._snapshots[scene_id]

    def of_arrivals(self, arrivals: Sequence[Arrival], query: str | None = None) -> Snapshot:
        serials = tuple(arrival.serial for arrival in arrivals)
        for snapshot in reversed(self._snapshots.values()):
            # Until up is known, look again each time: TF may have come since.
            if snapshot.serials == serials and (
                snapshot.observation.up is not None or self._frames.up(snapshot.header) is None
            ):
                return self.by_id(snapshot.id)
        messages = [(arrival.topic, _deserialise(arrival)) for arrival in arrivals]
        return self._add(messages, serials, min(arrival.time for arrival in arrivals), query)

    def of_message(self, message: PointCloud2, now: float, query: str | None) -> Snapshot:
        return self._add([("", message)], (), now, query)

    def move(self, snapshot: Snapshot, frame: str) -> Rigid:
        """From a snapshot's frame into `frame`, at its stamp."""
        if frame not in snapshot.moves:
            header = snapshot.header
            snapshot.moves[frame] = self._frames.lookup(frame, header.frame_id, header.stamp)
        return snapshot.moves[frame]

    def prepare(self, arrivals: Sequence[Arrival], progress: Progress) -> None:
        """Encode clouds before anyone asks. A failure is met again by the request that does."""
        with suppress(Exception):
            snapshot = self.of_arrivals(arrivals)
            self.move(snapshot, self._settings().target_frame or snapshot.header.frame_id)
            snapshot.observation.scene.encode(progress)

    def _add(
        self,
        messages: list[tuple[str, PointCloud2]],
        serials: tuple[int, ...],
        arrived: float,
        query: str | None,
    ) -> Snapshot:
        cloud, origins = fuse(messages, self._frames)
        header, alone = origins[0].header, len(origins) == 1
        viewpoint = None
        if alone and (sensor := self._settings().sensor_frame):
            viewpoint = self._frames.lookup(header.frame_id, sensor, header.stamp).translation
        observation = self._observe(cloud, self._frames.up(header), viewpoint, query)
        if alone and observation.scene.viewpoint is not None:
            origins = (replace(origins[0], sensor=observation.scene.viewpoint),)

        snapshot = Snapshot(observation, origins, serials, arrived)
        self._snapshots[snapshot.id] = snapshot
        while len(self._snapshots) > 1 and self._is_overfull():
            self._snapshots.popitem(last=False)
        return snapshot

    def _observe(
        self, cloud: Cloud, up: np.ndarray | None, viewpoint: np.ndarray | None, query: str | None
    ) -> Observation:
        for known in self._observations():
            if (
                _close(known.up, up)
                and _close(known.viewpoint, viewpoint)
                and known.cloud.height == cloud.height
                and _identical(known.cloud.xyz, cloud.xyz)
                and _identical(known.cloud.rgb, cloud.rgb)
            ):
                return known
        scene = self._segmenter.observe(
            xyz=cloud.xyz, rgb=cloud.rgb, up=up, viewpoint=viewpoint, first_query=query
        )
        return Observation(cloud, up, viewpoint, scene)

    def _observations(self) -> set[Observation]:
        return {snapshot.observation for snapshot in self._snapshots.values()}

    def _is_overfull(self) -> bool:
        observations = self._observations()
        return (
            len(observations) > self._settings().kept_scenes
            or sum(len(known.cloud.xyz) for known in observations) > MAX_POINTS
            or len(self._snapshots) > _MAX_IDS
        )


def _deserialise(arrival: Arrival) -> PointCloud2:
    try:
        return deserialize_message(arrival.payload, PointCloud2)
    except RuntimeError:
        raise CloudError(f"{arrival.topic}: the message is not a valid PointCloud2") from None


def _close(first: np.ndarray | None, second: np.ndarray | None) -> bool:
    """Equal but for the jitter of TF."""
    if first is None or second is None:
        return first is second
    return bool(np.abs(first - second).max() < 0.01)


def _identical(first: np.ndarray | None, second: np.ndarray | None) -> bool:
    """Equal bit for bit, so NaN equals NaN. A sample settles it for most pairs that differ."""
    if first is None or second is None:
        return first is second
    if first.shape != second.shape or first.dtype != second.dtype:
        return False
    bits = f"u{first.itemsize}"
    return all(
        np.array_equal(first[::step].view(bits), second[::step].view(bits)) for step in (997, 1)
    )
