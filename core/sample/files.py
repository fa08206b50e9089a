"""Writes the sample site as loose layers, DEMs and a schedule, with the inputs of its review."""

import csv
import json
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from pyproj import CRS
from shapely import affinity

from .. import wording
from ..model.grid import Bounds, Floats
from ..model.layers import LAYERS
from ..model.result_table import GeometryType, ResultTable
from ..model.roles import AREA, LINE, POINT, SURROUNDINGS, Role
from ..model.working_crs import WorkingCrs, choose_working_crs
from ..progress import Progress
from ..terrain import raster
from ..text import message
from . import terrain
from .layers import SampleLayer, plan_only_layers, sample_layers, sample_periods

# WISCRS Dane County, in US survey feet.
EPSG = 8193
ORIGIN = (816_940, 481_118)
EXISTING = Bounds(-450, -200, 1000, 1100)
PROPOSED = Bounds(140, -40, 680, 540)
# Those of the plan's other layers that a review reads.
REVIEWED = (Role.CONTROLS, Role.STRUCTURES, Role.WOODLAND, Role.LAND_COVER, Role.SOILS)
SHAPES: dict[int, GeometryType] = {POINT: "Point", LINE: "LineString", AREA: "MultiPolygon"}


@dataclass(frozen=True)
class Sample:
    """The files of the sample site, by their final paths, and the layers of its GeoPackage."""

    package: Path
    tables: list[ResultTable]
    dems: list[Path]
    schedule: Path
    review_inputs: Path


def sample_crs() -> WorkingCrs:
    """Returns Dane County's grid, in US survey feet."""
    return choose_working_crs(CRS.from_epsg(EPSG).to_wkt(), *ORIGIN, "The sample")


def sample_ground(progress: Progress) -> list[tuple[Floats, Bounds]]:
    """Returns the existing and then the proposed elevations on 1 ft cells, with their bounds."""
    progress.report(0, message("Shaping the ground"))
    x = np.arange(EXISTING.west + 0.5, EXISTING.east)[None, :]
    y = np.arange(EXISTING.north - 0.5, EXISTING.south, -1)[:, None]
    existing_ft = terrain.existing_ft(x, y).round(2)
    progress.report(0.5)
    rows = slice(int(EXISTING.north - PROPOSED.north), int(EXISTING.north - PROPOSED.south))
    columns = slice(int(PROPOSED.west - EXISTING.west), int(PROPOSED.east - EXISTING.west))
    proposed_ft = terrain.proposed_ft(x[:, columns], y[rows], existing_ft[rows, columns]).round(2)
    progress.report(0.8)
    return [(existing_ft, EXISTING), (proposed_ft, PROPOSED)]


def write_sample(stage: Path, folder: Path, progress: Progress) -> Sample:
    """Writes into `stage` all but the tables, which need QGIS for their styles."""
    crs, surfaces = sample_crs(), sample_ground(progress)
    year = date.today().year + 1
    layers = [*sample_layers(), *_reviewed_layers(year)]
    sample = Sample(
        package=folder / "sample.gpkg",
        tables=[_table(layer, crs) for layer in layers],
        dems=[folder / "existing_ground.tif", folder / "proposed_ground.tif"],
        schedule=folder / "schedule.csv",
        review_inputs=folder / "review.json",
    )
    for path, (elevations_ft, bounds) in zip(sample.dems, surfaces, strict=True):
        info = dem_info(elevations_ft, bounds)
        raster.write_raster(str(stage / path.name), elevations_ft, info, crs.crs_wkt)
    _write_schedule(stage / sample.schedule.name, year)
    inputs = json.dumps({"inputs": _review_inputs(sample, layers, folder)}, indent=2)
    (stage / sample.review_inputs.name).write_text(inputs + "\n", encoding="utf-8")
    return sample


def _reviewed_layers(year: int) -> list[SampleLayer]:
    drafted = plan_only_layers(year)
    return [
        SampleLayer(role, shape, "soils" if role is Role.SOILS else "", rows)
        for role in REVIEWED
        for dimension, shape in SHAPES.items()
        if (rows := [row for row in drafted[role] if shapely.get_dimensions(row[0]) == dimension])
    ]


def _write_schedule(path: Path, year: int) -> None:
    rows = [(each.start, each.cover, each.practice, each.ground) for each in sample_periods(year)]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("date", "cover", "practice", "ground"), *rows])


def _table(layer: SampleLayer, crs: WorkingCrs) -> ResultTable:
    columns = {name: str for _, values in layer.rows for name in values}
    rows = [
        (affinity.translate(geometry, *ORIGIN), [str(values.get(name, "")) for name in columns])
        for geometry, values in layer.rows
    ]
    name = layer.role.name.lower()
    title: str = wording.capitalized(layer.role.value)
    if layer.role is Role.HYDROGRAPHY:
        title = LAYERS[layer.role].title
    if layer.role is Role.CONTROLS:
        spec, dimension = LAYERS[layer.role], int(shapely.get_dimensions(rows[0][0]))
        name, title = spec.table(dimension), spec.layer_title(dimension)
    table = ResultTable.build(name, title, layer.shape, columns, crs, rows)
    return replace(table, style=layer.style)


def dem_info(elevations_ft: Floats, bounds: Bounds) -> raster.RasterInfo:
    """Returns the header that places one of the sample's DEMs on the county's grid."""
    geotransform = (ORIGIN[0] + bounds.west, 1, 0, ORIGIN[1] + bounds.north, 0, -1)
    return raster.RasterInfo(
        elevations_ft.shape, geotransform, 1, False, -9999, 1, 0, "US survey foot"
    )


def _review_inputs(sample: Sample, layers: list[SampleLayer], folder: Path) -> dict[str, Any]:
    inputs: dict[str, Any] = {}
    for layer, table in zip(layers, sample.tables, strict=True):
        source = f"{sample.package}|layername={table.name}"
        if layer.role in (*SURROUNDINGS, *REVIEWED):
            inputs.setdefault(layer.role.name, []).append(source)
        else:
            inputs[layer.role.name] = source
    return inputs | {
        "EXISTING_DEM": str(sample.dems[0]),
        "PROPOSED_DEM": str(sample.dems[1]),
        "NONE_PRESENT": [SURROUNDINGS.index(Role.CORRIDORS)],
        "SCHEDULE": str(sample.schedule),
        "COUNTY": "Dane",
        "OUTPUT": str(folder / "review"),
    }
