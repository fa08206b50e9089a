"""Cut and fill inside the limits of disturbance."""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..model.evidence import Doubt, Range
from ..model.grid import Floats
from ..model.plan import Plan
from ..model.roles import WATER_ROLES
from ..text import say
from ..units import CUFT_PER_CY
from .change import Change
from .coverage import coverage
from .disturbance import Basis, Disturbance
from .neighbours import grown, mean_around
from .surfaces import COARSEST_CELL_FT

# What a surface with coarse cells may be out by, on average, over the work.
COARSE_ERROR_FT = 1
STEEPEST_FADE = 0.35
UNTIED_STEP_FT = 0.5
UNTIED_LENGTH_FT = 20

CONFIRM = say("Confirm the volume from surveyed surfaces that cover all of the work.")
UNMEASURED = Doubt(
    say("earthwork was not measured"), say("Give both surfaces, or an estimate of cut plus fill.")
)


@dataclass(frozen=True)
class Earthwork:
    gross_cy: Range
    """Cut plus fill: measured, or else as the user estimates."""
    cut_cy: float | None = None
    fill_cy: float | None = None
    near_water_cy: float | None = None
    doubts: tuple[str, ...] = ()
    """Why the range of `gross_cy` is as wide as it is."""

    @property
    def net_fill_cy(self) -> float | None:
        return None if self.cut_cy is None or self.fill_cy is None else self.fill_cy - self.cut_cy


def measure_earthwork(
    plan: Plan, change: Change | None, disturbance: Disturbance, water_zone: Geometry | None
) -> Earthwork:
    if change is None:
        return _unmeasured(plan, disturbance)
    share, fill_ft = _counted_cells(plan, change, disturbance)
    if not disturbance.limits.is_empty and not share[~np.isnan(fill_ft)].any():
        plan.notes.warn(
            say(
                "The two surfaces share no ground inside the limits of disturbance, so cut and "
                "fill were not measured: give surfaces that cover the work."
            )
        )
        return _unmeasured(plan, disturbance)
    cy_per_ft = share * change.grid.cell_sqft / CUFT_PER_CY
    fill_cy = np.nan_to_num(fill_ft) * cy_per_ft
    cut, fill = float(-fill_cy[fill_cy < 0].sum()) + 0.0, float(fill_cy[fill_cy > 0].sum())
    near_water_cy = None
    if water_zone is not None:
        near_water_cy = float((np.abs(fill_cy) * coverage(water_zone, change.grid)).sum())
    if not near_water_cy and plan.unknown(WATER_ROLES):
        near_water_cy = None

    gross = _range_from_noise(cut + fill, fill_ft, cy_per_ft, change)
    doubts: list[str] = []
    if gross.high - gross.low > 0.05:
        doubts.append(say("the surfaces' noise and offset"))
    if max(surface.cell_ft for surface in plan.surfaces) > COARSEST_CELL_FT:
        unseen_cy = COARSE_ERROR_FT * disturbance.utmost.area / CUFT_PER_CY
        gross = gross.widened(Doubt(say("the coarse cells"), CONFIRM), down=unseen_cy, up=unseen_cy)
        doubts.append(say("the coarse cells"))
    for extra_cy, doubt in _uncounted(plan, change, disturbance, share, fill_ft, cut + fill):
        gross = gross.widened(Doubt(doubt, CONFIRM), up=extra_cy)
        doubts.append(doubt)
    return Earthwork(gross, cut, fill, near_water_cy, tuple(doubts))


def _unmeasured(plan: Plan, disturbance: Disturbance) -> Earthwork:
    if (stated_cy := plan.answers.earthwork_cy) is not None:
        plan.notes.assume(
            say("Cut plus fill is {volume}, as the user estimates.", volume=wording.cy(stated_cy))
        )
        return Earthwork(Range(stated_cy))
    return Earthwork(Range.unknown(UNMEASURED, high=0 if disturbance.utmost.is_empty else math.inf))


