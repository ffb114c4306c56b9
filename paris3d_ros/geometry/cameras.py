"""Where to look at an object from."""

import numpy as np

_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))
CONE_DEGREES = 55


def view_directions(count: int, sensor: np.ndarray | None = None) -> np.ndarray:
    """(count, 3) unit vectors from the object to each camera, on its principal axes.

    They spread evenly over the sphere, starting from the object's broadest face. With `sensor`,
    the direction that the cloud was captured from, they start there and keep within
    `CONE_DEGREES` of it, since one sensor leaves nothing to see from behind.
    """
    lowest = -1.0 if sensor is None else np.cos(np.radians(CONE_DEGREES))
    z, angle = np.linspace(1, lowest, count), np.arange(count) * _GOLDEN_ANGLE + np.pi / 2
    ring = np.sqrt(1 - z**2)
    spiral = np.stack([ring * np.cos(angle), ring * np.sin(angle), z], 1)
    return spiral if sensor is None else spiral @ camera_axes(sensor[None])[0]


def camera_axes(directions: np.ndarray, up: np.ndarray | None = None) -> np.ndarray:
    """(K, 3, 3) rows right, up and towards the camera, for (K, 3) directions to the cameras.

    The picture's vertical is `up`, or else the object's longest axis.
    """
    towards = directions / np.linalg.norm(directions, axis=1, keepdims=True)
    upright = np.array([1.0, 0, 0]) if up is None else up
    right = np.cross(upright, towards)
    end_on = np.linalg.norm(right, axis=1) < 0.05
    if end_on.any():
        right[end_on] = np.cross(np.eye(3)[np.abs(upright).argmin()], towards[end_on])
    right /= np.linalg.norm(right, axis=1, keepdims=True)
    return np.stack([right, np.cross(towards, right), towards], 1)
