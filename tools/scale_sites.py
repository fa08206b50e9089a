"""The sites of the scale benchmark. Shapes and ground are in feet from ORIGIN."""

import json
import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from benchmark_import import ORIGIN
from numpy.typing import NDArray
from osgeo import gdal, osr
from shapely import Geometry, affinity

gdal.UseExceptions()

CRS = "EPSG:8193"
SQFT_PER_ACRE = 43_560
NODATA = -9999
MOSAIC_CELLS, TILE_CELLS, COUNTY_CELL_FT = 100_000, 1000, 2
TILE_FT = TILE_CELLS * COUNTY_CELL_FT
TILE_SOURCE = """<ComplexSource><SourceFilename relativeToVRT="1">{name}</SourceFilename>
<SourceBand>1</SourceBand><SourceProperties RasterXSize="{size}" RasterYSize="{size}"
DataType="Float32" BlockXSize="256" BlockYSize="256"/>
<SrcRect xOff="0" yOff="0" xSize="{size}" ySize="{size}"/>
<DstRect xOff="{x}" yOff="{y}" xSize="{size}" ySize="{size}"/>
<NODATA>-9999</NODATA></ComplexSource>"""
Floats = NDArray[np.float64]
Ground = Callable[[Floats, Floats], Floats]
Box = tuple[float, float, float, float]
Inputs = dict[str, Any]


def write_layer(path: Path, shapes: Iterable[Geometry], **columns: list[str]) -> str:
    """Each column's values are repeated for as long as there are shapes."""
    features = [
        {
            "type": "Feature",
            "geometry": affinity.translate(shape, *ORIGIN).__geo_interface__,
            "properties": {name: values[n % len(values)] for name, values in columns.items()},
        }
        for n, shape in enumerate(shapes)
    ]
    text = json.dumps({"type": "FeatureCollection", "features": features})
    gdal.VectorTranslate(f"{path}.gpkg", text, dstSRS=CRS, reproject=False).Close()
    return f"{path}.gpkg"


def write_dem(
    path: Path, ground: Ground, box: Box, cell_ft: float, whole: Box | None = None
) -> str:
    """The file spans `whole`, and is sparse outside `box`."""
    west, south, east, north = whole or box
    size = round((east - west) / cell_ft), round((north - south) / cell_ft)
    options = ["TILED=YES", "SPARSE_OK=YES", "BIGTIFF=IF_SAFER", "COMPRESS=DEFLATE", "ZLEVEL=1"]
    with gdal.GetDriverByName("GTiff").Create(path, *size, 1, gdal.GDT_Float32, options) as file:
        file.SetGeoTransform((ORIGIN[0] + west, cell_ft, 0, ORIGIN[1] + north, 0, -cell_ft))
        file.SetProjection(osr.GetUserInputAsWKT(CRS))
        band = file.GetRasterBand(1)
        band.SetNoDataValue(NODATA)
        band.SetUnitType("ft")
        x = np.arange(box[0] + cell_ft / 2, box[2], cell_ft)
        y = np.arange(box[3] - cell_ft / 2, box[1], -cell_ft)
        column, row = round((box[0] - west) / cell_ft), round((north - box[3]) / cell_ft)
        for first in range(0, len(y), 256):
            band.WriteArray(ground(x[None], y[first : first + 256, None]), column, row + first)
    return str(path)


def square(half_ft: float) -> Box:
    return -half_ft, -half_ft, half_ft, half_ft


