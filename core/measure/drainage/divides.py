"""Drainage areas as polygons that share smooth divides and tile the site."""

import numpy as np
import shapely
from shapely import Geometry

from ...formats import raster
from ...model.grid import Grid, Ints
from ...model.shapes import AREA, areal, lineal, parts
from ..neighbours import nearest_fill

SIMPLIFY_CELLS = 1.2


def area_polygons(labels: Ints, grid: Grid, site: Geometry) -> dict[int, Geometry]:
    """`labels` number the site's cells from 1. Ground labelled -1 belongs to no area."""
    rows, columns = np.nonzero(labels)
    top, left = max(rows.min() - 3, 0), max(columns.min() - 3, 0)
    labels = labels[top : rows.max() + 4, left : columns.max() + 4]
    # Labels run past the site's line, so that clipping gives the line itself.
    labels = nearest_fill(labels, labels == 0)
    patches = raster.library().polygonize(labels)

    # Each divide is simplified once, for both of its sides, so no gap or overlap can open.
    frame = shapely.box(0, 0, *labels.shape[::-1]).boundary
    edges = shapely.union_all([patch.boundary for _, patch in patches]).difference(frame)
    divides = shapely.normalize(shapely.line_merge(lineal(edges)))
    smooth = shapely.simplify(shapely.get_parts(divides), SIMPLIFY_CELLS)
    faces = parts(shapely.polygonize(shapely.get_parts(shapely.union_all([frame, *smooth]))), AREA)

    pieces: dict[int, list[Geometry]] = {}
    for face in faces:
        inside = face.point_on_surface()
        pieces.setdefault(int(labels[int(inside.y), int(inside.x)]), []).append(face)
    corner = np.array([left, top])
    return {
        label: areal(
            shapely.transform(
                shapely.union_all(found), lambda xy: grid.xy(xy + corner)
            ).intersection(site)
        )
        for label, found in pieces.items()
        if label > 0
    }
