"""Settles a surface's CRS, the order of its axes, and the unit of its elevations."""

import math
from dataclasses import replace

import numpy as np
from pyproj import CRS

from ...errors import InputError
from ...model import wisconsin
from ...model.notes import Notes
from ...model.settings import ElevationUnit
from ...model.working_crs import choose_working_crs
from ...terrain.elevation_units import FEET_PER_UNIT, ElevationUnitEvidence, decide_elevation_unit
from ...text import message
from ...units import FEET_PER_METRE, feet_per_unit
from ..coordinate_systems import (
    are_same_unit,
    ask_for_crs,
    likely_systems,
    metres_per_crs_unit,
    scale_to_crs,
    usual_unit_m,
)
from .source_surface import SourceSurface


def _with_drawing_unit(found: SourceSurface, chosen: ElevationUnit, notes: Notes) -> SourceSurface:
    """Converts the heights of a drawing in inches or the like to feet, or else to metres.

    They stay as they are if the user chose a unit in which they already fit the state's ground.
    """
    drawn_m = found.metres_per_unit
    if not (found.tally and drawn_m) or are_same_unit(drawn_m, usual_m := usual_unit_m(drawn_m)):
        return found
    if chosen is not ElevationUnit.DETECT:
        low_ft, high_ft = wisconsin.ground_range_ft()
        if low_ft <= np.median(found.vertices[:, 2]) * FEET_PER_UNIT[chosen] <= high_ft:
            return found
    notes.assume(
        message("{file} has its heights in the same unit as its coordinates.", file=found.label)
    )
    return replace(found.scaled(1, 1, drawn_m / usual_m), metres_per_z_unit=usual_m)


def settled_crs(found: SourceSurface, given_wkt: str, county: str, notes: Notes) -> str:
    """As WKT. One that is given overrides the file's."""
    if not (given_wkt or found.crs):
        centre = found.centre
        if found.is_order_assumed and not likely_systems(centre, county):
            centre = centre[::-1] if likely_systems(centre[::-1], county) else centre
        raise ask_for_crs(found.label, centre, county, found.metres_per_unit)
    if not given_wkt:
        return CRS(found.crs).to_wkt()
    if found.crs and not are_same_crs(stated := CRS(found.crs), given := CRS(given_wkt)):
        notes.warn(
            message(
                "{file} says that it is in {stated}, but its coordinates were taken to be in "
                "{given}, not reprojected: leave CRS empty unless the file is wrong.",
                file=found.label,
                stated=stated.name,
                given=given.name,
            )
        )
    return given_wkt


def in_fitting_order(found: SourceSurface, crs_wkt: str, notes: Notes) -> SourceSurface:
    centre = found.centre
    if not found.is_order_assumed or _fits(centre, crs_wkt) or not _fits(centre[::-1], crs_wkt):
        return found
    notes.warn(
        message(
            "{file} fits {crs} only with each easting before its northing, so it was read that "
            "way instead: set {POINT_ORDER} to confirm it.",
            file=found.label,
            crs=CRS(crs_wkt).name,
        )
    )
    return replace(found, points=found.points[:, [1, 0, 2]])


def in_crs_units(found: SourceSurface, crs_wkt: str, notes: Notes) -> SourceSurface:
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


def with_elevation_unit(
    found: SourceSurface, crs_wkt: str, chosen: ElevationUnit, notes: Notes
) -> tuple[SourceSurface, ElevationUnit]:
    """Call it after `in_crs_units`. Heights in any other unit become metres."""
    frame = choose_working_crs(crs_wkt, *found.centre, found.label)
    crs, declared = CRS(crs_wkt), ""
    found = _with_drawing_unit(found, chosen, notes) if crs.is_projected else found
    if found.metres_per_z_unit:
        declared = "ft" if feet_per_unit(found.metres_per_z_unit) == 1 else "m"
        found = found if declared == "ft" else found.scaled(1, 1, found.metres_per_z_unit)
    elif chosen is ElevationUnit.DETECT and crs.is_projected and not crs.is_compound:
        is_in_feet = feet_per_unit(found.metres_per_unit or 1) == 1
        in_wisconsin = wisconsin.contains(frame.longitude_deg, frame.latitude_deg)
        # In Wisconsin a metric grid often comes with heights in feet, and the ground tells which.
        is_grid_in_feet = feet_per_unit(metres_per_crs_unit(crs_wkt)) == 1
        if is_in_feet or is_grid_in_feet or not (in_wisconsin or frame.is_local):
            chosen = ElevationUnit.FEET if is_in_feet else ElevationUnit.METRES
            notes.assume(
                message(
                    "{file} has its heights in {unit}, as its coordinates are.",
                    file=found.label,
                    unit=chosen.value,
                )
            )
    # A blunder must not decide it.
    low, high = np.quantile(found.vertices[:, 2], (0.05, 0.95), method="nearest").tolist()
    evidence = ElevationUnitEvidence(found.label, "Z_UNIT", chosen, declared, crs_wkt, low, high)
    return found, decide_elevation_unit(evidence, frame, notes)[0]


def feet_per_step(crs_wkt: str, north: float) -> tuple[float, float]:
    """The length of one unit east, and of one north. For degrees it is rough."""
    metres = metres_per_crs_unit(crs_wkt)
    if CRS(crs_wkt).is_geographic:
        return metres * FEET_PER_METRE * math.cos(math.radians(north)), metres * FEET_PER_METRE
    return feet_per_unit(metres), feet_per_unit(metres)


def are_same_crs(one: CRS, other: CRS) -> bool:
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
