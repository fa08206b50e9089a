"""The second step of importing a surface: makes a TIN of it, and warns of what is doubtful.

Likely blunders are named to the user, and left out unless they are to be kept.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ... import wording
from ...errors import InputError
from ...model.grid import Bounds, Floats, Grid, Mask
from ...model.notes import Notes
from ...model.roles import LINE, POINT
from ...model.settings import ElevationUnit
from ...progress import Progress
from ...terrain import triangulation
from ...terrain.blunders import Blunder, BlunderKind, contour_blunders_ft, point_blunders
from ...terrain.contours import (
    SAME_ELEVATION,
    flat_share,
    interval_of_faces,
    interval_of_lines,
    is_level,
)
from ...terrain.elevation_units import FEET_PER_UNIT
from ...terrain.tin import MAX_FACES, Tin, TinSource, cells_under, plan_areas
from ...terrain.triangulation import NoAreaError, TooManyCrossingsError, Triangulation
from ...text import joined, message
from ..cad.drawing import SkipReason
from ..feature_rows import counted_shapes
from . import georeferencing
from .georeferencing import CrsScale
from .source_surface import SourceSurface, too_many_faces, too_many_points

# Ground that comes this near to 0, in its own unit, may really reach it.
NEAR_ZERO = 5
MIN_CLASH_FT = 0.05
MIN_BRIDGED_SHARE = 0.01

OVERLAP_PROBES = 250_000
# Fewer probes than this may only have fallen on shared edges.
MIN_OVERLAPPING_PROBES = 5

MAX_BLUNDERS_NAMED = 10


@dataclass(frozen=True)
class TinOptions:
    """What the user says of how a surface is to be built. Lengths are in feet."""

    unit: ElevationUnit = ElevationUnit.DETECT
    county: str = ""
    """The county serves to suggest a CRS."""
    keeps_blunders: bool = False
    max_edge_ft: float | None = None


def build_tin(
    surface: SourceSurface, crs_wkt: str, options: TinOptions, notes: Notes, progress: Progress
) -> Tin:
    """Returns a surface as a TIN in a CRS, from its own faces or by triangulating the rest.

    With an empty `crs_wkt` it takes the file's, or else asks for one. Call it on a Python thread.
    """
    if sum(map(len, surface.lines)) + len(surface.points) > triangulation.MAX_VERTICES:
        raise too_many_points(surface.label)
    if len(surface.corners) > MAX_FACES:
        raise too_many_faces(surface.label)
    crs_wkt = georeferencing.settled_crs(surface, crs_wkt, options.county, notes)
    for warning in surface.warnings:
        notes.warn(warning)
    if surface.tally:
        tally = surface.tally.keeping(len(surface.entity_numbers), SkipReason.OTHER_THAN_SURFACE)
        notes.assume(tally.describe(surface.label))
    if not len(surface.corners):
        surface = _without_zeros(surface, notes)
    surface = georeferencing.in_fitting_order(surface, crs_wkt, notes)
    surface = georeferencing.in_crs_units(surface, crs_wkt, notes)
    surface, unit = georeferencing.with_elevation_unit(surface, crs_wkt, options.unit, notes)
    scale = CrsScale.at(crs_wkt, surface.centre[1])
    in_feet = surface.scaled(*scale)

    if len(corners := surface.corners):
        progress.report(0.3, message("Checking the faces"))
        _check_faces(in_feet, notes)
    else:
        progress.report(0.05, message("Triangulating"))
        z_unit_ft = FEET_PER_UNIT[unit]
        in_feet = _without_blunders(in_feet, z_unit_ft, options.keeps_blunders, scale, notes)
        rest = progress.part(0.05, 1)
        corners = _triangulated(in_feet, z_unit_ft, options.max_edge_ft, scale, notes, rest)
        corners = corners / (*scale, 1)
    if surface.made_from is TinSource.CONTOURS:
        _warn_of_contours(surface, corners, unit, notes)
    progress.report(1)
    return Tin(surface.name, corners, crs_wkt, unit, surface.made_from)


def warn_of_blunders(
    label: str,
    blunders: list[Blunder],
    describe: Callable[[Blunder], str],
    keeps: bool,
    notes: Notes,
) -> None:
    """Describes the worst of the blunders, and says whether they are kept."""
    worst_first = sorted(blunders, key=lambda blunder: -abs(blunder.off_ft))
    count = wording.counted(len(blunders), message("likely blunder"), message("likely blunders"))
    points = joined(wording.first_few(map(describe, worst_first), MAX_BLUNDERS_NAMED), "; ")
    about = {"file": label, "blunders": count, "points": points}
    if keeps:
        notes.warn("{file} has {blunders}, kept as {KEEP_BLUNDERS} asks: {points}.", **about)
    else:
        notes.warn(
            "{file} has {blunders}, left out unless {KEEP_BLUNDERS} is set: {points}.", **about
        )


def describe_point(name: Callable[[int], str], blunder: Blunder) -> str:
    """Says how a point is off. `name` gives the name, or the place, of the point at an index."""
    about = {"point": name(blunder.index), "off": wording.feet(abs(blunder.off_ft))}
    if blunder.other is not None:
        return message(
            "point {point} differs by {off} from point {other} at the same place",
            other=name(blunder.other),
            **about,
        )
    if blunder.kind is BlunderKind.PLACE:
        return message("point {point} is {off} away from the rest", **about)
    if blunder.off_ft > 0:
        return message("point {point} is {off} above its neighbours", **about)
    return message("point {point} is {off} below its neighbours", **about)


def _left_at_zero(elevations: Floats) -> Mask:
    """Tells which were never given an elevation, by how far the others are from 0."""
    is_zero = np.abs(elevations) <= SAME_ELEVATION
    if is_zero.all() or not is_zero.any():
        return np.zeros_like(is_zero)
    others = np.unique(elevations[~is_zero])
    step = np.median(np.diff(others)) if others.size > 2 else 0
    return is_zero & (np.abs(others).min() > max(NEAR_ZERO, 2 * step))


def _without_zeros(surface: SourceSurface, notes: Notes) -> SourceSurface:
    """A line is cut at each vertex that was left at 0. A survey's zeros count as blunders."""
    if surface.point_names or not (is_zero := _left_at_zero(surface.vertices[:, 2])).any():
        return surface
    ends = np.cumsum([len(line) for line in surface.lines], dtype=int)
    *in_lines, in_points = np.split(is_zero, ends)
    lines = []
    for line, zeros in zip(surface.lines, in_lines, strict=True):
        cuts = np.flatnonzero(zeros[1:] != zeros[:-1]) + 1
        lines += np.split(line, cuts)[int(zeros[0]) :: 2]
    counts = {LINE: sum(zeros.any() for zeros in in_lines), POINT: in_points.sum()}
    notes.warn(
        "{file} has {things} at elevation 0, far from the rest of '{name}', and what is at 0 "
        "was left out: give it its elevation if it belongs to the surface.",
        file=surface.label,
        things=wording.listed(counted_shapes(int(n), shape) for shape, n in counts.items() if n),
        name=surface.name,
    )
    return replace(surface, lines=lines, points=surface.points[~in_points])


