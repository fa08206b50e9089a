"""The fields that a screen adds to each parcel. What was not measured is None."""

from ..core.documents.figures import earthwork_figures
from ..core.measure.survey import Survey
from ..core.measure.unmapped import UNKNOWN_SHORE
from ..core.model.findings import Permit, PermitStatus
from ..core.model.roles import WATER_ROLES

Record = dict[str, str | float | None]

COLUMNS: dict[str, type] = {
    "permit": str,
    "triggers": str,
    "undecided": str,
    "summary": str,
    "site_sqft": float,
    "disturbed_sqft": float,
    "water_ft": float,
    "steep_sqft": float,
    "warnings": str,
    "error": str,
}


def screened(survey: Survey, permit: Permit, steep_sqft: float | None) -> Record:
    figures = earthwork_figures(survey)
    return {
        "permit": permit.status.value,
        "triggers": ", ".join(permit.triggering_clauses) or None,
        "undecided": ", ".join(finding.clause for finding in permit.open_triggers) or None,
        "summary": " ".join([permit.summary, *permit.remarks]),
        "site_sqft": figures["site_sqft"],
        "disturbed_sqft": figures["disturbed_sqft"],
        "water_ft": _water_ft(survey),
        "steep_sqft": None if steep_sqft is None else float(round(steep_sqft)),
        "warnings": " ".join(survey.plan.notes.warnings) or None,
        "error": None,
    }


def unscreened(reason: str) -> Record:
    """It is undetermined, so that a filter on the verdict cannot pass it over."""
    return dict.fromkeys(COLUMNS) | {"permit": PermitStatus.UNDETERMINED.value, "error": reason}


def _water_ft(survey: Survey) -> float | None:
    """Water of a kind that was not given may be nearer, so only a gap that decides is shown."""
    gap = survey.utmost_water_gap
    if gap is None:
        return None
    has_no_shore = any(
        each.doubt is UNKNOWN_SHORE and each.area.intersects(survey.plan.site)
        for each in survey.possible_areas
    )
    if (has_no_shore or survey.plan.unknown(WATER_ROLES)) and not survey.rules.water_trigger.holds(
        gap.feet
    ):
        return None
    return round(gap.feet, 2)
