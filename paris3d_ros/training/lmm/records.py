"""One object of a dataset on disk: its views, their part masks, and what was measured on it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from paris3d_ros.geometry.facts import Facts, measure_part
from paris3d_ros.geometry.render import Views
from paris3d_ros.geometry.subject import Subject
from paris3d_ros.io.atomic import replacing
from paris3d_ros.io.failures import naming
from paris3d_ros.shapes.workshop import Surface

RECORD_FILE = "object.json"
# A mask's pixel is a part's number, or one of these.
UNNAMED, BACKGROUND = 254, 255
_FEWEST_POINTS = 8


@dataclass(frozen=True)
class Record:
    """An object in its folder.

    Attributes:
        folder: Holds `view-N.png`, `parts-N.png` and `RECORD_FILE`.
        kind: What it is.
        parts: Each part's facts, in the order that the masks number them.
        up: (3,) on the axes of the facts; None where unknown.
        views: How many there are.
    """

    folder: Path
    kind: str
    parts: dict[str, Facts]
    up: np.ndarray | None
    views: int

    def images(self) -> Tensor:
        """(K, 3, H, H) from 0 to 1."""
        return self._pictures("view").permute(0, 3, 1, 2) / 255

    def part_maps(self) -> Tensor:
        """(K, H, H) uint8 the part that each pixel shows."""
        return self._pictures("parts")

    def _pictures(self, stem: str) -> Tensor:
        with naming(self.folder):
            paths = [self.folder / f"{stem}-{view}.png" for view in range(self.views)]
            return torch.from_numpy(np.stack([np.array(Image.open(path)) for path in paths]))


def write_record(folder: Path, surface: Surface, subject: Subject, views: Views) -> None:
    """Store the rendered views of a labelled surface, prepared as `subject`."""
    sample = subject.sample
    counts = np.zeros((len(sample.xyz), len(surface.parts) + 1), np.int32)
    np.add.at(counts, (sample.of_point, surface.label), 1)
    label, number = counts.argmax(1), np.full(len(sample.xyz) + 1, UNNAMED, np.uint8)
    parts: dict[str, Any] = {}
    for index, name in enumerate(surface.parts):
        if (chosen := label == index).sum() >= _FEWEST_POINTS and len(parts) < UNNAMED:
            number[:-1][chosen] = len(parts)
            parts[str(name)] = asdict(measure_part(sample, chosen))
    number[-1] = BACKGROUND

    folder.mkdir(parents=True, exist_ok=True)
    images = (views.images * 255).round().byte().permute(0, 2, 3, 1).cpu().numpy()
    for view, (image, shown) in enumerate(zip(images, views.point_at.cpu().numpy(), strict=True)):
        Image.fromarray(image).save(folder / f"view-{view}.png", compress_level=1)
        Image.fromarray(number[shown]).save(folder / f"parts-{view}.png", compress_level=1)
    entry = {"kind": surface.kind, "parts": parts, "up": subject.up, "views": len(images)}
    with replacing(folder / RECORD_FILE) as temporary:
        temporary.write_text(json.dumps(entry, default=np.ndarray.tolist), "utf-8")


def read_record(folder: Path) -> Record:
    """The object that `write_record` stored."""
    with naming(folder / RECORD_FILE):
        entry = json.loads((folder / RECORD_FILE).read_text("utf-8"))
        parts = {
            name: Facts(
                facts["share"], *(np.array(facts[k]) for k in ("extent", "centre", "palette"))
            )
            for name, facts in entry["parts"].items()
        }
        up = None if entry["up"] is None else np.array(entry["up"])
        return Record(folder, entry["kind"], parts, up, entry["views"])


def read_records(folder: Path) -> list[Record]:
    """Every finished object in a dataset's folder."""
    return [read_record(path.parent) for path in sorted(folder.glob(f"*/{RECORD_FILE}"))]
