"""The mapped waters that a job's runoff is taken to reach."""

from collections.abc import Iterable

import shapely
from shapely import Geometry

from ..model.plan import Feature
from ..model.roles import WATER_KINDS
from .survey import Survey

TRIED = 20


def receiving_waters(survey: Survey, among: Iterable[Feature]) -> list[Feature]:
    """The nearest to each place where disturbed land drains off the site, or else to the work.

    Runoff is not routed beyond the site, so a ridge or a sewer in between is not seen.
    """
    waters = [feature for feature in among if feature.kind in WATER_KINDS]
    runoff, site = survey.runoff, survey.plan.site
    exits = [d.geometry for d in runoff.discharges if d.disturbed_acres != 0] if runoff else []
    work = site if survey.disturbance.shown.is_empty else survey.disturbance.shown
    inside = site.buffer(-5) if exits else shapely.Polygon()
    found = (_nearest(place, waters, inside) for place in exits or [work] if waters)
    return list({id(water): water for water in found if water}.values())


def _nearest(place: Geometry, waters: list[Feature], inside: Geometry) -> Feature | None:
    """Of those that are not back across the site."""
    distances_ft = shapely.distance(place, [water.geometry for water in waters])
    for index in distances_ft.argsort(kind="stable")[:TRIED]:
        water = waters[index]
        if not shapely.shortest_line(place, water.geometry).crosses(inside):
            return water
    return None
