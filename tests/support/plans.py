"""Plan files, read and edited as any GIS would, by the format that docs/plan-file.md gives."""

import csv
import shutil
from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal, ogr
from shapely import LineString, Point, affinity, box

from .ground import BASE_FT, plane
from .inputs import NOTHING_NEAR, ORIGIN, dem, layer, placed, write_raster
from .running import run


def new_plan(name="plan.gpkg", **inputs):
    return run("newplan", OUTPUT=str(Path(name).absolute()), **inputs)["OUTPUT"]


def copied(plan, name="plan.gpkg"):
    """Much quicker than making the plan again."""
    return str(shutil.copy(plan, Path(name).absolute()))


def records(plan, table):
    """With any geometry under "shape", in feet from the origin."""
    with gdal.OpenEx(plan, gdal.OF_VECTOR) as opened:
        rows = []
        for feature in opened.GetLayerByName(table):
            rows.append(feature.items())
            if geometry := feature.GetGeometryRef():
                shape = shapely.from_wkb(bytes(geometry.ExportToIsoWkb()))
                rows[-1]["shape"] = affinity.translate(shape, -ORIGIN[0], -ORIGIN[1])
        return rows


def values(plan, table):
    return {row["key"]: row["value"] for row in records(plan, table)}


def add(plan, table, shape=None, **columns):
    with gdal.OpenEx(plan, gdal.OF_VECTOR | gdal.OF_UPDATE) as opened:
        target = opened.GetLayerByName(table)
        feature = ogr.Feature(target.GetLayerDefn())
        for name, value in columns.items():
            feature.SetField(name, value)
        if shape is not None:
            drawn = ogr.CreateGeometryFromWkb(placed(shape).wkb)
            feature.SetGeometry(ogr.ForceTo(drawn, target.GetGeomType()))
        target.CreateFeature(feature)


def sql(plan, statement):
    with gdal.OpenEx(plan, gdal.OF_VECTOR | gdal.OF_UPDATE) as opened:
        opened.ExecuteSQL(statement)


def put(plan, table, **entries):
    for key, value in entries.items():
        sql(plan, f"DELETE FROM {table} WHERE key = '{key}'")
        add(plan, table, key=key, value=value)


def checklist_of(plan):
    """Each row of the CSV, by its item."""
    with Path(run("checklist", PLAN=plan)["CSV"]).open(encoding="utf-8-sig", newline="") as file:
        return {row["item"]: row for row in csv.DictReader(file)}


def quadrangle(name="quad.tif"):
    """A stand-in for a USGS map, in UTM: green, with a darker line every kilometre."""
    west, south, east, north = placed(box(-2e4, -2e4, 2e4, 2e4), "EPSG:26916").bounds
    x, y = np.meshgrid(np.arange(west, east, 20), np.arange(north, south, -20))
    on_line = (x % 1000 < 20) | (y % 1000 < 20)
    bands = np.stack([np.where(on_line, 90, level) for level in (200, 230, 180)])
    geotransform = (west, 20, 0, north, 0, -20)
    return write_raster(bands, geotransform, "EPSG:26916", name=name, kind=gdal.GDT_Byte)


def house_lot():
    """Half an acre, 121 by 180 ft, with a house on a pad whose sides fall at 5:1."""
    ground, house = plane(4, 160), box(35, 70, 85, 110)

    def graded(x, y):
        out_ft = np.hypot(x - x.clip(28, 92), y - y.clip(63, 117))
        return ground(x, y).clip(BASE_FT + 3.5 - out_ft / 5, BASE_FT + 3.5 + out_ft / 5)

    limits = box(8, 30, 113, 140).union(box(60, -14, 100, 30))
    dates = {"date_in": ["2027-05-03"], "date_out": ["2027-10-15"]}
    return NOTHING_NEAR | {
        "NONE_PRESENT": [0, 1, 2, 4, 5],
        "SITE": layer(box(0, 0, 121, 180), name=["Lot 7"]),
        "ONE_TWO_FAMILY": True,
        "EXISTING_DEM": dem(ground, (-250, -250, 370, 430)),
        "PROPOSED_DEM": dem(graded, (0, 20, 121, 160)),
        "DISTURBANCE": layer(limits),
        "STOCKPILES": layer(Point(24, 125).buffer(10), name=["A"], protection=["Tarp"]),
        "ROADS": [
            layer(LineString([(-300, -27), (400, -27)]), name=["Elm Street"], width_ft=["26"])
        ],
        "STRUCTURES": [
            layer(
                house,
                box(66, -14, 82, 70),
                name=["house", "driveway"],
                kind=["building", "paving"],
                status=["proposed", "proposed"],
            )
        ],
        "UTILITIES": layer(
            LineString([(92, -20), (92, 60), (85, 75)]),
            LineString([(62, -20), (62, 70)]),
            name=["sewer lateral", "gas"],
            method=["open cut", "bored"],
        ),
        "CONTROLS": [
            layer(LineString([(10, 60), (10, 33), (58, 33)]), type=["Silt fence"], **dates),
            layer(
                box(66, -14, 82, 36),
                type=["tracking pad"],
                material=["3 in stone"],
                depth_in=["12"],
                **dates,
            ),
        ],
    }


def quarter_section(cell_ft=5.0):
    """160 acres of rolling ground, with a creek across it and two pads graded into it."""

    def ground(x, y):
        creek_ft = np.abs(y - 900 - 150 * np.sin(x / 400))
        return (
            BASE_FT
            + 0.004 * x
            + 30 * np.tanh(creek_ft / 900)
            + 3 * np.sin(x / 210) * np.sin(y / 330) * np.tanh(creek_ft / 300)
        )

    pads = {box(300, 1600, 1100, 2200): 926.5, box(1600, 1650, 2300, 2300): 931.5}

    def graded(x, y):
        elevations_ft = ground(x, y)
        for pad, level_ft in pads.items():
            west, south, east, north = pad.bounds
            out_ft = np.hypot(x - x.clip(west, east), y - y.clip(south, north))
            top_ft = level_ft + 0.01 * (y.clip(south, north) - (south + north) / 2)
            elevations_ft = elevations_ft.clip(top_ft - out_ft / 4, top_ft + out_ft / 4)
        return elevations_ft

    along = np.arange(-600, 3300, 20.0)
    creek = LineString(np.column_stack([along, 900 + 150 * np.sin(along / 400)]))
    fence = {"type": ["silt fence"], "date_in": ["2027-04-05"], "date_out": ["2027-11-01"]}
    return {
        "NONE_PRESENT": [1, 2, 4, 5],
        "SITE": layer(box(0, 0, 2640, 2640), name=["Quarter Section Business Park"]),
        "EXISTING_DEM": dem(ground, (-600, -600, 3240, 3240), cell_ft),
        "PROPOSED_DEM": dem(graded, (200, 1500, 2400, 2400), cell_ft),
        "DISTURBANCE": layer(box(200, 1500, 2400, 2400)),
        "STOCKPILES": layer(Point(1350, 1900).buffer(60), name=["A"]),
        "HYDROGRAPHY": [layer(creek, name=["Section Creek"], kind=["stream"])],
        "ROADS": [layer(LineString([(-600, 2673), (3240, 2673)]), name=["County Highway"])],
        "CONTROLS": [layer(LineString([(215, 1800), (215, 1515), (2385, 1515)]), **fence)],
    }
