"""An outcome as this package's own messages."""

from typing import Any

import numpy as np
from sensor_msgs.msg import PointCloud2

from paris3d_ros.limits import MAX_QUERY_CHARACTERS
from paris3d_ros.msg import Instance, Part, Segmentation, Source
from paris3d_ros.pipeline.result import Result
from paris3d_ros.ros.messages import (
    box_message,
    cloud_message,
    point_message,
    sequence,
    vector_message,
)
from paris3d_ros.ros.question import Outcome
from paris3d_ros.ros.rigid import Rigid
from paris3d_ros.ros.text import plain
from paris3d_ros.srv import DescribeParts


def reply_to(outcome: Outcome) -> Any:
    """A Segmentation for a query, else a DescribeParts response. The two times are left at 0."""
    snapshot, move = outcome.snapshot, outcome.move
    shared = {
        "header": outcome.header,
        "status": outcome.status,
        "explanation": plain(outcome.explanation),
        "scene_id": snapshot.id if snapshot else "",
        "sources": _sources(outcome),
    }
    if outcome.query is None:
        parts = [Part(**_fields(result, move)) for result in outcome.results]
        return DescribeParts.Response(**shared, parts=parts)

    shared["query"] = outcome.query[:MAX_QUERY_CHARACTERS]
    if not outcome.results:
        return Segmentation(**shared)
    (result,) = outcome.results
    return Segmentation(
        **(_fields(result, move) | shared),
        found=bool(result.found),
        answer_id=outcome.answer_id,
        part_cloud=_points(outcome, result.indices),
        object_cloud=_points(outcome, result.object_indices),
        avoid_cloud=_points(outcome, result.avoid_indices),
        candidates=[Part(**_fields(candidate, move)) for candidate in result.candidates],
    )


def _fields(result: Result, move: Rigid) -> dict[str, Any]:
    """What Part and Segmentation have in common."""
    instances = [
        Instance(
            indices=sequence("I", instance.indices),
            centroid=point_message(move.points(instance.centroid)),
            box=box_message(move.box(instance.box)),
            axis=vector_message(move.rotation @ instance.axis),
            width=float(instance.width),
        )
        for instance in result.instances
    ]
    return {
        "label": result.label,
        "confidence": float(result.confidence),
        "explanation": plain(result.explanation),
        "indices": sequence("I", result.indices),
        "scores": sequence("f", result.scores),
        "instances": instances,
        "object_label": result.object_label,
        "object_indices": sequence("I", result.object_indices),
        "avoid_indices": sequence("I", result.avoid_indices),
    }


def _points(outcome: Outcome, indices: np.ndarray) -> PointCloud2:
    assert outcome.snapshot is not None
    cloud = outcome.snapshot.observation.cloud
    rgb = None if cloud.rgb is None else cloud.rgb.take(indices, axis=0)
    return cloud_message(outcome.header, outcome.move.points(cloud.xyz.take(indices, axis=0)), rgb)


def _sources(outcome: Outcome) -> list[Source]:
    return [
        Source(
            topic=origin.topic,
            header=origin.header,
            first_index=origin.first_index,
            count=origin.count,
            sensor_position=(
                [] if origin.sensor is None else [point_message(outcome.move.points(origin.sensor))]
            ),
        )
        for origin in (outcome.snapshot.origins if outcome.snapshot else ())
    ]
