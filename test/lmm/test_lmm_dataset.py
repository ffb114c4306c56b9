"""RPSeg3D's construction, the distillation, and the reader of the released test set."""

import json
import os
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from paris3d_ros.cli.main import main
from paris3d_ros.errors import CloudError
from paris3d_ros.evaluation.labelled import PART_LISTS, list_labelled, read_labelled
from paris3d_ros.evaluation.rpseg import score_rpseg
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.files import write_cloud
from paris3d_ros.models.lmm.grammar import Statement
from paris3d_ros.models.lmm.reading import Said
from paris3d_ros.pipeline.result import Result
from paris3d_ros.training.lmm import distillation
from paris3d_ros.training.lmm.dataset import Plan, instruct
from paris3d_ros.training.lmm.instructions import read_instructions
from paris3d_ros.training.lmm.records import BACKGROUND, read_record, read_records

PARTS = ["gizmo_arm", "handle"]


@pytest.fixture
def split(tmp_path, knife):
    """One object of a category that the corpus lacks: a red blade and a blue handle."""
    folder = tmp_path / "test" / "OddGadget" / "7"
    folder.mkdir(parents=True)
    label = knife.mask("handle").astype(np.int64)
    rgb = np.array([[220, 20, 20], [20, 40, 220]], np.uint8)[label]
    write_cloud(folder / "pc.ply", Cloud(knife.xyz, rgb))
    np.save(folder / "label.npy", {"semantic_seg": label, "instance_seg": label.astype(">i4")})
    (tmp_path / PART_LISTS).write_text(json.dumps({"OddGadget": PARTS}))
    return tmp_path / "test"


@pytest.fixture
def built(split, tmp_path):
    arguments = ["dataset", tmp_path / "set", "--data", split, "--views", 2, "--pixels", 96]
    assert main(list(map(str, arguments))) == 0
    return read_records(tmp_path / "set")[0]


def test_the_released_layout_is_read(split, knife):
    surface = read_labelled(split, *list_labelled(split))
    assert surface.kind == "OddGadget" and (surface.mask("handle") == knife.mask("handle")).all()


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


@pytest.mark.parametrize("fault", ["code", "objects", "short", "unknown part"])
def test_bad_labels_are_refused_and_never_run(split, knife, tmp_path, fault):
    labels = {
        "code": Trap(tmp_path / "ran"),
        "objects": np.array([None]),
        "short": np.zeros(3, int),
        "unknown part": np.full(len(knife.xyz), 2),
    }
    np.save(split / "OddGadget/7/label.npy", {"semantic_seg": labels[fault]})
    with pytest.raises(CloudError, match="OddGadget"):
        read_labelled(split, "OddGadget/7/pc.ply")
    assert not (tmp_path / "ran").exists()


def test_masks_lie_on_their_parts_pixels(built):
    red, _, blue = built.images().unbind(1)
    part_maps = built.part_maps()
    assert (red > blue)[part_maps == 0].float().mean() > 0.98
    assert (red < blue)[part_maps == 1].float().mean() > 0.98
    assert (red[part_maps == BACKGROUND] == 1).all()


def test_each_part_gets_several_phrasings_with_its_own_measurements(built):
    instructions = read_instructions(built.folder)
    for part, own, other in zip(PARTS, ("red", "blue"), ("blue", "red"), strict=True):
        about = [i for i in instructions if i.type != "talk" and i.masks[0][1] == [part]]
        assert len({i.question for i in about if i.type == "normal"}) >= 3
        enriched = " ".join(i.question for i in about if i.type == "3d").split()
        assert own in enriched and other not in enriched
        assert all(own in i.remark for i in about)


def test_known_kinds_also_learn_absence_negation_and_talk(dataset, tmp_path):
    record = replace(read_record(dataset / "knife"), folder=tmp_path / "knife")
    record.folder.mkdir()
    instructions = instruct(record, Plan(lessons=60))
    answers = [i.statement("knife").text("") for i in instructions]
    assert {"knife: none.", "knife."} <= set(answers) and any("avoid" in a for a in answers)
    assert any(i.history for i in instructions)
    assert {p for i in instructions for _, parts in i.masks or [] for p in parts} == {*record.parts}


def test_the_teachers_best_view_explains_and_facts_follow(built, monkeypatch):
    masks = (built.part_maps() == 1)[None].clone()
    masks[0, 0, ::2] = False
    statements = [Statement("object", ("handle",), remark) for remark in ("Poor.", "Good.")]
    said = Said(statements, "object", ["handle"], masks, 1.0)
    monkeypatch.setattr(distillation, "read_views", lambda *_: [said])
    teacher = SimpleNamespace(see=torch.clone, network=None)
    remarks = {i.masks[0][1][0]: i.remark for i in instruct(built, Plan(), teacher)[:-5] if i.masks}
    assert remarks["handle"].startswith("Good. It is the") and "blue" in remarks["handle"]
    assert remarks["gizmo_arm"].startswith("It is the")


def test_category_miou_averages_parts_for_each_type_of_query(split, built, knife):
    handle = Result(True, "handle", 1.0, "", np.flatnonzero(knife.mask("handle")))
    always = SimpleNamespace(observe=lambda *_: SimpleNamespace(ask=lambda _: handle))
    assert score_rpseg(always, split)["category mIoU, name queries"] == (50, 1)
    scores = score_rpseg(always, split, built.folder.parent)
    assert scores["category mIoU, 3d queries"] == scores["category mIoU, normal queries"] == (50, 1)
