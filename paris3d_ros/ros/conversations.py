"""The answers that a request may follow up on."""

import secrets

from paris3d_ros.errors import QueryError
from paris3d_ros.msg import Segmentation
from paris3d_ros.pipeline.result import Result
from paris3d_ros.ros.status import Refusal

KEPT_ANSWERS = 64


class Conversations:
    """Each answer has its own id, so that clients who share a scene do not share a conversation."""

    def __init__(self) -> None:
        self._answers: dict[str, tuple[str, Result]] = {}

    def keep(self, scene_id: str, result: Result) -> str:
        """The result's new answer_id; empty from a model that holds no conversation."""
        if not result.history:
            return ""
        answer_id = secrets.token_hex(6)
        needed = Result(
            False, "", 0, "", object_indices=result.object_indices, history=result.history
        )
        self._answers[answer_id] = scene_id, needed
        if len(self._answers) > KEPT_ANSWERS:
            del self._answers[next(iter(self._answers))]
        return answer_id

    def recall(self, answer_id: str, scene_id: str) -> tuple[str, Result]:
        """An answer's scene and result. The request's `scene_id` must be that one, or empty."""
        if answer_id not in self._answers:
            raise Refusal(
                Segmentation.UNKNOWN_SCENE,
                f"{answer_id!r:.40} is not the answer_id of one of the last {KEPT_ANSWERS} "
                "answers: ask without follows",
            )
        if scene_id not in ("", self._answers[answer_id][0]):
            raise QueryError("the answer that the request follows is from another scene_id")
        return self._answers[answer_id]
