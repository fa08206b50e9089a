"""Settles a surface's CRS, the order of its axes, and the unit of its elevations."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from pyproj import CRS

from ...errors import InputError
from ...model import wisconsin
from ...model.grid import Bounds, Floats, Grid
from ...model.notes import Notes
from ...model.settings import ElevationUnit
from ...model.working_crs import choose_working_crs
from ...terrain.elevation_units import FEET_PER_UNIT, ElevationUnitEvidence, decide_elevation_unit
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


class CrsScale(NamedTuple):
    """The length in feet of one unit of a CRS, going east and going north."""

    east_ft: float
    north_ft: float

    @classmethod
    def at(cls, crs_wkt: str, north: float) -> "CrsScale":
        """Returns the scale at a northing. For degrees it is rough."""
        metres = metres_per_crs_unit(crs_wkt)
        if CRS(crs_wkt).is_geographic:
            north_ft = metres * FEET_PER_METRE
            return cls(north_ft * math.cos(math.radians(north)), north_ft)
        return cls(feet_per_unit(metres), feet_per_unit(metres))

    @classmethod
    def over(cls, crs_wkt: str, bounds: Bounds) -> "CrsScale":
        """Returns the scale for a grid, rounded so that neighbours in degrees get equal cells."""
        return cls.at(crs_wkt, round(bounds.north, 1))

    def bounds_ft(self, bounds: Bounds) -> Bounds:
        """Returns bounds that are in the CRS's units in feet."""
        return Bounds(*np.multiply(tuple(bounds), (*self, *self)).tolist())

    def grid_in_crs(self, grid_ft: Grid) -> Grid:
        """Returns a north-up grid that is in feet in the CRS's units."""
        (west, north), cell_ft = grid_ft.origin, grid_ft.cell_ft
        origin = float(west / self.east_ft), float(north / self.north_ft)
        steps = (cell_ft / self.east_ft, 0.0), (0.0, -cell_ft / self.north_ft)
        return Grid(origin, *steps, grid_ft.shape)

    def coordinates(self, point_ft: Floats) -> str:
        """Writes a point that is in feet as the user's file has it."""
        digits = 1 if self.north_ft < 10 else 6
        east, north = point_ft[:2] / self
        return f"({east:.{digits}f}, {north:.{digits}f})"


def settled_crs(surface: SourceSurface, given_wkt: str, county: str, notes: Notes) -> str:
    """Returns the WKT of the CRS that is given, or else of the file's, or else asks for one."""
    if not (given_wkt or surface.crs):
        centre = surface.centre
        if surface.is_order_assumed and not likely_systems(centre, county):
            centre = centre[::-1] if likely_systems(centre[::-1], county) else centre
        raise ask_for_crs(surface.label, centre, county, surface.metres_per_unit)
    if not given_wkt:
        return CRS(surface.crs).to_wkt()
    if surface.crs and not are_same_crs(stated := CRS(surface.crs), given := CRS(given_wkt)):
        notes.warn(
            "{file} says that it is in {stated}, but its coordinates were taken to be in "
            "{given}, not reprojected: leave CRS empty unless the file is wrong.",
            file=surface.label,
            stated=stated.name,
            given=given.name,
        )
    return given_wkt


def in_fitting_order(surface: SourceSurface, crs_wkt: str, notes: Notes) -> SourceSurface:
    """Swaps east and north if their order was assumed, and only the other one fits the CRS."""
    centre = surface.centre
    if not surface.is_order_assumed or _fits(centre, crs_wkt) or not _fits(centre[::-1], crs_wkt):
        return surface
    notes.warn(
        "{file} fits {crs} only with each easting before its northing, so it was read that "
        "way instead: set {POINT_ORDER} to confirm it.",
        file=surface.label,
        crs=CRS(crs_wkt).name,
    )
    return replace(surface, points=surface.points[:, [1, 0, 2]])


