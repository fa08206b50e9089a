"""A permit's history: the steps that are allowed, their corrections, and the visits owed."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from erosion_control.core.model.notes import Notes
from erosion_control.core.village.permits.history import (
    AppealOutcome,
    PermitEntry,
    PermitState,
    RegisteredSite,
    StepKind,
    StopWorkGround,
    permit_on,
)
from erosion_control.core.village.permits.step_validation import (
    entry_numbered,
    site_named,
    validate_step,
)
from erosion_control.core.village.permits.steps import next_steps, visits_on
from support.construction import day
from support.in_memory import chapter_105
from support.readers import refusal

UNLAWFUL_WORK, PLAN_NOT_FOLLOWED, CONDITIONS_NOT_MET = StopWorkGround
TODAY = date(2026, 1, 5)


def on(text):
    """In 2024, unless it has a year."""
    return date.fromisoformat(day(text))


class History:
    """One site of a register, to which steps are added as `record_permit_step` adds them."""

    def __init__(self, review_status=""):
        self.site = RegisteredSite("1", "Mill Lane", review_status=review_status)

    def step(self, name, when, **fields):
        return self._add(PermitEntry(StepKind(name), on(when), **fields))

    def correct(self, number, reason, **fields):
        earlier = entry_numbered(self.site, number)
        return self._add(replace(earlier, corrects=number, reason=reason, **fields))

    def visits(self, when):
        found = visits_on(self.site, on(when), chapter_105())
        return found.status and (
            found.status,
            found.owed,
            found.due and str(found.due),
            found.missed,
        )

    def _add(self, entry):
        entry = validate_step(self.site, entry, chapter_105(), TODAY, Notes())
        self.site = replace(self.site, entries=(*self.site.entries, entry))
        return permit_on(self.site, TODAY)


@pytest.fixture
def permit():
    history = History("approved")
    history.step("issue", "03-20", until=date(2025, 6, 30))
    return history


def test_what_is_not_allowed_is_refused_by_name(permit):
    tomorrow = str(TODAY + timedelta(1))
    assert f"{tomorrow} (DATE) is in the future" in refusal(permit.step, "inspection", tomorrow)
    assert "not allowed" in refusal(permit.step, "inspection", "03-19")
    misnamed = refusal(site_named, [permit.site], "Mill Road")
    assert "'Mill Road' (SITE_NAME): give 'Mill Lane'" in misnamed
    assert "(GROUND)" in refusal(permit.step, "stop_work", "04-01")
    assert "takes no amount" in refusal(permit.step, "inspection", "04-01", amount=5)
    shorter = refusal(permit.step, "extension", "04-01", until=date(2025, 6, 1))
    assert "already runs through" in shorter
    permit.step("stop_work", "05-01", ground=CONDITIONS_NOT_MET)
    earlier = refusal(permit.step, "stop_work", "04-01", ground=UNLAWFUL_WORK)
    assert "out of order with entry 2" in earlier


def test_an_appeal_stays_nothing_and_a_reversal_lifts_the_order(permit):
    assert "needs an appeal" in refusal(permit.step, "variance", "04-01")
    permit.step("stop_work", "05-01", ground=UNLAWFUL_WORK)
    permit.step("notice_of_intent", "05-02")
    assert permit.step("appeal", "05-03", about=2).state is PermitState.STOPPED
    permit.correct(2, "The wrong ground", ground=PLAN_NOT_FOLLOWED)
    upheld = permit.step("appeal_outcome", "06-01", outcome=AppealOutcome.UPHELD)
    assert StepKind.VARIANCE in [
        each.step for each in next_steps(upheld, permit.site, chapter_105())
    ]
    lifted = permit.correct(6, "The minutes say so", outcome=AppealOutcome.REVERSED)
    assert (lifted.state, lifted.expires) == (PermitState.EXPIRED, date(2025, 6, 30))
    assert lifted.open_items == []
    assert permit_on(permit.site, on("05-31")).state is PermitState.STOPPED


def test_the_visits_owed_through_a_leap_winter():
    permit = History()
    permit.step("issue", "2023-10-09", until=on("04-15"))
    for when in ("2023-10-31", "2023-12-01", "2023-12-01", "2024-02-29"):
        permit.step("inspection", when)
    for when, expected in {
        "2023-10-08": None,
        "2023-10-30": ("due", 1, "2023-10-31", 0),
        "2023-10-31": ("visited", 0, "2024-02-29", 0),
        "2023-11-01": ("due", 2, "2024-02-29", 0),
        "2024-02-28": ("due", 1, "2024-02-29", 0),
        "2024-02-29": ("visited", 0, "2024-03-31", 0),
        "2024-04-15": ("overdue", 1, "2024-03-31", 1),
        "2024-04-16": ("lapsed", 0, None, 1),
    }.items():
        assert permit.visits(when) == expected, when
