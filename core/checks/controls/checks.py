"""Every check of the controls that makes findings of its own."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...measure.survey import Survey
from ...model.findings import Finding
from ...model.rules import Rules
from . import access, ditch_checks, fences, linings, runoff, siting, structures, traps

CHECKS = (
    runoff.before_water,
    access.access,
    structures.berms,
    structures.inlets,
    traps.traps,
    ditch_checks.ditch_checks,
    linings.channel_mat,
    structures.outlets,
    fences.fences,
    siting.location,
    siting.upland,
    siting.details,
)


def controls(survey: Survey, rules: Rules) -> Iterator[Finding]:
    """Two controls or pipes may share a name, or have none, but no two findings share a key."""
    seen = Counter[str]()
    for finding in (each for check in CHECKS for each in check(survey, rules)):
        seen[finding.key] += 1
        is_first = seen[finding.key] == 1
        yield finding if is_first else replace(finding, key=f"{finding.key} #{seen[finding.key]}")
