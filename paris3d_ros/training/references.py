"""Ways to speak of parts, each with the answer that it has on any object."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from paris3d_ros.corpus.loading import Kind, first_present
from paris3d_ros.models.compact.meaning import NONE
from paris3d_ros.training.things import Thing

# The parts meant on a thing, and how far to trust that: 0 where people would disagree.
Answer = Callable[[Thing], tuple[set[str], float]]

# Parts whose job differs from kind to kind, so that a line about one says little of another.
_VAGUE = {"body", "head", "base", "stem", "tip", "frame", "bowl", "container", "shaft", "neck"}


@dataclass(frozen=True)
class Reference:
    """A noun phrase or a whole query.

    Attributes:
        text: Its words.
        answer: The parts that it means. Colour and measure then choose among them.
        intent: One of the "intent" field's values.
        kind: The kind that its words hint at; None for any.
        part: A part of that kind that it means; None if there is no single one.
        colour: The colour that it asks for.
        measure: The superlative that it asks for.
        pick: Which of the part's pieces it asks for.
    """

    text: str
    answer: Answer
    intent: str = "part"
    kind: str | None = None
    part: str | None = None
    colour: str = NONE
    measure: str = NONE
    pick: str = NONE


def everything(thing: Thing) -> tuple[set[str], float]:
    return set(thing.materials), 1.0


def nothing(thing: Thing) -> tuple[set[str], float]:
    return set(), 1.0


def made_of(material: str) -> Answer:
    return lambda thing: ({p for p, m in thing.materials.items() if m == material}, 1.0)


def rest_of(left_out: Reference) -> Reference:
    """All other parts, so that a query whose intent is misread still gets them."""

    def answer(thing: Thing) -> tuple[set[str], float]:
        parts, trust = left_out.answer(thing)
        return set(thing.materials) - parts, trust * (left_out.colour == left_out.measure == NONE)

    return Reference("", answer, "remainder")


def both(first: Answer, second: Answer) -> Answer:
    def answer(thing: Thing) -> tuple[set[str], float]:
        (one, trust), (other, more) = first(thing), second(thing)
        return one | other, min(trust, more)

    return answer


class Answers:
    """Answers that depend on what the corpus says of each kind."""

    def __init__(self, kinds: dict[str, Kind]) -> None:
        self._kinds = kinds

    def _on(self, thing: Thing, keys: Iterable[str]) -> set[str]:
        """Those of the parts that the thing has, with the parts that lie within them."""
        found = thing.materials.keys() & keys
        inner = {key for key, part in self._kinds[thing.kind].parts.items() if part.within in found}
        return found | (inner & thing.materials.keys())

    def generic(self, key: str) -> Answer:
        """For a line that is true of this part on any object."""
        return lambda thing: (self._on(thing, [key]), 1.0)

    def described(self, kind: str, keys: list[str]) -> Answer:
        """For a line written about these parts of one kind."""

        def answer(thing: Thing) -> tuple[set[str], float]:
            found = self._on(thing, keys)
            if thing.kind == kind:
                return found, 1.0
            if _VAGUE.intersection(keys):
                return found, 0.15
            return found, 0.1 if "handle" in keys and not found else 0.4

        return answer

    def named(self, name: str, key: str) -> Answer:
        """For a noun that means this part on some kind, and perhaps another part elsewhere."""

        def answer(thing: Thing) -> tuple[set[str], float]:
            parts = self._kinds[thing.kind].parts
            keys = [k for k, part in parts.items() if name in part.names] or [name]
            if found := self._on(thing, keys):
                return found, 1.0
            found = self._on(thing, [key])
            return found, 1.0 if name == key else 0.2 if found else 0.6

        return answer

    def role(self, role: str) -> Answer:
        def answer(thing: Thing) -> tuple[set[str], float]:
            options = self._kinds[thing.kind].roles.get(role)
            found = first_present(options or [], thing.materials)
            return self._on(thing, found), float(options is not None)

        return answer

    @staticmethod
    def absent(kind: str) -> Answer:
        """For a line written as unanswerable on one kind."""
        return lambda thing: (set(), float(thing.kind == kind))
