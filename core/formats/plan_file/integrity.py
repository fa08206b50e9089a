"""Checks that an open file is a plan, of a known format, with all of its tables and columns."""

from pathlib import Path

from osgeo import gdal

from ... import wording
from ...errors import InputError
from ...model.topics import TABLES
from ...text import say
from ..refusals import restore_advice, unknown_format
from . import schema
from .opening import not_a_plan, plan_label
from .records import read_values
from .schema import INFO, PLAIN_TABLES, USUAL_TABLES, columns_of, crs_of, extra_tables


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
    for name in (name for name in tables if name in PLAIN_TABLES or name in TABLES):
        if (missing := _missing_columns(plan, name)) != []:
            raise _lost(path, f"'{name}'" if missing is None else f"'{name}.{missing[0]}'")
        crs = plan.GetLayerByName(name).GetSpatialRef()
        if name not in PLAIN_TABLES and not (crs and crs_of(plan) and crs.IsSame(crs_of(plan))):
            raise InputError(
                say(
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
        say(
            "{plan} has lost {names}: make a new plan from the layers that are left, or else "
            "{restore}.",
            restore=restore_advice(),
            plan=plan_label(path),
            names=names,
        )
    )
