"""An organised cloud from a colour image, a registered depth image and pinhole intrinsics."""

import json
import math
import os
from pathlib import Path

import numpy as np

from paris3d_ros.errors import CloudError
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.failures import naming
from paris3d_ros.limits import check_point_count

_SCALES = ("fx", "fy", "depth_units_per_metre")


def read_depth(
    colour_png: str | os.PathLike[str],
    depth_png: str | os.PathLike[str],
    intrinsics_json: str | os.PathLike[str],
) -> Cloud:
    """Give one point a pixel, in metres in the optical frame; NaN where the depth is 0.

    The JSON holds `fx`, `fy`, `cx` and `cy` in pixels, and `depth_units_per_metre`. Its `width`
    and `height`, if given, must be those of the images.
    """
    with naming(Path(depth_png)):
        depth = _read_depth_image(Path(depth_png))
    height, width = depth.shape
    with naming(Path(colour_png)):
        rgb = _read_colour_image(Path(colour_png), width, height)
    with naming(Path(intrinsics_json)):
        camera = _read_intrinsics(Path(intrinsics_json), width, height)

    z = np.where(depth > 0, depth / camera["depth_units_per_metre"], np.nan)
    x = (np.arange(width) - camera["cx"]) / camera["fx"] * z
    y = (np.arange(height)[:, None] - camera["cy"]) / camera["fy"] * z
    xyz = np.stack([x, y, z], axis=-1, dtype=np.float32).reshape(-1, 3)
    return Cloud(xyz, rgb.reshape(-1, 3), height, viewpoint=np.zeros(3))


def _read_depth_image(path: Path) -> np.ndarray:
    from PIL import Image

    with Image.open(path) as image:
        check_point_count(image.width * image.height)
        if not image.mode.startswith(("I", "F")):
            raise CloudError(f"a depth image has one 16-bit channel, but this is {image.mode}")
        depth = np.asarray(image)
    if not (depth > 0).any():
        raise CloudError("no pixel has a depth")
    return depth


def _read_colour_image(path: Path, width: int, height: int) -> np.ndarray:
    from PIL import Image

    with Image.open(path) as image:
        if image.size != (width, height):
            raise CloudError(
                f"the image is {image.width}x{image.height} and the depth is {width}x{height}: "
                "register one to the other"
            )
        if image.mode.startswith(("I", "F")):
            raise CloudError("this looks like a depth image, not a colour image")
        return np.array(image.convert("RGB"))


def _read_intrinsics(path: Path, width: int, height: int) -> dict[str, float]:
    camera = json.loads(path.read_bytes())
    if not isinstance(camera, dict):
        raise CloudError("the intrinsics must be a JSON object")
    for key in (*_SCALES, "cx", "cy"):
        if key not in camera:
            raise CloudError(f"the intrinsics lack {key!r}")
        value = camera[key]
        if type(value) not in (int, float) or not math.isfinite(value):
            raise CloudError(f"{key!r} must be a number, not {value!r:.40}")
        if key in _SCALES and value <= 0:
            raise CloudError(f"{key!r} must be above 0, not {value}")
    stated = camera.get("width", width), camera.get("height", height)
    if stated != (width, height):
        raise CloudError(
            f"the intrinsics are for {stated[0]}x{stated[1]} and the depth is {width}x{height}"
        )
    return camera
