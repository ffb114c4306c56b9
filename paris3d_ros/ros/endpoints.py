"""The ways to ask: two services, an action and a string topic. None blocks the executor."""

from collections.abc import Callable
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from rclpy.qos import QoSProfile
from rclpy.task import Future
from std_msgs.msg import String

from paris3d_ros.action import Segment
from paris3d_ros.msg import Segmentation
from paris3d_ros.ros.desk import Desk, Ticket
from paris3d_ros.ros.status import Refusal, is_answer
from paris3d_ros.srv import DescribeParts, SegmentPart

# With the usual depth of 10, a burst would lose requests before they could even be refused.
_DEEP = QoSProfile(depth=1_000)
# How long a finished goal's result, and the cloud in it, is kept for a client to fetch.
_RESULT_SECONDS = 10
_CANCELLED = Refusal(Segmentation.CANCELLED, "the goal was cancelled")


class Endpoints:
    """Hands every request to the desk, and awaits its reply."""

    def __init__(self, node: Node, desk: Desk) -> None:
        self._node, self._desk = node, desk
        self._goals: dict[bytes, Ticket] = {}
        group = ReentrantCallbackGroup()
        node.create_subscription(String, "~/query", self._typed, 10)
        self._action = ActionServer(
            node,
            Segment,
            "~/segment_action",
            self._execute,
            callback_group=group,
            cancel_callback=self._cancel,
            goal_service_qos_profile=_DEEP,
            result_service_qos_profile=_DEEP,
            cancel_service_qos_profile=_DEEP,
            result_timeout=_RESULT_SECONDS,
        )
        options = {"callback_group": group, "qos_profile": _DEEP}
        node.create_service(DescribeParts, "~/describe", self._describe, **options)
        node.create_service(SegmentPart, "~/segment", self._segment, **options)

    def destroy(self) -> None:
        """Remove the action server, which `destroy_node` does not."""
        self._action.destroy()

    async def _segment(self, request: Any, response: Any) -> Any:
        reply, send = self._promise()
        self._desk.submit(request, send)
        response.result = await reply
        return response

    async def _describe(self, request: Any, response: Any) -> Any:
        reply, send = self._promise()
        self._desk.submit(request, send)
        return await reply

    def _typed(self, message: String) -> None:
        self._desk.submit(SegmentPart.Request(query=message.data), lambda reply: None)

    async def _execute(self, goal: Any) -> Any:
        def feedback(stage: str, fraction: float) -> None:
            goal.publish_feedback(Segment.Feedback(stage=stage, progress=float(fraction)))

        reply, send = self._promise()
        key = bytes(goal.goal_id.uuid)
        self._goals[key] = self._desk.submit(goal.request, send, feedback)
        if goal.is_cancel_requested:
            self._cancel(goal)
        result = await reply
        del self._goals[key]

        if result.status == Segmentation.CANCELLED:
            goal.canceled()
        elif is_answer(result.status):
            goal.succeed()
        else:
            goal.abort()
        return Segment.Result(result=result)

    def _cancel(self, goal: Any) -> CancelResponse:
        if ticket := self._goals.get(bytes(goal.goal_id.uuid)):
            self._desk.refuse(ticket, _CANCELLED)
        return CancelResponse.ACCEPT

    def _promise(self) -> tuple[Future, Callable[[Any], None]]:
        """A future to await here, and the function that completes it from any thread."""
        executor = self._node.executor
        future = Future(executor=executor)

        def send(reply: Any) -> None:
            future.set_result(reply)
            executor.wake()

        return future, send
