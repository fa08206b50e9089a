"""The sample as loose layers and DEMs to review, and as a plan that is nearly finished."""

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
from ..importers.feature_rows import FeatureRow
from ..importers.features import features_from_rows
from ..model.grid import Bounds, Floats
from ..model.layers import EXISTING_DEM, LAYERS, PROPOSED_DEM, RASTER_TITLES
from ..model.notes import Notes
from ..model.paperwork import Contact, Knowledge, Paperwork, Party, Provenance, Task
from ..model.plan import Plan
from ..model.result_table import GeometryType, ResultTable
from ..model.roles import AREA, LINE, POINT, SURROUNDINGS, WATER_ROLES, Role
from ..model.working_crs import WorkingCrs, choose_working_crs
from ..progress import Progress
from ..storage.dem_excerpts import Excerpt, ExcerptedDem
from ..storage.plan_file.saving import PlanContents
from ..storage.plan_file.surfaces import StoredDem
from ..terrain import raster
from ..terrain.raster import RasterWindow
from ..text import message
from . import terrain
from .layers import NAME, SampleLayer, plan_only_layers, sample_layers

# WISCRS Dane County, in US survey feet.
EPSG = 8193
ORIGIN = (816_940, 481_118)
EXISTING = Bounds(-450, -200, 1000, 1100)
PROPOSED = Bounds(140, -40, 680, 540)
# Those of the plan's other layers that a review reads.
REVIEWED = (Role.CONTROLS, Role.STRUCTURES, Role.WOODLAND, Role.LAND_COVER, Role.SOILS)
SHAPES: dict[int, GeometryType] = {POINT: "Point", LINE: "LineString", AREA: "MultiPolygon"}
FROM_THE_COUNTY = (*WATER_ROLES, Role.FLOODPLAINS, Role.PARCELS, Role.LAND_COVER, Role.SOILS)

# Mistake: the ground lies bare all summer.
SCHEDULE = (
    ("permit", "04-12", "04-12"),
    ("controls", "04-19", "04-23"),
    ("cropland", "04-26", "04-30"),
    ("clearing", "04-26", "05-07"),
    ("rough_grading", "05-10", "06-04"),
    ("utilities", "06-07", "08-27"),
    ("building", "06-14", "09-10"),
    ("stone_base", "07-12", "07-16"),
    ("paving", "08-30", "09-03"),
    ("final_grading", "09-07", "09-10"),
    ("stabilization", "09-10", "09-14"),
    ("removal", "11-15", "11-15"),
)
STATEMENTS = {
    "stabilization": "Seed with turf grass and a nurse crop of annual rye, and mulch with anchored "
    "straw. Water for four weeks, and reseed bare patches.",
    "maintenance": "Clear sediment from fences and ditch checks at half their height. Add stone to "
    "the tracking pad when its voids fill.",
    "site": "The site is a crop field that falls toward Heron Creek. The work is one commercial "
    "building with its parking lot and drive, a storm sewer, a grassed swale and a wet pond.",
    "staging": "The work is done in one phase. The pond is dug first and serves as the sediment "
    "basin. Ground is stripped only as the grading reaches it.",
    "terrain": "The building stands on the middle of the slope, where cut and fill are least. The "
    "swale follows the natural fall toward the creek.",
    "vegetation": "The limits are staked before clearing. Equipment keeps inside them, and lawn "
    "areas are loosened to 6 in before topsoil is spread.",
    "prevention": "A diversion keeps upslope runoff off bare soil. Finished banks and the swale "
    "are matted as soon as they are shaped.",
    "dewatering": "Water from trenches is pumped through a filter bag on level, grassed ground. "
    "Pumping stops if the discharge is cloudy or begins to scour.",
    "dust": "Haul routes are watered in dry weather, and grading stops in high wind.",
    "topsoil": "Topsoil is stripped and piled on the site, then spread 4 in deep on all ground to "
    "be seeded. Any shortfall is imported.",
    "waste": "Waste goes into covered containers, which are emptied weekly. Unused materials are "
    "recycled or hauled away.",
    "clean_up": "Quarry Road is scraped and swept by the end of each workday. It is not flushed.",
    "removal": "Once the grass is established, the owner asks for the village's approval. The "
    "contractor then removes the temporary controls, and seeds the ground that they leave bare.",
    "chemicals": "Fuel and chemicals are stored under cover, away from the swale, with a spill "
    "kit. Concrete trucks wash out at their own plant.",
    "matrix": "The mats are to be chosen from WisDOT's slope and channel matrices, by the slopes "
    "and lengths on the proposed site map.",
}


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


def _dems(progress: Progress) -> dict[str, tuple[Floats, raster.RasterInfo]]:
    """Returns the existing and then the proposed elevations on 1 ft cells, with their headers."""
    progress.report(0, message("Shaping the ground"))
    x = np.arange(EXISTING.west + 0.5, EXISTING.east)[None, :]
    y = np.arange(EXISTING.north - 0.5, EXISTING.south, -1)[:, None]
    existing_ft = terrain.existing_ft(x, y).round(2)
    progress.report(0.5)
    rows = slice(int(EXISTING.north - PROPOSED.north), int(EXISTING.north - PROPOSED.south))
    columns = slice(int(PROPOSED.west - EXISTING.west), int(PROPOSED.east - EXISTING.west))
    proposed_ft = terrain.proposed_ft(x[:, columns], y[rows], existing_ft[rows, columns]).round(2)
    progress.report(0.8)
    return {
        EXISTING_DEM: (existing_ft, _header(existing_ft, EXISTING)),
        PROPOSED_DEM: (proposed_ft, _header(proposed_ft, PROPOSED)),
    }


