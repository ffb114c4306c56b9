"""How clouds reach the node: QoS, silence, stopped streams and simulated time."""

import json
import time

import pytest
from paris3d_ros.msg import Segmentation
from ros_harness import (
    BEST_EFFORT,
    LATCHED,
    RELIABLE,
    done,
    header,
    tagged_cloud,
    tagged_points,
    until,
)
from rosgraph_msgs.msg import Clock
from std_msgs.msg import String

from paris3d_ros.ros.messages import cloud_message

QOS = {"best effort": BEST_EFFORT, "reliable": RELIABLE, "latched": LATCHED}


def observed(result):
    return json.loads(result.explanation)["observed"]


def deliver(node, publisher, second, seed=0):
    """Publish one cloud, and return the first answer about it."""
    publisher.publish(tagged_cloud(seed, second=second))
    return node.ask_until(lambda result: result.header.stamp.sec == second)


class SimulatedTime:
    def __init__(self, robot, node):
        self._node, self._clock = node, robot.publisher("/clock", kind=Clock)

    def set(self, seconds):
        message = Clock()
        message.clock.sec = seconds
        for _ in range(3):  # The node hears /clock by best effort.
            self._clock.publish(message)
            self._node.state()

    def stream(self, publisher, seconds):
        for second in seconds:
            self.set(second)
            deliver(self._node, publisher, second)


@pytest.mark.parametrize("publisher_first", [True, False])
@pytest.mark.parametrize("qos", QOS)
def test_clouds_arrive_from_any_publisher_with_nothing_configured(
    robot, double, qos, publisher_first
):
    topic = double.topic
    publisher = robot.publisher(topic, QOS[qos], matched=False)
    if publisher_first:
        publisher.publish(tagged_cloud())
        double.restart(cloud_topics=[topic])

    def answered():
        if not (qos == "latched" and publisher_first):
            publisher.publish(tagged_cloud())
        return double.ask().found

    until(answered)
    until(lambda: len(robot.node.get_subscriptions_info_by_topic(topic)) == 1)
    (chosen,) = robot.node.get_subscriptions_info_by_topic(topic)
    assert chosen.qos_profile.reliability == QOS[qos].reliability
    assert chosen.qos_profile.durability == QOS[qos].durability


def test_publishers_of_different_kinds_may_share_a_topic(robot, double):
    for second, qos in enumerate((RELIABLE, BEST_EFFORT, LATCHED), start=1):
        publisher = robot.publisher(double.topic, qos)
        until(
            lambda publisher=publisher, second=second: (
                publisher.publish(tagged_cloud(second=second))
                or double.ask().header.stamp.sec == second
            )
        )


def test_a_query_before_any_cloud_names_the_topics_and_their_publishers(robot, double):
    silent, absent, wrong = (f"{double.topic}_{name}" for name in ("silent", "absent", "wrong"))
    double.restart(cloud_topics=[silent, absent, wrong])
    robot.publisher(silent)
    robot.publisher(wrong, kind=String, matched=False)
    result = double.ask_until(lambda result: result.explanation.count("1 publisher") == 2)
    assert result.status == Segmentation.NO_CLOUD
    assert f"{silent} has 1 publisher;" in result.explanation
    assert f"{absent} has no publisher" in result.explanation
    assert f"{wrong} has 1 publisher, but not of sensor_msgs/PointCloud2" in result.explanation


def test_a_qos_setting_that_shuts_out_the_publisher_is_named(robot, double):
    double.restart(cloud_reliability="reliable", cloud_timeout=0)
    robot.publisher(double.topic, BEST_EFFORT, matched=False)
    result = double.ask_until(lambda result: "cloud_reliability" in result.explanation)
    assert result.status == Segmentation.NO_CLOUD


def test_a_request_waits_for_a_publishers_first_cloud(robot, double):
    double.set(cloud_timeout=60)
    publisher = robot.publisher(double.topic, LATCHED)
    until(lambda: len(robot.node.get_subscriptions_info_by_topic(double.topic)) == 1)
    goal, feedback = double.goal("the part")
    until(lambda: any(message.stage == "waiting for a cloud" for message in feedback))
    publisher.publish(tagged_cloud())
    assert done(goal.get_result_async()).result.result.found


