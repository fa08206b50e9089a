"""Puts bare coordinates on the map: their unit, and the CRS that they may be in."""

import math
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from pyproj import CRS, Transformer
from pyproj.aoi import AreaOfInterest
from pyproj.database import query_crs_info
from pyproj.enums import PJType
from pyproj.exceptions import ProjError

from .. import wording
from ..errors import InputError
from ..model import wisconsin
from ..model.notes import Notes
from ..model.working_crs import MAX_SCALE_ERROR
from ..text import message
from ..units import FEET_PER_METRE, feet_per_unit

XY = tuple[float, float]
BoundsDeg = tuple[float, float, float, float]

AREA_OF_USE_MARGIN_DEG = 0.1
METRES_PER_DEGREE = 111_000
FEET_IN_UNITS = (1 / 12, 1, 3, 5280)
# From a town house's lot to four square miles.
MIN_SITE_SQFT, MAX_SITE_SQFT = 1000, 4 * 5280**2
USUAL_UNITS_M = (1 / FEET_PER_METRE, 1.0, 1 / FEET_PER_METRE / 12, 0.001)
# A local grid starts at a small round number, such as 5,000 or 10,000.
MAX_LOCAL_COORDINATE = 20_000

# Each from the likeliest down.
DATUMS = ("NAD83(2011)", "NAD83(HARN)", "NAD83", "NAD83(NSRS2007)", "WGS 84", "NAD27")
FAMILIES = ("WISCRS", "Wisconsin (North|Central|South)", "Wisconsin Transverse", "UTM zone 1[56]N")
STATE = AreaOfInterest(-92.9, 42.4, -86.2, 47.4)
COUNTY_MARGIN_DEG = 0.01
MAX_SUGGESTED = 4

STEP_DEG, STEP_UNITS = 0.001, 100.0


@dataclass(frozen=True)
class LikelyCrs:
    """One of Wisconsin's systems in which a file with no CRS may have been drawn."""

    authid: str
    name: str
    county: str = ""
    """The county in which it puts the point. Only their boxes are known, so it may be the next."""


def scale_to_crs(
    label: str,
    centre_xy: XY,
    metres_per_unit: float | None,
    crs_wkt: str,
    notes: Notes,
    *,
    is_unit_reliable: bool,
    site_area: float = 0,
) -> float:
    """Returns the factor that takes a file's coordinates to the units of a CRS.

    A unit that is not reliable, as a drawing's is not, is tried against the CRS's area of use and
    the size of the site. `site_area` is in the file's own units, and is 0 if it is not known.
    """
    crs = _horizontal(crs_wkt)
    scale, trial = 1.0, _UnitTrial(label, centre_xy, site_area, crs, notes)
    if crs.is_geographic:
        _require_degrees(label, centre_xy, crs, notes)
    elif not is_unit_reliable and (other_m := trial.unstated_unit_m(metres_per_unit)):
        scale = other_m / trial.own_m
    elif metres_per_unit is not None and not are_same_unit(metres_per_unit, trial.own_m):
        unit_m = metres_per_unit if is_unit_reliable else trial.fitting_unit_m(metres_per_unit)
        scale = unit_m / trial.own_m
    if not _lands(crs, centre_xy, scale):
        notes.warn(
            "{file} lies outside the area of {crs}, so it may be on a local grid: "
            "check CRS, and see that it lines up with a map before adding other layers.",
            file=label,
            crs=crs.name,
        )
    return scale


