"""A job's layers, captured on the main thread so that another thread can read them.

This module is imported wherever an algorithm starts, so it must not import pyproj.
See `core.threads`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeatureSource,
    QgsFields,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
    QgsVectorLayerSelectedFeatureSource,
)

from ..core.errors import InputError
from ..core.model.answers import Answers, HeightUnit
from ..core.model.methods import Methods
from ..core.model.paperwork import Provenance
from ..core.model.roles import Role
from ..core.model.settings import Settings
from ..core.progress import Progress
from ..core.text import say
from .layer_source import file_of, horizontal, identity_of, provenance_of

if TYPE_CHECKING:
    from .read_features import LayerFeatures
    from .read_tin import Triangles


@dataclass(frozen=True)
class LayerInput:
    parameter: str
    name: str
    path: Path | None
    table: str
    crs: QgsCoordinateReferenceSystem
    provenance: Provenance

    @property
    def label(self) -> str:
        return say("The layer '{name}' ({parameter})", name=self.name, parameter=self.parameter)

    def require_crs(self) -> None:
        if not self.crs.isValid():
            raise InputError(
                say(
                    "{layer} has no CRS, or one that cannot be read: "
                    "set the CRS that it was made in, under Layer Properties > Source.",
                    layer=self.label,
                )
            )


@dataclass(frozen=True)
class VectorInput(LayerInput):
    role: Role
    fields: QgsFields
    features: "LayerFeatures"
    """With the layer's filter and unsaved edits."""
    remark: str
    count: int | None = None
    """Of its features, where that is known and is to be accounted for."""


@dataclass(frozen=True)
class RasterInput(LayerInput):
    gdal_source: str
    layer_nodata: tuple[tuple[float, float], ...]
    unit: HeightUnit
    unit_parameter: str


@dataclass(frozen=True)
class TinInput(LayerInput):
    unit: HeightUnit
    unit_parameter: str
    triangles: Callable[[Progress], "Triangles"]
    """Reads them, once."""
    lidar: RasterInput | None = None
    """The DEM that carries the ground on beyond the triangles."""


SurfaceInput = RasterInput | TinInput


def one_ground(layers: list[SurfaceInput], title: str) -> SurfaceInput:
    """Returns the one layer, or a survey with the lidar around it."""
    match layers:
        case [only]:
            return only
        case [TinInput() as survey, RasterInput() as lidar] | [
            RasterInput() as lidar,
            TinInput() as survey,
        ]:
            return replace(survey, lidar=lidar)
    raise InputError(say("{what}: choose one TIN, one DEM, or one of each.", what=title))


def layers_of_ground(ground: SurfaceInput | None) -> list[SurfaceInput]:
    """Returns its one layer, or a survey and the lidar around it."""
    lidar = ground.lidar if isinstance(ground, TinInput) else None
    return [each for each in (ground, lidar) if each]


@dataclass(frozen=True)
class TableInput:
    """A file, which the plugin reads itself, or else a layer's field names and rows."""

    label: str
    path: Path | None
    rows: tuple[tuple[object, ...], ...] | None = None


@dataclass(frozen=True)
class UsgsChoice:
    file: RasterInput | None
    """None for the USGS's tile service."""


@dataclass(frozen=True)
class Job:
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
    usgs: UsgsChoice | None = None
    cover_rasters: tuple[RasterInput, ...] = ()
    """Land cover as classes, beside any polygons of it."""
    methods: Methods = field(default_factory=Methods)
    schedule: TableInput | None = None
    rainfall_path: Path | None = None
    remarks: tuple[str, ...] = ()
    """Warnings about how the inputs were given."""
    left_out: tuple[VectorInput, ...] = ()
    """Shapes that an import could not take, each under a role that it may have."""
    unread: Mapping[Role, str] = field(default_factory=dict)
    """For a role, the name of a file whose features of it could not be read."""

    @property
    def layers(self) -> list[LayerInput]:
        return [
            *self.vectors,
            *self.cover_rasters,
            *layers_of_ground(self.existing),
            *filter(None, (self.proposed, self.usgs.file if self.usgs else None)),
        ]


def vector_input(
    role: Role,
    layer: QgsVectorLayer | None,
    source: QgsFeatureSource | None = None,
    remark: str = "",
) -> VectorInput:
    """`source`, where there is one, also carries "Selected features only"."""
    from .read_features import LayerFeatures

    name, path, table = identity_of(role.name, layer, source)
    described: QgsFeatureSource = source if source is not None else layer
    remarks = [remark]
    if layer is not None:
        remarks += [
            "filtered" * bool(layer.subsetString()),
            "with unsaved edits" * layer.isModified(),
        ]
    features = LayerFeatures(
        source if source is not None else QgsVectorLayerFeatureSource(layer),
        layer,
        is_selection=bool(remark),
    )
    crs = described.sourceCrs()
    # QGIS takes a layer that begins with a geometry collection for a table, and hides its CRS.
    if layer is not None and not crs.isValid() and not layer.isSpatial():
        crs = layer.dataProvider().crs()
    return VectorInput(
        role.name,
        name,
        path,
        table,
        crs=horizontal(crs),
        provenance=provenance_of(layer, name),
        role=role,
        fields=described.fields(),
        features=features,
        remark=", ".join(filter(None, remarks)),
        count=described.featureCount() if features.is_local else None,
    )


def selected_only(given: VectorInput, layer: QgsVectorLayer) -> VectorInput:
    """All of a layer that has no selection."""
    from .read_features import LayerFeatures

    if not (count := layer.selectedFeatureCount()):
        return given
    selected = LayerFeatures(QgsVectorLayerSelectedFeatureSource(layer), layer, is_selection=True)
    return replace(given, features=selected, count=count)


def tin_input(
    parameter: str,
    layer: QgsVectorLayer | None,
    unit: HeightUnit,
    unit_parameter: str,
    source: QgsFeatureSource | None = None,
) -> TinInput:
    name, path, table = identity_of(parameter, layer, source)
    described: QgsFeatureSource = source if source is not None else layer
    features = source if source is not None else QgsVectorLayerFeatureSource(layer)
    fields, read = described.fields(), list["Triangles"]()

    def triangles(progress: Progress) -> "Triangles":
        from .read_tin import read_triangles

        if not read:
            read.append(read_triangles(features, fields, tin_label(name, parameter), progress))
        return read[0]

    crs, provenance = described.sourceCrs(), provenance_of(layer, name)
    return TinInput(parameter, name, path, table, crs, provenance, unit, unit_parameter, triangles)


def tin_label(name: str, parameter: str) -> str:
    return say("The TIN '{name}' ({parameter})", name=name, parameter=parameter)


def raster_input(
    parameter: str, layer: QgsRasterLayer, unit: HeightUnit, unit_parameter: str
) -> RasterInput:
    if layer.providerType() != "gdal":
        raise InputError(
            say(
                "The layer '{name}' ({parameter}) is a map service or a virtual layer, not a DEM "
                "file: save its heights as a GeoTIFF, and choose that.",
                name=layer.name(),
                parameter=parameter,
            )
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
