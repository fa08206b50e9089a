"""The second step of importing a surface: makes a TIN of it, and warns of what is doubtful."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ... import wording
from ...errors import InputError
from ...model.grid import Bounds, Floats, Grid, Mask
from ...model.notes import Notes
from ...model.settings import ElevationUnit
from ...progress import Progress
from ...terrain.blunders import Blunder, BlunderKind, contour_blunders_ft, point_blunders
from ...terrain.contour_intervals import (
    SAME_ELEVATION,
    flat_share,
    interval_of_faces,
    interval_of_lines,
    is_level,
)
from ...terrain.elevation_units import FEET_PER_UNIT
from ...terrain.tin import MAX_FACES, Tin, TinSource, cells_under, plan_areas
from ...terrain.triangulation import (
    MAX_CROSSINGS,
    MAX_VERTICES,
    NoAreaError,
    TooManyCrossingsError,
    Triangulation,
    triangulate,
)
from ...text import joined, message
from ..cad.drawing import SkipReason
from . import georeferencing
from .source_surface import SourceSurface

MAX_CONTOURS_NAMED = 10


# Ground that comes this near to 0, in its own unit, may really reach it.
NEAR_ZERO = 5
MIN_CLASH_FT = 0.05
MIN_BRIDGED_SHARE = 0.01
MAX_NAMED = 10

Place = Callable[[Floats], str]
"""A point in feet, as the file's coordinates."""


OVERLAP_PROBES = 250_000
# Fewer probes than this may only have fallen on shared edges.
FEWEST_OVERLAPPING = 5


def without_contour_blunders(
    found: SourceSurface,
    feet_per_height: float,
    keeps: bool,
    place: Callable[[Floats], str],
    notes: Notes,
) -> SourceSurface:
    """Names the blunders, and leaves them out unless `keeps` is set. The plan is in feet."""
    level = [n for n, line in enumerate(found.lines) if len(line) > 1 and is_level(line)]
    offsets_ft = contour_blunders_ft(
        [found.lines[index] * (1, 1, feet_per_height) for index in level]
    )
    faults = {level[n]: float(offsets_ft[n]) for n in np.flatnonzero(offsets_ft)}
    if not faults:
        return found
    worst = sorted(faults, key=lambda index: -abs(faults[index]))[:MAX_CONTOURS_NAMED]
    told = [_describe_contour(found.lines[index], faults[index], place) for index in worst]
    if more := len(faults) - len(worst):
        told.append(message("{count:,} more", count=more))
    about = {
        "file": found.label,
        "blunders": wording.counted(
            len(faults), message("likely blunder"), message("likely blunders")
        ),
        "points": joined(told, "; "),
    }
    if keeps:
        notes.warn(
            message("{file} has {blunders}, kept as {KEEP_BLUNDERS} asks: {points}.", **about)
        )
        return found
    notes.warn(
        message("{file} has {blunders}, left out unless {KEEP_BLUNDERS} is set: {points}.", **about)
    )
    return replace(found, lines=[line for n, line in enumerate(found.lines) if n not in faults])


