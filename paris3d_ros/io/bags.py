"""PointCloud2 messages in ROS 1 bags, ROS 2 bags and CDR files, through `rosbags`."""

from itertools import islice
from pathlib import Path

from paris3d_ros.errors import CloudError
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.pointcloud2 import decode

_POINT_CLOUD = "sensor_msgs/msg/PointCloud2"


def read(path: Path, topic: str | None, index: int) -> Cloud:
    """Read message `index` of `topic`, which may be None where only one topic has clouds."""
    from rosbags import rosbag1, rosbag2

    if path.is_dir() and not (path / "metadata.yaml").exists():
        raise CloudError("this folder has no metadata.yaml: give a ROS 2 bag's folder, or a file")
    is_ros1 = path.is_file() and path.suffix.lower() == ".bag"
    # Not AnyReader, which refuses a whole bag over one definition that it cannot parse or match.
    with rosbag1.Reader(path) if is_ros1 else rosbag2.Reader(path) as bag:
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
        return _deserialise(message[2], is_ros1)


def read_cdr(path: Path) -> Cloud:
    """Read one PointCloud2 as ROS 2 serialises it."""
    return _deserialise(path.read_bytes(), is_ros1=False)


def _deserialise(data: bytes, is_ros1: bool) -> Cloud:
    from rosbags.typesys import Stores, get_typestore

    types = get_typestore(Stores.ROS1_NOETIC if is_ros1 else Stores.ROS2_HUMBLE)
    try:
        message = (types.deserialize_ros1 if is_ros1 else types.deserialize_cdr)(data, _POINT_CLOUD)
    except Exception as error:  # The generated decoder raises whatever it runs into.
        raise CloudError("the message is damaged, or is not a serialised PointCloud2") from error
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
