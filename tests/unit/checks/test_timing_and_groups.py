"""When a finding holds, and which findings share a cause."""

from datetime import date

import numpy as np
import pytest
from shapely import LineString, box
from shapely.affinity import translate

from erosion_control.core.checks.groups import with_groups
from erosion_control.core.checks.review import CHECKS, review
from erosion_control.core.checks.soil_loss import check_sediment_discharge
from erosion_control.core.model.spans import Span, in_words, merged
from support.control_sites import (
    BERMS,
    ONE_SUMMER,
    PHASES,
    U,
    fenced_cover,
    on_site,
    on_slope,
    phased,
    scheduled,
    trap,
)
from support.ground import plane
from support.in_memory import layer

BARE = fenced_cover(("05-03", "bare"), ("07-14", "seed_and_mulch"), ("09-14", "end"))


def day(text):
    return date.fromisoformat(f"2027-{text}")


def days_of(finding):
    return [(f"{each.starts:%m-%d}", f"{each.ends:%m-%d}") for each in finding.spans]


def groups_of(checked):
    return {each.key: each.group for each in with_groups(checked.findings, checked.analysis)}


def test_spans_that_meet_are_one_and_read_as_a_sentence():
    may, june = Span(day("05-03"), day("06-01")), Span(day("06-01"), day("06-12"))
    winter = Span(day("11-01"), date(2028, 4, 2))
    assert merged([winter, june, may]) == (Span(may.starts, june.ends), winter)
    assert in_words([winter, june, may]) == (
        "from May 3 to June 12, 2027 and from November 1, 2027 to April 2, 2028"
    )


def test_a_late_fence_is_the_one_cause_of_what_gets_away_until_it_is_in():
    late = scheduled(ONE_SUMMER, (U, "silt_fence", {"date_in": "2027-06-12"}), checks=CHECKS)
    keys = "overland_flow/site", "before_water/site", "controls_first/site"
    for finding in map(late.finding, keys):
        assert (finding.starts, finding.ends) == (day("05-03"), day("06-12"))
        assert " from May 3 to June 12, 2027." in finding.summary
    assert {groups_of(late)[key] for key in keys} == {"control/SF-1"}

    in_time = scheduled(ONE_SUMMER, (U, "silt_fence", {"date_in": "2027-05-03"}))
    found = in_time.finding("overland_flow/site")
    assert (found.status, found.starts, found.ends) == ("met", None, None)


def test_a_late_control_is_not_blamed_for_what_gets_away_with_it_too():
    short = LineString([(-50, 8), (-50, -2), (0, -2), (0, 8)])
    checked = scheduled(ONE_SUMMER, (short, "silt_fence", {"date_in": "2027-06-12"}))
    assert groups_of(checked)["overland_flow/site"] == "overland_flow/site"
    assert "at its worst from May 3 to June 12" in checked.finding("overland_flow/site").summary


def test_a_finding_in_two_spans_says_so():
    dates = {"date_in": "2027-05-20", "date_out": "2027-06-20"}
    found = scheduled(ONE_SUMMER, (U, "silt_fence", dates)).finding("overland_flow/site")
    assert days_of(found)[0] == ("05-03", "05-20")
    assert [each[0] for each in days_of(found)] == ["05-03", "06-20"]
    assert "in 2 separate spans: from May 3 to May 20, 2027 and from June 20" in found.summary


def test_what_holds_while_any_ground_is_open_has_no_dates():
    after = scheduled(ONE_SUMMER, (U, "silt_fence", {"date_in": "2027-12-01"}))
    found = after.finding("overland_flow/site")
    assert (found.status, found.spans) == ("not_met", ())
    assert "2027" not in found.summary
    assert groups_of(after)[found.key] == "control/SF-1"


def test_undated_work_gives_no_dates():
    found = on_slope(trap(date_in="2027-06-12")).finding("overland_flow/site")
    assert (found.status, found.spans) == ("not_met", ())


