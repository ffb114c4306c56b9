"""The paper's category mIoU, asking for each part by name."""

import csv
from collections import defaultdict
from pathlib import Path

import numpy as np
from tqdm import tqdm

from paris3d_ros.evaluation.queries import Outcome, percent, read_object
from paris3d_ros.pipeline.segmenter import Segmenter


def category_miou(segmenter: Segmenter, folder: Path) -> dict[str, tuple[float, int]]:
    """Over the index's test split: IoU averaged over objects, then parts, then categories."""
    with (folder / "index.csv").open(encoding="utf-8") as index:
        rows = [row for row in csv.DictReader(index) if row["split"] == "test"]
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
