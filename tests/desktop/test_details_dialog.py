"""The schedule's tab in the dialog of a plan's details."""

from pathlib import Path
from unittest.mock import MagicMock

import pytest
from qgis.PyQt.QtWidgets import QFileDialog, QWidget
from shapely import box

from erosion_control.ui.designer.details import DetailsDialog
from erosion_control.ui.designer.session import PlanSession
from erosion_control.workflows.edit_plan import open_plan
from support.inputs import layer
from support.plans import new_plan


@pytest.mark.parametrize("lift", ["confirm", "edit", "import"])
def test_a_typical_schedule_is_assumed_until_it_is_confirmed_or_changed(lift, monkeypatch):
    window = QWidget()
    session = PlanSession(MagicMock(), window)
    session.plan, _ = open_plan(Path(new_plan(SITE=layer(box(0, 0, 100, 100)))))
    dialog = DetailsDialog(session, "schedule", window)
    dialog.typical_schedule.click()
    assert dialog.tasks.records == []
    dialog.start_date.setText("5/3/2027")
    dialog.typical_schedule.click()
    dialog.accept()
    dialog = DetailsDialog(session, "schedule", window)
    dialog.questions.restore_grade.setChecked(True)
    dialog.accept()
    assert session.plan.settings.answers.restore_grade
    assert {task.is_assumed for task in session.plan.paperwork.schedule} == {True}

    dialog = DetailsDialog(session, "schedule", window)
    if lift == "confirm":
        dialog.confirm_schedule.click()
    elif lift == "edit":
        dialog.tasks.add_row.click()
    else:
        Path("work.csv").write_text("Task,Start,Finish\nMass grading,2027-05-13,2027-05-14\n")
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: ("work.csv", ""))
        dialog.import_schedule.click()
    dialog.accept()
    assert {task.is_assumed for task in session.plan.paperwork.schedule} == {False}
    assert (session.plan.paperwork.schedule[0].title == "Mass grading") is (lift == "import")
