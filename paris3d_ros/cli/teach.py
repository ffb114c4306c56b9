"""Teach the compact model your own objects and parts, from a few labelled clouds."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("examples", type=Path, help="a YAML file, as docs/teaching.md describes")
    parser.add_argument("out", type=Path, help="the .safetensors file to write, for use as --model")
    parser.add_argument("--device", default="auto", help="auto, cpu, cuda or cuda:N")


def run(options: argparse.Namespace) -> int:
    from paris3d_ros.errors import ModelError
    from paris3d_ros.models.compact import SHIPPED
    from paris3d_ros.models.compact.model import CompactModel
    from paris3d_ros.models.loading import choose_device
    from paris3d_ros.teaching.examples import read_examples
    from paris3d_ros.teaching.taught import teach

    if options.out.suffix != ".safetensors" or not options.out.parent.is_dir():
        raise ModelError(f"{options.out}: name a .safetensors file in a folder that exists")
    objects = read_examples(options.examples)
    teach(objects, options.out, CompactModel(SHIPPED, choose_device(options.device)))
    for one in objects:
        print(f"{one.name}: {', '.join(one.parts)}, from {len(one.clouds)} clouds")
    return 0
