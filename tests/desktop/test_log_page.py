"""The dialogs of the erosion control log, and of what is due."""

import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from qgis.gui import QgsMessageBar
from qgis.PyQt.QtCore import QDate, QEventLoop, Qt
from qgis.PyQt.QtWidgets import QWidget

from erosion_control.core.model.log import BmpCondition
from erosion_control.core.storage.plan_file import log as log_tables
from erosion_control.core.storage.plan_file.log import load_log
from erosion_control.ui.designer import log_page
from erosion_control.ui.designer.log_entry import LogEntryDialog
from erosion_control.ui.designer.log_page import LogPage
from erosion_control.ui.designer.session import PlanSession
from erosion_control.workflows.edit_plan import open_plan
from support.construction import gauge
from support.permits import log, plan_for
from support.plans import copied
from support.running import rows_of, run

INSPECTION = {"DATE": "2024-06-03", "PERSON": "Foreman", "PHASE": "Grading", "GOOD": "SF-1"}
TOMORROW = date.today() + timedelta(days=1)


@pytest.fixture
def plan(unstarted_job):
    return copied(unstarted_job)


def enter(plan, **values):
    return run("logentry", PLAN=plan, **values)["ENTRY"]


def log_of(plan):
    return load_log(Path(plan))[0]


def test_an_entry_keeps_what_was_typed_until_it_is_saved(plan, monkeypatch):
    enter(plan, **INSPECTION)
    window = QWidget()
    session = PlanSession(MagicMock(messageBar=lambda: QgsMessageBar(window)), window)
    monkeypatch.setattr(session, "show_layers", lambda: None)
    page = LogPage(session)
    session.open(Path(plan))
    page.show()

    def refused(dialog):
        dialog.accept()
        assert not dialog.result()
        return dialog.messages.currentItem().text()

    dialog = LogEntryDialog(session, page)
    fence = next(iter(dialog.bmps.rows))
    dialog.bmps.tick(fence, BmpCondition.NEEDS_REPAIR)
    dialog.bmps.remark(fence).setText("Undercut")
    dialog.day.setDate(TOMORROW)
    assert f"{TOMORROW} is in the future" in refused(dialog)
    dialog.day.setDate(date.today())
    monkeypatch.setattr(log_tables, "LOCK_WAIT_S", 0)
    with closing(sqlite3.connect(plan)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in refused(dialog)
    dialog.accept()
    saved = log_of(plan).entries[1]
    assert (saved.person, saved.phase) == ("Foreman", "Grading")
    assert [(seen.tag, seen.remark) for seen in saved.observations] == [("SF-1", "Undercut")]

    dialog = LogEntryDialog(session, page, saved)
    dialog.notes.setPlainText("Mine")
    dialog.reason.setText("Left out")
    enter(plan, CORRECTS=saved.uid, TEXT="Theirs", REASON="From another window")
    assert "already been corrected" in refused(dialog)
    assert "Notes: Theirs" in dialog.meanwhile.text()
    dialog.accept()
    session.reread()
    assert page.entries.topLevelItemCount() == 2
    page.entries.setCurrentItem(page.entries.topLevelItem(0))
    assert "Notes: Mine" in page.details.toPlainText()
    assert "Notes before: Theirs" in page.details.toPlainText()
    session.close()
    page.close()


def test_what_is_due_has_the_overdue_first_exports_and_remembers_the_rain(plan, monkeypatch):
    plan_for(plan, clearing=("05-01", "05-30"))
    log(plan, "notice", "04-30")
    window, rain = QWidget(), gauge("05-01", "05-05", {"05-02": 0.5})
    session = PlanSession(MagicMock(), window)
    session.plan, _ = open_plan(Path(plan))
    monkeypatch.setattr(
        log_page, "ask_save_path", lambda parent, title, suggested, kinds: suggested
    )

    def settled(dialog):
        loop = QEventLoop()
        dialog.runner.busy_changed.connect(lambda is_busy: is_busy or loop.quit())
        loop.exec()
        return dialog

    dialog = log_page.ObligationsDialog(session, window)
    dialog.as_of.setDate(QDate(2024, 5, 5))
    dialog.rain.setFilePath(rain)
    top = settled(dialog).table.topLevelItem(0)
    assert [top.text(n) for n in range(3)] == ["Overdue", "2024-05-03", "Inspection after rain"]
    weekly = dialog.table.findItems("Weekly inspection", Qt.MatchFlag.MatchExactly, 2)
    assert [(row.text(0), row.childCount() > 0) for row in weekly] == [
        ("Due", False),
        ("Upcoming", True),
    ]
    dialog.export_table.click()
    dialog.export_calendar.click()
    assert rows_of("plan_due.csv")[0]["key"] == "rain_inspection/2024-05-02"
    assert Path("plan_due.ics").read_bytes().startswith(b"BEGIN:VCALENDAR\r\n")
    assert settled(log_page.ObligationsDialog(session, window)).rain.filePath() == rain
