"""Where a request wants the search narrowed to."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from paris3d_ros.errors import QueryError


def vector(value: ArrayLike, name: str, error: type[Exception] = QueryError) -> np.ndarray:
    """Return `value` as three finite float64s, or raise `error` naming it."""
    try:
        array = np.asarray(value, dtype=np.float64).reshape(3)
    except (TypeError, ValueError):
        raise error(f"{name} must be three numbers, not {value!r:.60}") from None
    if not np.isfinite(array).all():
        raise error(f"{name} must be finite, not {array.tolist()}")
    return array


@dataclass(frozen=True)
class Box:
    """An oriented box, in the cloud's frame and units.

    Attributes:
        centre: (3,).
        size: (3,) full side lengths, along the columns of `rotation`.
        rotation: (3, 3) right-handed; its columns are the box's axes.
    """

    centre: np.ndarray
    size: np.ndarray
    rotation: np.ndarray

    @classmethod
    def between(cls, low: ArrayLike, high: ArrayLike) -> "Box":
        """The axis-aligned box with these two opposite corners."""
        first, second = vector(low, "a box's corner"), vector(high, "a box's corner")
        return cls((first + second) / 2, np.abs(second - first), np.eye(3))

    def contains(self, xyz: np.ndarray) -> np.ndarray:
        """(N,) whether each of the (N, 3) points is inside."""
        return np.asarray((np.abs((xyz - self.centre) @ self.rotation) <= self.size / 2).all(1))
