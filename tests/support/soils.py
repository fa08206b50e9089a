"""A made-up Web Soil Survey download: one 100 ft square for each map unit, from west to east."""

import csv
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

from osgeo import gdal, ogr, osr
from pyproj import Transformer
from shapely import Polygon, box

from .place import DANE, ORIGIN

gdal.UseExceptions()

# Each file's table, its width, and the positions of the columns that are filled in.
LAYOUTS = {
    "mapunit": ("mapunit", 24, {"musym": 1, "muname": 2, "mukey": 24}),
    "muaggatt": ("muaggatt", 40, {"wtdepannmin": 7, "hydgrpdcd": 18, "hydclprs": 38, "mukey": 40}),
    "comp": (
        "component",
        109,
        {"comppct_r": 2, "compname": 4, "compkind": 5, "majcompflag": 6, "hydgrp": 80}
        | {"mukey": 108, "cokey": 109},
    ),
    "chorizon": (
        "chorizon",
        171,
        {"hzname": 1, "desgnmaster": 3, "hzdept_r": 7, "kwfact": 112, "kffact": 113}
        | {"cokey": 170, "chkey": 171},
    ),
    "chtexgrp": ("chtexturegrp", 6, {"texture": 1, "rvindicator": 3, "texdesc": 4, "chkey": 5}),
}
TEXTURES = {"SIL": "Silt loam", "L": "Loam", "S": "Sand", "C": "Clay", "MUCK": "Muck"}
TEXTURES |= {"SPM": "Slightly decomposed plant material"}
SERIES, NO_SOIL = "Series", "Miscellaneous area"

# Horizons are a name, the top in cm, Kw, Kf and a texture, and come in no order.
SILT = [
    ("Bt", 25, ".43", ".49", "L"),
    ("Oi", 0, "", "", "SPM"),
    ("2C", 152, ".64", ".64", "C"),
    ("A", 3, ".32", ".37", "SIL"),
    ("C", 90, ".10", ".55", "S"),
]
SAND = [("H1", 0, "", ".15", "S"), ("H2", 20, "", ".17", "S")]
MUCK = [("H1", 0, ".02", ".02", "MUCK"), ("H2", 40, "", "", "MUCK")]
# By symbol: name, group, depth to water in cm, hydric share, and components.
UNITS = {
    "SiB": (
        "Siltville silt loam, 2 to 6 percent slopes",
        *("B/D", 127, 5),
        [("Sandton", SERIES, 30, "A", SAND), ("Siltville", SERIES, 70, "B/D", SILT)],
    ),
    "Sa": ('Sandtón "blow"\r\nsand | loam', "A", "", 0, [("Sandton", SERIES, 100, "A", SAND)]),
    "Mu": ("Mire muck", "A/D", 0, 100, [("Mire", SERIES, 100, "A/D", MUCK)]),
    "UsA": (
        "Urban land-Siltville complex",
        *("", "", 0),
        [("Urban land", NO_SOIL, 60, "", []), ("Siltville", SERIES, 40, "C", SILT)],
    ),
    "GP": (
        "Pits, gravel",
        *("", "", 0),
        [("Pits", NO_SOIL, 95, "", SAND), ("Siltville", SERIES, 5, "B", SILT)],
    ),
    "W": ("Water", "", "", 0, [("Water", "", 100, "", [])]),
}
# What each map unit is rated, by the rules in the manual.
RATED = (
    *("component", "k_factor", "k_subsoil", "hydro_group"),
    *("surface_texture", "subsoil_texture", "water_table_in", "hydric_percent"),
)
RATINGS = {
    "SiB": ("Siltville", 0.32, 0.43, "B/D", "Silt loam", "Loam", 50, 5),
    "Sa": ("Sandton", 0.15, 0.17, "A", "Sand", "Sand", None, 0),
    "Mu": ("Mire", None, None, "A/D", "Muck", "Muck", 0, 100),
    "UsA": ("Siltville", 0.32, 0.43, "C", "Silt loam", "Loam", None, 0),
    "GP": (*[None] * 7, 0),
    "W": (*[None] * 7, 0),
}


