"""Reads all of a layer's features or triangles, and refuses a file that ends or breaks partway."""

import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
import shapely
from osgeo import gdal, ogr
from qgis.core import (
    Qgis,
    QgsFeature,
    QgsFeatureRequest,
    QgsFeatureSource,
    QgsFields,
    QgsGeometry,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
    QgsWkbTypes,
)

from ...core.errors import InputError
from ...core.importers.files import damaged_file, excerpt
from ...core.model.grid import Floats
from ...core.progress import Progress
from ...core.storage.tin_table import MADE_FROM_FIELD, UNIT_FIELD
from ...core.terrain.gdal_support import close_quietly
from ...core.terrain.tin import MAX_FACES, TinSource, split_faces
from .layer_source import DIMENSIONS

# In the drivers' own words. GDAL also fails over a broken CRS or an invalid shape, and reads on.
DAMAGE = re.compile(
    r"fread|fseek|I/O|corrupt|malformed|parsing|sqlite3_step|unable to read|filegdb"
    r"|invalid (offset|length|size)",
    re.IGNORECASE,
)
# A service or a database is asked only for what lies near the site, and never read through.
LOCAL_PROVIDERS = ("ogr", "memory", "delimitedtext", "spatialite", "gpx")

FEATURES_AT_A_TIME = 50_000
# The WKB of a polygon, and of a multipolygon, with Z. Asking QGIS for each type is slow.
PLAIN_STARTS = tuple(struct.pack("<BI", 1, kind) for kind in (1003, 1006))

FeatureSource: TypeAlias = QgsFeatureSource | QgsVectorLayerFeatureSource


