"""The `paris3d_node` executable."""

import signal
import sys
import threading
import time
from typing import Any

_GRACE_SECONDS = 0.5


def main(args: list[str] | None = None) -> int:
    """Run the node until SIGINT or SIGTERM. Returns 2 for bad parameters."""
    interrupted = threading.Event()
    # Before the slow imports. A KeyboardInterrupt could land anywhere; a flag is read when safe.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: interrupted.set())

    import rclpy
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.signals import SignalHandlerOptions

    from paris3d_ros.pipeline.memory import keep_freed_memory
    from paris3d_ros.ros.node import Paris3dNode
    from paris3d_ros.ros.settings import SettingError
    from paris3d_ros.ros.transport import roomy_transport

    try:
        with roomy_transport():
            rclpy.init(args=args, signal_handler_options=SignalHandlerOptions.NO)
            node = Paris3dNode(interrupted)
    except (SettingError, RuntimeError) as error:
        print(f"paris3d_node: {' '.join(str(error).split())}", file=sys.stderr)
        rclpy.try_shutdown()
        return 2

    # A request passes between two threads, and each pass waits this long for the other to yield.
    sys.setswitchinterval(0.0005)
    keep_freed_memory()
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    node.start()
    while not interrupted.is_set():
        _spin_once(executor, node)  # The node's timers make it return five times a second.

    node.stop()
    deadline = time.monotonic() + 0.2
    while time.monotonic() < deadline:  # Send the replies to the requests that were in hand.
        _spin_once(executor, node, 0.02)
    node.desk.worker.stop(_GRACE_SECONDS)
    executor.shutdown()
    node.destroy_node()
    rclpy.shutdown()
    return 0  # The model's process ends with this one.


def _spin_once(executor: Any, node: Any, timeout: float | None = None) -> None:
    try:
        executor.spin_once(timeout)
    except Exception as error:  # Such as a reply to a client that has gone.
        node.desk.report(error)
