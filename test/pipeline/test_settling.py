from dataclasses import replace
from types import SimpleNamespace

import pytest
import torch

from paris3d_ros.geometry.subject import prepare
from paris3d_ros.models.compact import SHIPPED
from paris3d_ros.models.compact.model import CompactModel
from paris3d_ros.models.compact.seen import see
from paris3d_ros.models.compact.settling import settle
from paris3d_ros.shapes import generate


@pytest.fixture(scope="module")
def settled():
    model, fork = CompactModel(SHIPPED, torch.device("cpu")), generate("fork", 900)
    seen, language = model.encode(prepare(fork.xyz, fork.rgb, 3)), model.language

    @torch.inference_mode()
    def settled(query, in_view=True, **kinds):
        naming = replace(seen.naming, kinds=kinds)
        doubtful = see(seen.subject, seen.specks, seen.namer, naming, language)
        slot, unnamed = language.read([query]).slots[0, 0], SimpleNamespace(named=False)
        (after,) = settle([doubtful], [1.0], unnamed, slot, lambda _: in_view, language)
        return None if after is doubtful else after.kind

    return settled


def test_a_part_that_only_the_less_likely_kind_has_settles_it(settled):
    assert settled("the tines", screwdriver=0.7, fork=0.3) == "fork"


def test_a_part_that_both_kinds_have_or_neither_has_settles_nothing(settled):
    assert settled("the handle", screwdriver=0.7, fork=0.3) is None
    assert settled("the drawer", screwdriver=0.7, fork=0.3) is None


def test_a_part_that_is_not_in_view_settles_nothing(settled):
    assert settled("the tines", in_view=False, screwdriver=0.7, fork=0.3) is None


def test_a_kind_that_is_sure_is_not_overruled(settled):
    assert settled("the tines", screwdriver=0.94, fork=0.06) is None
