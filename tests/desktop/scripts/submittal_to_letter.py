"""On the real desktop: from a submittal, through the checklist and a waiver, to the letter."""

import errno
import sys
from pathlib import Path
from unittest.mock import patch

from qgis.core import QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDialogButtonBox
from shapely import box

from support.inputs import layer, saved
from support.plans import records, sql
from support.village import SITE, WETLAND, pile, submittal

DISK_FULL = OSError(errno.ENOSPC, "No space left on device")
OK = QDialogButtonBox.StandardButton.Ok


def main(desktop):
    Path("in").mkdir()
    piles = {"A": box(320, 180, 350, 210), "B": pile(22, 100)}
    plan = submittal("in/plan.gpkg", piles, PROJECT_NAME="../Mill <b>Lane")
    sql(plan, "UPDATE layer_styles SET styleQML = '<qgis labelsEnabled=\"1\">'")
    before = Path(plan).read_bytes()
    desktop.choose("erosion_village")
    village = desktop.panel.village
    set_up_the_village(desktop, village)

    village.tabs.setCurrentWidget(village.submittal)
    village.submittal.file.setFilePath(plan)
    desktop.type(village.submittal.received, "3/1/2027")
    desktop.click(village.submittal.overlay)
    desktop.rest()
    summary = village.submittal.summary.toPlainText()
    assert "Answer by 2027-04-05" in summary
    assert "Discrepancies: 1. Open comments: 3." in summary
    assert (desktop.window.width(), desktop.window.height()) <= (1366, 768)

    judge_the_checklist(desktop, village)
    waive_and_comment(desktop, village)
    write_the_letter(desktop, village)
    compare_a_resubmittal(desktop, village, plan)
    stop_the_work(desktop, village)
    assert not any("plan.gpkg" in x.source() for x in QgsProject.instance().mapLayers().values())
    assert Path(plan).read_bytes() == before
    assert sorted(path.name for path in Path("in").iterdir()) == ["plan.gpkg", "second.gpkg"]


def set_up_the_village(desktop, village):
    page = village.settings
    assert page.isVisible()
    for key, shape in (("wetlands", WETLAND), ("parcels", SITE)):
        QgsProject.instance().addMapLayer(QgsVectorLayer(saved(layer(shape), f"{key}.shp"), key))
        page.pickers[key].setCheckedItems([key])
    page.folder.setFilePath(str(Path("reviews").absolute()))
    desktop.type(page.reviewer, "Village engineer")


def judge_the_checklist(desktop, village):
    page = village.checklist
    desktop.click(village.next_page)
    QTest.keyClick(page.completeness, Qt.Key.Key_Down)
    page.items.setCurrentItem(page.items.topLevelItem(1))
    for _ in range(2):
        QTest.keyClick(page.verdict, Qt.Key.Key_Down)
    desktop.type(page.note, "The check was unsigned.\r")
    assert page.items.topLevelItem(1).text(2) == "Revise"


def waive_and_comment(desktop, village):
    page = village.comments
    desktop.click(village.next_page)
    [item] = page.entries.findItems(
        "Stockpile B is 22.0 ft from Mill Creek", Qt.MatchFlag.MatchContains
    )
    page.entries.setCurrentItem(item)
    assert not page.close_it.isEnabled()
    desktop.click(page.waive)
    dialog = desktop.dialog("RulingDialog")
    desktop.click(dialog.buttons.button(OK))
    assert "why" in desktop.messages(dialog.messages)[0]
    desktop.type(dialog.why, "A berm lies between.")
    desktop.click(dialog.buttons.button(OK))
    desktop.rest()

    page.entries.setCurrentItem(
        page.entries.findItems("not verified", Qt.MatchFlag.MatchContains)[0]
    )
    desktop.click(page.close_it)
    assert len(page.entries.findItems("Accepted: ", Qt.MatchFlag.MatchStartsWith)) == 1

    desktop.click(page.add_comment)
    dialog = desktop.dialog("CommentDialog")
    desktop.type(dialog.comment, "Name the contractor.")
    dialog.on_map.setChecked(True)
    desktop.click(dialog.buttons.button(OK))
    desktop.rest()

    village.tabs.setCurrentWidget(village.submittal)
    desktop.click(village.submittal.terms)
    dialog = desktop.dialog("TermsDialog")
    dialog.stated["disturbed_sqft"].setValue(40_000)
    desktop.click(dialog.buttons.button(OK))
    desktop.rest()


def write_the_letter(desktop, village):
    page = village.letter
    village.tabs.setCurrentWidget(page)
    assert not page.write_it.isEnabled()
    desktop.type(page.opening, "Thank you for the plan.")
    for decision, words in (("Approved", "cannot leave comments open"), ("Disapproved", "Wrote")):
        desktop.messages()
        page.decision.setCurrentText(decision)
        desktop.click(page.write_it)
        desktop.wait_until(desktop.iface.messageBar().items)
        assert words in desktop.messages()[0]
    with patch.object(
        sys.modules["erosion_control.workflows.overlay"], "write_document", side_effect=DISK_FULL
    ):
        desktop.click(page.write_it)
        desktop.wait_until(desktop.iface.messageBar().items)
    assert "Saved before that: the decision" in desktop.messages()[0]
    [row] = records("reviews/register.gpkg", "submittals")
    assert (row["status"], row["open_comments"]) == ("disapproved", 5)


def compare_a_resubmittal(desktop, village, earlier):
    piles = {"A": box(200, 180, 230, 210), "B": pile(22, 100)}
    village.tabs.setCurrentWidget(village.submittal)
    village.submittal.file.setFilePath(
        submittal("in/second.gpkg", piles, PROJECT_NAME="../Mill <b>Lane")
    )
    desktop.click(village.submittal.overlay)
    desktop.rest()
    assert "Submittal 2" in village.submittal.summary.toPlainText()

    desktop.messages()
    desktop.will_choose_file(earlier)
    desktop.click(village.submittal.compare)
    desktop.wait_until(desktop.iface.messageBar().items)
    assert desktop.messages() == ["Resolved: 1. Still open: 4. New: 0."]


def stop_the_work(desktop, village):
    village.tabs.setCurrentWidget(page := village.permits)
    steps = {action.text().partition("…")[0]: action for action in page.next_step.menu().actions()}
    assert not {"Permit issued", "Notice of intent"} & set(steps)
    steps["Stop-work order"].trigger()
    dialog = desktop.dialog("QDialog")
    dialog.text.setPlainText("Grading <b>began.")
    dialog.ground.setCurrentIndex(1)
    dialog.day.setText("2199-01-01")
    desktop.click(dialog.buttons.button(OK))
    assert "2199-01-01 is in the future" in dialog.refusal.text()
    dialog.day.setText("2024-05-01")
    desktop.click(dialog.buttons.button(OK))
    assert "Grading <b>began." in page.history.item(0).text()
    desktop.messages()
    with patch.object(
        sys.modules["erosion_control.workflows.permits"], "write_document", side_effect=DISK_FULL
    ):
        desktop.click(page.draft)
    assert "Saved before that: entry " in desktop.messages()[0]
    desktop.click(page.draft)
    assert Path("reviews/Mill b Lane/2024-05-01_stop_work.pdf").is_file()
    assert Path("reviews/Mill b Lane/2024-05-01_stop_work.docx").is_file()
    desktop.click(page.show_map)
    [visits] = QgsProject.instance().mapLayersByName("Site visits")
    assert [site["standing"] for site in visits.getFeatures()] == ["stopped"]
