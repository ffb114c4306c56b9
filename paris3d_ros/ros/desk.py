"""The request queue. Each request gets exactly one reply, whatever happens to it."""

import threading
import time
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rclpy.node import Node
from std_msgs.msg import Header

from paris3d_ros.msg import Segmentation
from paris3d_ros.ros.display import describe_display, segment_display
from paris3d_ros.ros.hosted import Progress
from paris3d_ros.ros.inputs import seconds_now
from paris3d_ros.ros.question import Outcome, Question, read_question
from paris3d_ros.ros.replies import reply_to
from paris3d_ros.ros.session import Session
from paris3d_ros.ros.settings import Settings
from paris3d_ros.ros.status import Refusal, is_answer, refusal_for, status_name
from paris3d_ros.ros.text import plain
from paris3d_ros.ros.worker import Task, Worker


@dataclass(eq=False)
class Ticket:
    """One request, from its arrival to its reply."""

    query: str | None
    send: Callable[[Any], None]
    feedback: Progress
    task: Task | None = None
    on_kept_scene: bool = False
    replied: bool = False
    arrived: float = field(default_factory=time.monotonic)


class Desk:
    """Checks requests at once, queues the sound ones for the worker, and shows each reply.

    Attributes:
        session: What answers, while the node is active; else None.
        closed_because: What requests are told while it is None.
        replies: How many there have been of each status.
        last_reply: The status, explanation and processing time of the latest.
    """

    def __init__(self, node: Node, settings: Callable[[], Settings]) -> None:
        self._node, self._settings = node, settings
        self._segments, self._descriptions = segment_display(node), describe_display(node)
        self._tickets: list[Ticket] = []
        self._lock = threading.RLock()
        self._frame = ""
        self.session: Session | None = None
        self.closed_because = Refusal(Segmentation.INACTIVE, "the node is not configured")
        self.replies: Counter[int] = Counter()
        self.last_reply: tuple[int, str, float] | None = None
        self.worker = Worker(self._chores, self.report)

    @property
    def pending(self) -> int:
        """Requests that are running or waiting."""
        return len(self._tickets)

    def submit(
        self, request: Any, send: Callable[[Any], None], feedback: Progress = lambda *_: None
    ) -> Ticket:
        """Take a request. `send` is called once with the reply, on any thread."""
        ticket = Ticket(getattr(request, "query", None), send, feedback)
        try:
            question = read_question(request)
            if (session := self.session) is None:
                raise Refusal(self.closed_because.status, str(self.closed_because))
            if self.pending > (limit := self._settings().max_queued_requests):
                raise Refusal(
                    Segmentation.BUSY,
                    f"{limit} requests are waiting: ask again, or raise max_queued_requests",
                )
            feedback("queued", 0.0)
        except Exception as error:
            self.refuse(ticket, error)
            return ticket
        ticket.on_kept_scene = bool(question.scene_id or question.follows)
        ticket.task = lambda: self._answer(ticket, session, question)
        with self._lock:
            self._tickets.append(ticket)
        self.worker.submit(ticket.task)
        return ticket

    def refuse(self, ticket: Ticket, error: Exception) -> None:
        """Reply now. If the request is running, it stops at the model's next step."""
        refusal = refusal_for(error)
        if refusal.status == Segmentation.INTERNAL_ERROR:
            self.report(error)
        # RViz drops a message with no frame, and would go on showing the earlier result.
        header = Header(frame_id=self._frame)
        self._reply(ticket, Outcome(ticket.query, refusal.status, str(refusal), header))

    def close(self, because: Refusal) -> None:
        """Refuse the requests in hand and those to come, and blank the topics."""
        self.session, self.closed_because = None, because
        for ticket in self._tickets[::-1]:
            self.refuse(ticket, because)
        with self._lock:
            for display, query in ((self._segments, ""), (self._descriptions, None)):
                if not display.is_blank:
                    outcome = Outcome(
                        query, because.status, str(because), Header(frame_id=self._frame)
                    )
                    display.replace(outcome, reply_to(outcome))

    def report(self, error: Exception) -> None:
        """Log an exception that should not have happened."""
        lines = "".join(traceback.format_exception(error)).splitlines()
        self._node.get_logger().error("\n    ".join(map(plain, lines)))

    def _answer(self, ticket: Ticket, session: Session, question: Question) -> None:
        def progress(stage: str, fraction: float) -> None:
            with self._lock:
                if ticket.replied:
                    raise Refusal(Segmentation.CANCELLED, "the request already has its reply")
                ticket.feedback(stage, fraction)

        try:
            self._reply(ticket, session.answer(question, progress))
        except Exception as error:
            self.refuse(ticket, error)

    def _reply(self, ticket: Ticket, outcome: Outcome) -> None:
        reply = reply_to(outcome)
        reply.processing_time = time.monotonic() - ticket.arrived
        if outcome.snapshot is not None:
            reply.cloud_age = max(0.0, seconds_now(self._node) - outcome.snapshot.arrived)
        with self._lock:
            if ticket.replied:
                return
            ticket.replied = True
            if ticket.task is not None:
                self._tickets.remove(ticket)
                self.worker.withdraw(ticket.task)
                ticket.task = None
            self._frame = reply.header.frame_id
            self.replies[reply.status] += 1
            self.last_reply = (reply.status, reply.explanation, reply.processing_time)
            display = self._descriptions if ticket.query is None else self._segments
            display.replace(outcome, reply)
        ticket.send(reply)

        asked = "describe" if ticket.query is None else repr(plain(ticket.query, 120))
        line = f"{asked}: {status_name(reply.status)} in {reply.processing_time:.2f} s: "
        if is_answer(reply.status):
            self._node.get_logger().info(line + plain(reply.explanation, 300))
        else:
            self._node.get_logger().warning(line + reply.explanation)

    def _chores(self) -> None:
        quick = any(ticket.on_kept_scene for ticket in self._tickets[:1])
        for display in (self._segments, self._descriptions):
            display.publish(self.worker.has_tasks, quick)
        if (session := self.session) is not None and not self.worker.has_tasks:
            session.prepare(lambda: self.worker.has_tasks)
