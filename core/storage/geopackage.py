"""Tables, rows and styles in a GeoPackage, through GDAL. No value ever passes through SQL text."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

import shapely
from osgeo import gdal, ogr, osr
from shapely import Geometry

from ..model.columns import Column
from ..model.result_table import GeometryType, ResultTable
from ..terrain.gdal_support import gdal_errors, transaction

TableRecord = Mapping[str, Any]

GEOMETRY_TYPES = {
    "None": ogr.wkbNone,
    "Point": ogr.wkbPoint,
    "LineString": ogr.wkbLineString,
    "MultiPoint": ogr.wkbMultiPoint,
    "MultiLineString": ogr.wkbMultiLineString,
    "MultiPolygon": ogr.wkbMultiPolygon,
}
FIELD_TYPES = {
    str: ogr.OFTString,
    int: ogr.OFTInteger,
    bool: ogr.OFTInteger,
    float: ogr.OFTReal,
    date: ogr.OFTDate,
    bytes: ogr.OFTBinary,
}


@dataclass(frozen=True)
class TableSpec:
    """The declaration of one table."""

    name: str
    columns: tuple[Column, ...]
    geometry_type: GeometryType = "None"
    title: str = ""
    since: int = 1
    """The format of the file that brought it."""
    is_optional: bool = False
    """Whether a file has it only once it has rows, and then lists it among its extra tables."""
    is_append_only: bool = False
    """Whether triggers refuse to change a row, against a slip in QGIS's attribute table."""


def columns(**kinds: type) -> tuple[Column, ...]:
    """Declares columns that no form shows, by their names and Python types."""
    return tuple(Column(name, name, kind) for name, kind in kinds.items())


# Where QGIS looks for a layer's default style.
STYLES = TableSpec(
    "layer_styles",
    columns(
        f_table_catalog=str,
        f_table_schema=str,
        f_table_name=str,
        f_geometry_column=str,
        styleName=str,
        styleQML=str,
        styleSLD=str,
        useAsDefault=bool,
        description=str,
        owner=str,
        ui=str,
        update_time=str,
    ),
)


@contextmanager
def new_geopackage(path: Path) -> Iterator[gdal.Dataset]:
    """Yields an empty file, which is written in one transaction."""
    with gdal_errors():
        driver = gdal.GetDriverByName("GPKG")
        with transaction(driver.Create(str(path), 0, 0, 0, gdal.GDT_Unknown)) as file:
            yield file


def open_alone(path: Path, flags: int, *options: str) -> gdal.Dataset:
    """Opens a file blind to those beside it, such as an .ovr, which can name others."""
    with gdal_errors():
        # Any other driver might be a VRT under another name, which reads other files.
        return gdal.OpenEx(
            str(path),
            flags,
            allowed_drivers=["GPKG"],
            open_options=list(options),
            sibling_files=[path.name],
        )


@contextmanager
def without_aux_xml() -> Iterator[None]:
    """Hides a file's .aux.xml. It must last until GDAL closes the file, and would rewrite that."""
    with gdal.config_option("GDAL_PAM_ENABLED", "NO", thread_local=True):
        yield


def create_table(
    file: gdal.Dataset, table: TableSpec, crs: osr.SpatialReference | None, *options: str
) -> ogr.Layer:
    """Adds an empty table. The CRS is used only if the table has shapes."""
    own_crs = crs.Clone() if crs and table.geometry_type != "None" else None
    described = [f"DESCRIPTION={table.title}"] if table.title else []
    geometry_type = GEOMETRY_TYPES[table.geometry_type]
    layer = file.CreateLayer(table.name, own_crs, geometry_type, [*described, *options])
    for column in table.columns:
        add_column(layer, column)
    for change in ("update", "delete") if table.is_append_only else ():
        file.ExecuteSQL(
            f"CREATE TRIGGER {table.name}_no_{change} BEFORE {change} ON {table.name} BEGIN "
            "SELECT RAISE(ABORT, 'The log is only added to: record a correction.'); END"
        )
    return layer


def add_column(layer: ogr.Layer, column: Column) -> None:
    """Adds a column after those that the table has."""
    definition = ogr.FieldDefn(column.name, FIELD_TYPES[column.kind])
    if column.kind is bool:
        definition.SetSubType(ogr.OFSTBoolean)
    layer.CreateField(definition)


def has_column(layer: ogr.Layer, column: Column) -> bool:
    """Tells whether the table has a column of that name, in any case."""
    return bool(layer.FindFieldIndex(column.name, 0) >= 0)


def crs_wkt_of(layer: ogr.Layer) -> str:
    """Returns a table's CRS as WKT2, which loses nothing of it."""
    return str(layer.GetSpatialRef().ExportToWkt(["FORMAT=WKT2_2019"]))


