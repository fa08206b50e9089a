"""On the real desktop: from "Open sample site", through drawing a pile, to the PDF and a draft."""

from pathlib import Path

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDialogButtonBox, QMessageBox

from support.inputs import ORIGIN
from support.plans import records, sql

# Its south side is 10 ft from the road ditch, which runs 14 ft south of the site.
PILE = [(420, -4), (480, -4), (480, 30), (420, 30)]
SAVE = QDialogButtonBox.StandardButton.Save
YES = QMessageBox.StandardButton.Yes


def main(desk):
    desk.choose("erosion_panel")
    panel = desk.panel
    desk.click(panel.plan.sample)
    desk.rest()
    draw_a_pile(desk, panel)
    panel.form.tabs.setCurrentWidget(panel.check)
    desk.click(panel.check.check)
    desk.wait_until(panel.form.working.isVisible)
    assert not panel.check.check.isEnabled()
    desk.rest()
    assert panel.check.verdict.text() == "Permit required"
    assert (desk.window.width(), desk.window.height()) <= (1366, 768)
    zoom_to_the_new_finding(desk, panel)

    layer_count = len(panel.session.project.mapLayers())
    assert "(silt fence)" in discharge_of(panel, "DA-3")
    claim_a_trap(desk, panel)
    assert "(sediment trap)" in discharge_of(panel, "DA-3")
    assert not panel.check.stale.isVisible()
    assert len(panel.session.project.mapLayers()) == layer_count

    desk.click(panel.form.save_edits)
    assert [row["name"] for row in records(str(panel.session.path), "stockpiles")] == list("ABCD")
    answer_the_checklist(desk, panel)
    export_the_sheets(desk, panel)

    draw_a_pile(desk, panel)
    assert panel.check.findings.font().italic()
    panel.form.tabs.setCurrentWidget(panel.check)
    assert panel.check.stale.isVisible()
    propose_controls(desk, panel)


def propose_controls(desk, panel):
    def marks():
        layers = panel.session.project.mapLayers().values()
        [lines] = [each for each in layers if each.source().endswith("=control_lines")]
        return [feature["draft"] for feature in lines.getFeatures()]

    def say_yes():
        desk.when_shown("QMessageBox", lambda box: box.button(YES).click())

    accept, remove = panel.layers.propose.menu().actions()
    panel.form.tabs.setCurrentWidget(panel.layers)
    drawn = len(marks())
    say_yes()  # To saving the pile.
    desk.click(panel.layers.propose)
    dialog = desk.dialog("ProposalDialog")
    for words in ("Left to you", "Stockpile A: move the pile", "ST-1: It takes runoff"):
        assert words in dialog.text.toPlainText()
    dialog.close()
    assert (proposed := marks().count("proposed")) == len(marks()) - drawn > 0

    accept.trigger()
    assert marks().count("accepted") == proposed
    desk.messages()
    # As if they were proposed anew, which would take seconds.
    sql(str(panel.session.path), "UPDATE control_lines SET draft = 'proposed' WHERE draft > ''")
    say_yes()
    remove.trigger()
    assert desk.messages()[0] == f"Removed: {proposed}."
    assert len(marks()) == drawn


def not_met(panel):
    items = map(panel.check.findings.item, range(panel.check.findings.count()))
    return [item for item in items if "Not met" in item.text()]


def discharge_of(panel, area):
    return next(item.text() for item in not_met(panel) if area in item.text())


def claim_a_trap(desk, panel):
    desk.click(panel.check.soil_loss)
    dialog = desk.dialog("SoilLossDialog")
    cell, save = dialog.rows.table.cellWidget, dialog.buttons.button(SAVE)

    def retype(editor, text):
        QTest.keyClick(editor, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        desk.type(editor, text)

    def charted_tons():
        return dialog.chart.chart.curves["DA-3"][1].max()

    tons = charted_tons()
    for row in range(4):
        retype(cell(row, 2), "Sediment trap")
    # No trap is drawn there, so the claim earns nothing.
    desk.wait_until(lambda: "(sediment trap)" in dialog.results.toPlainText())
    assert charted_tons() == tons

    day = cell(1, 0).text()
    retype(cell(1, 0), "2027-02-30")
    desk.click(save)
    assert "Row 2 " in dialog.results.toPlainText()
    assert desk.messages(dialog.messages)[0].startswith("Row 2 ")
    retype(cell(1, 0), day)
    desk.click(save)
    desk.rest()


def draw_a_pile(desk, panel):
    panel.form.tabs.setCurrentWidget(panel.layers)
    [action] = [
        each for each in panel.layers.draw_menu.menu().actions() if each.text() == "Stockpiles"
    ]
    action.trigger()
    desk.rest()
    for x, y in PILE:
        desk.click_map(ORIGIN[0] + x, ORIGIN[1] + y)
    desk.click_map(*ORIGIN, Qt.MouseButton.RightButton)
    desk.dialog("QgsAttributeDialog").accept()
    desk.wait_until(desk.iface.activeLayer().isModified)


def zoom_to_the_new_finding(desk, panel):
    findings = panel.check.findings
    [item] = [each for each in not_met(panel) if "Stockpile D" in each.text()]
    findings.scrollToItem(item)
    QTest.mouseClick(
        findings.viewport(), Qt.MouseButton.LeftButton, pos=findings.visualItemRect(item).center()
    )
    for words in (
        "105-7(c)(4)d",
        "Road ditch",
        "Measured: ",
        "Limit: 25 ft or more",
        "Remedy: Move it",
    ):
        assert words in panel.check.detail.toPlainText()
    extent = desk.iface.mapCanvas().extent()
    assert extent.contains(ORIGIN[0] + 450, ORIGIN[1] - 9)
    assert extent.width() < 300


def answer_the_checklist(desk, panel):
    panel.form.tabs.setCurrentWidget(panel.checklist)
    desk.click(panel.checklist.open_checklist)
    dialog = desk.dialog("ChecklistDialog")
    dialog.table.setCurrentCell(5, 0)
    assert [dialog.table.item(5, n).text() for n in (0, 4)] == ["105-9(b)(5)f", "To confirm"]
    desk.type(dialog.statement, "Peak flows are on the calculation sheets.")
    desk.click(dialog.provided)
    assert dialog.table.item(5, 4).text() == "Confirmed"

    dialog.tabs.setCurrentIndex(1)
    dialog.table.setCurrentCell(13, 0)
    without_a_reason = dialog.table.item(13, 4).text()
    desk.click(dialog.not_applicable)
    assert dialog.table.item(13, 4).text() == without_a_reason != "Not applicable"
    desk.type(dialog.note, "Under a separate permit.")

    desk.will_choose_file("checklist.csv")
    desk.click(dialog.export_csv)
    desk.wait_until(Path("checklist.csv").exists)
    dialog.reject()
    answers = {row["item"]: row["answer"] for row in records(str(panel.session.path), "checklist")}
    assert answers == {"existing_drainage": "provided", "proposed_stormwater": "not_applicable"}


def export_the_sheets(desk, panel):
    panel.form.tabs.setCurrentWidget(panel.sheets)
    desk.click(panel.sheets.export_sheets)
    dialog = desk.dialog("ExportDialog")
    dialog.paper.setCurrentIndex(1)
    dialog.file.setFilePath(str(Path("sheets.pdf").absolute()))
    desk.wait_until(dialog.export_sheets.isEnabled)
    assert not dialog.picture.pixmap().isNull()
    desk.click(dialog.export_sheets)
    assert desk.messages() == ["Wrote 'sheets.pdf'."]
    dialog.reject()
