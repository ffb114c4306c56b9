"""Time a real node in another process, with and without a live stream. It stays on loopback."""

import statistics
import time
from collections.abc import Iterator, Sequence
from operator import sub
from typing import Any

from std_msgs.msg import Header

from paris3d_ros.errors import Paris3dError
from paris3d_ros.evaluation.timing import (
    KINDS,
    QUERIES,
    SIZES,
    object_cloud,
    table_cloud,
    time_stages,
)
from paris3d_ros.pipeline.segmenter import Segmenter
from paris3d_ros.ros.client import Client
from paris3d_ros.ros.loopback import private_network, running
from paris3d_ros.ros.messages import cloud_message
from paris3d_ros.ros.status import is_answer
from paris3d_ros.ros.usage import cpu_seconds, family, resident_megabytes

_RATE = 30
_IDLE_SECONDS = 5
# A difference of two times needs more samples than either.
_TURNS = 12


def time_service(segmenter: Segmenter, parameters: Sequence[str], seeds: range) -> Iterator[str]:
    """Lines on a node with these `name:=value` parameters, beside a like segmenter."""
    cloud = table_cloud(seeds[0])
    message = cloud_message(Header(frame_id="camera_optical_frame"), cloud.xyz, cloud.rgb, 480)
    settings = [word for one in (*parameters, "cloud_timeout:=60") for word in ("-p", one)]
    command = ["paris3d_node", "--ros-args", "--log-level", "error", *settings]
    camera = ["publish_cloud.py", *KINDS, "--seed", str(seeds[0]), "--rate", str(_RATE)]
    with private_network(), Client(timeout=600) as client:

        def ask(query: str, **fields: Any) -> tuple[float, str]:
            start = time.perf_counter()
            result = client.ask(query, **fields)
            if not is_answer(result.status):
                raise Paris3dError(f"the node did not answer: {result.explanation}")
            return 1000 * (time.perf_counter() - start), result.scene_id

        def compare(how: str, sent: bool) -> Iterator[str]:
            first, library, further = [], [], []
            for turn in range(_TURNS * len(seeds)):
                time.sleep(0.1)  # The node is still publishing its last answer.
                library.append(1000 * time_stages(segmenter, cloud)[2])
                time.sleep(0.1)  # And this process's idle threads are still spinning.
                message.data[turn * message.point_step] ^= 1  # Or the node would know the cloud.
                milliseconds, scene_id = ask(QUERIES[0], cloud=message if sent else None)
                first.append(milliseconds)
                further += [ask(query, scene_id=scene_id)[0] for query in QUERIES[1:]]
            low, extra, high = statistics.quantiles(map(sub, first, library))
            yield f"service, on eight objects at 640x480, {how}:"
            yield f"  first answer: {statistics.median(first):.0f} ms"
            yield f"  over the library, on that cloud and beside that node: {extra:.0f} ms"
            yield f"    half of the {len(first)} pairs differ by {low:.0f} to {high:.0f} ms"
            yield f"  next answer by scene_id: {statistics.median(further):.0f} ms"

        def lone(size: int) -> str:
            first, further = [], []
            for one in (object_cloud(seed, size) for seed in seeds):
                sent = cloud_message(Header(frame_id="base_link"), one.xyz, one.rgb)
                milliseconds, scene_id = ask(QUERIES[0], cloud=sent)
                first.append(milliseconds)
                further += [ask(query, scene_id=scene_id)[0] for query in QUERIES[1:]]
            first_ms, next_ms = map(statistics.median, (first, further))
            return (
                f"service, {size:,} points: first answer {first_ms:.0f} ms, next {next_ms:.0f} ms"
            )

        start = time.perf_counter()
        with running(command) as node:
            while not client.is_ready() and node.poll() is None:
                time.sleep(0.02)
            yield f"node, start to ready: {time.perf_counter() - start:.1f} s"
            yield from compare("sent in the request", True)
            with running(camera):
                while not client.describe().scene_id:
                    time.sleep(0.5)
                before = cpu_seconds(family(node.pid))
                time.sleep(_IDLE_SECONDS)
                idle = (cpu_seconds(family(node.pid)) - before) / _IDLE_SECONDS
                yield f"node, idle under 640x480 at {_RATE} Hz: {idle:.2f} of a core"
                yield from compare(f"streamed at {_RATE} Hz", False)
                yield f"node, memory: {resident_megabytes(family(node.pid)) / 1000:.2f} GB"
            yield from map(lone, SIZES)
