"""What the register and a folder's summary say of each job."""

from typing import Any

from ...checks.desk.overlay import Overlay
from ...model.paperwork import Party
from ...units import SQFT_PER_ACRE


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
    area_sqft = overlay.review.survey.disturbance.area_sqft.value
    return None if area_sqft is None else area_sqft / SQFT_PER_ACRE
