"""The shipped model's objects: generated and public ones, worn as a sensor would see them."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from tqdm import tqdm

from paris3d_ros.geometry.render import render
from paris3d_ros.geometry.subject import prepare
from paris3d_ros.shapes import recipes
from paris3d_ros.training.features import capture_example
from paris3d_ros.training.lmm.dataset import Plan, instruct
from paris3d_ros.training.lmm.records import RECORD_FILE, read_record, write_record
from paris3d_ros.training.plan import HANDLED, Example, plan_examples
from paris3d_ros.training.sources import list_sources

_CAMERAS = 10
_CAPTURES = 4
ROUNDS = 10
# The model would only guess at facts, which the pipeline measures instead.
PLAN = Plan(views=4, pixels=256, normal=2, enriched=1, lessons=32, facts=False)


def plan_household(public: Path | None, rounds: int) -> list[Example]:
    """The public objects whose every point is labelled, and `rounds` of the generated kinds.

    Kinds that robots seldom handle come in every other round, and are not validated on.
    """
    sources = [source for source in list_sources(public) if source.complete] if public else []
    planned = plan_examples(sources, 0)
    examples = [e for e in planned if e.seed % 100 < (1 if e.held_out else _CAPTURES)]
    end = 3 * (rounds + 1)
    for kind in recipes():
        seeds = range(1, end) if kind in HANDLED else range(3, end, 6)
        examples += [Example(kind, seed, held_out=seed < 3) for seed in seeds]
    return examples


def write_example(example: Example, folder: Path, views: int, pixels: int) -> None:
    """Capture the object, and store some of the views that the pipeline would take of it."""
    rng = np.random.default_rng([example.seed, 2, *example.kind.encode()])
    seen = capture_example(example, rng)
    rgb = seen.surface.rgb if seen.coloured else None
    subject = prepare(seen.surface.xyz, rgb, _CAMERAS, seen.up, seen.viewpoint)
    cameras = subject.cameras[rng.permutation(_CAMERAS)[:views]]
    rendered = render(subject.sample, cameras, pixels, torch.device("cpu"))
    write_record(folder, replace(seen.surface, kind=example.kind), subject, rendered)


def build_household(out: Path, public: Path | None, rounds: int = ROUNDS) -> None:
    """Write the datasets `train` and `val`. Objects that are already there are kept."""
    for example in tqdm(plan_household(public, rounds), "objects", disable=None):
        folder = example.path(out / ("val" if example.held_out else "train")).with_suffix("")
        if not (folder / RECORD_FILE).exists():
            write_example(example, folder, PLAN.views, PLAN.pixels)
        instruct(read_record(folder), replace(PLAN, held_out=example.held_out))
