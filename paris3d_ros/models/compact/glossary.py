"""The kinds and parts that a set of weights knows, with the words for explanations."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from paris3d_ros.corpus.loading import ROLES, first_present

ANY_KIND = ""


@dataclass(frozen=True)
class Glossary:
    """Stored with the weights, so that they never depend on the corpus as it is today.

    Attributes:
        purposes: For each kind, and for `ANY_KIND`, each part's completion of "It ...".
        roles: For each kind, its `Kind.roles`.
        nouns: For each kind, the nouns for each part. Format 1 has none.
    """

    purposes: dict[str, dict[str, str]]
    roles: dict[str, dict[str, list[list[str]]]]
    nouns: dict[str, dict[str, list[str]]] = field(default_factory=dict)

    @cached_property
    def kinds(self) -> dict[str, int]:
        """Each kind's index."""
        return {kind: i for i, kind in enumerate(k for k in self.purposes if k != ANY_KIND)}

    @cached_property
    def rows(self) -> dict[tuple[str, str], int]:
        """Each (kind, part)'s index."""
        pairs = ((kind, part) for kind, parts in self.purposes.items() for part in parts)
        return {pair: i for i, pair in enumerate(pairs)}

    def _entry(self, kind: str | None, part: str) -> tuple[str, str]:
        return (kind, part) if kind and (kind, part) in self.rows else (ANY_KIND, part)

    def row(self, kind: str | None, part: str) -> int:
        """The index of the part on this kind, or else on any."""
        return self.rows[self._entry(kind, part)]

    def role_flags(self, kind: str | None, parts: Collection[str]) -> list[list[bool]]:
        """For each of an object's parts, whether it plays each of `ROLES` there."""
        players = [first_present(self.roles.get(kind or "", {}).get(r, []), parts) for r in ROLES]
        return [[part in playing for playing in players] for part in parts]

    def called(self, query: str, kind: str | None, parts: Collection[str]) -> list[bool]:
        """For each of an object's parts, whether the query is no more than a noun for it."""
        noun = " ".join(query.lower().strip(" .?!").split()).removeprefix("the ")
        nouns = self.nouns.get(kind or "", {})
        return [noun == part or noun in nouns.get(part, ()) for part in parts]

    def purpose(self, kind: str | None, part: str) -> str:
        """What the part is for on this kind, or else on any."""
        return self.purposes[self._entry(kind, part)[0]][part]
