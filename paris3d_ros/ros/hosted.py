"""A `Segmenter` in a process of its own.

rclpy holds Python's lock for every cloud, transform and clock tick. In one process, the model
would wait for them all.
"""

import os
import socket
import subprocess
import sys
import weakref
from collections.abc import Callable
from typing import Any

import numpy as np

from paris3d_ros.errors import ModelError
from paris3d_ros.pipeline.result import Result
from paris3d_ros.ros.host import Call, Line, Step

Progress = Callable[[str, float], None]
# With this process's import path, and so without the working folder.
PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from paris3d_ros.ros.host import main; main()"
# glibc's caches of small blocks pin the gaps between large ones, which wastes 80 MB.
_NO_CACHES = "glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0"


class HostedSegmenter:
    """Takes the options of `Segmenter`. Use it from one thread.

    Attributes:
        device: Where the model runs.
        gpu_bytes: The GPU memory that it held after the last call; None on a CPU.
        process: The model's.
    """

    def __init__(self, **options: Any) -> None:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            # In a session of its own, where a terminal's Ctrl-C does not reach it.
            self.process = subprocess.Popen(
                [sys.executable, "-c", PROGRAM, *sys.path],
                stdin=theirs.fileno(),
                start_new_session=True,
                env={"GLIBC_TUNABLES": _NO_CACHES, **os.environ},
            )
            self._line = Line(ours)
        self._dropped: list[int] = []
        self.gpu_bytes: int | None = None
        try:
            self.device: str = self.call("load", **options)
        except Exception:
            self.close()
            raise

    def observe(self, **cloud: Any) -> "HostedScene":
        number, up, viewpoint = self.call("observe", **cloud)
        scene = HostedScene(self, number, up, viewpoint)
        weakref.finalize(scene, self._dropped.append, number)
        return scene

    def has_ended(self) -> bool:
        return self.process.poll() is not None

    def close(self) -> None:
        """End the process, and with it all the memory that the model held."""
        self.process.kill()
        self.process.wait()

    def call(self, method: str, progress: Progress = lambda *_: None, **arguments: Any) -> Any:
        """Run a method of `Host`. What `progress` raises stops it there, and is raised here."""
        dropped, stop = [self._dropped.pop() for _ in range(len(self._dropped))], None
        reply = self._exchange(Call(method, arguments, dropped))
        while isinstance(reply, Step):
            try:
                progress(*reply)
            except Exception as error:
                stop = error
            reply = self._exchange(stop is None)
        self.gpu_bytes = reply.gpu_bytes
        if stop or reply.error:
            raise stop or reply.error
        return reply.value

    def _exchange(self, message: object) -> Any:
        try:
            self._line.send(message)
            return self._line.receive()
        except Exception as error:  # After half a message, no later reply could be trusted.
            self.close()
            raise ModelError(
                f"the model's process ended with status {self.process.returncode}: "
                "if memory ran out, free some or lower kept_scenes"
            ) from error


class HostedScene:
    """A `Scene` in that process, which keeps it for as long as this lives."""

    def __init__(
        self,
        host: HostedSegmenter,
        number: int,
        up: np.ndarray | None,
        viewpoint: np.ndarray | None,
    ) -> None:
        self._host, self._number, self.up, self.viewpoint = host, number, up, viewpoint

    def ask(self, query: str, progress: Progress, **options: Any) -> Result:
        return self._host.call("ask", progress, scene=self._number, query=query, **options)

    def encode(self, progress: Progress) -> None:
        self._host.call("encode", progress, scene=self._number)

    def describe(self, progress: Progress) -> tuple[Result, ...]:
        return self._host.call("describe", progress, scene=self._number)

    def picture(self, result: Result) -> np.ndarray:
        return self._host.call("picture", scene=self._number, result=result)
