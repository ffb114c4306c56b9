"""A sheet of an object's views, with a result's masks on them."""

from dataclasses import replace

import numpy as np
import torch

from paris3d_ros.geometry.render import NO_COLOUR, render
from paris3d_ros.pipeline.item import Item
from paris3d_ros.pipeline.result import Result

PART_COLOUR = (1.0, 0.75, 0.0)
AVOID_COLOUR = (0.9, 0.1, 0.1)
_SIZE = 192
_COLUMNS = 5


def draw_views(item: Item, result: Result) -> np.ndarray:
    """(H, W, 3) uint8, the views in rows of five."""
    sample = item.subject.sample
    rgb = np.full_like(sample.xyz, NO_COLOUR) if sample.rgb is None else sample.rgb
    # The object's own colours are faded, so that a yellow one is not taken for the part.
    rgb = 0.2 + 0.25 * rgb + 0.45 * rgb.mean(1, keepdims=True)
    for indices, colour in ((result.avoid_indices, AVOID_COLOUR), (result.indices, PART_COLOUR)):
        rgb[sample.of_point[np.isin(item.indices, indices)]] = colour
    images = render(
        replace(sample, rgb=rgb), item.subject.cameras, _SIZE, torch.device("cpu")
    ).images
    tiles = (255 * images).byte().permute(0, 2, 3, 1).numpy()
    columns = min(_COLUMNS, len(tiles))
    blanks = np.full((-len(tiles) % columns, _SIZE, _SIZE, 3), 255, np.uint8)
    rows = np.concatenate([tiles, blanks]).reshape(-1, columns, _SIZE, _SIZE, 3)
    return np.ascontiguousarray(rows.swapaxes(1, 2)).reshape(-1, columns * _SIZE, 3)
