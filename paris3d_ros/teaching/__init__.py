"""Teach the compact model a user's own objects and parts, from a few labelled clouds."""