def shape_of(row: ogr.Feature) -> Geometry | None:
    """Returns a row's shape without its elevations, or None if it has none."""
    geometry = row.GetGeometryRef()
    if geometry is None or geometry.IsEmpty():
        return None
    return shapely.force_2d(shapely.from_wkb(bytes(geometry.ExportToIsoWkb())))


def texts_of(row: ogr.Feature) -> dict[str, str]:
    """Returns every column as text, under its name in lower case. A null is empty."""
    # By index, since `Feature.items` searches for each name, which takes twice as long.
    values = {name.lower(): row.GetField(index) for index, name in enumerate(row.keys())}
    return {name: "" if value is None else str(value) for name, value in values.items()}


def read_records(file: gdal.Dataset, table: str) -> list[dict[str, str]]:
    """Returns a table's rows in their order, each as `texts_of` gives it."""
    return [texts_of(row) for row in file.GetLayerByName(table)]


def read_values(file: gdal.Dataset, table: str) -> dict[str, str]:
    """Returns a table of keys and values as a dictionary."""
    return {record["key"]: record["value"] for record in read_records(file, table)}


def write_record(
    layer: ogr.Layer, record: TableRecord, wkb: bytes | None = None, over: ogr.Feature | None = None
) -> None:
    """Writes a new row, or over an old one whose other columns are left alone. A blank is null."""
    _write_row(layer, {k: None if v == "" else v for k, v in record.items()}, wkb, over)


def replace_records(
    file: gdal.Dataset, table: str, key: str, records: Iterable[TableRecord]
) -> None:
    """Replaces all rows. Each takes along the user's own columns of the row that has its `key`."""
    layer = file.GetLayerByName(table)
    rows = list(layer)
    held = {row.GetField(key): row.items() for row in rows}
    for row in rows:
        layer.DeleteFeature(row.GetFID())
    for record in records:
        write_record(layer, {**held.get(record[key], {}), **record})


def put_records(file: gdal.Dataset, table: str, key: str, records: Iterable[TableRecord]) -> None:
    """Writes each record over the row that has its `key`, or else adds it."""
    layer = file.GetLayerByName(table)
    held = {row.GetField(key): row for row in layer}
    for record in records:
        write_record(layer, record, over=held.get(record[key]))


def put_values(file: gdal.Dataset, table: str, values: Mapping[str, str]) -> None:
    """Sets some entries of a table of keys and values, and leaves the others alone."""
    put_records(file, table, "key", ({"key": key, "value": text} for key, text in values.items()))


def styled_tables(file: gdal.Dataset) -> set[str]:
    """Returns the names of the tables for which the file holds a style."""
    return {row.GetField("f_table_name") for row in file.GetLayerByName(STYLES.name) or ()}


def add_styles(file: gdal.Dataset, styles_qml: Mapping[str, str]) -> None:
    """Stores the default style of each table that is named."""
    layer = file.GetLayerByName(STYLES.name)
    if layer is None and styles_qml:
        layer = create_table(file, STYLES, None, "FID=id")
    for name, qml in styles_qml.items():
        style = {
            "f_table_catalog": "",
            "f_table_schema": "",
            "f_table_name": name,
            "f_geometry_column": file.GetLayerByName(name).GetGeometryColumn(),
            "styleName": name,
            "styleQML": qml,
            "useAsDefault": True,
        }
        _write_row(layer, style)


def write_geopackage(
    path: Path, tables: Iterable[ResultTable], styles_qml: Mapping[str, str]
) -> None:
    """Writes result layers to a new file, with the styles that are given under their names.

    `GeoDataFrame.to_file` would open the file again for each layer, and search for an EPSG code to
    put in place of its CRS. For one review that takes 0.5 to 3 s, against 0.06 s here.
    """
    with new_geopackage(path) as file:
        for table in tables:
            spec = TableSpec(table.name, columns(**table.columns), table.shape, table.title)
            layer = create_table(file, spec, osr.SpatialReference(table.crs_wkt))
            for geometry, values in table.rows:
                _write_row(layer, values, None if table.shape == "None" else geometry.wkb)
        add_styles(file, styles_qml)


def _write_row(
    layer: ogr.Layer, record: TableRecord, wkb: bytes | None = None, over: ogr.Feature | None = None
) -> None:
    row = ogr.Feature(layer.GetLayerDefn()) if over is None else over
    for name, value in record.items():
        if value is None:
            row.SetFieldNull(name)
        elif isinstance(value, date | str):
            row.SetField(name, str(value))
        else:
            row.SetField(name, int(value) if isinstance(value, bool) else value)
    if wkb is not None:
        row.SetGeometry(ogr.CreateGeometryFromWkb(wkb))
    (layer.CreateFeature if over is None else layer.SetFeature)(row)


def names_from(file: gdal.Dataset, query: str) -> set[str]:
    """Returns the names that a query of one column gives."""
    with file.ExecuteSQL(query) as rows:
        return {row.GetField(0) for row in rows}
