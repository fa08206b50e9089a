"""Opens a plan file, to read or to change. A change happens whole or not at all."""

import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from osgeo import gdal, osr

from ... import about
from ...errors import InputError, OutputError
from ...text import say
from ..disk_space import refuse_full_temporary_folder
from ..gdal_support import gdal_errors, transaction
from ..recovery import LOCK_WAIT_S, recovered
from ..refusals import cause_of, failed_save, refuse_read_only, restore_advice, unsaved
from ..staging import rewritten
from . import schema
from .integrity import format_of, require_whole
from .opening import (
    copied,
    opened,
    opened_untouched,
    plan_label,
    screened,
    without_aux_xml,
)
from .records import put_values
from .schema import INFO, PLAIN_TABLES, USUAL_TABLES, create_tables

PARAMETER = "PLAN"


@contextmanager
def creating(path: Path, crs_wkt: str) -> Iterator[gdal.Dataset]:
    """An empty plan, in a file that nothing else has open."""
    with gdal_errors(), gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, 0) as plan:
        plan.StartTransaction()
        create_tables(plan, [*USUAL_TABLES, *PLAIN_TABLES], osr.SpatialReference(crs_wkt))
        info = {"format": str(schema.FORMAT), "plan_id": uuid.uuid4().hex, "extra_tables": "[]"}
        put_values(plan, INFO, info | {"plugin_version": about.version()})
        yield plan
        plan.CommitTransaction()


@contextmanager
def reading(path: Path) -> Iterator[gdal.Dataset]:
    """The file is screened, and never edited: one of an older format is migrated in a copy."""
    try:
        with gdal_errors(), opened_untouched(path) as plan:
            if format_of(plan, path) == schema.FORMAT:
                require_whole(plan, path)
                yield plan
                return
        with copied(path) as copy:
            with editing(copy):
                pass
            with reading(copy) as plan:
                yield plan
    except (OSError, sqlite3.Error) as error:
        if "locked" in str(error):
            raise InputError(
                say(
                    "{plan} cannot be read (it is locked): close it in other programs, and try "
                    "again.",
                    plan=plan_label(path),
                )
            ) from None
        refuse_full_temporary_folder(error)
        raise InputError(
            say(
                "{plan} cannot be read ({cause}): {restore}.",
                restore=restore_advice(),
                plan=plan_label(path),
                cause=cause_of(error),
            )
        ) from None


@contextmanager
def editing(path: Path) -> Iterator[gdal.Dataset]:
    """One transaction, which is safe while QGIS has the file open. It migrates an older plan."""
    require_editable(path)
    with editing_own_copy(path) as plan:
        yield plan


@contextmanager
def editing_own_copy(path: Path) -> Iterator[gdal.Dataset]:
    """As `editing`, for a file that was just made, or copied from one that was screened."""
    try:
        with gdal_errors(), without_aux_xml(), transaction(opened(path, gdal.OF_UPDATE)) as plan:
            for older in range(format_of(plan, path), schema.FORMAT):
                schema.MIGRATIONS[older](plan)
                put_values(plan, INFO, {"format": str(older + 1)})
            require_whole(plan, path)
            yield plan
    except OSError as error:
        raise failed_save(path, plan_label(path), error) from None


@contextmanager
def appending(path: Path) -> Iterator[sqlite3.Connection]:
    """One transaction on plain tables, which waits its turn and then sees all that came before.

    GDAL's transactions take their lock only at the first write, and fail if another has it.
    """
    require_editable(path)
    try:
        if not is_current(path):
            with editing(path):
                pass
        with closing(sqlite3.connect(path, timeout=LOCK_WAIT_S)) as plan, plan:
            plan.execute("BEGIN IMMEDIATE")
            yield plan
    except (OSError, sqlite3.Error) as error:
        raise failed_save(path, plan_label(path), error) from None


@contextmanager
def rewriting(path: Path) -> Iterator[Path]:
    """Yields a copy that replaces the plan, since GDAL cannot write rasters in a transaction."""
    require_editable(path)
    with rewritten(
        path, PARAMETER, unsaved(plan_label(path), say("it was edited meanwhile"))
    ) as copy:
        copy_plan(path, copy)
        yield copy


def copy_plan(path: Path, target: Path) -> None:
    """A plain copy of the file would lose whatever QGIS has committed but not yet folded in."""
    with closing(sqlite3.connect(recovered(path), timeout=LOCK_WAIT_S)) as source:
        source.execute("VACUUM INTO ?", (str(target),))


def take_copy(path: Path, target: Path) -> None:
    """To send: one file, with nothing left in it of what was deleted. The plan is not touched."""
    with reading(path):
        pass
    try:
        with copied(path) as copy:
            copy_plan(copy, target)
    except (OSError, sqlite3.Error) as error:
        refuse_full_temporary_folder(error)
        raise OutputError(
            say(
                "{plan} could not be copied ({cause}): close it in other programs, and try again.",
                plan=plan_label(path),
                cause=cause_of(error),
            )
        ) from None


def require_editable(path: Path) -> None:
    if path.is_file():
        refuse_read_only(path, plan_label(path))
    try:
        with without_aux_xml(), screened(path) as plan:
            format_of(plan, path)
    except OSError as error:
        raise failed_save(path, plan_label(path), error) from None


def is_current(path: Path) -> bool:
    with opened_untouched(path) as plan:
        return format_of(plan, path) == schema.FORMAT
