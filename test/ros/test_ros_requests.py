"""Every request gets its own reply: in a queue, cancelled, malformed, or when the model fails."""

import array

import pytest
from action_msgs.msg import GoalStatus
from geometry_msgs.msg import Point, Pose, Quaternion, Vector3
from paris3d_ros.msg import OrientedBox, Segmentation
from ros_harness import done, tagged_cloud, until
from std_msgs.msg import String

UNIT = Vector3(x=1.0, y=1.0, z=1.0)


def begin(node, name, **fields):
    """A request that is running, and will be until the gate opens."""
    query = f"wait {name} {node.topic}"
    future = node.ask_later(query, **(fields or {"cloud": tagged_cloud()}))
    until(lambda: f"began {query}" in node.log)
    return future


def broken(**changes):
    cloud = tagged_cloud()
    for name, value in changes.items():
        setattr(cloud, name, value)
    return cloud


def test_a_burst_past_the_queue_is_refused_at_once_and_the_rest_are_answered(double):
    double.set(max_queued_requests=3)
    running = begin(double, "first")
    burst = [double.ask_later(f"echo {i}", cloud=tagged_cloud(second=i)) for i in range(40)]
    assert {done(future).result.status for future in burst[3:]} == {Segmentation.BUSY}
    assert not running.done()

    double.gate.touch()
    assert done(running).result.found
    for i, future in enumerate(burst):
        result = done(future).result
        assert result.query == f"echo {i}"
        assert i >= 3 or (result.explanation, result.header.stamp.sec) == (f"echo {i}", i)


def test_the_node_stays_responsive_and_keeps_its_cloud_during_a_query(robot, double):
    publisher = robot.publisher(double.topic)
    publisher.publish(tagged_cloud(second=1))
    double.ask_until(lambda result: result.found)
    running = begin(double, "first", scene_id="")

    publisher.publish(tagged_cloud(seed=1, second=2))
    assert double.state() == "active"
    assert double.ask("").status == Segmentation.INVALID_REQUEST
    double.gate.touch()
    assert done(running).result.header.stamp.sec == 1
    double.ask_until(lambda result: result.header.stamp.sec == 2)


def test_a_goal_gives_feedback_and_succeeds(double):
    goal, feedback = double.goal("wait", cloud=tagged_cloud())
    until(lambda: any((f.stage, f.progress) == ("encoding", 0.5) for f in feedback))
    double.gate.touch()
    outcome = done(goal.get_result_async())
    assert outcome.status == GoalStatus.STATUS_SUCCEEDED and outcome.result.result.label == "red"


@pytest.mark.parametrize(
    ("query", "ending"), [("absent", GoalStatus.STATUS_SUCCEEDED), (" ", GoalStatus.STATUS_ABORTED)]
)
def test_not_found_succeeds_and_a_refusal_aborts(double, query, ending):
    goal, _ = double.goal(query, cloud=tagged_cloud())
    outcome = done(goal.get_result_async())
    assert outcome.status == ending and outcome.result.result.explanation


def test_a_cancel_ends_a_running_or_queued_goal_and_no_other(double):
    running, feedback = double.goal("wait", cloud=tagged_cloud())
    until(lambda: any(message.stage == "encoding" for message in feedback))
    queued, _ = double.goal("wait", cloud=tagged_cloud())
    bystander = double.ask_later(cloud=tagged_cloud())
    for goal in (queued, running):
        assert not bystander.done()
        done(goal.cancel_goal_async())
        outcome = done(goal.get_result_async())
        assert outcome.status == GoalStatus.STATUS_CANCELED
        assert outcome.result.result.status == Segmentation.CANCELLED
    assert done(bystander).result.found


def test_deactivating_replies_to_the_requests_in_hand(double):
    futures = [begin(double, "first"), double.ask_later(cloud=tagged_cloud())]
    assert double.change("deactivate")
    assert [done(future).result.status for future in futures] == [Segmentation.INACTIVE] * 2


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"query": ""}, "INVALID_REQUEST", "empty"),
        ({"query": " \n"}, "INVALID_REQUEST", "empty"),
        ({"query": "x" * 1_000_000}, "TOO_LARGE", "1,000,000 characters"),
        ({"cloud": broken(row_step=8)}, "INVALID_CLOUD", "row_step"),
        ({"cloud": broken(data=array.array("B", [0] * 9))}, "INVALID_CLOUD", "data has 9 bytes"),
        ({"cloud": broken(fields=[])}, "INVALID_CLOUD", "no x, y, z"),
        ({"cloud": broken(height=100_000, width=100_000)}, "TOO_LARGE", "limit"),
        ({"cloud": tagged_cloud(), "scene_id": "abc"}, "INVALID_REQUEST", "both"),
        ({"near": [Point(x=float("nan"))]}, "INVALID_REQUEST", "finite"),
        ({"box": [OrientedBox()]}, "INVALID_REQUEST", "positive"),
        (
            {"box": [OrientedBox(center=Pose(orientation=Quaternion(w=0.0)), size=UNIT)]},
            "INVALID_REQUEST",
            "quaternion",
        ),
    ],
)
def test_a_malformed_request_is_refused_without_waiting_its_turn(double, fields, status, cause):
    running = begin(double, "first")
    result = double.ask(**fields)
    assert result.status == getattr(Segmentation, status) and cause in result.explanation
    assert not result.found and not result.indices and not running.done()
    double.gate.touch()
    assert done(running).result.found


def test_a_malformed_cloud_on_the_topic_is_named_and_the_next_is_answered(robot, double):
    publisher = robot.publisher(double.topic)
    publisher.publish(broken(row_step=8))
    result = double.ask_until(lambda result: result.status == Segmentation.INVALID_CLOUD)
    assert double.topic in result.explanation and "row_step" in result.explanation
    publisher.publish(tagged_cloud())
    double.ask_until(lambda result: result.found)


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [("out of memory", "MODEL_ERROR", "lower views"), ("bug", "INTERNAL_ERROR", "ZeroDivision")],
)
def test_the_node_outlives_a_failure_of_the_model(double, query, status, cause):
    result = double.ask(query, cloud=tagged_cloud())
    assert result.status == getattr(Segmentation, status) and cause in result.explanation
    assert double.ask(cloud=tagged_cloud()).found


def test_a_query_typed_on_a_topic_is_answered_on_the_topics(robot, double):
    robot.publisher(double.topic).publish(tagged_cloud())
    double.ask_until(lambda result: result.found)
    results = robot.listen(Segmentation, f"{double.name}/result")
    robot.publisher(f"{double.name}/query", kind=String).publish(String(data="echo typed"))
    until(lambda: results and results[-1].explanation == "echo typed")
