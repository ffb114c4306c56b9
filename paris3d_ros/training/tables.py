"""Objects as a table top's separation gives them: partly hidden, with some table left on."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from paris3d_ros.errors import CloudError
from paris3d_ros.layout import find_layout
from paris3d_ros.shapes.table import table_top
from paris3d_ros.shapes.workshop import Surface
from paris3d_ros.training.wear import Capture, for_a_table

_FEWEST_POINTS = 150


def capture_table(
    things: list[tuple[Surface, bool]], rng: np.random.Generator
) -> Iterator[Capture]:
    """Photograph the things, each with whether it is upright, and find them again."""
    surfaces = []
    for surface, upright in things:
        # Not every source is in metres.
        length = np.ptp(surface.xyz, axis=0).max()
        length = length if 0.05 < length < 0.38 else 0.2
        surfaces.append(for_a_table(surface, upright, length * rng.uniform(0.8, 1.15), rng))
    table = table_top(surfaces, int(rng.integers(10_000, 2**31)))
    try:
        layout = find_layout(table.xyz, table.rgb, table.up, np.zeros(3))
    except CloudError:
        return
    for held in layout.objects:
        counts = np.bincount(table.owner[held] + 1, minlength=2)[1:]
        if counts.max() >= max(_FEWEST_POINTS, 0.7 * len(held)):
            label = np.where(table.owner[held] == counts.argmax(), table.label[held], -1)
            seen = replace(
                surfaces[counts.argmax()], xyz=table.xyz[held], rgb=table.rgb[held], label=label
            )
            yield Capture(seen, rng.random() > 0.05, layout.up, layout.viewpoint)
