"""The shipped model, on generated objects with seeds that training never used."""

import re
import shutil
from functools import cache

import numpy as np
import pytest
from overlap import iou

from paris3d_ros import Segmenter
from paris3d_ros.models.compact import CLOSEUP_FILE, SHIPPED, answering
from paris3d_ros.shapes import generate


@pytest.fixture(scope="module")
def look(segmenter):
    @cache
    def look(kind):
        surface = generate(kind, 900)
        return surface, segmenter.observe(surface.xyz, surface.rgb)

    return look


@pytest.mark.parametrize(
    ("kind", "query", "part"),
    [
        ("mug", "it's full of hot tea, where do I hold it?", "handle"),
        ("mug", "everything except the handle", "body"),
        ("mug", "the hnadle", "handle"),
        ("knife", "where do I hold this so I don't get cut?", "handle"),
        ("knife", "which side goes through the onion?", "blade"),
        ("hammer", "what meets the nail when I swing?", "head"),
        ("bottle", "I'm thirsty, what do I twist off?", "lid"),
        ("pliers", "The leg", "handle"),
        ("bottle", "the topmost part", "lid"),
    ],
)
def test_a_query_finds_its_part(look, kind, query, part):
    surface, scene = look(kind)
    result = scene.ask(query)
    assert result.found
    assert result.label == part
    assert part in result.explanation
    assert iou(result.indices, surface.mask(part)) > 0.7
    assert 0.5 < result.confidence <= 1


@pytest.mark.parametrize(
    "query",
    ["the blade", "the wheels", "what's the capital of Peru?", "qwxz zzkj", "the purple part"],
)
def test_what_is_not_there_is_not_found_and_the_answer_says_what_is(look, query):
    result = look("mug")[1].ask(query)
    assert not result.found
    assert (result.label, len(result.indices), result.instances) == ("", 0, ())
    assert "body and handle" in result.explanation


def test_what_to_keep_off_is_returned_apart(look):
    surface, scene = look("knife")
    result = scene.ask("hand it over, and keep off the blade")
    assert iou(result.indices, surface.mask("handle")) > 0.8
    assert iou(result.avoid_indices, surface.mask("blade")) > 0.8
    assert len(scene.ask("the handle").avoid_indices) == 0


@pytest.fixture(scope="module")
def two_handled(segmenter):
    surfaces = (generate("pot", seed) for seed in range(900, 940))
    for surface in surfaces:
        x = surface.xyz[surface.mask("handle"), 0]
        if len(x) and 0.3 < (x > 0).mean() < 0.7 and np.abs(x).min() > 0.05:
            # A quarter turn puts the handles to the left and right of a viewer along +x.
            xyz = surface.xyz[:, [1, 0, 2]] * [-1, 1, 1]
            return xyz, segmenter.observe(xyz, surface.rgb, up=(0, 0, 1))


def test_each_handle_of_a_pot_is_an_instance_with_its_own_box(two_handled):
    xyz, scene = two_handled
    result = scene.ask("the handles")
    assert sorted(np.sign(piece.centroid[1]) for piece in result.instances) == [-1, 1]
    together = np.sort(np.concatenate([piece.indices for piece in result.instances]))
    assert np.array_equal(together, result.indices)
    for piece in result.instances:
        local = (xyz[piece.indices] - piece.box.centre) @ piece.box.rotation
        assert np.abs(local).max(0) == pytest.approx(piece.box.size / 2)
        assert piece.width < 0.05


def test_a_query_can_pick_one_instance(two_handled):
    (left,) = two_handled[1].ask("the left handle").instances
    (right,) = two_handled[1].ask("the handle on the right").instances
    assert left.centroid[1] > 0 > right.centroid[1]


def test_a_colour_is_the_one_measured_on_this_cloud(segmenter):
    knife = generate("knife", 900)
    for painted, other in (("handle", "blade"), ("blade", "handle")):
        rgb = np.where(knife.mask(painted)[:, None], (200, 20, 20), (130, 130, 130))
        scene = segmenter.observe(knife.xyz, rgb.astype(np.uint8))
        assert scene.ask("the red part").label == painted
        assert re.search("Measured: (mostly )?grey", scene.ask(f"the {other}").explanation)


