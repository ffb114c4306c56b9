"""Shaded orthographic views of a sample, with each point's visibility."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import max_pool2d

from paris3d_ros.geometry.raster import rasterise
from paris3d_ros.geometry.sampling import Sample, relief

NO_COLOUR = 0.65
_WIDEST_DISC = 4.5
_LIGHT = (0.25, 0.4, 0.88)


@dataclass(frozen=True)
class Views:
    """K square views of n sample points.

    Attributes:
        images: (K, 3, H, H) from 0 to 1, on white.
        point_at: (K, H, H) the point that each pixel shows; -1 for background.
        pixel_of: (K, n) the flat pixel that each point projects to.
        visible: (K, n) V_k(p) of the paper's Eq. 4.
    """

    images: Tensor
    point_at: Tensor
    pixel_of: Tensor
    visible: Tensor


def render(
    sample: Sample,
    axes: np.ndarray,
    size: int,
    device: torch.device,
    cover: float = 1.0,
    embossed: bool = False,
) -> Views:
    """Render one view for each of (K, 3, 3) `camera_axes`, `size` pixels a side.

    Each view is zoomed until the object meets its edge or fills about `cover` of its area.
    An `embossed` view lightens ridges and darkens grooves, which shows the seam of a shut door.
    """
    cameras = torch.as_tensor(axes, dtype=torch.float32, device=device)
    seen = torch.as_tensor(sample.xyz, device=device) @ cameras.mT
    flat, depth = seen[..., :2] * seen.new_tensor([1, -1]), -seen[..., 2]
    flat = flat - (flat.amin(1, keepdim=True) + flat.amax(1, keepdim=True)) / 2
    zoom = _zoom(flat, sample.spacing, cover) * size
    disc = 1.12 * sample.spacing
    zoom = zoom.clamp(max=_WIDEST_DISC / disc)
    pixels = flat * zoom[..., None] + (size - 1) / 2
    point_at = rasterise(pixels, depth, (zoom * disc).clamp(min=0.75), size, size)

    shown, background = point_at.flatten(1).clamp(min=0), point_at.flatten(1) < 0
    surface = depth.gather(1, shown).masked_fill(background, 2.0)
    pixel_of = pixels[..., 1].round().long() * size + pixels[..., 0].round().long()
    visible = depth <= surface.gather(1, pixel_of) + 2.5 * sample.spacing

    light = cameras.mT @ cameras.new_tensor(_LIGHT)
    normals = torch.as_tensor(sample.normals, device=device).T
    shade = 0.4 + 0.6 * (light @ normals).abs()
    if embossed:
        height = shade.new_tensor(relief(sample.xyz, sample.normals, sample.neighbours))
        shade *= 1 + 0.35 * (4 * height / sample.spacing).tanh() * (cameras[:, 2] @ normals).sign()
    # What lies just behind an edge is darkened, which outlines parts of one colour.
    nearest = -max_pool2d(-surface.view(-1, size, size), 3, 1, 1).flatten(1)
    outline = 1 - 0.4 * ((surface - nearest) / (6 * sample.spacing) - 0.3).clamp(0, 1)
    rgb = np.full_like(sample.xyz, NO_COLOUR) if sample.rgb is None else sample.rgb
    # Black is lifted so that its shading shows.
    colours = 0.12 + 0.82 * torch.as_tensor(rgb, device=device)
    images = colours[shown] * (shade.gather(1, shown) * outline)[..., None]
    images = images.clamp(max=1).masked_fill(background[..., None], 1.0).view(-1, size, size, 3)
    return Views(images.permute(0, 3, 1, 2), point_at, pixel_of, visible)


def _zoom(flat: Tensor, spacing: float, cover: float, cells: int = 28) -> Tensor:
    """(K, 1) image widths per unit, for (K, n, 2) centred projections."""
    zoom = 0.49 / (flat.abs().amax((1, 2))[:, None] + spacing)
    for _ in range(2):
        cell = ((flat * zoom[..., None] + 0.5) * cells).long()
        filled = flat.new_zeros(len(flat), cells**2)
        filled.scatter_(1, cell[..., 1] * cells + cell[..., 0], 1.0)
        zoom = zoom * (cover / filled.mean(1, keepdim=True)).clamp(max=1).sqrt()
    return zoom
