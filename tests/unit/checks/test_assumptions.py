"""A pass says which missing layers it takes as empty. A layer that is unread is never empty."""

from dataclasses import replace

import pytest
from shapely import LineString, Point, box

from erosion_control.core.checks.assumptions import (
    ASSUMED_BY_CHECK,
    ASSUMED_BY_TRIGGER,
    WORK,
    finding_with_assumption,
    permit_with_assumptions,
)
from erosion_control.core.checks.controls.channels_and_pipes import check_inlets
from erosion_control.core.checks.controls.outlets import check_outlets
from erosion_control.core.importers.features import incomplete_roles
from erosion_control.core.model.roles import Role
from support.ground import hill, level, square
from support.in_memory import Checked, chapter_105, layer, make_plan
from support.permit_sites import TINY, small_job, yard

ASSUMES = "This assumes"


def unread(result, role, *checks):
    plan = result.analysis.plan
    return Checked(replace(plan, known=plan.known - {role}), *checks or result.checks)


def test_each_assumption_is_that_of_a_rule():
    assert {*ASSUMED_BY_CHECK, *ASSUMED_BY_TRIGGER} <= set(chapter_105().clauses)


@pytest.mark.parametrize("is_given", [False, True])
def test_a_pass_names_the_layers_that_it_takes_to_be_empty(is_given):
    result = small_job(TINY, level, **{role.name.lower(): layer() for role in WORK if is_given})
    plan = result.analysis.plan
    permit = permit_with_assumptions(result.permit, plan)
    limits = finding_with_assumption(result.finding("limits_shown/site"), plan)
    assert (permit.status, limits.status) == ("no_trigger_met", "met")
    texts = [" ".join(permit.remarks), limits.summary, *(e.summary for e in permit.triggers[:4])]
    assert [ASSUMES in text for text in texts] == [not is_given] * 6
    assert ("stockpiles; utilities; culverts" in texts[0]) != is_given


def test_a_permit_that_is_required_assumes_nothing():
    result = small_job(square(80), level)
    permit = permit_with_assumptions(result.permit, result.analysis.plan)
    assert ASSUMES not in " ".join([*permit.remarks, permit.triggers[0].summary])


@pytest.mark.parametrize("role", [Role.STOCKPILES, Role.UTILITIES, Role.CULVERTS])
def test_work_that_could_not_be_read_may_be_anywhere_and_of_any_size(role):
    whole = small_job(TINY, level)
    keys = "limits_shown/site", "area_trigger/site", "earthwork_trigger/site"
    assert [whole.status(key) for key in keys] == ["met", "not_applicable", "not_applicable"]
    short = unread(whole, role)
    assert [short.status(key) for key in keys] == ["not_checked"] * 3
    assert short.permit.status == "undetermined"


@pytest.mark.parametrize("role", [Role.INLETS, Role.CULVERTS])
def test_an_opening_that_could_not_be_read_may_take_runoff(role):
    ground = hill(2, 90)
    whole = yard(ground, ground, cell=5.0, inlets=Point(90, 90), controls=layer())
    assert whole.status("stockpile_flow/A") == "met"
    assert (
        Checked(whole.analysis.plan, check_inlets).status("inlet_protection/site")
        == "not_applicable"
    )
    short = unread(whole, role, *whole.checks, check_inlets, check_outlets)
    assert (
        short.status("stockpile_flow/A") == short.status("inlet_protection/site") == "not_checked"
    )
    outlets = "not_checked" if role is Role.CULVERTS else "not_applicable"
    assert short.status("outlet_protection/site") == outlets


@pytest.mark.parametrize(
    ("status", "is_listed", "is_short"),
    [("proposed", False, True), ("proposed", True, False), ("existing", False, False)],
)
def test_a_new_main_among_the_existing_ones_is_missing_from_the_work(status, is_listed, is_short):
    main = LineString([(0, 0), (450, 0)])
    plan = make_plan(
        site=box(0, -50, 500, 50),
        existing_utilities=layer(main, status=[status]),
        utilities=layer(*[main] * is_listed),
    )
    found = incomplete_roles(plan.features, plan.site, plan.input_notes.thawed())
    assert found == ({Role.UTILITIES} if is_short else set())
