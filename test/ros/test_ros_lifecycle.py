"""States, parameters, start-up and Ctrl-C."""

import json
import os
import signal
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from ament_index_python.packages import get_package_prefix
from paris3d_ros.msg import Segmentation
from ros_harness import DOUBLE, PATIENCE, ROOT, Robot, done, started, tagged_cloud, until

import paris3d_ros
from paris3d_ros.ros.settings import Settings, checked
from paris3d_ros.ros.status import status_name
from paris3d_ros.ros.usage import family, resident_megabytes


def model_process(node):
    return json.loads(node.ask(cloud=tagged_cloud()).explanation)["process"]


def test_each_state_answers_and_cleanup_ends_the_models_process(double):
    scene_id, process = double.ask(cloud=tagged_cloud()).scene_id, model_process(double)
    assert double.change("deactivate")
    assert double.ask(scene_id=scene_id).status == Segmentation.INACTIVE
    assert double.change("activate") and double.ask(scene_id=scene_id).found

    assert family(double.process.pid) == [double.process.pid, process]
    assert double.change("deactivate", "cleanup")
    assert family(double.process.pid) == [double.process.pid]
    assert "configure" in double.ask().explanation
    assert double.change("configure", "activate")
    assert double.ask(scene_id=scene_id).status == Segmentation.UNKNOWN_SCENE


@pytest.mark.parametrize("moment", ["idle", "answering"])
def test_a_model_that_dies_is_loaded_again_for_the_next_request(double, moment):
    scene_id, process = double.ask(cloud=tagged_cloud()).scene_id, model_process(double)
    if moment == "idle":
        os.kill(process, signal.SIGKILL)
        until(lambda: os.listdir(f"/proc/{process}/task") == [str(process)])
    else:
        crashed = double.ask("crash", scene_id=scene_id)
        assert crashed.status == Segmentation.MODEL_ERROR and "status -9" in crashed.explanation
    assert model_process(double) != process
    assert double.ask(scene_id=scene_id).status == Segmentation.UNKNOWN_SCENE


def test_the_model_lets_go_of_the_scenes_that_the_node_has_dropped(double):
    double.set(kept_scenes=2)
    held = [json.loads(double.ask(cloud=tagged_cloud(n)).explanation)["scenes"] for n in range(6)]
    assert held == [1, 2, 2, 2, 2, 2]


def test_a_transition_that_the_state_does_not_have_is_refused(double):
    assert not double.change("configure")
    assert double.state() == "active"


def test_a_python_without_torch_gets_a_status_that_names_the_remedy(double):
    assert not double.restart(model="no torch")
    assert family(double.process.pid) == [double.process.pid]
    result = double.ask()
    assert result.status == Segmentation.MODEL_ERROR and "activate the venv" in result.explanation


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"views": 0}, "from 1 to 64"),
        ({"views": 2.5}, "whole number"),
        ({"tf_timeout": float("nan")}, "from 0 to 60"),
        ({"target_frame": 3}, "text"),
        ({"cloud_reliability": "sure"}, "one of auto, reliable, best_effort"),
        ({"cloud_topics": ["two words"]}, "not a topic name"),
        ({"views": 4}, "clean up the node first"),
    ],
)
def test_a_bad_parameter_is_refused_with_its_reason(double_process, values, reason):
    assert double_process.state() == "active" or double_process.restart()
    (refusal,) = double_process.set(**values)
    assert reason in refusal and next(iter(values)) in refusal


def test_a_bad_parameter_at_start_is_one_line_and_status_2(robot, tmp_path):
    with started(robot, DOUBLE, tmp_path, kept_scenes=-1) as node:
        assert node.process.wait(PATIENCE) == 2
    assert node.log.splitlines() == ["paris3d_node: kept_scenes must be from 1 to 256, not -1"]


def test_the_parameter_file_holds_every_default():
    (section,) = yaml.safe_load((ROOT / "config/paris3d.yaml").read_text()).values()
    values = {name: checked(name, value) for name, value in section["ros__parameters"].items()}
    assert values == vars(Settings())


def test_the_docs_list_every_parameter_and_status():
    page = (ROOT / "docs/ros.md").read_text()
    names = [*vars(Settings()), *map(status_name, range(Segmentation.INTERNAL_ERROR + 1))]
    assert [name for name in names if f"`{name}`" not in page] == []


def test_colcon_installs_the_library_beside_the_interfaces():
    prefix = Path(get_package_prefix("paris3d_ros"))
    (package,) = (path.parent for path in prefix.rglob("paris3d_ros/errors.py"))
    assert "Segmenter" in (package / "__init__.py").read_text() and (package / "msg").is_dir()
    assert ElementTree.parse(ROOT / "package.xml").findtext("version") == paris3d_ros.__version__
    shown = subprocess.check_output([prefix / "bin/paris3d", "--version"], text=True)
    assert shown.strip() == paris3d_ros.__version__


def test_without_autostart_the_node_waits_for_its_manager(robot, tmp_path):
    arguments = ("--params-file", str(ROOT / "config/paris3d.yaml"), "-r", "points:=/renamed")
    with started(robot, DOUBLE, tmp_path, *arguments, autostart="false", target_frme="map") as node:
        assert node.ask().status == Segmentation.INACTIVE and node.state() == "unconfigured"
        assert "did you mean target_frame?" in node.log
        assert node.change("configure", "activate")
        assert "/renamed has no publisher" in node.ask().explanation
        assert node.change("active_shutdown") and node.state() == "finalized"
    assert node.process.returncode == 0 and "Traceback" not in node.log


@pytest.fixture
def newcomer(session_robot):
    """A client that has known no earlier node. One that has may fail to reach the next."""
    robot = Robot()
    yield robot
    robot.close()


@pytest.mark.parametrize("moment", ["loading", "idle", "wait", "stuck"])
def test_ctrl_c_is_a_clean_exit_at_any_moment(newcomer, tmp_path, moment):
    model = "slow" if moment == "loading" else "any"
    with started(newcomer, DOUBLE, tmp_path, model=model) as node:
        until(lambda: "double: loading" in node.log)
        future = None
        if moment == "idle":
            node.ask()
        elif moment != "loading":
            future = node.ask_later(moment, cloud=tagged_cloud())
            until(lambda: "double: began" in node.log)
        _, model = family(node.process.pid)
        for _ in range(2):  # A terminal and `ros2 launch` each send one.
            node.process.send_signal(signal.SIGINT)
        assert node.process.wait(PATIENCE) == 0
    until(lambda: not resident_megabytes([model]))
    assert "Traceback" not in node.log and "ERROR" not in node.log
    assert future is None or done(future).result.status == Segmentation.INACTIVE


def test_a_killed_node_takes_its_busy_model_with_it(newcomer, tmp_path):
    with started(newcomer, DOUBLE, tmp_path) as node:
        model = model_process(node)
        node.ask_later("stuck", cloud=tagged_cloud())
        until(lambda: "double: began" in node.log)
        assert resident_megabytes([model])
        node.process.kill()
    until(lambda: not resident_megabytes([model]))


def test_the_model_imports_nothing_from_the_working_folder(newcomer, tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit('imported from the working folder')")
    monkeypatch.chdir(tmp_path)
    with started(newcomer, DOUBLE, tmp_path) as node:
        assert node.ask(cloud=tagged_cloud()).found
