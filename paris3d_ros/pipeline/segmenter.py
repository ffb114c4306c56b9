"""The library's entry point."""

import gc
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import ArrayLike

from paris3d_ros.errors import CloudError, ModelError
from paris3d_ros.geometry.region import vector
from paris3d_ros.io.colours import to_uint8
from paris3d_ros.layout import find_layout
from paris3d_ros.limits import MAX_VIEWS, check_point_count, check_query
from paris3d_ros.models.base import Model
from paris3d_ros.models.compact.model import CompactModel
from paris3d_ros.models.loading import choose_device, load_model
from paris3d_ros.pipeline.memory import make_room
from paris3d_ros.pipeline.scene import Scene
from paris3d_ros.pipeline.threads import meanwhile, one_blas_thread


class Segmenter:
    """Loads a model once, for any number of clouds. Use it from one thread at a time.

    Args:
        model: "compact", "lmm", "paris3d-13b", "lisa-13b", a folder of weights, or the
            .safetensors file that `paris3d teach` wrote.
        device: "auto", "cpu", "cuda" or "cuda:N".
        views: K, the views rendered of an object. Objects in a crowded scene get fewer.
        image_backbone: A hub name or a folder; None for the one that the model names.
        text_backbone: The same, for the text encoder or the multimodal LM.
        precision: "auto", or for the paper's model also "float32", "8bit" or "4bit".

    Raises:
        ModelError: The model or the device cannot be had.
    """

    def __init__(
        self,
        model: str | Path = "compact",
        device: str = "auto",
        views: int = 10,
        image_backbone: str | None = None,
        text_backbone: str | None = None,
        precision: str = "auto",
    ) -> None:
        if not 1 <= views <= MAX_VIEWS:
            raise ModelError(f"views must be from 1 to {MAX_VIEWS}, not {views}")
        self.device = choose_device(str(device))
        self._views = views
        taught = Path(model).suffix == ".safetensors"
        self._model: Model[Any] | None = load_model(
            "compact" if taught else model, self.device, image_backbone, text_backbone, precision
        )
        if taught and isinstance(self._model, CompactModel):
            from paris3d_ros.teaching.taught import load_taught

            load_taught(Path(model).expanduser(), self._model)

    @one_blas_thread()
    def observe(
        self,
        xyz: ArrayLike,
        rgb: ArrayLike | None = None,
        up: ArrayLike | None = None,
        viewpoint: ArrayLike | None = None,
        first_query: str | None = None,
    ) -> Scene:
        """Find the objects in a cloud. Each is encoded when a query first needs it, and kept.

        Args:
            xyz: (N, 3) or (H, W, 3) in any unit. Invalid points may stay in it.
            rgb: Their colours, from 0 to 255 or as floats from 0 to 1; None for none.
            up: (3,) against gravity; None to take it from the support plane, if there is one.
            viewpoint: (3,) the sensor's position, for a cloud from one sensor; None if unknown.
            first_query: What will be asked first, if that is known. It is read on a spare core.

        Raises:
            CloudError: The arrays are malformed or hold no object.
            LimitError: There are too many points.
        """
        if self._model is None:
            raise ModelError("this Segmenter was closed: make a new one")
        points = _rows(xyz, "xyz", (3,))
        check_point_count(len(points))
        if points.dtype not in (np.float32, np.float64):
            points = points.astype(np.float64)
        colours = None if rgb is None else to_uint8(_rows(rgb, "rgb", (3, 4)))
        if colours is not None and len(colours) != len(points):
            raise CloudError(f"there are {len(points):,} points but {len(colours):,} colours")
        eye = None if viewpoint is None else vector(viewpoint, "viewpoint", CloudError)
        vertical = None if up is None else _direction(up)
        make_room(len(points))
        with self._reading_ahead(first_query):
            layout = find_layout(points, colours, vertical, eye)
        make_room(len(points))
        return Scene(self._model, self._views, points, colours, layout)

    def close(self) -> None:
        """Let go of the model. Its GPU memory is freed unless a scene still holds it."""
        self._model = None
        gc.collect()
        torch.cuda.empty_cache()

    def _reading_ahead(self, query: str | None) -> AbstractContextManager[None]:
        if query is None or not isinstance(self._model, CompactModel):
            return nullcontext()
        check_query(query)
        return meanwhile(partial(self._model.read_ahead, query))


def _rows(values: ArrayLike, name: str, widths: tuple[int, ...]) -> np.ndarray:
    try:
        array = np.asarray(values)
    except (TypeError, ValueError) as error:
        raise CloudError(f"{name} is not an array of numbers: {error}") from None
    if array.dtype.kind not in "fiu" or array.ndim not in (2, 3) or array.shape[-1] not in widths:
        raise CloudError(f"{name} must be (N, 3) numbers, not {array.shape} of {array.dtype}")
    return array.reshape(-1, array.shape[-1])


def _direction(up: ArrayLike) -> np.ndarray:
    direction = vector(up, "up", CloudError)
    if not direction.any():
        raise CloudError("up must be a direction, not (0, 0, 0)")
    return np.asarray(direction / np.linalg.norm(direction))
