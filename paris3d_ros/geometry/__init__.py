"""Geometry of one object: sampling, views, superpoints, voting and measurements."""
