from dataclasses import replace
from pathlib import Path

import pytest
import torch

from paris3d_ros import Segmenter
from paris3d_ros.cli.main import main
from paris3d_ros.corpus.loading import load_kinds
from paris3d_ros.errors import ModelError
from paris3d_ros.models import storage
from paris3d_ros.models.compact import CLOSEUP_FILE
from paris3d_ros.shapes import generate
from paris3d_ros.training import language, loop, plan
from paris3d_ros.training.plan import Example, Table, plan_examples
from paris3d_ros.training.sources import list_sources, load_source


def fit(checkpoint, steps=20, stop_after=None):
    torch.manual_seed(0)
    module, calls = torch.nn.Linear(4, 1), iter(range(stop_after or steps))

    def loss_of(rng):
        next(calls)
        x = torch.as_tensor(rng.normal(size=(8, 4))).float() + torch.rand(1)
        return (module(x) - x.sum(1, keepdim=True)).square().mean()

    loop.optimise(module, loss_of, steps, 0.1, 0.01, checkpoint)
    return module.weight.detach()


def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_SAVE_SECONDS", -1)
    with pytest.raises(StopIteration):
        fit(tmp_path / "broken", stop_after=8)
    assert torch.equal(fit(tmp_path / "broken", stop_after=12), fit(tmp_path / "unbroken"))
    with pytest.raises(ModelError, match="run of 20 steps"):
        fit(tmp_path / "broken", steps=30)


def test_training_from_nothing_gives_a_model_that_loads_and_has_learned(
    tmp_path, monkeypatch, capsys
):
    examples = [Example(kind, seed, seed == 0) for kind in ("hammer", "mug") for seed in range(6)]
    fresh = [Example("mug", 50, False), Table(0, tuple(examples[5:8]))]
    monkeypatch.setattr(plan, "plan_examples", lambda *_: examples)
    monkeypatch.setattr(plan, "plan_tables", lambda *_: [])
    monkeypatch.setattr(plan, "plan_drafts", lambda *_: fresh)
    kinds = {name: load_kinds()[name] for name in ("hammer", "mug", "scissors", "pliers")}
    kinds["pliers"] = replace(kinds["pliers"], held_out=True)
    monkeypatch.setattr(language, "load_kinds", lambda: kinds)
    monkeypatch.setattr(language, "TEXT_BACKBONE", "sentence-transformers/all-MiniLM-L6-v2")
    monkeypatch.setattr(language, "VALIDATION_LESSONS", 50)

    out, cache = tmp_path / "model", tmp_path / "cache"
    steps = ["--decoder-steps", "60", "--closeup-steps", "6", "--language-steps", "40"]
    command = ["train", str(out), "--cache", str(cache), "--device", "cpu", *steps]
    assert main(command) == 0
    scores = dict(line.rsplit(maxsplit=1) for line in capsys.readouterr().out.splitlines())
    assert float(scores["generated: part IoU"]) > 60
    assert float(scores["new wording: name"]) > 50
    assert storage.read_tensors(out / CLOSEUP_FILE)[0]["part.weight"].any()

    hammer = generate("hammer", 900)
    parts = Segmenter(out, "cpu").observe(hammer.xyz, hammer.rgb).describe()
    assert {part.label for part in parts} >= {"handle", "head"}

    # Run again, it finds its features, drafts and checkpoints done.
    written = {path: path.stat().st_mtime_ns for path in cache.glob("[df]*/*")}
    assert main([*command, "--only", "decoder"]) == 0
    assert written == {path: path.stat().st_mtime_ns for path in cache.glob("[df]*/*")}
    assert len(written) == len(examples) + len(fresh) + 1


def test_the_close_look_trains_on_nothing_that_the_decoder_saw_or_that_is_held_out(test_data):
    sources = list_sources(test_data / "train")
    drafts, folder = plan.plan_drafts(sources, 3), Path()
    seen = [*plan_examples(sources, 75), *plan.plan_tables(sources, 75)]
    assert not {one.path(folder) for one in drafts} & {one.path(folder) for one in seen}
    things = [thing for one in drafts for thing in getattr(one, "things", [one])]
    assert {thing.source.held_out for thing in things if thing.source} == {False}


def test_the_public_objects_map_to_known_kinds_and_split_by_object(test_data):
    sources = list_sources(test_data / "train")
    assert {source.kind for source in sources} <= load_kinds().keys()
    examples = plan_examples(sources, 0)
    held, trained = ({e.source.path for e in examples if e.held_out == h} for h in (True, False))
    assert held
    assert not held & trained
    bottle = next(s for s in sources if s.kind == "bottle" and not s.complete)
    surface = load_source(bottle, load_kinds()["bottle"].parts)
    assert surface.mask("body").sum() > surface.mask("lid").sum() > 0