def test_a_schedule_that_is_late_with_every_control_is_one_cause():
    steps = [("controls", "05-08", "05-10", "1"), *PHASES[1:]]
    checked = phased(steps, checks=CHECKS)
    assert days_of(checked.finding("controls_first/phase 1")) == [("05-03", "05-10")]
    groups = groups_of(checked)
    assert groups["controls_first/phase 1"] == groups["overland_flow/site"] == "schedule/controls"


@pytest.mark.parametrize(
    ("key", "spans"),
    [
        ("idle_ground/site", [("05-11", "06-10"), ("06-21", "07-20")]),
        ("final_cover/site", [("08-01", "08-30")]),
        ("controls_removed/site", [("08-10", "08-30")]),
    ],
)
def test_the_checks_of_the_schedule_give_their_days(key, spans):
    steps = [("controls", "04-28", "04-30"), ("clearing", "05-03", "05-10")]
    steps += [("rough_grading", "06-10", "06-20"), ("final_grading", "07-20", "07-25")]
    steps += [("stabilization", "07-26", "08-30"), ("removal", "08-10", "08-11")]
    checks = [each for each in CHECKS if key.partition("/")[0] in each.__name__]
    assert days_of(scheduled(steps, (U, "silt_fence", {}), checks=checks).finding(key)) == spans


def ridge(east_ft=0):
    """Work on both sides of a ridge, with a stream at the foot of each and no control."""

    def moved(*bounds):
        return translate(box(*bounds), east_ft)

    streams = layer(
        moved(-200, 66, 200, 72),
        moved(-200, -72, 200, -66),
        name=["North Creek", "South Creek"],
        kind=["stream"] * 2,
    )
    site, work = moved(-60, -80, 60, 80), moved(-40, -50, 40, 40)
    return on_site(lambda x, y: 100 - 0.06 * np.abs(y), site, work, hydrography=streams)


def test_two_hillsides_are_two_groups_wherever_the_job_lies():
    groups = groups_of(ridge())
    north, south = (group for key, group in sorted(groups.items()) if "before_water" in key)
    assert north != south
    assert groups_of(ridge(east_ft=30)) == groups


def test_one_hillside_is_one_group_and_is_listed_together():
    reviewed = review(scheduled(ONE_SUMMER, **BARE | {"k_factor": 0.64}).analysis)
    assert all(each.group and each.group_title for each in reviewed.findings)
    found = {each.rule_key: each for each in reviewed.open_findings}
    hillside = [found[key] for key in ("overland_flow", "before_water", "sediment_discharge")]
    assert {each.group for each in hillside} == {"overland_flow/site"}
    assert hillside[0].group_title == "Unprotected ground that drains south"
    assert found["access"].group != hillside[0].group
    order = [each.group for each in reviewed.open_findings]
    assert order == sorted(order, key=order.index)


def test_all_that_rests_on_a_small_trap_is_in_its_group():
    checked = on_slope(*BERMS, trap(box(-4, -26, 4, -18)))
    assert checked.status("trap_size/ST-1") == "not_met"
    groups = groups_of(checked)
    resting = [each.key for each in checked.findings if "ST-1 may not work" in each.summary]
    assert resting
    assert {groups[key] for key in resting} == {groups["trap_size/ST-1"]}


@pytest.mark.parametrize(
    ("given", "status"), [({"controls": None}, "not_checked"), ({}, "not_met")]
)
def test_an_explanation_is_due_only_for_a_discharge_that_is_surely_over(given, status):
    given = fenced_cover() | {"k_factor": 0.69, "checks": [check_sediment_discharge]} | given
    checked = scheduled(ONE_SUMMER, ground=plane(32), r_factor=900, **given)
    assert {each.status for each in checked.of_rule("sediment_discharge")} == {status}
    assert checked.status("sediment_explanation/site") == status


def test_one_missing_input_is_one_group():
    checked = on_slope((U, "silt_fence", {}), proposed=None)
    wanting = [each.key for each in checked.findings if each.remedy == "Give the proposed surface."]
    assert len(wanting) > 2
    assert len({groups_of(checked)[key] for key in wanting}) == 1
