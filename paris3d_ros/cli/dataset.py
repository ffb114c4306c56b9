"""Build views, masks and instructions from part-labelled clouds, as RPSeg3D was built."""

import argparse
from pathlib import Path

from paris3d_ros.errors import Paris3dError
from paris3d_ros.limits import MAX_VIEWS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, help="the folder to write")
    parser.add_argument("--data", type=Path, help="labelled .npz files, or a split of RPSeg3D")
    parser.add_argument(
        "--household",
        action="store_true",
        help="the shipped lmm's train and val sets: generated objects and those of --data, with "
        "settings of their own",
    )
    parser.add_argument("--views", type=int, default=10, help="of each object (default: 10)")
    parser.add_argument("--pixels", type=int, default=512, help="their side (default: 512)")
    parser.add_argument("--released-views", action="store_true", help="use PARIS3D's cameras")
    parser.add_argument("--phrasings", type=int, default=5, help="of each query type (default: 5)")
    parser.add_argument("--teacher", metavar="MODEL", help="distil explanations from this model")
    parser.add_argument("--device", default="auto", help="the teacher's")
    parser.add_argument("--precision", default="auto", help="the teacher's")


def run(options: argparse.Namespace) -> int:
    most = 10 if options.released_views else MAX_VIEWS
    if not (1 <= options.views <= most and 32 <= options.pixels <= 2048 and options.phrasings > 0):
        raise Paris3dError(f"give 1 to {most} views, 32 to 2048 pixels, and 1 phrasing or more")
    if options.household:
        from paris3d_ros.training.lmm.household import build_household

        build_household(options.out, options.data)
        return 0
    if not options.data:
        raise Paris3dError("name the labelled clouds with --data, or ask for --household")

    from paris3d_ros.evaluation.labelled import list_labelled, read_labelled
    from paris3d_ros.models.lmm.loading import load_lmm
    from paris3d_ros.models.loading import choose_device
    from paris3d_ros.training.lmm.dataset import Plan, build_dataset

    files = list_labelled(options.data)
    teacher = options.teacher and load_lmm(
        options.teacher, choose_device(options.device), options.precision
    )
    plan = Plan(
        options.views, options.pixels, options.released_views, options.phrasings, options.phrasings
    )
    objects = ((file, read_labelled(options.data, file)) for file in files)
    count, instructions = build_dataset(objects, options.out, plan, teacher)
    print(f"{options.out}: {count} objects, {instructions} instructions")
    return 0
