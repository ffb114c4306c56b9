"""The ROS 2 node and its client. Nothing else in the package imports ROS."""
