"""Take only a few of a fast stream's clouds while the model works.

Each one that is taken is copied with Python's lock held, and the model's threads wait for it.
"""

import threading
import time
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node

# The node's timers wake the executor five times a second, and a cloud is taken each time.
HELD_SECONDS = 0.15
# The executor lists its subscriptions, takes from them, and has then done so in any order.
_PASSES = 3


class Throttle(ReentrantCallbackGroup):
    """The group of a subscription of depth 1, whose newest message waits in the middleware.

    Attributes:
        behind: Whether messages may have been passed over since the last one was taken.
    """

    def __init__(self, node: Node) -> None:
        super().__init__()
        self.behind = False
        self._node, self._holding, self._taken, self._passes = node, False, 0.0, 0
        self._caught_up = threading.Event()
        self._wake = node.create_guard_condition(self._count_pass)

    def hold(self) -> None:
        self._holding = self.behind = True

    def release(self) -> None:
        if self._holding:
            self._holding = False
            self._wake.trigger()

    def catch_up(self) -> None:
        """Wait until a message that was held back has been taken. Not for the executor's thread."""
        if self.behind:
            self._caught_up.clear()
            self._passes = _PASSES
            self._wake.trigger()
            # The executor may itself be waiting for this thread, in a lifecycle transition.
            self._caught_up.wait(1.0)

    def close(self) -> None:
        self._holding = self.behind = False
        self._caught_up.set()
        self._node.destroy_guard_condition(self._wake)

    def can_execute(self, entity: Any) -> bool:
        return not self._holding or time.monotonic() > self._taken + HELD_SECONDS

    def ending_execution(self, entity: Any) -> None:
        self._taken, self.behind = time.monotonic(), self._holding

    def _count_pass(self) -> None:
        if self._passes:
            self._passes -= 1
            if self._passes:
                self._wake.trigger()
            else:
                self._caught_up.set()
