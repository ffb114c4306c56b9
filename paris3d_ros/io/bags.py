"""PointCloud2 messages in ROS 1 bags, ROS 2 bags and CDR files, through `rosbags`."""

from itertools import islice
from pathlib import Path
from typing import Any

from paris3d_ros.errors import CloudError
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.pointcloud2 import decode

_POINT_CLOUD = "sensor_msgs/msg/PointCloud2"


def read(path: Path, topic: str | None, index: int) -> Cloud:
    """Read message `index` of `topic`, which may be None where only one topic has clouds."""
    from rosbags.highlevel import AnyReader

    if path.is_dir() and not (path / "metadata.yaml").exists():
        raise CloudError("this folder has no metadata.yaml: give a ROS 2 bag's folder, or a file")
    # Bags recorded before Iron hold no message definitions.
    with AnyReader([path], default_typestore=_typestore()) as bag:
        clouds = [c for c in bag.connections if c.msgtype == _POINT_CLOUD and c.msgcount]
        if not clouds:
            topics = ", ".join(list(bag.topics)[:20]) or "none"
            raise CloudError(f"the bag has no PointCloud2 message; its topics are: {topics}")
        topic = _choose(sorted({connection.topic for connection in clouds}), topic)
        connections = [connection for connection in clouds if connection.topic == topic]
        count = sum(connection.msgcount for connection in connections)
        if not -count <= index < count:
            raise CloudError(f"{topic} has messages 0 to {count - 1}, and no message {index}")
        messages = bag.messages(connections)
        try:
            message = next(islice(messages, index % count, None), None)
        finally:
            messages.close()
        if message is None:
            raise CloudError(f"the bag is cut short: it lacks message {index} of {topic}")
        return decode(bag.deserialize(message[2], _POINT_CLOUD))


def read_cdr(path: Path) -> Cloud:
    """Read one PointCloud2 as ROS 2 serialises it."""
    typestore, data = _typestore(), path.read_bytes()
    try:
        message = typestore.deserialize_cdr(data, _POINT_CLOUD)
    except Exception as error:  # The generated decoder raises whatever it runs into.
        raise CloudError("not a whole CDR-serialised PointCloud2") from error
    return decode(message)


def _choose(topics: list[str], wanted: str | None) -> str:
    if wanted is None:
        if len(topics) > 1:
            raise CloudError(f"the bag has several cloud topics; choose one: {', '.join(topics)}")
        return topics[0]
    for topic in (wanted, "/" + wanted, wanted.lstrip("/")):
        if topic in topics:
            return topic
    raise CloudError(f"the bag has no clouds on {wanted}; choose one of: {', '.join(topics)}")


def _typestore() -> Any:
    from rosbags.typesys import Stores, get_typestore

    return get_typestore(Stores.ROS2_HUMBLE)
