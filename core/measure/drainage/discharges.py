"""Each way off the site, and each closed depression, named, with the land that drains to it."""

from dataclasses import dataclass, field

import numpy as np
from shapely import Geometry

from ... import wording
from ...model.grid import Floats, Ints
from ...model.plan import Feature, Plan
from ...model.shapes import EMPTY
from ...text import say
from ...units import SQFT_PER_ACRE
from ..coverage import coverage
from .divides import area_polygons
from .exit_groups import Group, Way
from .exits import Exits
from .network import Network

OUTFALL_WAYS = (Way.CHANNEL, Way.CULVERT, Way.INLET)


@dataclass(frozen=True)
class Discharge:
    name: str
    number: int
    way: Way
    geometry: Geometry
    side: str
    structure: Feature | None
    area: Geometry
    onsite_acres: float
    offsite_acres: float
    disturbed_acres: float | None
    exit_indexes: Ints = field(compare=False, repr=False)
    """Into `Exits.cells`; an outfall's main thread comes first."""

    def area_name(self, *, is_before: bool = False) -> str:
        """After its outfall, reach or depression: DA-1, DA-R1, DA-D1; EA-1 before grading."""
        number = {Way.SHEET: "R", Way.HELD: "D"}.get(self.way, "") + str(self.number)
        return f"{'EA' if is_before else 'DA'}-{'X' if self.way is Way.UNMAPPED else number}"


def describe_discharges(
    plan: Plan,
    network: Network,
    exits: Exits,
    groups: list[Group],
    weights_sqft: Floats,
    disturbed: Floats | None,
) -> tuple[Discharge, ...]:
    label_of_exit = np.zeros(exits.cells.size, dtype=np.int32)
    for label, group in enumerate(groups, start=1):
        label_of_exit[group.members] = label
    labels = np.where(exits.on_site, label_of_exit[exits.exit_of].reshape(exits.on_site.shape), 0)
    labels[~network.has_ground & (coverage(plan.site, network.grid) == 1)] = -1
    areas = area_polygons(labels, network.grid, plan.site)

    onsite_sqft = exits.total(exits.site_sqft)
    offsite_sqft = exits.total(weights_sqft * ~exits.on_site.ravel())
    disturbed_sqft = None if disturbed is None else exits.total(exits.site_sqft * disturbed)
    discharges: list[Discharge] = []
    for label, group in enumerate(groups, start=1):
        is_outfall = group.way in OUTFALL_WAYS
        kin = OUTFALL_WAYS if is_outfall else (group.way,)
        number = 1 + sum(earlier.way in kin for earlier in discharges)
        names = {
            Way.SHEET: say("Reach {number}", number=number),
            Way.HELD: say("Depression {number}", number=number),
            Way.UNMAPPED: say("End of the DEM"),
        }
        discharges.append(
            Discharge(
                name=names.get(group.way, say("Outfall {number}", number=number)),
                number=number,
                way=group.way,
                geometry=group.geometry,
                side=wording.compass(group.bearing_deg(plan.site)),
                structure=group.structure,
                area=areas.get(label, EMPTY),
                onsite_acres=_acres(onsite_sqft, group),
                offsite_acres=_acres(offsite_sqft, group),
                disturbed_acres=None if disturbed_sqft is None else _acres(disturbed_sqft, group),
                exit_indexes=group.members,
            )
        )
    return tuple(sorted(discharges, key=lambda found: found.way not in OUTFALL_WAYS))


def _acres(exit_sqft: Floats, group: Group) -> float:
    return float(exit_sqft[group.members].sum()) / SQFT_PER_ACRE
