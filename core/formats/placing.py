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
FEET_IN_UNITS = (1 / 12, 1, 3, 5280)
# From a town house's lot to four square miles.
MIN_SITE_SQFT, MAX_SITE_SQFT = 1000, 4 * 5280**2
USUAL_UNITS_M = (1 / FEET_PER_METRE, 1.0, 1 / FEET_PER_METRE / 12, 0.001)
# A local grid starts at a small round number, such as 5,000 or 10,000.
MAX_LOCAL_COORDINATE = 20_000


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
    """What to multiply the file's coordinates by, to have them in the units of the CRS.

    `site_area` is that of the parcel in the file's own units, or 0 if it is not known.
    """
    crs = _flat(crs_wkt)
    scale = 1.0
    if crs.is_geographic:
        _require_degrees(label, centre_xy, crs, notes)
    elif not is_unit_reliable and (
        other_m := _unstated_unit_m(centre_xy, metres_per_unit, site_area, crs)
    ):
        _tell_of_unstated_unit(label, metres_per_unit, other_m, crs, notes)
        scale = other_m / unit_m(crs)
    elif metres_per_unit is not None and not are_alike(metres_per_unit, unit_m(crs)):
        if is_unit_reliable:
            scale = metres_per_unit / unit_m(crs)
        else:
            scale = _scale_that_fits(label, centre_xy, metres_per_unit, site_area, crs, notes)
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


def usual_unit_m(metres_per_unit: float) -> float:
    """Gives the survey foot for an inch, a foot, a yard or a mile, and else the metre."""
    feet = metres_per_unit * FEET_PER_METRE
    return 1 / FEET_PER_METRE if any(are_alike(feet, n) for n in FEET_IN_UNITS) else 1.0


def is_template_unit(metres_per_unit: float) -> bool:
    """A new drawing says inches or millimetres, whatever is then drawn in it."""
    return any(are_alike(metres_per_unit, each) for each in (0.0254, 0.001))


def as_surveyed(metres_per_unit: float) -> float:
    """A drawing's "feet" are survey feet, and its inches are twelfths of those."""
    feet = metres_per_unit * FEET_PER_METRE
    exact = (n / FEET_PER_METRE for n in FEET_IN_UNITS if are_alike(feet, n))
    return next(exact, metres_per_unit)


def _unstated_unit_m(
    centre_xy: XY, stated_m: float | None, site_area: float, crs: CRS
) -> float | None:
    """The one usual unit that puts a drawing in the CRS's area, where no expected unit does."""
    own_m = unit_m(crs)
    expected = [own_m]
    if stated_m is not None:
        expected += [stated_m, usual_unit_m(stated_m)] if is_template_unit(stated_m) else [stated_m]
    is_local = max(map(abs, centre_xy)) < MAX_LOCAL_COORDINATE
    if is_local or any(_lands(crs, centre_xy, unit / own_m) for unit in expected):
        return None
    fitting = [
        unit
        for unit in USUAL_UNITS_M
        if _lands(crs, centre_xy, unit / own_m)
        and (not site_area or _is_site_sized(site_area, unit))
    ]
    return fitting[0] if len(fitting) == 1 else None


def _tell_of_unstated_unit(
    label: str, stated_m: float | None, fitting_m: float, crs: CRS, notes: Notes
) -> None:
    about = {"file": label, "crs": crs.name, "unit": _unit_name(fitting_m)}
    # Where someone chose the drawing's unit, the CRS is as likely to be what is wrong.
    if stated_m is not None and not is_template_unit(stated_m):
        raise InputError(
            say(
                "{file} says that it is in {stated}, but it lies in the area of {crs} only if it "
                "is in {unit}: correct the drawing's unit, or give the system that it was drawn "
                "in as CRS.",
                stated=say("feet") if feet_per_unit(stated_m) == 1 else _unit_name(stated_m),
                **about,
            )
        )
    notes.warn(
        say(
            "{file} lies in the area of {crs} only if it is in {unit}, so it was converted from "
            "that unit: check CRS and a known length.",
            **about,
        )
    )


def _is_site_sized(site_area: float, metres_per_unit: float) -> bool:
    return MIN_SITE_SQFT <= site_area * feet_per_unit(metres_per_unit) ** 2 <= MAX_SITE_SQFT


def _scale_that_fits(
    label: str, centre_xy: XY, stated_m: float, site_area: float, crs: CRS, notes: Notes
) -> float:
    """Tries the unit that a drawing states against the CRS's area, and then the site's size."""
    own_m, stated_m = unit_m(crs), as_surveyed(stated_m)
    is_template = is_template_unit(stated_m)
    # The likeliest is first.
    units = [own_m, usual_unit_m(stated_m), stated_m] if is_template else [stated_m, own_m]
    sized = [unit for unit in units if _is_site_sized(site_area, unit)] or units
    # In the wrong CRS, a conversion may land by chance, with a site of an absurd size.
    landing = [
        unit
        for unit in units
        if (unit == own_m or unit in sized) and _lands(crs, centre_xy, unit / own_m)
    ]
    fitting = [unit for unit in landing if unit in sized] or landing or sized
    about = {"file": label, "crs": crs.name}
    if not are_alike(fitting[0], own_m):
        notes.warn(
            say(
                "{file} was converted from {unit} to the unit of {crs}: check a known length.",
                unit=_unit_name(fitting[0]),
                **about,
            )
        )
        return fitting[0] / own_m
    if not is_template:
        notes.warn(
            say(
                "{file} says that it is in {unit}, but it fits {crs} only in that system's own "
                "unit, which was used: check a known length.",
                unit=say("feet") if feet_per_unit(stated_m) == 1 else _unit_name(stated_m),
                **about,
            )
        )
    elif stated_m in fitting:
        notes.warn(
            say(
                "{file} says that it is in {unit}, as any new drawing does, but nothing confirms "
                "that, so the unit of {crs} was used: check a known length.",
                unit=_unit_name(stated_m),
                **about,
            )
        )
    return 1.0


def _unit_name(metres_per_unit: float) -> str:
    names = {
        0.0254: say("inches"),
        0.3048: say("US survey feet"),
        0.9144: say("yards"),
        1609.344: say("miles"),
        0.001: say("millimetres"),
        0.01: say("centimetres"),
        0.1: say("decimetres"),
        1.0: say("metres"),
        1000.0: say("kilometres"),
    }
    return names[min(names, key=lambda each: abs(math.log(each / metres_per_unit)))]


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
