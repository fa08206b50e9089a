"""Writes a sheet set's linework as a DXF, on named layers and in the plan's own coordinates."""

from pathlib import Path

import shapely
from osgeo import gdal, ogr
from shapely import Geometry

from ..documents.sheets.placing import Label
from ..documents.sheets.sheet_set import SITE_MAPS, SheetSet
from ..model.pens import pens
from ..model.shapes import AREA
from .gdal_support import gdal_errors

# GDAL 3.11 began to write the drawing's unit, and says inches unless it is told.
UNITS_FROM = 3_110_000


@gdal_errors()
def write_dxf(path: Path, sheets: SheetSet) -> None:
    frame, options = sheets.frame, []
    if int(gdal.VersionInfo()) >= UNITS_FROM:
        is_feet = frame.feet_per_unit == 1
        options = [f"INSUNITS={'FEET' if is_feet else 'METERS'}"]
    with gdal.GetDriverByName("DXF").Create(str(path), 0, 0, 0, 0, options) as drawing:
        entities = drawing.CreateLayer("entities")
        for mark in sheets.linework:
            pen, shape = pens()[mark.pen], mark.geometry
            # As polygons they would become hatches, which nobody can snap to.
            is_area = shapely.get_dimensions(shape) == AREA
            for part in shapely.get_rings(shape) if is_area else [shape]:
                part = frame.to_crs(shapely.LineString(part) if is_area else part)
                if mark.elevation_ft is not None:
                    part = shapely.force_3d(part, mark.elevation_ft / frame.feet_per_unit)
                _add(entities, pen.cad_layer, part)
        for series in SITE_MAPS:
            for label in sheets.labels.get(series, ()):
                point = frame.to_crs(shapely.Point(label.middle))
                inch = sheets.feet_per_inch / frame.feet_per_unit
                _add(entities, f"C-ANNO-{series.value}", point, _text_style(label, inch))


def _add(entities: ogr.Layer, layer_name: str, shape: Geometry, style: str = "") -> None:
    feature = ogr.Feature(entities.GetLayerDefn())
    feature.SetField("Layer", layer_name)
    feature.SetGeometry(ogr.CreateGeometryFromWkb(shapely.to_wkb(shape, flavor="iso")))
    if style:
        feature.SetStyleString(style)
    entities.CreateFeature(feature)


def _text_style(label: Label, units_per_inch: float) -> str:
    text = "\n".join(label.lines).replace("\\", "\\\\").replace('"', '\\"')
    height = label.style.height_in * units_per_inch
    return f'LABEL(t:"{text}",s:{height:.4f}g,a:{label.angle_deg:.2f},p:5)'