class LayerFeatures:
    """A layer's features, with the shapes that QGIS loses. Make it on the main thread.

    QGIS gives no geometry for a collection with elevations, which every mixed KML placemark is,
    and no search by place finds such a feature. GDAL is asked for those shapes. QGIS also splits
    a file of mixed shapes into layers, and sets its collections apart in a table. Unless the layer
    is filtered or `is_selection`, those are read with it.
    """

    def __init__(
        self, source: FeatureSource, layer: QgsVectorLayer | None, *, is_selection: bool = False
    ) -> None:
        self.source = source
        self.is_local = layer is None or layer.providerType() in LOCAL_PROVIDERS
        self._has_no_type = layer is not None and layer.wkbType() == Qgis.WkbType.NoGeometry
        self._unshaped: list[QgsFeature] | None = None
        self._apart: list[QgsFeature] | None = None
        self._driver, self._uri = "", {}
        self._collections, self._dimension = None, None
        if layer is not None and layer.providerType() == "ogr":
            self._driver = layer.storageType()
            self._uri = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
            if self._uri.get("geometryType") and not (is_selection or layer.subsetString()):
                self._dimension = DIMENSIONS.get(layer.geometryType())
        if self._dimension is not None and self._uri.get("uniqueGeometryType") != "yes":
            uri = self._uri | {"geometryType": "GeometryCollection25D"}
            encoded = QgsProviderRegistry.instance().encodeUri("ogr", uri)
            others = QgsVectorLayer(encoded, "", "ogr", QgsVectorLayer.LayerOptions(False))
            self._collections = QgsVectorLayerFeatureSource(others) if others.isValid() else None

    @cached_property
    def is_plain_table(self) -> bool:
        """Whether it cannot hold shapes. QGIS says the same of an empty GeoJSON, which can."""
        if not self._has_no_type:
            return False
        with self._table() as table:
            return table is None or table.GetGeomType() == ogr.wkbNone

    def read(self, request: QgsFeatureRequest, label: str) -> Iterator[QgsFeature]:
        """Yields the features that have a shape and meet the request's rectangle, if it has one."""
        for feature in features_of(self.source, request, label):
            if not feature.geometry().isEmpty():
                yield feature
        within = request.filterRect()
        for feature in (*self._lost(label), *self.set_apart(label)):
            if not (shape := feature.geometry()).isEmpty() and (
                within.isNull() or within.intersects(shape.boundingBox())
            ):
                yield feature

    def every(self, label: str) -> list[QgsFeature]:
        """Returns all the features in their order, with or without a shape."""
        found = {feature.id(): feature for feature in self._lost(label)}
        features = features_of(self.source, QgsFeatureRequest(), label)
        return [found.get(feature.id(), feature) for feature in features] + self.set_apart(label)

    def shapeless(self, label: str) -> list[QgsFeature]:
        """Returns the features for which the file itself has no shape that can be read."""
        return [feature for feature in self._lost(label) if feature.geometry().isEmpty()]

    def _lost(self, label: str) -> list[QgsFeature]:
        """Returns those to which QGIS gives no shape, each with any that GDAL has."""
        if self._unshaped is None:
            request = QgsFeatureRequest().setFilterExpression("is_empty_or_null($geometry)")
            # Most layers have none, and are read through three times as fast with no attributes.
            quick = QgsFeatureRequest(request).setNoAttributes()
            has_any = self.is_local and list(features_of(self.source, quick, label))
            features = features_of(self.source, request, label) if has_any else ()
            lost = [each for each in features if each.geometry().isEmpty()]
            self._restore(lost)
            self._unshaped = lost
        return self._unshaped

    def set_apart(self, label: str) -> list[QgsFeature]:
        """Returns the file's collections whose main shape is that of the layer."""
        if self._apart is None:
            source = self._collections
            found = list(features_of(source, QgsFeatureRequest(), label)) if source else []
            dimensions = self._restore(found)
            self._apart = [each for each in found if dimensions.get(each.id()) == self._dimension]
        return self._apart

    def _restore(self, features: list[QgsFeature]) -> dict[int, int]:
        """Gives each collection its shape, and returns their dimensions by their ids."""
        by_id, dimensions = {each.id(): each for each in features}, dict[int, int]()
        if not by_id:
            return dimensions
        with self._table() as table:
            for row in table or ():
                shape = row.GetGeometryRef() if row.GetFID() in by_id else None
                if shape and ogr.GT_Flatten(shape.GetGeometryType()) == ogr.wkbGeometryCollection:
                    geometry = QgsGeometry()
                    geometry.fromWkb(bytes(shape.ExportToIsoWkb()))
                    by_id[row.GetFID()].setGeometry(geometry)
                    dimensions[row.GetFID()] = shape.GetDimension()
        return dimensions

    @contextmanager
    def _table(self) -> Iterator[ogr.Layer | None]:
        """Opens the layer as GDAL has it, by the driver that QGIS used."""
        uri = self._uri
        path = "".join(uri.get(part) or "" for part in ("vsiPrefix", "path", "vsiSuffix"))
        with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
            options = uri.get("openOptions") or []
            dataset = gdal.OpenEx(path, gdal.OF_VECTOR, [self._driver], options) if path else None
        if dataset is None:
            yield None
            return
        try:
            with ogr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
                yield dataset.GetLayer(uri.get("layerName") or uri.get("layerId") or 0)
        finally:
            close_quietly(dataset)


@dataclass(frozen=True)
class LayerTriangles:
    """The triangles of a TIN as a layer has them, with what it says of their unit and source."""

    corners: Floats
    """They are in the layer's own CRS and unit of elevation."""
    declared_unit: str
    made_from: TinSource
    shapeless: int = 0
    """How many of the layer's features have no geometry."""


def features_of(
    source: FeatureSource, request: QgsFeatureRequest, label: str
) -> Iterator[QgsFeature]:
    """Yields the features, and refuses a file that GDAL finds damaged.

    QGIS itself just stops at the damage, or gives features with no shape.
    """
    gdal.ErrorReset()
    for feature in source.getFeatures(request):
        _require_no_failure(label)
        yield feature
        gdal.ErrorReset()
    _require_no_failure(label)


def polygons_in(geometry: QgsGeometry) -> QgsGeometry:
    """Returns the polygons of a collection, however nested, and any other geometry as it is."""
    if QgsWkbTypes.flatType(geometry.wkbType()) != Qgis.WkbType.GeometryCollection:
        return geometry
    inner = map(polygons_in, geometry.asGeometryCollection())
    areas = [each for each in inner if each.type() == Qgis.GeometryType.Polygon]
    return QgsGeometry.collectGeometry(areas)


