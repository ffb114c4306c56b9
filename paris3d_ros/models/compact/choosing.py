"""Settle a query's colours and superlatives by what was measured on the parts."""

from collections.abc import Sequence

import numpy as np

from paris3d_ros.geometry.colour import colour_fit
from paris3d_ros.models.compact.meaning import NONE
from paris3d_ros.models.compact.parts import Part

_MEANT = 0.5
_SOME_PART = 0.35
_LEAST_COLOUR = 0.2
# Where the words single out a part, the colour may be that of its trim.
_LEAST_TRIM = 0.04
_NEARLY_BEST = 0.65


def choose_parts(
    parts: Sequence[Part], meant: np.ndarray, colour: str, measure: str, up: np.ndarray
) -> np.ndarray:
    """Which parts one slot of a query means.

    Args:
        parts: An object's P parts.
        meant: (P,) the chance that the slot's words mean each, colour and measure aside.
        colour: The colour that it asks for, or `NONE`.
        measure: The superlative that it asks for, or `NONE`.
        up: (3,) on the sample's axes.

    Returns:
        (P,) booleans.
    """
    # Chances that are each under a half may still agree that one of the parts is meant.
    chosen = (meant > _MEANT) | ((meant == meant.max()) & (meant.sum() > _SOME_PART))
    if colour != NONE and chosen.any():
        fits = np.array([colour_fit(part.facts.palette, colour) for part in parts]) * chosen
        # Colour cannot rule out the one part that is named, on a cloud that has none.
        if parts[0].facts.palette.any() or chosen.all():
            least = _LEAST_COLOUR if chosen.all() else _LEAST_TRIM
            chosen = fits >= max(least, _NEARLY_BEST * fits.max())
    if measure != NONE and chosen.any():
        if measure in ("darkest", "lightest") and not parts[0].facts.palette.any():
            return np.zeros_like(chosen)
        values = np.where(chosen, [part.facts.measure(measure, up) for part in parts], -np.inf)
        chosen = np.arange(len(parts)) == values.argmax()
    return np.asarray(chosen)
