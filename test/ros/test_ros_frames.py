"""Up, target frames and fused input. They go through real tf2 where it is installed."""

import json

import numpy as np
import pytest
from geometry_msgs.msg import Pose
from paris3d_ros.msg import OrientedBox, Segmentation
from robot_frames import LEFT, RIGHT, matrix, moved
from ros_harness import LATCHED, header, tagged_cloud, tagged_points, until, xyz_of
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import PointCloud2

from paris3d_ros.io.pointcloud2 import decode
from paris3d_ros.ros.messages import cloud_message, point_message, vector_message


def restart(node, **values):
    """Restart, and wait until the static transforms have come again."""
    node.restart(**values)
    node.ask_until(lambda result: result.found, cloud=tagged_cloud(9, LEFT), target_frame=RIGHT)


def told(result):
    assert result.found, result.explanation
    return json.loads(result.explanation)


@pytest.mark.parametrize(
    ("frame", "up_frame", "up"),
    [
        (LEFT, "auto", matrix(LEFT, "base_link")[:3, 2]),
        (f"/{LEFT}", "auto", matrix(LEFT, "base_link")[:3, 2]),
        (LEFT, "gripper", matrix(LEFT, "gripper")[:3, 2]),
        ("map", "auto", [0, 0, 1]),
        (LEFT, "none", None),
        ("unconnected", "auto", None),
        ("", "auto", None),
    ],
)
def test_up_comes_from_a_connected_fixed_frame_or_is_left_to_the_library(
    double, frame, up_frame, up
):
    restart(double, up_frame=up_frame)
    given = told(double.ask(cloud=tagged_cloud(frame=frame)))["up"]
    assert given is None if up is None else np.allclose(given, up)


@pytest.mark.parametrize("where", ["request", "parameter"])
def test_results_come_in_the_target_frame_with_the_inputs_stamp(robot, double, where):
    restart(double, target_frame="gripper" if where == "parameter" else "")
    clouds = robot.listen(PointCloud2, f"{double.name}/labelled_cloud", LATCHED)
    asked = {"target_frame": "gripper"} if where == "request" else {}
    result = double.ask(cloud=tagged_cloud(frame=LEFT, second=5), **asked)
    assert result.header == result.part_cloud.header == header("gripper", 5)

    expected, pose = moved(tagged_points()[0], "gripper", LEFT), matrix("gripper", LEFT)
    assert np.allclose(decode(result.part_cloud).xyz, expected[result.indices], atol=1e-6)
    until(lambda: clouds and clouds[-1].header == result.header)
    assert np.allclose(decode(clouds[-1]).xyz, expected, atol=1e-6)
    assert np.allclose(xyz_of(result.sources[0].sensor_position[0]), pose[:3, 3])
    for instance in (*result.instances, *result.candidates[0].instances):
        turn = instance.box.center.orientation
        assert np.allclose(xyz_of(instance.centroid), expected[instance.indices].mean(0))
        assert np.allclose(xyz_of(instance.axis), pose[:3, 0])
        assert np.allclose(Rotation.from_quat([*xyz_of(turn), turn.w]).as_matrix(), pose[:3, :3])


@pytest.mark.parametrize("field", ["region_frame", "target_frame"])
def test_a_box_and_a_point_reach_the_library_in_the_clouds_frame(double, field):
    restart(double)
    spot = np.array([0.4, 0.1, 0.2])
    box = OrientedBox(center=Pose(position=point_message(spot)), size=vector_message([1, 2, 3]))
    region = {"box": [box], "near": [point_message(spot)], field: "base_link"}
    given = told(double.ask(cloud=tagged_cloud(frame=LEFT), **region))
    there = moved(spot, LEFT, "base_link")
    assert np.allclose(given["near"], there)
    assert np.allclose(given["box"], [there, [1, 2, 3], *matrix(LEFT, "base_link")[:3, :3]])


def test_the_sensor_frame_gives_the_viewpoint_of_a_cloud_that_was_moved(double):
    restart(double, sensor_frame=LEFT)
    result = double.ask(cloud=tagged_cloud(frame="base_link"))
    assert np.allclose(told(result)["viewpoint"], matrix("base_link", LEFT)[:3, 3])
    assert np.allclose(xyz_of(result.sources[0].sensor_position[0]), told(result)["viewpoint"])


def test_fused_indices_trace_back_to_their_sources(robot, double):
    topics = [f"{double.topic}_left", f"{double.topic}_right"]
    restart(double, cloud_topics=topics, cloud_timeout=0)
    (left, rgb), (right, _) = tagged_points(1), tagged_points(2, count=80)
    robot.publisher(topics[0], LATCHED).publish(cloud_message(header(LEFT, 5), left, rgb))
    half = double.ask_until(lambda result: topics[0] not in result.explanation)
    assert half.status == Segmentation.NO_CLOUD and topics[1] in half.explanation

    robot.publisher(topics[1], LATCHED).publish(cloud_message(header(RIGHT, 6), right, None))
    result = double.ask_until(lambda result: result.found, target_frame="base_link")
    assert result.header == header("base_link", 5) and told(result)["viewpoint"] is None
    assert [(s.topic, s.header, s.first_index, s.count) for s in result.sources] == [
        (topics[0], header(LEFT, 5), 0, 200),
        (topics[1], header(RIGHT, 6), 200, 80),
    ]
    merged = np.concatenate([moved(left, "base_link", LEFT), moved(right, "base_link", RIGHT)])
    assert np.allclose(decode(result.object_cloud).xyz, merged, atol=1e-6)
    for source, frame in zip(result.sources, (LEFT, RIGHT), strict=True):
        assert np.allclose(xyz_of(source.sensor_position[0]), matrix("base_link", frame)[:3, 3])


@pytest.mark.parametrize(
    ("parameters", "fields"),
    [
        ({}, {"target_frame": "nowhere"}),
        ({}, {"region_frame": "nowhere", "near": [point_message([0, 0, 0])]}),
        ({"up_frame": "nowhere"}, {}),
        ({"sensor_frame": "nowhere"}, {}),
        ({"use_tf": False}, {"target_frame": "nowhere"}),
    ],
)
def test_a_missing_transform_is_refused_with_both_frames(double, parameters, fields):
    double.restart(tf_timeout=0.05, **parameters)
    result = double.ask(cloud=tagged_cloud(frame=LEFT), **fields)
    assert result.status == Segmentation.NO_TRANSFORM
    assert LEFT in result.explanation and "nowhere" in result.explanation


def test_a_moving_camera_is_looked_up_at_its_clouds_stamp(robot, double):
    tf2_msgs = pytest.importorskip("tf2_msgs.msg")
    from geometry_msgs.msg import TransformStamped

    topics = [f"{double.topic}_early", f"{double.topic}_late"]
    restart(double, cloud_topics=topics)
    tf, motion = robot.publisher("/tf", kind=tf2_msgs.TFMessage), tf2_msgs.TFMessage()
    for second in (10, 20):
        motion.transforms.append(TransformStamped(header=header("base_link", second)))
        motion.transforms[-1].child_frame_id = "wrist"
        motion.transforms[-1].transform.translation.x = float(second)
    for topic, second in zip(topics, (12, 17), strict=True):
        robot.publisher(topic, LATCHED).publish(tagged_cloud(frame="wrist", second=second))

    result = until(
        lambda: tf.publish(motion) or ((r := double.ask(target_frame="base_link")).found and r)
    )
    xyz = tagged_points()[0]
    expected = np.concatenate([xyz + np.array([x, 0, 0]) for x in (12, 17)])
    assert np.allclose(decode(result.object_cloud).xyz, expected, atol=1e-5)
