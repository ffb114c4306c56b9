"""The shipped weights, on an object that they were not trained on, with few views."""

import io
import json

import pytest
import torch
from overlap import iou

from paris3d_ros import Segmenter
from paris3d_ros.cli import options
from paris3d_ros.cli.main import main
from paris3d_ros.errors import ModelError, QueryError
from paris3d_ros.geometry.subject import prepare
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.files import write_cloud
from paris3d_ros.models.loading import load_model
from paris3d_ros.shapes import generate


@pytest.fixture(scope="module")
def lmm():
    return Segmenter("lmm", "cpu", views=4)


@pytest.fixture(scope="module")
def hammer():
    return generate("hammer", 1000, 8000)


@pytest.fixture(scope="module")
def scene(lmm, hammer):
    return lmm.observe(hammer.xyz, hammer.rgb)


def test_the_mask_follows_the_query_and_a_follow_up_its_answer(scene, hammer):
    grip = scene.ask("where do I hold it?")
    assert grip.label == "handle" and iou(grip.indices, hammer.mask("handle")) > 0.6
    assert "Measured:" in grip.explanation
    rest = scene.ask("And the rest?", after=grip)
    assert iou(rest.indices, ~hammer.mask("handle")) > 0.5 and len(rest.history) == 2
    assert iou(rest.avoid_indices, hammer.mask("handle")) > 0.6


def test_objects_that_are_asked_together_answer_as_each_would_alone():
    model = load_model("lmm", torch.device("cpu"), None, None, "float32")
    things = [generate(kind, 1000, 8000) for kind in ("hammer", "bottle", "mug")]
    seen = [model.encode(prepare(thing.xyz, thing.rgb, 3)) for thing in things]
    together = model.answer("the handle", seen).answers
    assert len({answer.reason for answer in together}) == len(things)
    for one, answer in zip(seen, together, strict=True):
        (alone,) = model.answer("the handle", [one]).answers
        assert answer.reason == alone.reason and (answer.chosen == alone.chosen).all()
        assert answer.confidence == pytest.approx(alone.confidence, abs=1e-3)


def test_an_absent_part_is_not_found(scene):
    assert not scene.ask("the lid").found


def test_it_describes_the_object_by_its_parts(scene):
    assert {part.label for part in scene.describe()} == {"handle", "head"}


def test_chat_answers_in_words_and_remembers(lmm, hammer, tmp_path, monkeypatch, capsys):
    write_cloud(tmp_path / "hammer.ply", Cloud(hammer.xyz, hammer.rgb))
    monkeypatch.setattr(options, "load_segmenter", lambda _: lmm)
    monkeypatch.setattr("sys.stdin", io.StringIO("What is this?\n\nthe head\nWhat is it for?\n"))
    assert main(["chat", str(tmp_path / "hammer.ply"), "--json"]) == 0
    what, head, why = map(json.loads, capsys.readouterr().out.splitlines())
    assert not what["found"] and not what["explanation"].startswith("Not found")
    assert head["label"] == "head" and len(head["history"]) == 1
    assert why["explanation"].startswith("It ") and why["explanation"] in head["explanation"]


def test_a_follow_up_needs_a_talker_and_this_scenes_result(scene, segmenter, knife):
    other = segmenter.observe(knife.xyz, knife.rgb)
    result = other.ask("the handle")
    with pytest.raises(QueryError, match="lmm"):
        other.ask("why?", after=result)
    with pytest.raises(QueryError, match="this scene"):
        scene.ask("why?", after=result)


@pytest.mark.parametrize(
    "model, precision, words",
    [("lmm", "4bit", "CUDA"), ("lmm", "tiny", "valid: auto"), ("compact", "8bit", "auto")],
)
def test_a_precision_that_cannot_be_had_is_refused(model, precision, words):
    with pytest.raises(ModelError, match=words):
        Segmenter(model, "cpu", precision=precision)
