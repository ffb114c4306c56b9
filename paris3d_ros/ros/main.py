"""The `paris3d_node` executable."""

import os
import signal
import sys
import threading
import time
from typing import Any

_GRACE_SECONDS = 2.0


def main(args: list[str] | None = None) -> int:
    """Run the node until SIGINT or SIGTERM. Returns 2 if its arguments or parameters are bad."""
    interrupted = threading.Event()
    # Before the slow imports. A KeyboardInterrupt could land anywhere; a flag is read when safe.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: interrupted.set())

    import rclpy
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.signals import SignalHandlerOptions

    from paris3d_ros.ros.node import Paris3dNode
    from paris3d_ros.ros.settings import SettingError

    try:
        rclpy.init(args=args, signal_handler_options=SignalHandlerOptions.NO)
        node = Paris3dNode(interrupted)
    except (SettingError, RuntimeError) as error:
        print(f"paris3d_node: {' '.join(str(error).split())}", file=sys.stderr)
        rclpy.try_shutdown()
        return 2

    executor = SingleThreadedExecutor()
    executor.add_node(node)
    node.start()
    while not interrupted.is_set():
        _spin_once(executor, node)  # The node's timers make it return five times a second.

    node.on_shutdown(None)
    deadline = time.monotonic() + 0.2
    while time.monotonic() < deadline:  # Send the replies to the requests that were in hand.
        _spin_once(executor, node, 0.02)
    stopped = node.desk.worker.stop(_GRACE_SECONDS)
    if stopped:
        node.destroy_node()
    rclpy.shutdown()
    if not stopped:
        # The model is mid-step, and Python's own exit would abort inside its native threads.
        os._exit(0)
    return 0


def _spin_once(executor: Any, node: Any, timeout: float | None = None) -> None:
    try:
        executor.spin_once(timeout)
    except Exception as error:  # Such as a reply to a client that has gone.
        node.desk.report(error)
