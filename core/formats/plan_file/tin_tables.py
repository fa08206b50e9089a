"""Reads and writes a plan's ground, where that is triangles."""

import json
from dataclasses import dataclass
from pathlib import Path

from osgeo import gdal

from ...model.answers import HeightUnit
from ...model.tin import MadeFrom, Tin
from ...model.topics import TIN_TABLES
from ...progress import Progress
from .. import checksums
from ..tin_table import UNITS, read_tin_table, write_tin_table
from .access import editing_own_copy
from .raster_tables import StoredSurface, read_surface, remove_raster, write_surface
from .records import put_values, read_values
from .schema import crs_of, extra_tables, set_extra_tables

# Where a ground has a DEM too, its record is the DEM's, and holds the TIN's under this name.
SURVEY = "survey"


@dataclass(frozen=True)
class StoredTin:
    tin: Tin
    """Whole, in the plan's CRS, with its heights in feet."""
    given_unit: HeightUnit
    is_unit_guessed: bool
    lidar: StoredSurface | None = None
    """The DEM that carries the ground on beyond the triangles."""


def write_tin(path: Path, key: str, stored: StoredTin, progress: Progress) -> None:
    """`path` must be a copy that nothing else has open: see `access.rewriting`."""
    description = {
        "name": stored.tin.name,
        "unit": UNITS[stored.given_unit],
        "unit_guessed": stored.is_unit_guessed,
        "made_from": stored.tin.made_from.name.lower(),
        # So that a check knows when the ground has been replaced.
        "sha256": checksums.of_heights([stored.tin.corners]),
    }
    if stored.lidar:
        write_surface(path, key, stored.lidar)
    else:
        with editing_own_copy(path) as plan:
            remove_raster(plan, key)
    write_tin_table(path, TIN_TABLES[key], stored.tin, progress)
    with editing_own_copy(path) as plan:
        set_extra_tables(plan, [*extra_tables(plan), TIN_TABLES[key]])
        if stored.lidar:
            description = json.loads(read_values(plan, "surfaces")[key]) | {SURVEY: description}
        put_values(plan, "surfaces", {key: json.dumps(description)})


def holds_tin(plan: gdal.Dataset, key: str) -> bool:
    return TIN_TABLES.get(key) in extra_tables(plan)


def read_tin(plan: gdal.Dataset, key: str) -> StoredTin:
    table, crs = TIN_TABLES[key], crs_of(plan)
    layer = plan.GetLayerByName(table)
    if layer is None or not layer.GetFeatureCount() or not crs.IsSame(layer.GetSpatialRef()):
        raise OSError(f"'{table}' was replaced by another program")
    try:
        record = json.loads(read_values(plan, "surfaces")[key])
        held = record.get(SURVEY, record)
        name, made_from = str(held["name"]), MadeFrom[held["made_from"].upper()]
        unit = {word: unit for unit, word in UNITS.items()}[held["unit"]]
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        raise OSError(f"the record of '{key}' is damaged") from None
    tin = Tin(name, read_tin_table(plan, table), crs.ExportToWkt(), HeightUnit.FEET, made_from)
    lidar = None if held is record else read_surface(plan, key)
    return StoredTin(tin, unit, bool(held.get("unit_guessed")), lidar)
