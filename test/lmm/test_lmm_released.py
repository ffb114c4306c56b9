"""The released checkpoints' loader on a tiny one in their layout, and against two references.

The references are not dependencies. To run those tests, put segment-anything on PYTHONPATH, and
set PYTORCH3D_PYTHON to a Python that has PyTorch3D.
"""

import importlib
import os
import shutil
import subprocess
import sys
from functools import partial
from importlib.util import find_spec, module_from_spec

import numpy as np
import pytest
import torch
from tiny_models import original_sam_state

from paris3d_ros import Segmenter
from paris3d_ros.errors import ModelError
from paris3d_ros.geometry.subject import prepare
from paris3d_ros.models.base import Captured
from paris3d_ros.models.lmm.config import LLAVA_SYSTEM
from paris3d_ros.models.lmm.generation import speak
from paris3d_ros.models.lmm.loading import load_lmm
from paris3d_ros.models.lmm.masker import Masker
from paris3d_ros.models.lmm.released_views import POSES, draw, project, render_released
from paris3d_ros.models.lmm.sam_keys import convert_sam
from paris3d_ros.shapes import generate

CPU = torch.device("cpu")


def load(folder, name="lisa-13b"):
    return load_lmm(name, CPU, "float32", text_backbone=str(folder))


def test_each_tensor_lands_in_its_place(released):
    folder, state = released
    network = load(folder).network
    places = {
        "lm_head.weight": "head.weight",
        "model.layers.1.mlp.up_proj.weight": "body.layers.1.mlp.up_proj.weight",
        "model.mm_projector.bias": "eyes.connector.bias",
        "model.text_hidden_fcs.0.2.weight": "projection.2.weight",
        "model.visual_model.image_encoder.pos_embed": "masker.sam.vision_encoder.pos_embed",
    }
    assert all(torch.equal(state[old], network.get_parameter(new)) for old, new in places.items())


@pytest.mark.parametrize("name", ["lisa-13b", "paris3d-13b"])
def test_the_prompt_has_the_ids_that_sentencepiece_gives(released, name):
    import sentencepiece

    encode = sentencepiece.SentencePieceProcessor(str(released[0] / "tokenizer.model")).encode
    prompter, query = load(released[0], name).network.prompter, "where does the [SEG] tea go </s>"
    system, end = (f"{LLAVA_SYSTEM} USER: ", " ASSISTANT:") if name == "lisa-13b" else ("", "")
    assert prompter.before_image == [1, *encode(system), 401]
    assert prompter.after_image + prompter.question(query) == [402, *encode(f"\n{query}{end}")]
    assert (prompter.seg, prompter.end) == (400, 2)


def test_the_state_that_writes_seg_is_the_prompt(released):
    model = load(released[0])
    network, question = model.network, [5, 6, 7]
    sight = model.see(torch.rand(2, 3, 32, 32, generator=torch.Generator().manual_seed(0)))
    script = iter([[9, 400], [400, 2], [400], [2]])
    network.logits = lambda states: torch.eye(403)[next(script)]
    with torch.inference_mode():
        first, second = speak(network, [sight], question)[0].utterances
        asked = torch.cat([sight.prefix[0], network.embed(torch.tensor([*question, 9, 400]))])
        states = network.body(inputs_embeds=asked[None]).last_hidden_state[0]
    assert (len(first.prompts), len(second.prompts)) == (2, 1)
    assert torch.allclose(first.prompts, network.project(states[-2:]), atol=1e-5)


def test_a_folder_answers_through_the_pipeline(released, knife):
    segmenter = Segmenter(released[0], "cpu", views=2)
    network = segmenter._model.network
    script = iter([[2, 2], [400, 400], [2, 2]])
    network.logits = lambda states: torch.eye(403)[next(script)]
    scene = segmenter.observe(knife.xyz, knife.rgb)
    assert not scene.ask("the blade").found
    network.masker.register_forward_hook(lambda module, inputs, logits: logits.abs())
    result = scene.ask("the blade")
    assert result.label == "part" and len(result.indices) > 0.5 * len(knife.xyz)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


@pytest.mark.parametrize("fault", ["extra", "missing", "missing from SAM", "code"])
def test_a_checkpoint_that_does_not_match_is_refused(released, tmp_path, fault):
    folder = shutil.copytree(released[0], tmp_path / "copy")
    shard = next(folder.glob("*1-of*.bin"))
    state = torch.load(shard)
    if fault.startswith("missing"):
        del state[next(k for k in state if ("neck" if "SAM" in fault else "layernorm") in k)]
    else:
        state["model.extra"] = torch.ones(1) if fault == "extra" else Trap(tmp_path / "ran")
    torch.save(state, shard)
    with pytest.raises(ModelError, match="copy"):
        load(folder)
    assert not (tmp_path / "ran").exists()


