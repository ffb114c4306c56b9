"""Clouds in and out: PointCloud2 messages, files, bags and depth images. No ROS, no torch."""
