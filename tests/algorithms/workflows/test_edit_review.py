"""The workflows with which the panel edits the village's review."""

from datetime import date
from pathlib import Path

import pytest
from qgis.core import QgsProject

from erosion_control.core.errors import InputError
from erosion_control.core.model.dates import BusinessCalendar
from erosion_control.core.model.review_record import CommentState, Completeness
from erosion_control.core.progress import Progress
from erosion_control.ui.village.village_settings import village_inputs
from erosion_control.workflows import edit_review
from erosion_control.workflows.edit_review import OpenReview, TypedComment, TypedRuling
from erosion_control.workflows.filing import Application
from erosion_control.workflows.overlay import OverlayRequest, overlay_plan
from erosion_control.workflows.review import REPORT_FILES, ReportFolder
from erosion_control.workflows.village_folder import VillageFolder
from support.plans import records
from support.village import pile, submittal

SIGNED = "Village engineer", "2027-03-02", "A berm lies between."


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