def _describe_contour(line: Floats, offset_ft: float, place: Callable[[Floats], str]) -> str:
    about = {
        "elevation": wording.trimmed(float(line[0, 2])),
        "place": place(line[len(line) // 2]),
        "off": wording.feet(abs(offset_ft)),
    }
    if offset_ft > 0:
        return message("the {elevation} contour at {place} is {off} above its neighbours", **about)
    return message("the {elevation} contour at {place} is {off} below its neighbours", **about)


def require_few_vertices(found: SourceSurface) -> None:
    if sum(map(len, found.lines)) + len(found.points) > MAX_VERTICES:
        raise too_many_points(found.label)


def too_many_points(label: str) -> InputError:
    return InputError(
        message(
            "{file} has more than the limit of {limit:,} points to triangulate: "
            "crop it to the site, or export its triangles as LandXML.",
            file=label,
            limit=MAX_VERTICES,
        )
    )


def left_at_zero(heights: Floats) -> Mask:
    """Which were never given a height, judging by how far the others are from 0."""
    is_zero = np.abs(heights) <= SAME_ELEVATION
    if is_zero.all() or not is_zero.any():
        return np.zeros_like(is_zero)
    others = np.unique(heights[~is_zero])
    step = np.median(np.diff(others)) if others.size > 2 else 0
    return is_zero & (np.abs(others).min() > max(NEAR_ZERO, 2 * step))


def without_zeros(found: SourceSurface, notes: Notes) -> SourceSurface:
    """A line is cut at each vertex that was left at 0. A survey's zeros count as blunders."""
    if found.point_names or not (is_zero := left_at_zero(found.vertices[:, 2])).any():
        return found
    *in_lines, in_points = np.split(
        is_zero, np.cumsum([len(line) for line in found.lines], dtype=int)
    )
    lines = []
    for line, zeros in zip(found.lines, in_lines, strict=True):
        cuts = np.flatnonzero(zeros[1:] != zeros[:-1]) + 1
        lines += np.split(line, cuts)[int(zeros[0]) :: 2]
    counts = (
        (sum(zeros.any() for zeros in in_lines), message("line"), message("lines")),
        (in_points.sum(), message("point"), message("points")),
    )
    notes.warn(
        message(
            "{file} has {things} at height 0, far from the rest of '{name}', and what is at 0 was "
            "left out: give it its height if it belongs to the surface.",
            file=found.label,
            things=wording.listed(wording.counted(int(n), *words) for n, *words in counts if n),
            name=found.name,
        )
    )
    return replace(found, lines=lines, points=found.points[~in_points])


def without_blunders(
    found: SourceSurface, feet_per_height: float, keeps: bool, place: Place, notes: Notes
) -> SourceSurface:
    if found.made_from is TinSource.CONTOURS:
        return without_contour_blunders(found, feet_per_height, keeps, place, notes)
    if found.lines or not (faults := point_blunders(found.points * (1, 1, feet_per_height))):
        return found

    def name(index: int) -> str:
        return found.point_names[index] if found.point_names else place(found.points[index])

    warn_of_blunders(found.label, faults, name, keeps, notes)
    if keeps:
        return found
    kept = np.delete(found.points, [fault.index for fault in faults], axis=0)
    return replace(found, points=kept, point_names=())


def warn_of_blunders(
    label: str, faults: list[Blunder], name: Callable[[int], str], keeps: bool, notes: Notes
) -> None:
    """Names the worst of the points, and says whether they are kept."""
    worst = sorted(faults, key=lambda fault: -abs(fault.off_ft))[:MAX_NAMED]
    told = [_describe_point(fault, name) for fault in worst]
    if more := len(faults) - len(worst):
        told.append(message("{count:,} more", count=more))
    about = {
        "file": label,
        "blunders": wording.counted(
            len(faults), message("likely blunder"), message("likely blunders")
        ),
        "points": joined(told, "; "),
    }
    if keeps:
        notes.warn(
            message("{file} has {blunders}, kept as {KEEP_BLUNDERS} asks: {points}.", **about)
        )
    else:
        notes.warn(
            message(
                "{file} has {blunders}, left out unless {KEEP_BLUNDERS} is set: {points}.", **about
            )
        )


def _triangulated(
    found: SourceSurface,
    feet_per_height: float,
    max_edge_ft: float | None,
    place: Place,
    notes: Notes,
    progress: Progress,
) -> Floats:
    """The corners."""
    try:
        mesh = triangulate(found.points, found.lines, progress, max_edge_ft)
    except NoAreaError:
        raise no_area(found) from None
    except TooManyCrossingsError:
        raise InputError(
            message(
                "{file} has lines that cross over {limit:,} times in '{name}': "
                "choose the contours or breaklines of one surface.",
                file=found.label,
                limit=MAX_CROSSINGS,
                name=found.name,
            )
        ) from None
    if not len(mesh.corners):
        raise InputError(
            message(
                "{file} has no triangle left once edges over {length} are peeled off: "
                "raise {MAX_EDGE_FT}.",
                file=found.label,
                length=wording.feet(mesh.bridge_ft),
            )
        )
    _warn_of_lines(mesh, found.label, feet_per_height, place, notes)
    if not (mesh.is_enclosed or max_edge_ft):
        _note_edge(mesh, found.label, notes)
    return mesh.corners


def no_area(found: SourceSurface) -> InputError:
    return InputError(
        message(
            "{file} has nothing in '{name}' that covers any ground, as it lies along one line: "
            "choose a surface of three or more points that spread out.",
            file=found.label,
            name=found.name,
        )
    )


def _describe_point(fault: Blunder, name: Callable[[int], str]) -> str:
    about = {"point": name(fault.index), "off": wording.feet(abs(fault.off_ft))}
    if fault.other is not None:
        return message(
            "point {point} differs by {off} from point {other} at the same place",
            other=name(fault.other),
            **about,
        )
    if fault.kind is BlunderKind.PLACE:
        return message("point {point} is {off} away from the rest", **about)
    if fault.off_ft > 0:
        return message("point {point} is {off} above its neighbours", **about)
    return message("point {point} is {off} below its neighbours", **about)


def _warn_of_lines(
    mesh: Triangulation, label: str, feet_per_height: float, place: Place, notes: Notes
) -> None:
    clashes = mesh.clashes[mesh.clashes[:, 2] * feet_per_height > MIN_CLASH_FT]
    if count := len(np.unique(clashes[:, :2].round(2), axis=0)):
        worst = clashes[clashes[:, 2].argmax()]
        notes.warn(
            message(
                "{file} has two heights at {places} where lines cross or points repeat, up to "
                "{gap} apart at {place}, and one of each was used: check that it holds one "
                "surface, and offset the two lines of a wall.",
                file=label,
                places=wording.counted(count, message("place"), message("places")),
                gap=wording.feet(worst[2] * feet_per_height),
                place=place(worst),
            )
        )
    if len(mesh.unfollowed):
        notes.warn(
            message(
                "{file} has lines so close together that the triangles cut across them at "
                "{places}, such as {place}: check the surface there.",
                file=label,
                places=wording.counted(len(mesh.unfollowed), message("place"), message("places")),
                place=place(mesh.unfollowed[0]),
            )
        )


def _note_edge(mesh: Triangulation, label: str, notes: Notes) -> None:
    notes.assume(
        message(
            "{file} has no closed line around all of its data, so the surface reaches straight "
            "across from each outermost point to the next.",
            file=label,
        )
    )
    areas = plan_areas(mesh.corners)
    if (bridged_sqft := float(areas[mesh.bridges].sum())) > MIN_BRIDGED_SHARE * areas.sum():
        notes.warn(
            message(
                "{file} has gaps at its edge, where triangles over {length} long make up {area} "
                "of ground ({share} of the surface): set {MAX_EDGE_FT} to peel them off.",
                file=label,
                length=wording.feet(mesh.bridge_ft),
                area=wording.sqft(bridged_sqft),
                share=wording.percent_of_whole(bridged_sqft / float(areas.sum())),
            )
        )


@dataclass(frozen=True)
class TinOptions:
    unit: ElevationUnit = ElevationUnit.DETECT
    county: str = ""
    """For suggesting a CRS."""
    keeps_blunders: bool = False
    max_edge_ft: float | None = None


def build_tin(
    found: SourceSurface, crs_wkt: str, options: TinOptions, notes: Notes, progress: Progress
) -> Tin:
    """With an empty `crs_wkt` it takes the file's, or else asks for one."""
    _require_size(found)
    crs_wkt = georeferencing.settled_crs(found, crs_wkt, options.county, notes)
    for doubt in found.warnings:
        notes.warn(doubt)
    if found.tally:
        tally = found.tally.keeping(len(found.entity_numbers), SkipReason.OTHER_THAN_SURFACE)
        notes.assume(tally.describe(found.label))
    if not len(found.corners):
        found = without_zeros(found, notes)
    found = georeferencing.in_crs_units(
        georeferencing.in_fitting_order(found, crs_wkt, notes), crs_wkt, notes
    )
    found, unit = georeferencing.with_elevation_unit(found, crs_wkt, options.unit, notes)
    east_ft, north_ft = georeferencing.feet_per_step(crs_wkt, found.centre[1])

    if len(corners := found.corners):
        progress.report(0.3, message("Checking the faces"))
        _check_faces(found.scaled(east_ft, north_ft), notes)
    else:
        progress.report(0.05, message("Triangulating"))

        def place(point_ft: Floats) -> str:
            digits = 1 if north_ft < 10 else 6
            return f"({point_ft[0] / east_ft:.{digits}f}, {point_ft[1] / north_ft:.{digits}f})"

        in_feet, up_ft = found.scaled(east_ft, north_ft), FEET_PER_UNIT[unit]
        in_feet = without_blunders(in_feet, up_ft, options.keeps_blunders, place, notes)
        rest = progress.part(0.05, 1)
        corners = _triangulated(in_feet, up_ft, options.max_edge_ft, place, notes, rest)
        corners = corners / (east_ft, north_ft, 1)
    if found.made_from is TinSource.CONTOURS:
        _warn_of_contours(found, corners, unit, notes)
    progress.report(1)
    return Tin(found.name, corners, crs_wkt, unit, found.made_from)


def _require_size(found: SourceSurface) -> None:
    require_few_vertices(found)
    if len(found.corners) > MAX_FACES:
        raise InputError(
            message(
                "{file} has more than the limit of {limit:,} faces: export one surface, "
                "cropped to the site.",
                file=found.label,
                limit=MAX_FACES,
            )
        )


def _check_faces(in_feet: SourceSurface, notes: Notes) -> None:
    if not plan_areas(in_feet.corners).any():
        raise no_area(in_feet)
    if count := int(left_at_zero(in_feet.corners[..., 2]).any(axis=1).sum()):
        notes.warn(
            message(
                "{file} has {faces} with a corner at height 0, far from the rest of '{name}': "
                "correct the surface, since they will be measured as they are.",
                file=in_feet.label,
                faces=wording.counted(count, message("face"), message("faces")),
                name=in_feet.name,
            )
        )
    if overlap_sqft := _overlap_sqft(in_feet.corners):
        notes.warn(
            message(
                "{file} has faces of '{name}' that overlap on about {area}, where the highest "
                "counts: if they are two surfaces, export each by itself or on its own layer.",
                file=in_feet.label,
                name=in_feet.name,
                area=wording.sqft(overlap_sqft),
            )
        )


def _overlap_sqft(corners_ft: Floats) -> float:
    """Counted on a grid of probes, set askew of round coordinates."""
    x, y = corners_ft[..., 0], corners_ft[..., 1]
    bounds = Bounds(*map(float, (x.min(), y.min(), x.max(), y.max())))
    step_ft = max(
        math.sqrt(bounds.area_sqft / OVERLAP_PROBES),
        max(bounds.width_ft, bounds.height_ft) / OVERLAP_PROBES,
    )
    grid = Grid.covering(bounds, step_ft, anchor=(step_ft / math.pi, step_ft / math.e))
    layers = np.zeros(math.prod(grid.shape), np.intp)
    for _, cells in cells_under(corners_ft, grid):
        layers += np.bincount(cells, minlength=layers.size)
    count = int((layers > 1).sum())
    return count * grid.cell_sqft if count >= FEWEST_OVERLAPPING else 0.0


def _warn_of_contours(
    found: SourceSurface, corners: Floats, unit: ElevationUnit, notes: Notes
) -> None:
    interval = interval_of_lines(found.lines) or interval_of_faces(corners)
    contours, height = message("contours"), message("two intervals")
    if interval:
        size = wording.trimmed(interval)
        one = message("foot") if unit is ElevationUnit.FEET else message("metre")
        word = one if size == "1" else unit.value
        contours = message("contours {interval} {unit} apart", interval=size, unit=word)
        height = message(
            "{number} ft", number=wording.trimmed(2 * interval * FEET_PER_UNIT[unit], 1)
        )
    notes.warn(
        message(
            "{file} has '{name}' made from {contours}, which will under-read slopes and volumes, "
            "since banks lower than about {height} and the part of each bank beyond its last "
            "contour are missed or flattened, and {share} of its area is flat triangles: "
            "use the design's own triangles or breaklines where there are any.",
            file=found.label,
            name=found.name,
            contours=contours,
            height=height,
            share=wording.percent_of_whole(flat_share(corners)),
        )
    )
