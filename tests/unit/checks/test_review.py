"""A whole review: what it says of controls that are only proposed, and of an exempt job."""

import pytest
from shapely import LineString, Point, box

from erosion_control.core.checks.review import RESTS_ON_DRAFTS, review
from erosion_control.core.model.settings import Exemption
from support.control_sites import on_site
from support.ground import hill
from support.in_memory import layer
from support.permit_sites import job, stream


def reviewed(draft="", **others):
    """A fence below all the work, and a protected inlet. Only the fence may be a draft."""
    line = LineString([(-50, -22), (-50, -32), (50, -32), (50, -22)])
    drawn = (line, "silt_fence", {"draft": draft}), (Point(0, -10), "inlet_protection", {})
    terms = hill(3, 30), box(-70, -60, 70, 40), box(-40, -30, 40, 30), *drawn
    return review(on_site(*terms, inlets=layer(Point(0, -10), name=["I-1"]), **others).analysis)


@pytest.mark.parametrize(
    ("draft", "resting"),
    [("accepted", set()), ("proposed", {"overland_flow/site", "before_water/site"})],
)
def test_a_pass_rests_on_a_draft_until_that_is_accepted(draft, resting):
    findings = {finding.key: finding for finding in reviewed(draft).findings}
    assert findings["overland_flow/site"].status == "met"
    assert {key for key, finding in findings.items() if finding.rests_on_drafts} == resting
    assert {
        key for key, finding in findings.items() if RESTS_ON_DRAFTS in finding.summary
    } == resting


@pytest.mark.parametrize(
    ("exemption", "clause"),
    [
        (Exemption.FEDERAL, "(a)(2)a"),
        (Exemption.HIGHWAY, "(a)(2)b"),
        (Exemption.FARMING, "(a)(2)c"),
        (Exemption.MAINTENANCE, "(a)(2)e"),
        (Exemption.STATE_AGENCY, "(b)"),
    ],
)
def test_no_standard_applies_to_an_exempt_job(exemption, clause):
    small = box(0, 0, 30, 30)
    given = {"earthwork_cy": 50, "stockpiles": small, "hydrography": stream(-5)}
    done = review(job(small, exemption=exemption, **given).analysis)
    assert (done.permit.status, done.permit.triggering_clauses) == ("exempt", [])
    assert {finding.status for finding in done.findings} == {"not_applicable"}
    [applying] = [finding for finding in done.permit.exemptions if finding.status == "met"]
    assert applying.clause == f"105-4{clause}"
    assert applying.clause in done.permit.summary
