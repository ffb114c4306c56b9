"""The status codes of msg/Segmentation, and which error gets which."""

from paris3d_ros.errors import CloudError, LimitError, ModelError, Paris3dError, QueryError
from paris3d_ros.msg import Segmentation

_NAMES = {
    code: name for name, code in vars(Segmentation).items() if name.isupper() and type(code) is int
}
_STATUSES = {
    QueryError: Segmentation.INVALID_REQUEST,
    CloudError: Segmentation.INVALID_CLOUD,
    LimitError: Segmentation.TOO_LARGE,
    ModelError: Segmentation.MODEL_ERROR,
}


class Refusal(Paris3dError):
    """A request that the node cannot answer, with the status that says why."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def status_name(status: int) -> str:
    """The name of the constant, "NOT_FOUND"."""
    return _NAMES.get(status, str(status))


def is_answer(status: int) -> bool:
    """Whether the query was answered. "There is no such part" is an answer."""
    return status in (Segmentation.OK, Segmentation.NOT_FOUND)


def refusal_for(error: Exception) -> Refusal:
    """What the caller is told about any exception."""
    if isinstance(error, Refusal):
        return error
    for kind, status in _STATUSES.items():
        if isinstance(error, kind):
            return Refusal(status, str(error))
    if isinstance(error, MemoryError):
        return Refusal(
            Segmentation.TOO_LARGE, "out of memory: crop or thin the cloud, or lower kept_scenes"
        )
    return Refusal(Segmentation.INTERNAL_ERROR, f"{type(error).__name__}: {error}")
