"""Numerics on arrays and triangles. Nothing here knows of a plan or of the ordinance."""
