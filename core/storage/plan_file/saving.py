"""Writes a new plan or changes one, and tells what a plan holds and whether it has changed."""

import hashlib
import sqlite3
import uuid
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from osgeo import gdal, ogr

from ...crash_recovery import LOCK_WAIT_S, recovered
from ...importers.feature_rows import COLLECTIONS
from ...model.columns import DRAFT, ORIGIN, UID
from ...model.geometry import parts
from ...model.layers import LAYER_TABLES, LAYERS, RASTER_TITLES, TIN_TABLES
from ...model.notes import Notes
from ...model.paperwork import Knowledge, Paperwork, Provenance
from ...model.plan import PROPOSED_ORIGIN, Feature, Plan
from ...model.roles import Role
from ...model.working_crs import WorkingCrs
from ...progress import Progress
from ...save_errors import refuse_read_only
from ...text import message
from ..geopackage import has_column, write_record
from ..staging import free_name, staged
from ..store import PLAN_INFO, copy_database
from .features import layer_tables, replace_features
from .paperwork import (
    PlanSettings,
    read_paperwork,
    read_plan_settings,
    write_paperwork,
    write_plan_settings,
    write_restore_grade,
)
from .schema import LOG, PLAN
from .surfaces import StoredSurface, append_surface, raster_keys, register_surface, remove_raster

AS_MADE = "as_made"
EVERYTHING = {name for name, table in PLAN.tables.items() if not table.is_append_only} - {PLAN_INFO}
MEASURED = {*LAYER_TABLES, "settings", "surfaces", "cover_schedule", "schedule", "statements"}
Styler = Callable[[gdal.Dataset], None]
DRAFTED = (LAYERS[Role.CONTROLS], LAYERS[Role.STOCKPILES], LAYERS[Role.DISTURBANCE])


@dataclass(frozen=True)
class PlanContents:
    """What is to be written to a plan, all of it read and checked beforehand."""

    plan: Plan
    roles: Sequence[Role]
    """Those whose features replace the file's."""
    paperwork: Paperwork
    surfaces: Mapping[str, StoredSurface] = field(default_factory=dict)
    """The grounds and the USGS map, by their keys."""


def write_new(
    path: Path,
    contents: PlanContents,
    settings: PlanSettings,
    style: Styler,
    notes: Notes,
    progress: Progress,
) -> None:
    """Makes a plan file. A GeoPackage of that name that holds any work is kept beside it."""
    with _replacing(path, notes, progress) as new:
        progress.report(0, message("Writing the plan"))
        with PLAN.creating(new, contents.plan.crs.crs_wkt) as plan:
            write_plan_settings(plan, settings)
            _write_tables(plan, contents, style)
        _append_surfaces(new, contents, progress)


def write_over(
    path: Path, contents: PlanContents, style: Styler, progress: Progress
) -> dict[Role, int]:
    """Changes a plan that exists, and returns how many features of each role were removed."""
    progress.report(0, message("Writing the plan"))
    restore_grade = contents.plan.answers.restore_grade
    if not contents.surfaces:
        with PLAN.editing(path) as plan:
            removed = _write_tables(plan, contents, style)
            write_restore_grade(plan, restore_grade)
            progress.report(1)
        return removed
    with PLAN.rewriting(path) as copy:
        with PLAN.editing_own_copy(copy) as plan:
            removed = _write_tables(plan, contents, style)
            write_restore_grade(plan, restore_grade)
        _append_surfaces(copy, contents, progress)
    return removed


def _write_tables(file: gdal.Dataset, contents: PlanContents, style: Styler) -> dict[Role, int]:
    for key, surface in contents.surfaces.items():
        register_surface(file, key, surface)
    plan = contents.plan
    removed = {
        role: replace_features(file, LAYERS[role], plan.with_role(role), plan.crs)
        for role in contents.roles
    }
    write_paperwork(file, contents.paperwork)
    style(file)
    return removed


def _append_surfaces(path: Path, contents: PlanContents, progress: Progress) -> None:
    for key, surface in contents.surfaces.items():
        progress.stop_if_cancelled()
        append_surface(path, key, surface, progress.silent())
    progress.report(1)


