"""Score queries on lone, part-labelled objects."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation
from tqdm import tqdm

from paris3d_ros.io.failures import naming
from paris3d_ros.pipeline.result import Result
from paris3d_ros.pipeline.segmenter import Segmenter
from paris3d_ros.shapes.workshop import Surface

POOR_IOU = 0.25
RIGHT_IOU = 0.5
_CONFIDENCES = (0, 0.5, 0.7, 0.8, 0.9, 0.95, 1)
NOISE_METRES = 0.002


@dataclass(frozen=True)
class Outcome:
    """One query's result.

    Attributes:
        file: Its object.
        query: Its text.
        kind: Of query: name, function, attribute, negation or absent.
        share: The true answer's share of the object's points; 0 where there is none.
        label: The part given; empty for "not found".
        confidence: As given.
        iou: With the true answer.
    """

    file: str
    query: str
    kind: str
    share: float
    label: str
    confidence: float
    iou: float

    @property
    def right(self) -> bool:
        """What the confidence is the chance of."""
        return self.iou >= RIGHT_IOU if self.label else self.share == 0

    @classmethod
    def of(cls, line: dict[str, Any], result: Result, truth: np.ndarray, size: int) -> "Outcome":
        """Score a result against an (N,) mask on an object of `size` points."""
        common = truth[result.indices].sum()
        iou = common / max(1, truth.sum() + len(result.indices) - common)
        share = float(truth.sum() / size)
        file, query, kind = line["file"], line["query"], line["kind"]
        return cls(file, query, kind, share, result.label, result.confidence, float(iou))


def read_queries(folder: Path) -> dict[str, list[dict[str, Any]]]:
    """The lines of the folder's queries.jsonl, by file."""
    by_file = defaultdict(list)
    with naming(folder / "queries.jsonl"):
        for text in (folder / "queries.jsonl").read_text("utf-8-sig").split("\n"):
            if text.strip():
                line = json.loads(text)
                by_file[line["file"]].append(line)
    return by_file


def read_object(path: Path, kind: str = "") -> Surface:
    """A labelled object's .npz."""
    with naming(path), np.load(path) as data:
        return Surface(data["xyz"], data["rgb"], data["label"], tuple(data["parts"]), kind)


def rotated(surface: Surface, rng: np.random.Generator) -> Surface:
    return replace(surface, xyz=Rotation.random(None, rng).apply(surface.xyz.astype(float)))


def noisy_and_colourless(surface: Surface, rng: np.random.Generator) -> Surface:
    noise = rng.normal(0, NOISE_METRES, surface.xyz.shape)
    return replace(surface, xyz=surface.xyz + noise, rgb=np.zeros_like(surface.rgb))


Change = Callable[[Surface, np.random.Generator], Surface]


def run_queries(
    segmenter: Segmenter, folder: Path, change: Change | None, seed: int = 0
) -> Iterator[Outcome]:
    """Ask each query of the folder, with only the points, the colours and the text."""
    rng = np.random.default_rng(seed)
    for file, lines in tqdm(read_queries(folder).items(), "objects", leave=False, disable=None):
        surface = read_object(folder / file)
        surface = change(surface, rng) if change else surface
        scene = segmenter.observe(surface.xyz, surface.rgb)
        for line in lines:
            truth = surface.mask(*line["parts"])
            yield Outcome.of(line, scene.ask(line["query"]), truth, len(truth))


def percent(values: Sequence[float]) -> tuple[float, int]:
    """The mean as a percentage, NaN of nothing, and the count."""
    return 100 * float(np.mean(values)) if len(values) else float("nan"), len(values)


def summarise(outcomes: Sequence[Outcome]) -> dict[str, tuple[float, int]]:
    """Each metric as `percent`."""
    answerable = [outcome for outcome in outcomes if outcome.share > 0]
    kinds = sorted({outcome.kind for outcome in answerable})
    return {
        "query IoU": percent([o.iou for o in answerable]),
        **{f"  {k} queries": percent([o.iou for o in answerable if o.kind == k]) for k in kinds},
        "small-part IoU": percent([o.iou for o in answerable if o.share < 0.5]),
        "absent rate": percent([not o.label for o in outcomes if o.kind == "absent"]),
        f"found, with IoU under {POOR_IOU}": percent(
            [o.iou < POOR_IOU for o in outcomes if o.label]
        ),
    }


def reliability(outcomes: Sequence[Outcome]) -> dict[str, tuple[float, int]]:
    """How often answers in each band of confidence are right, and the mean gap between the two."""
    confidence, right = np.array([(o.confidence, o.right) for o in outcomes]).T
    band = np.digitize(confidence, _CONFIDENCES[1:-1])
    rows = {
        f"right, at confidence {low} to {high}": percent(right[band == i].tolist())
        for i, (low, high) in enumerate(pairwise(_CONFIDENCES))
    }
    gap = np.abs(np.bincount(band, right - confidence)).sum() / len(outcomes)
    return rows | {"calibration error": (100 * float(gap), len(outcomes))}


def summarise_draws(draws: Sequence[Sequence[Outcome]]) -> dict[str, tuple[float, int]]:
    """Every figure over all the draws of a change, and of several, the query IoU of each."""
    pooled = [outcome for draw in draws for outcome in draw]
    each = {f"query IoU, draw {i}": summarise(draw)["query IoU"] for i, draw in enumerate(draws, 1)}
    return summarise(pooled) | reliability(pooled) | (each if len(draws) > 1 else {})
