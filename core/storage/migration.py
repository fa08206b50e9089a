"""Upgrades a plan, a review file or a register that has an older format.

A format only ever adds tables and columns, each of which states the format that brought it.
"""

from collections.abc import Iterable

from osgeo import gdal, osr

from ..errors import InputError
from .geopackage import TableSpec, add_column, create_table, has_column, names_from


def add_what_is_newer(
    file: gdal.Dataset,
    label: str,
    tables: Iterable[TableSpec],
    old_format: int,
    crs: osr.SpatialReference,
    *,
    may_rename: bool,
) -> None:
    """Adds the tables and columns that came after `old_format`. Nothing is ever removed.

    A user's table that has a new one's name becomes own_NAME, or else stops the upgrade.
    """
    taken = names_from(file, "SELECT lower(name) FROM sqlite_master")
    for table in tables:
        if table.since > old_format:
            if table.name in taken:
                _move_aside(file, label, table.name, may_rename=may_rename)
            create_table(file, table, crs)
            continue
        layer = file.GetLayerByName(table.name)
        # A column of the user's own that has a new one's name is read from now on.
        for column in table.columns:
            if not has_column(layer, column):
                add_column(layer, column)


def _move_aside(file: gdal.Dataset, label: str, name: str, *, may_rename: bool) -> None:
    if not may_rename:
        raise InputError(
            "{file} has a table '{table}' of your own, and the plugin now needs that "
            "name: rename yours.",
            file=label,
            table=name,
        )
    if (own := file.GetLayerByName(name)) is not None:
        own.Rename(f"own_{name}")
    else:
        # GDAL does not list a table that was made in plain SQL.
        file.ExecuteSQL(f"ALTER TABLE {name} RENAME TO own_{name}")
