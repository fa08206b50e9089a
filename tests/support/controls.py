"""Sites for the checks of controls, and for drafting them."""

import numpy as np
from osgeo import gdal
from scipy import ndimage
from shapely import box, multipoints

from .inputs import DANE, FEET_PER_METRE, layer, raw_layer, write_raster
from .plans import add

UTM = "EPSG:26915"


def controls(*drawn, crs=DANE):
    """Each is a shape, a type and its details. They keep their order within a kind of shape."""
    layers = []
    for kind in dict.fromkeys(shape.geom_type for shape, _, _ in drawn):
        own = [
            (shape, {"type": key, **details})
            for shape, key, details in drawn
            if shape.geom_type == kind
        ]
        names = {name for _, values in own for name in values}
        columns = {name: [str(values.get(name, "")) for _, values in own] for name in names}
        layers.append(layer(*(shape for shape, _ in own), crs=crs, title=kind, **columns))
    return layers


def pad_on_lidar(path, east_m, south_m, half_m=(22, 14), room_m=32):
    """A level pad with 3:1 cut and fill, that far from the DEM's northwest corner."""
    with gdal.Open(str(path)) as raster:
        ground_m, geotransform = raster.ReadAsArray().astype(float), raster.GetGeoTransform()
    rows, columns = np.indices(ground_m.shape) + 0.5
    away = np.abs(columns - east_m) - half_m[0], np.abs(rows - south_m) - half_m[1]
    out_m = np.hypot(*np.maximum(away, 0))
    top_m = ground_m[out_m == 0].mean()
    graded_m = ground_m.clip(top_m - out_m / 3, top_m + out_m / 3)
    patches, _ = ndimage.label(graded_m != ground_m)
    is_graded = np.isin(patches, patches[(out_m == 0) & (patches > 0)])
    x, y = geotransform[0] + columns[is_graded], geotransform[3] - rows[is_graded]
    limits = multipoints(np.column_stack([x, y])).convex_hull.buffer(10 / FEET_PER_METRE)
    return {
        "SITE": raw_layer("Polygon", [box(*limits.buffer(room_m).bounds).wkt], UTM),
        "DISTURBANCE": raw_layer("Polygon", [limits.wkt], UTM),
        "EXISTING_DEM": str(path),
        "PROPOSED_DEM": write_raster(np.where(is_graded, graded_m, ground_m), geotransform, UTM),
        "Z_UNIT": 2,
    }


def season(plan, phase="", year=2027):
    """Gives a plan the schedule of one summer's work."""
    for activity, starts, ends in (
        ("controls", "04-28", "04-30"),
        ("rough_grading", "05-03", "06-30"),
        ("final_grading", "07-01", "07-09"),
        ("stabilization", "07-12", "07-14"),
        ("removal", "09-15", "09-16"),
    ):
        dates = {"starts": f"{year}-{starts}", "ends": f"{year}-{ends}"}
        add(plan, "schedule", phase=phase, activity=activity, **dates)
