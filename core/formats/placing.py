"""Puts a file with bare coordinates on the map: which CRS it may be in, and in which unit."""

import math
import re
from dataclasses import dataclass
from functools import cache

from pyproj import CRS, Transformer
from pyproj.aoi import AreaOfInterest
from pyproj.database import query_crs_info
from pyproj.enums import PJType
from pyproj.exceptions import ProjError

from .. import wording
from ..errors import InputError
from ..model import wisconsin
from ..model.notes import Notes
from ..text import say
from ..units import FEET_PER_METRE, feet_per_unit

XY = tuple[float, float]
Bounds = tuple[float, float, float, float]

# Each from the likeliest down.
DATUMS = ("NAD83(2011)", "NAD83(HARN)", "NAD83", "NAD83(NSRS2007)", "WGS 84", "NAD27")
FAMILIES = ("WISCRS", "Wisconsin (North|Central|South)", "Wisconsin Transverse", "UTM zone 1[56]N")
STATE = AreaOfInterest(-92.9, 42.4, -86.2, 47.4)
COUNTY_MARGIN_DEG = 0.01
AREA_OF_USE_MARGIN_DEG = 0.1
METRES_PER_DEGREE = 111_000
MOST_SUGGESTED = 4


@dataclass(frozen=True)
class System:
    authid: str
    name: str
    county: str = ""
    """Where it puts the point. Counties are known by their boxes, so it may be the next one."""


@dataclass(frozen=True)
class _Candidate:
    authid: str
    name: str
    rank: tuple[int, int]
    bounds: Bounds
    counties: tuple[str, ...]


def systems_for(centre_xy: XY, county: str, metres_per_unit: float | None = None) -> list[System]:
    """Those that put the point in the county, or else anywhere in Wisconsin, likeliest first."""
    county = wisconsin.county_named(county) if county else ""
    found = []
    for candidate in _candidates():
        counties = [name for name in candidate.counties if county in ("", name)]
        if not counties:
            continue
        crs = CRS(candidate.authid)
        place = _in_degrees(crs, centre_xy)
        if not (_holds(candidate.bounds, place, AREA_OF_USE_MARGIN_DEG)):
            continue
        if (home := _county_at(place, counties)) and (county or wisconsin.contains(*place)):
            unit = _unit_m(crs)
            is_other_unit = metres_per_unit is not None and not _are_alike(unit, metres_per_unit)
            rank = (is_other_unit, *candidate.rank, unit, candidate.name)
            found.append((rank, System(candidate.authid, candidate.name, home)))
    return [system for _, system in sorted(found, key=lambda pair: pair[0])]


def ask_for_crs(
    label: str, centre_xy: XY, county: str, metres_per_unit: float | None = None
) -> InputError:
    """Even one system that fits is only suggested: its twins on other datums fit too."""
    county = wisconsin.county_named(county) if county else ""
    systems = _without_twins(systems_for(centre_xy, county, metres_per_unit))
    if not systems:
        return InputError(
            say(
                "{file} has no coordinate system, and none of Wisconsin's puts its middle "
                "({x}; {y}) in {place}: ask its author which it is in, and give that as CRS.",
                file=label,
                x=wording.number(centre_xy[0]),
                y=wording.number(centre_xy[1]),
                place=say("{county} County", county=county) if county else say("the state"),
            )
        )
    names = [wording.aside(system.authid, system.name) for system in systems[:MOST_SUGGESTED]]
    if county:
        return InputError(
            say(
                "{file} has no coordinate system: give CRS, which may be {systems}, "
                "to put it in {county} County.",
                file=label,
                systems=wording.listed(names, "or"),
                county=county,
            )
        )
    placed = [
        say("{system} for {county} County", system=name, county=system.county)
        for name, system in zip(names, systems, strict=False)
    ]
    return InputError(
        say(
            "{file} has no coordinate system: give CRS, such as {systems}, "
            "or give COUNTY to see the systems that put it there.",
            file=label,
            systems=wording.listed(placed, "or"),
        )
    )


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
    elif metres_per_unit is not None and not _are_alike(metres_per_unit, _unit_m(crs)):
        if is_unit_reliable:
            scale = metres_per_unit / _unit_m(crs)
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
    return METRES_PER_DEGREE if crs.is_geographic else _unit_m(crs)


