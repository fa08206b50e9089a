"""Makes one surface of the items that are given as the existing or the proposed ground."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

import numpy as np
from osgeo import gdal
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsVectorLayer

from ...core import wording
from ...core.errors import InputError
from ...core.formats.gdal_support import gdal_errors
from ...core.formats.surfaces.building import BuildOptions, build_tin
from ...core.formats.surfaces.found import FoundSurface
from ...core.formats.tin_table import UNITS
from ...core.model.answers import HeightUnit
from ...core.model.notes import Notes
from ...core.model.paperwork import Knowledge, Provenance
from ...core.progress import Progress
from ...core.text import say
from ..job import RasterInput, SurfaceInput, TinInput, tin_input
from ..layers import quiet_options
from ..read_contours import ContourOptions
from ..read_tin import Triangles
from .contour_layers import contours_around
from .items import ROLE_TITLES, CloudTile, GisLayer, GisRaster, Item
from .point_clouds import gridded

NO_GROUND = -9999


@dataclass(frozen=True)
class Siting:
    crs_wkt: str
    """For what states none."""
    county: str
    unit: HeightUnit
    """For what declares none."""
    scratch: Path
    surroundings: Callable[[Progress], ContourOptions]


def ground_input(
    code: str, items: list[Item], siting: Siting, notes: Notes, progress: Progress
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
            say(
                "{names} are each taken for '{role}': keep that role for one.",
                names=wording.listed(f"'{item.name}'" for item in items),
                role=ROLE_TITLES[code],
            )
        )
    item, parameter = items[0], f"{code.upper()}_TIN"
    found, given_wkt = item.content, siting.crs_wkt if item.unplaced else ""
    if isinstance(found, GisLayer):
        layer = QgsVectorLayer(found.source, item.name, "ogr", quiet_options())
        if layer.geometryType() == Qgis.GeometryType.Polygon:
            given = tin_input(parameter, layer, siting.unit, "Z_UNIT")
            return replace(given, crs=_crs(found.crs_wkt or given_wkt))
        options = replace(siting.surroundings(progress.silent()), true_crs=_crs(given_wkt))
        found = contours_around(found.source, item.file, options, notes, progress.silent())
    return _built(parameter, item, cast(FoundSurface, found), given_wkt, siting, notes, progress)


def raster_of(
    parameter: str, item: Item, crs_wkt: str, unit: HeightUnit = HeightUnit.DETECT
) -> RasterInput:
    raster = cast(GisRaster, item.content)
    crs, provenance = _crs(raster.crs_wkt or crs_wkt), Provenance(Knowledge.GIVEN, item.file.name)
    return RasterInput(
        parameter, item.name, item.file, "", crs, provenance, raster.source, (), unit, "Z_UNIT"
    )


def _built(
    parameter: str,
    item: Item,
    found: FoundSurface,
    crs_wkt: str,
    siting: Siting,
    notes: Notes,
    progress: Progress,
) -> TinInput:
    unit = HeightUnit.DETECT if found.metres_per_height_unit else siting.unit
    tin = build_tin(found, crs_wkt, BuildOptions(unit, siting.county), notes, progress)
    read = Triangles(tin.corners, UNITS[tin.unit], tin.made_from)
    provenance = Provenance(Knowledge.GIVEN, f"{item.file.name}, {item.name}")
    about = parameter, item.name, item.file, "", _crs(tin.crs_wkt), provenance
    return TinInput(*about, HeightUnit.DETECT, "Z_UNIT", lambda progress: read)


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
                say(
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
