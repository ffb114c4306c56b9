"""The cache of backbone features that the part decoder trains on, one file an example."""

import multiprocessing
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from tqdm import tqdm

from paris3d_ros.corpus.loading import load_kinds
from paris3d_ros.geometry.subject import prepare
from paris3d_ros.io.atomic import replacing
from paris3d_ros.models.compact.backbone import IMAGE_BACKBONE, ImageBackbone
from paris3d_ros.models.compact.descriptors import describe_superpoints
from paris3d_ros.shapes import generate, recipes
from paris3d_ros.training.sources import Source, load_source
from paris3d_ros.training.wear import Capture, capture, scrap, without_hidden
from paris3d_ros.vocabulary import PARTS, SCRAP

# What robots handle most is generated three times as often as the rest.
_COMMON = {
    "mug", "cup", "bowl", "pan", "pot", "pot lid", "kettle", "pitcher", "bottle", "jar", "can",
    "spray bottle", "carton", "box", "knife", "scissors", "hammer", "screwdriver", "wrench", "pen",
    "pliers", "spring clamp", "tongs", "spoon", "fork", "spatula", "brush", "drill", "faucet",
}  # fmt: skip
_MOST_VARIED = {"bottle": 8, "mug": 5, SCRAP: 6}
_COMPLETE_REPEATS = 9

Features = dict[str, torch.Tensor]


@dataclass(frozen=True)
class Example:
    """One capture of one object: a public one, or with no `source` a generated one."""

    kind: str
    seed: int
    held_out: bool
    source: Source | None = None
    one_view: bool = False

    def path(self, folder: Path) -> Path:
        stem = self.kind if self.source is None else "-".join(self.source.path.parts[-3:])
        return folder / f"{stem}-{self.seed}.safetensors"


def plan_examples(sources: list[Source], rounds: int) -> list[Example]:
    """The public objects, then `rounds` of every generated kind. The first round is held out."""
    examples = [
        Example(source.kind, 100 * number + repeat, source.held_out, source)
        for number, source in enumerate(sources)
        for repeat in range(_COMPLETE_REPEATS if source.complete else 1)
    ]
    for kind in (*recipes(), SCRAP):
        repeats = _MOST_VARIED.get(kind, 3 if kind in _COMMON else 1)
        examples += [Example(kind, seed, seed < repeats) for seed in range(repeats * rounds)]
    return examples


def plan_single_views(sources: list[Source], rounds: int) -> list[Example]:
    """Further depth images of the common kinds and the real objects, as table tops give them."""
    examples = [
        Example(source.kind, 100 * number + 50 + repeat, False, source, one_view=True)
        for number, source in enumerate(sources)
        for repeat in range(5 if source.complete and not source.held_out else 0)
    ]
    seeds = range(400, 400 + 2 * rounds)
    return examples + [Example(k, s, False, one_view=True) for s in seeds for k in sorted(_COMMON)]


def cache_features(examples: list[Example], folder: Path, device: str) -> None:
    """Encode the examples that the folder lacks, one process a core."""
    folder.mkdir(parents=True, exist_ok=True)
    jobs = [(e, e.path(folder), device) for e in examples if not e.path(folder).exists()]
    if not jobs:
        return
    with multiprocessing.get_context("spawn").Pool(min(8, os.cpu_count() or 1)) as pool:
        for _ in tqdm(pool.imap_unordered(_encode, jobs), "features", len(jobs), mininterval=5):
            pass


@cache
def _backbone(device: str) -> ImageBackbone:
    torch.set_num_threads(1)
    return ImageBackbone(IMAGE_BACKBONE, torch.device(device))


def capture_example(example: Example, rng: np.random.Generator) -> Capture:
    """The example's object, as a sensor gives it."""
    if example.kind == SCRAP:
        return scrap(generate(str(rng.choice(list(recipes()))), example.seed, 20_000), rng)
    if example.source is None:
        return capture(generate(example.kind, example.seed, 20_000), True, rng, example.one_view)
    surface = load_source(example.source, load_kinds()[example.kind].parts)
    return capture(without_hidden(surface, rng), example.source.upright, rng, example.one_view)


@torch.no_grad()
def encode_capture(
    backbone: ImageBackbone, seen: Capture, views: int, names: Sequence[str]
) -> Features:
    """The decoder's inputs, with each superpoint's size and its shares of the named parts."""
    surface = seen.surface
    rgb = surface.rgb if seen.coloured else None
    subject = prepare(surface.xyz, rgb, views, seen.up, seen.viewpoint)
    look, overall = backbone(subject, backbone.render(subject))

    # The last column collects the points of no known part.
    column = np.array([*(names.index(name) for name in surface.parts), len(names)])
    shares = np.zeros((len(look), len(names) + 1), np.float32)
    group = subject.superpoints.of_sample[subject.sample.of_point]
    np.add.at(shares, (group, column[surface.label]), 1)
    arrays = {
        "look": look,
        "overall": overall,
        "shape": describe_superpoints(subject),
        "shares": (shares / shares.sum(1, keepdims=True))[:, :-1],
        "size": subject.superpoints.size,
    }
    return {k: torch.as_tensor(v).to("cpu", torch.half).contiguous() for k, v in arrays.items()}


def few_views(seen: Capture, rng: np.random.Generator) -> int:
    """Few views cost less, and teach the decoder to do without the ones that it lacks."""
    return int(rng.choice([4, 5, 6] if seen.viewpoint is None else [2, 3, 3]))


def _encode(job: tuple[Example, Path, str]) -> None:
    example, path, device = job
    rng = np.random.default_rng([example.seed, 1, *example.kind.encode()])
    seen = capture_example(example, rng)
    views = 10 if example.held_out and seen.viewpoint is None else few_views(seen, rng)
    with replacing(path) as temporary:
        save_file(encode_capture(_backbone(device), seen, views, list(PARTS)), temporary)
