"""Score real depth-camera frames: queries with pixel boxes, and separation of labelled objects."""

from pathlib import Path

import numpy as np

from paris3d_ros.evaluation.queries import percent, read_queries
from paris3d_ros.io.cloud import Cloud
from paris3d_ros.io.depth import read_depth
from paris3d_ros.io.files import read_cloud
from paris3d_ros.layout import find_layout
from paris3d_ros.pipeline.result import Result
from paris3d_ros.pipeline.segmenter import Segmenter

_FEWEST_POINTS = 20
_IN_THE_BOX = 0.7


def read_frame(path: Path) -> Cloud:
    """A cloud file, or NAME_color.png with NAME_depth.png and NAME_intrinsics.json beside it."""
    if not path.name.endswith("_color.png"):
        return read_cloud(path)
    stem = path.name.removesuffix("_color.png")
    return read_depth(path, *(path.with_name(stem + s) for s in ("_depth.png", "_intrinsics.json")))


def is_right(result: Result, box: list[int] | None, width: int) -> bool:
    """Whether the answer lies in the (left, top, right, bottom) box, or is rightly not found."""
    if box is None or len(result.indices) < _FEWEST_POINTS:
        return box is None and not result.found
    pixels = np.stack(np.divmod(result.indices, width)[::-1], 1)
    return bool(((pixels >= box[:2]) & (pixels <= box[2:])).all(1).mean() >= _IN_THE_BOX)


def score_frames(segmenter: Segmenter, folder: Path) -> dict[str, tuple[float, int]]:
    """The share of right answers, and the mean IoU of OSD's objects with their best match."""
    right, ious = [], []
    for file, lines in read_queries(folder).items():
        cloud = read_frame(folder / file)
        scene = segmenter.observe(cloud.xyz, cloud.rgb)
        right += [is_right(scene.ask(line["query"]), line["box"], cloud.width) for line in lines]
    for path in sorted(folder.glob("osd_*.pcd")):
        cloud = read_cloud(path)
        # OSD numbers an object's faces in tens, from 20.
        owner = np.where(np.isfinite(cloud.xyz).all(1), cloud.fields["label"] // 10, 0)
        found = find_layout(cloud.xyz, cloud.rgb).objects
        for number in np.unique(owner[owner >= 2]):
            truth = owner == number
            common = np.array([truth[indices].sum() for indices in found])
            ious.append((common / (truth.sum() + [len(i) for i in found] - common)).max())
    return {"queries right": percent(right), "object separation IoU": percent(ious)}
