"""The user's layers and tables, taken hold of on the main thread for another thread to read.

The toolbox imports this module when QGIS starts, so the libraries that read the features are
imported only once a layer is given.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeatureSource,
    QgsFields,
    QgsGeometry,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
    QgsVectorLayerSelectedFeatureSource,
)

from ...core.errors import InputError
from ...core.model.paperwork import Provenance
from ...core.model.roles import Role
from ...core.model.settings import Answers, ElevationUnit, Methods, ReviewOptions, Settings
from ...core.progress import Progress
from ...core.text import message
from .layer_source import file_of, horizontal_crs, identity_of, provenance_of

if TYPE_CHECKING:
    from .layer_features import LayerFeatures, LayerTriangles


VILLAGE_DEM = "VILLAGE_DEM"


@dataclass(frozen=True)
class LayerInput:
    """Where a layer came from, for messages and for the report's list of sources."""

    parameter: str
    name: str
    path: Path | None
    table: str
    crs: QgsCoordinateReferenceSystem
    provenance: Provenance

    @property
    def label(self) -> str:
        """The layer's name and its parameter, as the subject of a message."""
        return message("The layer '{name}' ({parameter})", name=self.name, parameter=self.parameter)

    def require_crs(self) -> None:
        """Raises if the layer has no CRS, since guessing one could misplace it unseen."""
        if not self.crs.isValid():
            raise InputError(
                "{layer} has no CRS, or one that cannot be read: "
                "set the CRS that it was made in, under Layer Properties > Source.",
                layer=self.label,
            )


@dataclass(frozen=True)
class VectorInput(LayerInput):
    """A vector layer, and the role that its features have in the plan."""

    role: Role
    fields: QgsFields
    features: "LayerFeatures"
    """With the layer's filter and unsaved edits."""
    remark: str
    count: int | None = None
    """Of its features, where that is known and is to be accounted for."""


@dataclass(frozen=True)
class RasterInput(LayerInput):
    """A DEM or a picture. GDAL reads it from its file, and QGIS's layer is not kept."""

    gdal_source: str
    layer_nodata: tuple[tuple[float, float], ...]
    unit: ElevationUnit
    unit_parameter: str


@dataclass(frozen=True)
class TinInput(LayerInput):
    """A layer of 3D triangles, perhaps with a DEM for the ground around them."""

    unit: ElevationUnit
    unit_parameter: str
    triangles: Callable[[Progress], "LayerTriangles"]
    """Reads them, once."""
    lidar: RasterInput | None = None
    """The DEM that carries the ground on beyond the triangles."""


SurfaceInput = RasterInput | TinInput


def combined_surface(layers: list[SurfaceInput], title: str) -> SurfaceInput:
    """Returns the one layer, or a TIN with the lidar around it. Any other mix is refused."""
    tins = [layer for layer in layers if isinstance(layer, TinInput)]
    dems = [layer for layer in layers if isinstance(layer, RasterInput)]
    if len(layers) == 1:
        return layers[0]
    if len(tins) == len(dems) == 1:
        return replace(tins[0], lidar=dems[0])
    raise InputError("{what}: choose one TIN, one DEM, or one of each.", what=title)


def surface_layers(ground: SurfaceInput | None) -> list[SurfaceInput]:
    """Returns a surface's one layer, or its TIN and the lidar around that."""
    lidar = ground.lidar if isinstance(ground, TinInput) else None
    return [each for each in (ground, lidar) if each]


@dataclass(frozen=True)
class TableInput:
    """A file, which the plugin reads itself, or else a layer's field names and rows."""

    label: str
    path: Path | None
    rows: tuple[tuple[object, ...], ...] | None = None


@dataclass(frozen=True)
class UsgsMapInput:
    """The user's wish for a USGS map in the location exhibit, and where it is to come from."""

    file: RasterInput | None
    """None for the USGS's tile service."""


@dataclass(frozen=True)
class LayerInputs:
    """All that the user gave for one site: its layers, surfaces, answers and settings."""

    vectors: tuple[VectorInput, ...]
    existing: SurfaceInput | None
    proposed: SurfaceInput | None
    transform_context: QgsCoordinateTransformContext
    asked: frozenset[Role]
    """The roles that the algorithm takes, so that it assumes nothing about any other."""
    none_present: frozenset[Role] = frozenset()
    answers: Answers = field(default_factory=Answers)
    settings: Settings = field(default_factory=Settings)
    rules_path: Path | None = None
    usgs: UsgsMapInput | None = None
    cover_rasters: tuple[RasterInput, ...] = ()
    """Land cover as classes, beside any polygons of it."""
    methods: Methods = field(default_factory=Methods)
    schedule: TableInput | None = None
    """The schedule of cover."""
    construction: TableInput | None = None
    start_date: date | None = None
    """The first day of a typical construction schedule, for a job that has none."""
    is_regraded: bool = False
    """Whether the user states outright that the grade is not restored."""
    rainfall_path: Path | None = None
    warnings: tuple[str, ...] = ()
    """Warnings about how the inputs were given."""
    left_out: tuple[VectorInput, ...] = ()
    """Shapes that an import could not take, each under a role that it may have."""
    unread: Mapping[Role, str] = field(default_factory=dict)
    """For a role, the name of a file whose features of it could not be read."""

    @property
    def all_layers(self) -> list[LayerInput]:
        """Every vector layer, surface and picture, none of which an output may replace."""
        return [
            *self.vectors,
            *self.cover_rasters,
            *surface_layers(self.existing),
            *filter(None, (self.proposed, self.usgs.file if self.usgs else None)),
        ]


