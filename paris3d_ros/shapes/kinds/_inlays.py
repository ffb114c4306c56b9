"""Flush and sunk panels, and the openings that they are let into."""

from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np

from paris3d_ros.shapes.kinds._panels import Span, block
from paris3d_ros.shapes.mesh import Mesh, join, sheet

Patch = tuple[Span, Span]


def face(patch: Patch, z: float) -> Mesh:
    """A level rectangle over these x and y limits."""
    return sheet(np.array([[(x, y, z) for y in patch[1]] for x in patch[0]]))


def inlay(patch: Patch, z: float) -> Mesh:
    """A rectangle raised or sunk to height `z`, with walls back to z = 0."""
    (a, b), (c, d) = patch
    loop = [(a, c), (b, c), (b, d), (a, d), (a, c)]
    return face(patch, z) + sheet(np.array([[(x, y, h) for x, y in loop] for h in (0, z)]))


def pierced(outline: Patch, thick: float, rounding: float, holes: Sequence[Patch]) -> Mesh:
    """A rounded slab below z = 0, its top open at the holes."""
    rounding = min(rounding, thick / 2)
    shell = block(*outline, (-thick, 0), rounding).triangles
    cuts = [
        np.unique(
            np.clip([a, b, *(end for h in holes for end in h[i])], a + rounding, b - rounding)
        )
        for i, (a, b) in enumerate(outline)
    ]
    tiles = [
        face((x, y), 0)
        for x, y in product(pairwise(cuts[0]), pairwise(cuts[1]))
        if not any(a < sum(x) / 2 < b and c < sum(y) / 2 < d for (a, b), (c, d) in holes)
    ]
    return join([Mesh(shell[shell[..., 2].min(1) < -1e-8]), *tiles])
