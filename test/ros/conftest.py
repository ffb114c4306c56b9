"""Fixtures for the ROS tests. Without ROS 2 they are skipped, except under `make test`."""

import os
from importlib.util import find_spec

import pytest

HAS_ROS = bool(find_spec("rclpy") and find_spec("paris3d_ros.msg"))
WHY_NOT = "needs ROS 2 and the built package: run `scripts/with-ros pytest`"


class Unavailable(pytest.Module):
    def collect(self):
        if os.environ.get("PARIS3D_REQUIRE_ROS"):
            pytest.fail(WHY_NOT, pytrace=False)
        pytest.skip(WHY_NOT, allow_module_level=True)


def pytest_pycollect_makemodule(module_path, parent):
    return None if HAS_ROS else Unavailable.from_parent(parent, path=module_path)


@pytest.fixture(scope="session")
def session_robot(tmp_path_factory):
    from robot_frames import broadcast
    from ros_harness import Robot

    from paris3d_ros.ros.loopback import private_network

    with private_network():
        os.environ["ROS_LOG_DIR"] = str(tmp_path_factory.mktemp("ros_log"))
        robot = Robot()
        broadcast(robot.node)
        yield robot
        robot.close()


@pytest.fixture
def robot(session_robot):
    """Its publishers and subscriptions last for one test."""
    before = list(session_robot.node.publishers), list(session_robot.node.subscriptions)
    yield session_robot
    session_robot.drop(*before)


@pytest.fixture(scope="session")
def double_process(session_robot, tmp_path_factory):
    from ros_harness import DOUBLE, started

    with started(session_robot, DOUBLE, tmp_path_factory.mktemp("double")) as remote:
        yield remote


@pytest.fixture
def double(double_process, robot):
    """The node around a double of the model, configured afresh and listening to `topic`."""
    assert double_process.restart()
    return double_process
