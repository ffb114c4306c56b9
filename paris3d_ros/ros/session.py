"""What a configured node holds: the model, its inputs and TF. Questions are answered here."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rclpy.node import Node
from std_msgs.msg import Header

from paris3d_ros.errors import ModelError
from paris3d_ros.msg import Segmentation
from paris3d_ros.ros.conversations import Conversations
from paris3d_ros.ros.frames import Frames
from paris3d_ros.ros.hosted import HostedSegmenter, Progress
from paris3d_ros.ros.inputs import Inputs, seconds_now
from paris3d_ros.ros.question import Outcome, Question
from paris3d_ros.ros.scenes import Scenes, Snapshot
from paris3d_ros.ros.settings import Settings


class Session:
    """Made and disconnected on the executor's thread. Every other method is for the worker."""

    def __init__(self, node: Node, settings: Callable[[], Settings]) -> None:
        self._node, self._settings = node, settings
        # Before the model, so that a cloud that is published once while it loads is not lost.
        self.inputs = Inputs(node, settings())
        self._frames = Frames(node, settings)
        self._prepared: list[int] = []
        self._conversations = Conversations()
        self.segmenter: Any = None

    def load(self) -> None:
        settings = self._settings()
        try:
            self.segmenter = HostedSegmenter(
                model=settings.model,
                device=settings.device,
                views=settings.views,
                image_backbone=settings.image_backbone or None,
                text_backbone=settings.text_backbone or None,
                precision=settings.precision,
            )
        except ImportError as error:
            raise ModelError(
                f"{error}: activate the venv that has torch and transformers before starting the "
                "node, or give its Python to the launch file as python:=VENV/bin/python"
            ) from error
        self._scenes = Scenes(self.segmenter, self._frames, self._settings)

    def answer(self, question: Question, progress: Progress) -> Outcome:
        """Raises whatever refuses the question, and whatever `progress` raises to cancel it."""
        if self.segmenter.has_ended():
            progress("loading the model again", 0.0)
            self.load()
        progress("reading the cloud", 0.0)
        earlier = {}
        if question.follows:
            scene_id, earlier["after"] = self._conversations.recall(
                question.follows, question.scene_id
            )
            question = replace(question, scene_id=scene_id)
        snapshot = self._snapshot(question, lambda: progress("waiting for a cloud", 0.0))
        frame = question.target_frame or self._settings().target_frame or snapshot.header.frame_id
        move = self._scenes.move(snapshot, frame)
        header = Header(stamp=snapshot.header.stamp, frame_id=frame)
        scene = snapshot.observation.scene

        if question.query is None:
            parts = tuple(scene.describe(progress=progress))
            names = ", ".join(f"{part.label} ({part.object_label})" for part in parts)
            status = Segmentation.OK if parts else Segmentation.NOT_FOUND
            explanation = f"Found: {names}." if parts else "No part was recognised."
            return Outcome(None, status, explanation, header, parts, snapshot, move)

        box, near = question.box, question.near
        if box is not None or near is not None:
            back = self._scenes.move(snapshot, question.region_frame or frame).inverse()
            box = None if box is None else back.box(box)
            near = None if near is None else back.points(near)
        result = scene.ask(question.query, box=box, near=near, progress=progress, **earlier)
        status = Segmentation.OK if result.found else Segmentation.NOT_FOUND
        answer_id = self._conversations.keep(snapshot.id, result)
        return Outcome(
            question.query, status, result.explanation, header, (result,), snapshot, move, answer_id
        )

    def prepare(self, is_needed: Callable[[], bool]) -> None:
        """Encode a cloud that is not being replaced, while TF still has its stamp.

        Args:
            is_needed: Whether other work waits. This then stops at the model's next step.
        """

        def give_way(stage: str, fraction: float) -> None:
            if is_needed():
                raise InterruptedError

        arrivals = self.inputs.resting()
        serials = [arrival.serial for arrival in arrivals]
        if serials and serials != self._prepared:
            self._prepared = serials
            self._scenes.prepare(arrivals, give_way)

    def unload(self) -> None:
        """End the model's process, which frees its scenes and the GPU."""
        if self.segmenter is not None:
            self.segmenter.close()
            self.segmenter = None

    def disconnect(self) -> None:
        self.inputs.close()
        self._frames.close()

    def _snapshot(self, question: Question, check: Callable[[], None]) -> Snapshot:
        if question.scene_id:
            return self._scenes.by_id(question.scene_id)
        if question.cloud is not None:
            return self._scenes.of_message(question.cloud, seconds_now(self._node), question.query)
        return self._scenes.of_arrivals(self.inputs.newest(self._settings(), check), question.query)