def _without_blunders(
    surface: SourceSurface, z_unit_ft: float, keeps: bool, scale: CrsScale, notes: Notes
) -> SourceSurface:
    """Returns contours or points, whose east and north are in feet, without their blunders.

    Breaklines are not judged, since they may well stand clear of the ground beside them.
    """
    if surface.made_from is TinSource.CONTOURS:
        return _without_contour_blunders(surface, z_unit_ft, keeps, scale, notes)
    if surface.lines or not (blunders := point_blunders(surface.points * (1, 1, z_unit_ft))):
        return surface

    def name(index: int) -> str:
        names = surface.point_names
        return names[index] if names else scale.coordinates(surface.points[index])

    warn_of_blunders(surface.label, blunders, partial(describe_point, name), keeps, notes)
    if keeps:
        return surface
    kept = np.delete(surface.points, [blunder.index for blunder in blunders], axis=0)
    return replace(surface, points=kept, point_names=())


def _without_contour_blunders(
    surface: SourceSurface, z_unit_ft: float, keeps: bool, scale: CrsScale, notes: Notes
) -> SourceSurface:
    lines = surface.lines
    level = [index for index, line in enumerate(lines) if len(line) > 1 and is_level(line)]
    offsets_ft = contour_blunders_ft([lines[index] * (1, 1, z_unit_ft) for index in level])
    blunders = [Blunder(level[n], float(offsets_ft[n])) for n in np.flatnonzero(offsets_ft)]

    def describe(blunder: Blunder) -> str:
        line = lines[blunder.index]
        about = {
            "elevation": wording.trimmed(float(line[0, 2])),
            "place": scale.coordinates(line[len(line) // 2]),
            "off": wording.feet(abs(blunder.off_ft)),
        }
        if blunder.off_ft > 0:
            return message(
                "the {elevation} contour at {place} is {off} above its neighbours", **about
            )
        return message("the {elevation} contour at {place} is {off} below its neighbours", **about)

    if blunders:
        warn_of_blunders(surface.label, blunders, describe, keeps, notes)
    left_out = set() if keeps else {blunder.index for blunder in blunders}
    return replace(surface, lines=[line for n, line in enumerate(lines) if n not in left_out])


def _triangulated(
    surface: SourceSurface,
    z_unit_ft: float,
    max_edge_ft: float | None,
    scale: CrsScale,
    notes: Notes,
    progress: Progress,
) -> Floats:
    """Returns the corners of the triangles. East and north are in feet."""
    try:
        mesh = triangulation.triangulate(surface.points, surface.lines, progress, max_edge_ft)
    except NoAreaError:
        raise _no_area(surface) from None
    except TooManyCrossingsError:
        raise InputError(
            "{file} has lines that cross over {limit:,} times in '{name}': "
            "choose the contours or breaklines of one surface.",
            file=surface.label,
            limit=triangulation.MAX_CROSSINGS,
            name=surface.name,
        ) from None
    if not len(mesh.corners):
        raise InputError(
            "{file} has no triangle left once edges over {length} are peeled off: "
            "raise {MAX_EDGE_FT}.",
            file=surface.label,
            length=wording.feet(mesh.bridge_ft),
        )
    _warn_of_lines(mesh, surface.label, z_unit_ft, scale, notes)
    if not (mesh.is_enclosed or max_edge_ft):
        _note_edge(mesh, surface.label, notes)
    return mesh.corners


def _no_area(surface: SourceSurface) -> InputError:
    return InputError(
        "{file} has nothing in '{name}' that covers any ground, as it lies along one line: "
        "choose a surface of three or more points that spread out.",
        file=surface.label,
        name=surface.name,
    )


def _warn_of_lines(
    mesh: Triangulation, label: str, z_unit_ft: float, scale: CrsScale, notes: Notes
) -> None:
    clashes = mesh.clashes[mesh.clashes[:, 2] * z_unit_ft > MIN_CLASH_FT]
    if count := len(np.unique(clashes[:, :2].round(2), axis=0)):
        worst = clashes[clashes[:, 2].argmax()]
        notes.warn(
            "{file} has two elevations at {places} where lines cross or points repeat, up to "
            "{gap} apart at {place}, and one of each was used: check that it holds one "
            "surface, and offset the two lines of a wall.",
            file=label,
            places=wording.counted(count, message("place"), message("places")),
            gap=wording.feet(worst[2] * z_unit_ft),
            place=scale.coordinates(worst),
        )
    if len(mesh.unfollowed):
        notes.warn(
            "{file} has lines so close together that the triangles cut across them at "
            "{places}, such as {place}: check the surface there.",
            file=label,
            places=wording.counted(len(mesh.unfollowed), message("place"), message("places")),
            place=scale.coordinates(mesh.unfollowed[0]),
        )


def _note_edge(mesh: Triangulation, label: str, notes: Notes) -> None:
    notes.assume(
        "{file} has no closed line around all of its data, so the surface reaches straight "
        "across from each outermost point to the next.",
        file=label,
    )
    areas = plan_areas(mesh.corners)
    if (bridged_sqft := float(areas[mesh.bridges].sum())) > MIN_BRIDGED_SHARE * areas.sum():
        notes.warn(
            "{file} has gaps at its edge, where triangles over {length} long make up {area} "
            "of ground ({share} of the surface): set {MAX_EDGE_FT} to peel them off.",
            file=label,
            length=wording.feet(mesh.bridge_ft),
            area=wording.sqft(bridged_sqft),
            share=wording.percent_of_whole(bridged_sqft / float(areas.sum())),
        )


def _check_faces(in_feet: SourceSurface, notes: Notes) -> None:
    if not plan_areas(in_feet.corners).any():
        raise _no_area(in_feet)
    if count := int(_left_at_zero(in_feet.corners[..., 2]).any(axis=1).sum()):
        notes.warn(
            "{file} has {faces} with a corner at elevation 0, far from the rest of '{name}': "
            "correct the surface, since they will be measured as they are.",
            file=in_feet.label,
            faces=wording.counted(count, message("face"), message("faces")),
            name=in_feet.name,
        )
    if overlap_sqft := _overlap_sqft(in_feet.corners):
        notes.warn(
            "{file} has faces of '{name}' that overlap on about {area}, where the highest "
            "counts: if they are two surfaces, export each by itself or on its own layer.",
            file=in_feet.label,
            name=in_feet.name,
            area=wording.sqft(overlap_sqft),
        )


def _overlap_sqft(corners_ft: Floats) -> float:
    """Counts the overlap on a grid of probes, set askew of round coordinates."""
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
    return count * grid.cell_sqft if count >= MIN_OVERLAPPING_PROBES else 0.0


def _warn_of_contours(
    surface: SourceSurface, corners: Floats, unit: ElevationUnit, notes: Notes
) -> None:
    interval = interval_of_lines(surface.lines) or interval_of_faces(corners)
    contours, rise = message("contours"), message("two intervals")
    if interval:
        size = wording.trimmed(interval)
        one = message("foot") if unit is ElevationUnit.FEET else message("metre")
        word = one if size == "1" else unit.value
        contours = message("contours {interval} {unit} apart", interval=size, unit=word)
        rise = message("{number} ft", number=wording.trimmed(2 * interval * FEET_PER_UNIT[unit], 1))
    notes.warn(
        "{file} has '{name}' made from {contours}, which will under-read slopes and volumes, "
        "since banks lower than about {rise} and the part of each bank beyond its last "
        "contour are missed or flattened, and {share} of its area is flat triangles: "
        "use the design's own triangles or breaklines where there are any.",
        file=surface.label,
        name=surface.name,
        contours=contours,
        rise=rise,
        share=wording.percent_of_whole(flat_share(corners)),
    )
