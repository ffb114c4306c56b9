"""Queries that choose among the objects of a simulated depth frame."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from paris3d_ros.geometry.region import Box
from paris3d_ros.models.compact.language import Language
from paris3d_ros.shapes import generate
from paris3d_ros.shapes.table import table_top

RED_MUG, BLUE_MUG, KNIFE, BOTTLE = range(4)


@pytest.fixture(scope="module")
def table():
    def mug(seed, colour):
        surface = generate("mug", seed)
        return replace(surface, rgb=np.broadcast_to(np.uint8(colour), surface.rgb.shape))

    objects = [mug(900, (190, 30, 30)), mug(901, (30, 60, 190))]
    return table_top([*objects, generate("knife", 900), generate("bottle", 900)], seed=1, gap=0.03)


@pytest.fixture(scope="module")
def scene(segmenter, table):
    return segmenter.observe(table.xyz, table.rgb)


def owner(table, result):
    assert result.found
    owners, counts = np.unique(table.owner[result.indices], return_counts=True)
    assert counts.max() > 0.8 * counts.sum()
    return owners[counts.argmax()]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("the body of the red mug", RED_MUG),
        ("pick up the blue mug", BLUE_MUG),
        ("something to cut with", KNIFE),
        ("the cap of the bottle", BOTTLE),
    ],
)
def test_the_query_chooses_the_object(table, scene, query, expected):
    assert owner(table, scene.ask(query)) == expected


def test_other_objects_that_fit_follow_as_candidates(table, scene):
    result = scene.ask("the mug")
    assert {owner(table, one) for one in (result, *result.candidates)} == {RED_MUG, BLUE_MUG}


def test_left_and_right_are_the_cameras(table, scene):
    left, right = sorted((RED_MUG, BLUE_MUG), key=lambda i: table.xyz[table.owner == i, 0].mean())
    assert owner(table, scene.ask("the mug on the left")) == left
    assert owner(table, scene.ask("the rightmost mug")) == right


@pytest.mark.parametrize(
    "query", ["the handle of the suitcase", "the green mug", "the mug's blade"]
)
def test_an_object_that_is_not_there_is_not_stood_in_for(scene, query):
    result = scene.ask(query)
    assert not result.found
    assert "In view: " in result.explanation


@pytest.mark.parametrize("mug", [RED_MUG, BLUE_MUG])
def test_a_box_or_a_point_narrows_the_search(table, scene, mug):
    xyz = table.xyz[table.owner == mug]
    low, high = np.quantile(xyz, [0.05, 0.95], axis=0)
    assert owner(table, scene.ask("the body", box=Box.between(low, high))) == mug
    assert owner(table, scene.ask("the body", near=xyz.mean(0))) == mug


def test_an_empty_box_finds_nothing(scene):
    result = scene.ask("the handle", box=Box.between((5, 5, 5), (6, 6, 6)))
    assert not result.found
    assert "no object in the box" in result.explanation


def test_objects_encoded_side_by_side_get_the_same_parts_and_leave_the_threads_as_they_were(
    segmenter, table
):
    before, described = torch.get_num_threads(), []
    try:
        for threads in (1, 3):
            torch.set_num_threads(threads)
            described.append(segmenter.observe(table.xyz, table.rgb).describe())
            assert torch.get_num_threads() == threads
    finally:
        torch.set_num_threads(before)
    for one, other in zip(*described, strict=True):
        assert one.label == other.label
        assert np.array_equal(one.indices, other.indices)


def test_a_cancelled_query_leaves_the_scene_usable(segmenter, table):
    def cancel(stage, fraction):
        if fraction > 0:
            raise InterruptedError

    scene = segmenter.observe(table.xyz, table.rgb)
    with pytest.raises(InterruptedError):
        scene.ask("the bottle", progress=cancel)
    assert owner(table, scene.ask("the bottle")) == BOTTLE


def test_a_scene_that_was_encoded_ahead_leaves_a_query_only_the_answering(segmenter, table):
    scene, stages = segmenter.observe(table.xyz, table.rgb), []
    scene.encode()
    result = scene.ask("the bottle", progress=lambda stage, _: stages.append(stage))
    assert stages == ["answering"] and owner(table, result) == BOTTLE


def test_a_first_query_is_read_once_and_answers_only_itself(segmenter, table, scene, monkeypatch):
    expected = {query: scene.ask(query) for query in ("something to cut with", "the bottle")}
    threads, read, seen = torch.get_num_threads(), Language.read, []
    monkeypatch.setattr(Language, "read", lambda own, texts: seen.extend(texts) or read(own, texts))
    ahead = segmenter.observe(table.xyz, table.rgb, first_query="the bottle")
    assert torch.get_num_threads() == threads
    for query, result in expected.items():
        assert np.array_equal(ahead.ask(query).indices, result.indices)
    assert seen == ["the bottle", "something to cut with"]
