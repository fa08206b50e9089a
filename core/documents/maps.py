"""What each small map in a document shows, and the shaded relief behind it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from ..analysis.controls.control import controls_of
from ..analysis.site_analysis import SiteAnalysis
from ..model.geometry import parts
from ..model.grid import Bounds, ElevationGrid, Grid
from ..model.grounds import Condition
from ..model.plan import Feature, Plan
from ..model.result_table import GeometryType, ResultTable
from ..model.roles import AREA, LINE, POINT, FeatureKind, Role
from ..terrain.contours import contours

ASPECT = 1.14
RELIEF_CELLS = 150_000
CONTOUR_INTERVALS_FT = (1, 2, 5, 10, 20, 50, 100)
MAX_CONTOURS = 25

KEY_MAP_MARGIN = 1.16
KEY_MAP_SHAPES: dict[int, tuple[str, GeometryType]] = {
    POINT: ("points", "Point"),
    LINE: ("lines", "LineString"),
    AREA: ("areas", "MultiPolygon"),
}
LANDMARKS = (Role.HYDROGRAPHY, Role.WETLANDS, Role.DITCHES, Role.ROADS, Role.CULVERTS)


@dataclass(frozen=True)
class MapSpec:
    """A map that is yet to be drawn: its extent, and its layers from the top down."""

    bounds: Bounds
    """In the units of the CRS."""
    feet_per_unit: float
    tables: tuple[ResultTable, ...]
    relief: NDArray[np.uint8] | None
    """Grey levels that fill `bounds`."""


def work_bounds(analysis: SiteAnalysis) -> Bounds:
    """Returns the extent of the site, the limits of disturbance and the stockpiles, in feet."""
    return Bounds.of(
        analysis.plan.site, analysis.disturbance.limits, analysis.plan.union(FeatureKind.STOCKPILE)
    )


def build_map(analysis: SiteAnalysis, shown: Bounds, tables: list[ResultTable]) -> MapSpec:
    """Returns a map that takes in `shown`, with the final ground's contours and relief beneath."""
    plan = analysis.plan
    width_ft = 1.06 * max(shown.width_ft, shown.height_ft * ASPECT)
    rows = round(math.sqrt(RELIEF_CELLS / ASPECT))
    columns = round(rows * ASPECT)
    cell_ft = width_ft / columns
    west = (shown.west + shown.east - width_ft) / 2
    north = (shown.south + shown.north + rows * cell_ft) / 2
    grid = Grid((west, north), (cell_ft, 0.0), (0.0, -cell_ft), (rows, columns))

    relief = None
    if plan.surfaces:
        ground = ElevationGrid(grid, plan.elevations_ft(grid).final)
        relief, tables = _hillshade(ground), [*tables, _contours(analysis, ground)]
    bounds = Bounds.of(plan.crs.to_crs(grid.footprint))
    return MapSpec(bounds, plan.crs.feet_per_unit, tuple(tables), relief)


def _hillshade(ground: ElevationGrid) -> NDArray[np.uint8]:
    """Lights the ground from the northwest, palely enough to print under the findings."""
    south, east = np.gradient(ground.feet, ground.grid.cell_ft)
    shade = 240 + 26 * np.tanh(2.2 * (south + east))
    return np.asarray(np.nan_to_num(shade, nan=255).clip(0, 255).astype(np.uint8))


def _contours(analysis: SiteAnalysis, ground: ElevationGrid) -> ResultTable:
    known_ft = ground.feet[~np.isnan(ground.feet)]
    relief_ft = float(np.ptp(known_ft)) if known_ft.size else 0
    fitting = (step for step in CONTOUR_INTERVALS_FT if relief_ft / step <= MAX_CONTOURS)
    interval_ft, cell_ft = next(fitting, CONTOUR_INTERVALS_FT[-1]), ground.grid.cell_ft
    plan, rows = analysis.plan, []
    # Lifted a hair, so that a pad level with a contour is not scribbled over.
    for elevation_ft, line in contours(replace(ground, feet=ground.feet + 0.003), interval_ft):
        if line.length > 20 * cell_ft:
            label = f"{elevation_ft:.0f}" if elevation_ft % (5 * interval_ft) == 0 else None
            rows.append((line.simplify(cell_ft / 4), [label]))
    title = f"{plan.grounds.final.name.capitalize()} contours, {interval_ft} ft"
    return ResultTable.build("contours", title, "LineString", {"label": str}, plan.crs, rows)


def bmp_key_map(plan: Plan) -> MapSpec:
    """Returns the field form's map, which shows each BMP by its tag among roads and waters."""
    controls, piles = controls_of(plan), plan.of(FeatureKind.STOCKPILE)
    tagged = [(c.feature.geometry, c.tag) for c in controls] + [(p.geometry, p.name) for p in piles]
    tags = [(_anchor(shape), [tag]) for shape, tag in tagged]

    def standing(*roles: Role) -> list[Feature]:
        features = (feature for role in roles for feature in plan.with_role(role))
        return [feature for feature in features if feature.only_in is not Condition.EXISTING]

    def areas(name: str, title: str, shapes: list[Geometry]) -> ResultTable:
        rows = [(shape, [""]) for shape in shapes]
        return ResultTable.build(name, title, "MultiPolygon", {"name": str}, plan.crs, rows)

    def by_shape(prefix: str, rows: list[tuple[Geometry, str, str]]) -> Iterator[ResultTable]:
        columns = {"kind": str, "name": str}
        for dimension, (name, shape) in KEY_MAP_SHAPES.items():
            split = [(part, values) for whole, *values in rows for part in parts(whole, dimension)]
            yield ResultTable.build(f"{prefix}_{name}", "", shape, columns, plan.crs, split)

    landmarks = [(_paved(f, plan), f.kind.name.lower(), f.name) for f in standing(*LANDMARKS)]
    tables = (
        ResultTable.build("tags", "Tag of a BMP", "Point", {"name": str}, plan.crs, tags),
        *by_shape("bmp", [(each.feature.geometry, each.type.key, "") for each in controls]),
        areas("drawn_stockpiles", "Stockpile", [pile.geometry for pile in piles]),
        areas("site", "Site", [plan.site]),
        areas("built", "Building or paving", [each.geometry for each in standing(Role.STRUCTURES)]),
        *by_shape("input", landmarks),
    )
    # The work, and not the whole site, of which it may be a corner.
    limits = [each.geometry for each in plan.of(FeatureKind.DISTURBANCE)] or [plan.site]
    shown = Bounds.of(*(shape for shape, _ in tagged), *limits)
    half_ft = KEY_MAP_MARGIN * max(shown.width_ft, shown.height_ft * ASPECT) / 2
    x, y = (shown.west + shown.east) / 2, (shown.south + shown.north) / 2
    box = shapely.box(x - half_ft, y - half_ft / ASPECT, x + half_ft, y + half_ft / ASPECT)
    return MapSpec(Bounds.of(plan.crs.to_crs(box)), plan.crs.feet_per_unit, tables, None)


def _paved(feature: Feature, plan: Plan) -> Geometry:
    """Widens a road that is drawn as a line, and leaves any other feature as it is."""
    if feature.role is Role.ROADS and not feature.geometry.area:
        return feature.geometry.buffer((feature.width_ft or plan.settings.road_width_ft) / 2)
    return feature.geometry


def _anchor(shape: Geometry) -> Geometry:
    if shapely.get_dimensions(shape) == LINE:
        longest = max(parts(shape, LINE), key=lambda line: line.length)
        return longest.interpolate(0.5, normalized=True)
    return shape.representative_point()
