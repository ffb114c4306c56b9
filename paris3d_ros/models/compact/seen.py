"""The compact model's record of one object."""

from dataclasses import dataclass, field

import numpy as np
from torch import Tensor

from paris3d_ros.geometry.subject import Subject
from paris3d_ros.models.compact.adapter import TaughtNamer
from paris3d_ros.models.compact.closeup import Specks
from paris3d_ros.models.compact.language import Language
from paris3d_ros.models.compact.naming import Namer, Naming
from paris3d_ros.models.compact.parts import Part, find_parts

GUESSES = 3
_SURE_OF_KIND = 0.7


@dataclass(frozen=True)
class Seen:
    """What the model made of one object.

    Attributes:
        subject: The object.
        specks: Its grains, as the close look reads them.
        namer: The built-in one or the taught one.
        naming: What that gave.
        parts: Its P parts, largest first.
        kinds: The chance of each of the glossary's kinds.
        kind: The likeliest; None where that is doubtful.
        guesses: Its G likeliest kinds, the last being None for any other.
        vectors: Its parts embedded under each of those.
        odds: (G,) the chance of each.
    """

    subject: Subject
    specks: Specks
    namer: Namer | TaughtNamer
    naming: Naming
    parts: list[Part]
    kinds: np.ndarray
    kind: str | None
    guesses: list[str | None]
    vectors: list[Tensor]
    odds: np.ndarray
    _told: dict[int, "Seen"] = field(default_factory=dict)

    def as_kind(self, row: int | None, language: Language) -> "Seen":
        """The same object, taken for this one of the glossary's kinds; None leaves it as it is."""
        if row is None:
            return self
        if row not in self._told:
            naming = self.namer.told(self.naming, list(language.glossary.kinds)[row])
            self._told[row] = see(self.subject, self.specks, self.namer, naming, language)
        return self._told[row]


def see(
    subject: Subject, specks: Specks, namer: Namer | TaughtNamer, naming: Naming, language: Language
) -> Seen:
    """Find the named parts, and embed them for the queries to come."""
    parts = find_parts(subject.sample, *namer.label(naming, specks))
    kinds = np.array([naming.kinds.get(kind, 0.0) for kind in language.glossary.kinds])
    likeliest = np.argsort(-kinds)[:GUESSES]
    guesses = [*(list(language.glossary.kinds)[row] for row in likeliest), None]
    palettes = naming.summary.new_tensor(np.array([part.facts.palette for part in parts]))
    names = [part.name for part in parts]
    vectors = [language.embed_parts(guess, names, palettes) for guess in guesses]
    odds = np.array([*kinds[likeliest], 1 - kinds[likeliest].sum()])
    kind = guesses[0] if kinds.max() >= _SURE_OF_KIND else None
    return Seen(subject, specks, namer, naming, parts, kinds, kind, guesses, vectors, odds)
