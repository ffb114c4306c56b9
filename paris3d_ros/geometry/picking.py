"""Choose among like things by place or size: "the left one", "the bigger one"."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from paris3d_ros.geometry.cameras import camera_axes

PICKS = ("left", "right", "top", "bottom", "nearest", "farthest", "largest", "smallest", "middle")


@dataclass(frozen=True)
class Viewer:
    """Whose left and right are meant: a (3,) position, and (3, 3) rows right, up and back."""

    eye: np.ndarray
    axes: np.ndarray

    @classmethod
    def facing(
        cls, centre: np.ndarray, up: np.ndarray | None, viewpoint: np.ndarray | None
    ) -> "Viewer":
        """The sensor, looking at `centre`. With none, someone who looks along +x, as a robot does.

        An unknown `up` is the optical frame's -y for a sensor, and else +z.
        """
        if up is None:
            up = np.array([0, 0, 1.0] if viewpoint is None else [0, -1.0, 0])
        back = np.array([-1.0, 0, 0]) if viewpoint is None else viewpoint - centre
        right = camera_axes(back[None], up)[0, 0]
        axes = np.stack([right, up, np.cross(right, up)])
        return cls(centre if viewpoint is None else viewpoint, axes)


def pick_order(pick: str, clouds: Sequence[np.ndarray], viewer: Viewer) -> np.ndarray:
    """The indices of the (N, 3) clouds, the best fit to one of `PICKS` first."""
    centres = np.array([xyz.mean(0, np.float64) for xyz in clouds])
    right, up, back = viewer.axes @ (centres - viewer.eye).T
    size = np.array([xyz.var(0, np.float64).sum() for xyz in clouds])
    costs = {
        "left": right,
        "right": -right,
        "top": -up,
        "bottom": up,
        "nearest": -back,
        "farthest": back,
        "largest": -size,
        "smallest": size,
        "middle": np.linalg.norm(centres - centres.mean(0), axis=1),
    }
    return np.argsort(costs[pick], kind="stable")
