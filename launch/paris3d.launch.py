"""Start the node, and RViz if asked. An argument that is left empty keeps the file's value."""

import shlex
from pathlib import Path
from typing import Any

from ament_index_python.packages import get_package_share_directory
from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchContext, LaunchDescription

CONFIG = Path(get_package_share_directory("paris3d_ros")) / "config"
ARGUMENTS = {
    "namespace": ("", "The node's namespace"),
    "params_file": (str(CONFIG / "paris3d.yaml"), "A file of parameters"),
    "cloud_topics": ("", "The input topics, separated by commas"),
    "target_frame": ("", "The frame of the results"),
    "model": ("", "A model's name, a taught file or a folder of weights"),
    "device": ("", "auto, cpu, cuda or cuda:N"),
    "use_sim_time": ("", "true to follow /clock"),
    "python": ("", "The Python of the venv that has torch, if that venv is not active"),
    "rviz": ("false", "true to start RViz"),
    "rviz_frame": ("base_link", "RViz's fixed frame; without TF, the cloud's own"),
}
RVIZ_TOPICS = ("labelled_cloud", "part_cloud", "avoid_cloud", "parts_cloud", "markers", "views")


def generate_launch_description() -> LaunchDescription:
    arguments = [
        DeclareLaunchArgument(name, default_value=default, description=description)
        for name, (default, description) in ARGUMENTS.items()
    ]
    return LaunchDescription([*arguments, OpaqueFunction(function=nodes)])


def nodes(context: LaunchContext) -> list[Node]:
    given = {name: LaunchConfiguration(name).perform(context).strip() for name in ARGUMENTS}
    # launch_ros only warns of a missing file, and the node would then run on its defaults.
    params_file = Path(given["params_file"]).expanduser()
    if not params_file.is_file():
        raise FileNotFoundError(f"params_file: there is no file {params_file}")

    clock = {"use_sim_time": is_true(given, "use_sim_time")} if given["use_sim_time"] else {}
    overrides: dict[str, Any] = {
        name: ParameterValue(given[name], value_type=str)
        for name in ("target_frame", "model", "device")
        if given[name]
    }
    if topics := [t.strip(" '\"") for t in given["cloud_topics"].strip("[]").split(",") if t]:
        overrides["cloud_topics"] = topics

    started = [
        Node(
            package="paris3d_ros",
            executable="paris3d_node",
            name="paris3d",
            namespace=given["namespace"] or None,
            prefix=shlex.quote(str(Path(given["python"]).expanduser()))
            if given["python"]
            else None,
            parameters=[str(params_file), *filter(None, [overrides | clock])],
            output="screen",
        )
    ]
    if is_true(given, "rviz"):
        started.append(
            Node(
                package="rviz2",
                executable="rviz2",
                namespace=given["namespace"] or None,
                arguments=["-d", str(CONFIG / "paris3d.rviz"), "-f", given["rviz_frame"]],
                parameters=[clock] if clock else None,
                remappings=[(f"/paris3d/{topic}", f"paris3d/{topic}") for topic in RVIZ_TOPICS],
            )
        )
    return started


def is_true(given: dict[str, str], name: str) -> bool:
    if given[name].lower() not in ("true", "false", "1", "0"):
        raise ValueError(f"{name} must be true or false, not {given[name]!r}")
    return given[name].lower() in ("true", "1")
