"""Reads a layer of contours, or of other lines with elevations. Call it on a Python thread."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import shapely
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProviderRegistry,
    QgsRectangle,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt import sip
from shapely import Geometry

from ...core import wording
from ...core.errors import DemMissesSiteError, InputError
from ...core.importers import files
from ...core.importers.surfaces.find_surfaces import (
    ContourLines,
    elevation_fields,
    surface_of_lines,
)
from ...core.importers.surfaces.source_surface import SourceSurface
from ...core.importers.surfaces.survey_points import LARGEST_COORDINATE
from ...core.progress import Progress
from ...core.terrain.triangulation import MAX_VERTICES
from ...core.text import message
from ..write.tables import quiet_options
from .layer_features import features_of
from .layer_source import wkt_of

NUMBER = re.compile(r"\s*[-+]?\d+\.?\d*\s*", re.ASCII)


@dataclass(frozen=True)
class SurfaceReadOptions:
    """What the user says of a file of contours or lidar, and how much of it to read."""

    elevation_field: str = ""
    extent: QgsRectangle | None = None
    extent_crs: QgsCoordinateReferenceSystem = field(default_factory=QgsCoordinateReferenceSystem)
    """If it is not valid, the extent is in the file's own."""
    true_crs: QgsCoordinateReferenceSystem = field(default_factory=QgsCoordinateReferenceSystem)
    """If it is valid, the file is in this, whatever it says."""
    transform_context: QgsCoordinateTransformContext = field(
        default_factory=QgsCoordinateTransformContext
    )

    def extent_in(self, file_crs: QgsCoordinateReferenceSystem) -> QgsRectangle | None:
        """Returns the extent in the file's coordinates, or raises `QgsCsException`."""
        crs = self.true_crs if self.true_crs.isValid() else file_crs
        if self.extent is None or not (crs.isValid() and self.extent_crs.isValid()):
            return self.extent
        transform = QgsCoordinateTransform(self.extent_crs, crs, self.transform_context)
        return transform.transformBoundingBox(self.extent)


def read_contours(
    source: str, wanted: str, label: str, options: SurfaceReadOptions, progress: Progress
) -> SourceSurface:
    """Returns a layer's lines as a surface in the layer's CRS, cut off at the extent.

    `source` is a path, perhaps with "|layername=". Without that, `wanted` may name a layer.
    """
    layer = _line_layer(source, wanted, label)
    try:
        return _contours_of(layer, label, options, progress)
    except QgsCsException:
        raise _outside(label) from None
    finally:
        # A traceback would keep it, and have it deleted later on another thread.
        sip.delete(layer)


def _contours_of(
    layer: QgsVectorLayer, label: str, options: SurfaceReadOptions, progress: Progress
) -> SourceSurface:
    fields = layer.fields()
    columns = elevation_fields(fields.names(), options.elevation_field, label)
    request = QgsFeatureRequest().setSubsetOfAttributes(columns, fields)
    if (extent := options.extent_in(layer.crs())) is not None:
        request.setFilterRect(extent)
    lines, values, vertices, shapeless = [], [], 0, 0
    for feature in features_of(layer, request, label):
        progress.report(vertices / MAX_VERTICES)
        shapeless += feature.geometry().isEmpty()
        for line in _lines(feature.geometry(), extent, label):
            lines.append(shapely.get_coordinates(line, include_z=True))
            values.append([_number(feature.attribute(column)) for column in columns])
            vertices += len(lines[-1])
        if vertices > MAX_VERTICES:
            raise InputError(
                "{file} has more than the limit of {limit:,} vertices to triangulate: "
                "set {EXTENT} to the site and the land above it.",
                file=label,
                limit=MAX_VERTICES,
            )
    if not lines:
        raise _no_lines(label) if extent is None else _outside(label)
    by_column = dict(zip(columns, np.array(values).T, strict=True))
    read = ContourLines(layer.name(), label, lines, by_column, fields.names())
    surface = surface_of_lines(read, options.elevation_field, wkt_of(layer.crs()))
    left_out = message(
        "{file} has {features} with no line that can be read, left out here: redraw any that "
        "belong to the surface.",
        file=label,
        features=wording.features(shapeless),
    )
    return replace(surface, warnings=[*surface.warnings, left_out]) if shapeless else surface


def _line_layer(source: str, wanted: str, label: str) -> QgsVectorLayer:
    if "|" not in source:
        found = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(source)
        kinds = (Qgis.GeometryType.Line, Qgis.GeometryType.Unknown)
        tables = [table for table in found if QgsWkbTypes.geometryType(table.wkbType()) in kinds]
        named = [each for each in tables if each.name().casefold() == wanted.strip().casefold()]
        if len(named or tables) > 1:
            raise InputError(
                "{file} holds several layers of lines: give {SURFACE} as {names}.",
                file=label,
                names=wording.listed((f"'{table.name()}'" for table in tables), "or"),
            )
        source = (named or tables)[0].uri() if tables else source
    path, _, settings = source.partition("|")
    files.require_whole_shapefile(Path(path))
    table = re.search("layername=([^|]+)", settings)
    layer = QgsVectorLayer(source, table[1] if table else Path(path).stem, "ogr", quiet_options())
    if not layer.isValid():
        raise InputError(
            "{file} cannot be opened as a layer of contours: check its path and the name of "
            "its layer, and unzip it if it holds another kind of file.",
            file=label,
        )
    return layer


def _outside(label: str) -> InputError:
    return DemMissesSiteError("{file} has no lines within {EXTENT}: widen or move it.", file=label)


def _lines(geometry: QgsGeometry, extent: QgsRectangle | None, label: str) -> Iterator[Geometry]:
    if geometry.isEmpty():
        return
    if geometry.type() != Qgis.GeometryType.Line:
        raise _no_lines(label)
    geometry.convertToStraightSegment()
    for part in geometry.constParts():
        # GEOS reads neither M values nor a line of one point.
        (plain := part.clone()).dropMValue()
        line = shapely.from_wkb(bytes(plain.asWkb()), on_invalid="ignore")
        if line is None or not np.isfinite(xy := shapely.get_coordinates(line)).all():
            continue
        if (np.abs(xy) > LARGEST_COORDINATE).any():
            raise InputError(
                "{file} has a line that runs off the earth: get or export the file again.",
                file=label,
            )
        if extent is not None and not extent.contains(plain.boundingBox()):
            line = line & shapely.from_wkt(extent.asWktPolygon())
        yield from (piece for piece in shapely.get_parts(line) if piece.length)


def _number(value: object) -> float:
    is_text = isinstance(value, str) and NUMBER.fullmatch(value)
    return float(str(value)) if is_text or type(value) in (int, float) else math.nan


def _no_lines(label: str) -> InputError:
    return InputError(
        "{file} is not a layer of lines: choose contours or 3D lines, export points as "
        "PNEZD, or give triangles straight to an algorithm as its TIN.",
        file=label,
    )
