"""Weights and checkpoints of earlier releases.

Format 1's decoder had one stage and fewer kinds. Format 2's close look had no normalisation.
"""

import shutil

import pytest
import torch
from overlap import iou

from paris3d_ros import Segmenter
from paris3d_ros.errors import ModelError
from paris3d_ros.models import storage
from paris3d_ros.models.compact import CLOSEUP_FILE, DECODER_FILE, SHIPPED
from paris3d_ros.models.compact.closeup import CloseUp
from paris3d_ros.models.compact.decoder import PartDecoder
from paris3d_ros.shapes import generate, recipes
from paris3d_ros.training import loop
from paris3d_ros.training.closeup import train_closeup
from paris3d_ros.training.plan import list_kinds, plan_examples
from paris3d_ros.vocabulary import PARTS


def test_a_new_second_stage_changes_nothing():
    torch.manual_seed(0)
    decoder = PartDecoder(5, 3)
    survey = decoder.survey(torch.randn(1, 9, 768), torch.randn(1, 9, 70), torch.randn(1, 384))
    first = decoder.part(decoder.norm(survey.hidden)) + survey.presence.sigmoid().log()[:, None]
    assert torch.allclose(decoder(survey, torch.eye(3)[:1])[0], first, atol=1e-5)


def test_weights_with_no_second_stage_open_as_format_1_alone(tmp_path):
    folder = shutil.copytree(SHIPPED, tmp_path / "weights")
    tensors, header = storage.read_tensors(folder / DECODER_FILE)
    first_stage = {name: value for name, value in tensors.items() if not name.startswith("told")}
    storage.write_tensors(folder / DECODER_FILE, first_stage, **header)
    with pytest.raises(ModelError, match="do not fit"):
        Segmenter(folder)
    storage.write_tensors(folder / DECODER_FILE, first_stage, **header | {"version": 1})
    mug = generate("mug", 900)
    assert Segmenter(folder).observe(mug.xyz, mug.rgb).describe()[0].object_label == "mug"


def test_a_checkpoint_goes_on_as_if_unbroken_though_the_module_has_grown(tmp_path, monkeypatch):
    def fit(grown, checkpoint, stop_after=20):
        torch.manual_seed(0)
        module, calls = torch.nn.Module(), iter(range(stop_after))
        if grown:
            module.told = torch.nn.Parameter(torch.zeros(3, 3))
        module.kind = torch.nn.Linear(4, 3 if grown else 2)

        def loss_of(rng):
            next(calls)
            x = torch.as_tensor(rng.normal(size=(8, 4))).float()
            return (module.kind(x)[:, :2] - x[:, :2]).square().mean()

        loop.optimise(module, loss_of, 20, 0.1, 0.01, checkpoint)
        return module.kind.weight.detach()

    monkeypatch.setattr(loop, "_SAVE_SECONDS", -1)
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(storage, "FORMAT_VERSION", 1)
        fit(False, tmp_path / "old", stop_after=8)
    resumed = fit(True, tmp_path / "old", stop_after=12)
    assert torch.allclose(resumed[:2], fit(False, None))


def test_the_kinds_of_format_1_keep_their_rows():
    kinds = list_kinds(plan_examples([], 1))
    assert len(kinds) == len(recipes()) + 1
    assert kinds[:97] == sorted(kinds[:97])
    assert "safe" in kinds[97:]


def test_weights_from_before_the_close_look_open_without_one(tmp_path):
    folder = shutil.copytree(SHIPPED, tmp_path / "old", ignore=shutil.ignore_patterns(CLOSEUP_FILE))
    mug = generate("mug", 900)
    result = Segmenter(folder).observe(mug.xyz, mug.rgb).ask("the handle")
    assert iou(result.indices, mug.mask("handle")) > 0.8


def test_a_close_look_of_format_2_opens_and_is_used_as_it_was_trained(tmp_path):
    folder, old = shutil.copytree(SHIPPED, tmp_path / "old"), CloseUp(len(PARTS), normalised=False)
    old.part.bias.data[2 + list(PARTS).index("handle")] = 100
    storage.write_weights(folder / CLOSEUP_FILE, old, version=2)
    mug = generate("mug", 900)
    parts = Segmenter(folder).observe(mug.xyz, mug.rgb).describe()
    assert [part.label for part in parts] == ["handle"]


def test_a_close_look_s_checkpoint_of_format_2_keeps_what_it_learned(tmp_path):
    state = CloseUp(len(PARTS), normalised=False).state_dict()
    storage.write_tensors(tmp_path / "checkpoint", state, version=2, step=5, steps=5)
    train_closeup([], tmp_path / "out", tmp_path / "checkpoint", 5, "cpu")
    written, _ = storage.read_tensors(tmp_path / "out")
    assert written.keys() == state.keys()
    assert all(torch.equal(written[name], value.half()) for name, value in state.items())
