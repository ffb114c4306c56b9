"""Train the paper's model on a dataset. A stopped run goes on where it left off."""

import argparse
from dataclasses import fields, replace
from pathlib import Path

from paris3d_ros.errors import Paris3dError
from paris3d_ros.models.lmm.config import SIZES
from paris3d_ros.training.lmm.recipe import RECIPES, Recipe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dataset", type=Path, help="a folder that `paris3d dataset` wrote")
    parser.add_argument("out", type=Path, help="the folder to write, for use as --model")
    parser.add_argument("--size", choices=SIZES, default="small", help="(default: small)")
    parser.add_argument("--recipe", choices=RECIPES, default="paper", help="(default: paper)")
    parser.add_argument("--image-backbone", metavar="NAME", help="in place of the size's SAM")
    parser.add_argument("--text-backbone", metavar="NAME", help="in place of its multimodal LM")
    parser.add_argument(
        "--cache", type=Path, default=Path(".cache/lmm/run"), help="for features and checkpoints"
    )
    parser.add_argument("--cpu", action="store_true", help="even where there is a GPU")
    group = parser.add_argument_group("in place of the recipe's")
    for setting in fields(Recipe):
        group.add_argument(f"--{setting.name.replace('_', '-')}", type=setting.type, metavar="N")


def run(options: argparse.Namespace) -> int:
    given = {
        s.name: value for s in fields(Recipe) if (value := getattr(options, s.name)) is not None
    }
    for name, value in given.items():
        least = 1 if name in ("steps", "batch", "accumulation", "spoken_views") else 0
        if not least <= value < float("inf"):
            raise Paris3dError(f"--{name.replace('_', '-')} must be {least} or more, not {value}")
    config = SIZES[options.size]
    config = replace(
        config,
        sam=options.image_backbone or config.sam,
        language_model=options.text_backbone or config.language_model,
    )
    recipe = replace(RECIPES[options.recipe], **given)

    import torch

    from paris3d_ros.training.lmm.trainer import train_lmm

    torch.set_flush_denormal(True)  # A CPU is very slow on them.
    train_lmm(config, recipe, options.dataset, options.cache, options.out, options.cpu)
    return 0
