"""Scores on labelled test data. docs/results.md defines each figure."""
