"""The cache of backbone features that the part decoder trains on, one file an example."""

import multiprocessing
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from tqdm import tqdm

from paris3d_ros.corpus.loading import load_kinds
from paris3d_ros.geometry.subject import prepare, stood_up
from paris3d_ros.io.atomic import replacing
from paris3d_ros.models.compact.backbone import IMAGE_BACKBONE, ImageBackbone
from paris3d_ros.models.compact.descriptors import describe_superpoints
from paris3d_ros.shapes import generate, recipes
from paris3d_ros.training.plan import OPERATED, Example
from paris3d_ros.training.sources import load_source
from paris3d_ros.training.wear import Capture, capture, scrap, without_hidden
from paris3d_ros.vocabulary import PARTS, SCRAP

_POINTS = 26_000
# A training object's file keeps this many of its superpoints, drawn at random.
_KEPT = 512

Features = dict[str, torch.Tensor]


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
    source, large = example.source, example.kind in OPERATED
    if source is None:
        surface = generate(example.kind, example.seed, _POINTS)
        large |= np.ptp(surface.xyz, axis=0).max() > 0.6
    else:
        surface = without_hidden(load_source(source, load_kinds()[example.kind].parts), rng)
        large |= not source.complete
    return capture(surface, source is None or source.upright, rng, example.one_view, large)


@torch.no_grad()
def encode_capture(
    backbone: ImageBackbone, seen: Capture, views: int, names: Sequence[str]
) -> Features:
    """The decoder's inputs, with each superpoint's size and its shares of the named parts."""
    surface = seen.surface
    rgb = surface.rgb if seen.coloured else None
    subject = stood_up(prepare(surface.xyz, rgb, views, seen.up, seen.viewpoint))
    look, overall = backbone(subject, backbone.render(subject))

    # The last column collects the points of no known part.
    column = np.array([*(names.index(name) for name in surface.parts), len(names)])
    shares = np.zeros((len(look), len(names) + 1), np.float32)
    group = subject.superpoints.of_sample[subject.sample.of_point]
    np.add.at(shares, (group, column[surface.label]), 1)
    # Bytes hold the image features well enough, and let the whole cache stay in memory.
    step = look.abs().amax(1, keepdim=True).clamp(min=1e-3) / 127
    arrays = {
        "step": step,
        "overall": overall,
        "shape": describe_superpoints(subject),
        "shares": (shares / shares.sum(1, keepdims=True))[:, :-1],
        "size": subject.superpoints.size,
    }
    halves = {k: torch.as_tensor(v).to("cpu", torch.half).contiguous() for k, v in arrays.items()}
    return halves | {"look": (look / step).round().to("cpu", torch.int8)}


def decoder_inputs(
    features: Features, rows: torch.Tensor | slice = slice(None)
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """The look, shape and overall that `encode_capture` packed, of these superpoints."""
    look = features["look"][rows] * features["step"][rows].float()
    return look, features["shape"][rows].float(), features["overall"].float()


def few_views(seen: Capture, rng: np.random.Generator) -> int:
    """Few views cost less, and teach the decoder to do without the ones that it lacks."""
    return int(rng.choice([4, 5, 6] if seen.viewpoint is None else [2, 3, 3]))


def _encode(job: tuple[Example, Path, str]) -> None:
    example, path, device = job
    rng = np.random.default_rng([example.seed, 1, *example.kind.encode()])
    seen = capture_example(example, rng)
    views = 10 if example.held_out and seen.viewpoint is None else few_views(seen, rng)
    features = encode_capture(_backbone(device), seen, views, list(PARTS))
    if not example.held_out:
        kept = torch.as_tensor(rng.permutation(len(features["size"]))[:_KEPT])
        features = {k: v if k == "overall" else v[kept] for k, v in features.items()}
    with replacing(path) as temporary:
        save_file(features, temporary)
