"""Score a model on a folder of labelled test data."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from paris3d_ros.cli.options import add_model_options, load_segmenter

_TESTS = {
    "objects": "queries.jsonl on lone objects",
    "rotated": "the same, turned at random",
    "noisy": "the same, with 2 mm of noise and no colour",
    "tables": "the same, three to five on a simulated table",
    "frames": "queries.jsonl with pixel boxes, on depth-camera frames",
    "partnet": "index.csv's test split, by part name",
    "partnet-taught": "the same, after teaching the compact model from its shots",
    "rpseg": "a split of RPSeg3D, by part name or by --instructions",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="laid out as docs/results.md describes")
    tests = "; ".join(f"{name}: {meaning}" for name, meaning in _TESTS.items())
    parser.add_argument("--test", choices=_TESTS, default="objects", help=tests)
    parser.add_argument("--instructions", type=Path, help="a folder that `paris3d dataset` wrote")
    parser.add_argument("--draws", type=int, default=1, help="of the turns or noise, to pool")
    add_model_options(parser)


def run(options: argparse.Namespace) -> int:
    from paris3d_ros.errors import CloudError, Paris3dError
    from paris3d_ros.evaluation import frames, partnet, queries, rpseg, tables

    if options.instructions and options.test != "rpseg":
        raise Paris3dError("--instructions goes with --test rpseg")
    if options.draws not in (range(1, 101) if options.test in ("rotated", "noisy") else [1]):
        raise Paris3dError("--draws is from 1 to 100, and goes with --test rotated or noisy")
    segmenter, folder = load_segmenter(options), options.folder
    whole_tests: dict[str, Callable[..., dict[str, tuple[float, int]]]] = {
        "tables": tables.score_tables,
        "frames": frames.score_frames,
        "partnet": partnet.category_miou,
        "partnet-taught": partnet.taught_miou,
        "rpseg": partial(rpseg.score_rpseg, instructions=options.instructions),
    }
    change = {"rotated": queries.rotated, "noisy": queries.noisy_and_colourless}.get(options.test)
    try:
        if options.test in whole_tests:
            scores = whole_tests[options.test](segmenter, folder)
        else:
            seeds = range(options.draws)
            draws = [list(queries.run_queries(segmenter, folder, change, seed)) for seed in seeds]
            scores = queries.summarise_draws(draws)
    except KeyError as error:
        raise CloudError(f"{folder}: the {options.test} test needs {error} in each entry") from None
    print(f"{'':<34}{'%':>6}{'of':>6}")
    for name, (value, count) in scores.items():
        print(f"{name:<34}{value:6.1f}{count:6d}")
    return 0
