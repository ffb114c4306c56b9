"""Assemble the network from pretrained checkpoints. No code in them is run."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer
from transformers.utils import logging

from paris3d_ros.errors import ModelError
from paris3d_ros.models.hub import WEIGHTS, damaged, locate
from paris3d_ros.models.lmm.config import LmmConfig
from paris3d_ros.models.lmm.eyes import ClipEyes, SmolEyes
from paris3d_ros.models.lmm.masker import Masker
from paris3d_ros.models.lmm.network import Network
from paris3d_ros.models.lmm.prompts import Prompter
from paris3d_ros.models.precision import has_half_precision

PRECISIONS = ("auto", "float32", "8bit", "4bit")


def require(extra: str, *modules: str) -> None:
    """Refuse to go on without the optional packages that one of our extras brings."""
    if missing := [name for name in modules if not find_spec(name)]:
        raise ModelError(f"this needs {' and '.join(missing)}: pip install '.[{extra}]'")


def loading_options(device: torch.device, precision: str) -> dict[str, Any]:
    """What `from_pretrained` needs to load the LM at one of `PRECISIONS`."""
    if precision not in PRECISIONS:
        raise ModelError(f"unknown precision {precision!r}; valid: {', '.join(PRECISIONS)}")
    native = has_half_precision(device)
    half = torch.bfloat16 if native else torch.float16 if device.type == "cuda" else torch.float32
    if precision in ("auto", "float32"):
        return {"dtype": half if precision == "auto" else torch.float32}
    if device.type != "cuda":
        raise ModelError(f"{precision} weights need a CUDA GPU: use the precision auto")
    require("quantised", "bitsandbytes", "peft")
    quantisation = transformers.BitsAndBytesConfig(
        load_in_8bit=precision == "8bit",
        load_in_4bit=precision == "4bit",
        bnb_4bit_quant_type="nf4",
        bnb_4bit_compute_dtype=half,
        llm_int8_skip_modules=[
            "lm_head",
            *(f"model.{name}" for name in ("vision_model", "connector", "vision_tower")),
            "model.multi_modal_projector",
        ],
    )
    return {"dtype": half, "quantization_config": quantisation, "device_map": {"": device}}


def checkpoint_folder(name: str, *further: str) -> Path:
    """A model's folder, whether its safetensors are one file or shards."""
    folder = locate(name, (*WEIGHTS, *further))
    if (folder / WEIGHTS[1]).exists():
        return folder
    return locate(name, (WEIGHTS[0], *further, "model.safetensors.index.json", "*.safetensors"))


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    """Keep transformers quiet, and name the folder in whatever goes wrong."""
    verbosity = logging.get_verbosity()
    logging.disable_progress_bar()
    logging.set_verbosity_error()
    try:
        yield
    except (ModelError, torch.OutOfMemoryError):
        raise
    except Exception as error:
        raise damaged(folder, error) from error
    finally:
        logging.set_verbosity(verbosity)


def pretrained(loader: Any, folder: Path, **options: Any) -> Any:
    """`from_pretrained`, refusing a checkpoint that leaves any weight at random."""
    model, report = loader.from_pretrained(
        folder, local_files_only=True, trust_remote_code=False, output_loading_info=True, **options
    )
    if report["missing_keys"]:
        raise ModelError(f"the model in {folder} lacks {min(report['missing_keys'])}")
    return model


def build_network(config: LmmConfig, device: torch.device, precision: str = "auto") -> Network:
    """The pretrained LM and SAM, with a new [SEG] token and a projection at random."""
    options = loading_options(device, precision)
    folder = checkpoint_folder(config.language_model, "tokenizer.json")
    with reading(folder):
        prompter = Prompter(Tokenizer.from_file(str(folder / "tokenizer.json")), config.template)
        lmm = pretrained(transformers.AutoModelForImageTextToText, folder, **options)
    if prompter.seg >= (known := lmm.get_input_embeddings().num_embeddings):
        lmm.resize_token_embeddings(prompter.seg + 1, mean_resizing=False)
        for table in (lmm.get_input_embeddings(), lmm.get_output_embeddings()):
            table.weight.data[known:] = table.weight.data[:known].float().mean(0)

    inner = lmm.model
    eyes: torch.nn.Module
    if lmm.config.model_type in ("idefics3", "smolvlm"):
        eyes = SmolEyes(inner.vision_model, inner.connector, config.language_pixels)
        body = inner.text_model
    elif lmm.config.model_type == "llava":
        layer = lmm.config.vision_feature_layer
        eyes = ClipEyes(inner.vision_tower, inner.multi_modal_projector, layer)
        body = inner.language_model
    else:
        raise ModelError(f"{folder} holds a {lmm.config.model_type}; valid: SmolVLM or LLaVA")
    masker = Masker(_sam(config.sam), config.sam_pixels, options["dtype"])
    return Network(config, prompter, eyes, body, lmm.lm_head, masker).to(device)


def _sam(name: str) -> Any:
    folder = checkpoint_folder(name)
    with reading(folder):
        kind = transformers.PretrainedConfig.get_config_dict(folder)[0]["model_type"]
        if kind not in ("sam", "sam2", "sam2_video"):
            raise ModelError(f"{folder} holds a {kind}; valid: SAM or SAM 2")
        loader = transformers.SamModel if kind == "sam" else transformers.Sam2Model
        return pretrained(loader, folder, dtype=torch.float32)
