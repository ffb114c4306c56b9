"""A z-buffer for points, in torch, so that it runs wherever the model does."""

import math

import torch
from torch import Tensor

_EMPTY = torch.iinfo(torch.int64).max


def rasterise(pixels: Tensor, depth: Tensor, radius: Tensor, height: int, width: int) -> Tensor:
    """Draw n points as discs in K images.

    Args:
        pixels: (K, n, 2) column and row. Pixel centres are at whole numbers.
        depth: (K, n) distance from the camera; the nearest point wins.
        radius: Of the discs, in pixels; (K, 1) or (K, n).
        height: Of the images.
        width: Of the images.

    Returns:
        (K, height, width) the index of the point at each pixel; -1 for background.
    """
    views, count = depth.shape
    device = depth.device
    # The bits of a non-negative float sort as it does, so one integer holds depth and index.
    order = (depth - depth.min()).float().view(torch.int32).long()
    keys = (order << 32 | torch.arange(count, device=device)).flatten()
    # A margin lets every disc be drawn whole, with no test of bounds.
    reach = math.ceil(float(radius.max()) - 0.5)
    margin = 2 * reach + 1
    rows, columns = height + 2 * margin, width + 2 * margin
    nearest = pixels.round()
    dx, dy = (nearest - pixels).unbind(-1)
    column = nearest[..., 0].clamp(-reach - 1, width + reach).long() + margin
    row = nearest[..., 1].clamp(-reach - 1, height + reach).long() + margin
    centre = ((torch.arange(views, device=device)[:, None] * rows + row) * columns + column).ravel()

    buffer = torch.full((views * rows * columns,), _EMPTY, device=device)
    for down in range(-reach, reach + 1):
        room = radius**2 - (dy + down) ** 2
        for across in range(-reach, reach + 1):
            drawn = torch.where(((dx + across) ** 2 <= room).flatten(), keys, _EMPTY)
            buffer.scatter_reduce_(0, centre + (down * columns + across), drawn, "amin")
    buffer = buffer.view(views, rows, columns)[:, margin:-margin, margin:-margin]
    return torch.where(buffer == _EMPTY, -1, buffer & 0xFFFFFFFF)
