"""Talk about a cloud: each line of input follows up on the answer before it."""

import argparse
import json
import sys

from paris3d_ros.cli.options import add_cloud_options, add_model_options, observe_file
from paris3d_ros.errors import LimitError
from paris3d_ros.ros.text import plain as printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_cloud_options(parser)
    add_model_options(parser)
    parser.set_defaults(model="lmm")


def run(options: argparse.Namespace) -> int:
    from paris3d_ros.io.files import write_cloud
    from paris3d_ros.pipeline.result import plain

    cloud, scene = observe_file(options)
    if sys.stdin.isatty():
        print("Ask away. An empty line starts afresh, and Ctrl-D ends.", file=sys.stderr)
    result = None
    for line in sys.stdin:
        try:
            result = scene.ask(line.strip(), after=result) if line.strip() else None
        except LimitError as error:
            print(f"paris3d: {error}", file=sys.stderr)
            continue
        if result is None:
            continue
        if options.output and result.found:
            label, score = result.per_point(len(cloud.xyz))
            write_cloud(options.output, cloud, label=label, score=score)
        said = json.dumps(plain(result)) if options.json else printable(result.explanation)
        print(said, flush=True)
    return 0
