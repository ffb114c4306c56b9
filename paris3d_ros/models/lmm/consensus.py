"""Which parts the views, between them, are speaking of."""

from collections import Counter
from collections.abc import Sequence

from paris3d_ros.models.lmm.grammar import UNKNOWN_KIND, Statement

_SURE_OF_KIND = 0.6
_DESCRIBED_BY = 0.3


def commonest(statements: Sequence[Statement]) -> tuple[tuple[str, ...], list[int]]:
    """The parts that most views name, perhaps none, and those views."""
    keys = [(frozenset(statement.names), statement.about_parts) for statement in statements]
    best = Counter(keys).most_common(1)[0][0]
    agreeing = [view for view, key in enumerate(keys) if key == best]
    return tuple(dict.fromkeys(statements[agreeing[0]].names)), agreeing


def often_named(statements: Sequence[Statement]) -> tuple[str, ...]:
    """The parts that enough views name, for a description: a part may be hidden from most."""
    counts = Counter(name for statement in statements for name in dict.fromkeys(statement.names))
    return tuple(name for name, n in counts.items() if n >= _DESCRIBED_BY * len(statements))


def agreed_kind(statements: Sequence[Statement]) -> str:
    """What most views take the object for; `UNKNOWN_KIND` where they differ."""
    kind, count = Counter(statement.kind for statement in statements).most_common(1)[0]
    return kind if count >= _SURE_OF_KIND * len(statements) else UNKNOWN_KIND
