"""The released checkpoints' views: ten perspective cameras, and unlit points on white."""

import numpy as np
import torch
from torch import Tensor

from paris3d_ros.geometry.cameras import camera_axes
from paris3d_ros.geometry.raster import rasterise
from paris3d_ros.geometry.render import NO_COLOUR, Views
from paris3d_ros.models.base import Captured

# Elevation and azimuth in degrees, round +Y.
POSES = (
    (10, 0), (10, 90), (10, 180), (10, 270), (40, 0), (40, 120), (40, 240),
    (-20, 60), (-20, 180), (-20, 300),
)  # fmt: skip
DISTANCE = 2.2
FIELD_OF_VIEW = 60
# In half image widths.
POINT_RADIUS = 0.005


def project(xyz: Tensor, count: int, size: int) -> tuple[Tensor, Tensor]:
    """(K, N, 2) pixels and (K, N) depths of (N, 3) points in the unit ball, at the first poses."""
    elevation, azimuth = np.radians(POSES[:count]).T
    ring = np.cos(elevation)
    towards = np.stack([ring * np.sin(azimuth), np.sin(elevation), ring * np.cos(azimuth)], 1)
    seen = xyz @ xyz.new_tensor(camera_axes(towards, np.array([0, 1.0, 0]))).mT
    depth = DISTANCE - seen[..., 2]
    focal = size / 2 / np.tan(np.radians(FIELD_OF_VIEW / 2))
    flat = seen[..., :2] * seen.new_tensor([focal, -focal]) / depth[..., None]
    return flat + (size - 1) / 2, depth


def draw(xyz: Tensor, count: int, size: int) -> Tensor:
    """(K, size, size) the point that each pixel shows; -1 for background."""
    pixels, depth = project(xyz, count, size)
    radius = depth.new_full((1, 1), POINT_RADIUS * size / 2)
    pairs = zip(pixels[:, None], depth[:, None], strict=True)
    return torch.cat([rasterise(*view, radius, size, size) for view in pairs])


def render_released(subject: Captured, size: int, device: torch.device) -> Views:
    """Draw every input point. Up is +Y, unless the subject's is known."""
    sample, count = subject.sample, len(subject.cameras)
    turn = np.eye(3)
    if subject.up is not None:
        first, second, up = camera_axes((sample.rotation @ subject.up)[None])[0]
        turn = np.stack([second, up, first], 1)
    centred = (subject.xyz - subject.xyz.mean(0, np.float64)) / sample.radius
    every, sampled = (
        torch.as_tensor(xyz @ turn, dtype=torch.float32, device=device)
        for xyz in (centred, sample.xyz @ sample.rotation.T)
    )
    shown = draw(every, count, size)
    rgb = np.full(centred.shape, NO_COLOUR) if subject.rgb is None else subject.rgb / 255
    colours = every.new_tensor(np.concatenate([rgb, [[1, 1, 1]]]))
    point_at = torch.as_tensor(np.append(sample.of_point, -1), device=device).long()[shown]

    column, row = project(sampled, count, size)[0].round().long().clamp(0, size - 1).unbind(-1)
    visible = torch.zeros(len(shown), len(sampled) + 1, dtype=torch.bool, device=device)
    visible.scatter_(1, point_at.flatten(1) + 1, True)
    return Views(colours[shown].permute(0, 3, 1, 2), point_at, row * size + column, visible[:, 1:])
