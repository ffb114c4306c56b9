"""Name every part of every object in a cloud."""

import argparse
import json

from paris3d_ros.cli.options import add_cloud_options, add_model_options, observe_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_cloud_options(parser)
    add_model_options(parser)


def run(options: argparse.Namespace) -> int:
    from paris3d_ros.io.files import write_cloud
    from paris3d_ros.pipeline.result import label_parts, plain

    cloud, scene = observe_file(options)
    parts = scene.describe()
    if options.output:
        label, score = label_parts(parts, len(cloud.xyz))
        write_cloud(options.output, cloud, label=label, score=score)
    if options.json:
        print(json.dumps(plain(parts)))
    else:
        for number, part in enumerate(parts, start=1):
            print(f"{number}. {part.object_label}, {part.label}: {part.explanation}")
    return 0
