"""The units and the coordinate system that a LandXML file states."""

import re
from collections.abc import Mapping
from functools import cache

from pyproj import CRS
from pyproj.database import query_crs_info
from pyproj.enums import PJType
from pyproj.exceptions import CRSError

from ...units import FEET_PER_METRE
from ..geopackage_screening import is_self_contained

METRES_PER_UNIT = {
    "millimeter": 0.001,
    "centimeter": 0.01,
    "meter": 1.0,
    "metre": 1.0,
    "kilometer": 1000.0,
    "inch": 0.0254,
    "foot": 0.3048,
    "feet": 0.3048,
    "internationalfoot": 0.3048,
    "ussurveyfoot": 1 / FEET_PER_METRE,
    "ussurveyfeet": 1 / FEET_PER_METRE,
    "mile": 1609.344,
    "miles": 1609.344,
}
# How Autodesk's codes for the state plane zones begin, on each datum.
ZONE_PREFIXES = {
    "NAD83": ("WI83-",),
    "NAD83(HARN)": ("HARN/WI.WI-", "WIHP-"),
    "NAD83(NSRS2007)": ("NSRS07.WI-",),
    "NAD83(2011)": ("NSRS11.WI-",),
}
STATEWIDE_CODES = {
    "HARN/WI.WisconsinTM": 3071,
    "WisconsinTM-HP": 3071,
    "NSRS07.WisconsinTM": 3701,
    "NSRS11.WisconsinTM": 6610,
    "UTM83-15": 26915,
    "UTM83-16": 26916,
}
ZONE = re.compile(r"(\S+) / Wisconsin (?:(N)orth|(C)entral|(S)outh)( \(ftUS\))?")
COUNTIES = re.compile(r"NAD83\((HARN|2011)\) / WISCRS (.+) \((ftUS|m)\)")


def stated_units(attributes: Mapping[str, str]) -> tuple[float | None, float | None]:
    """Returns metres per unit in plan and in elevation, from a Metric or Imperial element."""
    plan = METRES_PER_UNIT.get(_key(attributes.get("linearUnit", "")))
    elevation_unit = _key(attributes.get("elevationUnit", ""))
    # The schema has one word for elevations in either kind of foot.
    if not elevation_unit or (elevation_unit == "feet" and plan == 1 / FEET_PER_METRE):
        return plan, plan
    return plan, METRES_PER_UNIT.get(elevation_unit)


def stated_crs(attributes: Mapping[str, str]) -> str:
    """Returns the CRS of a CoordinateSystem element as "EPSG:n" or WKT, or else a blank."""
    code = re.fullmatch(r"(?:EPSG:+)?0*(\d+)", attributes.get("epsgCode", "").strip().upper())
    if code and _is_horizontal(f"EPSG:{code[1]}"):
        return f"EPSG:{code[1]}"
    for attribute in ("horizontalCoordinateSystemName", "name"):
        # Autodesk adds "/a" to a definition that it has corrected.
        name = attributes.get(attribute, "").strip().removesuffix("/a")
        if name and (number := _autodesk_codes().get(_key(name))):
            return f"EPSG:{number}"
    wkt = attributes.get("ogcWktCode", "").strip()
    return wkt if is_self_contained(wkt) and _is_horizontal(wkt) else ""


def _is_horizontal(definition: str) -> bool:
    try:
        crs = CRS(definition)
    except CRSError:
        return False
    return crs.is_projected or crs.is_geographic


@cache
def _autodesk_codes() -> dict[str, int]:
    """Returns Wisconsin's codes, spelled out from EPSG's names for the same systems."""
    codes = dict(STATEWIDE_CODES)
    for system in query_crs_info("EPSG", PJType.PROJECTED_CRS):
        if zone := ZONE.fullmatch(system.name):
            ending = (zone[2] or zone[3] or zone[4]) + ("F" if zone[5] else "")
            for prefix in ZONE_PREFIXES.get(zone[1], ()):
                codes[prefix + ending] = int(system.code)
        elif counties := COUNTIES.fullmatch(system.name):
            unit = "F" if counties[3] == "ftUS" else "M"
            for county in re.split(", | and ", counties[2]):
                if counties[1] == "2011":
                    codes[f"WISCRS2011-{county}{unit}"] = int(system.code)
                # Jackson County has had two unlike systems, and the code does not say which.
                elif county != "Jackson":
                    codes[f"HARN/WI.{county}WI-{unit}"] = int(system.code)
                    codes[f"{county}WI-{unit}"] = int(system.code)
    return {_key(code): number for code, number in codes.items()}


def _key(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())
