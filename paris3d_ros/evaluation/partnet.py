"""The paper's category mIoU, asking for each part by name."""

import csv
import re
from collections import defaultdict
from pathlib import Path

import numpy as np
from tqdm import tqdm

from paris3d_ros.evaluation.queries import Outcome, percent, read_object
from paris3d_ros.models.compact import SHIPPED
from paris3d_ros.models.compact.model import CompactModel
from paris3d_ros.pipeline.segmenter import Segmenter
from paris3d_ros.shapes.workshop import Surface
from paris3d_ros.teaching.examples import TaughtObject, example
from paris3d_ros.teaching.taught import teach

TAUGHT = Path(".cache/partnet.safetensors")


def _split(folder: Path, name: str) -> list[dict[str, str]]:
    with (folder / "index.csv").open(encoding="utf-8") as index:
        return [row for row in csv.DictReader(index) if row["split"] == name]


def taught_miou(segmenter: Segmenter, folder: Path) -> dict[str, tuple[float, int]]:
    """`category_miou` of one model that is taught all the shots, with their part names alone."""
    shots: dict[str, list[Surface]] = defaultdict(list)
    for row in _split(folder, "shot"):
        shot = read_object(folder / row["file"])
        kind, parts = (
            re.sub(r"\B([A-Z])", r" \1", row["category"]).lower(),
            [str(part) for part in shot.parts],
        )
        shots[kind].append(example(kind, parts, shot.xyz, shot.rgb, shot.label))
    objects = [TaughtObject(k, dict.fromkeys(c[0].parts, ""), c) for k, c in shots.items()]
    teach(objects, TAUGHT, CompactModel(SHIPPED, segmenter.device))
    return category_miou(Segmenter(TAUGHT, str(segmenter.device)), folder)


def category_miou(segmenter: Segmenter, folder: Path) -> dict[str, tuple[float, int]]:
    """Over the index's test split: IoU averaged over objects, then parts, then categories."""
    rows = _split(folder, "test")
    ious: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row in tqdm(rows, "objects", leave=False, disable=None):
        surface = read_object(folder / row["file"])
        scene = segmenter.observe(surface.xyz, surface.rgb)
        for part in surface.parts:
            if (truth := surface.mask(part)).any():
                line = {"file": row["file"], "query": f"the {part}", "kind": "name"}
                outcome = Outcome.of(line, scene.ask(line["query"]), truth, len(truth))
                ious[row["category"]][part].append(outcome.iou)
    means = {name: [float(np.mean(v)) for v in parts.values()] for name, parts in ious.items()}
    return {
        "category mIoU": percent([float(np.mean(parts)) for parts in means.values()]),
        **{f"  {name}": percent(parts) for name, parts in sorted(means.items())},
    }
