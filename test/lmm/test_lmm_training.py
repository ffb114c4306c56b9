"""The objective, the loop and the stored weights, on tiny random backbones."""

import os
import pickle
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from tiny_models import write_lmm, write_sam

from paris3d_ros import Segmenter
from paris3d_ros.errors import ModelError
from paris3d_ros.models.lmm import WEIGHTS_FILE
from paris3d_ros.models.lmm.building import build_network
from paris3d_ros.models.lmm.config import PAPER, SIZES
from paris3d_ros.models.lmm.weights_file import load_network, save_network
from paris3d_ros.models.storage import read_tensors
from paris3d_ros.training.lmm import trainer
from paris3d_ros.training.lmm.batches import answer_states, draw_row
from paris3d_ros.training.lmm.examples import cache_features, list_examples
from paris3d_ros.training.lmm.instructions import Instruction, write_instructions
from paris3d_ros.training.lmm.objective import mask_loss
from paris3d_ros.training.lmm.recipe import Recipe

pytest.importorskip("accelerate")
pytest.importorskip("peft")
CPU = torch.device("cpu")
SHORT = Recipe(steps=4, warm_up=1, accumulation=2, rate=1e-2)


def train(config, recipe, dataset, folder):
    trainer.train_lmm(config, recipe, dataset, folder / "cache", folder / "out", cpu=True)
    return read_tensors(folder / "out" / WEIGHTS_FILE)[0]


@pytest.fixture
def packed(tiny, dataset, tmp_path):
    network = build_network(tiny, CPU, "float32")
    examples = list_examples(dataset, tmp_path)
    cache_features(network, examples, 3)
    rng = np.random.default_rng(0)
    return network, [
        draw_row(network.prompter, e, Recipe(packed_tokens=500), rng) for e in examples
    ]


def test_instructions_that_share_an_image_do_not_see_each_other(packed):
    network, rows = packed
    assert all(len(row.texts) > 1 for row in rows)
    alone = [answer_states(network, [replace(r, texts=[t])])[0] for r in rows for t in r.texts]
    assert torch.allclose(answer_states(network, rows)[0], torch.cat(alone), atol=1e-4)


def test_stored_adapters_merge_into_the_same_network(packed, tmp_path):
    network, rows = packed
    untrained = answer_states(network, rows)[0]
    trainer.make_trainable(network)
    torch.manual_seed(0)
    with torch.no_grad():
        for weight in filter(lambda weight: weight.requires_grad, network.parameters()):
            weight.copy_((0.05 * torch.randn_like(weight)).half())
    save_network(network, tmp_path)
    trained = answer_states(network, rows)[0]
    loaded = answer_states(load_network(tmp_path, CPU, "float32"), rows)[0]
    assert torch.allclose(loaded, trained, atol=1e-3)
    assert not torch.allclose(loaded, untrained, atol=0.1)


def test_the_mask_loss_is_weighted_bce_and_dice_and_ignores_the_background():
    truth = torch.zeros(1, 2, 4, 4, dtype=torch.bool)
    truth[0, 0, :1], truth[0, 1, :2] = True, True
    logits = torch.zeros(1, 4, 4)
    logits[0, 2:] = 9
    dice = 1 - (2 * 2 + 1) / (4 + 4 + 1)
    assert mask_loss(logits, truth, Recipe()) == pytest.approx(2 * np.log(2) + 0.5 * dice)


def test_a_tiny_model_learns_to_write_seg_or_to_refuse(tiny, dataset, knife, tmp_path):
    data = shutil.copytree(dataset / "knife", tmp_path / "data" / "knife")
    asked = {"a": [("blade", ["blade"])], "b": [("handle", ["handle"])], "c": []}
    write_instructions(data, [Instruction("normal", q, masks) for q, masks in asked.items()])
    recipe = replace(
        SHORT, steps=120, accumulation=1, packed_tokens=99, neck_steps=60, polish_steps=100
    )
    train(replace(tiny, whole_vocabulary=True), recipe, data.parent, tmp_path)
    scene = Segmenter(tmp_path / "out", "cpu", views=3).observe(knife.xyz, knife.rgb)
    blade, handle = scene.ask("a"), scene.ask("b")
    assert (blade.label, handle.label) == ("blade", "handle")
    on_blade = knife.mask("blade")
    assert on_blade[blade.indices].mean() > on_blade[handle.indices].mean() + 0.25
    assert not scene.ask("c").found


