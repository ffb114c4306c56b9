"""A test double of the Segmenter, whose timing and faults a test controls.

The part is the red points. The explanation is JSON that tells what the double was given. A query
that starts with "wait" runs until the gate file exists; the others in `ask` name their effect.
"""

import json
import os
import signal
import time
import weakref
from dataclasses import replace
from pathlib import Path

import numpy as np

from paris3d_ros.errors import CloudError, ModelError
from paris3d_ros.geometry.region import Box
from paris3d_ros.pipeline.result import Instance, Result

GATE = Path(os.environ["PARIS3D_TEST_GATE"])
# A cloud of this many points is encoded ahead of a query for ever.
SLOW_POINTS = 404


class Scene:
    def __init__(self, owner, xyz, rgb, up, viewpoint):
        self.owner, self.xyz, self.rgb, self.up, self.viewpoint = owner, xyz, rgb, up, viewpoint
        self.valid = np.flatnonzero(np.isfinite(xyz).all(1))
        if not len(self.valid):
            raise CloudError("the cloud has no valid point")

    def ask(self, query, box=None, near=None, progress=None):
        if query.startswith(("wait", "stuck")):
            print(f"double: began {query}", flush=True)
        while query.startswith("wait") and not GATE.exists():
            progress("encoding", 0.5)
            time.sleep(0.02)
        time.sleep({"stuck": 600, "slow": 0.03}.get(query, 0))
        if query == "out of memory":
            raise ModelError("the GPU is out of memory: lower views")
        if query == "crash":
            os.kill(os.getpid(), signal.SIGKILL)
        if query == "bug":
            raise ZeroDivisionError("a bug")
        if query == "absent":
            return Result(False, "", 0.9, "It has only a body.", object_indices=self.valid)
        told = {
            "observed": self.owner.observed,
            "pictures": self.owner.pictures,
            "scenes": len(self.owner.scenes),
            "process": os.getpid(),
            "up": self.up,
            "viewpoint": self.viewpoint,
            "near": near,
            "box": box and [box.centre, box.size, *box.rotation],
        }
        explanation = query if query.startswith("echo") else json.dumps(told, default=list)
        red, rest = self.describe()
        return replace(red, explanation=explanation, avoid_indices=rest.indices, candidates=(rest,))

    def encode(self, progress):
        print("double: encoding", flush=True)
        while len(self.xyz) == SLOW_POINTS:
            progress("encoding", 0.5)
            time.sleep(0.02)
        print("double: encoded", flush=True)

    def describe(self, progress=None):
        red = self.rgb[self.valid, 0] == 255
        return self._part("red", self.valid[red]), self._part("rest", self.valid[~red])

    def picture(self, result):
        self.owner.pictures += 1
        return np.full((4, 6, 3), 200, np.uint8)

    def _part(self, label, indices):
        instances = []
        for piece in np.array_split(indices, 2):
            xyz = self.xyz[piece].astype(float)
            box = Box.between(xyz.min(0), xyz.max(0))
            instances.append(Instance(piece, xyz.mean(0), box, np.array([1.0, 0, 0]), 0.02))
        scores = np.full(len(indices), 0.75, np.float32)
        return Result(
            True, label, 0.9, label, indices, scores, tuple(instances), "thing", self.valid
        )


class Segmenter:
    device = "cpu"

    def __init__(self, model, **options):
        print(f"double: loading {model}", flush=True)
        if model == "slow":
            time.sleep(600)
        if model == "no torch":
            raise ModuleNotFoundError("No module named 'torch'")
        self.observed, self.pictures, self.scenes = 0, 0, weakref.WeakSet()

    def observe(self, xyz, rgb, up=None, viewpoint=None, first_query=None):
        self.observed += 1
        print("double: observing", flush=True)
        self.scenes.add(scene := Scene(self, xyz, rgb, up, viewpoint))
        return scene
