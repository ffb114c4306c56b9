"""Pretrained backbones, by hub name or from a folder."""

from pathlib import Path
from typing import Any

from huggingface_hub import snapshot_download, try_to_load_from_cache
from transformers import AutoModel
from transformers.utils import logging

from paris3d_ros.errors import ModelError

WEIGHTS = ("config.json", "model.safetensors")


def locate(name: str, files: tuple[str, ...] = WEIGHTS) -> Path:
    """The folder that holds a model's files. The network is used only if one is missing."""
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    try:
        cached = [try_to_load_from_cache(name, file) for file in files]
        if all(isinstance(path, str) for path in cached):
            return Path(str(cached[0])).parent
        return Path(snapshot_download(name, allow_patterns=list(files)))
    except Exception as error:
        raise ModelError(
            f"{name} is not a folder, is not cached and could not be downloaded "
            f"({type(error).__name__}): connect to huggingface.co once, or name a folder with it"
        ) from error


def load_backbone(folder: Path, **options: Any) -> Any:
    """A frozen transformers model from safetensors. No code in the folder is run."""
    logging.disable_progress_bar()
    try:
        model = AutoModel.from_pretrained(
            folder, use_safetensors=True, trust_remote_code=False, local_files_only=True, **options
        )
    except Exception as error:
        raise damaged(folder, error) from error
    return model.eval().requires_grad_(False)


def damaged(path: Path, error: Exception) -> ModelError:
    """The error for model files that are there but do not load."""
    cause = " ".join(str(error).split())[:160]
    return ModelError(
        f"the model in {path} is incomplete or damaged ({cause}): "
        "delete it and download or install it again"
    )
