"""Which of Wisconsin's coordinate systems a file that names none may be in."""

import re
from dataclasses import dataclass
from functools import cache

from pyproj import CRS
from pyproj.aoi import AreaOfInterest
from pyproj.database import query_crs_info
from pyproj.enums import PJType

from .. import wording
from ..errors import InputError
from ..model import wisconsin
from ..text import say
from .placing import (
    AREA_OF_USE_MARGIN_DEG,
    XY,
    Bounds,
    are_alike,
    holds,
    in_degrees,
    unit_m,
    usual_unit_m,
)

# Each from the likeliest down.
DATUMS = ("NAD83(2011)", "NAD83(HARN)", "NAD83", "NAD83(NSRS2007)", "WGS 84", "NAD27")
FAMILIES = ("WISCRS", "Wisconsin (North|Central|South)", "Wisconsin Transverse", "UTM zone 1[56]N")
STATE = AreaOfInterest(-92.9, 42.4, -86.2, 47.4)
COUNTY_MARGIN_DEG = 0.01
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
        place = in_degrees(crs, centre_xy)
        if not holds(candidate.bounds, place, AREA_OF_USE_MARGIN_DEG):
            continue
        if (home := _county_at(place, counties)) and (county or wisconsin.contains(*place)):
            unit = unit_m(crs)
            is_other_unit = metres_per_unit is not None and not are_alike(unit, metres_per_unit)
            rank = (is_other_unit, *candidate.rank, unit, candidate.name)
            found.append((rank, System(candidate.authid, candidate.name, home)))
    if not found and metres_per_unit:
        # A drawing may really be in the inches or millimetres that it states.
        usual_m = usual_unit_m(metres_per_unit)
        if not are_alike(metres_per_unit, usual_m):
            scale = metres_per_unit / usual_m
            return systems_for((centre_xy[0] * scale, centre_xy[1] * scale), county, usual_m)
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
