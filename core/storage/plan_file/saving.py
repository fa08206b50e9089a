"""Writes a new plan, new layers or proposed controls, and tells whether a plan has changed."""

import hashlib
import sqlite3
import uuid
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

from osgeo import gdal

from ...crash_recovery import LOCK_WAIT_S, recovered
from ...importers.feature_rows import COLLECTIONS
from ...model.geometry import parts
from ...model.layer_columns import DRAFT, UID
from ...model.layers import LAYER_TABLES, LAYERS
from ...model.notes import Notes
from ...model.paperwork import Knowledge, Paperwork, Provenance
from ...model.plan import Feature, Plan
from ...model.roles import Role
from ...model.working_crs import WorkingCrs
from ...progress import Progress
from ...save_errors import refuse_read_only
from ...text import message
from ..records import put_values, write_record
from ..staging import free_name, staged
from . import access
from .access import editing_own_copy, plan_label
from .features import replace_features
from .paperwork import PlanSettings, read_paperwork, write_paperwork, write_plan_settings
from .schema import INFO, LOG, LOG_TABLES, PLAIN_TABLES
from .surfaces import (
    MapImage,
    StoredDem,
    StoredTin,
    write_stored_dem,
    write_stored_tin,
    write_usgs_map,
)

AS_MADE = "as_made"
EVERYTHING = {*LAYER_TABLES, *PLAIN_TABLES} - {INFO, *LOG_TABLES}
MEASURED = {*LAYER_TABLES, "settings", "surfaces", "cover_schedule", "schedule", "statements"}


Styler = Callable[[gdal.Dataset], None]


DRAFTED = (LAYERS[Role.CONTROLS], LAYERS[Role.STOCKPILES])


def mark_as_new(path: Path) -> None:
    as_made = fingerprint(path, EVERYTHING)
    with editing_own_copy(path) as plan:
        put_values(plan, INFO, {AS_MADE: as_made})


def is_worked_on(path: Path) -> bool:
    """False for a plan that is as it was made and has no log, and for what is not a GeoPackage."""
    try:
        with closing(_connected(path)) as plan:
            held = {name for (name,) in plan.execute("SELECT table_name FROM gpkg_contents")}
            query = "SELECT value FROM plan_info WHERE key = ?"
            made = plan.execute(query, (AS_MADE,)).fetchone() if INFO in held else None
            if LOG in held and plan.execute("SELECT 1 FROM log").fetchone():
                return True
    except sqlite3.DatabaseError as error:
        if "locked" in str(error):
            raise
        return False
    return bool(made != (fingerprint(path, EVERYTHING),))


def fingerprint(path: Path, tables: Collection[str]) -> str:
    """Of the rows of those of our own tables, and of which other tables the file has."""
    digest = hashlib.sha256()
    with closing(_connected(path)) as plan:
        held = {name for (name,) in plan.execute("SELECT table_name FROM gpkg_contents")}
        digest.update(repr(sorted(held)).encode())
        for table in sorted(held & EVERYTHING & set(tables)):
            for row in plan.execute(f"SELECT * FROM {table}"):  # nosec B608
                digest.update(repr(row).encode())
    return digest.hexdigest()


def _connected(path: Path) -> sqlite3.Connection:
    """Without creating a file that is not there."""
    if not path.is_file():
        raise sqlite3.OperationalError(f"'{path.name}' does not exist")
    return sqlite3.connect(recovered(path), timeout=LOCK_WAIT_S)


@dataclass(frozen=True)
class PlanContents:
    plan: Plan
    roles: Sequence[Role]
    """Those whose features replace the file's."""
    paperwork: Paperwork
    surfaces: Mapping[str, StoredDem | StoredTin] = field(default_factory=dict)
    usgs_map: MapImage | None = None


