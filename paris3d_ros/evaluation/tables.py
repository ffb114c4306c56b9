"""Score lone objects' queries again with the objects on simulated tables, among others."""

import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import trange

from paris3d_ros.evaluation.queries import Outcome, percent, read_object, read_queries
from paris3d_ros.geometry.colour import COLOURS, colour_fit
from paris3d_ros.geometry.facts import palette
from paris3d_ros.pipeline.segmenter import Segmenter
from paris3d_ros.shapes.table import TableTop, table_top
from paris3d_ros.shapes.workshop import Surface

TABLES = 30
# A part that the camera hardly sees cannot be asked for.
_FEWEST_POINTS = 20


@dataclass(frozen=True)
class Entry:
    """A labelled object, with its file's name."""

    file: str
    surface: Surface


def score_tables(segmenter: Segmenter, folder: Path) -> dict[str, tuple[float, int]]:
    """Put three to five of the folder's whole scans on each table, and say which one is meant."""
    queries = read_queries(folder)
    with (folder / "index.csv").open(encoding="utf-8") as index:
        rows = [r for r in csv.DictReader(index) if r["view"] == "full" and r["file"] in queries]
    entries = [Entry(r["file"], read_object(folder / r["file"], r["category"])) for r in rows]
    alone = {e.file: segmenter.observe(e.surface.xyz, e.surface.rgb) for e in entries}
    right, among = [], []
    lone: list[float] = []
    plain: list[float] = []
    for seed in trange(TABLES, desc="tables", leave=False, disable=None):
        chosen = choose(entries, np.random.default_rng(seed))
        table = table_top([entry.surface for entry in chosen], seed)
        scene = segmenter.observe(table.xyz, table.rgb)
        for number, entry in enumerate(chosen):
            which, surface = single_out(number, chosen, table), entry.surface
            for line in queries[entry.file] if which else []:
                labels = [i for i, part in enumerate(surface.parts) if part in line["parts"]]
                truth = (table.owner == number) & np.isin(table.label, labels)
                if truth.sum() < _FEWEST_POINTS:
                    continue
                query = f"On {which}: {line['query']}"
                result = scene.ask(query)
                right.append((table.owner[result.object_indices] == number).mean() > 0.5)
                among.append(Outcome.of(line, result, truth, 1).iou)
                for ious, text in ((lone, query), (plain, line["query"])):
                    result = alone[entry.file].ask(text)
                    ious.append(Outcome.of(line, result, surface.mask(*line["parts"]), 1).iou)
    return {
        "right object": percent(right),
        "query IoU on the table": percent(among),
        "query IoU alone": percent(lone),
        "  not saying which object": percent(plain),
    }


def choose(entries: list[Entry], rng: np.random.Generator) -> list[Entry]:
    """Three to five entries. Half the time, two are of one category."""
    chosen = [entries[i] for i in rng.choice(len(entries), rng.integers(3, 6), replace=False)]
    kinds, files = [e.surface.kind for e in chosen[:-1]], [e.file for e in chosen]
    twins = [e for e in entries if e.surface.kind in kinds and e.file not in files]
    if twins and rng.random() < 0.5:
        chosen[-1] = twins[rng.integers(len(twins))]
    return chosen


def single_out(number: int, chosen: list[Entry], table: TableTop) -> str | None:
    """Words for just this object: its category, with a colour or a side if it has a twin."""
    kind = chosen[number].surface.kind
    twins = [i for i, e in enumerate(chosen) if e.surface.kind == kind and i != number]
    if not twins:
        return f"the {kind}"
    own, *others = (palette(chosen[i].surface.rgb / 255) for i in (number, *twins))
    colour = COLOURS[own[:-1].argmax()]
    if own[:-1].max() > 0.5 and all(colour_fit(other, colour) < 0.15 for other in others):
        return f"the {colour} {kind}"
    x, *rest = (table.xyz[table.owner == i, 0].mean() for i in (number, *twins))
    side = "left" if x < min(rest) - 0.05 else "right" if x > max(rest) + 0.05 else None
    return side and f"the {kind} on the {side}"
