"""Median times on generated clouds, stage by stage."""

import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

import numpy as np

from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.files import write_cloud
from paris3d_ros.models.loading import choose_device
from paris3d_ros.pipeline.segmenter import Segmenter
from paris3d_ros.shapes import generate
from paris3d_ros.shapes.table import table_top

KINDS = ("mug", "hammer", "bottle", "scissors", "kettle", "spoon", "jar", "pliers")
QUERIES = ("where do I hold it?", "the part that does the work", "everything but the handle")
SIZES = (3_000, 30_000, 300_000, 3_000_000)


def object_cloud(seed: int, points: int) -> Cloud:
    """Exactly this many points. Past 300,000, points repeat with a little noise."""
    surface = generate(KINDS[seed % len(KINDS)], seed, min(points, 300_000))
    xyz = np.resize(surface.xyz, (points, 3))
    xyz += 1e-4 * np.random.default_rng(seed).standard_normal((points, 3), np.float32)
    return Cloud(xyz, np.resize(surface.rgb, (points, 3)))


def table_cloud(seed: int) -> Cloud:
    table = table_top([generate(kind, seed) for kind in KINDS], seed)
    return Cloud(table.xyz, table.rgb)


def _peak_gigabytes(who: int) -> float:
    return resource.getrusage(who).ru_maxrss * 1024 / 1e9


def time_stages(segmenter: Segmenter, cloud: Cloud) -> list[float]:
    """Seconds to find the objects, to encode them, to the first answer, and for a further one."""
    marks = {"start": perf_counter()}
    scene = segmenter.observe(cloud.xyz, cloud.rgb)
    marks["encoding"] = perf_counter()
    scene.ask(QUERIES[0], progress=lambda stage, _: marks.setdefault(stage, perf_counter()))
    first = perf_counter()
    for query in QUERIES[1:]:
        scene.ask(query)
    return [
        marks["encoding"] - marks["start"],
        marks["answering"] - marks["encoding"],
        first - marks["start"],
        (perf_counter() - first) / len(QUERIES[1:]),
    ]


def time_library(segmenter: Segmenter, seeds: range) -> Iterator[str]:
    """A table's lines: a row for each size of lone object, and one for a table top."""
    time_stages(segmenter, object_cloud(0, SIZES[0]))
    columns = ("find objects", "encode", "first answer", "next answer")
    yield f"{'library, ms':<28}" + "".join(f"{name:>14}" for name in columns)
    cases = {f"{size:,} points": (lambda seed, n=size: object_cloud(seed, n)) for size in SIZES}
    for name, make in {**cases, "640x480, eight objects": table_cloud}.items():
        medians = np.median([time_stages(segmenter, make(seed)) for seed in seeds], axis=0)
        yield f"{name:<28}" + "".join(f"{1000 * value:14.0f}" for value in medians)
    yield f"peak memory of all the above: {_peak_gigabytes(resource.RUSAGE_SELF):.2f} GB"


def time_commands(flags: list[str], seeds: range) -> Iterator[str]:
    """Lines on `paris3d --help` and on `paris3d segment` with these flags, start-up included."""

    def seconds(*arguments: str) -> float:
        start = perf_counter()
        command = [sys.executable, "-m", "paris3d_ros.cli", *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return perf_counter() - start

    yield f"paris3d --help: {np.median([seconds('--help') for _ in seeds]):.2f} s"
    with tempfile.TemporaryDirectory() as folder:
        path, times = Path(folder) / "object.ply", []
        for seed in seeds:
            write_cloud(path, object_cloud(seed, 30_000))
            times.append(seconds("segment", str(path), QUERIES[0], *flags))
    peak = _peak_gigabytes(resource.RUSAGE_CHILDREN)
    yield f"paris3d segment, 30,000 points: {np.median(times):.2f} s, {peak:.2f} GB"


def time_baseline(device: str, seed: int) -> Iterator[str]:
    """Lines on one query by the paper's recipe, on 30,000 points, stage by stage."""
    from paris3d_ros.evaluation.baseline import load_baseline

    cloud = object_cloud(seed, 30_000)
    stages = load_baseline(choose_device(device))(cloud.xyz, cloud.rgb, QUERIES[0])
    yield f"the paper's recipe, for every query: {sum(stages.values()):.1f} s"
    yield from (f"  {name}: {seconds:.2f} s" for name, seconds in stages.items())