def write_sample(stage: Path, folder: Path, progress: Progress) -> Sample:
    """Writes into `stage` all but the tables, which need QGIS for their styles."""
    crs, surfaces = sample_crs(), _dems(progress).values()
    year = date.today().year + 1
    layers = [*sample_layers(year), *_reviewed_layers(year)]
    sample = Sample(
        package=folder / "sample.gpkg",
        tables=[_table(layer, crs) for layer in layers],
        dems=[folder / "existing_ground.tif", folder / "proposed_ground.tif"],
        schedule=folder / "schedule.csv",
        review_inputs=folder / "review.json",
    )
    for path, (elevations_ft, info) in zip(sample.dems, surfaces, strict=True):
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
    rows = [(activity, f"{year}-{start}", f"{year}-{end}") for activity, start, end in SCHEDULE]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("activity", "starts", "ends"), *rows])


def _table(layer: SampleLayer, crs: WorkingCrs) -> ResultTable:
    columns = {name: str for _, values in layer.rows for name in values}
    placed = (_placed(*row) for row in layer.rows)
    rows = [(shape, [texts.get(name, "") for name in columns]) for shape, texts in placed]
    name = layer.role.name.lower()
    title: str = wording.capitalized(layer.role.value)
    if layer.role is Role.HYDROGRAPHY:
        title = LAYERS[layer.role].title
    if layer.role is Role.CONTROLS:
        spec, dimension = LAYERS[layer.role], int(shapely.get_dimensions(rows[0][0]))
        name, title = spec.table(dimension), spec.layer_title(dimension)
    table = ResultTable.build(name, title, layer.shape, columns, crs, rows)
    return replace(table, style=layer.style)


def _placed(
    shape: shapely.Geometry, values: dict[str, Any]
) -> tuple[shapely.Geometry, dict[str, str]]:
    """Returns a feature as a layer holds it: on the county's grid, with its values as text."""
    return affinity.translate(shape, *ORIGIN), {name: str(value) for name, value in values.items()}


def _header(elevations_ft: Floats, bounds: Bounds) -> raster.RasterInfo:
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
        "CONSTRUCTION": str(sample.schedule),
        "COUNTY": "Dane",
        "OUTPUT": str(folder / "review"),
    }


def sample_contents(progress: Progress) -> PlanContents:
    """Returns all that the sample's plan file holds, with its work scheduled for next year."""
    crs, notes, today = sample_crs(), Notes(), date.today()
    layers = {layer.role: layer.rows for layer in sample_layers(today.year + 1)}
    layers |= plan_only_layers(today.year + 1)
    features, surfaces = [], {}
    for role, shapes in layers.items():
        rows = [FeatureRow(str(n), *_placed(*row)) for n, row in enumerate(shapes, start=1)]
        features += features_from_rows(rows, role, "Sample", "The sample", notes)
    for key, (elevations_ft, info) in _dems(progress).items():
        whole = Excerpt(RasterWindow(0, 0, info.shape), elevations_ft.astype(np.float32))
        dem = ExcerptedDem(info, [whole])
        surfaces[key] = StoredDem(RASTER_TITLES[key], dem, crs.crs_wkt, (ORIGIN, ORIGIN))
    plan = Plan(crs, tuple(features), frozenset(layers))
    return PlanContents(plan, list(layers), _paperwork(list(layers), today), surfaces)


def _paperwork(roles: list[Role], today: date) -> Paperwork:
    def invented(what: str) -> Provenance:
        return Provenance(Knowledge.GIVEN, f"Invented {what}", str(today.year))

    def day(text: str) -> date:
        return date.fromisoformat(f"{today.year + 1}-{text}")

    def firm(company: str, name: str, number: int) -> Contact:
        address = f"{number} Example Street, Dane County, WI"
        return Contact(company, name, address, f"608-555-01{number}", f"office{number}@example.com")

    provenances = {LAYERS[role].key: invented("survey") for role in roles}
    provenances |= {LAYERS[role].key: invented("county map") for role in FROM_THE_COUNTY}
    provenances |= {EXISTING_DEM: invented("lidar"), PROPOSED_DEM: invented("grading design")}
    return Paperwork(
        facts={
            "project_name": NAME,
            "address": "Quarry Road",
            "county": "Dane",
            "job_number": "S-001",
            "plan_date": today.isoformat(),
            "status": "Not for construction",
            "vertical_datum": "NAVD 88",
            "receiving_water": "Heron Creek",
        },
        statements=STATEMENTS,
        contacts={
            Party.OWNER: firm("Sample Owner LLC", "", 10),
            Party.ENGINEER: firm("Sample Engineering", "Project engineer", 20),
            Party.INSTALLER: firm("Sample Excavating", "Site foreman", 30),
        },
        schedule=tuple(
            Task(key, "1", key, "", day(start), day(end)) for key, start, end in SCHEDULE
        ),
        provenances=provenances | {"corridors": Provenance(Knowledge.NONE)},
    )
