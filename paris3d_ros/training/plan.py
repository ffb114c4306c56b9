"""Which objects the part decoder trains on, and how often each is captured."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from paris3d_ros.shapes import recipes
from paris3d_ros.training.sources import Source
from paris3d_ros.vocabulary import SCRAP

# What robots handle most. Besides their other captures, these get single depth images.
HANDLED = {
    "mug", "cup", "bowl", "pan", "pot", "pot lid", "kettle", "pitcher", "bottle", "jar", "can",
    "spray bottle", "carton", "box", "knife", "scissors", "hammer", "screwdriver", "wrench", "pen",
    "pliers", "spring clamp", "tongs", "spoon", "fork", "spatula", "brush", "drill", "faucet",
}  # fmt: skip
# What robots open and switch. Their parts are flush or tiny, and take many examples to learn.
OPERATED = {
    "cabinet", "table", "door", "box", "oven", "refrigerator", "safe", "microwave", "laptop",
    "light switch",
}  # fmt: skip
# Captures in each round, of a generated kind. The rest have one.
_REPEATS = {
    **dict.fromkeys(("cart", "chair", "dishwasher", "washing machine", "trash can", "tub"), 2),
    **dict.fromkeys((*HANDLED, "bucket"), 3),
    **dict.fromkeys(OPERATED, 6),
    **{"bottle": 7, "mug": 4, "faucet": 5, "cabinet": 8, "table": 8, SCRAP: 5},
}
# Captures with no colour in each round. A cap is then only a step in the outline.
_BARE = dict.fromkeys(sorted(HANDLED), 1) | dict.fromkeys(("bottle", "jar", "carton", "pen"), 3)
_TABLES = 11
# Lower seeds are left to validation, the tests and the benchmark.
_FIRST_SEED = 10_000
_FIRST_DRAFT_SEED = 1_000_000
_NOT_GENERATED_IN_FORMAT_1 = {
    "cart", "dishwasher", "globe", "lighter", "monitor", "oven", "refrigerator", "safe",
    "trash can", "washing machine", "window",
}  # fmt: skip


@dataclass(frozen=True)
class Example:
    """One capture of one object: a public one, or with no `source` a generated one.

    A `bare` capture has no colour.
    """

    kind: str
    seed: int
    held_out: bool
    source: Source | None = None
    one_view: bool = False
    bare: bool = False

    def path(self, folder: Path) -> Path:
        stem = self.kind if self.source is None else "-".join(self.source.path.parts[-3:])
        return folder / f"{stem}-{self.seed}{'-bare' * self.bare}.safetensors"


@dataclass(frozen=True)
class Table:
    """One depth image of a table with these things on it."""

    seed: int
    things: tuple[Example, ...]

    def path(self, folder: Path) -> Path:
        return folder / f"table top-{self.seed}.safetensors"


def plan_tables(sources: list[Source], rounds: int) -> list[Table]:
    return _tables(sources, range(_TABLES * rounds))


def _tables(sources: list[Source], seeds: range) -> list[Table]:
    """Tables of six: mostly what robots handle, a fifth of it real."""
    real = [source for source in sources if source.complete and not source.held_out]
    kinds = [*sorted(HANDLED - {"faucet"}) * 8, *sorted(recipes().keys() - OPERATED)]

    def thing(rng: np.random.Generator) -> Example:
        source = real[rng.integers(len(real))] if real and rng.random() < 0.2 else None
        kind = source.kind if source else kinds[rng.integers(len(kinds))]
        return Example(kind, int(rng.integers(10 * _FIRST_SEED, 2**31)), False, source)

    generators = {seed: np.random.default_rng(seed) for seed in seeds}
    return [Table(seed, tuple(thing(rng) for _ in range(6))) for seed, rng in generators.items()]


def plan_examples(sources: list[Source], rounds: int) -> list[Example]:
    """The public objects, then `rounds` of every generated kind. The first round is held out."""
    examples = [one for number, source in enumerate(sources) for one in _public(source, number)]
    for turn in range(rounds):
        first = turn and _FIRST_SEED + 10 * turn
        examples += [
            Example(kind, first + repeat, not turn)
            for kind in (*recipes(), SCRAP)
            for repeat in range(_REPEATS.get(kind, 1))
        ]
        examples += [Example(k, first + 9, False, one_view=True) for k in sorted(HANDLED) if turn]
        examples += _bare(first) if turn else []
    return examples


def plan_drafts(sources: list[Source], rounds: int) -> list[Example | Table]:
    """What the close look trains on: captures that the decoder has not seen."""
    planned: list[Example | Table] = []
    repeats = dict.fromkeys(HANDLED, 2) | dict.fromkeys(OPERATED, 12)
    for turn in range(rounds):
        first = _FIRST_DRAFT_SEED + 20 * turn
        planned += [
            Example(kind, first + repeat, False)
            for kind in recipes()
            for repeat in range(repeats.get(kind, 1))
        ]
        planned += _bare(first)
        planned += [
            Example(source.kind, first + 20_000 * number, False, source)
            for number, source in enumerate(sources)
            if not source.held_out and (number + turn) % (4 if source.complete else 28) == 0
        ]
    return [*planned, *_tables(sources, range(_FIRST_SEED, _FIRST_SEED + 5 * rounds))]


def list_kinds(examples: list[Example]) -> list[str]:
    """The decoder's kinds. Those that a checkpoint of format 1 would lack come last."""
    late = _NOT_GENERATED_IN_FORMAT_1 - {e.kind for e in examples if e.source}
    return sorted({e.kind for e in examples}, key=lambda kind: (kind in late, kind))


def _bare(first: int) -> list[Example]:
    return [
        Example(kind, first + repeat, False, bare=True)
        for kind, repeats in _BARE.items()
        for repeat in range(repeats)
    ]


def _public(source: Source, number: int) -> Iterator[Example]:
    """Real objects are few, so each is captured often, a third of the time as one depth image."""
    repeats = 3 if source.kind in recipes() else 2
    if source.complete:
        repeats = 6 if source.held_out else 18
    for repeat in range(repeats):
        yield Example(source.kind, 100 * number + repeat, source.held_out, source, repeat >= 12)
    for repeat in range(repeats // 2 if source.complete and not source.held_out else 0):
        yield Example(source.kind, 100 * number + repeats + repeat, False, source, bare=True)
