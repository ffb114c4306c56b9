import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from paris3d_ros.cli.main import main
from paris3d_ros.evaluation.frames import is_right
from paris3d_ros.evaluation.queries import Outcome, summarise
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.files import read_cloud, write_cloud
from paris3d_ros.pipeline.result import Result
from paris3d_ros.shapes import generate


@pytest.fixture(scope="module")
def knife():
    return generate("knife", 900)


@pytest.fixture
def folder(tmp_path, knife, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_cloud("knife.pcd", Cloud(knife.xyz, knife.rgb))
    return tmp_path


def test_segment_prints_json_and_writes_a_cloud_and_a_picture(folder, knife):
    arguments = [
        "segment",
        "knife.pcd",
        "where do I hold it?",
        "--json",
        "-o",
        "a.ply",
        "--image",
        "a.png",
    ]
    done = subprocess.run(
        [sys.executable, "-m", "paris3d_ros.cli", *arguments], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    answer, labelled = json.loads(done.stdout), read_cloud("a.ply")
    assert (answer["found"], answer["label"]) == (True, "handle")
    assert knife.mask("handle")[answer["indices"]].mean() > 0.9
    assert np.array_equal(labelled.xyz, knife.xyz)
    assert np.flatnonzero(labelled.fields["label"]).tolist() == answer["indices"]
    with Image.open("a.png") as picture:
        assert picture.width > picture.height > 100


def test_describe_numbers_the_parts_as_the_cloud_labels_them(folder, knife, capsys):
    assert main(["describe", "knife.pcd", "-o", "parts.pcd"]) == 0
    (line,) = (line for line in capsys.readouterr().out.splitlines() if ", blade:" in line)
    assert knife.mask("blade")[read_cloud("parts.pcd").fields["label"] == int(line[0])].mean() > 0.9


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.ply", "handle"], "missing.ply"),
        (["junk.ply", "handle"], "junk.ply"),
        (["few.ply", "handle"], "few.ply"),
        (["knife.pcd", " "], "empty"),
        (["knife.pcd", "handle", "--image", "a.txt"], "a.txt"),
        (["knife.pcd", "handle", "-o", "knife.pcd"], "replace the input"),
        (["knife.pcd", "handle", "--model", "huge"], "huge"),
    ],
)
def test_a_failure_is_one_line_and_writes_nothing(folder, capsys, arguments, cause):
    (folder / "junk.ply").write_bytes(b"\xff\x00 not a cloud")
    write_cloud("few.ply", Cloud(np.eye(3)))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(["segment", "-o", "out.ply", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_help_does_not_import_torch():
    code = "import sys; from paris3d_ros.cli.main import main\n"
    code += "try: main(['--help'])\nexcept SystemExit: sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


def test_evaluate_prints_the_metrics_by_kind(folder, knife, capsys):
    np.savez("knife.npz", xyz=knife.xyz, rgb=knife.rgb, label=knife.label, parts=knife.parts)
    queries = [("the blade", "name", ["blade"]), ("the spout", "absent", [])]
    queries += [("the blade", "function", ["handle"])]
    lines = [{"file": "knife.npz", "query": q, "kind": k, "parts": p} for q, k, p in queries]
    (folder / "queries.jsonl").write_text("\n".join(map(json.dumps, lines)))
    assert main(["evaluate", "."]) == 0
    rows = [line.rsplit(maxsplit=2) for line in capsys.readouterr().out.splitlines()[1:]]
    scores = {name.strip(): float(value) for name, value, _ in rows}
    assert scores["name queries"] > 80
    assert scores["function queries"] < 10
    assert scores["absent rate"] == 100

    assert main(["evaluate", ".", "--test", "noisy", "--draws", "2"]) == 0
    rows = [line.rsplit(maxsplit=2) for line in capsys.readouterr().out.splitlines()[1:]]
    counts = {name.strip(): int(count) for name, _, count in rows}
    assert counts["query IoU"] == 4 and counts["query IoU, draw 2"] == 2
    assert main(["evaluate", ".", "--draws", "2"]) != 0
    assert "--draws" in capsys.readouterr().err


def test_the_metrics_follow_their_definitions():
    def outcome(kind, truth, indices):
        result = Result(bool(indices), "part" * bool(indices), 1, "", np.array(indices, int))
        line = {"file": "", "query": "", "kind": kind}
        return Outcome.of(line, result, np.isin(range(10), truth), 10)

    scores = summarise(
        [
            outcome("name", [0, 1], [1, 2, 3]),
            outcome("name", range(8), list(range(8))),
            outcome("function", [0], []),
            outcome("absent", [], []),
            outcome("absent", [], [4]),
        ]
    )
    assert scores["query IoU"] == (pytest.approx(125 / 3), 3)
    assert scores["small-part IoU"] == (12.5, 2)
    assert scores["absent rate"] == (50, 2)


def test_a_frames_answer_is_right_only_inside_its_box():
    result = Result(True, "part", 1, "", 5 * 100 + np.arange(30, 60))
    assert is_right(result, [30, 0, 55, 10], 100)
    assert not is_right(result, [0, 30, 10, 55], 100)
    assert not is_right(result, None, 100)
    assert is_right(Result(False, "", 1, ""), None, 100)
