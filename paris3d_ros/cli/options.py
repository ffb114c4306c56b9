"""Options that several subcommands share."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from paris3d_ros.pipeline.memory import lasting_objects

if TYPE_CHECKING:
    from paris3d_ros.io.cloud import Cloud
    from paris3d_ros.pipeline.scene import Scene
    from paris3d_ros.pipeline.segmenter import Segmenter

XYZ: dict[str, Any] = {"nargs": 3, "type": float, "metavar": ("X", "Y", "Z")}


def add_model_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("model")
    group.add_argument(
        "--model",
        default="compact",
        help="compact, lmm, paris3d-13b, lisa-13b, a folder or a taught file",
    )
    group.add_argument("--device", default="auto", help="auto, cpu, cuda or cuda:N")
    group.add_argument("--views", type=int, default=10, help="views of an object (default: 10)")
    group.add_argument("--image-backbone", metavar="NAME", help="a hub name or a folder")
    group.add_argument("--text-backbone", metavar="NAME", help="a hub name or a folder")
    group.add_argument("--precision", default="auto", help="auto; for lmm also float32, 8bit, 4bit")


def load_segmenter(options: argparse.Namespace) -> "Segmenter":
    with lasting_objects():
        from paris3d_ros.pipeline.segmenter import Segmenter

        return Segmenter(
            options.model,
            options.device,
            options.views,
            options.image_backbone,
            options.text_backbone,
            options.precision,
        )


def add_cloud_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cloud", type=Path, help="a PLY, PCD or NPZ file, or a ROS 1 or 2 bag")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("-o", "--output", type=Path, help="write a labelled .ply or .pcd")
    group = parser.add_argument_group("cloud")
    group.add_argument("--up", help="against gravity, in the cloud's frame", **XYZ)
    group.add_argument("--topic", help="the topic in a bag that has several")
    group.add_argument("--index", type=int, default=0, help="the message in a bag; -1 is the last")


def observe_file(options: argparse.Namespace) -> tuple["Cloud", "Scene"]:
    """Read the cloud and find its objects. Bad paths are refused before the model loads."""
    from paris3d_ros.errors import CloudError
    from paris3d_ros.io.files import check_writable, read_cloud

    cloud = read_cloud(options.cloud, options.topic, options.index)
    if options.output:
        check_writable(options.output)
        if options.output.exists() and options.output.samefile(options.cloud):
            raise CloudError(f"{options.output}: the output would replace the input: name another")
    segmenter = load_segmenter(options)
    try:
        return cloud, segmenter.observe(cloud.xyz, cloud.rgb, options.up, cloud.viewpoint)
    except CloudError as error:
        raise CloudError(f"{options.cloud}: {error}") from error