def read_triangles(
    source: QgsFeatureSource, fields: QgsFields, label: str, progress: Progress
) -> LayerTriangles:
    """Returns all of a layer's triangles, and refuses other shapes and mixed units."""
    columns = list(map(fields.lookupField, (UNIT_FIELD, MADE_FROM_FIELD)))
    request = QgsFeatureRequest().setSubsetOfAttributes([at for at in columns if at >= 0])
    batches, wkbs, stated, shapeless = [], [], set[tuple[str, ...]](), 0
    for feature in features_of(source, request, label):
        if (geometry := feature.geometry()).isEmpty():
            shapeless += 1
            continue
        wkb, values = geometry.asWkb().data(), feature.attributes()
        is_plain = wkb.startswith(PLAIN_STARTS)
        wkbs.append(wkb if is_plain else _as_polygons(wkb, geometry.wkbType(), label))
        stated.add(tuple([str(values[at]) if at >= 0 else "" for at in columns]))
        if len(wkbs) == FEATURES_AT_A_TIME:
            progress.stop_if_cancelled()
            batches.append(_corners(wkbs, label))
            wkbs.clear()
            if sum(map(len, batches)) > MAX_FACES:
                raise InputError(
                    "{tin} has over {most} faces: clip it to the site and the land above it.",
                    tin=label,
                    most=f"{MAX_FACES:,}",
                )
    corners = np.concatenate([*batches, _corners(wkbs, label)])
    if not len(corners):
        raise InputError(
            "{tin} is empty: choose the imported surface, or clear its filter.", tin=label
        )
    units, origins = ({each[column].upper() for each in stated} for column in (0, 1))
    if {"FT", "M"} <= units:
        raise InputError(
            "{tin} has elevations in both feet and metres: import them in one unit.", tin=label
        )
    is_contours = TinSource.CONTOURS.name in origins
    made_from = TinSource.CONTOURS if is_contours else TinSource.FACES
    return LayerTriangles(corners, " ".join(units), made_from, shapeless)


def no_elevations(label: str) -> InputError:
    """Returns the refusal of a TIN whose shapes are flat."""
    return InputError(
        "{tin} has shapes with no elevations: choose a layer of 3D triangles, such as "
        "'Import a surface' makes.",
        tin=label,
    )


def _require_no_failure(label: str) -> None:
    if gdal.GetLastErrorType() >= gdal.CE_Failure and DAMAGE.search(gdal.GetLastErrorMsg()):
        # Of a geodatabase, GDAL tells only the place in its own source code.
        if ".cpp" in gdal.GetLastErrorMsg():
            raise damaged_file(label)
        raise InputError(
            "{layer} cannot be read to its end ({cause}): get or export the file again.",
            layer=label,
            cause=excerpt(gdal.GetLastErrorMsg()).rstrip("."),
        )


def _as_polygons(wkb: bytes, kind: Qgis.WkbType, label: str) -> bytes:
    """GEOS reads no triangle, TIN or polyhedral surface."""
    if not QgsWkbTypes.hasZ(kind):
        raise no_elevations(label)
    polygons = ogr.ForceToMultiPolygon(ogr.CreateGeometryFromWkb(wkb))
    polygons.SetMeasured(False)
    return bytes(polygons.ExportToIsoWkb())


def _corners(wkbs: list[bytes], label: str) -> Floats:
    """A four-sided face, as CAD draws them, is two triangles."""
    faces = shapely.get_parts(shapely.from_wkb(np.array(wkbs, dtype=object), on_invalid="ignore"))
    counts = shapely.get_num_coordinates(faces)
    if len(faces) < len(wkbs) or (counts > 5).any() or (shapely.get_dimensions(faces) < 2).any():
        raise InputError(
            "{tin} holds other shapes than triangles: make a TIN of it with 'Import a surface'.",
            tin=label,
        )
    corners = split_faces(faces)
    if not np.isfinite(corners).all():
        raise no_elevations(label)
    return corners
