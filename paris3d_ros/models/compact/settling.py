"""Let a query settle which of its likely kinds an object is.

A spatula that was taken for a spoon has a blade after all, once the user has named it. A flat box
may look like a laptop, but only the box has a lid.
"""

from collections.abc import Callable, Sequence
from itertools import compress

import numpy as np
from torch import Tensor

from paris3d_ros.models.compact.adapter import TaughtNamer
from paris3d_ros.models.compact.fitting import Wanted
from paris3d_ros.models.compact.language import Language
from paris3d_ros.models.compact.seen import Seen

# An object that fits this share as well as the best may yet be the one that is named.
_RIVAL = 0.25
# A part settles between kinds with the first chance, unless one has the second.
_POSSIBLE, _SETTLED = 0.04, 0.9


def settle(
    encodings: Sequence[Seen],
    fits: Sequence[float],
    wanted: Wanted,
    slot: Tensor,
    in_view: Callable[[Seen], bool],
    language: Language,
) -> list[Seen]:
    """The objects, as the query has them.

    Args:
        encodings: As they were seen.
        fits: How well each is the one that is `wanted`.
        wanted: What the query says of the object.
        slot: (W,) what it says of the part.
        in_view: Whether an object has that part, as it was seen.
        language: Which read it.
    """
    if wanted.named:
        rows = [
            wanted.correction(seen.kinds) if fit > _RIVAL * max(fits) else None
            for seen, fit in zip(encodings, fits, strict=True)
        ]
    else:
        rows, first = [None] * len(encodings), int(np.argmax(fits))
        seen = encodings[first]
        row = _kind_with_part(seen, slot, language)
        # A built-in kind would be talked into a part that it lacks, so the part must be in view.
        if row is not None and (isinstance(seen.namer, TaughtNamer) or in_view(seen)):
            rows[first] = row
    return [seen.as_kind(row, language) for seen, row in zip(encodings, rows, strict=True)]


def _kind_with_part(seen: Seen, slot: Tensor, language: Language) -> int | None:
    """The glossary's row for the likeliest kind that has the part; None if that settles nothing."""
    guesses = zip(seen.guesses, seen.odds, strict=True)
    possible = [kind for kind, odds in guesses if kind and odds >= _POSSIBLE]
    if seen.odds[0] > _SETTLED or not possible:
        return None
    parts = {kind: list(language.glossary.purposes[kind]) for kind in possible}
    blank = slot.new_zeros(len(seen.parts[0].facts.palette))
    rows = [language.embed_parts(k, n, blank.expand(len(n), -1)) for k, n in parts.items()]
    has = (language.match(slot.expand(len(rows), -1), rows).amax(1) > 0).tolist()
    kind = next(compress(possible, has), None)
    return None if kind is None or all(has) else language.glossary.kinds[kind]
