"""Written files hold every point, and appear whole or not at all."""

import numpy as np
import pytest

from paris3d_ros.errors import CloudError
from paris3d_ros.io.atomic import replacing
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.files import check_writable, read_cloud, write_cloud

XYZ = np.arange(18.0).reshape(6, 3) / 7
XYZ[0] = np.nan
RGB = np.arange(230, 248, dtype=np.uint8).reshape(6, 3)
COLUMNS = {"label": np.arange(6, dtype=np.uint32), "score": np.linspace(0, 1, 6, dtype=np.float32)}


@pytest.mark.parametrize("name", ["out.ply", "out.pcd"])
@pytest.mark.parametrize(
    ("dtype", "rgb"), [(np.float32, RGB), (np.float64, RGB), (np.float32, None)]
)
def test_a_written_cloud_reads_back_unchanged(tmp_path, name, dtype, rgb):
    write_cloud(tmp_path / name, Cloud(XYZ.astype(dtype), rgb), **COLUMNS)
    cloud = read_cloud(tmp_path / name)
    assert cloud.xyz.tobytes() == XYZ.astype(dtype).tobytes()
    np.testing.assert_equal((cloud.rgb, cloud.fields, cloud.viewpoint), (rgb, COLUMNS, None))
    assert [column.dtype for column in cloud.fields.values()] == [np.uint32, np.float32]


def test_pcd_keeps_rows_and_viewpoint(tmp_path):
    write_cloud(tmp_path / "out.pcd", Cloud(XYZ, RGB, 2, np.array([0.1, 2, 5e6])))
    cloud = read_cloud(tmp_path / "out.pcd")
    assert (cloud.height, cloud.viewpoint.tolist()) == (2, [0.1, 2, 5e6])


@pytest.mark.parametrize(
    ("name", "cause"),
    [("out.obj", "must end in"), ("gone/out.ply", "no folder"), ("taken.ply", "is a folder")],
)
def test_a_bad_output_path_is_refused_before_any_work(tmp_path, name, cause):
    (tmp_path / "taken.ply").mkdir()
    with pytest.raises(CloudError, match=f"{name}: .*{cause}"):
        check_writable(tmp_path / name)


@pytest.mark.parametrize("columns", [{"label": np.zeros(5)}, {"a b": XYZ[:, 0]}, {"x": XYZ[:, 0]}])
@pytest.mark.parametrize("name", ["out.ply", "out.pcd"])
def test_a_bad_column_leaves_no_file(tmp_path, name, columns):
    with pytest.raises(CloudError, match=name):
        write_cloud(tmp_path / name, Cloud(XYZ, RGB), **columns)
    assert not list(tmp_path.iterdir())


def test_an_interrupted_write_leaves_the_old_file_alone(tmp_path):
    path = tmp_path / "out.png"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as temporary:
        assert (temporary.parent, temporary.suffix) == (tmp_path, ".png")
        temporary.write_text("half")
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_the_output_has_ordinary_permissions(tmp_path):
    (tmp_path / "ordinary").touch()
    write_cloud(tmp_path / "out.ply", Cloud(XYZ))
    assert (tmp_path / "out.ply").stat().st_mode == (tmp_path / "ordinary").stat().st_mode
