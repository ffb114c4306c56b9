"""The node in its own process, and a robot in this one that talks to it."""

import os
import secrets
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from paris3d_ros.action import Segment
from paris3d_ros.srv import DescribeParts, SegmentPart
from rcl_interfaces.srv import SetParameters
from rclpy.action import ActionClient
from rclpy.context import Context
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.parameter import Parameter
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import PointCloud2
from std_msgs.msg import Header

from paris3d_ros.ros.client import SETTLE_SECONDS
from paris3d_ros.ros.loopback import running
from paris3d_ros.ros.messages import cloud_message
from paris3d_ros.ros.settings import Settings

ROOT = Path(__file__).parents[2]
REAL = ["paris3d_node"]
DOUBLE = [sys.executable, str(Path(__file__).with_name("double_node.py"))]
RELIABLE = QoSProfile(depth=10)
BEST_EFFORT = QoSProfile(depth=10, reliability=ReliabilityPolicy.BEST_EFFORT)
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
# Only a hang reaches this. No test measures time.
PATIENCE = 120


def until(condition, patience=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "what was awaited never happened"
        time.sleep(0.01)
    return value


def done(future):
    until(future.done)
    return future.result()


def header(frame="base_link", second=1):
    message = Header(frame_id=frame)
    message.stamp.sec = second
    return message


def xyz_of(message):
    return np.array([message.x, message.y, message.z])


def tagged_points(seed=0, count=200):
    """Random points. The first quarter are red, which the double takes for the part."""
    rgb = np.full((count, 3), 100, np.uint8)
    rgb[: count // 4] = 255, 0, 0
    return np.random.default_rng(seed).random((count, 3), np.float32), rgb


def tagged_cloud(seed=0, frame="base_link", second=1):
    return cloud_message(header(frame, second), *tagged_points(seed))


class Robot:
    """A node that spins on a thread of its own."""

    def __init__(self):
        self._context = Context()
        self._context.init(args=[])
        self.node = Node(f"robot_{secrets.token_hex(3)}", context=self._context)
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self.node)
        self._open, self._turn = True, threading.Lock()
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()

    def publisher(self, topic, qos=RELIABLE, kind=PointCloud2, matched=True):
        publisher = self.node.create_publisher(kind, topic, qos)
        if matched:
            until(publisher.get_subscription_count)
        return publisher

    def listen(self, kind, topic, qos=RELIABLE):
        """A list that the topic's messages are appended to."""
        heard = []
        self.node.create_subscription(kind, topic, heard.append, qos)
        return heard

    def drop(self, kept_publishers=(), kept_subscriptions=()):
        with self._turn:
            for publisher in set(self.node.publishers) - set(kept_publishers):
                self.node.destroy_publisher(publisher)
            for subscription in set(self.node.subscriptions) - set(kept_subscriptions):
                self.node.destroy_subscription(subscription)

    def close(self):
        self._open = False
        self._thread.join()
        self._executor.shutdown()
        self._context.try_shutdown()

    def _spin(self):
        while self._open:
            with self._turn:
                self._executor.spin_once(0.02)
            time.sleep(0.0002)  # Lets `drop` take its turn.


class Remote:
    """A running paris3d node, as its clients see it."""

    def __init__(self, robot, namespace, process, folder):
        self.process, self.namespace, self.name = process, namespace, f"{namespace}/paris3d"
        self.gate, self._log = folder / "gate", folder / "log"
        self._robot, self._clients, self._action = robot, {}, None

    @property
    def log(self):
        return self._log.read_text()

    def send(self, kind, service, request):
        """Call a service without waiting for its reply."""
        first = service not in self._clients
        if first:
            name, qos = f"{self.name}/{service}", QoSProfile(depth=100)
            self._clients[service] = self._robot.node.create_client(kind, name, qos_profile=qos)
        client = self._clients[service]
        until(lambda: client.service_is_ready() or self.process.poll() is not None, 600)
        assert self.process.poll() is None, self.log
        time.sleep(SETTLE_SECONDS if first else 0)
        return client.call_async(request)

    def ask_later(self, query="the part", **fields):
        return self.send(SegmentPart, "segment", SegmentPart.Request(query=query, **fields))

    def ask(self, query="the part", **fields):
        return done(self.ask_later(query, **fields)).result

    def ask_until(self, condition, query="the part", **fields):
        """Ask again until the reply meets `condition`, as a request may overtake a cloud."""
        return until(lambda: condition(result := self.ask(query, **fields)) and result)

    def describe(self, **fields):
        return done(self.send(DescribeParts, "describe", DescribeParts.Request(**fields)))

    def goal(self, query, **fields):
        """An accepted goal's handle, and the list that its feedback is appended to."""
        if self._action is None:
            self._action = ActionClient(self._robot.node, Segment, f"{self.name}/segment_action")
        until(self._action.server_is_ready)
        feedback = []
        future = self._action.send_goal_async(
            Segment.Goal(query=query, **fields), lambda message: feedback.append(message.feedback)
        )
        return done(future), feedback

    def state(self):
        return done(self.send(GetState, "get_state", GetState.Request())).current_state.label

    def change(self, *transitions):
        """Whether each named transition succeeded."""
        requests = [
            ChangeState.Request(transition=Transition(id=getattr(Transition, f"TRANSITION_{name}")))
            for name in map(str.upper, transitions)
        ]
        return all(done(self.send(ChangeState, "change_state", r)).success for r in requests)

    def set(self, **values):
        """Why each parameter that was refused was refused."""
        parameters = [Parameter(name, value=v).to_parameter_msg() for name, v in values.items()]
        request = SetParameters.Request(parameters=parameters)
        results = done(self.send(SetParameters, "set_parameters", request)).results
        return [result.reason for result in results if not result.successful]

    def restart(self, **values):
        """Configure afresh, with default parameters but for `values`, on a new topic."""
        self.gate.unlink(missing_ok=True)
        assert self.state() != "active" or self.change("deactivate")
        assert self.state() != "inactive" or self.change("cleanup")
        self.topic = f"{self.namespace}/points_{secrets.token_hex(3)}"
        defaults = vars(Settings()) | {"cloud_topics": [self.topic], "use_sim_time": False}
        assert not self.set(**defaults | values)
        return self.change("configure", "activate")


@contextmanager
def started(robot, command, folder, *arguments, env=None, namespace=None, **parameters):
    """Run a node, by default in a namespace of its own."""
    namespace = namespace or f"/test_{secrets.token_hex(3)}"
    arguments = ["--ros-args", "-r", f"__ns:={namespace}", *arguments]
    for name, value in parameters.items():
        arguments += ["-p", f"{name}:={value}"]
    env = os.environ | {"PARIS3D_TEST_GATE": str(folder / "gate")} | (env or {})
    with (
        open(folder / "log", "w") as log,
        running([*command, *arguments], stdout=log, stderr=subprocess.STDOUT, env=env) as process,
    ):
        yield Remote(robot, namespace, process, folder)
