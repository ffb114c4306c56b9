"""Recipes, a family of objects to a module. Each module lists its own in `RECIPES`."""
