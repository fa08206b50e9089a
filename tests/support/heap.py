"""A job's files as a designer has them: a drawing, a design surface, county data and soils."""

import zipfile
from pathlib import Path

import numpy as np
import shapely

from . import drawings, soils
from .ground import Pad, level
from .inputs import ORIGIN, dem, layer, saved, square
from .landxml import landxml

PAD, SHIFT = Pad(h=1.5, turn_deg=20), np.array([*ORIGIN, 0])


def drawing(*more):
    fence = drawings.line("C-ESC-SILT", *drawings.at((-70, -60), (70, -60)))
    return drawings.dxf(
        drawings.outline("PROP-LINE", square(160)),
        drawings.outline("LOD", square(140)),
        fence,
        *more,
    )


def design():
    return landxml(PAD.triangles() + SHIFT, path="design.xml")


def heap():
    """`PAD` on level ground, inside limits of 140 ft square, 30 ft from a stream."""
    tiles = [
        dem(level, bounds, 2, name=f"tile_{side}.tif")
        for side, bounds in (("west", (-120, -120, 0, 120)), ("east", (0, -120, 120, 120)))
    ]
    lines = [shapely.LineString([(x, -300), (x, 300)]) for x in (100, 90)]
    saved(layer(*lines, FCODE=["46006", "42800"], FTYPE=["460", "428"]), "NHDFlowline.shp")
    with zipfile.ZipFile("county.zip", "w") as packed:
        for file in (*map(Path, tiles), *Path().glob("NHDFlowline.*")):
            packed.write(file, f"download/{file.name}")
        packed.writestr("../" * 20 + str(Path("escaped.prj").absolute()), "")
    other = drawings.polyline("TS-1", drawings.at(*drawings.corners(9, 60, 60)), closed=True)
    return [drawing(other), design(), "county.zip", soils.zipped(soils.download())]
