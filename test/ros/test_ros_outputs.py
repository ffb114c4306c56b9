"""What a reply holds, and what the topics show after it."""

import json

import numpy as np
import pytest
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from paris3d_ros.msg import Segmentation
from ros_harness import LATCHED, done, header, tagged_cloud, tagged_points, until, xyz_of
from sensor_msgs.msg import Image, PointCloud2
from std_msgs.msg import String
from visualization_msgs.msg import Marker, MarkerArray

from paris3d_ros.io.pointcloud2 import decode
from paris3d_ros.ros.messages import cloud_message


def latest(heard, condition):
    return until(lambda: heard and condition(message := heard[-1]) and message)


def test_a_reply_holds_the_inputs_own_points(double):
    xyz, rgb = tagged_points()
    xyz[:10] = np.nan
    result = double.ask(cloud=cloud_message(header("table", 7), xyz, rgb, height=10))
    assert (result.status, result.found, result.header) == (
        Segmentation.OK,
        True,
        header("table", 7),
    )
    assert list(result.indices) == list(range(10, 50)) and set(result.scores) == {0.75}
    for cloud, indices in (
        (result.part_cloud, result.indices),
        (result.object_cloud, result.object_indices),
        (result.avoid_cloud, result.avoid_indices),
    ):
        assert np.array_equal(decode(cloud).xyz, xyz[indices])
        assert np.array_equal(decode(cloud).rgb, rgb[indices])
    for instance in result.instances:
        assert np.allclose(xyz_of(instance.centroid), xyz[instance.indices].mean(0))
        assert np.allclose(xyz_of(instance.box.size), np.ptp(xyz[instance.indices], axis=0))
    assert [candidate.label for candidate in result.candidates] == ["rest"]


def test_the_labelled_cloud_and_explanation_are_latched_and_keep_the_inputs_order(robot, double):
    xyz, rgb = tagged_points()
    xyz[:10] = np.nan
    result = double.ask(cloud=cloud_message(header(second=7), xyz, rgb, height=10))
    clouds = robot.listen(PointCloud2, f"{double.name}/labelled_cloud", LATCHED)
    texts = robot.listen(String, f"{double.name}/explanation", LATCHED)
    cloud = decode(latest(clouds, lambda message: message.header == result.header))
    latest(texts, lambda message: message.data == result.explanation)
    assert np.array_equal(cloud.xyz, xyz, equal_nan=True) and np.array_equal(cloud.rgb, rgb)
    assert cloud.height == 10
    assert cloud.fields["label"].tolist() == [0] * 10 + [1] * 20 + [2] * 20 + [0] * 150
    assert np.flatnonzero(cloud.fields["score"]).tolist() == list(result.indices)


def test_sensor_msgs_py_reads_the_labelled_cloud(robot, double):
    point_cloud2 = pytest.importorskip("sensor_msgs_py.point_cloud2")
    clouds = robot.listen(PointCloud2, f"{double.name}/labelled_cloud", LATCHED)
    result = double.ask(cloud=tagged_cloud())
    points = point_cloud2.read_points(latest(clouds, lambda message: message.width))
    assert np.flatnonzero(points["label"]).tolist() == list(result.indices)
    assert np.array_equal(points["z"], tagged_points()[0][:, 2])


@pytest.mark.parametrize("query", ["absent", "bug", ""])
def test_no_earlier_result_is_left_showing(robot, double, query):
    labelled = robot.listen(PointCloud2, f"{double.name}/labelled_cloud", LATCHED)
    texts = robot.listen(String, f"{double.name}/explanation", LATCHED)
    parts = robot.listen(PointCloud2, f"{double.name}/part_cloud")
    markers = robot.listen(MarkerArray, f"{double.name}/markers")
    pictures = robot.listen(Image, f"{double.name}/views")

    def showing():
        return [
            bool(labelled and decode(labelled[-1]).fields["label"].any()),
            bool(parts and parts[-1].width),
            bool(markers and any(marker.ns == "part" for marker in markers[-1].markers)),
            bool(pictures and any(pictures[-1].data)),
        ]

    double.ask(cloud=tagged_cloud())
    until(lambda: all(showing()))
    result = double.ask(query, cloud=tagged_cloud())
    until(lambda: not any(showing()))
    latest(texts, lambda message: message.data == result.explanation)
    assert markers[-1].markers[0].action == Marker.DELETEALL
    assert parts[-1].header.frame_id == labelled[-1].header.frame_id == "base_link"


