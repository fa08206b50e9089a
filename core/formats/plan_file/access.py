"""Opens a plan file, to read or to change. A change happens whole or not at all."""

import json
import os
import sqlite3
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from osgeo import gdal, osr

from ... import about, wording
from ...errors import InputError, OutputError
from ...model.topics import TABLES
from ...text import say
from ..gdal_support import gdal_errors, transaction
from ..staging import LOCK_WAIT_S, rewritten
from . import schema, screening
from .records import put_values, read_values
from .schema import INFO, PLAIN_TABLES, USUAL_TABLES, columns_of, create_tables

PARAMETER = "PLAN"


def label(path: Path) -> str:
    return say("The plan '{name}' (PLAN)", name=path.name)


def is_read_only(path: Path) -> bool:
    """The mode is asked too, since the system lets an administrator write to anything."""
    is_permitted = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
    return not (is_permitted and path.stat().st_mode & 0o222)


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
    """The file is screened, and never changed: one of an older format is migrated in a copy."""
    try:
        with gdal_errors(), _opened_untouched(path) as plan:
            if _format_of(plan, path) == schema.FORMAT:
                _require_whole(plan, path)
                yield plan
                return
        with _copied(path) as copy:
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
                    plan=label(path),
                )
            ) from None
        raise InputError(
            say(
                "{plan} cannot be read ({cause}): restore it from a copy.",
                plan=label(path),
                cause=_cause(error),
            )
        ) from None


@contextmanager
def editing(path: Path) -> Iterator[gdal.Dataset]:
    """One transaction, which is safe while QGIS has the file open. It migrates an older plan."""
    require_editable(path)
    try:
        with gdal_errors(), _without_aux_xml(), transaction(_opened(path, gdal.OF_UPDATE)) as plan:
            for older in range(_format_of(plan, path), schema.FORMAT):
                schema.MIGRATIONS[older](plan)
                put_values(plan, INFO, {"format": str(older + 1)})
            _require_whole(plan, path)
            yield plan
    except OSError as error:
        raise _unsaved(path, _cause(error)) from None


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
        raise _unsaved(path, _cause(error)) from None


@contextmanager
def rewriting(path: Path) -> Iterator[Path]:
    """Yields a copy that replaces the plan, since GDAL cannot write rasters in a transaction."""
    require_editable(path)
    with rewritten(path, PARAMETER, _unsaved(path, say("it was edited meanwhile"))) as copy:
        copy_plan(path, copy)
        yield copy


def copy_plan(path: Path, target: Path) -> None:
    """A plain copy of the file would lose whatever QGIS has committed but not yet folded in."""
    with closing(sqlite3.connect(path, timeout=LOCK_WAIT_S)) as source:
        source.execute("VACUUM INTO ?", (str(target),))


def take_copy(path: Path, target: Path) -> None:
    """To send: one file, with nothing left in it of what was deleted. The plan is not touched."""
    with reading(path):
        pass
    try:
        with _copied(path) as copy:
            copy_plan(copy, target)
    except (OSError, sqlite3.Error) as error:
        raise OutputError(
            say(
                "{plan} could not be copied ({cause}): close it in other programs, and make room "
                "on the disk.",
                plan=label(path),
                cause=_cause(error),
            )
        ) from None


def require_editable(path: Path) -> None:
    try:
        with _without_aux_xml(), _screened(path) as plan:
            _format_of(plan, path)
    except OSError as error:
        raise _unsaved(path, _cause(error)) from None
    refuse_read_only(path)


def refuse_read_only(path: Path) -> None:
    if is_read_only(path):
        raise OutputError(
            say(
                "{plan} is read-only, so nothing was changed: make it writable, or work on a copy.",
                plan=label(path),
            )
        )


def is_current(path: Path) -> bool:
    with _opened_untouched(path) as plan:
        return _format_of(plan, path) == schema.FORMAT


@contextmanager
def open_raster(plan: gdal.Dataset, table: str) -> Iterator[gdal.Dataset]:
    path = Path(plan.GetDescription())
    with _without_aux_xml(), _open_alone(path, gdal.OF_RASTER, f"TABLE={table}") as raster:
        yield raster


def extra_tables(plan: gdal.Dataset) -> list[str]:
    """Those that not every plan has: the rasters, and layers of a less usual shape."""
    return list(json.loads(read_values(plan, INFO)["extra_tables"]))


def set_extra_tables(plan: gdal.Dataset, names: Iterable[str]) -> None:
    put_values(plan, INFO, {"extra_tables": json.dumps(sorted(set(names)))})


def crs_of(plan: gdal.Dataset) -> osr.SpatialReference:
    return plan.GetLayerByName("site").GetSpatialRef()


