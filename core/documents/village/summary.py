"""What the register, and the summary of a folder of plans, say of each job."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from shapely import Geometry

from ... import wording
from ...analysis.figures import all_figures
from ...analysis.site_analysis import SiteAnalysis
from ...model.findings import UNSETTLED
from ...model.paperwork import Party
from ...model.plan import Submittal
from ...storage.checksums import of_text
from ...units import SQFT_PER_ACRE
from ...village.claims import disturbed_sqft
from ...village.criteria import ReviewCriteria
from ...village.discrepancies import VillageData
from ...village.overlay import Overlay
from ..report import library_versions
from ..spreadsheet import csv_bytes, escape_formula

NOTABLE_SHARE = 0.01

SUMMARY_FIGURES = ("disturbed_sqft", "cut_cy", "fill_cy", "matting_sqft")
SUMMARY_COLUMNS: dict[str, type] = (
    dict.fromkeys(("plan_file", "result", "project", "applicant", "permit"), str)
    | dict.fromkeys((*(status.value for status in UNSETTLED), "discrepancies", "warnings"), int)
    | dict.fromkeys(SUMMARY_FIGURES, float)
    | dict.fromkeys(("report", "error"), str)
)


def job_facts(overlay: Overlay) -> dict[str, Any]:
    """Returns the project, applicant, permit status and disturbed acres, by their column names."""
    owner = overlay.submittal.paperwork.contact(Party.OWNER)
    acres = disturbed_acres(overlay)
    return {
        "project": overlay.submittal.plan.answers.project_name,
        "applicant": owner.company or owner.name,
        "permit": overlay.review.permit.status.value,
        "disturbed_acres": None if acres is None else round(acres, 2),
    }


def addressee(overlay: Overlay) -> dict[str, str]:
    """Returns the responsible party, the address and the parcel, for the permit's notices."""
    paperwork = overlay.submittal.paperwork
    owner = paperwork.contact(Party.OWNER)
    return {
        "party": "\n".join(filter(None, (owner.name, owner.company, owner.address))),
        "address": paperwork.fact("address"),
        "parcel": paperwork.fact("parcel"),
    }


def disturbed_acres(overlay: Overlay) -> float | None:
    """Returns the area on which the fee, the guarantee and the register go."""
    area_sqft = disturbed_sqft(overlay.review.analysis)
    return None if area_sqft is None else area_sqft / SQFT_PER_ACRE


def disturbed_area_text(analysis: SiteAnalysis) -> str:
    """Returns the disturbed area in words, with what lies outside the limits or is in doubt."""
    disturbance, area_sqft = analysis.disturbance, disturbed_sqft(analysis)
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


@dataclass(frozen=True)
class SummaryRow:
    """One plan of a folder: what its review found, or why it failed."""

    row: Mapping[str, Any]
    site: Geometry | None = None
    crs_wkt: str = ""
    sha256: str = ""
    is_unchanged: bool = False
    error: str = ""

    @property
    def values(self) -> dict[str, Any]:
        """A value, or None, for each of the `SUMMARY_COLUMNS`."""
        ending = {"result": "failed" if self.error else "reviewed", "error": self.error or None}
        return {name: {**self.row, **ending}.get(name) for name in SUMMARY_COLUMNS}


def summary_values(overlay: Overlay, report: str) -> dict[str, Any]:
    """Returns a reviewed plan's counts and figures. `report` is the path of its report."""
    review, figures = overlay.review, all_figures(overlay.review.analysis)
    figures["disturbed_sqft"] = disturbed_sqft(review.analysis)
    return {
        **job_facts(overlay),
        "plan_file": overlay.submittal.path.name,
        **{status.value: review.count(status) for status in UNSETTLED},
        "discrepancies": len(overlay.discrepancies),
        "warnings": len(review.analysis.notes.warnings),
        **{name: figures[name] for name in SUMMARY_FIGURES},
        "report": report,
    }


def run_sha256(
    submittal: Submittal, village: VillageData, terms: ReviewCriteria, qgis_version: str, crs: str
) -> str:
    """Digests all that a report depends on.

    A village layer counts only where it is near the site.
    """
    near = [replace(source, file_sha256="") for source in village.sources]
    own = submittal.data_sha256, submittal.plan.sources, submittal.plan.crs.crs_wkt
    ours = near, terms.rules.sha256, terms.settings, terms.options
    return of_text(repr((own, ours, crs, library_versions(qgis_version))))


def summary_csv(rows: list[SummaryRow]) -> bytes:
    """Returns the summary as a CSV file, with a row for each plan."""
    return csv_bytes([SUMMARY_COLUMNS, *(map(escape_formula, row.values.values()) for row in rows)])
