"""One object, prepared for any model."""

from dataclasses import dataclass

import numpy as np

from paris3d_ros.geometry.cameras import camera_axes, view_directions
from paris3d_ros.geometry.sampling import Sample, sample_object
from paris3d_ros.geometry.superpoints import Superpoints, build_superpoints


@dataclass(frozen=True)
class Subject:
    """An object's sample and superpoints, and the cameras to render it with.

    Attributes:
        sample: Its points, normalised.
        superpoints: Of the sample.
        cameras: (K, 3, 3) `camera_axes`, on the sample's axes.
        up: (3,) on the sample's axes; None where unknown.
    """

    sample: Sample
    superpoints: Superpoints
    cameras: np.ndarray
    up: np.ndarray | None


def prepare(
    xyz: np.ndarray,
    rgb: np.ndarray | None,
    views: int,
    up: np.ndarray | None = None,
    viewpoint: np.ndarray | None = None,
) -> Subject:
    """Prepare one object's (N, 3) finite points and (N, 3) uint8 colours.

    Args:
        xyz: The points.
        rgb: Their colours, or None.
        views: K, the number of cameras.
        up: (3,) a unit vector in the points' frame; None where unknown.
        viewpoint: (3,) the position of the one sensor that saw them; None for any other cloud.
    """
    sample = sample_object(xyz, rgb)
    sensor = None if viewpoint is None else (viewpoint - xyz.mean(0, np.float64)) @ sample.rotation
    local_up = None if up is None else up @ sample.rotation
    cameras = camera_axes(view_directions(views, sensor), local_up)
    return Subject(sample, build_superpoints(sample), cameras, local_up)
