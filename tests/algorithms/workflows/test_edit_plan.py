"""The workflows with which the panel edits a plan."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from shapely import box

from erosion_control.core.errors import InputError
from erosion_control.core.model.paperwork import Knowledge
from erosion_control.workflows import edit_plan
from support.inputs import layer
from support.plans import new_plan


@pytest.fixture
def plan():
    return edit_plan.open_plan(Path(new_plan(SITE=layer(box(0, 0, 100, 100)))))[0]


def details(plan, **typed):
    settings = plan.settings
    blank = edit_plan.TypedDetails(
        {"plan_date": ""}, {}, [], {}, [], settings.answers, settings.settings
    )
    return replace(blank, **typed)


def step(starts, ends):
    return {"phase": "", "activity": "other", "description": "", "starts": starts, "ends": ends}


def test_details_are_saved_with_their_dates_read(plan):
    typed = details(plan, facts={"plan_date": "4/30/2027"}, schedule=[step("5/3/2027", "")])
    edit_plan.save_details(plan, typed)
    saved = edit_plan.reread_plan(plan).paperwork
    assert saved.fact("plan_date") == "2027-04-30"
    assert [(task.start, task.end) for task in saved.schedule] == [(date(2027, 5, 3), None)]


@pytest.mark.parametrize("dates", [("2027-05-03", "2027-05-01"), ("2027-02-30", "")])
def test_a_bad_date_saves_none_of_the_details(plan, dates):
    typed = details(plan, facts={"plan_date": "2027-04-30"}, schedule=[step("", ""), step(*dates)])
    with pytest.raises(InputError, match="Row 2 "):
        edit_plan.save_details(plan, typed)
    assert edit_plan.reread_plan(plan) == plan


def test_an_edit_does_not_undo_one_from_another_window(plan):
    edit_plan.state_layer(plan, "wetlands", Knowledge.NONE)
    edit_plan.save_details(plan, details(plan, facts={"plan_date": "2027-04-30"}))
    now = edit_plan.reread_plan(plan)
    assert (plan.lacks("wetlands"), now.lacks("wetlands")) == (True, False)
    assert now.paperwork.fact("plan_date") == "2027-04-30"


def test_only_what_a_check_reads_makes_it_stale(plan):
    edit_plan.save_details(plan, details(plan, facts={"plan_date": "2027-04-30"}))
    assert edit_plan.reread_plan(plan).check_inputs == plan.check_inputs
    edit_plan.save_one_two_family(plan, True)
    assert edit_plan.reread_plan(plan).check_inputs != plan.check_inputs


def test_a_new_plan_replaces_no_file(plan):
    assert edit_plan.new_plan_path(" other ") == Path("other.gpkg").absolute()
    for typed in (" ", str(plan.path.with_suffix(""))):
        with pytest.raises(InputError):
            edit_plan.new_plan_path(typed)