def _counted_cells(plan: Plan, change: Change, disturbance: Disturbance) -> tuple[Floats, Floats]:
    """The share of each cell that counts, and its depth of fill."""
    if disturbance.basis is Basis.DRAFT:
        return grown(change.graded) * coverage(plan.site, change.grid), change.fill_ft
    share = coverage(disturbance.limits, change.grid)
    # A cell whose centre is outside the limits says nothing of its part inside them.
    is_inside = (share > 0.5 + 1e-6) & ~np.isnan(change.fill_ft)
    is_edge = (share > 0) & (share < 1) & ~is_inside
    inside_ft = mean_around(change.fill_ft, is_inside, is_edge)
    own_ft = change.fill_ft[is_edge]
    # Where grading fades out across the limit, the cell's own depth is the better guess.
    is_step = np.abs(inside_ft) > STEEPEST_FADE * change.grid.cell_ft
    is_abrupt = np.isnan(own_ft) | (is_step & (np.abs(own_ft) < 0.01))
    fill_ft = change.fill_ft.copy()
    fill_ft[is_edge] = np.where(is_abrupt, inside_ft, own_ft)
    return share, fill_ft


def _range_from_noise(gross_cy: float, fill_ft: Floats, cy_per_ft: Floats, change: Change) -> Range:
    depth_ft = np.nan_to_num(np.abs(fill_ft - (change.offset_ft or 0)))
    levelled_cy = depth_ft * cy_per_ft
    above_noise_cy = float(levelled_cy[depth_ft > 3 * change.noise_ft].sum())
    noise = Doubt(say("the surfaces' noise and offset"), CONFIRM, is_missing_input=False)
    return Range(gross_cy).widened(
        noise, down=gross_cy - above_noise_cy, up=float(levelled_cy.sum()) - gross_cy
    )


def _uncounted(
    plan: Plan,
    change: Change,
    disturbance: Disturbance,
    share: Floats,
    fill_ft: Floats,
    gross_cy: float,
) -> list[tuple[float, str]]:
    """Earth that may be moved besides the measured volume, each amount with its cause."""
    found: list[tuple[float, str]] = []
    cy_per_ft = change.grid.cell_sqft / CUFT_PER_CY
    if disturbance.stray_cells is not None and disturbance.stray_cells.any():
        stray_ft = np.abs(change.fill_ft) * (1 - share)
        stray_cy = float(np.nansum(stray_ft[disturbance.stray_cells])) * cy_per_ft
        found.append((stray_cy, say("grading outside the limits")))

    judged = coverage(plan.site, change.grid) if disturbance.basis is Basis.DRAFT else share
    is_designed = ~np.isnan(change.proposed.feet)
    blind_share = float(judged[is_designed & np.isnan(fill_ft)].sum()) / max(float(judged.sum()), 1)
    if blind_share > 0.005:
        plan.notes.warn(
            say(
                "The existing ground is missing under {share} of the design, so cut and fill are "
                "those of the rest: add the missing ground.",
                share=wording.share(blind_share),
            )
        )
    if blind_share > 0.005 or disturbance.uncompared_sqft:
        found.append((math.inf, say("missing existing ground")))
    if _ends_untied(change, plan.site if disturbance.basis is Basis.DRAFT else disturbance.limits):
        plan.notes.warn(
            say(
                "The proposed surface ends without meeting the existing ground, so cut and fill "
                "may be short: extend it to where it ties in."
            )
        )
        found.append((math.inf, say("a proposed surface that does not tie in")))
    if disturbance.basis is Basis.DRAFT and change.has_notable_offset:
        lift_cy = abs(change.offset_ft or 0) * float(judged[is_designed].sum()) * cy_per_ft
        found.append((lift_cy, say("an offset that may be a thin lift")))
    if (stated_cy := plan.answers.earthwork_cy) is not None and stated_cy > gross_cy:
        found.append(
            (
                stated_cy - gross_cy,
                say("the user's estimate of {volume}", volume=wording.cy(stated_cy)),
            )
        )
    return found


def _ends_untied(change: Change, limits: Geometry) -> bool:
    grid = change.grid
    is_beyond = np.pad(np.isnan(change.proposed.feet), 1, constant_values=True)
    step_ft = max(UNTIED_STEP_FT, grid.cell_ft * 0.75)
    steps = np.flatnonzero(grown(is_beyond)[1:-1, 1:-1] & (np.abs(change.fill_ft) > step_ft))
    inside = shapely.contains_xy(limits.buffer(-2 * grid.cell_ft), grid.centres(steps))
    return bool(inside.sum() * grid.cell_ft > UNTIED_LENGTH_FT)
