"""Writes a sheet set's linework as a DXF, on named layers and in the plan's own coordinates."""

from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal, ogr
from shapely import Geometry

from ...model.pens import pens
from ...model.roles import AREA
from ...terrain.gdal_support import gdal_errors
from .drawing import MapMark
from .label_placement import PlacedLabel
from .sheet_set import SheetSet

# GDAL 3.11 began to write the drawing's unit, and says inches unless it is told.
UNITS_FROM = 3_110_000


@gdal_errors()
def write_dxf(path: Path, sheets: SheetSet) -> None:
    """Writes the linework on its pens' CAD layers, and the labels on a layer for each map.

    Contours keep their elevations. GDAL's driver writes the file.
    """
    crs, options = sheets.crs, []
    if int(gdal.VersionInfo()) >= UNITS_FROM:
        options = [f"INSUNITS={'FEET' if crs.feet_per_unit == 1 else 'METERS'}"]
    with gdal.GetDriverByName("DXF").Create(str(path), 0, 0, 0, 0, options) as drawing:
        entities = drawing.CreateLayer("entities")
        for mark in sheets.linework:
            pen, shape, is_area = pens()[mark.pen], mark.geometry, mark.dimension == AREA
            # As polygons they would become hatches, which nobody can snap to.
            for part in shapely.get_rings(shape) if is_area else [shape]:
                part = crs.to_crs(shapely.LineString(part) if is_area else part)
                if mark.elevation_ft is not None:
                    part = shapely.force_3d(part, mark.elevation_ft / crs.feet_per_unit)
                _add(entities, pen.cad_layer, part)
        inch = sheets.feet_per_inch / crs.feet_per_unit
        for series, composed in sheets.lettered:
            name = f"C-ANNO-{series.value}"
            for mark in composed.leaders:
                _add(entities, name, crs.to_crs(_with_symbol(mark, sheets.feet_per_inch)))
            for label in composed.labels:
                point = crs.to_crs(shapely.Point(label.middle))
                _add(entities, name, point, _text_style(label, inch))


def _with_symbol(mark: MapMark, feet_per_inch: float) -> Geometry:
    """Returns one line: the ring around a number, or a leader or an arrow with its head."""
    size_ft = pens()[mark.pen].size_mm / 25.4 * feet_per_inch
    if not mark.geometry.length:
        return shapely.LineString(mark.geometry.buffer(size_ft / 2).exterior)
    *_, before, tip = xy = shapely.get_coordinates(mark.geometry)
    back = (before - tip) / np.hypot(*(before - tip)) * size_ft
    aside = np.array([-back[1], back[0]]) / 4
    return shapely.LineString([*xy, tip + back + aside, tip + back - aside, tip])


def _add(entities: ogr.Layer, layer_name: str, shape: Geometry, style: str = "") -> None:
    feature = ogr.Feature(entities.GetLayerDefn())
    feature.SetField("Layer", layer_name)
    feature.SetGeometry(ogr.CreateGeometryFromWkb(shapely.to_wkb(shape, flavor="iso")))
    if style:
        feature.SetStyleString(style)
    entities.CreateFeature(feature)


def _text_style(label: PlacedLabel, units_per_inch: float) -> str:
    text = "\n".join(label.lines).replace("\\", "\\\\").replace('"', '\\"')
    height = label.style.height_in * units_per_inch
    return f'LABEL(t:"{text}",s:{height:.4f}g,a:{np.degrees(label.angle_rad):.2f},p:5)'
