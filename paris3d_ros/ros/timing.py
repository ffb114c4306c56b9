"""Time a real node in another process, under a live 640x480 stream. It stays on loopback."""

import os
import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from paris3d_ros.errors import Paris3dError
from paris3d_ros.evaluation.timing import KINDS, QUERIES, table_cloud, time_stages
from paris3d_ros.pipeline.segmenter import Segmenter
from paris3d_ros.ros.client import Client
from paris3d_ros.ros.diagnostics import resident_megabytes
from paris3d_ros.ros.loopback import private_network, running
from paris3d_ros.ros.status import is_answer

_RATE = 30
_IDLE_SECONDS = 5
# A difference of two times needs more samples than either.
_TURNS = 4


def _cpu_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def time_service(segmenter: Segmenter, parameters: Sequence[str], seeds: range) -> Iterator[str]:
    """Lines on a node with these `name:=value` parameters, beside a like segmenter."""
    cloud = table_cloud(seeds[0])
    settings = [word for one in (*parameters, "cloud_timeout:=60") for word in ("-p", one)]
    command = ["paris3d_node", "--ros-args", "--log-level", "error", *settings]
    camera = ["publish_cloud.py", *KINDS, "--seed", str(seeds[0]), "--rate", str(_RATE)]
    with private_network(), Client(timeout=600) as client:

        def ask(query: str, scene_id: str = "") -> tuple[float, str]:
            start = time.perf_counter()
            result = client.ask(query, scene_id=scene_id)
            if not is_answer(result.status):
                raise Paris3dError(f"the node did not answer: {result.explanation}")
            return 1000 * (time.perf_counter() - start), result.scene_id

        start = time.perf_counter()
        with running(command) as node:
            while not client.is_ready() and node.poll() is None:
                time.sleep(0.02)
            yield f"node, start to ready: {time.perf_counter() - start:.1f} s"
            with running(camera):
                while not client.describe().scene_id:
                    time.sleep(0.5)
                before = _cpu_seconds(node.pid)
                time.sleep(_IDLE_SECONDS)
                idle = (_cpu_seconds(node.pid) - before) / _IDLE_SECONDS
                yield f"node, idle under 640x480 at {_RATE} Hz: {idle:.2f} of a core"
                first, library, further = [], [], []
                for _ in range(_TURNS * len(seeds)):
                    time.sleep(0.1)  # The node is still publishing its last answer.
                    library.append(1000 * time_stages(segmenter, cloud)[2])
                    milliseconds, scene_id = ask(QUERIES[0])
                    first.append(milliseconds)
                    further += [ask(query, scene_id)[0] for query in QUERIES[1:]]
                extra = statistics.median(a - b for a, b in zip(first, library, strict=True))
                yield f"service, first answer on eight objects: {statistics.median(first):.0f} ms"
                yield f"  over the library, on that cloud and under that stream: {extra:.0f} ms"
                yield f"service, next answer by scene_id: {statistics.median(further):.0f} ms"
                yield f"node, memory: {resident_megabytes(node.pid) / 1000:.2f} GB"