@contextmanager
def _opened_untouched(path: Path) -> Iterator[gdal.Dataset]:
    with _without_aux_xml(), ExitStack() as stack:
        is_copied = path.is_file() and screening.is_in_wal_mode(path.resolve())
        source = stack.enter_context(_copied(path)) if is_copied else path
        yield stack.enter_context(_screened(source))


@contextmanager
def _copied(path: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        with _as_a_plan(path):
            screening.snapshot(path.resolve(), copy)
        yield copy


def _screened(path: Path) -> gdal.Dataset:
    """Opened to read."""
    if not path.is_file():
        raise InputError(say("{plan} does not exist: check its path.", plan=label(path)))
    # By this ending, GDAL would open a file inside it, and not the one that was screened.
    if path.resolve().name.lower().endswith(".zip"):
        raise _not_a_plan(path)
    with _as_a_plan(path):
        screening.screen(path.resolve(), label(path))
    return _opened(path)


@contextmanager
def _as_a_plan(path: Path) -> Iterator[None]:
    """A lock or a full disk says nothing about what the file is."""
    try:
        yield
    except sqlite3.OperationalError as error:
        raise OSError(str(error)) from None
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        raise _not_a_plan(path) from None


def _opened(path: Path, mode: int = gdal.OF_READONLY) -> gdal.Dataset:
    """Only for a file that has been screened."""
    try:
        return _open_alone(path.resolve(), gdal.OF_VECTOR | mode)
    except OSError as error:
        if "locked" in str(error):
            raise
        raise _not_a_plan(path) from None


@contextmanager
def _without_aux_xml() -> Iterator[None]:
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


def _format_of(plan: gdal.Dataset, path: Path) -> int:
    if _missing_columns(plan, INFO) != []:
        raise _not_a_plan(path)
    info = read_values(plan, INFO)
    if not info.get("format", "").isdecimal() or not int(info["format"]):
        raise _not_a_plan(path)
    if int(info["format"]) > schema.FORMAT:
        raise InputError(
            say(
                "{plan} has format {found}, and this version of the plugin reads up to format "
                "{known}: update the plugin.",
                plan=label(path),
                found=info["format"],
                known=schema.FORMAT,
            )
        )
    return int(info["format"])


def _require_whole(plan: gdal.Dataset, path: Path) -> None:
    try:
        tables = [*PLAIN_TABLES, *USUAL_TABLES, *map(str, extra_tables(plan))]
    except (KeyError, TypeError, ValueError):
        raise OSError(f"'{INFO}' is damaged") from None
    with plan.ExecuteSQL("SELECT lower(table_name) FROM gpkg_contents") as contents:
        held = {row.GetField(0) for row in contents}
    if lost := [f"'{name}'" for name in tables if name not in held]:
        raise _lost(path, wording.listed(lost))
    for name in (name for name in tables if name in PLAIN_TABLES or name in TABLES):
        if (missing := _missing_columns(plan, name)) != []:
            raise _lost(path, f"'{name}'" if missing is None else f"'{name}.{missing[0]}'")
        crs = plan.GetLayerByName(name).GetSpatialRef()
        if name not in PLAIN_TABLES and not (crs and crs_of(plan) and crs.IsSame(crs_of(plan))):
            raise InputError(
                say(
                    "{plan} has its layer '{name}' in another CRS than its site: restore the file "
                    "from a copy, or make a new plan from its layers.",
                    plan=label(path),
                    name=name,
                )
            )


def _missing_columns(plan: gdal.Dataset, table: str) -> list[str] | None:
    """None if the table itself is missing."""
    if (layer := plan.GetLayerByName(table)) is None:
        return None
    return [column.name for column in columns_of(table) if layer.FindFieldIndex(column.name, 0) < 0]


def _not_a_plan(path: Path) -> InputError:
    return InputError(
        say(
            "The file '{name}' (PLAN) is not an erosion control plan: choose a plan file, or make "
            "a new one.",
            name=path.name,
        )
    )


def _lost(path: Path, names: str) -> InputError:
    return InputError(
        say(
            "{plan} has lost {names}: restore the file from a copy, or make a new plan from the "
            "layers that are left.",
            plan=label(path),
            names=names,
        )
    )


def _unsaved(path: Path, cause: str) -> OutputError:
    return OutputError(
        say(
            "{plan} could not be saved ({cause}), and is as it was: close it in other programs, "
            "and try again.",
            plan=label(path),
            cause=cause,
        )
    )


def _cause(error: Exception) -> str:
    return str(error).splitlines()[0].rpartition(" failed: ")[2].rstrip(".")
