"""Find the part of a cloud that a query means."""

import argparse
import json
from pathlib import Path

from paris3d_ros.cli.options import XYZ, add_cloud_options, add_model_options, observe_file
from paris3d_ros.errors import Paris3dError
from paris3d_ros.limits import check_query

_PICTURES = (".png", ".jpg", ".jpeg")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_cloud_options(parser)
    parser.add_argument("query", help='such as "where do I hold it?"')
    parser.add_argument("--image", type=Path, help="write the views, the part in gold, as .png")
    parser.add_argument("--near", help="search only the object nearest this point", **XYZ)
    corners = ("X0", "Y0", "Z0", "X1", "Y1", "Z1")
    parser.add_argument("--box", nargs=6, type=float, metavar=corners, help="search only here")
    add_model_options(parser)


def run(options: argparse.Namespace) -> int:
    from PIL import Image

    from paris3d_ros.geometry.region import Box
    from paris3d_ros.io.atomic import replacing
    from paris3d_ros.io.failures import naming
    from paris3d_ros.io.files import write_cloud
    from paris3d_ros.pipeline.result import plain

    check_query(options.query)
    image = options.image
    if image and (image.suffix.lower() not in _PICTURES or not image.parent.is_dir()):
        raise Paris3dError(f"{image}: the picture must be a .png or .jpg in a folder that exists")
    box = options.box and Box.between(options.box[:3], options.box[3:])
    cloud, scene = observe_file(options)
    result = scene.ask(options.query, box, options.near)
    if options.output:
        label, score = result.per_point(len(cloud.xyz))
        write_cloud(options.output, cloud, label=label, score=score)
    if image:
        with naming(image, "written"), replacing(image) as temporary:
            Image.fromarray(scene.picture(result)).save(temporary)

    if options.json:
        print(json.dumps(plain(result)))
        return 0
    if result.found:
        print(f"{result.label}: {len(result.indices):,} points, confidence {result.confidence:.2f}")
    print(result.explanation)
    for other in result.candidates:
        print(f"Also fits: {other.label} of another {other.object_label} ({other.confidence:.2f})")
    return 0
