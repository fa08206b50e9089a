"""Settles a found surface's CRS, the order of its axes, and the unit of its heights."""

import math
from dataclasses import replace

import numpy as np
from pyproj import CRS

from ...errors import InputError
from ...model import wisconsin
from ...model.answers import HeightUnit
from ...model.frame import choose_frame
from ...model.notes import Notes
from ...text import say
from ...units import FEET_PER_METRE, feet_per_unit
from ..height_unit import HeightEvidence, decide_height_unit
from ..likely_systems import ask_for_crs, systems_for
from ..placing import metres_per_crs_unit, scale_to_crs
from .cad_surfaces import with_usual_height_unit
from .found import FoundSurface


def settled_crs(found: FoundSurface, given_wkt: str, county: str, notes: Notes) -> str:
    """As WKT. One that is given overrides the file's."""
    if not (given_wkt or found.crs):
        centre = found.centre
        if found.is_order_assumed and not systems_for(centre, county):
            centre = centre[::-1] if systems_for(centre[::-1], county) else centre
        raise ask_for_crs(found.label, centre, county, found.metres_per_unit)
    if not given_wkt:
        return CRS(found.crs).to_wkt()
    if found.crs and not are_same(stated := CRS(found.crs), given := CRS(given_wkt)):
        notes.warn(
            say(
                "{file} says that it is in {stated}, but its coordinates were taken to be in "
                "{given}, not reprojected: leave CRS empty unless the file is wrong.",
                file=found.label,
                stated=stated.name,
                given=given.name,
            )
        )
    return given_wkt


def in_fitting_order(found: FoundSurface, crs_wkt: str, notes: Notes) -> FoundSurface:
    centre = found.centre
    if not found.is_order_assumed or _fits(centre, crs_wkt) or not _fits(centre[::-1], crs_wkt):
        return found
    notes.warn(
        say(
            "{file} fits {crs} only with each easting before its northing, so it was read that "
            "way instead: set POINT_ORDER to confirm it.",
            file=found.label,
            crs=CRS(crs_wkt).name,
        )
    )
    return replace(found, points=found.points[:, [1, 0, 2]])


def in_crs_units(found: FoundSurface, crs_wkt: str, notes: Notes) -> FoundSurface:
    """Heights are left as they are. `metres_per_unit` becomes the unit that it was drawn in."""
    # Only a drawing may be in a unit that neither it nor its CRS states.
    is_in_crs_unit = found.metres_per_unit is None and not found.tally
    scale = scale_to_crs(
        found.label,
        found.centre,
        found.metres_per_unit,
        crs_wkt,
        notes,
        is_unit_reliable=found.is_unit_reliable or is_in_crs_unit,
        site_area=found.site_area,
    )
    return replace(found.scaled(scale, scale), metres_per_unit=scale * metres_per_crs_unit(crs_wkt))


def with_height_unit(
    found: FoundSurface, crs_wkt: str, chosen: HeightUnit, notes: Notes
) -> tuple[FoundSurface, HeightUnit]:
    """Call it after `in_crs_units`. Heights in any other unit become metres."""
    frame = choose_frame(crs_wkt, *found.centre, found.label)
    crs, declared = CRS(crs_wkt), ""
    found = with_usual_height_unit(found, chosen, notes) if crs.is_projected else found
    if found.metres_per_height_unit:
        declared = "ft" if feet_per_unit(found.metres_per_height_unit) == 1 else "m"
        found = found if declared == "ft" else found.scaled(1, 1, found.metres_per_height_unit)
    elif chosen is HeightUnit.DETECT and crs.is_projected and not crs.is_compound:
        is_in_feet = feet_per_unit(found.metres_per_unit or 1) == 1
        in_wisconsin = wisconsin.contains(frame.longitude_deg, frame.latitude_deg)
        # In Wisconsin a metric grid often comes with heights in feet, and the ground tells which.
        is_grid_in_feet = feet_per_unit(metres_per_crs_unit(crs_wkt)) == 1
        if is_in_feet or is_grid_in_feet or not (in_wisconsin or frame.is_local):
            chosen = HeightUnit.FEET if is_in_feet else HeightUnit.METRES
            notes.assume(
                say(
                    "{file} has its heights in {unit}, as its coordinates are.",
                    file=found.label,
                    unit=chosen.value,
                )
            )
    # A blunder must not decide it.
    low, high = np.quantile(found.vertices[:, 2], (0.05, 0.95), method="nearest").tolist()
    evidence = HeightEvidence(found.label, "Z_UNIT", chosen, declared, crs_wkt, low, high)
    return found, decide_height_unit(evidence, frame, notes)[0]


def feet_per_step(crs_wkt: str, north: float) -> tuple[float, float]:
    """The length of one unit east, and of one north. For degrees it is rough."""
    metres = metres_per_crs_unit(crs_wkt)
    if CRS(crs_wkt).is_geographic:
        return metres * FEET_PER_METRE * math.cos(math.radians(north)), metres * FEET_PER_METRE
    return feet_per_unit(metres), feet_per_unit(metres)


def are_same(one: CRS, other: CRS) -> bool:
    """Whether two systems are one in plan, however each is written."""
    one, other = one.to_2d(), other.to_2d()
    return one.equals(other, ignore_axis_order=True) or (one.to_epsg() or -1) == other.to_epsg()


def _fits(centre: tuple[float, float], crs_wkt: str) -> bool:
    """Whether it can be placed without a complaint."""
    complaints = Notes()
    try:
        scale_to_crs("", centre, None, crs_wkt, complaints, is_unit_reliable=True)
    except InputError:
        return False
    return not complaints.warnings