def add_drafts(
    path: Path, features: Iterable[Feature], crs: WorkingCrs, replaced: Iterable[Feature] = ()
) -> None:
    """Adds proposed features, and removes the earlier ones that they replace.

    Controls and piles count as drawn in the plan, so no later layer replaces them.
    """
    with PLAN.editing(path) as plan:
        # A copy of a feature has its id too, and stays.
        stale = {feature.id for feature in replaced}
        for layer in _drafted_layers(plan):
            for row in [row for row in layer if row.GetField(UID.name) in stale]:
                if (uid := row.GetField(UID.name)) in stale:
                    stale.remove(uid)
                    layer.DeleteFeature(row.GetFID())
        for feature in features:
            spec = LAYERS[feature.role]
            record = {column.name: feature.details.get(column.name) for column in spec.details}
            record |= {"name": feature.name, ORIGIN.name: feature.layer}
            record[UID.name] = feature.id or uuid.uuid4().hex
            for dimension in spec.dimensions:
                if pieces := parts(feature.geometry, dimension):
                    wkb = crs.to_crs(COLLECTIONS[dimension](pieces)).wkb
                    write_record(plan.GetLayerByName(spec.table(dimension)), record, wkb)
        # From now on, a plan with no controls left has none, and not an unknown number.
        was, key = read_paperwork(plan), LAYERS[Role.CONTROLS].key
        if was.provenance(key).knowledge in (Knowledge.UNKNOWN, Knowledge.NONE):
            sources = {**was.provenances, key: Provenance(Knowledge.GIVEN)}
            write_paperwork(plan, replace(was, provenances=sources), was)


def copy_with_drafts(
    source: Path,
    target: Path,
    features: Iterable[Feature],
    crs: WorkingCrs,
    notes: Notes,
    replaced: Iterable[Feature] = (),
) -> None:
    """Writes a copy of the plan that has the proposed features, and leaves the plan alone."""
    with _replacing(target, notes, Progress()) as new:
        copy_database(source, new)
        add_drafts(new, features, crs, replaced)


def settle_drafts(path: Path, *, accept: bool) -> int:
    """Accepts, or else removes, all that are still proposed, and returns how many there were."""
    count = 0
    with PLAN.editing(path) as plan:
        for layer in _drafted_layers(plan):
            column, mark, accepted = DRAFT.name, "proposed", "accepted"
            if not has_column(layer, DRAFT):
                column, mark, accepted = ORIGIN.name, PROPOSED_ORIGIN, ""
            for row in [row for row in layer if row.GetField(column) == mark]:
                count += 1
                if accept:
                    write_record(layer, {column: accepted}, over=row)
                else:
                    layer.DeleteFeature(row.GetFID())
    return count


def _drafted_layers(plan: gdal.Dataset) -> list[ogr.Layer]:
    return [plan.GetLayerByName(spec.table(each)) for spec in DRAFTED for each in spec.dimensions]


def is_worked_on(path: Path) -> bool:
    """Tells whether replacing a file would lose work.

    It would not for a plan that is as it was made and has no log, or for what is not a GeoPackage.
    """
    try:
        with closing(_connected(path)) as plan:
            held = {name for (name,) in plan.execute("SELECT table_name FROM gpkg_contents")}
            query = "SELECT value FROM plan_info WHERE key = ?"
            made = plan.execute(query, (AS_MADE,)).fetchone() if PLAN_INFO in held else None
            if LOG in held and plan.execute("SELECT 1 FROM log").fetchone():
                return True
    except sqlite3.DatabaseError as error:
        if "locked" in str(error):
            raise
        return False
    return bool(made != (fingerprint(path, EVERYTHING),))


def fingerprint(path: Path, tables: Collection[str]) -> str:
    """Returns a checksum of the rows of those of the plan's tables, and of which tables it has."""
    digest = hashlib.sha256()
    with closing(_connected(path)) as plan:
        held = {name for (name,) in plan.execute("SELECT table_name FROM gpkg_contents")}
        digest.update(repr(sorted(held)).encode())
        for table in sorted(held & EVERYTHING & set(tables)):
            for row in plan.execute(f"SELECT * FROM {table}"):  # nosec B608
                digest.update(repr(row).encode())
    return digest.hexdigest()


@contextmanager
def _replacing(path: Path, notes: Notes, progress: Progress) -> Iterator[Path]:
    """Yields where to write a new plan. A file that holds work is kept, under another name."""
    if path.exists():
        refuse_read_only(path, PLAN.label(path))
    with staged(path.parent, "OUTPUT") as stage:
        yield stage / path.name
        _mark_as_new(stage / path.name)
        if is_worked_on(path):
            kept = free_name(path.with_stem(f"{path.stem}_earlier")).name
            copy_database(path, stage / kept)
            notes.warn(
                "'{file}' held other work, which was kept as '{copy}'.", file=path.name, copy=kept
            )
        progress.stop_if_cancelled()


def _mark_as_new(path: Path) -> None:
    as_made = fingerprint(path, EVERYTHING)
    with closing(_connected(path)) as plan, plan:
        plan.execute("DELETE FROM plan_info WHERE key = ?", (AS_MADE,))
        plan.execute("INSERT INTO plan_info (key, value) VALUES (?, ?)", (AS_MADE, as_made))


def _connected(path: Path) -> sqlite3.Connection:
    """Connects without creating a file that is not there."""
    if not path.is_file():
        raise sqlite3.OperationalError(f"'{path.name}' does not exist")
    return sqlite3.connect(recovered(path), timeout=LOCK_WAIT_S)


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
