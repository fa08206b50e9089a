"""A TIN as a GeoPackage table of 3D triangles, written and read in bulk.

A call to OGR for each of a million faces would take most of a minute.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal, ogr, osr

from ..importers.coordinate_systems import ground_feet_per_unit
from ..model.grid import Floats
from ..model.settings import ELEVATION_UNIT_SYMBOLS
from ..progress import Progress
from ..terrain.elevation_units import FEET_PER_UNIT
from ..terrain.gdal_support import gdal_errors
from ..terrain.tin import Tin, gradients

# None is over ten letters, which is all that a shapefile keeps.
SLOPE_FIELD, UNIT_FIELD, MADE_FROM_FIELD = "slope_pct", "z_unit", "made_from"
LONGEST_WORD = 10
FACES_AT_A_TIME = 100_000
# A GeoPackage's header with no envelope, then the WKB of a polygon with Z and one ring.
BLOB = np.dtype(
    [
        ("header", "S4"),
        ("srs_id", "<i4"),
        ("byte_order", "u1"),
        ("counts", "<u4", 3),
        ("ring", "<f8", (4, 3)),
    ]
)
POLYGON_Z = 1003


@gdal_errors()
def write_tin_table(path: Path, table: str, tin: Tin, progress: Progress) -> None:
    """Adds a table to a GeoPackage that nothing else has open, or makes the file."""
    with _opened(path) as package:
        options = ["SPATIAL_INDEX=NO", "GEOMETRY_NAME=geom"]
        crs = osr.SpatialReference(tin.crs_wkt)
        layer = package.CreateLayer(table, crs, ogr.wkbPolygon25D, options)
        layer.CreateField(ogr.FieldDefn(SLOPE_FIELD, ogr.OFTReal))
        for name in (UNIT_FIELD, MADE_FROM_FIELD):
            (column := ogr.FieldDefn(name, ogr.OFTString)).SetWidth(LONGEST_WORD)
            layer.CreateField(column)
    with closing(sqlite3.connect(path)) as database, database:
        _insert(database, table, tin, progress.part(0, 0.7))
    with _opened(path) as package:
        name = table.replace("'", "''")
        with package.ExecuteSQL(f"SELECT CreateSpatialIndex('{name}', 'geom')"):
            progress.report(1)


def read_tin_table(package: gdal.Dataset, table: str) -> Floats:
    """Returns the triangles' corners, and raises OSError if the table holds any other shape."""
    layer = package.GetLayerByName(table)
    column = layer.GetGeometryColumn()
    batches = layer.GetArrowStreamAsNumPy(["INCLUDE_FID=NO", "USE_MASKED_ARRAYS=NO"])
    corners = [np.empty((0, 3, 3))]
    for batch in batches:
        shapes = shapely.from_wkb(batch[column], on_invalid="ignore")
        points = shapely.get_coordinates(shapes, include_z=True)
        if (shapely.get_num_coordinates(shapes) != 4).any() or not np.isfinite(points).all():
            raise OSError(f"'{table}' holds other shapes than 3D triangles")
        corners.append(points.reshape(-1, 4, 3)[:, :3])
    return np.concatenate(corners)


def _opened(path: Path) -> gdal.Dataset:
    if not path.exists():
        return gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
    return gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_UPDATE, allowed_drivers=["GPKG"])


def _insert(database: sqlite3.Connection, table: str, tin: Tin, progress: Progress) -> None:
    query = "SELECT srs_id FROM gpkg_geometry_columns WHERE table_name = ?"
    (srs_id,) = database.execute(query, (table,)).fetchone()
    quoted = '"' + table.replace('"', '""') + '"'
    insert = f"INSERT INTO {quoted} VALUES (NULL, ?, ?, ?, ?)"  # nosec B608
    about = ELEVATION_UNIT_SYMBOLS[tin.unit], tin.made_from.name.lower()
    scales = _rise_per_gradient(tin)
    for start in range(0, len(tin.corners), FACES_AT_A_TIME):
        progress.report(start / len(tin.corners))
        corners = tin.corners[start : start + FACES_AT_A_TIME]
        blobs = np.zeros(len(corners), BLOB)
        blobs["header"], blobs["srs_id"], blobs["byte_order"] = b"GP\0\1", srs_id, 1
        blobs["counts"], blobs["ring"] = (POLYGON_Z, 1, 4), corners[:, [0, 1, 2, 0]]
        percents = (100 * np.hypot(*(gradients(corners) * scales).T)).round(2)
        rows = zip(blobs.view(f"V{BLOB.itemsize}").tolist(), percents.tolist(), strict=True)
        database.executemany(insert, ((blob, percent, *about) for blob, percent in rows))
    xy = tin.corners[..., :2].reshape(-1, 2)
    database.execute(
        "UPDATE gpkg_contents SET min_x = ?, min_y = ?, max_x = ?, max_y = ? WHERE table_name = ?",
        (*xy.min(axis=0).tolist(), *xy.max(axis=0).tolist(), table),
    )


def _rise_per_gradient(tin: Tin) -> Floats:
    """Turns the elevations per unit east and north into feet per foot."""
    x, y = np.median(tin.corners[:, 0, :2], axis=0).tolist()
    return FEET_PER_UNIT[tin.unit] / np.array(ground_feet_per_unit(tin.crs_wkt, x, y))
