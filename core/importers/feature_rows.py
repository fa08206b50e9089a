"""A layer's rows as people draw them, and the repair of their geometry."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..model.geometry import EMPTY, parts, polygons_of
from ..model.notes import Notes
from ..model.roles import AREA, LINE, POINT
from ..text import message
from .agencies.recognition import short_name

CLOSING_GAP_FT = 0.1
# The flags of a delineation are located to a few feet.
JOINING_GAP_FT = 5
NO_TEXT = ("", "unnamed", "na", "n/a", "null", "<null>", "none")
COLLECTIONS = {AREA: shapely.MultiPolygon, LINE: shapely.MultiLineString, POINT: shapely.MultiPoint}


@dataclass(frozen=True)
class FeatureRow:
    """One row of a layer, before it is known to be a usable feature."""

    id: str
    geometry: Geometry
    """It is flat, and may be invalid."""
    attributes: Mapping[str, str]
    """The fields that are read and that hold something, by their names in lower case."""

    def texts(self, *fields: str) -> list[str]:
        """Returns what an agency's fields hold, in their order, without blanks and placeholders.

        Fields are named as `short_name` gives them, so long names that are cut alike all answer.
        """
        held = [(short_name(name), text.strip()) for name, text in self.attributes.items()]
        return [
            text
            for field in fields
            for name, text in held
            if name == field and text.lower() not in NO_TEXT
        ]

    def text(self, *fields: str) -> str:
        """Returns the first of `texts`, or a blank."""
        return next(iter(self.texts(*fields)), "")


@dataclass(frozen=True)
class CleanGeometry:
    """The valid areas, lines and points of one row."""

    areas: list[Geometry]
    lines: list[Geometry]
    points: list[Geometry]
    was_invalid: bool

    def only(self, dimensions: tuple[int, ...]) -> Geometry | None:
        """Returns the parts of some dimensions as one geometry, or None if it has none."""
        pieces = {AREA: self.areas, LINE: self.lines, POINT: self.points}
        kept = [COLLECTIONS[each](pieces[each]) for each in dimensions if pieces[each]]
        return shapely.GeometryCollection(kept) if len(kept) > 1 else next(iter(kept), None)


def clean_geometry(geometry: Geometry, *, rings_are_areas: bool) -> CleanGeometry:
    """Repairs a row's geometry. With `rings_are_areas`, a closed line becomes its inside."""
    polygons = parts(geometry, AREA)
    # Repairing part by part keeps an overlap, which `make_valid` on the whole would cut out.
    areas = [polygons_of(shapely.make_valid(polygon)) for polygon in polygons]
    lines = [line for line in parts(geometry, LINE) if line.length > 0]
    if rings_are_areas:
        insides = [inside_of(line) for line in lines]
        areas.append(_with_holes([inside for inside in insides if not inside.is_empty]))
        lines = [line for line, inside in zip(lines, insides, strict=True) if inside.is_empty]
    was_invalid = not all(polygon.is_valid for polygon in polygons)
    return CleanGeometry(
        parts(shapely.union_all(areas), AREA), lines, parts(geometry, POINT), was_invalid
    )


def inside_of(line: Geometry, gap: float = CLOSING_GAP_FT) -> Geometry:
    """Returns the area inside a line, which is empty unless it closes to within `gap`."""
    xy = shapely.get_coordinates(line)
    if len(xy) < 4 or math.dist(xy[0], xy[-1]) > gap:
        return EMPTY
    return polygons_of(shapely.make_valid(shapely.polygons(xy)))


def enclosed_by(lines: list[Geometry]) -> list[Geometry]:
    """Returns the areas that lines enclose together, or none if much is left hanging."""
    noded = shapely.get_parts(shapely.union_all(lines, grid_size=0.001))
    faces, _, dangles, _ = shapely.polygonize_full(noded)
    return parts(faces, AREA) if dangles.length <= 0.1 * faces.length else []


def rings_of(lines: list[Geometry]) -> list[Geometry]:
    """Returns the inside of each ring that lines make end to end, across small gaps."""
    ends = np.concatenate([shapely.get_point(lines, at) for at in (0, -1)])
    pairs = shapely.STRtree(ends).query(ends, "dwithin", JOINING_GAP_FT).T.tolist()
    joined, bridges = set[int](), []
    for one, other in sorted(pairs, key=lambda pair: ends[pair[0]].distance(ends[pair[1]])):
        if one != other and not joined & {one, other}:
            joined |= {one, other}
            bridges.append(shapely.LineString([ends[one], ends[other]]))
    merged = shapely.line_merge(shapely.MultiLineString([*lines, *bridges]))
    return list(filter(None, map(inside_of, parts(merged, LINE))))


def counted_shapes(count: int, dimension: int) -> str:
    """Counts shapes for a message, as in "1 area" or "3 lines"."""
    words = {
        AREA: (message("area"), message("areas")),
        LINE: (message("line"), message("lines")),
        POINT: (message("point"), message("points")),
    }
    return wording.counted(count, *words[dimension])


def warn_of_misfits(shapes: str, layer: str, role_title: str, label: str, notes: Notes) -> None:
    """Warns that some shapes, such as "3 points", are of a kind that their role cannot use."""
    notes.warn(
        "{file} has {shapes} on '{layer}' that cannot serve as '{role}', and got no "
        "role: redraw any that should count.",
        file=label,
        shapes=shapes,
        layer=layer,
        role=role_title,
    )


def warn_of_several_lots(count: int, layer: str, label: str, notes: Notes) -> None:
    """Warns if the site was made of more than one area, as some may be neighbours' lots."""
    if count > 1:
        notes.warn(
            "{file} has {count:,} areas on '{layer}', which together became the site: "
            "if some are the neighbours' lots, remove those.",
            file=label,
            count=count,
            layer=layer,
        )


def _with_holes(insides: list[Geometry]) -> Geometry:
    """Within one feature, a ring inside another is a hole, and one inside that is an island."""
    area = EMPTY
    for inside in sorted(insides, key=lambda ring: -ring.area):
        area = area.difference(inside) if area.contains_properly(inside) else area.union(inside)
    return area
