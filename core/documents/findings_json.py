"""`findings.json`: the review for other programs."""

import json
from dataclasses import asdict
from typing import Any

from shapely.geometry import mapping

from .. import about
from ..checks.review import Review
from ..model.findings import Finding
from ..model.frame import Frame
from .figures import all_figures

FORMAT = 1


def findings_json(review: Review) -> str:
    plan, rules, permit = review.survey.plan, review.survey.rules, review.permit
    findings = (*review.findings, *permit.triggers, *permit.exemptions)
    document = {
        "format": FORMAT,
        "project": plan.answers.project_name,
        "county": plan.answers.county or None,
        "permit": {
            "status": permit.status.value,
            "triggers": permit.triggering_clauses,
            "summary": permit.summary,
            "reviewer": permit.reviewer or None,
            "remarks": permit.remarks,
        },
        "figures": all_figures(review.survey),
        "findings": [_finding(finding, plan.frame) for finding in findings],
        "warnings": plan.notes.warnings,
        "assumptions": plan.notes.assumptions,
        "rules": {"name": rules.name, "changes": rules.changes},
        "settings": asdict(plan.settings),
        "inputs": [asdict(source) for source in plan.sources],
        "crs": {"name": plan.frame.crs_name, "wkt": plan.frame.crs_wkt},
        "plugin_version": about.version(),
    }
    return json.dumps(document, ensure_ascii=False, allow_nan=False, indent=1) + "\n"


def _finding(finding: Finding, frame: Frame) -> dict[str, Any]:
    geometry = None if finding.geometry is None else mapping(frame.to_crs(finding.geometry))
    return {**vars(finding), "status": finding.status.value, "geometry": geometry}