def county(folder: Path) -> tuple[Inputs, dict[str, str]]:
    """Ten acres on a hillside, and three DEMs of it. Every tile has the same hill."""

    def hills(x: Floats, y: Floats) -> Floats:
        return 900 - 15 * (np.cos(2 * np.pi * x / TILE_FT) + np.cos(2 * np.pi * y / TILE_FT))

    whole, near = square(MOSAIC_CELLS * COUNTY_CELL_FT / 2), (-2000, -2000, 4000, 4000)
    write_dem(tile := folder / "tile.tif", hills, (0, 0, TILE_FT, TILE_FT), COUNTY_CELL_FT)
    sources = []
    for y in range(0, MOSAIC_CELLS, TILE_CELLS):
        for x in range(0, MOSAIC_CELLS, TILE_CELLS):
            # A name of its own, or GDAL would open the file only once.
            (folder / (name := f"tile_{x}_{y}.tif")).hardlink_to(tile)
            sources.append(TILE_SOURCE.format(name=name, size=TILE_CELLS, x=x, y=y))
    (mosaic := folder / "county.vrt").write_text(
        f'<VRTDataset rasterXSize="{MOSAIC_CELLS}" rasterYSize="{MOSAIC_CELLS}"><SRS>{CRS}</SRS>'
        f"<GeoTransform>{ORIGIN[0] + whole[0]}, {COUNTY_CELL_FT}, 0, {ORIGIN[1] + whole[3]}, 0, "
        f'-{COUNTY_CELL_FT}</GeoTransform><VRTRasterBand dataType="Float32" band="1">'
        f"<NoDataValue>{NODATA}</NoDataValue><UnitType>ft</UnitType>{''.join(sources)}"
        "</VRTRasterBand></VRTDataset>"
    )
    site = write_layer(folder / "site", [shapely.box(670, 100, 1330, 760)])
    return {"SITE": site, "WHOLE_SITE": True, "COUNTY": "Dane"}, {
        "clipped": write_dem(folder / "clipped.tif", hills, near, COUNTY_CELL_FT),
        f"VRT of {len(sources):,} tiles": str(mosaic),
        "sparse GeoTIFF": write_dem(folder / "sparse.tif", hills, near, COUNTY_CELL_FT, whole),
    }


def valley(folder: Path) -> tuple[Inputs, float]:
    """Ten acres at the foot of a V of 10 square miles, and the acres that drain onto them.

    Water moves 2 ft towards the axis for each 1 ft down it, so two triangles pass the site by.
    """
    half_ft, site_ft, upslope_sqft = 8000, 660, 10 * 5280**2
    passing_sqft = (half_ft - site_ft / 2) ** 2 / 2
    length_ft = (upslope_sqft + passing_sqft + site_ft**2) / (2 * half_ft)

    def ground(x: Floats, y: Floats) -> Floats:
        return 1200 - 0.02 * abs(abs(x) - half_ft) - 0.01 * abs(y - length_ft)

    box = (-half_ft - 600, -600, half_ft + 600, round(length_ft, -2) + 600)
    site = write_layer(folder / "site", [shapely.box(-site_ft / 2, 0, site_ft / 2, site_ft)])
    dem = write_dem(folder / "valley.tif", ground, box, COUNTY_CELL_FT)
    inputs = {"SITE": site, "EXISTING_DEM": dem, "WHOLE_SITE": True, "COUNTY": "Dane"}
    return inputs, upslope_sqft / SQFT_PER_ACRE


def road(folder: Path, turn_deg: float, as_tins: bool, around_ft: float = 400) -> Inputs:
    """A fill 5,000 by 24 ft on top and 2 ft high, with 3:1 sides, on level ground."""
    cos, sin = math.cos(math.radians(turn_deg)), math.sin(math.radians(turn_deg))

    def ring(out_ft: float) -> Floats:
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (2500 + out_ft, 12 + out_ft)
        return corners @ np.array([(cos, sin), (-sin, cos)])

    def level(x: Floats, y: Floats) -> Floats:
        return 900 + 0 * (x + y)

    def filled(x: Floats, y: Floats) -> Floats:
        out_ft = np.maximum(abs(x * cos + y * sin) - 2500, abs(y * cos - x * sin) - 12)
        return 900 + (2 - out_ft / 3).clip(0, 2)

    def triangles(*quads: Floats) -> list[Geometry]:
        halves = [quad[half] for quad in quads for half in ([0, 1, 2], [0, 2, 3])]
        return list(shapely.polygons(halves))

    site = shapely.Polygon(ring(36))
    box: Box = tuple(np.round(site.envelope.buffer(around_ft).bounds).tolist())
    inputs = {
        "SITE": write_layer(folder / "site", [site]),
        "DISTURBANCE": write_layer(folder / "limits", [shapely.Polygon(ring(11))]),
        "COUNTY": "Dane",
    }
    if not as_tins:
        return inputs | {
            "EXISTING_DEM": write_dem(folder / "existing.tif", level, box, 1),
            "PROPOSED_DEM": write_dem(folder / "proposed.tif", filled, box, 1),
        }
    top, toe, ground = (
        np.column_stack([xy, np.full(4, elevation_ft)])
        for xy, elevation_ft in ((ring(0), 902), (ring(6), 900), (ring(36 + around_ft), 900))
    )
    sides = [np.array([top[n - 1], toe[n - 1], toe[n], top[n]]) for n in range(4)]
    return inputs | {
        "EXISTING_TIN": write_layer(folder / "existing", triangles(ground)),
        "PROPOSED_TIN": write_layer(folder / "proposed", triangles(top, *sides)),
        "Z_UNIT": 1,
    }