def in_crs_units(surface: SourceSurface, crs_wkt: str, notes: Notes) -> SourceSurface:
    """Returns the surface with east and north in the CRS's units, and its elevations as they are.

    Its `metres_per_unit` becomes the unit that it was drawn in.
    """
    # Only a drawing may be in a unit that neither it nor its CRS states.
    is_in_crs_unit = surface.metres_per_unit is None and not surface.tally
    scale = scale_to_crs(
        surface.label,
        surface.centre,
        surface.metres_per_unit,
        crs_wkt,
        notes,
        is_unit_reliable=surface.is_unit_reliable or is_in_crs_unit,
        site_area=surface.site_area,
    )
    return replace(
        surface.scaled(scale, scale), metres_per_unit=scale * metres_per_crs_unit(crs_wkt)
    )


def with_elevation_unit(
    surface: SourceSurface, crs_wkt: str, chosen: ElevationUnit, notes: Notes
) -> tuple[SourceSurface, ElevationUnit]:
    """Returns the surface with its elevations in feet or metres, and which of the two.

    Call it after `in_crs_units`.
    """
    working_crs = choose_working_crs(crs_wkt, *surface.centre, surface.label)
    crs, declared = CRS(crs_wkt), ""
    surface = _with_drawing_unit(surface, chosen, notes) if crs.is_projected else surface
    if surface.metres_per_z_unit:
        declared = "ft" if feet_per_unit(surface.metres_per_z_unit) == 1 else "m"
        surface = surface if declared == "ft" else surface.scaled(1, 1, surface.metres_per_z_unit)
    elif chosen is ElevationUnit.DETECT and crs.is_projected and not crs.is_compound:
        is_in_feet = feet_per_unit(surface.metres_per_unit or 1) == 1
        in_wisconsin = wisconsin.contains(working_crs.longitude_deg, working_crs.latitude_deg)
        # In Wisconsin a metric grid often has elevations in feet, and the ground tells which.
        is_grid_in_feet = feet_per_unit(metres_per_crs_unit(crs_wkt)) == 1
        if is_in_feet or is_grid_in_feet or not (in_wisconsin or working_crs.is_local):
            chosen = ElevationUnit.FEET if is_in_feet else ElevationUnit.METRES
            notes.assume(
                "{file} has its elevations in {unit}, as its coordinates are.",
                file=surface.label,
                unit=chosen.value,
            )
    # A blunder must not decide it.
    low, high = np.quantile(surface.vertices[:, 2], (0.05, 0.95), method="nearest").tolist()
    evidence = ElevationUnitEvidence(surface.label, "Z_UNIT", chosen, declared, crs_wkt, low, high)
    return surface, decide_elevation_unit(evidence, working_crs, notes)[0]


def are_same_crs(one: CRS, other: CRS) -> bool:
    """Tells whether two systems are one in plan, however each is written."""
    one, other = one.to_2d(), other.to_2d()
    return one.equals(other, ignore_axis_order=True) or (one.to_epsg() or -1) == other.to_epsg()


def _with_drawing_unit(
    surface: SourceSurface, chosen: ElevationUnit, notes: Notes
) -> SourceSurface:
    """Converts the elevations of a drawing in inches or the like to feet, or else to metres.

    They stay as they are if the user chose a unit in which they already fit the state's ground.
    """
    drawn_m = surface.metres_per_unit
    if not (surface.tally and drawn_m) or are_same_unit(drawn_m, usual_m := usual_unit_m(drawn_m)):
        return surface
    if chosen is not ElevationUnit.DETECT:
        low_ft, high_ft = wisconsin.ground_range_ft()
        if low_ft <= np.median(surface.vertices[:, 2]) * FEET_PER_UNIT[chosen] <= high_ft:
            return surface
    notes.assume(
        "{file} has its elevations in the same unit as its coordinates.", file=surface.label
    )
    return replace(surface.scaled(1, 1, drawn_m / usual_m), metres_per_z_unit=usual_m)


def _fits(centre: tuple[float, float], crs_wkt: str) -> bool:
    """Tells whether a point can be placed in the CRS without a complaint."""
    complaints = Notes()
    try:
        scale_to_crs("", centre, None, crs_wkt, complaints, is_unit_reliable=True)
    except InputError:
        return False
    return not complaints.warnings
