"""Makes one surface of the items that are given as the existing or the proposed grade."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

import numpy as np
import shapely
from osgeo import gdal
from qgis.core import (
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
from ....core.model.roles import AREA, Role
from ....core.model.settings import ELEVATION_UNIT_SYMBOLS, ElevationUnit
from ....core.progress import Progress
from ....core.terrain.gdal_support import gdal_errors
from ....core.text import joined, message
from ...write.tables import quiet_options
from ..contours import SurfaceReadOptions, read_contours
from ..layer_features import LayerTriangles
from ..layer_inputs import RasterInput, SurfaceInput, TinInput, VectorInput, tin_input
from ..layer_source import wkt_of
from ..plan_file import read_plan_file
from ..plan_input import PlanInput
from ..point_cloud import open_point_cloud, read_ground_dem
from ..site_reader import rows_as_stored
from .inventory import (
    ROLE_TITLES,
    CloudTile,
    GisLayer,
    GisRaster,
    ImportChoices,
    InventoryItem,
    label_of,
)

REACH_FT = 1000
NO_GROUND = -9999


@dataclass(frozen=True)
class SiteLocation:
    """Finds the site among the layers that are being imported, or else in the plan."""

    vectors: Sequence[VectorInput]
    target: PlanInput | None
    context: QgsCoordinateTransformContext

    def surroundings(self, progress: Progress) -> SurfaceReadOptions:
        """Returns the options that crop a file to `REACH_FT` around the site, if it is known."""
        crs, shapes = self._shapes(progress)
        if not shapes:
            return SurfaceReadOptions()
        west, south, east, north = Bounds.of(*shapes)
        units_ft = ground_feet_per_unit(wkt_of(crs), west, south)
        across, up = (REACH_FT / unit_ft for unit_ft in units_ft)
        extent = QgsRectangle(west - across, south - up, east + across, north + up)
        return SurfaceReadOptions(extent=extent, extent_crs=crs, transform_context=self.context)

    def outline_in(self, crs_wkt: str, progress: Progress) -> shapely.Geometry | None:
        """Returns the convex outline of the site in a drawing's CRS, or None if it is not known."""
        crs, shapes = self._shapes(progress)
        if not shapes:
            return None
        outline = QgsGeometry.fromWkt(shapely.GeometryCollection(shapes).convex_hull.wkt)
        try:
            outline.transform(QgsCoordinateTransform(crs, _crs(crs_wkt), self.context))
        except QgsCsException:
            return None
        return shapely.from_wkb(bytes(outline.asWkb()))

    def _shapes(
        self, progress: Progress
    ) -> tuple[QgsCoordinateReferenceSystem, list[shapely.Geometry]]:
        if site := next((layer for layer in self.vectors if layer.role is Role.SITE), None):
            site.require_crs()
            return site.crs, [row.geometry for row in rows_as_stored(site, progress)]
        if not self.target:
            return QgsCoordinateReferenceSystem(), []
        plan = read_plan_file(self.target, progress, with_grading=False).plan
        return _crs(plan.crs.crs_wkt), [plan.crs.to_crs(plan.site)]


