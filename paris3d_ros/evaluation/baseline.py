"""The cost of the paper's recipe on the small backbones, to compare times with."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
import torch

from paris3d_ros.geometry.render import render
from paris3d_ros.geometry.subject import prepare
from paris3d_ros.models.lmm.building import build_network
from paris3d_ros.models.lmm.config import BASE
from paris3d_ros.models.lmm.generation import decode_masks
from paris3d_ros.models.lmm.lifting import lift

Baseline = Callable[[np.ndarray, np.ndarray | None, str], dict[str, float]]


def load_baseline(device: torch.device | str = "cpu", views: int = 10) -> Baseline:
    """Load SmolVLM-256M and SAM 2.1 tiny in float32, untrained: only their times mean anything.

    Returns:
        A function of (N, 3) finite points, their uint8 colours or None, and a query. It takes each
        view through SAM at 1024 px and through the LM, keeping nothing, and returns the seconds of
        each stage. The LM reads the prompt and writes no text, so a real answer would take longer.
    """
    network = build_network(BASE, torch.device(device), "float32")

    @torch.inference_mode()
    def run(xyz: np.ndarray, rgb: np.ndarray | None, query: str) -> dict[str, float]:
        seconds: dict[str, float] = defaultdict(float)

        @contextmanager
        def stage(name: str) -> Iterator[None]:
            start = time.perf_counter()
            yield
            if network.device.type == "cuda":
                torch.cuda.synchronize(network.device)
            seconds[name] += time.perf_counter() - start

        with stage("superpoints and rendering"):
            subject = prepare(xyz, rgb, views)
            rendered = render(subject.sample, subject.cameras, BASE.view_pixels, network.device)
        question = torch.tensor([network.prompter.question(query)], device=network.device)
        masks: list[torch.Tensor] = []
        for image in rendered.images.split(1):
            with stage("SAM encoder"):
                features = network.masker.encode(image)
            with stage("LM vision"):
                tokens = network.eyes(image)
            with stage("LM prefill"):
                prompt = torch.cat([network.prefix(tokens), network.embed(question)], 1)
                state = network.body(inputs_embeds=prompt).last_hidden_state[:, -1]
            with stage("SAM decoder"):
                masks += decode_masks(network, network.project(state), features, BASE.view_pixels)
        with stage("voting"):
            lift(torch.stack(masks)[None], np.zeros(1, bool), rendered, subject.superpoints)
        return dict(seconds)

    return run
