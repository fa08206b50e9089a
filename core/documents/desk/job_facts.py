"""What the register and a folder's summary say of each job."""

import math
from typing import Any

from ... import wording
from ...checks.desk.claims import disturbed_sqft
from ...checks.desk.overlay import Overlay
from ...measure.survey import Survey
from ...model.paperwork import Party
from ...units import SQFT_PER_ACRE

NOTABLE_SHARE = 0.01


def job_facts(overlay: Overlay) -> dict[str, Any]:
    owner = overlay.submittal.paperwork.contact(Party.OWNER)
    acres = disturbed_acres(overlay)
    return {
        "project": overlay.submittal.plan.answers.project_name,
        "applicant": owner.company or owner.name,
        "permit": overlay.review.permit.status.value,
        "disturbed_acres": None if acres is None else round(acres, 2),
    }


def addressee(overlay: Overlay) -> dict[str, str]:
    """For the notices of its permit."""
    paperwork = overlay.submittal.paperwork
    owner = paperwork.contact(Party.OWNER)
    return {
        "party": "\n".join(filter(None, (owner.name, owner.company, owner.address))),
        "address": paperwork.fact("address"),
        "parcel": paperwork.fact("parcel"),
    }


def disturbed_acres(overlay: Overlay) -> float | None:
    """Returns the area on which the fee, the guarantee and the register go."""
    area_sqft = disturbed_sqft(overlay.review.survey)
    return None if area_sqft is None else area_sqft / SQFT_PER_ACRE


def disturbed_words(survey: Survey) -> str:
    """Returns the disturbed area in words, with what lies outside the limits or is in doubt."""
    disturbance, area_sqft = survey.disturbance, disturbed_sqft(survey)
    if area_sqft is None:
        return ""
    words, high_sqft = wording.sqft(area_sqft), disturbance.area_sqft.high
    remarks = []
    if (outside_sqft := area_sqft - disturbance.limits.area) >= 1:
        remarks.append(f"{wording.sqft(outside_sqft)} of it outside the drawn limits")
    if math.isinf(high_sqft):
        remarks.append("possibly more")
    elif high_sqft > (1 + NOTABLE_SHARE) * area_sqft + 1:
        remarks.append(f"possibly up to {wording.sqft(high_sqft)} in all")
    return f"{words} ({', and '.join(remarks)})" if remarks else words