@dataclass(frozen=True)
class GroundLoader:
    """Reads the items of one ground as a DEM, a TIN, or a survey with a DEM around it."""

    choices: ImportChoices
    scratch: Path
    site: SiteLocation
    notes: Notes

    def load(self, code: str, progress: Progress) -> SurfaceInput | None:
        """Returns the ground whose code is "existing" or "proposed", or None if it has no items."""
        items = self.choices.items_as(code)
        if clouds := [item for item in items if isinstance(item.content, CloudTile)]:
            dem = self._gridded(clouds, self.scratch / f"{code}.tif", progress)
            items = [dem, *(item for item in items if item not in clouds)]
        tiles = [item for item in items if isinstance(item.content, GisRaster)]
        surveys = [item for item in items if item not in tiles]
        if not surveys:
            return self._dem(code, tiles)
        # Only the existing ground may be a survey with lidar around it.
        if (rivals := surveys if code == "existing" else items)[1:]:
            raise InputError(
                "{names} are each taken for '{role}': keep that role for one.",
                names=wording.quoted(item.name for item in rivals),
                role=ROLE_TITLES[code],
            )
        survey = self._tin(f"{code.upper()}_TIN", surveys[0], progress)
        return replace(survey, lidar=self._dem(code, tiles))

    def _dem(self, code: str, tiles: list[InventoryItem]) -> RasterInput | None:
        parameter, crs_wkt, unit = f"{code.upper()}_DEM", self.choices.crs_wkt, self.choices.unit
        rasters = [item_as_raster(parameter, tile, crs_wkt, unit) for tile in tiles]
        if rasters[1:]:
            return _mosaic(rasters, self.scratch / f"{code}.vrt")
        return next(iter(rasters), None)

    def _tin(self, parameter: str, item: InventoryItem, progress: Progress) -> TinInput:
        given_wkt = self.choices.crs_wkt if item.unknown_crs else ""
        if isinstance(item.content, GisLayer):
            part = item.content.parts[0]
            if part.dimension == AREA:
                layer = QgsVectorLayer(part.source, item.name, "ogr", quiet_options())
                given = tin_input(parameter, layer, self.choices.unit, "Z_UNIT")
                return replace(given, crs=_crs(item.content.crs_wkt or given_wkt))
            surface = self._contours(part.source, item.file, given_wkt, progress.silent())
        else:
            surface = cast(SourceSurface, item.content)
        unit = ElevationUnit.DETECT if surface.metres_per_z_unit else self.choices.unit
        options = TinOptions(unit, self.choices.county)
        tin = build_tin(surface, given_wkt, options, self.notes, progress)
        triangles = LayerTriangles(tin.corners, ELEVATION_UNIT_SYMBOLS[tin.unit], tin.made_from)
        provenance = Provenance(Knowledge.GIVEN, f"{item.file.name}, {item.name}")
        about = parameter, item.name, item.file, "", _crs(tin.crs_wkt), provenance
        return TinInput(*about, ElevationUnit.DETECT, "Z_UNIT", lambda progress: triangles)

    def _contours(self, source: str, file: Path, crs_wkt: str, progress: Progress) -> SourceSurface:
        """Reads only as much of a county's contours as lies around the site."""
        options = replace(self.site.surroundings(progress), true_crs=_crs(crs_wkt))
        try:
            surface = read_contours(source, "", label_of(file), options, progress)
        except DemMissesSiteError:
            raise InputError(
                "{file} has no lines within {reach} ft of the site: check the CRS of both.",
                file=label_of(file),
                reach=wording.number(REACH_FT),
            ) from None
        except InputError as error:
            elsewhere = message("Do that in 'Import a surface', and add the TIN that it makes.")
            raise InputError(joined([error.message, elsewhere])) from None
        self._note_cropped(file)
        return surface

    def _gridded(self, tiles: list[InventoryItem], path: Path, progress: Progress) -> InventoryItem:
        """Writes one DEM of the point clouds around the site."""
        area, clouds = self.site.surroundings(progress.silent()), []
        for tile in tiles:
            cloud = open_point_cloud(tile.file, label_of(tile.file))
            placed = replace(cloud.surface, crs=cloud.surface.crs or self.choices.crs_wkt)
            clouds.append(replace(cloud, surface=placed))
        is_declared = all(cloud.surface.metres_per_z_unit for cloud in clouds)
        options = TinOptions(ElevationUnit.DETECT if is_declared else self.choices.unit)
        dem = read_ground_dem(clouds, area, options, None, self.notes, progress)
        dem.write(path)
        self._note_cropped(tiles[0].file)
        return replace(tiles[0], content=GisRaster(str(path), dem.crs_wkt))

    def _note_cropped(self, file: Path) -> None:
        self.notes.assume(
            "{file} was read to {reach} ft around the site; 'Import a surface' can read farther.",
            file=label_of(file),
            reach=wording.number(REACH_FT),
        )


def item_as_raster(
    parameter: str, item: InventoryItem, crs_wkt: str, unit: ElevationUnit = ElevationUnit.DETECT
) -> RasterInput:
    """Returns a raster item as an input. `crs_wkt` serves if its file states no CRS."""
    raster = cast(GisRaster, item.content)
    crs, provenance = _crs(raster.crs_wkt or crs_wkt), Provenance(Knowledge.GIVEN, item.file.name)
    return RasterInput(
        parameter, item.name, item.file, "", crs, provenance, raster.source, (), unit, "Z_UNIT"
    )


@gdal_errors()
def _mosaic(tiles: list[RasterInput], path: Path) -> RasterInput:
    """Joins tiles on one grid only, since GDAL would resample or drop any other without a word."""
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
                "'{one}' and '{other}' are not tiles of one DEM, as their grids or units "
                "differ: keep the role for one, or give the other its own.",
                one=tiles[0].name,
                other=tile.name,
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
