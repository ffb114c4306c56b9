"""A colour and depth pair becomes an organised cloud in the optical frame."""

import json

import numpy as np
import pytest
from PIL import Image

from paris3d_ros.errors import CloudError
from paris3d_ros.io.depth import read_depth

CAMERA = {"fx": 2, "fy": 4, "cx": 1, "cy": 0.5, "depth_units_per_metre": 1000, "width": 3}
COLOUR = np.arange(18, dtype=np.uint8).reshape(2, 3, 3)
DEPTH = np.array([[0, 1000, 1000], [2000, 1000, 40000]], np.uint16)


def read(folder, colour=COLOUR, depth=DEPTH, camera=CAMERA):
    Image.fromarray(colour).save(folder / "colour.png")
    Image.fromarray(depth).save(folder / "depth.png")
    (folder / "camera.json").write_text(json.dumps(camera))
    return read_depth(folder / "colour.png", folder / "depth.png", folder / "camera.json")


def test_each_pixel_is_a_point_in_metres_and_a_hole_is_nan(tmp_path):
    cloud = read(tmp_path)
    np.testing.assert_array_equal(cloud.xyz[[0, 3, 5]], [[np.nan] * 3, [-1, 0.25, 2], [20, 5, 40]])
    np.testing.assert_array_equal(cloud.rgb, COLOUR.reshape(6, 3))
    assert (cloud.height, cloud.viewpoint.tolist()) == (2, [0, 0, 0])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"colour": COLOUR[:1]}, "colour.png: the image is 3x1"),
        ({"colour": DEPTH}, "colour.png: .*depth image"),
        ({"depth": COLOUR}, "depth.png: .*16-bit"),
        ({"depth": DEPTH * 0}, "depth.png: no pixel"),
        ({"camera": {"fx": 2}}, "camera.json: .*lack 'fy'"),
        ({"camera": CAMERA | {"fx": 0}}, "camera.json: 'fx' must be above 0"),
        ({"camera": CAMERA | {"cx": "1"}}, "camera.json: 'cx' must be a number"),
        ({"camera": CAMERA | {"width": 6}}, "camera.json: .*for 6x2"),
    ],
)
def test_a_refusal_names_the_file_at_fault(tmp_path, change, cause):
    with pytest.raises(CloudError, match=cause):
        read(tmp_path, **change)
