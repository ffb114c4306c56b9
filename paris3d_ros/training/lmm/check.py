"""`make lmm-check`: from the pretrained weights, the model must learn two parts of two objects."""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from paris3d_ros.evaluation.queries import Outcome
from paris3d_ros.models.lmm.config import SMALL
from paris3d_ros.pipeline.segmenter import Segmenter
from paris3d_ros.shapes import generate
from paris3d_ros.training.lmm.dataset import Plan, build_dataset
from paris3d_ros.training.lmm.instructions import Instruction, write_instructions
from paris3d_ros.training.lmm.recipe import QUICK
from paris3d_ros.training.lmm.trainer import train_lmm

LEAST_IOU = 0.7
# Both objects get the same two questions, so an answer needs the image as well as the text.
HOLD, WORK = "Where do I hold it?", "Which part does its job?"
ANSWERS = {"mug": {HOLD: "handle", WORK: "body"}, "knife": {HOLD: "handle", WORK: "blade"}}
RECIPE = replace(
    QUICK,
    steps=100,
    warm_up=10,
    batch=4,
    spoken_views=10,
    other_views=2,
    neck_steps=0,
    polish_steps=0,
)


def main() -> int:
    """Train, then ask through the pipeline, where the model must write [SEG] itself."""
    surfaces = {kind: generate(kind, 0) for kind in ANSWERS}
    with tempfile.TemporaryDirectory() as name:
        data, cache, out = (Path(name) / folder for folder in ("data", "cache", "out"))
        build_dataset(surfaces.items(), data, Plan(pixels=SMALL.view_pixels, lessons=0))
        for kind, answers in ANSWERS.items():
            taught = [Instruction("normal", q, [(part, [part])]) for q, part in answers.items()]
            write_instructions(data / kind, taught)
        train_lmm(SMALL, RECIPE, data, cache, out)
        segmenter = Segmenter(out)

    ious = []
    for kind, surface in surfaces.items():
        scene = segmenter.observe(surface.xyz, surface.rgb)
        for query, part in ANSWERS[kind].items():
            result, truth = scene.ask(query), surface.mask(part)
            line = {"file": kind, "query": query, "kind": "function"}
            ious.append(Outcome.of(line, result, truth, len(truth)).iou)
            print(f"{kind:<7}{query:<27}{result.label or 'not found':<11}3D IoU {ious[-1]:.2f}")
    passed = min(ious) >= LEAST_IOU
    print("Passed." if passed else f"Failed: each needs {LEAST_IOU}.")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
