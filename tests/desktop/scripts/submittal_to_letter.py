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


def main(screen):
    Path("in").mkdir()
    piles = {"A": box(320, 180, 350, 210), "B": pile(22, 100)}
    plan = submittal("in/plan.gpkg", piles, PROJECT_NAME="../Mill <b>Lane")
    sql(plan, "UPDATE layer_styles SET styleQML = '<qgis labelsEnabled=\"1\">'")
    before = Path(plan).read_bytes()
    screen.choose("erosion_desk")
    desk = screen.panel.desk
    set_up_the_village(screen, desk)

    desk.tabs.setCurrentWidget(desk.submittal)
    desk.submittal.file.setFilePath(plan)
    screen.type(desk.submittal.received, "3/1/2027")
    screen.click(desk.submittal.overlay)
    screen.rest()
    summary = desk.submittal.summary.toPlainText()
    assert "Answer by 2027-04-05" in summary
    assert "Discrepancies: 1. Open comments: 3." in summary
    assert (screen.window.width(), screen.window.height()) <= (1366, 768)

    judge_the_checklist(screen, desk)
    waive_and_comment(screen, desk)
    write_the_letter(screen, desk)
    compare_a_resubmittal(screen, desk, plan)
    stop_the_work(screen, desk)
    assert not any("plan.gpkg" in x.source() for x in QgsProject.instance().mapLayers().values())
    assert Path(plan).read_bytes() == before
    assert sorted(path.name for path in Path("in").iterdir()) == ["plan.gpkg", "second.gpkg"]


def set_up_the_village(screen, desk):
    page = desk.village
    assert page.isVisible()
    for key, shape in (("wetlands", WETLAND), ("parcels", SITE)):
        QgsProject.instance().addMapLayer(QgsVectorLayer(saved(layer(shape), f"{key}.shp"), key))
        page.pickers[key].setCheckedItems([key])
    page.folder.setFilePath(str(Path("reviews").absolute()))
    screen.type(page.reviewer, "Village engineer")


def judge_the_checklist(screen, desk):
    page = desk.checklist
    screen.click(desk.next_page)
    QTest.keyClick(page.completeness, Qt.Key.Key_Down)
    page.items.setCurrentItem(page.items.topLevelItem(1))
    for _ in range(2):
        QTest.keyClick(page.verdict, Qt.Key.Key_Down)
    screen.type(page.note, "The check was unsigned.\r")
    assert page.items.topLevelItem(1).text(2) == "Revise"


def waive_and_comment(screen, desk):
    page = desk.comments
    screen.click(desk.next_page)
    [item] = page.entries.findItems(
        "Stockpile B is 22.0 ft from Mill Creek", Qt.MatchFlag.MatchContains
    )
    page.entries.setCurrentItem(item)
    assert not page.close_it.isEnabled()
    screen.click(page.waive)
    dialog = screen.dialog("RulingDialog")
    screen.click(dialog.buttons.button(OK))
    assert "why" in screen.messages(dialog.messages)[0]
    screen.type(dialog.why, "A berm lies between.")
    screen.click(dialog.buttons.button(OK))
    screen.rest()

    page.entries.setCurrentItem(page.entries.findItems("on trust", Qt.MatchFlag.MatchContains)[0])
    screen.click(page.close_it)
    assert len(page.entries.findItems("Accepted: ", Qt.MatchFlag.MatchStartsWith)) == 1

    screen.click(page.add_comment)
    dialog = screen.dialog("CommentDialog")
    screen.type(dialog.comment, "Name the contractor.")
    dialog.on_map.setChecked(True)
    screen.click(dialog.buttons.button(OK))
    screen.rest()

    desk.tabs.setCurrentWidget(desk.submittal)
    screen.click(desk.submittal.terms)
    dialog = screen.dialog("TermsDialog")
    dialog.stated["disturbed_sqft"].setValue(40_000)
    screen.click(dialog.buttons.button(OK))
    screen.rest()


def write_the_letter(screen, desk):
    page = desk.letter
    desk.tabs.setCurrentWidget(page)
    assert not page.write_it.isEnabled()
    screen.type(page.opening, "Thank you for the plan.")
    for decision, words in (("Approved", "cannot leave comments open"), ("Disapproved", "Wrote")):
        screen.messages()
        page.decision.setCurrentText(decision)
        screen.click(page.write_it)
        screen.wait_until(screen.iface.messageBar().items)
        assert words in screen.messages()[0]
    with patch.object(
        sys.modules["erosion_control.workflows.overlay"], "write_document", side_effect=DISK_FULL
    ):
        screen.click(page.write_it)
        screen.wait_until(screen.iface.messageBar().items)
    assert "Saved before that: the decision" in screen.messages()[0]
    [row] = records("reviews/register.gpkg", "submittals")
    assert (row["status"], row["open_comments"]) == ("disapproved", 5)


def compare_a_resubmittal(screen, desk, earlier):
    piles = {"A": box(200, 180, 230, 210), "B": pile(22, 100)}
    desk.tabs.setCurrentWidget(desk.submittal)
    desk.submittal.file.setFilePath(
        submittal("in/second.gpkg", piles, PROJECT_NAME="../Mill <b>Lane")
    )
    screen.click(desk.submittal.overlay)
    screen.rest()
    assert "Submittal 2" in desk.submittal.summary.toPlainText()

    screen.messages()
    screen.will_choose_file(earlier)
    screen.click(desk.submittal.compare)
    screen.wait_until(screen.iface.messageBar().items)
    assert screen.messages() == ["Resolved: 1. Still open: 4. New: 0."]


def stop_the_work(screen, desk):
    desk.tabs.setCurrentWidget(page := desk.permits)
    steps = {action.text().partition("…")[0]: action for action in page.next_step.menu().actions()}
    assert not {"Permit issued", "Notice of intent"} & set(steps)
    steps["Stop-work order"].trigger()
    dialog = screen.dialog("QDialog")
    dialog.text.setPlainText("Grading <b>began.")
    dialog.ground.setCurrentIndex(1)
    dialog.day.setText("2199-01-01")
    screen.click(dialog.buttons.button(OK))
    assert "2199-01-01 is in the future" in dialog.refusal.text()
    dialog.day.setText("2024-05-01")
    screen.click(dialog.buttons.button(OK))
    assert "Grading <b>began." in page.history.item(0).text()
    screen.messages()
    with patch.object(sys.modules[type(page).__module__], "write_notice", side_effect=DISK_FULL):
        screen.click(page.draft)
    assert "Saved before that: entry " in screen.messages()[0]
    screen.click(page.draft)
    assert Path("reviews/Mill b Lane/2024-05-01_stop_work.pdf").is_file()
    assert Path("reviews/Mill b Lane/2024-05-01_stop_work.docx").is_file()
    screen.click(page.show_map)
    [visits] = QgsProject.instance().mapLayersByName("Site visits")
    assert [site["standing"] for site in visits.getFeatures()] == ["stopped"]
