"""A fast stream's clouds are passed over while the model works, and the newest is still used."""

import time
from itertools import count

from ros_harness import done, tagged_cloud, until
from std_msgs.msg import Int32

from paris3d_ros.ros import throttle


def test_only_the_newest_held_message_is_taken_and_catching_up_waits_for_it(robot, monkeypatch):
    monkeypatch.setattr(throttle, "HELD_SECONDS", float("inf"))
    group, heard = throttle.Throttle(robot.node), []
    robot.node.create_subscription(
        Int32, "/numbers", lambda number: heard.append(number.data), 1, callback_group=group
    )
    publisher = robot.publisher("/numbers", kind=Int32)
    unheld = robot.listen(Int32, "/numbers")
    for last in range(5, 55, 5):
        group.hold()
        for number in range(last - 4, last + 1):
            publisher.publish(Int32(data=number))
        until(lambda last=last: len(unheld) == last)
        assert last not in heard
        group.release()
        group.catch_up()
        assert heard == list(range(5, last + 1, 5))


def test_a_request_behind_a_long_one_gets_the_last_cloud_of_a_fast_stream(robot, double):
    publisher, stamps = robot.publisher(double.topic), count(1)

    def stream(clouds):
        for _ in range(clouds):
            time.sleep(0.02)
            publisher.publish(tagged_cloud(second=(stamp := next(stamps))))
        return stamp

    stream(30)
    long = double.ask_later("wait behind a stream")
    until(lambda: stream(1) and "began wait behind a stream" in double.log)
    queued = double.ask_later()
    last = stream(120)
    double.state()
    double.gate.touch()
    assert done(long).result.found
    assert done(queued).result.header.stamp.sec == last
