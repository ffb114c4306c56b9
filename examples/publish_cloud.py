#!/usr/bin/env python3
"""Stand in for a camera: publish a file, or generated objects, on `points`.

ros2 run paris3d_ros publish_cloud.py mug                       # one object, latched
ros2 run paris3d_ros publish_cloud.py mug knife kettle --rate 10  # a 640x480 view of a table
ros2 run paris3d_ros publish_cloud.py scan.pcd
"""

import argparse
import signal
import sys
import threading
from pathlib import Path

import numpy as np
import rclpy
from rclpy.qos import DurabilityPolicy, QoSProfile
from rclpy.signals import SignalHandlerOptions
from rclpy.utilities import remove_ros_args
from sensor_msgs.msg import PointCloud2
from std_msgs.msg import Header

from paris3d_ros.io.files import read_cloud
from paris3d_ros.ros.messages import cloud_message
from paris3d_ros.shapes import generate


def make_cloud(names: list[str], seed: int) -> PointCloud2:
    if Path(names[0]).suffix or Path(names[0]).is_dir():
        cloud = read_cloud(names[0])
        return cloud_message(
            Header(frame_id=cloud.frame_id or "cloud"), cloud.xyz, cloud.rgb, cloud.height
        )
    objects = [generate(kind, seed) for kind in names]
    if len(objects) == 1:
        return cloud_message(Header(frame_id="base_link"), objects[0].xyz, objects[0].rgb)

    from paris3d_ros.shapes.table import table_top

    frame = table_top(objects, seed)
    return cloud_message(Header(frame_id="camera_optical_frame"), frame.xyz, frame.rgb, height=480)


def main() -> int:
    parser = argparse.ArgumentParser(description="Publish a file, or generated objects.")
    parser.add_argument("names", nargs="+", metavar="FILE_OR_KIND")
    parser.add_argument("--rate", type=float, default=0, help="in Hz; 0 publishes once, latched")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(remove_ros_args()[1:])
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    try:
        cloud = make_cloud(options.names, options.seed)
    except ValueError as error:
        print(error, file=sys.stderr)
        return 1

    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    node = rclpy.create_node("cloud_publisher")
    streaming = options.rate > 0
    durability = DurabilityPolicy.VOLATILE if streaming else DurabilityPolicy.TRANSIENT_LOCAL
    publisher = node.create_publisher(
        PointCloud2, "points", QoSProfile(depth=1, durability=durability)
    )
    rng = np.random.default_rng(options.seed)

    def publish() -> None:
        if streaming:  # No two frames of a camera are the same: flip one x's lowest bit.
            cloud.data[cloud.point_step * int(rng.integers(cloud.width))] ^= 1
        cloud.header.stamp = node.get_clock().now().to_msg()
        publisher.publish(cloud)

    publish()
    if streaming:
        node.create_timer(1 / options.rate, publish)
    while not stop.is_set():
        rclpy.spin_once(node, timeout_sec=0.2)
    node.destroy_node()
    rclpy.shutdown()
    return 0


if __name__ == "__main__":
    sys.exit(main())
