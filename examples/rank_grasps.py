#!/usr/bin/env python3
"""Rank a grasp planner's candidates by a query, with the node running and a cloud published:

    ros2 run paris3d_ros rank_grasps.py "hand me the knife, and keep off the blade"

`plan_grasps` stands in for your planner. A grasp is a pose between the fingertips, whose x axis is
the approach and whose y axis is the way that the jaws close.
"""

import argparse
import sys

import numpy as np
import tf_transformations
from geometry_msgs.msg import Point, Pose, Quaternion
from sensor_msgs.msg import PointCloud2
from sensor_msgs_py import point_cloud2

from paris3d_ros.ros.client import Client, NoReply

# The space between the open jaws, in metres: finger length, opening, finger width.
JAWS = np.array([0.04, 0.08, 0.02])


def points_of(cloud: PointCloud2) -> np.ndarray:
    points = point_cloud2.read_points(cloud, field_names=["x", "y", "z"])
    return np.column_stack([points["x"], points["y"], points["z"]])


def plan_grasps(object_points: np.ndarray, count: int = 300) -> list[Pose]:
    """Poses all over the object, knowing nothing of the task."""
    rng = np.random.default_rng(0)
    grasps = []
    for x, y, z in rng.choice(object_points, count).tolist():
        qx, qy, qz, qw = map(
            float, tf_transformations.quaternion_from_euler(*rng.uniform(-3, 3, 3))
        )
        orientation = Quaternion(x=qx, y=qy, z=qz, w=qw)
        grasps.append(Pose(position=Point(x=x, y=y, z=z), orientation=orientation))
    return grasps


def score(
    grasp: Pose, whole: np.ndarray, on_part: np.ndarray, avoid: np.ndarray, axis: np.ndarray
) -> float:
    """From 0 to 1: how much of what the jaws close on is the part, best across its main axis.

    Args:
        whole: (N, 3) the object's points.
        on_part: (N,) their scores, 0 off the part.
        avoid: (N,) whether to keep off each.
    """
    p, q = grasp.position, grasp.orientation
    rotation = tf_transformations.quaternion_matrix([q.x, q.y, q.z, q.w])[:3, :3]
    held = (np.abs((whole - [p.x, p.y, p.z]) @ rotation) <= JAWS / 2).all(axis=1)
    if not held.any() or avoid[held].any():
        return 0.0
    across = 1 - abs(rotation[:, 1] @ axis)
    return float(on_part[held].mean() * (0.5 + 0.5 * across))


def main() -> int:
    parser = argparse.ArgumentParser(description="Rank candidate grasps by a query.")
    parser.add_argument("query")
    parser.add_argument("--node", default="/paris3d")
    parser.add_argument("--frame", default="", help="the planner's frame")
    options = parser.parse_args()

    try:
        with Client(options.node) as paris3d:
            result = paris3d.ask(options.query, target_frame=options.frame)
    except NoReply as error:
        print(error, file=sys.stderr)
        return 1
    print(result.explanation)
    if not result.found:
        return 1

    whole = points_of(result.object_cloud)
    on_part = np.zeros(len(whole))
    on_part[np.searchsorted(result.object_indices, result.indices)] = result.scores
    avoid = np.isin(result.object_indices, result.avoid_indices)
    main_axis = result.instances[0].axis
    axis = np.array([main_axis.x, main_axis.y, main_axis.z])

    scored = [(score(grasp, whole, on_part, avoid, axis), grasp) for grasp in plan_grasps(whole)]
    print(f"The best of {len(scored)} grasps, in {result.header.frame_id}:")
    for value, grasp in sorted(scored, key=lambda pair: -pair[0])[:5]:
        p, q = grasp.position, grasp.orientation
        angles = np.degrees(tf_transformations.euler_from_quaternion([q.x, q.y, q.z, q.w]))
        print(f"  {value:.2f} at ({p.x:.3f}, {p.y:.3f}, {p.z:.3f}), rpy {angles.round().tolist()}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
