"""Ask a running ROS 2 node about its newest cloud."""

import argparse
import json
import math
from typing import Any

from paris3d_ros.cli.options import XYZ
from paris3d_ros.errors import Paris3dError
from paris3d_ros.limits import check_query
from paris3d_ros.ros.text import plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("query", help='such as "where do I hold it?"')
    parser.add_argument("--node", default="/paris3d", help="with its namespace (default: /paris3d)")
    parser.add_argument("--scene-id", default="", help="ask again about an earlier answer's cloud")
    parser.add_argument("--follows", default="", metavar="ID", help="follow up on this answer")
    parser.add_argument("--frame", default="", help="the frame of the answer, --near and --box")
    parser.add_argument("--near", help="search only the object nearest this point", **XYZ)
    corners = ("X0", "Y0", "Z0", "X1", "Y1", "Z1")
    parser.add_argument("--box", nargs=6, type=float, metavar=corners, help="search only here")
    parser.add_argument("--timeout", type=float, default=30, help="in seconds (default: 30)")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(options: argparse.Namespace) -> int:
    check_query(options.query)
    if not 0 < options.timeout < math.inf:
        raise Paris3dError(f"--timeout must be a positive number, not {options.timeout}")
    try:
        from rclpy.exceptions import NameValidationException

        from paris3d_ros.ros.client import Client
    except ImportError as error:
        raise Paris3dError(
            f"this needs ROS 2 and the built package ({error}): "
            "source the workspace, or run it through scripts/with-ros"
        ) from None
    from paris3d_ros.geometry.region import Box
    from paris3d_ros.ros.status import is_answer, status_name

    box = options.box and Box.between(options.box[:3], options.box[3:])
    try:
        client = Client(options.node, options.timeout)
    except NameValidationException:
        raise Paris3dError(f"--node: {options.node!r} is not a node's name") from None
    with client:
        result = client.ask(
            plain(options.query),
            scene_id=plain(options.scene_id),
            box=box,
            near=options.near,
            target_frame=plain(options.frame),
            follows=plain(options.follows),
        )

    if not is_answer(result.status):
        raise Paris3dError(f"{status_name(result.status)}: {plain(result.explanation)}")
    print(json.dumps(_as_json(result)) if options.json else "\n".join(map(plain, _lines(result))))
    return 0


def _lines(result: Any) -> list[str]:
    lines = [result.explanation]
    if result.found:
        count, confidence = len(result.indices), result.confidence
        lines.insert(0, f"{result.label}: {count:,} points, confidence {confidence:.2f}")
    for number, instance in enumerate(result.instances, start=1):
        centre = ", ".join(f"{value:.3f}" for value in _xyz(instance.centroid))
        where = f"at ({centre}) in {result.header.frame_id or 'the cloud'}"
        lines.append(f"  {number}: {where}, {instance.width:.3f} wide")
    for other in result.candidates:
        fits = f"{other.label} of another {other.object_label} ({other.confidence:.2f})"
        lines.append(f"Also fits: {fits}")
    answer = f"answer {result.answer_id}, " if result.answer_id else ""
    return [*lines, f"scene {result.scene_id}, {answer}{result.processing_time:.2f} s"]


def _as_json(result: Any) -> dict[str, Any]:
    names = ("found", "label", "confidence", "explanation", "object_label", "scene_id", "answer_id")
    return {name: getattr(result, name) for name in names} | {
        "frame_id": result.header.frame_id,
        "indices": list(result.indices),
        "avoid_indices": list(result.avoid_indices),
        "instances": [
            {"centroid": _xyz(piece.centroid), "axis": _xyz(piece.axis), "width": piece.width}
            for piece in result.instances
        ],
    }


def _xyz(message: Any) -> list[float]:
    return [message.x, message.y, message.z]
