"""The stages as a table, as a layer of covers, and as the layers of one stage's map."""

from collections.abc import Iterable, Iterator

from shapely import Geometry

from ..analysis.controls.control import Control
from ..analysis.staging.ground_cover import COVER_NAMES
from ..analysis.timeline import StageFigures, Timeline
from ..model.control_types import SOIL_COVERS
from ..model.geometry import marker_point, parts
from ..model.plan import Plan
from ..model.result_table import GeometryType, ResultTable
from ..model.roles import AREA, LINE, POINT
from ..text import message
from ..units import SQFT_PER_ACRE

Row = tuple[Geometry, str]

STAGE_COLUMNS = {
    **dict.fromkeys(("starts", "ends", "name"), str),
    **dict.fromkeys(("bare_acres", "uncaught_acres", "tons"), float),
}
COVER_COLUMNS = {
    "stage": int,
    "starts": str,
    "ends": str,
    "name": str,
    "cover": str,
    "acres": float,
}
SHAPES: dict[int, tuple[str, GeometryType]] = {
    POINT: ("points", "Point"),
    LINE: ("lines", "MultiLineString"),
    AREA: ("areas", "MultiPolygon"),
}


def stages_table(timeline: Timeline) -> ResultTable:
    """Returns a row for each stage, with no geometry. A stage stops short of the day it `ends`."""
    rows = (
        (*_dates_and_name(each), *map(_rounded, (each.bare_acres, each.uncaught_acres, each.tons)))
        for each in timeline.stages
    )
    return ResultTable.plain("stages", message("Stages"), STAGE_COLUMNS, rows)


def stage_covers_table(timeline: Timeline, plan: Plan) -> ResultTable:
    """Returns the ground under each cover in each stage, with the stage's number and dates."""
    rows = (
        (area, (number, *_dates_and_name(each), cover, _rounded(area.area / SQFT_PER_ACRE)))
        for number, each in enumerate(timeline.stages, 1)
        for cover, area in each.covers.items()
    )
    title = message("Cover in each stage")
    return ResultTable.build("stage_covers", title, "MultiPolygon", COVER_COLUMNS, plan.crs, rows)


def stage_map_tables(figures: StageFigures, plan: Plan) -> list[ResultTable]:
    """Returns the layers that show one stage, from the top of the map down."""
    controls = [each for each in figures.controls if each.type.effect not in SOIL_COVERS]

    def table(name: str, shape: GeometryType, column: str, rows: Iterable[Row]) -> ResultTable:
        valued = ((place, [value]) for place, value in rows)
        return ResultTable.build(name, name, shape, {column: str}, plan.crs, valued)

    def drains(dimension: int) -> Iterator[Row]:
        for drain in figures.drains:
            yield from ((e, drain.kind.name.lower()) for e in parts(drain.geometry, dimension))

    tags = ((marker_point(each.geometry, plan.site), each.tag) for each in controls)
    covers = ((area, cover) for cover, area in figures.covers.items())
    return [
        table("tags", "Point", "name", tags),
        *(
            table(f"bmp_{word}", shape, "kind", _pieces(controls, dimension))
            for dimension, (word, shape) in SHAPES.items()
        ),
        table("input_points", "Point", "kind", drains(POINT)),
        table("stage_pipes", "MultiLineString", "kind", drains(LINE)),
        table("uncaught", "MultiPolygon", "kind", [(figures.uncaught, "uncaught")]),
        table("stage_covers", "MultiPolygon", "cover", covers),
        table("site", "MultiPolygon", "name", [(plan.site, "")]),
    ]


def cover_acres(figures: StageFigures) -> dict[str, tuple[str, float]]:
    """Returns the name and the acres of each cover that a stage has, by its key."""
    acres = {cover: area.area / SQFT_PER_ACRE for cover, area in figures.covers.items()}
    return {cover: (COVER_NAMES[cover], each) for cover, each in acres.items() if each >= 0.005}


def _pieces(controls: list[Control], dimension: int) -> Iterator[Row]:
    for control in controls:
        yield from ((piece, control.type.key) for piece in parts(control.geometry, dimension))


def _dates_and_name(figures: StageFigures) -> tuple[str, str, str]:
    return str(figures.stage.starts), str(figures.stage.ends), str(figures.stage.name)


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 4)
