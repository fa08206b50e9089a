"""The headline numbers, by the names that `findings.json` and the algorithms' outputs share.

A number that could not be measured is None.
"""

from ..model.grounds import Condition
from ..model.roles import SETBACK_ROLES, Role
from .site_analysis import SiteAnalysis
from .slopes.faces import FaceClass

Figures = dict[str, float | int | bool | None]


def earthwork_figures(analysis: SiteAnalysis) -> Figures:
    """Returns the site's and the disturbed area, and the cut and fill in place."""
    earthwork, cut_fill = analysis.earthwork, analysis.cut_fill
    is_measured = earthwork.cut_cy is not None
    return {
        "site_sqft": _rounded(analysis.plan.site.area, 0),
        "disturbed_sqft": _rounded(analysis.disturbance.area_sqft.value, 0),
        "cut_cy": _rounded(earthwork.cut_cy, 1),
        "fill_cy": _rounded(earthwork.fill_cy, 1),
        "gross_cy": _rounded(earthwork.gross_cy.value if is_measured else None, 1),
        "trap_cy": _rounded(earthwork.trap_cy.base, 1),
        "net_fill_cy": _rounded(earthwork.net_fill_cy, 1),
        "offset_ft": _rounded(cut_fill.offset_ft if cut_fill else None, 2),
    }


def setback_figures(analysis: SiteAnalysis) -> Figures:
    """Returns how many stockpiles are too near, the nearest distance, and the area allowed them."""
    allowed, piles, plan = analysis.stockpile_allowed, analysis.stockpile_clearances, analysis.plan
    nearest_ft = [pile.clearances[0].feet for pile in piles if pile.clearances]
    too_near = [analysis.rules.stockpile_setback.decide(p.clearance_ft) is False for p in piles]
    is_unmeasured = bool(piles and plan.unknown(SETBACK_ROLES)) and not nearest_ft
    return {
        "violations": None if is_unmeasured or Role.STOCKPILES not in plan.known else sum(too_near),
        "nearest_ft": _rounded(min(nearest_ft, default=None), 2),
        "allowed_sqft": _rounded(None if allowed is None else allowed.area, 0),
    }


def slope_figures(analysis: SiteAnalysis) -> Figures:
    """Returns the areas of steep ground by class, and the mat needed, measured on the slope."""
    slopes = analysis.slopes
    return {
        "matting_sqft": _rounded(slopes.area_sqft(FaceClass.MATTING), 0),
        "matting_sqyd": _rounded(slopes.matting_sqyd, 1),
        "borderline_sqft": _rounded(slopes.area_sqft(FaceClass.BORDERLINE), 0),
        "natural_steep_sqft": _rounded(slopes.area_sqft(FaceClass.NATURAL), 0),
    }


def drainage_figures(analysis: SiteAnalysis) -> Figures:
    """Returns the counts of outfalls and depressions, and the off-site acres that drain in."""
    runoff = analysis.runoff
    return {
        "outfall_count": len(runoff.outfalls) if runoff else None,
        "ponding_count": len(runoff.ponds) if runoff else None,
        "upslope_acres": _rounded(runoff.known_upslope_acres if runoff else None, 3),
        "upslope_complete": runoff.upslope_is_complete if runoff else None,
    }


def calculation_figures(analysis: SiteAnalysis) -> Figures:
    """Returns the worst area's tons per acre, and the runoff coefficient before and after."""
    loss, sites = analysis.soil_loss, map(analysis.hydrology.of, Condition)
    worst = loss.calculated[0][1] if loss.calculated and loss.is_complete else None
    before, after = (site.site.c if site else None for site in sites)
    return {
        "soil_loss": _rounded(worst.soil_loss_tons if worst else None, 2),
        "discharge": _rounded(worst.discharge_tons if worst else None, 2),
        "runoff_c_before": before,
        "runoff_c_after": after,
    }


def all_figures(analysis: SiteAnalysis) -> Figures:
    """Returns every figure, in the order in which `findings.json` has them."""
    return {
        **earthwork_figures(analysis),
        "near_water_cy": _rounded(analysis.earthwork.near_water_cy, 1),
        **setback_figures(analysis),
        **slope_figures(analysis),
        **drainage_figures(analysis),
        **calculation_figures(analysis),
    }


def _rounded(value: float | None, digits: int) -> float | None:
    return None if value is None else round(float(value), digits) + 0.0