def vector_input(
    role: Role,
    layer: QgsVectorLayer | None,
    source: QgsFeatureSource | None = None,
    remark: str = "",
    parameter: str = "",
) -> VectorInput:
    """Takes hold of a layer's features as they stand, with its filter and its unsaved edits.

    A `source`, where there is one, also carries "Selected features only". Messages name the
    `parameter`, which is the role's own by default.
    """
    from .layer_features import LayerFeatures

    parameter = parameter or role.name
    name, path, table = identity_of(parameter, layer, source)
    described: QgsFeatureSource = source if source is not None else layer
    remarks = [remark]
    if layer is not None:
        remarks += [
            "filtered" * bool(layer.subsetString()),
            "with unsaved edits" * layer.isModified(),
        ]
    held = source if source is not None else QgsVectorLayerFeatureSource(layer)
    features = LayerFeatures(held, layer, is_selection=bool(remark))
    crs = described.sourceCrs()
    # QGIS takes a layer that begins with a geometry collection for a table, and hides its CRS.
    if layer is not None and not crs.isValid() and not layer.isSpatial():
        crs = layer.dataProvider().crs()
    return VectorInput(
        parameter,
        name,
        path,
        table,
        crs=horizontal_crs(crs),
        provenance=provenance_of(layer, name),
        role=role,
        fields=described.fields(),
        features=features,
        remark=", ".join(filter(None, remarks)),
        count=described.featureCount() if features.is_local else None,
    )


def selected_only(given: VectorInput, layer: QgsVectorLayer) -> VectorInput:
    """Narrows an input to the layer's selection. With nothing selected, it keeps all."""
    from .layer_features import LayerFeatures

    if not (count := layer.selectedFeatureCount()):
        return given
    selected = LayerFeatures(QgsVectorLayerSelectedFeatureSource(layer), layer, is_selection=True)
    return replace(given, features=selected, count=count)


def tin_input(
    parameter: str,
    layer: QgsVectorLayer | None,
    unit: ElevationUnit,
    unit_parameter: str,
    source: QgsFeatureSource | None = None,
) -> TinInput:
    """Takes hold of a layer of triangles, which is read later and only once."""
    name, path, table = identity_of(parameter, layer, source)
    described: QgsFeatureSource = source if source is not None else layer
    features = source if source is not None else QgsVectorLayerFeatureSource(layer)
    fields, read = described.fields(), list["LayerTriangles"]()

    def triangles(progress: Progress) -> "LayerTriangles":
        from .layer_features import read_triangles

        if not read:
            read.append(read_triangles(features, fields, tin_label(name, parameter), progress))
        return read[0]

    crs, provenance = described.sourceCrs(), provenance_of(layer, name)
    return TinInput(parameter, name, path, table, crs, provenance, unit, unit_parameter, triangles)


def dem_label(name: str, parameter: str) -> str:
    """Returns a DEM's name and its parameter, as the subject of a message."""
    return message("The DEM '{name}' ({parameter})", name=name, parameter=parameter)


def tin_label(name: str, parameter: str) -> str:
    """Returns a TIN's name and its parameter, as the subject of a message."""
    return message("The TIN '{name}' ({parameter})", name=name, parameter=parameter)


def raster_input(
    parameter: str, layer: QgsRasterLayer, unit: ElevationUnit, unit_parameter: str
) -> RasterInput:
    """Notes a raster's file and the no-data values set on its layer. A map service is refused."""
    if layer.providerType() != "gdal":
        raise InputError(
            "The layer '{name}' ({parameter}) is a map service or a virtual layer, not a DEM "
            "file: save its elevations as a GeoTIFF, and choose that.",
            name=layer.name(),
            parameter=parameter,
        )
    path, table = file_of(layer)
    nodata = layer.dataProvider().userNoDataValues(1)
    return RasterInput(
        parameter,
        layer.name(),
        path,
        table,
        crs=layer.crs(),
        provenance=provenance_of(layer, layer.name()),
        gdal_source=f'GPKG:"{path}":{table}'
        if "|option:TABLE=" in layer.source()
        else layer.source().partition("|")[0],
        layer_nodata=tuple((span.min(), span.max()) for span in nodata),
        unit=unit,
        unit_parameter=unit_parameter,
    )


@dataclass(frozen=True)
class VillageInputs:
    """The village's own layers and terms, over which it lays a submittal."""

    layers: LayerInputs
    """Its existing surface is the village's DEM."""
    options: ReviewOptions = field(default_factory=ReviewOptions)
    chosen_crs: QgsCoordinateReferenceSystem | None = None

    @property
    def transform_context(self) -> QgsCoordinateTransformContext:
        """The project's choice of datum shifts."""
        return self.layers.transform_context

    @property
    def crs(self) -> QgsCoordinateReferenceSystem | None:
        """The CRS that was chosen, or else that of the parcels or of the first layer."""
        layers = sorted(self.layers.vectors, key=lambda layer: layer.role is not Role.PARCELS)
        candidates = (self.chosen_crs, *(layer.crs for layer in layers))
        return next((crs for crs in candidates if crs is not None and crs.isValid()), None)


@dataclass(frozen=True)
class BoundaryInput:
    """The polygons of a site that has made no application, in their own CRS."""

    geometries: tuple[QgsGeometry, ...]
    crs: QgsCoordinateReferenceSystem
    context: QgsCoordinateTransformContext


def boundary_input(layer: VectorInput, context: QgsCoordinateTransformContext) -> BoundaryInput:
    """Takes all the polygons of a layer as the boundary of one site."""
    from .layer_features import polygons_in

    shapes = tuple(polygons_in(each.geometry()) for each in layer.features.every(layer.label))
    return BoundaryInput(shapes, layer.crs, context)
