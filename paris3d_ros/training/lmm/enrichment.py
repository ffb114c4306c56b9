"""Figure 3's 3D information: words for a part's measured colour, shape, location and size."""

import numpy as np

from paris3d_ros.geometry.colour import COLOURS
from paris3d_ros.geometry.facts import Facts
from paris3d_ros.training.lmm.records import Record


def qualities(record: Record, part: str) -> dict[str, str]:
    """Each of "size", "shape", "colour" and "location" that the measurements settle."""
    facts = record.parts[part]
    shares = facts.palette[:-1]
    found = {
        "size": "small" if facts.share < 0.12 else "large" if facts.share > 0.55 else "",
        "shape": _shape(facts),
        "colour": COLOURS[shares.argmax()] if shares.max() >= 0.6 else "",
        "location": _location(facts, record.up),
    }
    return {name: words for name, words in found.items() if words}


def described(noun: str, said: dict[str, str]) -> str:
    """A noun phrase: "the small red part at the top"."""
    before = [said[name] for name in ("size", "shape", "colour") if name in said]
    return " ".join(["the", *before, noun, said.get("location", "")]).strip()


def singles_out(record: Record, part: str, said: dict[str, str]) -> bool:
    """Whether no other part has all these qualities."""
    others = (qualities(record, other) for other in record.parts if other != part)
    return bool(said) and not any(said.items() <= other.items() for other in others)


def fact_sentence(record: Record, part: str) -> str:
    """What section 3.3.2 adds to an explanation."""
    share = max(1, round(100 * record.parts[part].share))
    return f"It is {described('part', qualities(record, part))}, {share}% of the surface."


def _shape(facts: Facts) -> str:
    length, width, thickness = facts.extent + 1e-3
    if length > 3.5 * width:
        return "long flat" if width > 4 * thickness else "long thin"
    return "flat" if width > 5 * thickness else "chunky" if length < 1.6 * thickness else ""


def _location(facts: Facts, up: np.ndarray | None) -> str:
    """The centre is on the object's principal axes, inside the unit ball."""
    if facts.share > 0.55:
        return ""
    if up is not None and abs(height := facts.centre @ up) > 0.4:
        return "at the top" if height > 0 else "at the bottom"
    along, across = abs(facts.centre[0]), np.linalg.norm(facts.centre[1:])
    if max(along, across) > 0.4:
        return "at one end" if along > across else "on one side"
    return "in the middle" if max(along, across) < 0.15 and facts.extent[0] < 1.2 else ""
