"""Every check of the controls that makes findings of its own."""

from collections.abc import Iterator

from ...measure.survey import Survey
from ...model.findings import Finding
from ...model.rules import Rules
from . import access, fences, linings, runoff, siting, structures, traps

CHECKS = (
    runoff.before_water,
    access.access,
    structures.berms,
    structures.inlets,
    traps.traps,
    traps.ditch_checks,
    linings.channel_mat,
    structures.outlets,
    fences.fences,
    siting.location,
    siting.upland,
    siting.details,
)


def controls(survey: Survey, rules: Rules) -> Iterator[Finding]:
    for check in CHECKS:
        yield from check(survey, rules)
