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
# The decoder is too sure of a kind, and the user is sometimes wrong about it.
_SIGHT, _MISNAMED, _AGREED = 0.5, 0.01, 0.7


class Kinship:
    """How well each kind that a query may name stands for each that the decoder may see.

    Args:
        likeness: (kinds, kinds) from 0 to 1.
        nameable: The kinds that the decoder can name, by index.
    """

    def __init__(self, likeness: np.ndarray, nameable: Sequence[int]) -> None:
        near = (likeness / likeness[:, nameable].max(1, keepdims=True).clip(min=_NEAR)).clip(max=1)
        self.alone, self.among_others = near ** _ALONE[0], near ** _AMONG_OTHERS[0]


class Wanted:
    """The object that a query is about.

    Args:
        about: (kinds + 1,) the chance that it is each of the glossary's kinds, or any.
        kinship: Of those kinds.
        fields: The query's `QUERY_FIELDS`.
        alone: Whether there is only one object.

    Attributes:
        named: Whether the query says which object it is about.
    """

    def __init__(
        self, about: np.ndarray, kinship: Kinship, fields: dict[str, str], alone: bool
    ) -> None:
        self._least = (_ALONE if alone else _AMONG_OTHERS)[1]
        self._meant = about[:-1] @ kinship.among_others
        self._kinds = about[:-1] @ kinship.alone if alone else self._meant
        self._any, self._fields, self._alone = float(about[-1]), fields, alone
        self.named = fields["names_object"] != NONE

    def correction(self, kinds: np.ndarray) -> int | None:
        """What an object of these (kinds,) chances is, if the query names another than the eye."""
        odds = kinds**_SIGHT * (self._meant + _MISNAMED)
        return int(odds.argmax()) if kinds[odds.argmax()] < _AGREED else None

    def fit(self, kinds: np.ndarray, wholeness: float, parts: Sequence[Part]) -> float:
        """0 to 1, by the object's (kinds,) chances and its colour; 0 where it plainly is not."""
        fit = float(self._kinds @ kinds) + (0 if self.named else self._any + 0.02)
        fit *= 1 if self._alone else wholeness**2
        if self.named and fit < self._least:
            return 0.0
        shares = np.sum([part.facts.share * part.facts.palette for part in parts], axis=0)
        if self._fields["object_colour"] != NONE and shares.any():
            name = self._fields["object_colour"]
            colour, own = colour_fit(shares, name), shares[COLOURS.index(name)]
            fit *= colour**2 * (own >= _LEAST_OF_THE_COLOUR or colour >= _LEAST_COLOUR_FIT)
        return min(fit, 1.0)
