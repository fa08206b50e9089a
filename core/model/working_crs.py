"""The working CRS. Plan coordinates are its coordinates scaled to feet."""

from dataclasses import dataclass

import numpy as np
import shapely
from pyproj import CRS, Transformer
from pyproj.crs import ProjectedCRS
from pyproj.crs.coordinate_operation import TransverseMercatorConversion
from pyproj.crs.coordinate_system import Cartesian2DCS
from pyproj.enums import TransformDirection
from shapely import Geometry

from ..errors import InputError
from ..units import feet_per_unit
from .evidence import Range

MAX_SCALE_ERROR = 0.001
# Plans are drawn on county and state plane grids, which are true to scale within this.
SURVEY_SCALE_ERROR = 0.00011
LOCAL_NAME = "Local transverse Mercator"


@dataclass(frozen=True)
class WorkingCrs:
    """The CRS in which a site is measured, which is true to scale there."""

    crs_wkt: str
    crs_name: str
    feet_per_unit: float
    is_local: bool
    longitude_deg: float
    latitude_deg: float
    scale_error: float = 0.0
    """The share by which a length here may differ from the same length where it was drawn."""

    def drawn_ft(self, length_ft: float) -> Range:
        """Returns a length that was taken from the drawing, as evidence."""
        return Range(length_ft, scale_error=self.scale_error)

    def drawn_sqft(self, area_sqft: float) -> Range:
        """Returns an area that was taken from the drawing, as evidence."""
        return Range(area_sqft, scale_error=2 * self.scale_error)

    def to_crs(self, geometry: Geometry) -> Geometry:
        """Converts a shape from plan coordinates, in feet, to the CRS's own units."""
        return shapely.transform(geometry, lambda xy: xy / self.feet_per_unit)

    def from_crs(self, geometry: Geometry) -> Geometry:
        """Converts a shape from the CRS's own units to plan coordinates, in feet."""
        return shapely.transform(geometry, lambda xy: xy * self.feet_per_unit)


def choose_working_crs(site_crs_wkt: str, x: float, y: float, site_label: str) -> WorkingCrs:
    """Returns the site's CRS if it is true to scale at (x, y), or else one centred there."""
    crs = CRS.from_wkt(site_crs_wkt).to_2d()
    if crs.geodetic_crs is None:
        raise InputError(
            "{layer} is in a local grid ({crs}) that cannot be placed on the earth: "
            "give it a projected CRS.",
            layer=site_label,
            crs=crs.name,
        )
    to_degrees = Transformer.from_crs(crs, crs.geodetic_crs, always_xy=True)
    longitude, latitude = to_degrees.transform(x, y)
    if not (abs(longitude) <= 360 and abs(latitude) <= 89):
        raise InputError(
            "{layer} has coordinates ({x}, {y}) that do not fit its CRS ({crs}): "
            "set the CRS that it was drawn in.",
            layer=site_label,
            x=f"{x:,.0f}",
            y=f"{y:,.0f}",
            crs=crs.name,
        )
    error = _scale_error(crs, to_degrees, longitude, latitude) if crs.is_projected else np.inf
    if is_local := error > MAX_SCALE_ERROR:
        error = 0.0
        crs = _local_projection(crs.geodetic_crs, round(longitude, 1), round(latitude, 1))
    is_as_drawn = error <= SURVEY_SCALE_ERROR and _is_survey_grid(crs)
    return WorkingCrs(
        crs_wkt=crs.to_wkt() if is_local else site_crs_wkt,
        crs_name=crs.name,
        feet_per_unit=feet_per_unit(crs.axis_info[0].unit_conversion_factor),
        is_local=is_local,
        longitude_deg=longitude,
        latitude_deg=latitude,
        scale_error=0.0 if is_as_drawn else error + SURVEY_SCALE_ERROR,
    )


def _is_survey_grid(crs: CRS) -> bool:
    """UTM and the state's own WTM are true to scale along two lines, but are not drawn on."""
    parameters = crs.coordinate_operation.params if crs.coordinate_operation else []
    factors = [float(each.value) for each in parameters if each.name.startswith("Scale factor")]
    is_wide = any(factor < 0.9998 for factor in factors)
    return not (is_wide or crs.name.startswith(LOCAL_NAME))


def _scale_error(crs: CRS, to_degrees: Transformer, longitude: float, latitude: float) -> float:
    """Returns the worst error of short lines from one point, against the ellipsoid."""
    step_m, bearings_deg = 100.0, np.arange(0.0, 180.0, 30.0)
    same = np.ones_like(bearings_deg)
    geod = crs.get_geod()
    if geod is None:
        return float("inf")
    ends = geod.fwd(longitude * same, latitude * same, bearings_deg, step_m * same)[:2]
    x, y = to_degrees.transform(*ends, direction=TransformDirection.INVERSE)
    x0, y0 = to_degrees.transform(longitude, latitude, direction=TransformDirection.INVERSE)
    grid_m = np.hypot(x - x0, y - y0) * crs.axis_info[0].unit_conversion_factor
    return float(np.abs(grid_m / step_m - 1).max())


def _local_projection(datum: CRS, longitude: float, latitude: float) -> CRS:
    return ProjectedCRS(
        TransverseMercatorConversion(latitude, longitude, 100_000, 100_000),
        name=f"{LOCAL_NAME} at {latitude:.1f}, {longitude:.1f} (ftUS)",
        cartesian_cs=Cartesian2DCS(axis="EASTING_NORTHING_US_FT"),
        geodetic_crs=datum,
    )
