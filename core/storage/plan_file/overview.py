"""What a plan holds, read without its geometry or its ground: quick enough for a dialog."""

from dataclasses import dataclass
from pathlib import Path

from ...model.layers import LAYER_TABLES, RASTER_TITLES, TIN_TABLES
from ...model.paperwork import Paperwork, Provenance
from .features import layer_tables
from .paperwork import (
    PlanSettings,
    read_paperwork,
    read_plan_settings,
    write_paperwork,
    write_plan_settings,
)
from .schema import PLAN
from .surfaces import raster_keys, remove_raster


@dataclass(frozen=True)
class PlanOverview:
    """A plan's paperwork and settings, and which layers and surfaces it has."""

    paperwork: Paperwork
    settings: PlanSettings
    tables: list[str]
    """The layers and the rasters, from the top of a map down."""
    counts: dict[str, int]
    """Of features by layer. A raster counts 1."""


def read_overview(path: Path) -> PlanOverview:
    """Opens a plan and counts its features, without reading their shapes."""
    with PLAN.reading(path) as plan:
        rasters = [key for key in RASTER_TITLES if key in raster_keys(plan)]
        counts = dict.fromkeys(rasters, 1)
        for table in layer_tables(plan):
            key = LAYER_TABLES[table][0].key
            counts[key] = counts.get(key, 0) + plan.GetLayerByName(table).GetFeatureCount()
        held = PLAN.extra_tables(plan)
        grounds = [
            table for key in rasters for table in (TIN_TABLES.get(key), key) if table in held
        ]
        settings = read_plan_settings(plan, PLAN.label(path))
        return PlanOverview(read_paperwork(plan), settings, [*layer_tables(plan), *grounds], counts)


def save_changes(
    path: Path, was: PlanOverview, paperwork: Paperwork, settings: PlanSettings
) -> None:
    """Writes whatever differs from `was`, in one transaction."""
    with PLAN.editing(path) as plan:
        write_paperwork(plan, paperwork, was.paperwork)
        if settings != was.settings:
            write_plan_settings(plan, settings)


def remove_from_plan(path: Path, key: str) -> None:
    """Removes a ground or the USGS map, together with the record of its source."""
    with PLAN.editing(path) as plan:
        remove_raster(plan, key)
        write_paperwork(plan, Paperwork(provenances={key: Provenance()}))
