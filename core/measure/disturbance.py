"""The limits of disturbance, and whatever strays outside them."""

from dataclasses import dataclass
from enum import Enum

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..model.estimate import Estimate
from ..model.grid import Mask
from ..model.plan import Feature, Plan
from ..model.roles import Kind, Role
from ..model.shapes import EMPTY, areal, without_specks
from .change import LEAST_GRADING_SQFT, Change
from .coverage import coverage
from .neighbours import grown, large_patches, patches_holding

# Two lines meant to coincide are rarely snapped.
DRAFTING_TOLERANCE_FT = 0.1
LEAST_ISLAND_SQFT = 400


class Basis(Enum):
    DRAWN = "drawn"
    WHOLE_SITE = "whole site"
    DRAFT = "draft"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Disturbance:
    basis: Basis
    limits: Geometry
    area_sqft: Estimate
    beyond_site: Geometry
    stray_grading: Geometry
    stray_cells: Mask | None
    stray_piles: tuple[tuple[Feature, Geometry], ...]
    """Each pile with its part outside the limits."""
    utmost: Geometry
    """Everywhere that work may turn out to be, trenches included."""

    @property
    def utmost_area(self) -> Geometry:
        return areal(self.utmost)


def measure_disturbance(plan: Plan, change: Change | None) -> Disturbance:
    basis, limits = _limits(plan, change)
    piles, trenches = plan.union(Kind.STOCKPILE), plan.union(Kind.OPEN_CUT)
    if basis is Basis.UNKNOWN:
        utmost = shapely.union_all([plan.site, piles, trenches])
        area = Estimate(None, high=utmost.area)
        return Disturbance(basis, EMPTY, area, EMPTY, EMPTY, None, (), utmost)

    stray_cells = _stray_cells(limits, change) if change else None
    stray_grading = EMPTY
    if change and stray_cells is not None:
        stray_grading = areal(
            change.outline(grown(stray_cells, 2) & change.graded).difference(limits)
        )
    outside = [(pile, _outside(pile.geometry, limits)) for pile in plan.of(Kind.STOCKPILE)]
    stray_piles = tuple((pile, part) for pile, part in outside if not part.is_empty)
    strays = shapely.union_all([stray_grading, *(part for _, part in stray_piles)])

    area = Estimate.exactly(limits.area)
    areas = [limits, strays]
    if basis is Basis.DRAFT and change:
        edge_sqft = limits.length * change.grid.cell_ft * (0.5 + change.blur_cells)
        hidden_sqft = _hidden_sqft(plan, change)
        area = Estimate(limits.area, max(limits.area - edge_sqft, 0), limits.area + edge_sqft)
        area = area.or_more_by(hidden_sqft)
        areas += [plan.site] if hidden_sqft else []

    return Disturbance(
        basis=basis,
        limits=limits,
        area_sqft=area.or_more_by(strays.area),
        beyond_site=_outside(limits, plan.site),
        stray_grading=stray_grading,
        stray_cells=stray_cells,
        stray_piles=stray_piles,
        utmost=shapely.union_all([*areas, trenches]),
    )


def _limits(plan: Plan, change: Change | None) -> tuple[Basis, Geometry]:
    drawn = areal(plan.union(Kind.DISTURBANCE))
    if plan.answers.whole_site and drawn.is_empty:
        plan.notes.assume("The whole site will be disturbed, as the user states.")
        return Basis.WHOLE_SITE, plan.site
    if Role.DISTURBANCE in plan.known:
        if plan.answers.whole_site:
            plan.notes.warn("WHOLE_SITE was ignored, because limits of disturbance are drawn.")
        return Basis.DRAWN, drawn
    if change is None:
        return Basis.UNKNOWN, EMPTY
    graded = without_specks(change.outline(change.graded), LEAST_GRADING_SQFT)
    filled = [graded, without_specks(graded, LEAST_ISLAND_SQFT)]
    plan.notes.assume(
        "No limits of disturbance are drawn, so a draft was taken from where the surfaces differ "
        f"by {wording.trimmed(plan.settings.noise_floor_ft)} ft or more, above their noise. "
        "It cannot see clearing, stripping or haul roads."
    )
    return Basis.DRAFT, areal(shapely.union_all(filled).intersection(plan.site))


def _outside(geometry: Geometry, limits: Geometry) -> Geometry:
    if geometry.difference(limits.buffer(DRAFTING_TOLERANCE_FT)).area < 1:
        return EMPTY
    return areal(geometry.difference(limits))


def _stray_cells(limits: Geometry, change: Change) -> Mask:
    share = coverage(limits, change.grid)
    clear = change.clearly_graded & ~grown(share > 0, change.blur_cells)
    seeds = large_patches(clear, LEAST_GRADING_SQFT / change.grid.cell_sqft)
    return patches_holding(change.graded & (share < 1), seeds)


def _hidden_sqft(plan: Plan, change: Change) -> float:
    """Ground that a draft cannot judge: no existing heights, or a thin lift that reads as datum."""
    is_designed = ~np.isnan(change.proposed.feet)
    is_hidden = is_designed & (np.isnan(change.fill_ft) | change.has_notable_offset)
    hidden_sqft = float(coverage(plan.site, change.grid)[is_hidden].sum() * change.grid.cell_sqft)
    return hidden_sqft if hidden_sqft > plan.site.length * change.grid.cell_ft / 2 else 0.0
