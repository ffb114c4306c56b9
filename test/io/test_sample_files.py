"""Files that real tools and cameras wrote. They live outside the repository."""

import csv
import re
from pathlib import Path

import numpy as np
import pytest

from paris3d_ros.errors import CloudError
from paris3d_ros.io.depth import read_depth
from paris3d_ros.io.files import read_cloud

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"

pytestmark = pytest.mark.skipif(
    not DATA.is_dir(), reason="the samples in ../shared/data are absent"
)


@pytest.mark.parametrize("folder", ["formats", "bags", "scenes"])
def test_every_sample_has_the_points_that_its_index_lists(folder):
    with (DATA / folder / "index.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["point_count"]]
    assert rows
    for row in rows:
        cloud = read_cloud(DATA / folder / row["file"])
        assert len(cloud.xyz) == int(row["point_count"]), row["file"]
        assert (cloud.rgb is not None) == bool(
            re.search(r"rgb|red:", row["notes"].split("[face]")[0])
        )
        if invalid := re.search(r"NaN points=(\d+)", row["notes"]):
            assert np.isnan(cloud.xyz).any(axis=1).sum() == int(invalid[1]), row["file"]


def test_the_sample_without_vertices_says_so():
    with pytest.raises(CloudError, match="no points"):
        read_cloud(DATA / "formats" / "trimesh_empty.ply")


def test_float_colours_that_look_like_integers_are_read_as_pcl_reads_them():
    colours = np.unique(read_cloud(DATA / "formats" / "pcl_pcl_logo.pcd").rgb, axis=0)
    assert colours.tolist() == [[128, 128, 128], [146, 186, 100]]


@pytest.mark.parametrize(("name", "height"), [("uoc_000006", 480), ("graspnet_example", 720)])
def test_a_table_top_in_a_depth_image_is_within_arms_reach(name, height):
    parts = ("color.png", "depth.png", "intrinsics.json")
    cloud = read_depth(*(DATA / "scenes" / f"{name}_{part}" for part in parts))
    assert cloud.height == height
    assert 0.3 < np.nanmedian(cloud.xyz[:, 2]) < 1.2
