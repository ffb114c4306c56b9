from dataclasses import replace

import pytest
from tiny_models import write_lmm, write_released, write_sam

from paris3d_ros.models.lmm.config import SMALL
from paris3d_ros.shapes import generate
from paris3d_ros.training.lmm.dataset import Plan, build_dataset


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """The shipped architecture, with random weights."""
    return replace(
        SMALL,
        language_model=write_lmm(tmp_path_factory.mktemp("smolvlm"), "smolvlm"),
        sam=write_sam(tmp_path_factory.mktemp("sam2"), "sam2"),
        language_pixels=32,
        sam_pixels=64,
        view_pixels=64,
        lora_rank=4,
    )


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """A folder in the released layout, and its tensors."""
    pytest.importorskip("sentencepiece")
    folder = tmp_path_factory.mktemp("released")
    return folder, write_released(folder, tmp_path_factory.mktemp("clip"))


@pytest.fixture(scope="session")
def knife():
    return generate("knife", 0, 4000)


@pytest.fixture(scope="session")
def dataset(tmp_path_factory, knife):
    folder = tmp_path_factory.mktemp("dataset")
    objects = [("knife", knife), ("mug", generate("mug", 0, 4000))]
    build_dataset(objects, folder, Plan(views=3, pixels=64, normal=2, enriched=2, lessons=4))
    return folder