def download(folder="wss", *, area="aoi", encoding="utf-8", added_columns=None):
    """With `added_columns`, that many lead each table, and mstabcol.txt says so."""
    root = Path(folder).absolute()
    (root / "spatial").mkdir(parents=True)
    (root / "tabular").mkdir()
    keys = [str(700 + n) for n in range(len(UNITS))]
    _write_map(root / "spatial" / f"soilmu_a_{area}.shp", keys)

    catalogue, added = [], added_columns or 0
    for file, records in _records(keys).items():
        table, width, positions = LAYOUTS[file]
        names = {place + added: name for name, place in positions.items()}
        columns = [names.get(place, f"other{place}") for place in range(1, width + added + 1)]
        catalogue += [[table, place, name] for place, name in enumerate(columns, start=1)]
        rows = [dict(zip(positions, record, strict=True)) for record in records]
        lines = [[row.get(name, "") for name in columns] for row in rows]
        _write(root / "tabular" / f"{file}.txt", lines, encoding)
    if added_columns is not None:
        _write(root / "tabular" / "mstabcol.txt", catalogue, encoding)
    return root


def zipped(folder, name="wss.zip", rename=lambda name: name, **others):
    """`others` are further members, by name."""
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            archive.writestr(rename(file.relative_to(folder).as_posix()), file.read_bytes())
        for other, content in others.items():
            archive.writestr(other, content)
    return Path(name).absolute()


def packaged(folder, case=str.lower, without=""):
    """Its columns take numbers as numbers, as those of a database do."""
    path = str(Path("survey.gpkg").absolute())
    [shapefile] = (folder / "spatial").glob("soilmu_a_*.shp")
    gdal.VectorTranslate(path, str(shapefile), layerName=case("mupolygon"), geometryType="GEOMETRY")
    with closing(sqlite3.connect(path)) as package, package:
        for file, (table, _, places) in LAYOUTS.items():
            if table == without:
                continue
            columns = (
                f"{case(name)} {'TEXT' if name == 'musym' else 'NUMERIC'}" for name in places
            )
            package.execute(f"CREATE TABLE {case(table)} ({', '.join(columns)})")
            with (folder / "tabular" / f"{file}.txt").open(newline="") as text:
                lines = csv.reader(text, delimiter="|")
                rows = [[line[place - 1] or None for place in places.values()] for line in lines]
            package.executemany(
                f"INSERT INTO {table} VALUES ({', '.join('?' * len(places))})", rows
            )
    return path


def _write_map(path, keys):
    to_degrees = Transformer.from_crs(DANE, 4326, always_xy=True)
    with ogr.GetDriverByName("ESRI Shapefile").CreateDataSource(str(path)) as file:
        polygons = file.CreateLayer(path.stem, osr.SpatialReference(osr.SRS_WKT_WGS84_LAT_LONG))
        polygons.CreateFields([ogr.FieldDefn("MUSYM"), ogr.FieldDefn("MUKEY")])
        for n, (musym, mukey) in enumerate(zip(UNITS, keys, strict=True)):
            west, south = ORIGIN[0] + 100 * n, ORIGIN[1]
            ring = to_degrees.itransform(box(west, south, west + 100, south + 100).exterior.coords)
            row = ogr.Feature(polygons.GetLayerDefn())
            row["MUSYM"], row["MUKEY"] = musym, mukey
            row.SetGeometry(ogr.CreateGeometryFromWkb(Polygon(ring).wkb))
            polygons.CreateFeature(row)


def _records(keys):
    records = {file: [] for file in LAYOUTS}
    for mukey, (musym, (name, group, water_cm, hydric, parts)) in zip(
        keys, UNITS.items(), strict=True
    ):
        records["mapunit"].append((musym, name, mukey))
        records["muaggatt"].append((water_cm, group, hydric, mukey))
        for part, kind, percent, own_group, horizons in parts:
            cokey, major = f"{mukey}:{percent}", "Yes" if percent >= 15 else "No "
            records["comp"].append((percent, part, kind, major, own_group, mukey, cokey))
            for horizon, top_cm, kw, kf, texture in horizons:
                chkey = f"{cokey}:{top_cm}"
                records["chorizon"].append((horizon, "", top_cm, kw, kf, cokey, chkey))
                records["chtexgrp"].append(("GR", "No ", "Gravel", chkey))
                records["chtexgrp"].append((texture, "Yes", TEXTURES[texture], chkey))
    return records


def _write(path, lines, encoding):
    def field(value):
        is_text = value and isinstance(value, str)
        return '"' + value.replace('"', '""') + '"' if is_text else str(value)

    text = "".join("|".join(map(field, line)) + "\r\n" for line in lines)
    path.write_bytes(text.encode(encoding))
