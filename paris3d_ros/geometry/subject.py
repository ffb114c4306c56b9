"""One object, prepared for any model."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from paris3d_ros.geometry.cameras import camera_axes, view_directions
from paris3d_ros.geometry.sampling import Sample, sample_object
from paris3d_ros.geometry.superpoints import Superpoints, build_superpoints

# An object stands on z if one of its axes is this near to z, or this share of it lies flat.
_SQUARE_DEGREES = 8
_FLAT_SHARE = 0.1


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

    @cached_property
    def superpoint_of_grain(self) -> np.ndarray:
        """(G,) indices."""
        return np.asarray(self.superpoints.of_sample[self.sample.grains.in_sample])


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


def stood_up(subject: Subject) -> Subject:
    """Where up is unknown, take it to be the input's z if the object stands square to that.

    Most models and fixed frames have z up, and an object is told far better the right way up.
    """
    if subject.up is not None:
        return subject
    z, least = subject.sample.rotation[2], np.cos(np.radians(_SQUARE_DEGREES))
    flat = (np.abs(subject.sample.normals @ z) > least).mean()
    if np.abs(z).max() < least and flat < _FLAT_SHARE:
        return subject
    return replace(subject, cameras=camera_axes(subject.cameras[:, 2], z), up=z)
