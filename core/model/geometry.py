"""Operations on shapes that shapely lacks. Lengths are in feet."""

import math
from collections.abc import Iterable

import numpy as np
import shapely
from shapely import Geometry

from .roles import AREA, LINE, POINT

EMPTY = shapely.Polygon()
ARC_SEGMENTS = 64
BESIDE_SITE_FT = 50


def parts(geometry: Geometry, dimension: int) -> list[Geometry]:
    """Returns the single, non-empty parts of one dimension, however deeply they are nested."""
    pieces, found = shapely.get_parts(geometry), []
    if (shapely.get_type_id(pieces) < shapely.GeometryType.MULTIPOINT).all():
        return list(
            pieces[(shapely.get_dimensions(pieces) == dimension) & ~shapely.is_empty(pieces)]
        )
    for part in pieces:
        if hasattr(part, "geoms"):
            found += parts(part, dimension)
        elif not part.is_empty and shapely.get_dimensions(part) == dimension:
            found.append(part)
    return found


def polygons_of(geometry: Geometry) -> Geometry:
    """Returns the polygons alone, without the stray points and lines that an overlay leaves."""
    polygons = parts(geometry, AREA)
    return shapely.multipolygons(polygons) if polygons else shapely.MultiPolygon()


def union_of(shapes: Iterable[Geometry]) -> Geometry:
    """Returns the shapes as one. Of none, that is an empty area, on which no overlay fails."""
    return shapely.union_all([EMPTY, *shapes])


def polygon_union(shapes: Iterable[Geometry]) -> Geometry:
    """Returns the ground that any of the shapes covers, as polygons alone."""
    return polygons_of(shapely.union_all(list(shapes)))


def lines_of(geometry: Geometry) -> Geometry:
    """Returns the lines alone, as one shape."""
    return shapely.MultiLineString(parts(geometry, LINE))


def merged_lines(geometry: Geometry) -> list[Geometry]:
    """Returns the lines alone, with those that meet end to end joined into one."""
    return parts(shapely.line_merge(lines_of(geometry)), LINE)


def outlined(shape: Geometry, point_radius_ft: float) -> Geometry:
    """Returns any shape as lines, so that one layer can hold them all. A point becomes a circle."""
    areas = [*parts(shape, AREA), *(point.buffer(point_radius_ft) for point in parts(shape, POINT))]
    edges = (line for area in areas for line in parts(area.boundary, LINE))
    return shapely.MultiLineString([*parts(shape, LINE), *edges])


def covering_buffer(geometries: list[Geometry], distance_ft: float) -> Geometry:
    """Returns a buffer that holds all of the true one, whose arcs a plain buffer's chords cut."""
    # GEOS rounds the number of chords in an arc, so one may span up to 1.5 times the usual angle.
    radius_ft = distance_ft / math.cos(1.5 * math.pi / (4 * ARC_SEGMENTS))
    pieces = np.array(geometries, dtype=object)
    return polygon_union(shapely.buffer(pieces, radius_ft, quad_segs=ARC_SEGMENTS))


def without_specks(geometry: Geometry, min_sqft: float) -> Geometry:
    """Drops the polygons, and fills the holes, that are smaller than `min_sqft`."""
    filled = without_pinholes(geometry, min_sqft).geoms
    return shapely.MultiPolygon([polygon for polygon in filled if polygon.area >= min_sqft])


def without_pinholes(geometry: Geometry, min_sqft: float) -> Geometry:
    """Fills the holes that are smaller than `min_sqft`."""
    filled = []
    for polygon in parts(geometry, AREA):
        holes = [hole for hole in polygon.interiors if shapely.Polygon(hole).area >= min_sqft]
        filled.append(shapely.Polygon(polygon.exterior, holes))
    return shapely.MultiPolygon(filled)


def bearing_deg(start: shapely.Point, end: shapely.Point) -> float:
    """Returns the direction from one point to another, clockwise from grid north."""
    return math.degrees(math.atan2(end.x - start.x, end.y - start.y)) % 360


def marker_point(place: Geometry, site: Geometry) -> Geometry:
    """Returns a point on the largest piece that is beside the site, and so on the map."""
    near = place.intersection(site.buffer(BESIDE_SITE_FT))
    pieces = shapely.get_parts(place if near.is_empty else near)
    largest = max(pieces, key=lambda piece: (piece.area, piece.length))
    is_line = shapely.get_dimensions(largest) == LINE
    return largest.interpolate(0.5, normalized=True) if is_line else largest.point_on_surface()


def mostly_overlap(one: Geometry, other: Geometry) -> bool:
    """Tells whether most of the smaller area lies in the larger."""
    return bool(one.intersection(other).area > 0.5 * min(one.area, other.area))
