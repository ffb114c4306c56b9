"""Tell apart the things that stand on a table."""

import numpy as np

from paris3d_ros.layout.cells import close_pairs, components
from paris3d_ros.layout.standing import Standing


def separate(standing: Standing, eye: np.ndarray | None) -> np.ndarray:
    """(n,) the object of each cell."""
    return components(close_pairs(standing.xyz, 3 * standing.size), len(standing.xyz))
