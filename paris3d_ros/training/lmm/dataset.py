"""RPSeg3D's construction (section 3.1, Figure 3), on any part-labelled clouds."""

import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from paris3d_ros.errors import CloudError
from paris3d_ros.geometry.render import render
from paris3d_ros.geometry.subject import prepare
from paris3d_ros.models.base import Captured
from paris3d_ros.models.lmm.model import LmmModel
from paris3d_ros.models.lmm.released_views import POSES, render_released
from paris3d_ros.shapes.workshop import Surface
from paris3d_ros.training.lmm.borrowed import borrow
from paris3d_ros.training.lmm.distillation import distil
from paris3d_ros.training.lmm.enrichment import fact_sentence
from paris3d_ros.training.lmm.instructions import Instruction, write_instructions
from paris3d_ros.training.lmm.records import Record, read_record, write_record
from paris3d_ros.training.lmm.wording import Wording

QUERIES_FILE = "queries.jsonl"


@dataclass(frozen=True)
class Plan:
    """What is written for each object.

    Attributes:
        views: K.
        pixels: Their side.
        released_views: Whether to use the released checkpoints' cameras.
        normal: Phrasings of a normal query, for each part.
        enriched: Phrasings of a 3D query, for each part.
        lessons: Further instructions that the compact model also learns from.
        facts: Whether explanations end with measured facts.
        held_out: Whether to use the corpus's validation lines, which training never sees.
    """

    views: int = len(POSES)
    pixels: int = 512
    released_views: bool = False
    normal: int = 5
    enriched: int = 5
    lessons: int = 24
    facts: bool = True
    held_out: bool = False


def instruct(record: Record, plan: Plan, teacher: LmmModel | None = None) -> list[Instruction]:
    """Write and return an object's instructions. They depend only on the record and the plan."""
    rng = np.random.default_rng(zlib.crc32(record.folder.name.encode()))
    wording = Wording(record, rng, plan.held_out)
    taught = distil(teacher, record) if teacher else {}
    instructions = []
    for part in record.parts:
        remark = taught.get(part, wording.purpose(part))
        remark = f"{remark} {fact_sentence(record, part)}".strip() if plan.facts else remark
        for write, count in ((wording.normal, plan.normal), (wording.enriched, plan.enriched)):
            drawn = {entry.question: entry for entry in (write(part) for _ in range(3 * count))}
            instructions += [replace(entry, remark=remark) for entry in drawn.values()][:count]
    if record.parts:
        instructions += [*borrow(record, plan.lessons, rng, plan.held_out), *wording.talk()]
    write_instructions(record.folder, instructions)
    return instructions


def build_dataset(
    objects: Iterable[tuple[str, Surface]], out: Path, plan: Plan, teacher: LmmModel | None = None
) -> tuple[int, int]:
    """Write a folder for each named object, and `QUERIES_FILE` for evaluation.

    Returns:
        The number of objects and of instructions.
    """
    lines, written, total = [], 0, 0
    for file, surface in tqdm(objects, "objects", disable=None):
        folder = out / "-".join(Path(file).with_suffix("").parts)
        _render(folder, surface, plan)
        instructions = instruct(read_record(folder), plan, teacher)
        written, total = written + 1, total + len(instructions)
        lines += [
            {"file": file, "query": entry.question, "kind": entry.type, "parts": entry.masks[0][1]}
            for entry in instructions
            if entry.masks and entry.type in ("normal", "3d")
        ]
    if not total:
        raise CloudError("there is no object with a labelled part")
    (out / QUERIES_FILE).write_text("".join(f"{json.dumps(line)}\n" for line in lines), "utf-8")
    return written, total


def _render(folder: Path, surface: Surface, plan: Plan) -> None:
    surface, cpu = surface.take(np.isfinite(surface.xyz).all(1)), torch.device("cpu")
    if len(surface.xyz) < 2 or not np.ptp(surface.xyz, axis=0).any():
        raise CloudError(f"{folder.name}: the cloud holds no surface")
    rgb = surface.rgb if surface.rgb.any() else None
    subject = prepare(surface.xyz, rgb, plan.views)
    if plan.released_views:
        captured = Captured(**vars(subject), xyz=surface.xyz, rgb=rgb)
        views = render_released(captured, plan.pixels, cpu)
    else:
        views = render(subject.sample, subject.cameras, plan.pixels, cpu)
    write_record(folder, surface, subject, views)
