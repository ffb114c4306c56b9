import shutil
import socket

import pytest

from paris3d_ros import Segmenter
from paris3d_ros.errors import ModelError
from paris3d_ros.models import hub, storage
from paris3d_ros.models.compact import LANGUAGE_FILE, SHIPPED
from paris3d_ros.models.compact.backbone import IMAGE_BACKBONE


def test_the_shipped_weights_are_under_30_megabytes():
    assert 0 < sum(path.stat().st_size for path in SHIPPED.iterdir()) < 30e6


def test_after_the_first_run_loading_needs_no_network(segmenter, monkeypatch):
    attempts = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *address, **_: attempts.append(address))
    Segmenter(device="cpu", image_backbone=str(hub.locate(IMAGE_BACKBONE)))
    assert attempts == []


def test_a_backbone_that_cannot_be_downloaded_names_the_remedy(monkeypatch):
    def offline(*_, **__):
        raise ConnectionError

    monkeypatch.setattr(hub, "snapshot_download", offline)
    with pytest.raises(ModelError, match=r"connect to huggingface\.co once"):
        Segmenter(image_backbone="nobody/nothing")


def test_a_half_downloaded_backbone_names_the_remedy(segmenter, tmp_path):
    folder = hub.locate(IMAGE_BACKBONE)
    shutil.copy(folder / "config.json", tmp_path)
    with (folder / "model.safetensors").open("rb") as whole:
        (tmp_path / "model.safetensors").write_bytes(whole.read(100_000))
    with pytest.raises(ModelError, match=r"incomplete or damaged.*download"):
        Segmenter(image_backbone=str(tmp_path))


def test_weights_of_a_later_format_ask_for_an_upgrade(tmp_path):
    storage.write_tensors(tmp_path / LANGUAGE_FILE, {}, version=storage.FORMAT_VERSION + 1)
    with pytest.raises(ModelError, match="upgrade"):
        Segmenter(tmp_path)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"model": "huge"}, "valid: compact"),
        ({"device": "tpu"}, "valid: auto"),
        ({"views": 0}, "views"),
    ],
)
def test_a_bad_option_lists_what_is_valid(options, cause):
    with pytest.raises(ModelError, match=cause):
        Segmenter(**options)
