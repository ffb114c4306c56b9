"""The sentence of facts that were measured on a result's points."""

from collections.abc import Sequence

import numpy as np

from paris3d_ros.geometry.colour import COLOURS
from paris3d_ros.geometry.facts import palette
from paris3d_ros.geometry.subject import Subject
from paris3d_ros.pipeline.result import Instance

# An object may be this many times its kind's usual size. Metres and millimetres cannot both fit.
_SIZE_TOLERANCE = 2.5


def measured_facts(
    subject: Subject, chosen: np.ndarray, instances: Sequence[Instance], usual_length: float | None
) -> str:
    """Describe the (n,) chosen sample points: colour, pieces, size and place, where known."""
    sample = subject.sample
    facts = [
        _colour(palette(None if sample.rgb is None else sample.rgb[chosen])),
        f"in {len(instances)} pieces" if len(instances) > 1 else "",
        _size(instances, sample.radius * float(np.ptp(sample.xyz[:, 0])), usual_length),
        _place(subject, chosen),
        f"{max(1, round(100 * chosen.mean()))}% of the surface seen",
    ]
    return f"Measured: {', '.join(filter(None, facts))}."


def _colour(shares: np.ndarray) -> str:
    first, second = np.argsort(-shares[:-1])[:2]
    if shares[first] >= 0.6:
        return ("" if shares[first] >= 0.85 else "mostly ") + COLOURS[first]
    if shares[first] + shares[second] >= 0.7:
        return f"{COLOURS[first]} and {COLOURS[second]}"
    return "of several colours" if shares.any() else ""


def _size(instances: Sequence[Instance], length: float, usual_length: float | None) -> str:
    """In centimetres if the object's length shows the cloud's unit; else against the object."""
    size, which = instances[0].box.size, "the largest " if len(instances) > 1 else ""
    for metres in (1.0, 0.001):
        if usual_length and abs(np.log(length * metres / usual_length)) < np.log(_SIZE_TOLERANCE):
            return f"{which}{' by '.join(f'{100 * metres * side:.1f}' for side in size)} cm"
    return f"{which}{min(100, round(100 * size[0] / length))}% of the object's length"


def _place(subject: Subject, chosen: np.ndarray) -> str:
    """Top and bottom are spoken of only where up is known."""
    xyz = subject.sample.xyz

    def level(along: np.ndarray) -> float:
        return float((along[chosen].mean() - along.min()) / (np.ptp(along) + 1e-9))

    if chosen.mean() > 0.6:
        return ""
    if subject.up is not None and np.ptp(height := xyz @ subject.up) > 0.7:
        if level(height) > 0.75:
            return "at the top"
        if level(height) < 0.25:
            return "at the bottom"
    if np.ptp(xyz[:, 0]) > 1.6 * np.ptp(xyz[:, 1]):
        return "at one end" if abs(level(xyz[:, 0]) - 0.5) > 0.15 else "near the middle"
    return "towards one side" if np.linalg.norm(xyz[chosen].mean(0)) > 0.45 else ""
