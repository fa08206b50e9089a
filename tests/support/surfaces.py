"""Imports a surface, and reads its TIN."""

import shapely

from .running import refusal, run


def imported(path, **parameters):
    return run("importsurface", **{"INPUT": str(path), "OUTPUT_TIN": "tin.gpkg", **parameters})


def refused(path, **parameters):
    return refusal("importsurface", INPUT=str(path), **parameters)


def corners_of(result):
    shapes = [row["shape"] for row in result.rows("OUTPUT_TIN")]
    return shapely.get_coordinates(shapes, include_z=True).reshape(-1, 4, 3)[:, :3]


def area_of(result):
    return sum(row["shape"].area for row in result.rows("OUTPUT_TIN"))
