"""`findings.json`: the review for other programs."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from shapely.geometry import mapping

from .. import about
from ..checks.review import Review
from ..model.answers import Answers
from ..model.findings import Finding
from ..model.frame import Frame
from ..model.placing import Placing
from .figures import all_figures

FORMAT = 1


def findings_json(review: Review, versions: Mapping[str, str], placing: Placing) -> str:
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
        "findings": [_finding(finding, plan.frame, placing) for finding in findings],
        "warnings": plan.notes.warnings,
        "assumptions": plan.notes.assumptions,
        "rules": {"name": rules.name, "changes": rules.changes},
        "rules_sha256": rules.sha256,
        "answers": _answers(plan.answers),
        "settings": asdict(plan.settings),
        "inputs": [asdict(source) for source in plan.sources],
        "crs": {"name": placing.crs_name, "wkt": placing.crs_wkt},
        "plugin_version": about.version(),
        "versions": dict(versions),
    }
    return json.dumps(document, ensure_ascii=False, allow_nan=False, indent=1) + "\n"


def _answers(answers: Answers) -> dict[str, Any]:
    return {
        "whole_site": answers.whole_site,
        "earthwork_cy": answers.earthwork_cy,
        "one_two_family": answers.one_two_family,
        "exemption": answers.exemption.value,
        "other_triggers": sorted(trigger.value for trigger in answers.other_triggers),
    }


def _finding(finding: Finding, frame: Frame, placing: Placing) -> dict[str, Any]:
    place = finding.geometry
    geometry = None if place is None else mapping(placing.move(frame.to_crs(place)))
    fields = {name: value for name, value in vars(finding).items() if name != "is_question"}
    return {**fields, "status": finding.status.value, "geometry": geometry}
