"""The workflows that only the panel calls: editing a plan, and editing the village's review."""

import ast
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from qgis.core import QgsProject
from shapely import box

from erosion_control.core.errors import InputError
from erosion_control.core.model.dates import BusinessCalendar
from erosion_control.core.model.paperwork import Knowledge
from erosion_control.core.model.review_record import CommentState, Completeness
from erosion_control.core.progress import Progress
from erosion_control.ui.village.office import village_inputs
from erosion_control.workflows import edit_plan, edit_review
from erosion_control.workflows.edit_review import OpenReview, TypedComment, TypedRuling
from erosion_control.workflows.overlay import Application, OverlayRequest, overlay_plan
from erosion_control.workflows.review import REPORT_FILES, ReportFolder
from erosion_control.workflows.village_folder import VillageFolder
from support.inputs import layer
from support.plans import new_plan, records
from support.village import pile, submittal

ROOT = Path(__file__).resolve().parents[2]
# Names of files and tables, and functions that only work out a name.
STORAGE_IN_THE_PANEL = {"RESULTS", "COMPARISON_FILES", "SUBMITTALS"}
STORAGE_IN_THE_PANEL |= {"free_name", "with_ending", "of_text"}
SIGNED = "Village engineer", "2027-03-02", "A berm lies between."


def test_the_panel_reads_and_writes_files_only_through_workflows():
    imported = {
        alias.name
        for path in (ROOT / "ui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ImportFrom)
        and (node.module or "").startswith(("core.storage", "core.importers"))
        for alias in node.names
    }
    assert imported <= STORAGE_IN_THE_PANEL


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


@pytest.fixture
def review():
    """Of a plan with one pile 22 ft from the creek, received on Monday, March 1, 2027."""
    village = VillageFolder(Path("reviews").absolute())
    filing = village.filing("../Mill Lane", "3/1/2027", BusinessCalendar())
    assert filing.review == village.path / "Mill Lane" / "review.gpkg"
    plan = Path(submittal(piles={"A": pile(22, 100)}))
    application = Application(plan, village_inputs(QgsProject.instance()), filing)
    folder = ReportFolder(filing.review.parent, skipped=REPORT_FILES)
    result = overlay_plan(OverlayRequest(application, folder), Progress())
    return OpenReview(result, result.filed.record)


def saved(table):
    return records("reviews/Mill Lane/review.gpkg", table)


def test_a_comment_can_be_closed_and_raised_again_under_its_number(review):
    review = edit_review.add_comment(review, TypedComment("", "", "Name the contractor.", ""))
    own = review.record.comments[-1]
    assert (review.can_close(own), review.can_raise(own), review.can_waive(own)) == (1, 0, 0)
    review = edit_review.close_comment(review, own)
    assert review.agenda[-1].state is CommentState.WITHDRAWN
    review = edit_review.raise_comment(review, review.agenda[-1])
    assert {row["number"]: row["state"] for row in saved("comments")}[own.number] == "open"
    assert not review.needs_overlay


def test_what_is_not_met_can_be_waived_but_not_closed(review):
    [comment] = [each for each in review.record.comments if "Stockpile A" in each.text]
    assert (review.can_close(comment), review.can_waive(comment)) == (False, True)
    finding = review.finding_of(comment)
    with pytest.raises(InputError):
        edit_review.add_ruling(review, TypedRuling(*SIGNED[:2], "", finding))
    assert saved("rulings") == []
    review = edit_review.add_ruling(review, TypedRuling(*SIGNED, finding))
    assert [(row["kind"], row["value"]) for row in saved("rulings")] == [
        ("waiver", pytest.approx(22))
    ]
    assert review.needs_overlay
    assert edit_review.delete_ruling(review, review.record.rulings[0]).needs_overlay
    assert saved("rulings") == []


def test_an_incomplete_application_has_no_due_date(review):
    incomplete = edit_review.set_completeness(review, Completeness.INCOMPLETE, BusinessCalendar())
    assert incomplete.round.due is None
    complete = edit_review.set_completeness(incomplete, Completeness.COMPLETE, BusinessCalendar())
    # 25 business days are five weeks.
    assert complete.round.due == date(2027, 4, 5)
