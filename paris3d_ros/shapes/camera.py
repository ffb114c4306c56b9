"""A simulated depth camera, with its noise, holes and flying pixels."""

from dataclasses import dataclass

import numpy as np
import torch
from scipy import ndimage
from scipy.spatial import cKDTree

from paris3d_ros.geometry.cameras import camera_axes
from paris3d_ros.geometry.raster import rasterise


@dataclass(frozen=True)
class DepthCamera:
    """A pinhole camera in a z-up world.

    Attributes:
        eye: (3,) its position.
        target: (3,) what it looks at.
        focal: In pixels.
        height: Of its image.
        width: Of its image.
        noise: The deviation of depth, over the squared distance. A Kinect's is 0.0015 a metre.
    """

    eye: np.ndarray
    target: np.ndarray
    focal: float = 570.0
    height: int = 480
    width: int = 640
    noise: float = 0.0015

    @property
    def rotation(self) -> np.ndarray:
        """(3, 3) from the world to the optical frame: x right, y down, z forward."""
        axes = camera_axes((self.eye - self.target)[None], np.array([0, 0, 1.0]))[0]
        return np.asarray(axes * [[1], [-1], [-1]])

    def capture(
        self, xyz: np.ndarray, radius: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """Photograph (N, 3) points, each a disc of the (N,) radius.

        Returns:
            (height * width, 3) float32 points in the optical frame, NaN where there is no
            depth, and for each the index of the point that it shows, or -1.
        """
        seen = (xyz - self.eye) @ self.rotation.T
        centre = (np.array([self.width, self.height]) - 1) / 2
        scale = self.focal / seen[:, 2]
        inputs = seen[:, :2] * scale[:, None] + centre, seen[:, 2], (radius * scale).clip(0.7, 6)
        pixels, depths, radii = (torch.as_tensor(a, dtype=torch.float32)[None] for a in inputs)
        shown = rasterise(pixels, depths, radii, self.height, self.width)[0].numpy()

        depth = np.where(shown >= 0, seen[shown, 2], 2 * seen[:, 2].max())
        nearest, farthest = ndimage.minimum_filter(depth, 3), ndimage.maximum_filter(depth, 3)
        edge = farthest - nearest > 8 * depth / self.focal
        blurred = ndimage.uniform_filter(depth, 3)
        chance = rng.random(depth.shape)
        flying = edge & (chance < 0.15) & ndimage.minimum_filter(shown >= 0, 3)
        depth = np.where(~edge | flying, blurred, depth)
        ripple = 5 * ndimage.gaussian_filter(rng.normal(size=depth.shape), 1.7)
        depth += self.noise * depth**2 * (ripple + 0.5 * rng.normal(size=depth.shape))
        shown = np.where(edge & (chance > 0.7), -1, shown)
        return self.unproject(np.where(shown < 0, np.nan, depth)), shown.ravel()

    def unproject(self, depth: np.ndarray) -> np.ndarray:
        """(height * width, 3) float32 points in the optical frame, of a depth image."""
        centre = (np.array([self.width, self.height]) - 1) / 2
        rays = (np.indices(depth.shape)[::-1].transpose(1, 2, 0) - centre) / self.focal
        points = np.dstack([rays, np.ones_like(depth)]) * depth[..., None]
        return np.asarray(points.reshape(-1, 3), np.float32)


def disc_radius(xyz: np.ndarray) -> np.ndarray:
    """(N,) the radius at which (N, 3) points in random order close up into a surface."""
    probes = xyz[:: max(1, len(xyz) // 200)]
    tree = cKDTree(xyz, balanced_tree=False, compact_nodes=False)
    return np.full(len(xyz), 0.8 * np.median(tree.query(probes, 9)[0][:, -1]))
