"""The parameters of a surface's import, and their values."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFile,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
    QgsRectangle,
)

from ..core.errors import InputError
from ..core.model.answers import HeightUnit
from ..core.text import say
from .defining import DOUBLE, Parameter, helped
from .parameters import parameter
from .text import tr
from .values import Values

ENDINGS = (
    "*.xml *.landxml *.dxf *.csv *.txt *.asc *.pnt *.xyz *.xlsx *.shp *.gpkg *.geojson *.las *.laz"
)


@dataclass(frozen=True)
class SurfaceRequest:
    source: str
    """A path, perhaps with "|layername="."""
    surface: str
    crs: QgsCoordinateReferenceSystem
    """Not valid if it is left out, as `extent_crs` may be too."""
    county: str
    unit: HeightUnit
    cell_ft: float | None
    point_order: int
    keeps_blunders: bool
    max_edge_ft: float | None
    height_field: str
    extent: QgsRectangle | None
    extent_crs: QgsCoordinateReferenceSystem
    transform_context: QgsCoordinateTransformContext

    @property
    def path(self) -> Path:
        return Path(self.source.partition("|")[0])


class SurfaceValues(Values):
    def request(self) -> SurfaceRequest:
        no_crs = QgsCoordinateReferenceSystem()
        crs = self._get("CRS", "Crs", no_crs)
        # The dialog passes an empty CRS for none.
        if isinstance(self._value("CRS"), str) and not crs.isValid():
            raise InputError(say("CRS is not a known system: give a code such as EPSG:8193."))
        extent = self._get("EXTENT", "Extent", None)
        if extent is not None and extent.isEmpty():
            raise InputError(say("EXTENT covers no ground: give west, east, south and north."))
        return SurfaceRequest(
            source=self._get("INPUT", "File", ""),
            surface=self._get("SURFACE", "String", ""),
            crs=crs,
            county=self.text("COUNTY"),
            unit=self.unit("Z_UNIT"),
            cell_ft=self.number("CELL_FT") or None,
            point_order=self.choice("POINT_ORDER"),
            keeps_blunders=self.flag("KEEP_BLUNDERS"),
            max_edge_ft=self.number("MAX_EDGE_FT") or None,
            height_field=self._get("HEIGHT_FIELD", "String", ""),
            extent=extent,
            extent_crs=self._get("EXTENT", "ExtentCrs", no_crs),
            transform_context=self._context.transformContext(),
        )


def surface_parameters() -> Iterator[Parameter]:
    files = tr("Surfaces ({endings})", endings=ENDINGS) + ";;" + tr("All files (*)")
    yield helped(
        QgsProcessingParameterFile("INPUT", tr("File"), fileFilter=files),
        tr("LandXML, DXF, survey points, a layer of contours, or a LAS or LAZ point cloud."),
    )
    yield helped(
        QgsProcessingParameterString("SURFACE", tr("Surface"), optional=True),
        tr(
            "Its name, if the file holds several. In a DXF it is a CAD layer, or several with "
            "commas between them."
        ),
    )
    yield helped(
        QgsProcessingParameterCrs("CRS", tr("Coordinate system of the file"), optional=True),
        tr("For a file that states none, or the wrong one. Nothing is reprojected."),
    )
    yield helped(
        parameter("COUNTY"),
        tr("With no CRS, the systems that put the file in this Wisconsin county are suggested."),
    )
    yield helped(
        parameter("Z_UNIT"),
        tr(
            "Detect takes what the file declares, or else feet with a CRS in feet. With a metric "
            "CRS it takes the unit that fits Wisconsin's ground, and metres outside the state."
        ),
    )
    for definition, text in _advanced():
        yield helped(definition, text, advanced=True)


def _advanced() -> Iterator[tuple[Parameter, str]]:
    yield (
        QgsProcessingParameterNumber("CELL_FT", tr("Cell size (ft)"), DOUBLE, None, True, 0),
        tr("Of the DEM. By default 1 ft: finer for a small surface, and coarser for a vast one."),
    )
    # In the order of `PointOrder`.
    orders = [
        tr("Detect"),
        tr("PNEZD: point, northing, easting, height"),
        tr("PENZD: point, easting, northing, height"),
        tr("NEZ: northing, easting, height"),
        tr("ENZ: easting, northing, height"),
    ]
    yield (
        QgsProcessingParameterEnum(
            "POINT_ORDER", tr("Columns of the points"), orders, defaultValue=0, optional=True
        ),
        tr("Detect follows a header, or else takes northing first unless that misses the CRS."),
    )
    yield (
        QgsProcessingParameterBoolean("KEEP_BLUNDERS", tr("Keep likely blunders"), False, True),
        tr("Points and contours far from their neighbours are named, and otherwise left out."),
    )
    yield (
        QgsProcessingParameterNumber(
            "MAX_EDGE_FT", tr("Longest edge on the outside (ft)"), DOUBLE, None, True, 0
        ),
        tr("For points and lines: longer triangles are peeled off the edge, as far as a line."),
    )
    yield (
        QgsProcessingParameterString("HEIGHT_FIELD", tr("Field of the heights"), optional=True),
        tr(
            "For a layer of contours; $z stands for its Z values. By default, a field such as "
            "'elevation' or 'contour', or else the Z values."
        ),
    )
    yield (
        QgsProcessingParameterExtent("EXTENT", tr("Extent to read"), optional=True),
        tr("For a point cloud or a layer of contours that reaches far beyond the site."),
    )
