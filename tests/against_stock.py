"""A whole review against a chain of stock QGIS and GRASS algorithms: their times and errors.

The site is 10 acres on a 2 % plane, with a level pad whose sides are built at exactly 4:1.
`make bench` runs it.
"""

import contextlib
import os
import tempfile
import time
from pathlib import Path

import checkout
import numpy as np
import peers
from osgeo import gdal
from scipy.spatial import ConvexHull
from shapely import LineString, Point, Polygon, box

from support.ground import BASE_FT, plane, rounded
from support.inputs import dem, layer, saved, square
from support.running import EVERY_FILE, run

RUNS = 3
HALF_SITE_FT, HALF_DEM_FT = 330, 630
HALF_TOP_FT, TOP_FT, RUN = np.array([120, 80]), BASE_FT + 8, 4
EXISTING = plane(2, 160)
STREAM, PILE = LineString([(-600, -300), (600, -300)]), Point(-200, -255.2).buffer(20)


def proposed(x, y):
    out_ft = np.maximum(np.maximum(np.abs(x) - HALF_TOP_FT[0], np.abs(y) - HALF_TOP_FT[1]), 0)
    return np.maximum(EXISTING(x, y), TOP_FT - out_ft / RUN)


def closed_forms():
    """The fill is a convex solid, whose corners are the top's and the toe's."""
    signs = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    top = signs * HALF_TOP_FT
    rise = EXISTING(*signs.T) - BASE_FT
    toe = top + signs * ((TOP_FT - EXISTING(*top.T)) / (1 / RUN + rise))[:, None]
    corners = np.vstack([np.c_[top, np.full(4, TOP_FT)], np.c_[toe, EXISTING(*toe.T)]])
    return {
        "fill, cu yd": ConvexHull(corners).volume / 27,
        "matting, sq ft": Polygon(toe).area - Polygon(top).area,
        "pile to stream, ft": PILE.distance(STREAM),
        "acres leaving east": 660**2 * np.tan(np.radians(20)) / 2 / 43560,
    }


def inputs():
    return {
        "SITE": saved(layer(square(2 * HALF_SITE_FT)), "site.gpkg"),
        "DISTURBANCE": saved(layer(box(-240, -280, 200, 150)), "limits.gpkg"),
        "STOCKPILES": saved(layer(PILE, name=["A"]), "piles.gpkg"),
        "HYDROGRAPHY": [saved(layer(STREAM), "stream.gpkg")],
        "EXISTING_DEM": dem(rounded(EXISTING), HALF_DEM_FT),
        "PROPOSED_DEM": dem(rounded(proposed), HALF_DEM_FT),
    }


def ours(given):
    start = time.perf_counter()
    result = run("review", **given, **EVERY_FILE)
    seconds = time.perf_counter() - start
    reaches = run("drainage", SITE=given["SITE"], EXISTING_DEM=given["EXISTING_DEM"]).rows(
        "REACHES"
    )
    return seconds, (
        result["FILL_CY"],
        result["MATTING_SQFT"],
        result.finding("stockpile_setback/A")["measured"],
        sum(row["onsite_acres"] for row in reaches if row["side"] == "east"),
    )


def step(algorithm, output="OUTPUT", **parameters):
    import processing

    outputs = [output] if isinstance(output, str) else output
    results = processing.run(algorithm, parameters | dict.fromkeys(outputs, "TEMPORARY_OUTPUT"))
    return results[output] if isinstance(output, str) else results


def polygons_of(raster, within):
    """Where it is 1."""
    shapes = step("gdal:polygonize", INPUT=raster, FIELD="value")
    chosen = step("native:extractbyexpression", INPUT=shapes, EXPRESSION='"value" = 1')
    return step("native:clip", INPUT=step("native:fixgeometries", INPUT=chosen), OVERLAY=within)


def calculated(expression, *rasters):
    names = [f'"{Path(raster).stem}@1"' for raster in rasters]
    return step("native:rastercalc", LAYERS=list(rasters), EXPRESSION=expression.format(*names))