def likely_systems(
    centre_xy: XY, county: str, metres_per_unit: float | None = None
) -> list[LikelyCrs]:
    """Returns the systems that put a point in the county, or in Wisconsin, likeliest first."""
    county = wisconsin.county_named(county) if county else ""
    found = []
    for info, rank, served in _candidates():
        if not (counties := [name for name in served if county in ("", name)]):
            continue
        crs = CRS(authid := f"EPSG:{info.code}")
        place = _in_degrees(crs, centre_xy)
        if not _box_contains(info.area_of_use.bounds, place, AREA_OF_USE_MARGIN_DEG):
            continue
        if (home := _county_at(place, counties)) and (county or wisconsin.contains(*place)):
            unit = _crs_unit_m(crs)
            is_other_unit = metres_per_unit is not None and not are_same_unit(unit, metres_per_unit)
            order = (is_other_unit, *rank, unit, info.name)
            found.append((order, LikelyCrs(authid, info.name, home)))
    if not found and metres_per_unit:
        # A drawing may really be in the inches or millimetres that it states.
        usual_m = usual_unit_m(metres_per_unit)
        if not are_same_unit(metres_per_unit, usual_m):
            scale = metres_per_unit / usual_m
            return likely_systems((centre_xy[0] * scale, centre_xy[1] * scale), county, usual_m)
    return [system for _, system in sorted(found, key=lambda pair: pair[0])]


def ask_for_crs(
    label: str, centre_xy: XY, county: str, metres_per_unit: float | None = None
) -> InputError:
    """Returns the refusal of a file with no CRS, which names the systems that fit it.

    Even one system that fits is only suggested, since its twins on other datums fit too.
    """
    county = wisconsin.county_named(county) if county else ""
    systems = _without_twins(likely_systems(centre_xy, county, metres_per_unit))
    if not systems:
        return InputError(
            "{file} has no coordinate system, and none of Wisconsin's puts its middle "
            "({x}; {y}) in {place}: ask its author which it is in, and give that as CRS.",
            file=label,
            x=wording.number(centre_xy[0]),
            y=wording.number(centre_xy[1]),
            place=message("{county} County", county=county) if county else message("the state"),
        )
    names = [wording.with_remark(system.authid, system.name) for system in systems[:MAX_SUGGESTED]]
    if county:
        return InputError(
            "{file} has no coordinate system: give {CRS}, which may be {systems}, "
            "to put it in {county} County.",
            file=label,
            systems=wording.listed(names, "or"),
            county=county,
        )
    placed = [
        message("{system} for {county} County", system=name, county=system.county)
        for name, system in zip(names, systems, strict=False)
    ]
    return InputError(
        "{file} has no coordinate system: give {CRS}, such as {systems}, "
        "or give {COUNTY} to see the systems that put it there.",
        file=label,
        systems=wording.listed(placed, "or"),
    )


def metres_per_crs_unit(crs_wkt: str) -> float:
    """Returns the length of a CRS's unit. For degrees it is good only for tolerances."""
    crs = _horizontal(crs_wkt)
    return METRES_PER_DEGREE if crs.is_geographic else _crs_unit_m(crs)


def usual_unit_m(metres_per_unit: float) -> float:
    """Gives the survey foot for an inch, a foot, a yard or a mile, and else the metre."""
    feet = metres_per_unit * FEET_PER_METRE
    return 1 / FEET_PER_METRE if any(are_same_unit(feet, n) for n in FEET_IN_UNITS) else 1.0


def is_template_unit(metres_per_unit: float) -> bool:
    """Tells whether it is the inch or the millimetre, which any new drawing states."""
    return any(are_same_unit(metres_per_unit, each) for each in (0.0254, 0.001))


def are_same_unit(one_m: float, other_m: float) -> bool:
    """Tells whether two units are one. The two feet, 2 ppm apart, count as the same."""
    return math.isclose(one_m, other_m, rel_tol=1e-5)


def unplaceable(label: str) -> InputError:
    """Returns the refusal of a layer whose coordinates do not transform to the plan's."""
    return InputError(
        "{layer} has coordinates that cannot be placed from its CRS: "
        "correct the CRS, or choose a transformation that is installed.",
        layer=label,
    )


