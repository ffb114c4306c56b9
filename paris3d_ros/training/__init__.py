"""Data and loops that produce the shipped weights."""
