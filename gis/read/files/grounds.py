"""Makes one surface of the items that are given as the existing or the proposed grade."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

import numpy as np
import shapely
from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsGeometry,
    QgsRectangle,
    QgsVectorLayer,
)

from ....core import wording
from ....core.errors import DemMissesSiteError, InputError
from ....core.importers.coordinate_systems import ground_feet_per_unit
from ....core.importers.surfaces.build import TinOptions, build_tin
from ....core.importers.surfaces.source_surface import SourceSurface
from ....core.model.grid import Bounds
from ....core.model.notes import Notes
from ....core.model.paperwork import Knowledge, Provenance
from ....core.model.roles import Role
from ....core.model.settings import ELEVATION_UNIT_SYMBOLS, ElevationUnit
from ....core.progress import Progress
from ....core.terrain.gdal_support import gdal_errors
from ....core.text import joined, message
from ...write.tables import quiet_options
from ..contours import ContourOptions, read_contours
from ..layer_features import LayerTriangles
from ..layer_inputs import RasterInput, SurfaceInput, TinInput, VectorInput, tin_input
from ..layer_source import wkt_of
from ..plan_file import read_plan_file
from ..plan_input import PlanInput
from ..point_cloud import open_point_cloud, read_ground_dem
from ..vectors import rows_as_stored
from .inventory import ROLE_TITLES, CloudTile, GisLayer, GisRaster, InventoryItem, label_of

REACH_FT = 1000


NO_GROUND = -9999


def surroundings(
    vectors: Iterable[VectorInput],
    target: PlanInput | None,
    context: QgsCoordinateTransformContext,
    progress: Progress,
) -> ContourOptions:
    """Of the site among `vectors`, or else of the plan's."""
    crs, shapes = _site(vectors, target, progress)
    if not shapes:
        return ContourOptions()
    west, south, east, north = Bounds.of(*shapes)
    units_ft = ground_feet_per_unit(wkt_of(crs), west, south)
    across, up = (REACH_FT / unit_ft for unit_ft in units_ft)
    extent = QgsRectangle(west - across, south - up, east + across, north + up)
    return ContourOptions(extent=extent, extent_crs=crs, transform_context=context)


def site_in(
    crs_wkt: str,
    vectors: Iterable[VectorInput],
    target: PlanInput | None,
    context: QgsCoordinateTransformContext,
    progress: Progress,
) -> shapely.Geometry | None:
    """Gives the convex outline of the site in a drawing's CRS, or None if it is not known."""
    crs, shapes = _site(vectors, target, progress)
    if not shapes:
        return None
    outline = QgsGeometry.fromWkt(shapely.GeometryCollection(shapes).convex_hull.wkt)
    wanted = QgsCoordinateReferenceSystem.fromWkt(crs_wkt)
    try:
        outline.transform(QgsCoordinateTransform(crs, wanted, context))
    except QgsCsException:
        return None
    return shapely.from_wkb(bytes(outline.asWkb()))


def _site(
    vectors: Iterable[VectorInput], target: PlanInput | None, progress: Progress
) -> tuple[QgsCoordinateReferenceSystem, list[shapely.Geometry]]:
    if site := next((layer for layer in vectors if layer.role is Role.SITE), None):
        site.require_crs()
        return site.crs, [row.geometry for row in rows_as_stored(site, progress)]
    if not target:
        return QgsCoordinateReferenceSystem(), []
    plan = read_plan_file(target, progress).plan
    return QgsCoordinateReferenceSystem.fromWkt(plan.crs.crs_wkt), [plan.crs.to_crs(plan.site)]


def contours_around(
    source: str, file: Path, options: ContourOptions, notes: Notes, progress: Progress
) -> SourceSurface:
    label, reach = label_of(file), wording.number(REACH_FT)
    try:
        found = read_contours(source, "", label, options, progress)
    except DemMissesSiteError:
        raise InputError(
            message(
                "{file} has no lines within {reach} ft of the site: check the CRS of both.",
                file=label,
                reach=reach,
            )
        ) from None
    except InputError as error:
        elsewhere = message("Do that in 'Import a surface', and add the TIN that it makes.")
        raise InputError(joined([error.message, elsewhere])) from None
    notes.assume(
        message(
            "{file} was read to {reach} ft around the site; 'Import a surface' can read farther.",
            file=label,
            reach=reach,
        )
    )
    return found


def gridded(
    tiles: list[InventoryItem],
    area: ContourOptions,
    crs_wkt: str,
    unit: ElevationUnit,
    target: Path,
    notes: Notes,
    progress: Progress,
) -> InventoryItem:
    """Writes the DEM to `target`. `crs_wkt` and `unit` are for tiles that state none."""
    clouds = [open_point_cloud(tile.file, label_of(tile.file)) for tile in tiles]
    clouds = [replace(c, found=replace(c.found, crs=c.found.crs or crs_wkt)) for c in clouds]
    if all(cloud.found.metres_per_z_unit for cloud in clouds):
        unit = ElevationUnit.DETECT
    dem = read_ground_dem(clouds, area, TinOptions(unit), None, notes, progress)
    dem.write(target)
    notes.assume(
        message(
            "{file} was read to {reach} ft around the site; 'Import a surface' can read farther.",
            file=clouds[0].label,
            reach=wording.number(REACH_FT),
        )
    )
    return replace(tiles[0], content=GisRaster(str(target), "", dem.crs_wkt))


@dataclass(frozen=True)
class GroundOptions:
    crs_wkt: str
    """For what states none."""
    county: str
    unit: ElevationUnit
    """For what declares none."""
    scratch: Path
    surroundings: Callable[[Progress], ContourOptions]


