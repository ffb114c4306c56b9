"""Let a query for a part settle which of its likely kinds an object is.

A flat box may look like a laptop, but only the box has a lid.
"""

from itertools import compress

from torch import Tensor

from paris3d_ros.models.compact.language import Language
from paris3d_ros.models.compact.seen import Seen

# It settles between kinds with the first chance, unless one has the second.
_POSSIBLE, _SETTLED = 0.04, 0.9


def kind_with_part(seen: Seen, slots: Tensor, language: Language) -> int | None:
    """The glossary's row for the likeliest kind that has the part; None if that settles nothing."""
    guesses = zip(seen.guesses, seen.odds, strict=True)
    possible = [kind for kind, odds in guesses if kind and odds >= _POSSIBLE]
    if seen.odds[0] > _SETTLED or not possible:
        return None
    parts = {kind: list(language.glossary.purposes[kind]) for kind in possible}
    blank = slots.new_zeros(len(seen.parts[0].facts.palette))
    rows = [language.embed_parts(k, n, blank.expand(len(n), -1)) for k, n in parts.items()]
    has = (language.match(slots[:1].expand(len(rows), -1), rows).amax(1) > 0).tolist()
    kind = next(compress(possible, has), None)
    return None if kind is None or all(has) else language.glossary.kinds[kind]