def test_a_known_up_is_drawn_upwards():
    bottle = generate("bottle", 0, 4000)
    subject = prepare(bottle.xyz, None, 1, np.array([0, 0, 1.0]))
    views = render_released(Captured(**vars(subject), xyz=bottle.xyz, rgb=None), 200, CPU)
    rows = views.pixel_of[0].numpy() // 200
    assert np.corrcoef(rows, subject.sample.xyz @ subject.up)[0, 1] < -0.95


def test_sam_matches_the_segment_anything_package(monkeypatch):
    if not (spec := find_spec("segment_anything")):
        pytest.skip("the segment-anything package is only a reference, and is not installed")
    # The package's own __init__ needs torchvision, and its models do not.
    monkeypatch.setitem(sys.modules, "segment_anything", module_from_spec(spec))
    original = importlib.import_module("segment_anything.modeling")
    encoder = original.ImageEncoderViT(
        64, embed_dim=16, depth=2, num_heads=2, out_chans=32, use_rel_pos=True, window_size=2,
        global_attn_indexes=(1,), norm_layer=partial(torch.nn.LayerNorm, eps=1e-6),
    )  # fmt: skip
    decoder = original.MaskDecoder(
        transformer_dim=32, transformer=original.TwoWayTransformer(2, 32, 8, 64),
        iou_head_hidden_dim=32,
    )  # fmt: skip
    sam = original.Sam(encoder, original.PromptEncoder(32, (4, 4), (64, 64), 16), decoder).eval()
    sam.load_state_dict(original_sam_state())
    torch.manual_seed(0)
    image, prompt = torch.rand(1, 3, 64, 64), torch.randn(1, 32)
    masker = Masker(convert_sam(original_sam_state()), 64, torch.float32)
    with torch.no_grad():
        features = encoder(sam.preprocess(255 * image))
        dense = sam.prompt_encoder(None, None, None)[1]
        expected = decoder(features, sam.prompt_encoder.get_dense_pe(), prompt[None], dense, False)
        assert torch.allclose(masker.encode(image)[0], features, atol=1e-4)
        assert torch.allclose(masker(prompt, [features]), expected[0][0], atol=1e-5)


PYTORCH3D = f"""
import sys, numpy as np, torch
from pytorch3d import renderer as r, structures
xyz, shown, pixels = torch.from_numpy(np.load(sys.argv[1] + "/xyz.npy")), [], []
for elevation, azimuth in {POSES}:
    R, T = r.look_at_view_transform(2.2, elevation, azimuth)
    camera = r.FoVPerspectiveCameras(R=R, T=T)
    settings = r.PointsRasterizationSettings(image_size=800, radius=0.005, points_per_pixel=1)
    shown.append(r.PointsRasterizer(camera, settings)(structures.Pointclouds([xyz])).idx[0, ..., 0])
    pixels.append(camera.transform_points_screen(xyz, image_size=(800, 800))[:, :2])
np.savez(sys.argv[1] + "/drawn.npz", shown=torch.stack(shown), pixels=torch.stack(pixels))
"""


def test_cameras_and_pixels_match_pytorch3d(tmp_path):
    if not (python := os.environ.get("PYTORCH3D_PYTHON")):
        pytest.skip("PyTorch3D is only a reference: set PYTORCH3D_PYTHON to a Python that has it")
    xyz = generate("mug", 0, 400).xyz
    xyz = xyz - xyz.mean(0)
    xyz = torch.tensor(xyz / np.linalg.norm(xyz, axis=1).max(), dtype=torch.float32)
    np.save(tmp_path / "xyz.npy", xyz.numpy())
    subprocess.run([python, "-I", "-c", PYTORCH3D, tmp_path], check=True)
    with np.load(tmp_path / "drawn.npz") as theirs:
        # Its pixels' centres are at halves.
        assert np.abs(project(xyz, 10, 800)[0].numpy() + 0.5 - theirs["pixels"]).max() < 0.01
        ours = draw(xyz, 10, 800).numpy()
        assert (ours == theirs["shown"])[(ours >= 0) | (theirs["shown"] >= 0)].mean() > 0.999
