"""What each map of the report shows, and the relief behind it."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..checks.review import Review
from ..measure.contours import contours
from ..measure.survey import Survey
from ..model.controls import CONTROL_TYPES
from ..model.grid import Bounds, Grid, Heights
from ..model.roles import Kind
from ..model.table import Table
from ..threads import side_by_side
from .report import first_page

ASPECT = 1.14
RELIEF_CELLS = 150_000
CONTOUR_INTERVALS_FT = (1, 2, 5, 10, 20, 50, 100)
MOST_CONTOURS = 25
# The drainage map shows the upslope land only as far as leaves the site legible.
WIDEST_DRAINAGE_MAP = 2.0

SITE_MAP = {
    "findings",
    "discrepancies",
    "stockpile_distances",
    "stockpiles",
    "flow_paths",
    "outside_limits",
    "controls",
    "limits",
    "site",
    "input_points",
    "input_lines",
    "input_areas",
    "steep_slopes",
    "stockpile_exclusion",
    "stockpile_allowed",
    "water_zone",
}
COVERS = [CONTROL_TYPES[key].label for key in ("slope_mat", "channel_mat", "seeding")]
DRAINAGE_MAP = {
    "outfalls",
    "reaches",
    "flow_paths",
    "ponding",
    "site",
    "input_points",
    "input_lines",
    "drainage_areas",
    "upslope",
    "worst_slopes",
}


@dataclass(frozen=True)
class MapSpec:
    name: str
    bounds: Bounds
    """In the units of the CRS."""
    feet_per_unit: float
    tables: tuple[Table, ...]
    relief: NDArray[np.uint8] | None
    """Grey levels that fill `bounds`."""


def report_maps(review: Review, tables: list[Table]) -> list[MapSpec]:
    survey, plan, work = review.survey, review.survey.plan, work_bounds(review.survey)
    on_site_map = [_uncluttered(table, review) for table in tables if table.name in SITE_MAP]
    maps = [partial(map_of, "site", survey, work.grown(30), on_site_map)]
    if runoff := survey.runoff:
        widest = work.grown((WIDEST_DRAINAGE_MAP - 1) / 2 * max(work.width_ft, work.height_ft))
        shown = Bounds.of(plan.site, runoff.upslope).within(widest).grown(30)
        on_drainage_map = [table for table in tables if table.name in DRAINAGE_MAP]
        maps.append(partial(map_of, "drainage", survey, shown, on_drainage_map))
    return side_by_side(maps)


def work_bounds(survey: Survey) -> Bounds:
    return Bounds.of(survey.plan.site, survey.disturbance.limits, survey.plan.union(Kind.STOCKPILE))


def _uncluttered(table: Table, review: Review) -> Table:
    """The first page shows its own findings, channels, and the distances that are at all close."""
    close_ft = 4 * review.survey.rules.stockpile_setback.limit
    listed, has_piles = len(first_page(review)[1]), bool(review.survey.stockpile_gaps)
    tests: dict[str, Callable[[Mapping[str, Any]], bool]] = {
        "findings": lambda row: row["number"] <= listed,
        "stockpile_allowed": lambda row: not has_piles and row["class"] == "clear",
        "controls": lambda row: row["type"] not in COVERS,
        "flow_paths": lambda row: row["flow"] == "concentrated",
        "stockpile_distances": lambda row: row["distance_ft"] <= close_ft,
    }
    is_shown = tests.get(table.name, lambda row: True)
    return replace(table, rows=tuple(row for row in table.rows if is_shown(row[1])))


def map_of(name: str, survey: Survey, shown: Bounds, tables: list[Table]) -> MapSpec:
    plan = survey.plan
    width_ft = 1.06 * max(shown.width_ft, shown.height_ft * ASPECT)
    rows = round(math.sqrt(RELIEF_CELLS / ASPECT))
    columns = round(rows * ASPECT)
    cell_ft = width_ft / columns
    west = (shown.west + shown.east - width_ft) / 2
    north = (shown.south + shown.north + rows * cell_ft) / 2
    grid = Grid((west, north), (cell_ft, 0.0), (0.0, -cell_ft), (rows, columns))

    relief = None
    if plan.surfaces:
        heights = Heights(grid, plan.ground(grid)[plan.conditions[-1]])
        relief, tables = _hillshade(heights), [*tables, _contours(survey, heights)]
    bounds = Bounds.of(plan.frame.to_crs(grid.footprint))
    return MapSpec(name, bounds, plan.frame.feet_per_unit, tuple(tables), relief)


def _hillshade(heights: Heights) -> NDArray[np.uint8]:
    """Lit from the northwest, and pale enough to print under the findings."""
    south, east = np.gradient(heights.feet, heights.grid.cell_ft)
    shade = 240 + 26 * np.tanh(2.2 * (south + east))
    return np.asarray(np.nan_to_num(shade, nan=255).clip(0, 255).astype(np.uint8))


def _contours(survey: Survey, heights: Heights) -> Table:
    known_ft = heights.feet[~np.isnan(heights.feet)]
    relief_ft = float(np.ptp(known_ft)) if known_ft.size else 0
    fitting = (step for step in CONTOUR_INTERVALS_FT if relief_ft / step <= MOST_CONTOURS)
    interval_ft, cell_ft = next(fitting, CONTOUR_INTERVALS_FT[-1]), heights.grid.cell_ft
    # Lifted a hair, so that a pad level with a contour is not scribbled over.
    lines = contours(replace(heights, feet=heights.feet + 0.003), interval_ft)
    rows = [
        (
            line.simplify(cell_ft / 4),
            (f"{level_ft:.0f}" if level_ft % (5 * interval_ft) == 0 else None,),
        )
        for level_ft, line in lines
        if line.length > 20 * cell_ft
    ]
    title = f"{survey.plan.conditions[-1].value.capitalize()} contours, {interval_ft} ft"
    return Table.build("contours", title, "LineString", {"label": str}, survey.plan.frame, rows)
