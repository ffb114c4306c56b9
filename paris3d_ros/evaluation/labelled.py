"""Folders of part-labelled clouds: our .npz files, or a split of RPSeg3D as it is released."""

import csv
import json
from dataclasses import replace
from pathlib import Path

import numpy as np

from paris3d_ros.errors import CloudError
from paris3d_ros.evaluation.pickles import read_pickled_arrays
from paris3d_ros.evaluation.queries import read_object
from paris3d_ros.io.failures import naming
from paris3d_ros.io.files import read_cloud
from paris3d_ros.shapes.workshop import Surface

PART_LISTS = "PartNetE_meta.json"


def list_labelled(folder: Path) -> list[str]:
    """The clouds' paths within the folder: CATEGORY/ID/pc.ply, and any .npz."""
    paths = sorted([*folder.glob("*/*/pc.ply"), *folder.rglob("*.npz")])
    if not paths:
        raise CloudError(f"{folder}: there is no CATEGORY/ID/pc.ply and no .npz file here")
    return [path.relative_to(folder).as_posix() for path in paths]


def read_labelled(folder: Path, file: str) -> Surface:
    """One of them. Its kind is its category in index.csv, or else its first folder's name."""
    path, kind = folder / file, (Path(file).parts[:-1] or ["object"])[0]
    if path.suffix == ".npz":
        surface = read_object(path, _categories(folder).get(file, kind))
        surface = replace(surface, parts=tuple(map(str, surface.parts)))
    else:
        cloud = read_cloud(path)
        with naming(path.with_name("label.npy")):
            label = read_pickled_arrays(path.with_name("label.npy"))["semantic_seg"]
        rgb = np.zeros(cloud.xyz.shape, np.uint8) if cloud.rgb is None else cloud.rgb
        surface = Surface(cloud.xyz, rgb, label.astype(int), _parts(folder, kind), kind)
    label = surface.label
    if label.shape != surface.xyz.shape[:1] or ((label < -1) | (label >= len(surface.parts))).any():
        raise CloudError(f"{path}: it needs a label for each point, -1 or a part's number")
    return surface


def _categories(folder: Path) -> dict[str, str]:
    if not (index := folder / "index.csv").exists():
        return {}
    with naming(index), index.open(encoding="utf-8") as rows:
        return {row["file"]: row["category"] for row in csv.DictReader(rows)}


def _parts(folder: Path, category: str) -> tuple[str, ...]:
    path = folder / PART_LISTS
    path = path if path.exists() else folder.resolve().parent / PART_LISTS
    with naming(path):
        return tuple(json.loads(path.read_text("utf-8"))[category])
