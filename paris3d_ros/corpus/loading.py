"""Read and check the corpus's YAML files."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from paris3d_ros.vocabulary import PARTS

FOLDER = Path(__file__).parent
MATERIALS = ("metal", "plastic", "wood", "rubber", "ceramic", "glass", "paper", "fabric", "organic")
ROLES = {
    "hold": "grasp, lift, carry or wield it safely",
    "give": "where the giver grips, so that the receiver gets the usual grip",
    "offer": "the part that the receiver should be offered",
    "work": "the working end, which does the object's job",
    "sharp": "what could cut or stab",
    "hot": "what gets hot and could burn",
    "open": "what is taken off, unscrewed or pulled to get inside",
    "contain": "what holds the contents",
    "outlet": "where the contents come out",
    "operate": "what is pressed, squeezed or turned to make it work",
    "rest": "what it stands on",
}


@dataclass(frozen=True)
class Part:
    """How people speak of one part of one kind of object.

    Attributes:
        names: Nouns for it, with no article.
        purpose: Completes "It ...", for explanations.
        materials: What it may be made of, likeliest first.
        chance: The share of such objects that have it.
        within: The part whose name covers this one too, as "lid" covers the lid's knob.
        refer: Noun phrases that mean it without naming it.
        coloured: Such phrases with a `{colour}` to fill in.
        ask: Whole queries that it answers.
        besides: Whole queries that everything else answers.
    """

    names: list[str]
    purpose: str
    materials: list[str]
    chance: float
    within: str | None
    refer: list[str]
    coloured: list[str]
    ask: list[str]
    besides: list[str]


@dataclass(frozen=True)
class Kind:
    """A kind of object.

    Attributes:
        names: Nouns for it, with no article.
        uses: Noun phrases that pick it from a table without naming it.
        parts: By their names in the vocabulary.
        roles: For each role, alternatives in order: the first that the object has is the
            answer, and with none the answer is "not found". A role left out is never asked.
        together: Queries that several parts answer, each with those parts.
        absent: Queries that it has no part for.
        held_out: Whether the kind is kept out of training, for validation.
    """

    names: list[str]
    uses: list[str]
    parts: dict[str, Part]
    roles: dict[str, list[list[str]]]
    together: list[tuple[str, list[str]]]
    absent: list[str]
    held_out: bool


def first_present(options: list[list[str]], parts: Collection[str]) -> set[str]:
    """The first of a role's alternatives that an object with these parts has."""
    return next((found for keys in options if (found := set(keys).intersection(parts))), set())


def lines(block: str | None) -> list[str]:
    """The non-blank lines of a YAML block."""
    return [line.strip() for line in (block or "").splitlines() if line.strip()]


def read(name: str) -> dict[str, Any]:
    """One YAML file of the corpus, by its path without the suffix."""
    return dict(yaml.load((FOLDER / f"{name}.yaml").read_text("utf-8"), yaml.CSafeLoader))


@cache
def load_kinds() -> dict[str, Kind]:
    """Every kind in `kinds/`, by name, with its further lines from `extra/`."""
    kinds: dict[str, Kind] = {}
    for path in sorted((FOLDER / "kinds").glob("*.yaml")):
        for name, entry in read(f"kinds/{path.stem}").items():
            if name in kinds:
                raise ValueError(f"{path.name}: {name} is defined twice")
            try:
                kinds[name] = parse_kind(entry, path.stem == "held_out")
            except (KeyError, TypeError, ValueError) as error:
                raise ValueError(f"{path.name}: {name}: {error!r}") from error
    for path in sorted((FOLDER / "extra").glob("*.yaml")):
        for name, entry in read(f"extra/{path.stem}").items():
            kinds[name].absent.extend(lines(entry.pop("absent", None)))
            for part, blocks in entry.items():
                _require(list(blocks), ("refer", "ask", "besides"), "form")
                for form, block in blocks.items():
                    for line in lines(block):
                        store = "coloured" if "{colour}" in line else form
                        getattr(kinds[name].parts[part], store).append(line)
    return kinds


def parse_kind(entry: dict[str, Any], held_out: bool = False) -> Kind:
    """Build a kind from its YAML entry, refusing names that nothing defines."""
    parts = {
        name: Part(
            names=part["names"],
            purpose=part["purpose"],
            materials=part["materials"],
            chance=part.get("chance", 1.0),
            within=part.get("within"),
            refer=lines(part["refer"]),
            coloured=[],
            ask=lines(part["ask"]),
            besides=[],
        )
        for name, part in entry["parts"].items()
    }
    roles = {role: [a.split("+") for a in options] for role, options in entry["roles"].items()}
    together = [
        (query, group.split("+"))
        for group, block in entry.get("together", {}).items()
        for query in lines(block)
    ]
    _require(list(parts), PARTS, "part")
    _require(list(roles), ROLES, "role")
    _require([m for part in parts.values() for m in part.materials], MATERIALS, "material")
    _require([part.within for part in parts.values() if part.within], parts, "part")
    _require([n for options in roles.values() for a in options for n in a], parts, "part")
    _require([name for _, group in together for name in group], parts, "part")
    uses, absent = lines(entry["uses"]), lines(entry["absent"])
    return Kind(entry["names"], uses, parts, roles, together, absent, held_out)


def _require(names: list[str], valid: Any, what: str) -> None:
    for name in names:
        if name not in valid:
            raise ValueError(f"unknown {what} {name!r}; valid: {', '.join(valid)}")
