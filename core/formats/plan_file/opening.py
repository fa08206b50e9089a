"""Opens a plan that may be a stranger's, so that it can make GDAL read no other file."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from osgeo import gdal

from ...errors import InputError
from ...text import say
from ..gdal_support import gdal_errors
from ..recovery import recovered
from ..staging import clear_leftovers
from . import screening


def plan_label(path: Path) -> str:
    return say("The plan '{name}' (PLAN)", name=path.name)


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
        is_copied = path.is_file() and screening.is_in_wal_mode(path.resolve())
        source = stack.enter_context(copied(path)) if is_copied else path
        yield stack.enter_context(screened(source))


@contextmanager
def copied(path: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        with _as_a_plan(path):
            screening.snapshot(path.resolve(), copy)
        yield copy


def screened(path: Path) -> gdal.Dataset:
    """Opened to read."""
    if not path.is_file():
        raise InputError(say("{plan} does not exist: check its path.", plan=plan_label(path)))
    # By this ending, GDAL would open a file inside it, and not the one that was screened.
    if path.resolve().name.lower().endswith(".zip"):
        raise not_a_plan(path)
    path = recovered(path)
    with _as_a_plan(path):
        screening.screen(path.resolve(), plan_label(path))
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
        say(
            "The file '{name}' (PLAN) is not an erosion control plan: choose a plan file, or make "
            "a new one.",
            name=path.name,
        )
    )
