"""Section 3.3.3's training, on one device or many through Accelerate."""

import json
import shutil
import time
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from tqdm import trange

from paris3d_ros.errors import ModelError
from paris3d_ros.models.lmm.building import require
from paris3d_ros.models.lmm.config import LmmConfig
from paris3d_ros.models.lmm.network import Network
from paris3d_ros.models.lmm.weights_file import (
    add_adapters,
    save_network,
    starting_network,
    unfreeze,
)
from paris3d_ros.training.lmm.batches import draw_row
from paris3d_ros.training.lmm.examples import Example, cache_features, list_examples
from paris3d_ros.training.lmm.objective import Objective
from paris3d_ros.training.lmm.polish import polish
from paris3d_ros.training.lmm.recipe import Recipe

SAVE_SECONDS = 240
_BETAS = (0.9, 0.95)


def train_lmm(
    config: LmmConfig, recipe: Recipe, dataset: Path, cache: Path, out: Path, cpu: bool = False
) -> None:
    """Train on a dataset and write `out`. Features and checkpoints in `cache` are resumed from."""
    require("lmm-training", "accelerate", "peft")
    from accelerate import Accelerator

    accelerator = Accelerator(cpu=cpu, gradient_accumulation_steps=recipe.accumulation)
    examples = list_examples(dataset, cache / "features" / dataset.resolve().name)
    with accelerator.main_process_first():
        settings = asdict(replace(recipe, neck_steps=0, polish_steps=0))
        _claim(
            cache, {"config": asdict(config), "recipe": settings, "data": str(dataset.resolve())}
        )
    torch.manual_seed(0)
    network = starting_network(config, accelerator.device)
    share = examples[accelerator.process_index :: accelerator.num_processes]
    cache_features(network, share, recipe.spoken_views)
    accelerator.wait_for_everyone()
    del network.eyes, network.masker.sam.vision_encoder

    make_trainable(network)
    decoder = network.masker.sam.mask_decoder
    pretrained = deepcopy(decoder.state_dict())
    _optimise(accelerator, network, examples, recipe, cache, out)
    if accelerator.is_main_process:
        if recipe.polish_steps:
            decoder.load_state_dict(pretrained)
            polish(network, examples, recipe, cache)
        save_network(network, out)
    accelerator.wait_for_everyone()


def make_trainable(network: Network) -> None:
    """Add the adapters, and keep all that trains in float32."""
    add_adapters(network)
    unfreeze(network)
    for weight in network.parameters():
        if weight.requires_grad:
            weight.data = weight.data.float()
    for layer in network.body.modules():
        # peft would cast each input up for the adapter, only for autocast to cast it down.
        layer.cast_input_dtype_enabled = False
    if network.device.type == "cpu":
        # There, the fused attention's backward pass is the slowest part of a step.
        network.body.config._attn_implementation = "eager"
        network.masker.sam.config.mask_decoder_config._attn_implementation = "eager"


def _claim(cache: Path, run: dict[str, Any]) -> None:
    """Refuse a cache that another run began."""
    path, text = cache / "run.json", json.dumps(run, indent=1)
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    elif path.read_text("utf-8") != text:
        raise ModelError(f"{path} is from a run with other settings: name another cache")


def _optimise(
    accelerator: Any,
    network: Network,
    examples: Sequence[Example],
    recipe: Recipe,
    cache: Path,
    out: Path,
) -> None:
    """Each pass is seeded by its number, so a resumed run ends as an unbroken one would."""
    trained = [weight for weight in network.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(trained, recipe.rate, _BETAS, weight_decay=0, fused=True)
    if plugin := accelerator.state.deepspeed_plugin:
        plugin.deepspeed_config["train_micro_batch_size_per_gpu"] = recipe.batch
    objective, optimiser = accelerator.prepare(Objective(network, recipe), optimiser)
    start = max((int(path.name[5:]) for path in cache.glob("step-*")), default=0)
    if start:
        accelerator.load_state(cache / f"step-{start}")

    saved, mean = time.monotonic(), None
    quiet = not accelerator.is_main_process
    bar = trange(
        start, recipe.steps, initial=start, total=recipe.steps, mininterval=20, disable=quiet
    )
    for step in bar:
        falling = (recipe.steps - step) / max(1, recipe.steps - recipe.warm_up)
        for group in optimiser.param_groups:
            group["lr"] = recipe.rate * min((step + 1) / max(1, recipe.warm_up), falling, 1)
        for turn in range(recipe.accumulation):
            rng = np.random.default_rng([step, turn, accelerator.process_index])
            chosen = [examples[i] for i in rng.integers(len(examples), size=recipe.batch)]
            rows = [draw_row(network.prompter, example, recipe, rng) for example in chosen]
            with accelerator.accumulate(objective):
                loss, shown = objective(rows, rng)
                accelerator.backward(loss)
                if accelerator.sync_gradients:
                    accelerator.clip_grad_norm_(trained, 1.0)
                optimiser.step()
                optimiser.zero_grad()
            mean = shown if mean is None else mean.lerp(shown, 0.03)
            bar.set_postfix(text=f"{mean[0]:.3f}", mask=f"{mean[1]:.3f}", refresh=False)
        due = torch.tensor(float(time.monotonic() - saved > SAVE_SECONDS), device=network.device)
        if accelerator.reduce(due) > 0 or step + 1 == recipe.steps:
            _checkpoint(accelerator, network, cache, step + 1, out)
            saved = time.monotonic()


def _checkpoint(accelerator: Any, network: Network, cache: Path, step: int, out: Path) -> None:
    accelerator.save_state(cache / "saving")
    accelerator.wait_for_everyone()
    if accelerator.is_main_process:
        older = list(cache.glob("step-*"))
        (cache / "saving").rename(cache / f"step-{step}")
        for path in older:
            shutil.rmtree(path)
        save_network(network, out)
    accelerator.wait_for_everyone()
