"""The cache of backbone features that the part decoder trains on, one file an example."""

import multiprocessing
import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from tqdm import tqdm

from paris3d_ros.corpus.loading import load_kinds
from paris3d_ros.geometry.subject import Subject, prepare, stood_up
from paris3d_ros.io.atomic import replacing
from paris3d_ros.models.compact.backbone import IMAGE_BACKBONE, ImageBackbone
from paris3d_ros.models.compact.descriptors import describe_superpoints
from paris3d_ros.shapes import generate, recipes
from paris3d_ros.shapes.workshop import Surface
from paris3d_ros.training.plan import OPERATED, Example, Table
from paris3d_ros.training.sources import load_source
from paris3d_ros.training.tables import capture_table
from paris3d_ros.training.wear import Capture, bare_capture, capture, scrap, without_hidden
from paris3d_ros.vocabulary import PARTS, SCRAP

_POINTS = (16_000, 26_000, 30_000, 30_000, 38_000)
# A training object's file keeps this many of its superpoints, drawn at random.
_KEPT = 512

Features = dict[str, torch.Tensor]


def cache_features(examples: Sequence[Example | Table], folder: Path, device: str) -> None:
    """Encode the examples that the folder lacks."""
    fill_cache(partial(_encode, device), examples, folder)


def fill_cache(
    encode: Callable[[Example | Table], Features], planned: Sequence[Example | Table], folder: Path
) -> None:
    """Write the file of each one that the folder lacks, one process a core."""
    folder.mkdir(parents=True, exist_ok=True)
    jobs = [one for one in planned if not one.path(folder).exists()]
    if not jobs:
        return
    with multiprocessing.get_context("spawn").Pool(min(8, os.cpu_count() or 1)) as pool:
        done = pool.imap_unordered(partial(_write, encode, folder), jobs)
        for _ in tqdm(done, folder.name, len(jobs), mininterval=5):
            pass


def _write(
    encode: Callable[[Example | Table], Features], folder: Path, planned: Example | Table
) -> None:
    torch.set_num_threads(1)
    with replacing(planned.path(folder)) as temporary:
        save_file(encode(planned), temporary)


@cache
def _backbone(device: str) -> ImageBackbone:
    return ImageBackbone(IMAGE_BACKBONE, torch.device(device))


def _whole(example: Example, rng: np.random.Generator) -> tuple[Surface, bool]:
    """The example's object, and whether its z is up."""
    if (source := example.source) is None:
        return generate(example.kind, example.seed, int(rng.choice(_POINTS))), True
    return without_hidden(
        load_source(source, load_kinds()[example.kind].parts), rng
    ), source.upright


def capture_example(example: Example, rng: np.random.Generator) -> Capture:
    """The example's object, as a sensor gives it."""
    if example.kind == SCRAP:
        return scrap(generate(str(rng.choice(list(recipes()))), example.seed, 20_000), rng)
    surface, upright = _whole(example, rng)
    if example.bare:
        return bare_capture(surface, upright, rng)
    source = example.source
    large = np.ptp(surface.xyz, axis=0).max() > 0.6 if source is None else not source.complete
    return capture(surface, upright, rng, example.one_view, large or example.kind in OPERATED)


def capture_planned(planned: Example | Table) -> tuple[list[Capture], np.random.Generator]:
    """The example's capture or the table's, and its own generator for any further draws."""
    if isinstance(planned, Table):
        rng = np.random.default_rng([planned.seed, 3])
        return list(capture_table([_whole(thing, rng) for thing in planned.things], rng)), rng
    rng = np.random.default_rng([planned.seed, 1, *planned.kind.encode()])
    return [capture_example(planned, rng)], rng


def subject_of(seen: Capture, views: int) -> Subject:
    rgb = seen.surface.rgb if seen.coloured else None
    return stood_up(prepare(seen.surface.xyz, rgb, views, seen.up, seen.viewpoint))


@torch.no_grad()
def _encode_capture(backbone: ImageBackbone, seen: Capture, views: int) -> Features:
    """The decoder's inputs, with each superpoint's size and its shares of the parts."""
    surface, subject, names = seen.surface, subject_of(seen, views), list(PARTS)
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
    """The look, shape and overall that `_encode_capture` packed, of these superpoints."""
    look = features["look"][rows] * features["step"][rows].float()
    return look, features["shape"][rows].float(), features["overall"].float()


def few_views(seen: Capture, rng: np.random.Generator) -> int:
    """Few views cost less, and teach the decoder to do without the ones that it lacks."""
    return int(rng.choice([4, 5, 6] if seen.viewpoint is None else [2, 3, 3]))


def load_table(path: Path) -> list[tuple[Features, str]]:
    """The objects in a table's file, each with its kind."""
    objects: dict[tuple[str, str], Features] = defaultdict(dict)
    for key, value in load_file(path).items():
        number, kind, name = key.split("/")
        objects[number, kind][name] = value
    return [(features, kind) for (_, kind), features in sorted(objects.items())]


def _encode(device: str, planned: Example | Table) -> Features:
    if isinstance(planned, Table):
        return _encode_table(planned, _backbone(device))
    return _encode_example(planned, _backbone(device))


def _encode_example(example: Example, backbone: ImageBackbone) -> Features:
    (seen,), rng = capture_planned(example)
    views = 10 if example.held_out and seen.viewpoint is None else few_views(seen, rng)
    features = _encode_capture(backbone, seen, views)
    kept = slice(None) if example.held_out else rng.permutation(len(features["size"]))[:_KEPT]
    return {name: value if name == "overall" else value[kept] for name, value in features.items()}


def _encode_table(table: Table, backbone: ImageBackbone) -> Features:
    captures, _ = capture_planned(table)
    return {
        f"{number}/{seen.surface.kind}/{name}": value
        for number, seen in enumerate(captures)
        for name, value in _encode_capture(backbone, seen, 3).items()
    }