def ground_feet_per_unit(crs_wkt: str, x: float, y: float) -> tuple[float, float]:
    """Returns how long a CRS's unit is on the ground at a point, going east and north.

    Web Mercator's metre is 0.73 m in Wisconsin. A grid that is true to scale is taken at its word.
    """
    crs = CRS(crs_wkt).to_2d()
    nominal_ft = feet_per_unit(crs.axis_info[0].unit_conversion_factor)
    if crs.geodetic_crs is None or (geod := crs.get_geod()) is None:
        return nominal_ft, nominal_ft
    step = STEP_DEG if crs.is_geographic else STEP_UNITS
    to_degrees = Transformer.from_crs(crs, crs.geodetic_crs, always_xy=True)
    # From one step east, by way of the point, to one step north.
    path = to_degrees.transform([x + step, x, x], [y, y, y + step])
    east_ft, north_ft = np.array(geod.line_lengths(*path)) * FEET_PER_METRE / step
    if max(abs(east_ft / nominal_ft - 1), abs(north_ft / nominal_ft - 1)) > MAX_SCALE_ERROR:
        return float(east_ft), float(north_ft)
    return nominal_ft, nominal_ft


class _UnitTrial:
    """Tries the units that a drawing may be in against a CRS's area and the size of the site."""

    def __init__(self, label: str, centre_xy: XY, site_area: float, crs: CRS, notes: Notes) -> None:
        self._centre_xy, self._site_area, self._crs, self._notes = centre_xy, site_area, crs, notes
        self._about = {"file": label, "crs": crs.name}
        self.own_m = _crs_unit_m(crs)

    def unstated_unit_m(self, stated_m: float | None) -> float | None:
        """Returns the one usual unit that puts it in the CRS's area, if none expected does."""
        expected = [self.own_m] if stated_m is None else self._expected(stated_m)
        is_local = max(map(abs, self._centre_xy)) < MAX_LOCAL_COORDINATE
        if is_local or any(map(self._lands, expected)):
            return None
        sized = [unit for unit in USUAL_UNITS_M if not self._site_area or self._is_sized(unit)]
        if len(fitting := list(filter(self._lands, sized))) != 1:
            return None
        about = self._about | {"unit": _unit_name(fitting[0])}
        # Where someone chose the drawing's unit, the CRS is as likely to be what is wrong.
        if stated_m is not None and not is_template_unit(stated_m):
            raise InputError(
                "{file} says that it is in {stated}, but it lies in the area of {crs} only if it "
                "is in {unit}: correct the drawing's unit, or give the system that it was drawn "
                "in as CRS.",
                stated=_stated_unit_name(stated_m),
                **about,
            )
        self._notes.warn(
            "{file} lies in the area of {crs} only if it is in {unit}, so it was converted from "
            "that unit: check CRS and a known length.",
            **about,
        )
        return fitting[0]

    def fitting_unit_m(self, stated_m: float) -> float:
        """Chooses between the unit that a drawing states and the CRS's own, and says which."""
        units = self._expected(stated_m := _in_survey_units(stated_m))
        sized = list(filter(self._is_sized, units)) or units
        # In the wrong CRS, a conversion may land by chance, with a site of an absurd size.
        landing = [unit for unit in units if unit in (self.own_m, *sized) and self._lands(unit)]
        fitting = [unit for unit in landing if unit in sized] or landing or sized
        if not are_same_unit(fitting[0], self.own_m):
            self._notes.warn(
                "{file} was converted from {unit} to the unit of {crs}: check a known length.",
                unit=_unit_name(fitting[0]),
                **self._about,
            )
            return fitting[0]
        if not is_template_unit(stated_m):
            self._notes.warn(
                "{file} says that it is in {unit}, but it fits {crs} only in that system's own "
                "unit, which was used: check a known length.",
                unit=_stated_unit_name(stated_m),
                **self._about,
            )
        elif stated_m in fitting:
            self._notes.warn(
                "{file} says that it is in {unit}, as any new drawing does, but nothing confirms "
                "that, so the unit of {crs} was used: check a known length.",
                unit=_unit_name(stated_m),
                **self._about,
            )
        return self.own_m

    def _expected(self, stated_m: float) -> list[float]:
        """The likeliest is first."""
        if is_template_unit(stated_m):
            return [self.own_m, usual_unit_m(stated_m), stated_m]
        return [stated_m, self.own_m]

    def _lands(self, unit_m: float) -> bool:
        return _lands(self._crs, self._centre_xy, unit_m / self.own_m)

    def _is_sized(self, unit_m: float) -> bool:
        return MIN_SITE_SQFT <= self._site_area * feet_per_unit(unit_m) ** 2 <= MAX_SITE_SQFT


