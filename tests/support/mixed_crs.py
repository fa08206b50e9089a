"""A small job in three CRSs, one of them in degrees, so that every run projects."""

from shapely import box

from .ground import Pad, level
from .inputs import dem, layer, saved, square

# The algorithms that take its layers.
MEASURING = ["review", "disturbedarea", "setbacks", "steepslopes", "drainage"]
PAD = Pad(a=30, b=20, h=3)


def mixed_job():
    """`PAD` on level ground, with a pile 5 ft from a lake."""
    return {
        "SITE": saved(layer(square(70), crs="EPSG:4326"), "site.gpkg"),
        "STOCKPILES": saved(layer(box(24, 26, 30, 32)), "piles.gpkg"),
        "HYDROGRAPHY": [saved(layer(box(35, 0, 50, 50), crs="EPSG:3071"), "lake.gpkg")],
        "EXISTING_DEM": dem(level, 44, 2.0, "EPSG:3071"),
        "PROPOSED_DEM": dem(PAD, 44, 2.0),
    }
