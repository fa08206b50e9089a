"""What a plan holds, read without its geometry or its ground: quick enough for a dialog."""

from dataclasses import dataclass
from pathlib import Path

from ...model.paperwork import Paperwork, Provenance
from ...model.topics import RASTER_TITLES, TABLES, TIN_TABLES
from . import access
from .feature_tables import layer_tables
from .opening import plan_label
from .paperwork_tables import read_paperwork, write_paperwork
from .raster_tables import raster_keys, remove_raster
from .schema import extra_tables
from .setting_table import Terms, read_terms, write_terms


@dataclass(frozen=True)
class Overview:
    paperwork: Paperwork
    terms: Terms
    tables: list[str]
    """The layers and the rasters, from the top of a map down."""
    counts: dict[str, int]
    """Of features by topic. A raster counts 1."""


def read_overview(path: Path) -> Overview:
    with access.reading(path) as plan:
        rasters = [key for key in RASTER_TITLES if key in raster_keys(plan)]
        counts = dict.fromkeys(rasters, 1)
        for table in layer_tables(plan):
            key = TABLES[table][0].key
            counts[key] = counts.get(key, 0) + plan.GetLayerByName(table).GetFeatureCount()
        held = extra_tables(plan)
        grounds = [
            table for key in rasters for table in (TIN_TABLES.get(key), key) if table in held
        ]
        terms = read_terms(plan, plan_label(path))
        return Overview(read_paperwork(plan), terms, [*layer_tables(plan), *grounds], counts)


def save_changes(path: Path, was: Overview, paperwork: Paperwork, terms: Terms) -> None:
    """Whatever differs from `was`, in one transaction."""
    with access.editing(path) as plan:
        write_paperwork(plan, paperwork, was.paperwork)
        if terms != was.terms:
            write_terms(plan, terms)


def remove_from_plan(path: Path, key: str) -> None:
    """One of its rasters."""
    with access.editing(path) as plan:
        remove_raster(plan, key)
        write_paperwork(plan, Paperwork(provenances={key: Provenance()}))