def _require_degrees(label: str, centre_xy: XY, crs: CRS, notes: Notes) -> None:
    if not _box_contains((-180, -90, 180, 90), centre_xy, 0):
        raise InputError(
            "{file} has coordinates that are not degrees, as those of {crs} are: "
            "give the projected system that it was drawn in as CRS.",
            file=label,
            crs=crs.name,
        )
    notes.assume("{file} is in degrees of longitude and latitude, as CRS is.", file=label)


def _in_survey_units(metres_per_unit: float) -> float:
    """A drawing's "feet" are survey feet, and its inches are twelfths of those."""
    feet = metres_per_unit * FEET_PER_METRE
    exact = (n / FEET_PER_METRE for n in FEET_IN_UNITS if are_same_unit(feet, n))
    return next(exact, metres_per_unit)


def _unit_name(metres_per_unit: float) -> str:
    names = {
        0.0254: message("inches"),
        0.3048: message("US survey feet"),
        0.9144: message("yards"),
        1609.344: message("miles"),
        0.001: message("millimetres"),
        0.01: message("centimetres"),
        0.1: message("decimetres"),
        1.0: message("metres"),
        1000.0: message("kilometres"),
    }
    return names[min(names, key=lambda each: abs(math.log(each / metres_per_unit)))]


def _stated_unit_name(metres_per_unit: float) -> str:
    """A drawing says "feet", without saying which."""
    return message("feet") if feet_per_unit(metres_per_unit) == 1 else _unit_name(metres_per_unit)


def _horizontal(crs_wkt: str) -> CRS:
    crs = CRS(crs_wkt)
    crs = crs.sub_crs_list[0] if crs.is_compound else crs
    crs = crs.source_crs or crs if crs.is_bound else crs
    # Older forms of WKT leave out the area of use.
    code = None if crs.area_of_use else crs.to_epsg()
    return CRS.from_epsg(code) if code else crs


def _crs_unit_m(crs: CRS) -> float:
    return crs.axis_info[0].unit_conversion_factor


def _in_degrees(crs: CRS, xy: XY) -> XY:
    """Stays on the system's own datum, so that no shift is chosen and no grid is fetched."""
    try:
        return Transformer.from_crs(crs, crs.geodetic_crs, always_xy=True).transform(*xy)
    except ProjError:
        return math.inf, math.inf


def _lands(crs: CRS, xy: XY, scale: float) -> bool:
    if crs.area_of_use is None:
        return True
    place = _in_degrees(crs, (xy[0] * scale, xy[1] * scale))
    return _box_contains(crs.area_of_use.bounds, place, AREA_OF_USE_MARGIN_DEG)


def _box_contains(bounds: BoundsDeg, place: XY, margin_deg: float) -> bool:
    west, south, east, north = bounds
    # An area that crosses the date line, as NAD83's does, has its west beyond its east.
    sides = (place[0] >= west - margin_deg, place[0] <= east + margin_deg)
    is_between = all(sides) if west <= east else any(sides)
    return is_between and south - margin_deg <= place[1] <= north + margin_deg


@cache
def _candidates() -> list[tuple[Any, tuple[int, int], list[str]]]:
    """Returns each of the state's systems, its rank by datum and family, and its counties."""
    found = []
    for info in query_crs_info("EPSG", PJType.PROJECTED_CRS, STATE):
        datum, _, projection = info.name.partition(" / ")
        family = next((n for n, start in enumerate(FAMILIES) if re.match(start, projection)), None)
        if datum in DATUMS and family is not None and info.area_of_use:
            counties = wisconsin.counties()
            if projection.startswith("WISCRS"):
                named = re.split(r", | and |WISCRS | \(", projection)
                counties = [county for county in counties if county in named]
            found.append((info, (DATUMS.index(datum), family), counties))
    return found


def _without_twins(systems: list[LikelyCrs]) -> list[LikelyCrs]:
    """The same grid on another datum is within a few feet, unless that is NAD27."""
    firsts: dict[tuple[bool, str], LikelyCrs] = {}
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
