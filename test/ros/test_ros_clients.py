"""The Python client, `paris3d ask`, the example and the launch file."""

import json
import subprocess
import sys

import numpy as np
import pytest
import yaml
from paris3d_ros.msg import Segmentation
from ros_harness import DOUBLE, LATCHED, PATIENCE, ROOT, Remote, started, tagged_cloud

from paris3d_ros.cli.main import main
from paris3d_ros.geometry.region import Box
from paris3d_ros.ros.client import Client, NoReply
from paris3d_ros.ros.loopback import running


@pytest.fixture
def fed(robot, double):
    robot.publisher(double.topic, LATCHED).publish(tagged_cloud())
    double.ask_until(lambda result: result.found)
    return double


def test_the_client_asks_describes_and_narrows(double):
    with Client(double.name) as client:
        first = client.ask("the part", cloud=tagged_cloud())
        box = Box.between([0, 0, 0], [2, 4, 6])
        again = client.ask("the part", scene_id=first.scene_id, box=box, near=[1, 2, 3])
        assert len(client.describe(scene_id=first.scene_id).parts) == 2
        assert client.ask("").status == Segmentation.INVALID_REQUEST
    told = json.loads(again.explanation)
    assert told["near"] == [1, 2, 3] and np.allclose(told["box"][:2], [box.centre, box.size])


def test_the_client_gives_up_on_a_slow_node_and_stays_usable(fed):
    with Client(fed.name) as client:
        client.ask("the part")
        client.timeout = 0.2
        with pytest.raises(NoReply, match="did not reply"):
            client.ask("wait")
        fed.gate.touch()
        client.timeout = PATIENCE
        assert client.ask("echo mine").explanation == "echo mine"


def test_ask_prints_a_short_answer_or_json(fed, capsys):
    assert main(["ask", "echo hello", "--node", fed.name]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == [
        "red: 50 points, confidence 0.90",
        "echo hello",
    ]
    assert main(["ask", "the part", "--node", fed.name, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["indices"] == list(range(50))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "NO_CLOUD"),
        (["--node", "/nobody", "--timeout", "0.1"], "is paris3d_node running"),
        (["--node", "two words"], "not a node's name"),
    ],
)
def test_ask_fails_with_one_line(double, capsys, arguments, cause):
    assert main(["ask", "the part", "--node", double.name, *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_example_ranks_grasps(fed):
    pytest.importorskip("sensor_msgs_py")
    pytest.importorskip("tf_transformations")
    command = [sys.executable, ROOT / "examples/rank_grasps.py", "the part", "--node", fed.name]
    lines = subprocess.check_output(command, text=True, timeout=PATIENCE).splitlines()
    scores = [float(line.split()[0]) for line in lines[-5:]]
    assert scores == sorted(scores, reverse=True) and scores[0] > 0.5


def test_the_launch_file_passes_on_its_arguments(robot, tmp_path):
    pytest.importorskip("ros2launch")
    parameters = {"/**": {"ros__parameters": {"cloud_topics": ["ignored"], "cloud_timeout": 0}}}
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump(parameters))
    command = ["ros2", "launch", "--noninteractive", "paris3d_ros", "paris3d.launch.py"]
    command += ["namespace:=arm", "cloud_topics:=a,/b", "use_sim_time:=true"]
    command += [f"params_file:={tmp_path}/mine.yaml", f"python:={sys.executable}"]
    with open(tmp_path / "log", "w") as log, running(command, stdout=log, stderr=log) as process:
        node = Remote(robot, "/arm", process, tmp_path)
        assert "/arm/a has no publisher; /b has no publisher" in node.ask().explanation
    assert "process has finished cleanly" in node.log


def test_the_rviz_config_shows_topics_that_the_node_has(robot, double):
    displays = yaml.safe_load((ROOT / "config/paris3d.rviz").read_text())["Visualization Manager"]
    for display in displays["Displays"]:
        topic = display["Topic"]
        (offered,) = robot.node.get_publishers_info_by_topic(double.namespace + topic["Value"])
        assert offered.topic_type.split("/")[-1] == display["Class"].split("/")[-1]
        assert offered.qos_profile.durability.name == topic["Durability Policy"].upper().replace(
            " ", "_"
        )


def test_a_client_outlives_a_node_that_is_killed_and_started_again(robot, tmp_path):
    (tmp_path / "second").mkdir()
    with started(robot, DOUBLE, tmp_path) as first, Client(first.name, PATIENCE) as client:
        assert client.ask("echo one", cloud=tagged_cloud()).explanation == "echo one"
        first.process.kill()
        with started(robot, DOUBLE, tmp_path / "second", namespace=first.namespace):
            assert client.ask("echo two", cloud=tagged_cloud()).explanation == "echo two"