def test_a_colour_finds_a_patch_that_is_no_part_and_needs_a_coloured_cloud(segmenter):
    mug = generate("mug", 900)
    height = mug.xyz[:, 2] / mug.xyz[:, 2].max()
    sticker = mug.mask("body") & (np.abs(height - 0.5) < 0.12) & (mug.xyz[:, 1] > 0)
    rgb = np.where(sticker[:, None], (20, 60, 200), (230, 230, 230)).astype(np.uint8)
    scene = segmenter.observe(mug.xyz, rgb)
    result = scene.ask("the blue part")
    assert result.label == "blue patch"
    assert iou(result.indices, sticker) > 0.8
    assert not scene.ask("the green part").found
    assert "no colour" in segmenter.observe(mug.xyz).ask("the blue part").explanation
    assert segmenter.observe(generate("bowl", 900).xyz).ask("the blue body").found


@pytest.mark.parametrize(
    ("kind", "query", "part"),
    [
        ("refrigerator", "the door", "door"),
        ("laptop", "the screen", "screen"),
        ("table", "where can I put the plates down?", "tabletop"),
        ("faucet", "the switch", "handle"),
    ],
)
def test_furniture_and_fittings_have_their_parts(segmenter, kind, query, part):
    surfaces = [generate(kind, seed) for seed in range(900, 905)]
    found = [(segmenter.observe(s.xyz, s.rgb).ask(query), s.mask(part)) for s in surfaces]
    assert np.median([iou(result.indices, truth) for result, truth in found]) > 0.65


@pytest.mark.parametrize(
    "query", ["which bit must I not pick it up by?", "the section that is wrong to grip"]
)
def test_a_forbidden_grip_is_not_the_handle(look, query):
    assert look("knife")[1].ask(query).label == "blade"


def test_describe_gives_every_point_one_named_part(look):
    surface, scene = look("hammer")
    parts = scene.describe()
    assert {part.label for part in parts} == {"handle", "head"}
    assert np.array_equal(np.sort(np.concatenate([p.indices for p in parts])), scene.objects[0])
    assert all(iou(part.indices, surface.mask(part.label)) > 0.8 for part in parts)


def test_the_picture_is_gold_only_where_a_part_was_found(look):
    scene = look("mug")[1]

    def gold(query):
        red, _, blue = scene.picture(scene.ask(query)).astype(int).transpose(2, 0, 1)
        return (red - blue > 80).sum()

    assert gold("the handle") > 500
    assert gold("the blade") == 0


def test_real_scans_score_as_the_docs_promise(segmenter, test_data):
    from paris3d_ros.evaluation.queries import run_queries, summarise

    scores = summarise(list(run_queries(segmenter, test_data / "scans", None)))
    assert scores["query IoU"][0] >= 83
    assert scores["small-part IoU"][0] >= 77
    assert scores["absent rate"][0] >= 88


def test_repeated_points_get_the_answer_of_their_originals(segmenter):
    laptop = generate("laptop", 903, 15_000)
    rows = np.tile(np.arange(len(laptop.xyz)), 3)
    once = segmenter.observe(laptop.xyz, laptop.rgb).ask("the touchpad").indices
    thrice = segmenter.observe(laptop.xyz[rows], laptop.rgb[rows]).ask("the touchpad").indices
    assert len(once) > 100
    assert np.array_equal(rows[thrice], np.tile(once, 3))


def test_the_close_look_finds_small_parts_better_than_superpoints_alone(segmenter, tmp_path):
    ignored = shutil.ignore_patterns(CLOSEUP_FILE)
    without = Segmenter(shutil.copytree(SHIPPED, tmp_path / "weights", ignore=ignored))
    ovens = [generate("oven", seed) for seed in range(900, 908)]
    ovens = [oven for oven in ovens if oven.mask("knob").any()]
    close, coarse = (
        np.mean(
            [iou(m.observe(o.xyz, o.rgb).ask("the knobs").indices, o.mask("knob")) for o in ovens]
        )
        for m in (segmenter, without)
    )
    assert close > coarse + 0.15


def test_a_doubtful_part_is_named_but_not_given(look, monkeypatch):
    monkeypatch.setattr(answering, "_LEAST_CONFIDENCE", 1.0)
    result = look("mug")[1].ask("the handle")
    assert (result.found, len(result.indices)) == (False, 0)
    assert "may be the handle" in result.explanation
