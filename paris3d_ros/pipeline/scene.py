"""A cloud's objects, ready for any number of queries."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from paris3d_ros.errors import QueryError
from paris3d_ros.geometry.picking import Viewer
from paris3d_ros.geometry.region import Box, vector
from paris3d_ros.geometry.subject import prepare
from paris3d_ros.layout import Layout
from paris3d_ros.limits import check_query
from paris3d_ros.models.base import Captured, Model, Reply, Talker
from paris3d_ros.models.loading import explaining_memory
from paris3d_ros.pipeline.item import Item
from paris3d_ros.pipeline.picture import draw_views
from paris3d_ros.pipeline.ranking import rank_objects
from paris3d_ros.pipeline.result import Result
from paris3d_ros.pipeline.threads import one_blas_thread, share_out

Progress = Callable[[str, float], object]
# A box holds an object with this share of its points, or else the one that it holds most of.
_INSIDE = 0.3
# Under this fit, the best of several objects may well not be the one that was asked for.
_SURE_FIT = 0.3
REMEMBERED_TURNS = 4


class Scene:
    """Made by `Segmenter.observe`. It keeps its own copy of the objects' points.

    Attributes:
        objects: Each object's indices into the cloud, largest first.
        up: (3,) as given or found; None where unknown.
        viewpoint: (3,) the sensor's position, as given or found; None where unknown.
    """

    def __init__(
        self, model: Model[Any], views: int, xyz: np.ndarray, rgb: np.ndarray | None, layout: Layout
    ) -> None:
        self.objects, self.up, self.viewpoint = layout.objects, layout.up, layout.viewpoint
        self._model, self._left_out = model, layout.left_out
        self._clouds = [xyz[indices] for indices in self.objects]
        self._colours = [None if rgb is None else rgb[indices] for indices in self.objects]
        self._items: dict[int, Item] = {}
        # A scene's objects share twice a lone object's views, down to what covers each.
        fewest = 5 if self.viewpoint is None else 2
        self._views = min(views, max(fewest, 2 * views // len(self.objects)))
        centre = np.mean([cloud.mean(0, np.float64) for cloud in self._clouds], axis=0)
        self._viewer = Viewer.facing(centre, self.up, self.viewpoint)

    @one_blas_thread()
    def ask(
        self,
        query: str,
        box: Box | None = None,
        near: ArrayLike | None = None,
        progress: Progress | None = None,
        after: Result | None = None,
    ) -> Result:
        """Find the part that the query means, on the object that fits it best.

        Args:
            query: Free text.
            box: Search only here, in the cloud's frame.
            near: (3,) search only the object nearest to this point.
            progress: Called between steps with a stage and the fraction done. An exception
                that it raises cancels the query; what was encoded by then is kept.
            after: An earlier result of this scene, to follow up on, about the same object.

        Raises:
            QueryError: The query is blank, the point is malformed, or it cannot follow `after`.
            LimitError: The query is too long.
            ModelError: The GPU is out of memory.
        """
        check_query(query)
        if after is None:
            searched = self._narrow(box, None if near is None else vector(near, "near"))
        else:
            searched = [self._followed(after, narrowed=box is not None or near is not None)]
        if not searched:
            return Result(False, "", 1.0, "Not found: there is no object in the box.")
        items = self._encode(searched, progress)
        reply = self._reply(query, items, after)
        results = []
        for i in rank_objects(reply, [item.xyz for item in items], self._viewer):
            answer = reply.answers[i]
            result = items[i].result(answer, self._viewer, reply.instance_pick, box)
            if len(items) > 1 and result.found:
                doubt = min(1.0, answer.fit / _SURE_FIT) ** 0.5
                result = replace(result, confidence=result.confidence * doubt)
            turns = (*(after.history if after else ()), (query, answer.words))
            results.append(
                replace(result, history=turns[-REMEMBERED_TURNS:] if answer.words else ())
            )
        best, *others = results
        if len(items) > 1 and not best.found:
            kinds = Counter(answer.kind for answer in reply.answers).most_common()
            in_view = ", ".join(kind if n == 1 else f"{kind} ({n})" for kind, n in kinds)
            best = replace(best, explanation=f"{best.explanation} In view: {in_view}.")
        if self._left_out:
            note = f"The {self._left_out} smallest objects were not searched: crop the cloud."
            best = replace(best, explanation=f"{best.explanation} {note}")
        return replace(best, candidates=tuple(other for other in others if other.found))

    @one_blas_thread()
    def encode(self, progress: Progress | None = None) -> None:
        """Do now what the first query would wait for. `progress` is as for `ask`."""
        self._encode(range(len(self.objects)), progress)

    @one_blas_thread()
    def describe(self, progress: Progress | None = None) -> tuple[Result, ...]:
        """Every part of every object, named: object by object, the largest part first."""
        with explaining_memory():
            return tuple(
                item.result(answer, self._viewer)
                for item in self._encode(range(len(self.objects)), progress)
                for answer in self._model.describe(item.encoding)
            )

    @one_blas_thread()
    def picture(self, result: Result) -> np.ndarray:
        """(H, W, 3) uint8: the views of a result's object, its part gold and what to avoid red."""
        first = result.object_indices[:1].tolist()
        index = next((i for i, held in enumerate(self.objects) if [held[0]] == first), 0)
        return draw_views(self._encode([index], None)[0], result)

    def _reply(self, query: str, items: Sequence[Item], after: Result | None) -> Reply:
        with explaining_memory():
            if after is not None and isinstance(self._model, Talker):
                return self._model.follow_up(query, items[0].encoding, after.history)
            return self._model.answer(query, [item.encoding for item in items])

    def _followed(self, after: Result, narrowed: bool) -> int:
        """The object that a follow-up is about."""
        if not isinstance(self._model, Talker):
            raise QueryError("this model reads each query on its own: follow up with the model lmm")
        if narrowed:
            raise QueryError(
                "a follow-up stays on the earlier answer's object: give no box or near"
            )
        for index, held in enumerate(self.objects):
            if isinstance(after, Result) and np.array_equal(held, after.object_indices):
                return index
        raise QueryError("a follow-up needs an earlier result on an object of this scene")

    def _narrow(self, box: Box | None, near: np.ndarray | None) -> list[int]:
        searched = list(range(len(self.objects)))
        if box is not None:
            inside = np.array([box.contains(cloud).mean() for cloud in self._clouds])
            searched = np.flatnonzero(
                (inside > 0) & (inside >= min(_INSIDE, inside.max()))
            ).tolist()
        if near is not None and searched:
            return [min(searched, key=lambda i: ((self._clouds[i] - near) ** 2).sum(1).min())]
        return searched

    def _encode(self, indices: Sequence[int], progress: Progress | None) -> list[Item]:
        missing = [index for index in indices if index not in self._items]

        def report(stage: str = "encoding") -> None:
            if progress:
                done = sum(index in self._items for index in missing)
                progress(stage, done / (len(missing) + 0.1))

        share_out(self._encode_one, missing, self._model.at_once, report)
        report("answering")
        return [self._items[index] for index in indices]

    def _encode_one(self, index: int) -> None:
        xyz, rgb = self._clouds[index], self._colours[index]
        # All black is how drivers send no colour.
        rgb = rgb if rgb is not None and rgb.any() else None
        subject = prepare(xyz, rgb, self._views, self.up, self.viewpoint)
        with explaining_memory():
            encoding = self._model.encode(Captured(**vars(subject), xyz=xyz, rgb=rgb))
        self._items[index] = Item(self.objects[index], xyz, subject, encoding)
