"""Time the library and the command line on generated clouds."""

import argparse

from paris3d_ros.cli.options import add_model_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=1000, help="of the generated clouds")
    parser.add_argument("--repeats", type=int, default=5, help="clouds for each case")
    add_model_options(parser)


def run(options: argparse.Namespace) -> int:
    from paris3d_ros.cli.options import load_segmenter
    from paris3d_ros.evaluation.timing import time_commands, time_library

    seeds = range(options.seed, options.seed + max(1, options.repeats))
    flags = ["--model", options.model, "--device", options.device, "--views", str(options.views)]
    for line in time_commands(flags, seeds):
        print(line, flush=True)
    for line in time_library(load_segmenter(options), seeds):
        print(line, flush=True)
    return 0