def ground_input(
    code: str, items: list[InventoryItem], siting: GroundOptions, notes: Notes, progress: Progress
) -> SurfaceInput | None:
    if not items:
        return None
    if clouds := [item for item in items if isinstance(item.content, CloudTile)]:
        area, target = siting.surroundings(progress.silent()), siting.scratch / f"{code}.tif"
        dem = gridded(clouds, area, siting.crs_wkt, siting.unit, target, notes, progress)
        items = [dem, *(item for item in items if item not in clouds)]
    if all(isinstance(item.content, GisRaster) for item in items):
        tiles = [
            raster_of(f"{code.upper()}_DEM", each, siting.crs_wkt, siting.unit) for each in items
        ]
        return _mosaic(tiles, siting.scratch / f"{code}.vrt") if tiles[1:] else tiles[0]
    tiles_around = [item for item in items if isinstance(item.content, GisRaster)]
    if tiles_around and code == "existing":
        others = [item for item in items if item not in tiles_around]
        survey, lidar = (
            ground_input(code, each, siting, notes, progress) for each in (others, tiles_around)
        )
        return replace(cast(TinInput, survey), lidar=cast(RasterInput, lidar))
    if items[1:]:
        raise InputError(
            message(
                "{names} are each taken for '{role}': keep that role for one.",
                names=wording.listed(f"'{item.name}'" for item in items),
                role=ROLE_TITLES[code],
            )
        )
    item, parameter = items[0], f"{code.upper()}_TIN"
    found, given_wkt = item.content, siting.crs_wkt if item.unknown_crs else ""
    if isinstance(found, GisLayer):
        layer = QgsVectorLayer(found.source, item.name, "ogr", quiet_options())
        if layer.geometryType() == Qgis.GeometryType.Polygon:
            given = tin_input(parameter, layer, siting.unit, "Z_UNIT")
            return replace(given, crs=_crs(found.crs_wkt or given_wkt))
        options = replace(siting.surroundings(progress.silent()), true_crs=_crs(given_wkt))
        found = contours_around(found.source, item.file, options, notes, progress.silent())
    return _built(parameter, item, cast(SourceSurface, found), given_wkt, siting, notes, progress)


def raster_of(
    parameter: str, item: InventoryItem, crs_wkt: str, unit: ElevationUnit = ElevationUnit.DETECT
) -> RasterInput:
    raster = cast(GisRaster, item.content)
    crs, provenance = _crs(raster.crs_wkt or crs_wkt), Provenance(Knowledge.GIVEN, item.file.name)
    return RasterInput(
        parameter, item.name, item.file, "", crs, provenance, raster.source, (), unit, "Z_UNIT"
    )


def _built(
    parameter: str,
    item: InventoryItem,
    found: SourceSurface,
    crs_wkt: str,
    siting: GroundOptions,
    notes: Notes,
    progress: Progress,
) -> TinInput:
    unit = ElevationUnit.DETECT if found.metres_per_z_unit else siting.unit
    tin = build_tin(found, crs_wkt, TinOptions(unit, siting.county), notes, progress)
    read = LayerTriangles(tin.corners, ELEVATION_UNIT_SYMBOLS[tin.unit], tin.made_from)
    provenance = Provenance(Knowledge.GIVEN, f"{item.file.name}, {item.name}")
    about = parameter, item.name, item.file, "", _crs(tin.crs_wkt), provenance
    return TinInput(*about, ElevationUnit.DETECT, "Z_UNIT", lambda progress: read)


@gdal_errors()
def _mosaic(tiles: list[RasterInput], path: Path) -> RasterInput:
    """Only of tiles on one grid, since GDAL would resample or drop any other without a word."""
    first, *others = (gdal.Open(tile.gdal_source) for tile in tiles)
    x, width, _, y, _, height = first.GetGeoTransform()
    for tile, other in zip(tiles[1:], others, strict=True):
        other_x, other_width, _, other_y, _, other_height = other.GetGeoTransform()
        shift = np.array([(other_x - x) / width, (other_y - y) / height])
        if not (
            tile.crs == tiles[0].crs
            and np.allclose((other_width, other_height), (width, height), rtol=1e-6, atol=0)
            and np.allclose(shift, shift.round(), rtol=0, atol=0.01)
            and _storage(other) == _storage(first)
        ):
            raise InputError(
                message(
                    "'{one}' and '{other}' are not tiles of one DEM, as their grids or units "
                    "differ: keep the role for one, or give the other its own.",
                    one=tiles[0].name,
                    other=tile.name,
                )
            )
    with gdal.BuildVRT(str(path), [tile.gdal_source for tile in tiles], strict=True) as mosaic:
        band = mosaic.GetRasterBand(1)
        band.SetUnitType(first.GetRasterBand(1).GetUnitType())
        # So that a gap between tiles is not ground at 0.
        if band.GetNoDataValue() is None:
            band.SetNoDataValue(NO_GROUND)
    names = "; ".join(tile.provenance.source for tile in tiles)
    return replace(tiles[0], gdal_source=str(path), provenance=Provenance(Knowledge.GIVEN, names))


def _storage(raster: gdal.Dataset) -> tuple[object, ...]:
    band = raster.GetRasterBand(1)
    return band.DataType, band.GetUnitType(), band.GetScale(), band.GetOffset()


def _crs(wkt: str) -> QgsCoordinateReferenceSystem:
    return QgsCoordinateReferenceSystem.fromWkt(wkt)
