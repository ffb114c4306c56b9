"""Every kind of bag gives the message that was asked for."""

import random

import numpy as np
import pytest
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_typestore

from paris3d_ros.errors import CloudError, LimitError
from paris3d_ros.io.files import read_cloud

CLOUD = "sensor_msgs/msg/PointCloud2"
ROS1, ROS2 = get_typestore(Stores.ROS1_NOETIC), get_typestore(Stores.ROS2_HUMBLE)
KINDS = ["one.bag", "sqlite3", "sqlite3/sqlite3.db3", "mcap", "mcap/mcap.mcap"]


def serialised(store, value):
    """A cloud of two points whose coordinates are all `value`."""
    types = store.types
    stamp = types["builtin_interfaces/msg/Time"](0, 0)
    header = types["std_msgs/msg/Header"](*([0] if store is ROS1 else []), stamp, "camera")
    fields = [types["sensor_msgs/msg/PointField"](a, 4 * i, 7, 1) for i, a in enumerate("xyz")]
    data = np.full(6, value, "<f4").view(np.uint8)
    msg = types[CLOUD](header, 1, 2, fields, False, 12, 24, data, True)
    return bytes((store.serialize_ros1 if store is ROS1 else store.serialize_cdr)(msg, CLOUD))


def record(folder, kind, topics):
    """Record three clouds a topic, with values 0, 1, 2, then 10, 11, 12, beside a text topic."""
    name = kind.split("/")[0]
    if name.endswith(".bag"):
        store, writer = ROS1, rosbag1.Writer(folder / name)
    else:
        plugin = rosbag2.StoragePlugin[name.upper()]
        store, writer = ROS2, rosbag2.Writer(folder / name, version=8, storage_plugin=plugin)
    with writer:
        chatter = writer.add_connection("/chatter", "std_msgs/msg/String", typestore=store)
        writer.write(chatter, 1, bytes(8))
        for number, topic in enumerate(topics):
            connection = writer.add_connection(topic, CLOUD, typestore=store)
            for value in range(10 * number, 10 * number + 3):
                writer.write(connection, value + 2, serialised(store, value))
    return folder / kind


@pytest.mark.parametrize("kind", KINDS)
def test_the_only_cloud_topic_needs_no_name(tmp_path, kind):
    cloud = read_cloud(record(tmp_path, kind, ["/points"]))
    assert (cloud.xyz.tolist(), cloud.frame_id) == ([[0, 0, 0]] * 2, "camera")


@pytest.mark.parametrize("kind", KINDS)
def test_topic_and_index_pick_the_message(tmp_path, kind):
    path = record(tmp_path, kind, ["/left", "/right"])
    assert read_cloud(path, "/right", 1).xyz[0, 0] == 11
    assert read_cloud(path, "left", -1).xyz[0, 0] == 2


@pytest.mark.parametrize(
    ("topics", "topic", "index", "cause"),
    [
        (["/left", "/right"], None, 0, "several.*/left, /right"),
        (["/left"], "/chatter", 0, "no clouds on /chatter.*/left"),
        (["/left"], None, 3, "messages 0 to 2"),
        ([], None, 0, "no PointCloud2.*/chatter"),
    ],
)
def test_a_wrong_choice_is_refused_with_the_right_ones(tmp_path, topics, topic, index, cause):
    with pytest.raises(CloudError, match=f"mcap: .*{cause}"):
        read_cloud(record(tmp_path, "mcap", topics), topic, index)


def test_an_ordinary_folder_is_not_a_bag(tmp_path):
    with pytest.raises(CloudError, match=r"metadata\.yaml"):
        read_cloud(tmp_path)


def test_a_cdr_file_is_one_cloud(tmp_path):
    path = tmp_path / "one.cdr"
    path.write_bytes(serialised(ROS2, 7))
    assert read_cloud(path).xyz.tolist() == [[7, 7, 7]] * 2
    with pytest.raises(CloudError, match="holds one cloud"):
        read_cloud(path, index=1)


@pytest.mark.parametrize("kind", ["one.bag", "sqlite3/sqlite3.db3", "mcap/mcap.mcap", "one.cdr"])
def test_a_damaged_bag_gives_a_cloud_or_one_line(tmp_path, kind):
    is_cdr = kind.endswith(".cdr")
    whole = serialised(ROS2, 7) if is_cdr else record(tmp_path, kind, ["/points"]).read_bytes()
    chance, path = random.Random(kind), tmp_path / kind
    for _ in range(20):
        start = chance.randrange(len(whole))
        rest = chance.choice([b"", chance.randbytes(8) + whole[start + 8 :]])
        path.write_bytes(whole[:start] + rest)
        try:
            assert read_cloud(path).xyz.shape[1] == 3
        except (CloudError, LimitError) as error:
            assert path.name in str(error) and str(error).isprintable()
