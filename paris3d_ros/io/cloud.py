"""A point cloud as it came from a message or a file."""

from dataclasses import dataclass, field

import numpy as np


@dataclass(frozen=True, eq=False)
class Cloud:
    """Every point of the source, in the source's order, so that indices address the original.

    Attributes:
        xyz: (N, 3) float32 or float64, unaltered. Invalid points stay in place; rows of an
            organised cloud follow one another.
        rgb: (N, 3) uint8, or None where the source has no colour.
        height: Rows of an organised cloud; 1 for any other.
        viewpoint: (3,) position of the sensor, or None where the source does not state it.
        frame_id: The TF frame, or "" where the source has none.
        fields: The other scalar fields, such as `label`, each (N,). They may be read-only views
            of the source's buffer.
    """

    xyz: np.ndarray
    rgb: np.ndarray | None = None
    height: int = 1
    viewpoint: np.ndarray | None = None
    frame_id: str = ""
    fields: dict[str, np.ndarray] = field(default_factory=dict)

    @property
    def width(self) -> int:
        """Points in a row."""
        return len(self.xyz) // self.height
