"""An object's grains from all six sides, laid out as in a technical drawing."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import max_pool2d

from paris3d_ros.geometry.raster import rasterise
from paris3d_ros.geometry.subject import Subject

# Each panel's axes: across, down and into the page.
PANELS = ((0, 2, 1), (1, 2, 0), (0, 1, 2))
_MOST_PIXELS = 20_000
_FINEST = 0.6
_GUTTER = 4
# Each new size of sheet has its convolutions compiled anew.
_MULTIPLE = 16
# A pit this many pixels deep is filled in: it may be only a gap between points.
_PIT = 0.15
_NOTHING = 1e4


@dataclass(frozen=True)
class Sheet:
    """Two pages of three panels. The second page shows the opposite sides.

    Attributes:
        nearest: (2, H, W) G times the panel, plus the nearest grain; -1 for none.
        shown: (2, H, W) the same, with narrow pits filled from their sides.
        depth: (2, H, W) of that grain in pixels, from the panel's near side.
        pit: (2, H, W) how far the nearest grain lies behind that.
        pixel_of: (3, G) the flat pixel that each grain falls on in each panel.
        behind: (2, 3, G) how far it lies behind what that pixel shows.
        sides: (2,) 1 for the first page, and -1 for the second.
    """

    nearest: Tensor
    shown: Tensor
    depth: Tensor
    pit: Tensor
    pixel_of: Tensor
    behind: Tensor
    sides: Tensor

    def cut(self, page: int, panels: slice) -> "Sheet":
        """The part of one page that holds these panels. The others' `pixel_of` is meaningless."""
        width = self.shown.shape[2]
        places = torch.stack([self.pixel_of // width, self.pixel_of % width])
        low, high = places[:, panels].flatten(1).aminmax(dim=1)
        size = -(-(high - low + 3) // _MULTIPLE) * _MULTIPLE
        start = torch.minimum(low - 2, size.new_tensor(self.shown.shape[1:]) - size)
        stop = start + size
        window = (slice(page, page + 1), *map(slice, start.tolist(), stop.tolist()))
        row, column = places.clamp(low[:, None, None], high[:, None, None]) - start[:, None, None]
        nearest, shown, depth, pit = (
            pages[window] for pages in (self.nearest, self.shown, self.depth, self.pit)
        )
        pixel_of = row * shown.shape[2] + column
        return Sheet(
            nearest, shown, depth, pit, pixel_of, self.behind[window[0]], self.sides[window[0]]
        )


def sheet_axes(subject: Subject) -> tuple[np.ndarray, float]:
    """(3, 3) columns: the sample's own axes, of which the last points down. And a pixel's size."""
    sample, up = subject.sample, np.array([0, 1.0, 0]) if subject.up is None else subject.up
    vertical = int(np.abs(up).argmax())
    axes = np.eye(3, dtype=np.float32)[:, [*np.delete(range(3), vertical), vertical]]
    axes[:, 2] *= -np.sign(up[vertical])
    # About a pixel for each grain.
    pitch = sample.spacing * max(_FINEST, (len(sample.xyz) / len(sample.grains.xyz)) ** 0.5)
    extent = np.ptp(sample.xyz, axis=0)
    faces = max(extent @ np.roll(extent, 1), extent.max() ** 2 / 2)
    return axes, max(pitch, float(faces / _MOST_PIXELS) ** 0.5)


def draw_sheet(xyz: Tensor, normals: Tensor) -> Sheet:
    """Draw (G, 3) points whose unit is a pixel, given their (G, 3) normals."""
    xyz = (xyz - xyz.amin(0)).T
    extent = xyz.amax(1)
    x, y, z = (extent.long() + 1 + _GUTTER).tolist()
    # The side goes beside the front or beneath the plan, whichever wastes less.
    beside = (x + y) * (z + y) < max(x, y) * (2 * z + y)
    corners = xyz.new_tensor([[0, 0], [x, 0] if beside else [0, z + y], [0, z]]) + 2
    width, height = (x + y, z + y) if beside else (max(x, y), 2 * z + y)
    width, height = (-(-side // _MULTIPLE) * _MULTIPLE for side in (width, height))

    across, down, inward = (list(axes) for axes in zip(*PANELS, strict=True))
    pixels = torch.stack([xyz[across], xyz[down]], 2).floor() + corners[:, None]
    # Depth at the pixel's centre. Where each point happens to fall would make any slope rough.
    rise, facing = (xyz.frac() - 0.5) * normals.T, normals.T[inward]
    centred = xyz[inward] + (rise[across] + rise[down]) * facing / facing.square().clamp(min=0.3)
    depths = torch.stack([centred, extent[inward, None] - centred]).flatten(1)
    nearest = rasterise(pixels.view(1, -1, 2), depths, xyz.new_full((2, 1), 0.5), height, width)

    raw = depths.gather(1, nearest.flatten(1).clamp(min=0)).view_as(nearest)
    raw = raw.masked_fill(nearest < 0, _NOTHING)
    # A morphological closing, which leaves slopes and bumps as they are.
    swollen, first = max_pool2d(-raw, 3, 1, 1, return_indices=True)
    closed, second = max_pool2d(-swollen, 3, 1, 1, return_indices=True)
    filler = nearest.flatten(1).gather(1, first.flatten(1).gather(1, second.flatten(1)))
    sunk = raw - closed > _PIT
    shown, depth = torch.where(sunk, filler.view_as(raw), nearest), torch.where(sunk, closed, raw)
    pixel_of = (pixels[..., 1] * width + pixels[..., 0]).long()
    behind = depths.view(2, 3, -1) - depth.flatten(1)[:, pixel_of]
    return Sheet(nearest, shown, depth, raw - depth, pixel_of, behind, xyz.new_tensor([1, -1]))
