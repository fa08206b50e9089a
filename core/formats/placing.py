"""Puts a file with bare coordinates on the map: their unit, and whether they fit the CRS."""

import math

from pyproj import CRS, Transformer
from pyproj.exceptions import ProjError

from ..errors import InputError
from ..model.notes import Notes
from ..text import say
from ..units import FEET_PER_METRE, feet_per_unit

XY = tuple[float, float]
Bounds = tuple[float, float, float, float]

AREA_OF_USE_MARGIN_DEG = 0.1
METRES_PER_DEGREE = 111_000


def scale_to_crs(
    label: str,
    centre_xy: XY,
    metres_per_unit: float | None,
    crs_wkt: str,
    notes: Notes,
    *,
    is_unit_reliable: bool,
) -> float:
    """What to multiply the file's coordinates by, to have them in the units of the CRS."""
    crs = _flat(crs_wkt)
    scale = 1.0
    if crs.is_geographic:
        _require_degrees(label, centre_xy, crs, notes)
    elif metres_per_unit is not None and not are_alike(metres_per_unit, unit_m(crs)):
        if is_unit_reliable:
            scale = metres_per_unit / unit_m(crs)
        else:
            scale = _scale_that_lands(label, centre_xy, metres_per_unit, crs, notes)
    if not _lands(crs, centre_xy, scale):
        notes.warn(
            say(
                "{file} lies outside the area of {crs}, so it may be on a local grid: "
                "check CRS, and see that it lines up with a map before adding other layers.",
                file=label,
                crs=crs.name,
            )
        )
    return scale


def metres_per_crs_unit(crs_wkt: str) -> float:
    """For degrees it is rough, and good only for tolerances."""
    crs = _flat(crs_wkt)
    return METRES_PER_DEGREE if crs.is_geographic else unit_m(crs)


def _require_degrees(label: str, centre_xy: XY, crs: CRS, notes: Notes) -> None:
    if not holds((-180, -90, 180, 90), centre_xy, 0):
        raise InputError(
            say(
                "{file} has coordinates that are not degrees, as those of {crs} are: "
                "give the projected system that it was drawn in as CRS.",
                file=label,
                crs=crs.name,
            )
        )
    notes.assume(say("{file} is in degrees of longitude and latitude, as CRS is.", file=label))


def _scale_that_lands(
    label: str, centre_xy: XY, metres_per_unit: float, crs: CRS, notes: Notes
) -> float:
    """A drawing's unit is often left over from a template, and its "feet" are survey feet."""
    is_feet = feet_per_unit(metres_per_unit) == 1
    scale = (1 / FEET_PER_METRE if is_feet else metres_per_unit) / unit_m(crs)
    unit = say("US survey feet") if is_feet else say("metres")
    if _lands(crs, centre_xy, 1) and not _lands(crs, centre_xy, scale):
        notes.warn(
            say(
                "{file} says that it is in {unit}, but it fits {crs} only in that system's own "
                "unit, which was used: check a known length.",
                file=label,
                unit=say("feet") if is_feet else unit,
                crs=crs.name,
            )
        )
        return 1.0
    notes.warn(
        say(
            "{file} was converted from {unit} to the unit of {crs}: check a known length.",
            file=label,
            unit=unit,
            crs=crs.name,
        )
    )
    return scale


def _flat(crs_wkt: str) -> CRS:
    crs = CRS(crs_wkt)
    crs = crs.sub_crs_list[0] if crs.is_compound else crs
    crs = crs.source_crs or crs if crs.is_bound else crs
    # Older forms of WKT leave out the area of use.
    code = None if crs.area_of_use else crs.to_epsg()
    return CRS.from_epsg(code) if code else crs


def unit_m(crs: CRS) -> float:
    return crs.axis_info[0].unit_conversion_factor


def are_alike(one_m: float, other_m: float) -> bool:
    """The two feet differ by 2 ppm, and people mean the one that their CRS has."""
    return math.isclose(one_m, other_m, rel_tol=1e-5)


def in_degrees(crs: CRS, xy: XY) -> XY:
    """On the system's own datum, so that no shift is chosen and no grid is fetched."""
    try:
        return Transformer.from_crs(crs, crs.geodetic_crs, always_xy=True).transform(*xy)
    except ProjError:
        return math.inf, math.inf


def _lands(crs: CRS, xy: XY, scale: float) -> bool:
    if crs.area_of_use is None:
        return True
    place = in_degrees(crs, (xy[0] * scale, xy[1] * scale))
    return holds(crs.area_of_use.bounds, place, AREA_OF_USE_MARGIN_DEG)


def holds(bounds: Bounds, place: XY, margin_deg: float) -> bool:
    west, south, east, north = bounds
    # An area that crosses the date line, as NAD83's does, has its west beyond its east.
    sides = (place[0] >= west - margin_deg, place[0] <= east + margin_deg)
    is_between = all(sides) if west <= east else any(sides)
    return is_between and south - margin_deg <= place[1] <= north + margin_deg