def subdivision(folder: Path, acres: int, count: int, vertices: int) -> Inputs:
    """Rolling ground at 1 ft cells, with a mound on every 2 acres.

    It has `count` each of wetlands, streams, soils, fences and piles, and every shape has about
    `vertices`.
    """
    half_ft = round(math.sqrt(acres * SQFT_PER_ACRE) / 2)
    work_ft = half_ft - 60

    def existing(x: Floats, y: Floats) -> Floats:
        return 900 + 0.03 * y + 3 * np.sin(x / 90) * np.cos(y / 140) + 0.2 * np.sin(x / 13 + y / 17)

    def proposed(x: Floats, y: Floats) -> Floats:
        from_top_ft = np.hypot((x + 150) % 300 - 150, (y + 150) % 300 - 150)
        inside_ft = work_ft - 10 - np.maximum(abs(x), abs(y))
        return existing(x, y) + (np.minimum(80 - from_top_ft, inside_ft) / 3).clip(0, 5)

    def wavy(shape: Geometry) -> Geometry:
        """Neighbours still meet, since a point's shift depends only on where it is."""
        dense = shape.segmentize(shape.length / vertices)
        return shapely.transform(dense, lambda xy: xy + np.sin(xy[:, ::-1] / 9))

    random = np.random.default_rng(1)

    def places(within_ft: float) -> Floats:
        return random.uniform(-within_ft, within_ft, (count, 2))

    def beside() -> Floats:
        """South of the work, where the site drains to."""
        return places(half_ft) * (1, 0.3) - (0, 1.3 * half_ft)

    def lines(middles: Floats) -> list[Geometry]:
        return [wavy(shapely.LineString(xy + np.array([(-40, -5), (40, 5)]))) for xy in middles]

    def discs(middles: Floats) -> list[Geometry]:
        return list(shapely.buffer(shapely.points(middles), 12, quad_segs=vertices // 4))

    land = shapely.box(*square(half_ft + 400))
    units = shapely.voronoi_polygons(shapely.multipoints(places(half_ft)), extend_to=land).geoms
    (schedule := folder / "schedule.csv").write_text(
        "date,cover,practice\n2027-05-01,bare,\n2027-08-01,seed_and_mulch,\n2027-09-30,end,\n"
    )
    return {
        "SITE": write_layer(folder / "site", [wavy(shapely.box(*square(half_ft)))]),
        "DISTURBANCE": write_layer(folder / "limits", [wavy(shapely.box(*square(work_ft)))]),
        "EXISTING_DEM": write_dem(folder / "existing.tif", existing, square(half_ft + 400), 1),
        "PROPOSED_DEM": write_dem(folder / "proposed.tif", proposed, square(half_ft), 1),
        "HYDROGRAPHY": [write_layer(folder / "streams", lines(beside()))],
        "WETLANDS": [write_layer(folder / "wetlands", discs(beside()))],
        "STOCKPILES": write_layer(folder / "piles", discs(places(work_ft - 20))),
        "CONTROLS": [write_layer(folder / "fences", lines(places(work_ft)), type=["silt_fence"])],
        "SOILS": [
            write_layer(
                folder / "soils",
                [wavy(unit & land) for unit in units],
                musym=[f"U{number}" for number in range(count)],
                hydro_group=["B", "C", "A"],
                k_factor=["0.37", "0.28", "0.24", "0.43"],
            )
        ],
        "SCHEDULE": str(schedule),
        "COUNTY": "Dane",
    }
