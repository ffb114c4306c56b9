"""The program of the model's own process. It imports nothing of ROS.

Its standard input is a socket to the node, which sends a `Call` and gets any number of `Step`,
each of which it answers with whether to go on, and then one `Done`.
"""

import os
import pickle
import select
import socket
import threading
import traceback
from itertools import count
from typing import Any, NamedTuple

import paris3d_ros
from paris3d_ros.errors import Paris3dError
from paris3d_ros.pipeline.memory import keep_freed_memory, lasting_objects


class Call(NamedTuple):
    """A method of `Host`, and the scenes that the node has let go of since the last call."""

    method: str
    arguments: dict[str, Any]
    dropped: list[int]


class Step(NamedTuple):
    stage: str
    fraction: float


class Done(NamedTuple):
    """What a call returned or raised, and the GPU memory held after it; None on a CPU."""

    value: Any
    error: Exception | None
    gpu_bytes: int | None


class Line:
    """Objects over a socket between our own two processes. Arrays go with no spare copy."""

    def __init__(self, end: socket.socket) -> None:
        self._file = end.makefile("rwb")

    def send(self, message: object) -> None:
        pickle.dump(message, self._file, 5)
        self._file.flush()

    def receive(self) -> Any:
        return pickle.load(self._file)


class Host:
    """A `Segmenter` and its scenes, by number."""

    def __init__(self, line: Line) -> None:
        self._line, self._numbers = line, count()
        self._segmenter: Any = None
        self._scenes: dict[int, Any] = {}

    @lasting_objects()
    def load(self, **options: Any) -> str:
        self._segmenter = paris3d_ros.Segmenter(**options)
        return str(self._segmenter.device)

    def observe(self, **cloud: Any) -> tuple[int, Any, Any]:
        number = next(self._numbers)
        scene = self._scenes[number] = self._segmenter.observe(**cloud)
        return number, scene.up, scene.viewpoint

    def ask(self, scene: int, **question: Any) -> Any:
        return self._scenes[scene].ask(**question, progress=self._progress)

    def encode(self, scene: int) -> None:
        self._scenes[scene].encode(progress=self._progress)

    def describe(self, scene: int) -> Any:
        return self._scenes[scene].describe(progress=self._progress)

    def picture(self, scene: int, result: Any) -> Any:
        return self._scenes[scene].picture(result)

    def take_call(self) -> None:
        call, value, error = self._line.receive(), None, None
        for number in call.dropped:
            del self._scenes[number]
        try:
            value = getattr(self, call.method)(**call.arguments)
        except Exception as raised:
            error = _portable(raised)
        self._line.send(Done(value, error, self._gpu_bytes()))

    def _progress(self, stage: str, fraction: float) -> None:
        self._line.send(Step(stage, fraction))
        if not self._line.receive():
            raise Paris3dError("cancelled")

    def _gpu_bytes(self) -> int | None:
        if self._segmenter is None or not str(self._segmenter.device).startswith("cuda"):
            return None
        import torch

        return torch.cuda.memory_reserved(self._segmenter.device)


def _portable(error: Exception) -> Exception:
    """The error as one that the node can read without torch. A bug's traceback is printed here."""
    if isinstance(error, Paris3dError):
        return error
    for kind in (ImportError, MemoryError):
        if isinstance(error, kind):
            return kind(str(error))
    traceback.print_exception(error)
    return RuntimeError(f"the model raised {type(error).__name__}: {error}")


def _end_with(node: socket.socket) -> None:
    """However the node ends, and whatever the model is doing."""
    hang_up = select.poll()
    hang_up.register(node, select.POLLHUP)
    hang_up.poll()
    os._exit(0)


def main() -> None:
    node = socket.socket(fileno=0)
    threading.Thread(target=_end_with, args=(node,), daemon=True).start()
    keep_freed_memory()
    host = Host(Line(node))
    try:
        while True:
            host.take_call()
    except (EOFError, ConnectionError, pickle.UnpicklingError):  # The node has gone.
        os._exit(0)
