"""How well an object matches what a query says of the object."""

from collections.abc import Sequence

import numpy as np

from paris3d_ros.geometry.colour import COLOURS, colour_fit
from paris3d_ros.models.compact.meaning import NONE
from paris3d_ros.models.compact.parts import Part

# A kind that the decoder cannot name stands for the nearest that it can, if they are this alike.
_NEAR = 0.5
# How sharply unlike kinds are told apart, and the fit below which an object is ruled out. A lone
# object is more likely misnamed than the wrong one. Both are from the validation objects.
_ALONE, _AMONG_OTHERS = (3, 0.002), (5, 0.035)
# An object must have some of the colour, or much of one that is easily taken for it.
_LEAST_OF_THE_COLOUR, _LEAST_COLOUR_FIT = 0.05, 0.22


class Wanted:
    """The object that a query is about.

    Args:
        about: (kinds + 1,) the chance that it is each of the glossary's kinds, or any.
        likeness: (kinds, kinds) from 0 to 1.
        nameable: The kinds that the decoder can name, by index.
        fields: The query's `QUERY_FIELDS`.
        alone: Whether there is only one object.
    """

    def __init__(
        self,
        about: np.ndarray,
        likeness: np.ndarray,
        nameable: Sequence[int],
        fields: dict[str, str],
        alone: bool,
    ) -> None:
        power, self._least = _ALONE if alone else _AMONG_OTHERS
        nearest = likeness[:, nameable].max(1, keepdims=True).clip(min=_NEAR)
        self._kinds = about[:-1] @ (likeness / nearest).clip(max=1) ** power
        self._any, self._fields, self._alone = float(about[-1]), fields, alone

    def fit(self, kinds: np.ndarray, wholeness: float, parts: Sequence[Part]) -> float:
        """0 to 1, by the object's (kinds,) chances and its colour; 0 where it plainly is not."""
        named = self._fields["names_object"] != NONE
        fit = float(self._kinds @ kinds) + (0 if named else self._any + 0.02)
        fit *= 1 if self._alone else wholeness**2
        if named and fit < self._least:
            return 0.0
        shares = np.sum([part.facts.share * part.facts.palette for part in parts], axis=0)
        if self._fields["object_colour"] != NONE and shares.any():
            name = self._fields["object_colour"]
            colour, own = colour_fit(shares, name), shares[COLOURS.index(name)]
            fit *= colour**2 * (own >= _LEAST_OF_THE_COLOUR or colour >= _LEAST_COLOUR_FIT)
        return min(fit, 1.0)
