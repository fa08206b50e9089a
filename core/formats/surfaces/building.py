"""The second step of an import: a found surface becomes a TIN. Call it on a Python thread."""

import math
from dataclasses import dataclass

import numpy as np

from ... import wording
from ...errors import InputError
from ...model.answers import HeightUnit
from ...model.grid import Bounds, Floats, Grid
from ...model.notes import Notes
from ...model.tin import MOST_FACES, MadeFrom, Tin, cells_under, plan_areas
from ...progress import Progress
from ...text import say
from ..cad.entities import LeftOut
from ..height_unit import FEET_PER
from . import meshing, siting
from .contour_levels import flat_share, interval_of_faces, interval_of_lines
from .found import FoundSurface

OVERLAP_PROBES = 250_000
# Fewer probes than this may only have fallen on shared edges.
FEWEST_OVERLAPPING = 5


@dataclass(frozen=True)
class BuildOptions:
    unit: HeightUnit = HeightUnit.DETECT
    county: str = ""
    """For suggesting a CRS."""
    keeps_blunders: bool = False
    max_edge_ft: float | None = None


def build_tin(
    found: FoundSurface, crs_wkt: str, options: BuildOptions, notes: Notes, progress: Progress
) -> Tin:
    """With an empty `crs_wkt` it takes the file's, or else asks for one."""
    _require_size(found)
    crs_wkt = siting.settled_crs(found, crs_wkt, options.county, notes)
    for doubt in found.doubts:
        notes.warn(doubt)
    if found.tally:
        tally = found.tally.keeping(len(found.entity_numbers), LeftOut.OTHER_THAN_SURFACE)
        notes.assume(tally.told(found.label))
    if not len(found.corners):
        found = meshing.without_zeros(found, notes)
    found = siting.in_crs_units(siting.in_fitting_order(found, crs_wkt, notes), crs_wkt, notes)
    found, unit = siting.with_height_unit(found, crs_wkt, options.unit, notes)
    east_ft, north_ft = siting.feet_per_step(crs_wkt, found.centre[1])

    if len(corners := found.corners):
        progress.reach(0.3, say("Checking the faces"))
        _check_faces(found.scaled(east_ft, north_ft), notes)
    else:
        progress.reach(0.05, say("Triangulating"))

        def place(point_ft: Floats) -> str:
            digits = 1 if north_ft < 10 else 6
            return f"({point_ft[0] / east_ft:.{digits}f}, {point_ft[1] / north_ft:.{digits}f})"

        in_feet, up_ft = found.scaled(east_ft, north_ft), FEET_PER[unit]
        in_feet = meshing.without_blunders(in_feet, up_ft, options.keeps_blunders, place, notes)
        rest = progress.part(0.05, 1)
        corners = meshing.meshed(in_feet, up_ft, options.max_edge_ft, place, notes, rest)
        corners = corners / (east_ft, north_ft, 1)
    if found.made_from is MadeFrom.CONTOURS:
        _warn_of_contours(found, corners, unit, notes)
    progress.reach(1)
    return Tin(found.name, corners, crs_wkt, unit, found.made_from)


def _require_size(found: FoundSurface) -> None:
    meshing.require_few_vertices(found)
    if len(found.corners) > MOST_FACES:
        raise InputError(
            say(
                "{file} has more than the limit of {limit:,} faces: export one surface, "
                "cropped to the site.",
                file=found.label,
                limit=MOST_FACES,
            )
        )


def _check_faces(in_feet: FoundSurface, notes: Notes) -> None:
    if not plan_areas(in_feet.corners).any():
        raise meshing.no_area(in_feet)
    if count := int(meshing.left_at_zero(in_feet.corners[..., 2]).any(axis=1).sum()):
        notes.warn(
            say(
                "{file} has {faces} with a corner at height 0, far from the rest of '{name}': "
                "correct the surface, since they will be measured as they are.",
                file=in_feet.label,
                faces=wording.counted(count, say("face"), say("faces")),
                name=in_feet.name,
            )
        )
    if overlap_sqft := _overlap_sqft(in_feet.corners):
        notes.warn(
            say(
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


def _warn_of_contours(found: FoundSurface, corners: Floats, unit: HeightUnit, notes: Notes) -> None:
    interval = interval_of_lines(found.lines) or interval_of_faces(corners)
    contours, height = say("contours"), say("two intervals")
    if interval:
        size = wording.trimmed(interval)
        one = say("foot") if unit is HeightUnit.FEET else say("metre")
        word = one if size == "1" else unit.value
        contours = say("contours {interval} {unit} apart", interval=size, unit=word)
        height = say("{number} ft", number=wording.trimmed(2 * interval * FEET_PER[unit], 1))
    notes.warn(
        say(
            "{file} has '{name}' made from {contours}, which will under-read slopes and volumes, "
            "since banks lower than about {height} and the part of each bank beyond its last "
            "contour are missed or flattened, and {share} of its area is flat triangles: "
            "use the design's own triangles or breaklines where there are any.",
            file=found.label,
            name=found.name,
            contours=contours,
            height=height,
            share=wording.share(flat_share(corners)),
        )
    )
