"""A folder for `paris3d evaluate`, of objects and wording that training never sees."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from paris3d_ros.corpus.loading import Kind, load_kinds
from paris3d_ros.shapes.workshop import Surface
from paris3d_ros.training.features import capture_example
from paris3d_ros.training.phrasebook import split_lines
from paris3d_ros.training.plan import Example
from paris3d_ros.vocabulary import SCRAP

_KINDS_OF_QUERY = {"ask": "function", "refer": "description", "besides": "negation"}
_LINES = 2
_FEWEST_POINTS = 20


def write_validation(examples: list[Example], folder: Path) -> None:
    """Write the held-out examples, with held-out lines about each part that they may have."""
    folder.mkdir(parents=True, exist_ok=True)
    lines = []
    for example in filter(_is_validated, examples):
        rng = np.random.default_rng([example.seed, 2, *example.kind.encode()])
        seen = capture_example(example, rng)
        surface, file = seen.surface, example.path(folder).with_suffix(".npz")
        rgb = surface.rgb * seen.coloured
        np.savez(file, xyz=surface.xyz, rgb=rgb, label=surface.label, parts=surface.parts)
        lines += [
            json.dumps({"file": file.name, "query": query, "kind": kind, "parts": parts})
            for query, kind, parts in _queries(load_kinds()[example.kind], surface, rng)
        ]
    (folder / "queries.jsonl").write_text("\n".join(lines) + "\n", "utf-8")


def _is_validated(example: Example) -> bool:
    """Two captures of each held-out object whose every point has a part."""
    complete = example.kind != SCRAP and (example.source is None or example.source.complete)
    return example.held_out and complete and example.seed % 100 < 2


def _queries(
    kind: Kind, surface: Surface, rng: np.random.Generator
) -> Iterator[tuple[str, str, list[str]]]:
    def some(block: list[str]) -> list[str]:
        return list(rng.permutation(split_lines(tuple(block), True))[:_LINES])

    present = [name for name in surface.parts if surface.mask(name).sum() >= _FEWEST_POINTS]
    for name, part in kind.parts.items():
        if name not in present:
            if not surface.mask(name).any():
                yield from ((query, "absent", []) for query in some(part.ask)[:1])
            continue
        meant = [name, *(n for n in present if n in kind.parts and kind.parts[n].within == name)]
        yield f"the {rng.choice(part.names)}", "name", meant
        for form, label in _KINDS_OF_QUERY.items():
            parts = [n for n in present if n not in meant] if form == "besides" else meant
            yield from ((query, label, parts) for query in some(getattr(part, form)) if parts)
    yield from ((query, "absent", []) for query in some(kind.absent))