def stock(given):
    """Its measurements only: no findings, maps or report."""
    before, after = given["EXISTING_DEM"], given["PROPOSED_DEM"]
    limits, site, [stream] = given["DISTURBANCE"], given["SITE"], given["HYDROGRAPHY"]
    start = time.perf_counter()
    change = calculated("{1} - {0}", before, after)
    polygons_of(calculated("abs({0}) >= 0.1", change), site)
    zone = step("native:buffer", INPUT=stream, DISTANCE=200)
    volumes_cuft = []
    for mask in (limits, zone):
        clipped = step("gdal:cliprasterbymasklayer", INPUT=change, MASK=mask, NODATA=-9999)
        volumes_cuft += [
            step("native:rastersurfacevolume", [], INPUT=clipped, LEVEL=0, METHOD=method)["VOLUME"]
            for method in (0, 1)
        ]
    step("native:difference", INPUT=site, OVERLAY=step("native:buffer", INPUT=stream, DISTANCE=25))
    gaps = step("native:shortestline", SOURCE=given["STOCKPILES"], DESTINATION=stream)
    steep, ways = [], []
    for ground, within in ((before, site), (after, limits)):
        percent = step("gdal:slope", INPUT=ground, AS_PERCENT=True)
        steep.append(polygons_of(calculated("{0} >= 25", percent), within))
        filled = step("native:fillsinkswangliu", "OUTPUT_FILLED_DEM", INPUT=ground, MIN_SLOPE=0)
        polygons_of(calculated("{0} - {1} >= 0.5", filled, ground), site)
        wanted = ["accumulation", "drainage", "stream", "basin", "length_slope"]
        routed = step(
            "grass:r.watershed", wanted, elevation=ground, threshold=21780, **{"-s": True}
        )
        for raster in (routed["stream"], routed["basin"]):
            shapes = step("native:fixgeometries", INPUT=step("gdal:polygonize", INPUT=raster))
            step("native:clip", INPUT=shapes, OVERLAY=site)
        ways.append(routed["drainage"])
    seconds = time.perf_counter() - start
    return seconds, (
        volumes_cuft[0] / 27,
        sum(feature.geometry().area() for feature in steep[1].getFeatures()),
        next(gaps.getFeatures())["distance"],
        acres_leaving_east(ways[0]),
    )


def acres_leaving_east(drainage):
    """Follows GRASS's directions, which count from the northeast, anticlockwise."""
    with gdal.Open(drainage) as raster:
        angles = np.abs(raster.ReadAsArray()) * np.pi / 4
    low, high = HALF_DEM_FT - HALF_SITE_FT, HALF_DEM_FT + HALF_SITE_FT
    cells, count = np.mgrid[low:high, low:high].reshape(2, -1), 0
    while cells.size:
        angle = angles[*cells]
        cells = cells + np.rint([-np.sin(angle), np.cos(angle)]).astype(int)
        count += np.sum(cells[1] == high)
        cells = cells[:, ((cells >= low) & (cells < high)).all(axis=0)]
    return count / 43560


def start_grass():
    os.environ["PATH"] += f"{os.pathsep}{peers.PREFIX / 'bin'}"
    os.environ["GISBASE"] = peers.run("grass", "--config", "path").strip()
    from processing.core.Processing import Processing

    Processing.initialize()


def main():
    given, truths = inputs(), closed_forms()
    trials = [(ours(given), stock(given)) for _ in range(RUNS)]
    (our_s, our_values), (stock_s, stock_values) = (min(side) for side in zip(*trials, strict=True))
    print(f"10 acres at 1 ft cells, two surfaces; the best of {RUNS} runs")
    print(
        f"  A whole review: {our_s:.1f} s. The stock chain: {stock_s:.1f} s, "
        f"{stock_s / our_s:.1f} x"
    )
    for (name, truth), our, their in zip(truths.items(), our_values, stock_values, strict=True):
        errors = [f"{100 * (value / truth - 1):+.2f} %" for value in (our, their)]
        print(f"  {name}: {truth:,.2f}; ours {errors[0]}, stock {errors[1]}")


if __name__ == "__main__":
    checkout.start_qgis()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        start_grass()
        main()
