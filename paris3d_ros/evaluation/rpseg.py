"""The paper's Tables 2 and 3: category mIoU by type of query, and by part name."""

from collections import defaultdict
from pathlib import Path

import numpy as np
from tqdm import tqdm

from paris3d_ros.evaluation.labelled import list_labelled, read_labelled
from paris3d_ros.evaluation.queries import Outcome, percent, read_queries
from paris3d_ros.pipeline.segmenter import Segmenter
from paris3d_ros.shapes.workshop import Surface


def score_rpseg(
    segmenter: Segmenter, folder: Path, instructions: Path | None = None
) -> dict[str, tuple[float, int]]:
    """IoU averaged over the queries for a part, then a category's parts, then categories.

    Args:
        segmenter: The model.
        folder: A split of labelled clouds.
        instructions: A folder whose queries.jsonl has each query's type as its `kind`, for
            Table 2; None to ask for each part by name, for Table 3.
    """
    queries = read_queries(instructions) if instructions else None
    ious: dict[tuple[str, str, str], list[float]] = defaultdict(list)
    for file in tqdm(queries or list_labelled(folder), "objects", leave=False, disable=None):
        surface = read_labelled(folder, file)
        scene = segmenter.observe(surface.xyz, surface.rgb)
        for line in queries[file] if queries else _by_name(file, surface):
            if (truth := surface.mask(*line["parts"])).any():
                outcome = Outcome.of(line, scene.ask(line["query"]), truth, len(truth))
                ious[line["kind"], surface.kind, line["parts"][0]].append(outcome.iou)

    parts: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for (kind, category, _), values in sorted(ious.items()):
        parts[kind][category].append(float(np.mean(values)))
    scores, means = {}, []
    for kind, categories in parts.items():
        means.append([float(np.mean(values)) for values in categories.values()])
        scores[f"category mIoU, {kind} queries"] = percent(means[-1])
        scores |= {f"  {name}, {kind}": percent(values) for name, values in categories.items()}
    return scores | {"overall": percent([float(np.mean(values)) for values in means])}


def _by_name(file: str, surface: Surface) -> list[dict]:
    return [
        {
            "file": file,
            "kind": "name",
            "parts": [part],
            "query": f"the {part} of this {surface.kind}",
        }
        for part in surface.parts
    ]
