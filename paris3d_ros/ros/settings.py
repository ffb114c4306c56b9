"""The node's parameters: their defaults, meanings and valid values."""

import difflib
from collections.abc import Callable, Iterable
from dataclasses import Field, dataclass, field, fields, replace
from typing import Any

from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult
from rclpy.exceptions import InvalidTopicNameException
from rclpy.node import Node
from rclpy.parameter import Parameter
from rclpy.validate_topic_name import validate_topic_name

from paris3d_ros.errors import Paris3dError
from paris3d_ros.limits import MAX_VIEWS


class SettingError(Paris3dError, ValueError):
    """A parameter has the wrong type or an impossible value."""


def _setting(default: Any, description: str, **rules: Any) -> Any:
    """Rules: `between` two numbers, among `choices`, and `live` if it may change at any time."""
    return field(default=default, metadata={"description": description, **rules})


@dataclass(frozen=True)
class Settings:
    """One value for each parameter. config/paris3d.yaml describes them at more length."""

    autostart: bool = _setting(True, "Configure and activate at start")
    model: str = _setting("compact", "A model's name, a taught file or a folder of weights")
    device: str = _setting("auto", "auto, cpu, cuda or cuda:N")
    views: int = _setting(10, "Views rendered of each object", between=(1, MAX_VIEWS))
    image_backbone: str = _setting("", "A hub name or a folder; empty for the model's own")
    text_backbone: str = _setting("", "A hub name or a folder; empty for the model's own")
    precision: str = _setting(
        "auto", "Of the paper's model", choices=("auto", "float32", "8bit", "4bit")
    )

    cloud_topics: tuple[str, ...] = _setting(("points",), "Inputs; several are merged through TF")
    cloud_reliability: str = _setting(
        "auto", "auto matches the publishers", choices=("auto", "reliable", "best_effort")
    )
    cloud_durability: str = _setting(
        "auto", "auto matches the publishers", choices=("auto", "volatile", "transient_local")
    )
    cloud_timeout: float = _setting(
        2.0, "Seconds to wait for a publisher's first cloud", between=(0, 60), live=True
    )
    stale_periods: float = _setting(
        10.0, "Missed periods that make a stream stale; 0 for never", between=(0, 1e6), live=True
    )

    use_tf: bool = _setting(True, "Listen to TF")
    target_frame: str = _setting("", "The frame of results; empty for the cloud's", live=True)
    up_frame: str = _setting("auto", "A frame whose z axis is up, auto or none")
    sensor_frame: str = _setting("", "The frame of the one sensor that saw the cloud")
    tf_timeout: float = _setting(0.5, "Seconds to wait for a transform", between=(0, 60), live=True)

    kept_scenes: int = _setting(8, "Clouds kept for scene_id", between=(1, 256), live=True)
    max_queued_requests: int = _setting(
        32, "Requests that may wait behind the running one", between=(0, 256), live=True
    )


_FIELDS = {setting.name: setting for setting in fields(Settings)}


class Parameters:
    """Declares the parameters on a node, refuses bad values, and holds the `current` ones.

    Args:
        configured: Tells whether the node is configured, when only the live ones may change.
    """

    def __init__(self, node: Node, configured: Callable[[], bool]) -> None:
        self._configured = configured
        values = {name: _declare(node, setting) for name, setting in _FIELDS.items()}
        self.current = Settings(**values)
        node.add_on_set_parameters_callback(self._change)

    def _change(self, parameters: list[Parameter]) -> SetParametersResult:
        ours = {p.name: p.value for p in parameters if p.name in _FIELDS}
        try:
            values = {name: checked(name, value) for name, value in ours.items()}
        except SettingError as error:
            return SetParametersResult(successful=False, reason=str(error))
        for name, value in values.items():
            fixed = self._configured() and not _FIELDS[name].metadata.get("live")
            if fixed and value != getattr(self.current, name):
                reason = f"{name} is read on configure: deactivate and clean up the node first"
                return SetParametersResult(successful=False, reason=reason)
        self.current = replace(self.current, **values)
        return SetParametersResult(successful=True)


def misspellings(names: Iterable[str]) -> list[str]:
    """A warning for each name that is nearly a parameter's. Others may be for other nodes."""
    return [
        f"there is no parameter {name!r}, so it is ignored: did you mean {close[0]}?"
        for name in names
        if name not in (*_FIELDS, "use_sim_time")
        and (close := difflib.get_close_matches(name.lower(), _FIELDS, n=1, cutoff=0.8))
    ]


def checked(name: str, value: Any) -> Any:
    """`value` in the parameter's own type. 2 serves for 2.0, and one topic for a list of one."""
    default, rules = _FIELDS[name].default, _FIELDS[name].metadata
    if isinstance(default, tuple):
        return _topics(name, [value] if isinstance(value, str) else value)
    if isinstance(default, float) and type(value) is int:
        value = float(value)
    if type(value) is not type(default):
        kinds = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}
        raise SettingError(f"{name} must be {kinds[type(default)]}, not {value!r:.60}")
    if isinstance(value, str):
        value = value.strip()
    if "choices" in rules and (value := value.lower()) not in rules["choices"]:
        raise SettingError(f"{name} must be {_constraint(rules)}, not {value!r:.60}")
    if "between" in rules and not rules["between"][0] <= value <= rules["between"][1]:
        raise SettingError(f"{name} must be {_constraint(rules)}, not {value}")
    return value


def _declare(node: Node, setting: Field[Any]) -> Any:
    # Typed dynamically, because rclpy would refuse `tf_timeout: 1` before `checked` saw it.
    descriptor = ParameterDescriptor(
        description=setting.metadata["description"],
        additional_constraints=_constraint(setting.metadata),
        dynamic_typing=True,
    )
    default = list(setting.default) if isinstance(setting.default, tuple) else setting.default
    return checked(setting.name, node.declare_parameter(setting.name, default, descriptor).value)


def _constraint(rules: Any) -> str:
    if "choices" in rules:
        return "one of " + ", ".join(rules["choices"])
    return "from {:g} to {:g}".format(*rules["between"]) if "between" in rules else ""


def _topics(name: str, topics: Any) -> tuple[str, ...]:
    if not (isinstance(topics, list | tuple) and topics and all(type(t) is str for t in topics)):
        raise SettingError(f"{name} must be a list of topic names, not {topics!r:.60}")
    for topic in topics:
        try:
            validate_topic_name(topic)
        except InvalidTopicNameException:
            raise SettingError(f"{name} has {topic!r:.60}, which is not a topic name") from None
    return tuple(topics)