def test_a_picture_is_drawn_only_for_a_subscriber_even_a_late_one(robot, double):
    until(lambda: not robot.node.count_subscribers(f"{double.name}/views"))
    double.ask(cloud=tagged_cloud())
    assert json.loads(double.ask(cloud=tagged_cloud()).explanation)["pictures"] == 0
    picture = latest(robot.listen(Image, f"{double.name}/views"), lambda message: any(message.data))
    assert (picture.height, picture.width, picture.step, picture.encoding) == (4, 6, 18, "rgb8")


def test_the_labelled_cloud_keeps_up_while_requests_by_scene_id_never_pause(robot, double):
    clouds = robot.listen(PointCloud2, f"{double.name}/labelled_cloud", LATCHED)
    scenes = [double.ask(cloud=tagged_cloud(n, second=n)).scene_id for n in (11, 12)]
    latest(clouds, lambda message: message.header.stamp.sec == 12)
    queued = [double.ask_later("slow", scene_id=scenes[0]) for _ in range(20)]

    def shown():
        done(queued.pop(0))
        queued.append(double.ask_later("slow", scene_id=scenes[0]))
        return clouds[-1].header.stamp.sec == 11

    until(shown)
    assert all(done(reply).result.found for reply in queued)


def test_a_users_text_stays_text_in_markers_and_logs(robot, double):
    markers = robot.listen(MarkerArray, f"{double.name}/markers")
    result = double.ask("echo %s%n {0} \x1b[2J\n[FATAL] forged \u202e", cloud=tagged_cloud())
    assert result.explanation.startswith("echo %s%n {0}") and result.explanation.isprintable()
    text = latest(markers, lambda message: len(message.markers) > 1).markers[-1].text
    assert "%s%n {0}" in text and text.replace("\n", "").isprintable()
    until(lambda: "%s%n {0}" in double.log)
    assert "\x1b[2J" not in double.log and "\n[FATAL]" not in double.log


def test_describe_names_every_part_and_publishes_one_cloud_of_them(robot, double):
    reply = double.describe(cloud=tagged_cloud(second=9))
    assert reply.status == Segmentation.OK and [p.label for p in reply.parts] == ["red", "rest"]
    clouds = robot.listen(PointCloud2, f"{double.name}/parts_cloud", LATCHED)
    label = decode(latest(clouds, lambda message: message.header == reply.header)).fields["label"]
    for number, part in enumerate(reply.parts, start=1):
        assert np.flatnonzero(label == number).tolist() == list(part.indices)
    assert json.loads(double.ask(scene_id=reply.scene_id).explanation)["observed"] == 1

    assert double.describe(scene_id="none").status == Segmentation.UNKNOWN_SCENE
    latest(clouds, lambda message: message.width == 0)


def test_diagnostics_give_cloud_age_latency_device_and_memory(robot, double):
    heard = robot.listen(DiagnosticArray, "/diagnostics")

    def reported(level):
        heard.clear()
        return until(
            lambda: [
                status
                for message in heard
                for status in message.status
                if status.name.startswith(double.name[1:]) and status.level == level
            ]
        )[-1]

    assert "no publisher" in reported(DiagnosticStatus.WARN).message
    robot.publisher(double.topic).publish(tagged_cloud())
    double.ask_until(lambda result: result.found)
    values = {pair.key: pair.value for pair in reported(DiagnosticStatus.OK).values}
    assert values["device"] == "cpu" and float(values["memory (MB)"]) > 0
    assert float(values[f"{double.topic} cloud age (s)"]) >= 0 <= float(values["last latency (s)"])
    double.ask("out of memory")
    assert "lower views" in reported(DiagnosticStatus.ERROR).message
