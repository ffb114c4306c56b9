"""Time the product and the paper's recipe on generated clouds."""

import argparse
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec

from paris3d_ros.cli.options import add_model_options, load_segmenter

_PATHS = ("commands", "library", "service", "baseline")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=1000, help="of the generated clouds")
    parser.add_argument("--repeats", type=int, default=5, help="clouds for each case")
    parser.add_argument("--only", nargs="+", choices=_PATHS, default=_PATHS, help="what to time")
    add_model_options(parser)


def run(options: argparse.Namespace) -> int:
    for line in _lines(options):
        print(line, flush=True)
    return 0


def _lines(options: argparse.Namespace) -> Iterator[str]:
    from paris3d_ros.evaluation import timing

    seeds = range(options.seed, options.seed + max(1, options.repeats))
    chosen = {name: getattr(options, name) for name in ("model", "device", "views")}
    if "commands" in options.only:
        yield from timing.time_commands([f"--{k}={v}" for k, v in chosen.items()], seeds)
    loaded = cache(lambda: load_segmenter(options))
    if "library" in options.only:
        yield from timing.time_library(loaded(), seeds)
    if "service" in options.only and not find_spec("paris3d_ros.srv"):
        yield "service: not timed, as it needs ROS 2: run this under scripts/with-ros"
    elif "service" in options.only:
        from paris3d_ros.ros.timing import time_service

        yield from time_service(loaded(), [f"{k}:={v}" for k, v in chosen.items()], seeds)
    if "baseline" in options.only:
        yield from timing.time_baseline(options.device, seeds[0])
