"""The paper's ablations on the compact model: `python -m paris3d_ros.training.ablations FOLDER`."""

import shutil
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from paris3d_ros.corpus.loading import Kind, load_kinds
from paris3d_ros.evaluation.queries import Outcome, read_object, read_queries, summarise
from paris3d_ros.geometry.subject import prepare
from paris3d_ros.geometry.superpoints import build_superpoints
from paris3d_ros.models.base import Model
from paris3d_ros.models.compact import CLOSEUP_FILE, DECODER_FILE, LANGUAGE_FILE, SHIPPED
from paris3d_ros.models.compact.meaning import NONE
from paris3d_ros.models.loading import choose_device, load_model
from paris3d_ros.pipeline.result import Result
from paris3d_ros.training.language import fit_language, new_language
from paris3d_ros.training.lessons import Lesson, Lessons

CACHE = Path(".cache/ablations")
# Each instruction set trains a language side of its own, so these are smaller than the shipped one.
BACKBONE = "sentence-transformers/all-MiniLM-L6-v2"
STEPS = 500
_COLUMNS = ("query IoU", "  attribute queries", "  function queries", "small-part IoU")


def _without_3d(lesson: Lesson) -> bool:
    said = {ref.measure for ref in (lesson.want, lesson.avoid) if ref} | {lesson.want.pick}
    return said == {NONE} and lesson.form != "refer" and lesson.want.intent != "material"


def _plain(lesson: Lesson) -> bool:
    colours = {ref.colour for ref in (lesson.want, lesson.avoid) if ref}
    return _without_3d(lesson) and colours == {NONE}


def _one_phrasing(kind: Kind) -> Kind:
    parts = {
        name: replace(p, ask=p.ask[:1], refer=p.refer[:1], coloured=[], besides=p.besides[:1])
        for name, p in kind.parts.items()
    }
    return replace(kind, parts=parts, absent=kind.absent[:1])


def _trained(name: str, kinds: dict[str, Kind], keep: Callable[[Lesson], bool]) -> Path:
    """A model folder whose language side saw only the lessons that `keep` accepts."""
    folder = CACHE / name
    lessons = Lessons({name: kind for name, kind in kinds.items() if not kind.held_out})

    def draw(rng: np.random.Generator) -> Lesson:
        return next(filter(keep, iter(lambda: lessons.draw(rng), None)))

    if not (folder / LANGUAGE_FILE).exists():
        language = new_language(BACKBONE, kinds, str(choose_device("auto")))
        fit_language(language, draw, folder / LANGUAGE_FILE, folder / "checkpoint", STEPS)
    for name in (DECODER_FILE, CLOSEUP_FILE):
        shutil.copy(SHIPPED / name, folder)
    return folder


def _outcomes(model: Model[Any], folder: Path, views: int, grid: bool) -> Iterator[Outcome]:
    """The model's answers, each file being one object."""
    for file, lines in read_queries(folder).items():
        surface = read_object(folder / file)
        subject = prepare(surface.xyz, surface.rgb, views)
        if grid:
            subject = replace(subject, superpoints=build_superpoints(subject.sample, adapt=False))
        encoding = model.encode(subject)
        group = subject.sample.grains.of_point
        for line in lines:
            (answer,) = model.answer(line["query"], [encoding]).answers
            indices = np.flatnonzero(answer.chosen[group])
            result = Result(bool(answer.label), answer.label, answer.confidence, "", indices)
            yield Outcome.of(line, result, surface.mask(*line["parts"]), len(group))


def _row(name: str, folder: Path, weights: Path, views: int = 10, grid: bool = False) -> None:
    model = load_model(weights, choose_device("auto"), None, None)
    scores = summarise(list(_outcomes(model, folder, views, grid)))
    print(f"{name:<24}" + "".join(f"{scores[c][0]:20.1f}" for c in _COLUMNS), flush=True)


def main(folder: Path) -> None:
    print(" " * 24 + "".join(f"{column:>20}" for column in _COLUMNS))
    for views in (1, 5, 10):
        _row(f"{views} views", folder, SHIPPED, views)
    _row("no superpoints", folder, SHIPPED, grid=True)
    kinds = load_kinds()
    variants: dict[str, tuple[dict[str, Kind], Callable[[Lesson], bool]]] = {
        "plain": (kinds, _plain),
        "colour": (kinds, _without_3d),
        "3D-enriched": (kinds, bool),
        "one phrasing": ({name: _one_phrasing(kind) for name, kind in kinds.items()}, bool),
    }
    for name, (corpus, keep) in variants.items():
        _row(name, folder, _trained(name, corpus, keep))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
