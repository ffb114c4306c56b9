"""The taught model's file: the examples, and what was fitted to them on one base model."""

import hashlib
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from paris3d_ros.errors import ModelError
from paris3d_ros.models import storage
from paris3d_ros.models.compact import CLOSEUP_FILE, DECODER_FILE, LANGUAGE_FILE, SHIPPED
from paris3d_ros.models.compact.adapter import Adapter, TaughtNamer
from paris3d_ros.models.compact.glossary import Glossary
from paris3d_ros.models.compact.model import CompactModel
from paris3d_ros.shapes.workshop import Surface
from paris3d_ros.teaching.examples import TaughtObject
from paris3d_ros.teaching.sight import fit_sight
from paris3d_ros.teaching.words import fit_words

_ARRAYS = ("xyz", "rgb", "label")
Stored = tuple[dict[str, Tensor], dict[str, Any]]


def teach(objects: Sequence[TaughtObject], out: Path, model: CompactModel) -> None:
    """Fit the objects on the shipped model, which is changed, and write the file."""
    tensors, header = _fit(objects, model)
    storage.write_tensors(out, tensors, **header)


def load_taught(path: Path, model: CompactModel) -> None:
    """Add what the file teaches to the shipped model. A file from other weights is refitted."""
    if not path.is_file():
        raise ModelError(f"there is no taught model at {path}")
    tensors, header = storage.read_tensors(path)
    if "objects" not in header:
        raise ModelError(
            f"{path} is not from `paris3d teach`; for other weights, name their folder"
        )
    if header["base"] != _fingerprint():
        print(f"paris3d: refitting {path} to this release's weights", file=sys.stderr)
        tensors, header = _fit(_stored_objects(tensors, header), model)
        try:
            storage.write_tensors(path, tensors, **header)
        except OSError as error:
            print(f"paris3d: the refit could not be kept: {error}", file=sys.stderr)

    glossary = Glossary(**header["glossary"])
    model.language.set_glossary(glossary, tensors["part_texts"], tensors["kind_texts"])
    names, kinds = header["names"], [one["name"] for one in header["objects"]]
    adapter = Adapter(model.eye.namer, len(kinds), len(names)).to(model.eye.device)
    state = {k.removeprefix("adapter/"): v for k, v in tensors.items() if k.startswith("adapter/")}
    storage.load_state(adapter, state)
    model.add_taught(TaughtNamer(model.eye.namer, adapter, names, kinds))


def _fingerprint() -> str:
    files = (SHIPPED / name for name in (DECODER_FILE, CLOSEUP_FILE, LANGUAGE_FILE))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def _fit(objects: Sequence[TaughtObject], model: CompactModel) -> Stored:
    names = list(
        dict.fromkeys([*model.eye.namer.names, *(p for one in objects for p in one.parts)])
    )
    adapter, language = fit_sight(model, objects, names), model.language
    fit_words(language, objects)
    fitted = {f"adapter/{name}": value for name, value in adapter.state_dict().items()}
    fitted |= {"part_texts": language.part_texts.data, "kind_texts": language.kind_texts}
    examples = {
        f"example/{number}/{index}/{name}": torch.as_tensor(getattr(cloud, name))
        for number, one in enumerate(objects)
        for index, cloud in enumerate(one.clouds)
        for name in _ARRAYS
    }
    header = {
        "base": _fingerprint(),
        "objects": [{"name": o.name, "parts": o.parts, "clouds": len(o.clouds)} for o in objects],
        "names": names,
        "glossary": asdict(language.glossary),
    }
    return {name: value.half() for name, value in fitted.items()} | examples, header


def _stored_objects(tensors: dict[str, Tensor], header: dict[str, Any]) -> list[TaughtObject]:
    def cloud(number: int, index: int, entry: dict[str, Any]) -> Surface:
        xyz, rgb, label = (tensors[f"example/{number}/{index}/{name}"].numpy() for name in _ARRAYS)
        return Surface(xyz, rgb, label, tuple(entry["parts"]), entry["name"])

    return [
        TaughtObject(e["name"], e["parts"], [cloud(n, i, e) for i in range(e["clouds"])])
        for n, e in enumerate(header["objects"])
    ]
