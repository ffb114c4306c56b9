"""The public training objects, renamed to the vocabulary."""

import csv
import re
import zlib
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from paris3d_ros.shapes.workshop import Surface
from paris3d_ros.vocabulary import PARTS

# Sources leave these small parts unnamed, and their pieces' own names give them away.
_NAMED_BY_PIECE = {"handle", "knob", "button", "wheel", "leg", "base"}


@dataclass(frozen=True)
class Source:
    """One labelled object on disk.

    Attributes:
        path: Its .npz file.
        kind: In the corpus.
        upright: Whether its z axis is up.
        complete: Whether every point has a part, as on the scans and artists' models.
        held_out: Whether it belongs to the validation split.
    """

    path: Path
    kind: str
    upright: bool
    complete: bool
    held_out: bool


@cache
def _names() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8")))


def list_sources(folder: Path) -> list[Source]:
    """The objects that the folder's index.csv lists, less those of kinds left out."""
    with (folder / "index.csv").open(encoding="utf-8") as index:
        rows = list(csv.DictReader(index))
    sources = []
    for row in rows:
        kind = _names()["kinds"].get(row["category"], row["category"].lower())
        complete = row["file"].startswith("objects/")
        held_out = zlib.crc32(row["file"].encode()) % (8 if complete else 16) == 0
        if kind:
            sources.append(Source(folder / row["file"], kind, row["up"] == "z", complete, held_out))
    return sources


def load_source(source: Source, parts: Collection[str]) -> Surface:
    """Read an object whose kind has these parts."""
    vocabulary = list(PARTS)
    rest = _names()["rest"].get(source.kind, "body")

    def index(name: str | None) -> int:
        return -1 if name is None else vocabulary.index(name)

    with np.load(source.path) as data:
        if source.complete:
            named, unnamed = [index(name) for name in data["parts"]], -1
        else:
            named = [index(_part_in(name, parts) or rest) for name in data["parts"]]
            unnamed = index(rest)
        label = np.array([*named, unnamed])[data["label"]]
        if "fine_parts" in data:
            small = _NAMED_BY_PIECE.intersection(parts)
            links = [index(_part_in(name.split("/")[0], small)) for name in data["fine_parts"]]
            pieces = [index(_part_in(name.split("/")[-1], small)) for name in data["fine_parts"]]
            fine = np.r_[np.where(np.array(links) >= 0, links, pieces), -1][data["fine_label"]]
            label = np.where((data["label"] < 0) & (fine >= 0), fine, label)
        surface = Surface(data["xyz"], data["rgb"], label, tuple(vocabulary), source.kind)
    return _with_tip(surface) if source.kind == "screwdriver" else surface


def _with_tip(surface: Surface) -> Surface:
    """The source counts a screwdriver's tip as shaft. It is the last seventh."""
    shaft = surface.mask("shaft")
    reach = np.linalg.norm(surface.xyz - surface.xyz[surface.mask("handle")].mean(0), axis=1)
    tip = shaft & (reach > reach[shaft].max() - np.ptp(reach[shaft]) / 7)
    return replace(surface, label=np.where(tip, surface.parts.index("tip"), surface.label))


def _part_in(name: str, parts: Collection[str]) -> str | None:
    """The part that a source's name ends in: "front_door_2" is a door, "door hinge" is not."""
    last = ["", *re.findall("[a-z]+", name.lower())][-1]
    return next((p for p in [last, *_names()["words"].get(last, [])] if p in parts), None)
