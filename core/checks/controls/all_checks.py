"""Every check of the controls that makes findings of its own."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...analysis.site_analysis import SiteAnalysis
from ...model.findings import Finding
from ...model.rules import Rules
from . import (
    ditch_checks,
    fences,
    inlets_and_outlets,
    linings,
    runoff,
    siting,
    tracking_pads,
    traps_and_diversions,
)

CHECKS = (
    runoff.check_runoff_to_water,
    tracking_pads.check_tracking_pads,
    traps_and_diversions.check_diversions,
    inlets_and_outlets.check_inlets,
    traps_and_diversions.check_traps,
    ditch_checks.check_ditch_checks,
    linings.check_channel_mat,
    inlets_and_outlets.check_outlets,
    fences.check_fences,
    siting.check_control_location,
    siting.check_upland_soil,
    siting.check_control_details,
)


def check_controls(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Two controls or pipes may share a name, or have none, but no two findings share a key."""
    seen = Counter[str]()
    for finding in (each for check in CHECKS for each in check(analysis, rules)):
        seen[finding.key] += 1
        is_first = seen[finding.key] == 1
        yield finding if is_first else replace(finding, key=f"{finding.key} #{seen[finding.key]}")
