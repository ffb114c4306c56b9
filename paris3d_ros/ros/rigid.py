"""Rigid transforms, between ROS messages and arrays."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from paris3d_ros.geometry.region import Box


@dataclass(frozen=True, eq=False)
class Rigid:
    """Takes a point p to `rotation @ p + translation`."""

    rotation: np.ndarray
    translation: np.ndarray

    @classmethod
    def of(cls, position: Any, orientation: Any) -> "Rigid":
        """From a Point or Vector3, and a Quaternion. ValueError unless they make a transform."""
        quaternion = [orientation.x, orientation.y, orientation.z, orientation.w]
        translation = np.array([position.x, position.y, position.z], float)
        if not (np.isfinite([*quaternion, *translation]).all() and any(quaternion)):
            raise ValueError("a finite position and a quaternion that is not zero")
        return cls(Rotation.from_quat(quaternion).as_matrix(), translation)

    def __matmul__(self, first: "Rigid") -> "Rigid":
        return Rigid(self.rotation @ first.rotation, self.points(first.translation))

    def inverse(self) -> "Rigid":
        if self is IDENTITY:
            return self
        return Rigid(self.rotation.T, -self.rotation.T @ self.translation)

    def points(self, xyz: np.ndarray) -> np.ndarray:
        """Move (..., 3) points. `IDENTITY` returns the very same array."""
        if self is IDENTITY:
            return xyz
        with np.errstate(invalid="ignore", over="ignore"):
            moved = xyz @ self.rotation.T + self.translation
            # A kilometre from the origin, float32 steps by a tenth of a millimetre.
            far = np.abs(self.translation).max() > 1_000
            return np.asarray(moved, np.float64 if far else xyz.dtype)

    def box(self, box: Box) -> Box:
        return Box(self.points(box.centre), box.size, self.rotation @ box.rotation)


IDENTITY = Rigid(np.eye(3), np.zeros(3))