def write_new(
    path: Path,
    contents: PlanContents,
    terms: PlanSettings,
    style: Styler,
    notes: Notes,
    progress: Progress,
) -> None:
    """A GeoPackage that is there already, and holds any work, is kept beside it."""
    if path.exists():
        refuse_read_only(path, plan_label(path))
    with staged(path.parent, "OUTPUT") as stage:
        with access.creating(stage / path.name, contents.plan.crs.crs_wkt) as created:
            write_plan_settings(created, terms)
        _write(stage / path.name, contents, style, progress)
        mark_as_new(stage / path.name)
        keep_earlier(path, stage, notes)
        progress.stop_if_cancelled()


def keep_earlier(path: Path, stage: Path, notes: Notes) -> None:
    """Before `path` is replaced from `stage`."""
    if is_worked_on(path):
        kept = free_name(path.with_stem(f"{path.stem}_earlier")).name
        access.copy_plan(path, stage / kept)
        notes.warn(
            message(
                "'{file}' held other work, which was kept as '{copy}'.", file=path.name, copy=kept
            )
        )


def write_over(
    path: Path, contents: PlanContents, style: Styler, progress: Progress
) -> dict[Role, int]:
    """Returns how many features of each role were removed."""
    if not (contents.surfaces or contents.usgs_map):
        access.require_editable(path)
        return _write(path, contents, style, progress)
    with access.rewriting(path) as copy:
        return _write(copy, contents, style, progress)


def _write(
    path: Path, contents: PlanContents, style: Styler, progress: Progress
) -> dict[Role, int]:
    progress.report(0, message("Writing the plan"))
    plan = contents.plan
    for key, surface in contents.surfaces.items():
        if isinstance(surface, StoredTin):
            write_stored_tin(path, key, surface, progress.silent())
        else:
            write_stored_dem(path, key, surface)
        progress.stop_if_cancelled()
    if contents.usgs_map:
        write_usgs_map(path, contents.usgs_map)
    with access.editing_own_copy(path) as opened:
        removed = {
            role: replace_features(opened, LAYERS[role], plan.with_role(role), plan.crs)
            for role in contents.roles
        }
        write_paperwork(opened, contents.paperwork)
        style(opened)
        progress.report(1)
    return removed


def add_drafts(path: Path, features: Iterable[Feature], frame: WorkingCrs) -> None:
    """They count as drawn in the plan, so that no layer given later replaces them."""
    with access.editing(path) as plan:
        for feature in features:
            topic = LAYERS[feature.role]
            for dimension in topic.dimensions:
                if pieces := parts(feature.geometry, dimension):
                    record = {"name": feature.name, UID.name: uuid.uuid4().hex, **feature.details}
                    wkb = frame.to_crs(COLLECTIONS[dimension](pieces)).wkb
                    write_record(plan.GetLayerByName(topic.table(dimension)), record, wkb)
        # From now on, a plan with no controls left has none, and not an unknown number.
        was, key = read_paperwork(plan), LAYERS[Role.CONTROLS].key
        if was.provenance(key).knowledge in (Knowledge.UNKNOWN, Knowledge.NONE):
            sources = {**was.provenances, key: Provenance(Knowledge.GIVEN)}
            write_paperwork(plan, replace(was, provenances=sources), was)


def copy_with_drafts(
    source: Path, target: Path, features: Iterable[Feature], frame: WorkingCrs, notes: Notes
) -> None:
    if target.exists():
        refuse_read_only(target, plan_label(target))
    with staged(target.parent, "OUTPUT") as stage:
        access.copy_plan(source, stage / target.name)
        add_drafts(stage / target.name, features, frame)
        mark_as_new(stage / target.name)
        keep_earlier(target, stage, notes)


def settle_drafts(path: Path, *, accept: bool) -> int:
    """Accepts, or else removes, all that are still proposed. Returns how many there were."""
    count = 0
    with access.editing(path) as plan:
        for layer in (plan.GetLayerByName(t.table(d)) for t in DRAFTED for d in t.dimensions):
            for row in [row for row in layer if row.GetField(DRAFT.name) == "proposed"]:
                count += 1
                if accept:
                    write_record(layer, {DRAFT.name: "accepted"}, over=row)
                else:
                    layer.DeleteFeature(row.GetFID())
    return count
