"""Rebuild the compact model's weights. A stopped run goes on where it left off."""

import argparse
from pathlib import Path

ROUNDS = 75
DECODER_STEPS = 10_000
CLOSEUP_STEPS = 18_000
LANGUAGE_STEPS = 5_100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, help="the folder to write, for use as --model")
    parser.add_argument("--data", type=Path, help="labelled objects to add to the generated ones")
    parser.add_argument(
        "--cache", type=Path, default=Path(".cache/training"), help="for features and checkpoints"
    )
    parser.add_argument(
        "--only",
        choices=("decoder", "language"),
        help="train just this half; the close look goes with the decoder",
    )
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="of each generated kind")
    parser.add_argument("--decoder-steps", type=int, default=DECODER_STEPS)
    parser.add_argument("--closeup-steps", type=int, default=CLOSEUP_STEPS)
    parser.add_argument("--language-steps", type=int, default=LANGUAGE_STEPS)
    parser.add_argument("--device", default="auto", help="auto, cpu, cuda or cuda:N")


def run(options: argparse.Namespace) -> int:
    from paris3d_ros.errors import Paris3dError
    from paris3d_ros.models.compact import CLOSEUP_FILE, DECODER_FILE, LANGUAGE_FILE
    from paris3d_ros.models.loading import choose_device
    from paris3d_ros.models.storage import FORMAT_VERSION
    from paris3d_ros.training.calibration import calibrate
    from paris3d_ros.training.closeup import train_closeup
    from paris3d_ros.training.decoder import train_decoder
    from paris3d_ros.training.drafts import cache_drafts, drafts_folder
    from paris3d_ros.training.features import cache_features
    from paris3d_ros.training.language import train_language
    from paris3d_ros.training.plan import plan_drafts, plan_examples, plan_tables
    from paris3d_ros.training.sources import list_sources
    from paris3d_ros.training.validation import write_validation

    steps = options.decoder_steps, options.closeup_steps, options.language_steps
    if options.rounds < 2 or min(steps) < 1:
        raise Paris3dError("training needs 2 rounds or more, and 1 step or more")
    device, out, cache = str(choose_device(options.device)), options.out, options.cache
    out.mkdir(parents=True, exist_ok=True)
    scores: dict[str, float] = {}
    sources = list_sources(options.data) if options.data else []
    examples = plan_examples(sources, options.rounds)
    if options.only != "language":
        features = cache / f"features-{FORMAT_VERSION}"
        tables = plan_tables(sources, options.rounds)
        cache_features([*examples, *tables], features, device)
        scores |= train_decoder(
            examples,
            features,
            out / DECODER_FILE,
            cache / DECODER_FILE,
            options.decoder_steps,
            device,
            tables,
        )
        drafted = drafts_folder(cache, out)
        drafts = cache_drafts(plan_drafts(sources, -(-options.rounds // 3)), drafted, out, device)
        train_closeup(drafts, out / CLOSEUP_FILE, drafted / CLOSEUP_FILE, steps[1], device)
    if options.only != "decoder":
        scores |= train_language(out / LANGUAGE_FILE, cache / LANGUAGE_FILE, steps[2], device)
    if (out / DECODER_FILE).exists() and (out / LANGUAGE_FILE).exists():
        write_validation(examples, cache / "validation")
        scores |= calibrate(out, cache / "validation", device)
    for name, value in scores.items():
        print(f"{name:<44}{value:5.1f}")
    return 0