def test_a_resumed_run_ends_as_an_unbroken_one(tiny, dataset, tmp_path, monkeypatch):
    unbroken = train(tiny, SHORT, dataset, tmp_path / "a")
    checkpoint = trainer._checkpoint

    def save_then_stop(accelerator, network, cache, step, out):
        checkpoint(accelerator, network, cache, step, out)
        if step == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(trainer, "SAVE_SECONDS", 0)
    monkeypatch.setattr(trainer, "_checkpoint", save_then_stop)
    with pytest.raises(KeyboardInterrupt):
        train(tiny, SHORT, dataset, tmp_path / "b")
    resumed = train(tiny, SHORT, dataset, tmp_path / "b")
    assert all(torch.equal(resumed[name], value) for name, value in unbroken.items())
    with pytest.raises(ModelError, match="other settings"):
        train(tiny, replace(SHORT, steps=5), dataset, tmp_path / "b")


@pytest.mark.parametrize("size", ["paper", "lisa"])
def test_the_papers_architectures_train_what_the_paper_trains(size, dataset, tmp_path, request):
    if size == "paper":
        lmm, sam = write_lmm(tmp_path / "lm", "llava"), write_sam(tmp_path / "sam", "sam")
        config = replace(PAPER, language_model=lmm, sam=sam, sam_pixels=64)
    else:
        config = replace(SIZES[size], language_model=str(request.getfixturevalue("released")[0]))
    weights = train(config, replace(SHORT, steps=1), dataset, tmp_path)
    groups = "lora_", "embed_tokens", "head.weight", "projection", "seg_rows", "mask_decoder"
    assert {next(group for group in groups if group in name) for name in weights} == set(groups)
    assert all(value.any() for name, value in weights.items() if "lora_B" in name)
    loaded = load_network(tmp_path / "out", CPU, "float32")
    assert torch.equal(loaded.head.weight, weights["head.weight"].float())


WORKER = """
import os, pathlib, pickle, sys, torch
from paris3d_ros.training.lmm import trainer
folder, rank = pathlib.Path(sys.argv[1]), int(os.environ["RANK"])
torch.distributed.init_process_group("gloo", f"file://{folder}/meet", rank=rank, world_size=2)
save = trainer._checkpoint
def save_own_too(accelerator, network, *rest):
    trainer.save_network(network, folder / str(rank))
    save(accelerator, network, *rest)
trainer._checkpoint = save_own_too
job = pickle.loads((folder / "job").read_bytes())
trainer.train_lmm(*job, folder / "cache", folder / "out", True)
torch.distributed.destroy_process_group()
"""


def test_two_processes_share_their_gradients(tiny, dataset, tmp_path):
    (tmp_path / "job").write_bytes(pickle.dumps((tiny, SHORT, dataset)))
    shared = {"WORLD_SIZE": "2", "MASTER_ADDR": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo"}
    workers = [
        subprocess.Popen(
            [sys.executable, "-c", WORKER, tmp_path],
            env=os.environ | shared | {"RANK": rank, "LOCAL_RANK": rank, "OMP_NUM_THREADS": "1"},
        )
        for rank in "01"
    ]
    try:
        assert [worker.wait(300) for worker in workers] == [0, 0]
    finally:
        for worker in workers:
            worker.kill()
    first, second, out = (read_tensors(tmp_path / f / WEIGHTS_FILE)[0] for f in ("0", "1", "out"))
    alone = train(tiny, SHORT, dataset, tmp_path / "alone")
    assert all(torch.equal(v, second[k]) and torch.equal(v, out[k]) for k, v in first.items())
    assert not torch.equal(first["seg_rows"], alone["seg_rows"])
