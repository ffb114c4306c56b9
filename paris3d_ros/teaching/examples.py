"""What a user teaches: labelled clouds and a few words on each part, listed in a YAML file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from paris3d_ros.errors import CloudError, ModelError
from paris3d_ros.geometry.cameras import camera_axes
from paris3d_ros.io.failures import naming
from paris3d_ros.io.files import read_cloud
from paris3d_ros.layout import find_layout
from paris3d_ros.limits import MAX_QUERY_CHARACTERS
from paris3d_ros.shapes.workshop import Surface

MOST_CLOUDS = 500
_KEPT_POINTS = 30_000


@dataclass(frozen=True)
class TaughtObject:
    """One kind of object.

    Attributes:
        name: What it is called, in lower case.
        parts: For each part's name, what the user said of it; perhaps nothing.
        clouds: Its examples, whose `parts` are those names. -1 is the rest of the object.
    """

    name: str
    parts: dict[str, str]
    clouds: list[Surface]


def example(kind: str, parts: Sequence[str], xyz: Any, rgb: Any, label: np.ndarray) -> Surface:
    """A bounded sample of the labelled object in a cloud, stood on z if it shows a table."""
    layout = find_layout(xyz, rgb)
    objects = layout.objects
    shares = [(label[indices] >= 0).sum() for indices in objects]
    held = [o for o, share in zip(objects, shares, strict=True) if share >= 0.05 * max(shares)]
    kept = np.random.default_rng(0).permutation(np.concatenate(held))[:_KEPT_POINTS]
    centred = xyz[kept] - xyz[kept].mean(0, np.float64)
    if layout.up is not None:
        centred = centred @ camera_axes(layout.up[None])[0].T
    colours = np.zeros(centred.shape, np.uint8) if rgb is None else rgb[kept]
    return Surface(
        centred.astype(np.float32), colours, label[kept].astype(np.int16), tuple(parts), kind
    )


def read_examples(path: Path) -> list[TaughtObject]:
    """Read the file that docs/teaching.md describes. Its clouds' paths start at its folder."""
    with naming(path):
        entries = yaml.load(path.read_bytes(), _Loader)
    if not isinstance(entries, dict) or not entries:
        raise ModelError(f"{path}: expected each object's name, with its `clouds` and `parts`")
    return [_read_object(name, entry, path) for name, entry in entries.items()]


class _Loader(yaml.BaseLoader):
    """Leaves every value as text, so that a part may be called `on`, and refuses repeated names."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        mapping = {}
        for key, value in node.value:
            name = " ".join(self.construct_scalar(key).lower().split())
            if not name or name in mapping:
                raise ValueError(f"line {key.start_mark.line + 1}: {name!r} is blank or repeated")
            mapping[name] = self.construct_object(value, deep)
        return mapping


def _read_object(name: str, entry: Any, path: Path) -> TaughtObject:
    def require(condition: object, what: str) -> None:
        if not condition:
            raise ModelError(f"{path}: {name}: {what}")

    require(isinstance(entry, dict) and set(entry) == {"clouds", "parts"}, "give `clouds`, `parts`")
    files, parts = entry["clouds"], entry["parts"]
    require(
        isinstance(files, list) and 0 < len(files) <= MOST_CLOUDS,
        f"list 1 to {MOST_CLOUDS} `clouds`",
    )
    require(all(isinstance(file, str) for file in files), "each of `clouds` is a file's name")
    require(isinstance(parts, dict) and parts, "`parts` needs each part's name")
    for part, said in parts.items():
        require(
            isinstance(said, dict) and set(said) <= {"label", "about"},
            f"{part}: give `label`, `about`",
        )
        require(
            str(said.get("label")).removeprefix("-").isdecimal(),
            f"{part}: `label` is a whole number",
        )
        about = said.get("about", "")
        require(
            isinstance(about, str) and len(about) <= MAX_QUERY_CHARACTERS,
            f"{part}: `about` is a sentence or two",
        )
    numbers = [int(said["label"]) for said in parts.values()]
    require(len(set(numbers)) == len(numbers), "two parts have the same `label`")

    clouds = [_read_cloud(path.parent / Path(f).expanduser(), name, parts, numbers) for f in files]
    for part in parts:
        require(any(c.mask(part).any() for c in clouds), f"no cloud has {part}'s `label`")
    about = {part: " ".join(said.get("about", "").split()) for part, said in parts.items()}
    return TaughtObject(name, about, clouds)


def _read_cloud(path: Path, kind: str, parts: Sequence[str], numbers: list[int]) -> Surface:
    cloud = read_cloud(path)
    # CloudCompare prefixes its fields' names.
    fields = {name.lower().removeprefix("scalar_"): v for name, v in cloud.fields.items()}
    if "label" not in fields:
        raise CloudError(f"{path}: it has no field `label`; it has: {', '.join(fields) or 'none'}")
    label = np.select([fields["label"] == n for n in numbers], list(range(len(numbers))), -1)
    try:
        return example(kind, parts, cloud.xyz, cloud.rgb, label)
    except CloudError as error:
        raise CloudError(f"{path}: {error}") from error