def test_a_stream_that_has_stopped_is_stale_until_it_resumes(robot, double):
    double.restart(use_sim_time=True)
    clock, publisher = SimulatedTime(robot, double), robot.publisher(double.topic)
    clock.stream(publisher, range(100, 112))
    scene_id = double.ask().scene_id
    clock.set(115)
    assert double.ask().found
    clock.set(200)
    stale = double.ask()
    assert stale.status == Segmentation.STALE_CLOUD and double.topic in stale.explanation
    assert double.ask(scene_id=scene_id).found
    double.set(stale_periods=0)
    assert double.ask().cloud_age == pytest.approx(89)
    double.set(stale_periods=10)
    assert deliver(double, publisher, 200).found


def test_a_bag_that_loops_back_is_still_answered(robot, double):
    double.restart(use_sim_time=True)
    clock, publisher = SimulatedTime(robot, double), robot.publisher(double.topic)
    clock.stream(publisher, [*range(100, 110), 100, 101])
    result = double.ask()
    assert result.found and result.header.stamp.sec == 101 and result.cloud_age == 0


@pytest.mark.parametrize("qos", ["reliable", "latched"])
def test_a_cloud_published_once_holds_until_replaced_and_gives_its_age(robot, double, qos):
    double.restart(use_sim_time=True)
    clock, publisher = SimulatedTime(robot, double), robot.publisher(double.topic, QOS[qos])
    clock.stream(publisher, [100])
    clock.set(5_100)
    result = double.ask()
    assert result.found and result.cloud_age == pytest.approx(5_000)
    assert deliver(double, publisher, 5_100, seed=1).cloud_age == 0


def test_a_cloud_that_lies_still_is_encoded_before_anyone_asks(robot, double):
    before = len(double.log)
    robot.publisher(double.topic, LATCHED).publish(tagged_cloud())
    until(lambda: "double: encoded" in double.log[before:])
    assert observed(double.ask()) == 1


def test_encoding_ahead_gives_way_to_a_request(robot, double):
    before = len(double.log)
    slow = cloud_message(header(), *tagged_points(count=404))
    robot.publisher(double.topic, LATCHED).publish(slow)
    until(lambda: "double: encoding" in double.log[before:])
    assert double.ask(cloud=tagged_cloud()).found
    assert "double: encoded" not in double.log[before:]
    assert len(double.ask().object_indices) == 404


def test_a_stream_is_not_decoded_until_someone_asks(robot, double):
    double.restart(use_sim_time=True)  # With time still, no cloud counts as lying still.
    publisher = robot.publisher(double.topic)
    for seed in range(20):
        publisher.publish(tagged_cloud(seed, second=seed))
        time.sleep(0.005)
    double.state()
    assert observed(double.ask()) == 1


def test_an_unchanged_cloud_is_never_encoded_twice(robot, double):
    publisher = robot.publisher(double.topic)
    first = deliver(double, publisher, 1)
    assert double.ask().scene_id == first.scene_id
    restamped = deliver(double, publisher, 2)
    in_request = double.ask(cloud=tagged_cloud(second=3))
    assert [observed(result) for result in (first, restamped, in_request)] == [1, 1, 1]
    assert double.ask(scene_id=first.scene_id).header.stamp.sec == 1
    assert observed(deliver(double, publisher, 4, seed=1)) == 2


def test_a_scene_id_asks_about_the_same_cloud_while_the_stream_moves_on(robot, double):
    double.set(kept_scenes=2)
    publisher = robot.publisher(double.topic)
    first = deliver(double, publisher, 1)
    for second in range(2, 6):
        last = deliver(double, publisher, second, seed=second)
        again = double.ask(scene_id=first.scene_id)
        assert (again.header, again.part_cloud) == (first.header, first.part_cloud)
        assert observed(again) == observed(last)

    for second in (6, 7):
        deliver(double, publisher, second, seed=second)
    assert double.ask(scene_id=first.scene_id).status == Segmentation.UNKNOWN_SCENE
