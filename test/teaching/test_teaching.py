"""Teaching, through the command line, with part names that the model has never heard."""

import shutil

import numpy as np
import pytest
from overlap import iou

from paris3d_ros import Segmenter
from paris3d_ros.cli.main import main
from paris3d_ros.errors import ModelError
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.files import write_cloud
from paris3d_ros.models import storage
from paris3d_ros.shapes import generate
from paris3d_ros.shapes.mesh import box, cylinder, ellipsoid
from paris3d_ros.shapes.workshop import Workshop
from paris3d_ros.teaching import sight
from paris3d_ros.teaching.examples import read_examples

EXAMPLES = """
Gauge Probe:
  clouds: [0.ply, 1.pcd, 2.ply]
  parts:
    stylus: {label: 1, about: It touches the workpiece to measure it. It is very fragile.}
    dovetail:
      label: 2
      about: It slides into the rack, to store the probe.
"""


def probe(seed):
    """A drum with a ball on a rod, labelled 1, and a plate on its side, labelled 2."""
    w = Workshop(np.random.default_rng(seed))
    radius, height, reach = w.between(0.02, 0.03), w.between(0.05, 0.07), w.between(0.04, 0.06)
    w.add("body", cylinder(radius, 0, height), w.finish.plastic())
    w.add("tip", cylinder(0.004, 0, reach).move(z=height), w.finish.metal())
    w.add("tip", ellipsoid(0.01, 0.01, 0.01).move(z=height + reach), w.finish.metal())
    w.add("base", box(0.03, 0.05, 0.008).move(radius + 0.012, 0, height / 2), w.finish.dark())
    return w.sample("probe", 12_000)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teaching")
    for seed, name in enumerate(("0.ply", "1.pcd", "2.ply")):
        one = probe(seed)
        write_cloud(folder / name, Cloud(one.xyz, one.rgb), label=one.label.astype("u4"))
    write_cloud(folder / "plain.ply", Cloud(one.xyz, one.rgb))
    (folder / "examples.yaml").write_text(EXAMPLES)
    return folder


@pytest.fixture(scope="module")
def taught(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sight, "CAPTURES", 24)
        patch.setattr(sight, "STEPS", (60, 60))
        patch.setattr(sight, "recipes", lambda: ("mug", "hammer", "bottle", "pen", "jar", "lamp"))
        assert main(["teach", str(folder / "examples.yaml"), str(folder / "p.safetensors")]) == 0
        yield folder / "p.safetensors"


def test_taught_parts_are_found_on_a_new_object_by_name_and_by_purpose(taught, segmenter):
    model, new = Segmenter(taught), probe(50)
    scene = model.observe(new.xyz, new.rgb)
    for query, name, part in [
        ("where is the stylus?", "stylus", "tip"),
        ("which part touches the workpiece?", "stylus", "tip"),
        ("what goes into the rack?", "dovetail", "base"),
    ]:
        result = scene.ask(query)
        assert (result.label, result.object_label) == (name, "gauge probe")
        assert iou(result.indices, new.mask(part)) > 0.7
    assert "slides into the rack" in result.explanation
    assert not scene.ask("the blade").found
    assert {part.label for part in scene.describe()} == {"body", "stylus", "dovetail"}

    mug = generate("mug", 900)
    before, after = (m.observe(mug.xyz, mug.rgb).ask("the handle") for m in (segmenter, model))
    assert after.found
    assert np.array_equal(before.indices, after.indices)


def test_a_file_from_other_weights_is_refitted_from_its_examples(taught, tmp_path, monkeypatch):
    monkeypatch.setattr(sight, "CAPTURES", 6)
    monkeypatch.setattr(sight, "STEPS", (40, 40))
    old = shutil.copy(taught, tmp_path / "old.safetensors")
    tensors, header = storage.read_tensors(old)
    examples = {name: value for name, value in tensors.items() if name.startswith("example/")}
    storage.write_tensors(old, examples, version=1, base="earlier", objects=header["objects"])
    new = probe(51)
    assert (
        iou(Segmenter(old).observe(new.xyz, new.rgb).ask("the stylus").indices, new.mask("tip"))
        > 0.7
    )
    refitted, kept = storage.read_tensors(old)
    assert kept["base"] == header["base"]
    assert all(refitted[name].equal(value) for name, value in examples.items())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (EXAMPLES, "", "expected each object's name"),
        ("label: 2", "label: 1", "same `label`"),
        ("label: 2", "label: 7", "no cloud has dovetail's"),
        ("label: 2", "label: two", "whole number"),
        ("dovetail:", "Stylus:", "repeated"),
        ("clouds:", "cloud:", "`clouds`"),
        ("1.pcd", "gone.pcd", "gone.pcd"),
        ("1.pcd", "plain.ply", "no field `label`"),
        ("[0.ply", "[[0.ply", "cannot be read"),
    ],
)
def test_a_bad_list_of_examples_gets_one_line_and_no_file(folder, capsys, old, new, cause):
    (folder / "bad.yaml").write_text(EXAMPLES.replace(old, new))
    assert main(["teach", str(folder / "bad.yaml"), str(folder / "bad.safetensors")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not (folder / "bad.safetensors").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_saved_on_windows_reads_the_same(folder, encoding):
    text = EXAMPLES.replace("dovetail", "on").replace("\n", "\r\n")
    (folder / "windows.yaml").write_bytes(text.encode(encoding))
    (one,) = read_examples(folder / "windows.yaml")
    assert (one.name, list(one.parts), len(one.clouds)) == ("gauge probe", ["stylus", "on"], 3)


def test_a_missing_taught_file_is_named(tmp_path):
    with pytest.raises(ModelError, match="no taught model"):
        Segmenter(tmp_path / "none.safetensors")
