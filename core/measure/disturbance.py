"""The limits of disturbance, and whatever strays outside them."""

from dataclasses import dataclass
from enum import Enum

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..model.evidence import Doubt, Range
from ..model.grid import Floats, Mask
from ..model.plan import Feature, Plan
from ..model.roles import Kind, Role
from ..model.shapes import EMPTY, areal, without_specks
from ..text import say
from .change import LEAST_GRADING_SQFT, Change
from .coverage import coverage
from .neighbours import grown, large_patches, patches_holding, shrunk
from .surfaces import COARSEST_CELL_FT

# Two lines meant to coincide are rarely snapped.
DRAFTING_TOLERANCE_FT = 0.1
LEAST_ISLAND_SQFT = 400

DRAW_LIMITS = say("Draw the limits of disturbance, or state that the whole site will be disturbed.")
NO_LIMITS = Doubt(say("no limits of disturbance are drawn"), DRAW_LIMITS)
DRAFT_LIMITS = Doubt(say("the limits are only a draft from the surfaces"), DRAW_LIMITS)
WORK_OUTSIDE = Doubt(
    say("some work lies outside the limits"),
    say("Redraw the limits around all of the work, or keep the work inside them."),
    is_missing_input=False,
)


class Basis(Enum):
    DRAWN = "drawn"
    WHOLE_SITE = "whole site"
    DRAFT = "draft"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Disturbance:
    basis: Basis
    limits: Geometry
    area_sqft: Range
    beyond_site: Geometry
    stray_grading: Geometry
    stray_cells: Mask | None
    stray_piles: tuple[tuple[Feature, Geometry], ...]
    """Each pile with its part outside the limits."""
    utmost: Geometry
    """Everywhere that work may turn out to be, trenches included."""
    uncompared_sqft: float = 0.0
    """Of the site outside the limits, where there is a design but no existing ground."""
    is_designed: bool = True
    """False if there is a proposed surface, and it misses the limits altogether."""

    @property
    def shown(self) -> Geometry:
        """The limits, with the grading and piles outside them."""
        piles = [part for _, part in self.stray_piles]
        return areal(shapely.union_all([self.limits, self.stray_grading, *piles]))

    @property
    def is_open_ended(self) -> bool:
        """Whether `utmost` takes in ground on which no work is actually shown."""
        return bool(self.utmost.area > self.shown.area + 1)

    @property
    def utmost_area(self) -> Geometry:
        return areal(self.utmost)


def measure_disturbance(plan: Plan, change: Change | None) -> Disturbance:
    basis, limits = _limits(plan, change)
    piles, trenches = plan.union(Kind.STOCKPILE), plan.union(Kind.OPEN_CUT)
    if basis is Basis.UNKNOWN:
        utmost = shapely.union_all([plan.site, piles, trenches])
        area = Range.unknown(NO_LIMITS, high=utmost.area)
        return Disturbance(basis, EMPTY, area, EMPTY, EMPTY, None, (), utmost)

    area, stray_cells, stray_grading = plan.frame.drawn_sqft(limits.area), None, EMPTY
    uncompared_sqft, unjudged_sqft, is_designed = 0.0, 0.0, True
    if change:
        share = coverage(limits, change.grid)
        stray_cells = _stray_cells(share, change)
        if stray_cells.any():
            stray = change.outline(grown(stray_cells, 2) & change.graded)
            stray_grading = areal(stray.difference(limits))
        has_design = ~np.isnan(change.proposed.feet)
        is_designed = limits.is_empty or bool(share[has_design].any())
        uncompared = has_design & np.isnan(change.fill_ft) & (share == 0)
        uncompared_sqft = unjudged_sqft = _on_site_sqft(uncompared, plan, change)
    if change and basis is Basis.DRAFT:
        edge_sqft = limits.length * change.grid.cell_ft * (0.5 + change.blur_cells)
        area = area.widened(DRAFT_LIMITS, down=edge_sqft, up=edge_sqft)
        if change.has_notable_offset or change.grid.cell_ft > COARSEST_CELL_FT:
            # The offset may be a thin lift, and work may hide between coarse cells.
            unjudged_sqft = _on_site_sqft(has_design & (share == 0), plan, change)

    outside = [(pile, _outside(pile.geometry, limits)) for pile in plan.of(Kind.STOCKPILE)]
    stray_piles = tuple((pile, part) for pile, part in outside if not part.is_empty)
    strays = shapely.union_all([stray_grading, *(part for _, part in stray_piles)])
    return Disturbance(
        basis=basis,
        limits=limits,
        area_sqft=area.widened(WORK_OUTSIDE, up=strays.area + unjudged_sqft),
        beyond_site=_outside(limits, plan.site),
        stray_grading=stray_grading,
        stray_cells=stray_cells,
        stray_piles=stray_piles,
        utmost=shapely.union_all([limits, strays, trenches, plan.site if unjudged_sqft else EMPTY]),
        uncompared_sqft=uncompared_sqft,
        is_designed=is_designed,
    )


def _limits(plan: Plan, change: Change | None) -> tuple[Basis, Geometry]:
    drawn = areal(plan.union(Kind.DISTURBANCE))
    if plan.answers.whole_site and drawn.is_empty:
        plan.notes.assume(say("The whole site will be disturbed, as the user states."))
        return Basis.WHOLE_SITE, plan.site
    if drawn.is_empty and Role.DISTURBANCE in plan.known and plan.answers.earthwork_cy:
        plan.notes.warn(
            say(
                "The empty layer of limits was ignored, since EARTHWORK_CY says that earth is "
                "moved: draw the limits."
            )
        )
    elif Role.DISTURBANCE in plan.known:
        if plan.answers.whole_site:
            plan.notes.warn(say("WHOLE_SITE was ignored, because limits of disturbance are drawn."))
        return Basis.DRAWN, drawn
    if change is None:
        return Basis.UNKNOWN, EMPTY
    graded = without_specks(change.outline(change.graded), LEAST_GRADING_SQFT)
    filled = [graded, without_specks(graded, LEAST_ISLAND_SQFT)]
    plan.notes.assume(
        say(
            "No limits of disturbance are drawn, so a draft was taken from where the surfaces "
            "differ by {depth} ft or more, above their noise. It cannot see clearing, stripping or "
            "haul roads.",
            depth=wording.trimmed(plan.settings.noise_floor_ft),
        )
    )
    return Basis.DRAFT, areal(shapely.union_all(filled).intersection(plan.site))


def _outside(geometry: Geometry, limits: Geometry) -> Geometry:
    if geometry.difference(limits.buffer(DRAFTING_TOLERANCE_FT)).area < 1:
        return EMPTY
    return areal(geometry.difference(limits))


def _stray_cells(limits_share: Floats, change: Change) -> Mask:
    clear = change.clearly_graded & ~grown(limits_share > 0, change.blur_cells)
    seeds = large_patches(clear, LEAST_GRADING_SQFT / change.grid.cell_sqft)
    return patches_holding(change.graded & (limits_share < 1), seeds)


def _on_site_sqft(cells: Mask, plan: Plan, change: Change) -> float:
    """A mere fringe, where a DEM was clipped to the site, counts as none."""
    inner = shrunk(cells)
    if not inner.any():
        return 0.0
    return float(coverage(plan.site, change.grid)[grown(inner)].sum() * change.grid.cell_sqft)