def _require_degrees(label: str, centre_xy: XY, crs: CRS, notes: Notes) -> None:
    if not _holds((-180, -90, 180, 90), centre_xy, 0):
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
    scale = (1 / FEET_PER_METRE if is_feet else metres_per_unit) / _unit_m(crs)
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


@cache
def _candidates() -> list[_Candidate]:
    found = []
    for info in query_crs_info("EPSG", PJType.PROJECTED_CRS, STATE):
        datum, _, projection = info.name.partition(" / ")
        family = next((n for n, start in enumerate(FAMILIES) if re.match(start, projection)), None)
        if datum in DATUMS and family is not None and info.area_of_use:
            counties = wisconsin.counties()
            if projection.startswith("WISCRS"):
                named = re.split(r", | and |WISCRS | \(", projection)
                counties = [county for county in counties if county in named]
            rank, bounds = (DATUMS.index(datum), family), info.area_of_use.bounds
            found.append(_Candidate(f"EPSG:{info.code}", info.name, rank, bounds, tuple(counties)))
    return found


def _without_twins(systems: list[System]) -> list[System]:
    """The same grid on another datum is within a few feet, unless that is NAD27."""
    firsts: dict[tuple[bool, str], System] = {}
    for system in systems:
        datum, _, projection = system.name.partition(" / ")
        firsts.setdefault((datum == "NAD27", projection), system)
    return list(firsts.values())


def _county_at(place: XY, counties: list[str]) -> str:
    def depth_deg(county: str) -> float:
        west, south, east, north = wisconsin.county_bounds(county)
        return min(place[0] - west, east - place[0], place[1] - south, north - place[1])

    deepest = max(counties, key=depth_deg)
    return deepest if depth_deg(deepest) >= -COUNTY_MARGIN_DEG else ""


def _flat(crs_wkt: str) -> CRS:
    crs = CRS(crs_wkt)
    crs = crs.sub_crs_list[0] if crs.is_compound else crs
    crs = crs.source_crs or crs if crs.is_bound else crs
    # Older forms of WKT leave out the area of use.
    code = None if crs.area_of_use else crs.to_epsg()
    return CRS.from_epsg(code) if code else crs


def _unit_m(crs: CRS) -> float:
    return crs.axis_info[0].unit_conversion_factor


def _are_alike(one_m: float, other_m: float) -> bool:
    """The two feet differ by 2 ppm, and people mean the one that their CRS has."""
    return math.isclose(one_m, other_m, rel_tol=1e-5)


def _in_degrees(crs: CRS, xy: XY) -> XY:
    """On the system's own datum, so that no shift is chosen and no grid is fetched."""
    try:
        return Transformer.from_crs(crs, crs.geodetic_crs, always_xy=True).transform(*xy)
    except ProjError:
        return math.inf, math.inf


def _lands(crs: CRS, xy: XY, scale: float) -> bool:
    if crs.area_of_use is None:
        return True
    place = _in_degrees(crs, (xy[0] * scale, xy[1] * scale))
    return _holds(crs.area_of_use.bounds, place, AREA_OF_USE_MARGIN_DEG)


def _holds(bounds: Bounds, place: XY, margin_deg: float) -> bool:
    west, south, east, north = bounds
    # An area that crosses the date line, as NAD83's does, has its west beyond its east.
    sides = (place[0] >= west - margin_deg, place[0] <= east + margin_deg)
    is_between = all(sides) if west <= east else any(sides)
    return is_between and south - margin_deg <= place[1] <= north + margin_deg
