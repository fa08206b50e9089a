"""Opens a plan that may be a stranger's, so that it can make GDAL read no other file.

Checks that an open file is a plan, of a known format, with all of its tables and columns.

Opens a plan file, to read or to change. A change happens whole or not at all.
"""

import sqlite3
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from osgeo import gdal, osr

from ... import about, wording
from ...crash_recovery import LOCK_WAIT_S, recovered
from ...errors import InputError, OutputError
from ...importers import geopackage_screening
from ...model.layers import LAYER_TABLES
from ...save_errors import (
    cause_of,
    failed_save,
    refuse_full_temporary_folder,
    refuse_read_only,
    restore_advice,
    unknown_format,
    unsaved,
)
from ...terrain.gdal_support import gdal_errors, transaction
from ...text import message
from ..records import put_values, read_values
from ..staging import clear_leftovers, rewritten
from . import schema
from .schema import (
    INFO,
    PLAIN_TABLES,
    USUAL_TABLES,
    columns_of,
    create_tables,
    crs_of,
    extra_tables,
)

PARAMETER = "PLAN"


def plan_label(path: Path) -> str:
    return message("The plan '{name}' ({PLAN})", name=path.name)


@contextmanager
def open_raster(plan: gdal.Dataset, table: str) -> Iterator[gdal.Dataset]:
    path = Path(plan.GetDescription())
    with without_aux_xml(), _open_alone(path, gdal.OF_RASTER, f"TABLE={table}") as raster:
        yield raster


@contextmanager
def opened_untouched(path: Path) -> Iterator[gdal.Dataset]:
    clear_leftovers(path.parent)
    path = recovered(path)
    with without_aux_xml(), ExitStack() as stack:
        is_copied = path.is_file() and geopackage_screening.is_in_wal_mode(path.resolve())
        source = stack.enter_context(copied(path)) if is_copied else path
        yield stack.enter_context(screened(source))


@contextmanager
def copied(path: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        with _as_a_plan(path):
            geopackage_screening.snapshot(path.resolve(), copy)
        yield copy


def screened(path: Path) -> gdal.Dataset:
    """Opened to read."""
    if not path.is_file():
        raise InputError(message("{plan} does not exist: check its path.", plan=plan_label(path)))
    # By this ending, GDAL would open a file inside it, and not the one that was screened.
    if path.resolve().name.lower().endswith(".zip"):
        raise not_a_plan(path)
    path = recovered(path)
    with _as_a_plan(path):
        geopackage_screening.screen(path.resolve(), plan_label(path))
    return opened(path)


@contextmanager
def _as_a_plan(path: Path) -> Iterator[None]:
    """A lock or a full disk says nothing about what the file is."""
    try:
        yield
    except sqlite3.OperationalError as error:
        raise OSError(str(error)) from None
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        raise not_a_plan(path) from None


def opened(path: Path, mode: int = gdal.OF_READONLY) -> gdal.Dataset:
    """Only for a file that has been screened."""
    try:
        return _open_alone(path.resolve(), gdal.OF_VECTOR | mode)
    except OSError as error:
        if "locked" in str(error):
            raise
        raise not_a_plan(path) from None


@contextmanager
def without_aux_xml() -> Iterator[None]:
    """It must last until the plan is closed, when GDAL would read and rewrite that file."""
    with gdal.config_option("GDAL_PAM_ENABLED", "NO", thread_local=True):
        yield


def _open_alone(path: Path, flags: int, *options: str) -> gdal.Dataset:
    """Blind to the files beside it, such as an .ovr, which can name others."""
    with gdal_errors():
        # Any other driver might be a VRT under another name, which reads other files.
        return gdal.OpenEx(
            str(path),
            flags,
            allowed_drivers=["GPKG"],
            open_options=list(options),
            sibling_files=[path.name],
        )


def not_a_plan(path: Path) -> InputError:
    return InputError(
        message(
            "The file '{name}' ({PLAN}) is not an erosion control plan: "
            "choose a plan file, or make a new one.",
            name=path.name,
        )
    )


def format_of(plan: gdal.Dataset, path: Path) -> int:
    if _missing_columns(plan, INFO) != []:
        raise not_a_plan(path)
    info = read_values(plan, INFO)
    if not info.get("format", "").isdecimal() or not int(info["format"]):
        raise not_a_plan(path)
    if int(info["format"]) > schema.FORMAT:
        raise unknown_format(plan_label(path), info["format"], schema.FORMAT)
    return int(info["format"])


def require_whole(plan: gdal.Dataset, path: Path) -> None:
    try:
        tables = [*PLAIN_TABLES, *USUAL_TABLES, *map(str, extra_tables(plan))]
    except (KeyError, TypeError, ValueError):
        raise OSError(f"'{INFO}' is damaged") from None
    with plan.ExecuteSQL("SELECT lower(table_name) FROM gpkg_contents") as contents:
        held = {row.GetField(0) for row in contents}
    if lost := [f"'{name}'" for name in tables if name not in held]:
        raise _lost(path, wording.listed(lost))
    for name in (name for name in tables if name in PLAIN_TABLES or name in LAYER_TABLES):
        if (missing := _missing_columns(plan, name)) != []:
            raise _lost(path, f"'{name}'" if missing is None else f"'{name}.{missing[0]}'")
        crs = plan.GetLayerByName(name).GetSpatialRef()
        if name not in PLAIN_TABLES and not (crs and crs_of(plan) and crs.IsSame(crs_of(plan))):
            raise InputError(
                message(
                    "{plan} has its layer '{name}' in another CRS than its site: make a new plan "
                    "from its layers, or else {restore}.",
                    restore=restore_advice(),
                    plan=plan_label(path),
                    name=name,
                )
            )


def _missing_columns(plan: gdal.Dataset, table: str) -> list[str] | None:
    """None if the table itself is missing."""
    if (layer := plan.GetLayerByName(table)) is None:
        return None
    return [column.name for column in columns_of(table) if layer.FindFieldIndex(column.name, 0) < 0]


def _lost(path: Path, names: str) -> InputError:
    return InputError(
        message(
            "{plan} has lost {names}: make a new plan from the layers that are left, or else "
            "{restore}.",
            restore=restore_advice(),
            plan=plan_label(path),
            names=names,
        )
    )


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
                message(
                    "{plan} cannot be read (it is locked): close it in other programs, and try "
                    "again.",
                    plan=plan_label(path),
                )
            ) from None
        refuse_full_temporary_folder(error)
        raise InputError(
            message(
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
        path, PARAMETER, unsaved(plan_label(path), message("it was edited meanwhile"))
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
            message(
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
