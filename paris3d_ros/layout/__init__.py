"""Find the objects in a cloud: one alone, several apart, or whatever stands on a table."""

from paris3d_ros.layout.find import MOST_OBJECTS, Layout, find_layout

__all__ = ["MOST_OBJECTS", "Layout", "find_layout"]
