"""What is measured on a part: colour, size and place."""

from dataclasses import dataclass

import numpy as np

from paris3d_ros.geometry.colour import COLOURS, colour_names, oklab
from paris3d_ros.geometry.sampling import Sample, principal_axes

MEASURES = (
    "top", "bottom", "middle", "largest", "smallest", "longest", "thinnest", "thickest",
    "flattest", "darkest", "lightest",
)  # fmt: skip
_COLOUR_PROBES = 2_000


@dataclass(frozen=True)
class Facts:
    """Measurements of some of a sample's points. Lengths are in the sample's units.

    Attributes:
        share: Of the object's surface.
        extent: (3,) along its own principal axes, longest first.
        centre: (3,) on the sample's axes.
        palette: `palette` of its colours.
    """

    share: float
    extent: np.ndarray
    centre: np.ndarray
    palette: np.ndarray

    def measure(self, name: str, up: np.ndarray) -> float:
        """How well one of `MEASURES` fits; comparable between the parts of one object."""
        length, width, thickness = self.extent + 1e-3
        values = {
            "top": self.centre @ up,
            "bottom": -self.centre @ up,
            "middle": -np.linalg.norm(self.centre),
            "largest": self.share,
            "smallest": -self.share,
            "longest": length * (length / width) ** 0.5,
            "thinnest": -width * thickness / length**0.5,
            "thickest": width * thickness**0.5,
            "flattest": width / thickness,
            "darkest": -self.palette[-1],
            "lightest": self.palette[-1],
        }
        return float(values[name])


def palette(rgb: np.ndarray | None) -> np.ndarray:
    """The share of each of `COLOURS` in (N, 3) colours, then their mean lightness. None: zeros."""
    if rgb is None:
        return np.zeros(len(COLOURS) + 1, np.float32)
    rgb = rgb[:: 1 + len(rgb) // _COLOUR_PROBES]
    shares = np.bincount(colour_names(rgb), minlength=len(COLOURS)) / len(rgb)
    return np.array([*shares, oklab(rgb)[:, 0].mean()], np.float32)


def measure_part(sample: Sample, chosen: np.ndarray) -> Facts:
    """The facts of the points that an (n,) mask selects."""
    xyz = sample.xyz[chosen]
    centre = xyz.mean(0)
    low, high = np.quantile((xyz - centre) @ principal_axes(xyz - centre), [0.01, 0.99], axis=0)
    colours = palette(None if sample.rgb is None else sample.rgb[chosen])
    return Facts(float(chosen.mean()), np.sort(high - low)[::-1], centre, colours)
