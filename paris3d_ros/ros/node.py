"""The lifecycle node: configure loads the model, activate opens the desk, cleanup frees the GPU."""

import concurrent.futures
import threading
from collections.abc import Callable
from typing import Any

from lifecycle_msgs.srv import ChangeState
from rclpy.clock import Clock, ClockType
from rclpy.lifecycle import LifecycleNode, LifecycleState, TransitionCallbackReturn

from paris3d_ros.errors import Paris3dError
from paris3d_ros.msg import Segmentation
from paris3d_ros.ros.desk import Desk
from paris3d_ros.ros.diagnostics import Diagnostics
from paris3d_ros.ros.endpoints import Endpoints
from paris3d_ros.ros.session import Session
from paris3d_ros.ros.settings import Parameters, Settings, misspellings
from paris3d_ros.ros.status import Refusal, refusal_for
from paris3d_ros.ros.text import plain

SUCCESS, FAILURE = TransitionCallbackReturn.SUCCESS, TransitionCallbackReturn.FAILURE


class Paris3dNode(LifecycleNode):
    """Spin it on a single-threaded executor, after `start`. The model has its own process.

    Args:
        interrupted: Once set, a transition stops waiting for the model.
    """

    def __init__(self, interrupted: threading.Event | None = None, **options: Any) -> None:
        super().__init__("paris3d", **options)
        self._interrupted = interrupted or threading.Event()
        self._session: Session | None = None
        self._endpoints: Endpoints | None = None
        self._known = Parameters(self, configured=lambda: self._session is not None)
        for warning in misspellings(self._parameter_overrides):
            self.get_logger().warning(warning)

        self.desk = Desk(self, self.settings)
        health = Diagnostics(self, self.desk)
        # Steady, so that they run while simulated time is paused or has not begun.
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self.create_timer(1.0, lambda: health.publish(self._session, self.settings()), clock=steady)
        self.create_timer(0.2, self._match_publishers, clock=steady)
        for service in self.services:
            if service.srv_type is ChangeState:
                service.callback = _refusing_invalid_transitions(service.callback)

    def settings(self) -> Settings:
        return self._known.current

    def start(self) -> None:
        """Activate if `autostart`, and only then offer the services: who finds them can ask."""
        if self.settings().autostart and self.trigger_configure() == SUCCESS:
            self.trigger_activate()
        self._endpoints = Endpoints(self, self.desk)

    def stop(self) -> None:
        """Refuse the requests in hand, before the process ends."""
        self.desk.close(_inactive("shutting down"))

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        try:
            self._session = Session(self, self.settings)
            self._on_worker(self._session.load)
        except Exception as error:
            if not isinstance(error, Paris3dError):
                self.desk.report(error)
            cause = f"the model is not loaded: {plain(str(refusal_for(error)))}"
            if not self._interrupted.is_set():
                self.get_logger().error(f"{cause}. Then configure and activate the node")
            self._release(Refusal(Segmentation.MODEL_ERROR, cause))
            return FAILURE
        self.desk.close(_inactive("inactive: activate it"))
        return SUCCESS

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        assert self._session is not None
        self.desk.session = self._session
        topics = ", ".join(topic.stream.topic for topic in self._session.inputs.topics)
        device = self._session.segmenter.device
        self.get_logger().info(f"ready: {self.settings().model} on {device}, listening to {topics}")
        return SUCCESS

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        self.desk.close(_inactive("inactive: activate it"))
        return SUCCESS

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._release(_inactive("unconfigured: configure and activate it"))
        return SUCCESS

    def on_shutdown(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._release(_inactive("shut down"))
        return SUCCESS

    def on_error(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self.on_cleanup(state)

    def destroy_node(self) -> None:
        if self._endpoints is not None:
            self._endpoints.destroy()
        super().destroy_node()
        # rclpy leaves it, and it would keep the middleware's shared memory after the process ends.
        self._state_machine.destroy_when_not_in_use()

    def _release(self, because: Refusal) -> None:
        self.desk.close(because)
        session, self._session = self._session, None
        if session is not None:
            session.disconnect()
            self._on_worker(session.unload)

    def _on_worker(self, work: Callable[[], None]) -> None:
        """Run `work` on the model's thread, and wait for it unless interrupted."""
        done: concurrent.futures.Future[None] = concurrent.futures.Future()

        def task() -> None:
            try:
                work()
                done.set_result(None)
            except Exception as error:
                done.set_exception(error)

        self.desk.worker.submit(task)
        while not (done.done() or self._interrupted.is_set()):
            concurrent.futures.wait([done], timeout=0.1)
        if done.done():
            done.result()
        elif self._session is not None:
            raise Paris3dError("interrupted")

    def _match_publishers(self) -> None:
        if self._session is not None:
            self._session.inputs.match_publishers()


def _inactive(state: str) -> Refusal:
    return Refusal(Segmentation.INACTIVE, f"the node is {state}")


def _refusing_invalid_transitions(change_state: Callable[[Any, Any], Any]) -> Any:
    """rclpy raises at a transition that the state does not have, and its caller gets no reply."""

    def callback(request: Any, response: Any) -> Any:
        try:
            return change_state(request, response)
        except RuntimeError:
            response.success = False
            return response

    return callback
