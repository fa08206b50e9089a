"""On the real desktop: from "Open sample site", through drawing a pile, to the PDF and a draft."""

from datetime import date, timedelta
from pathlib import Path

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDialogButtonBox, QMessageBox
from shapely import LineString, box

from support.ground import valley
from support.inputs import ORIGIN, dem, layer, square
from support.plans import new_plan, records, sql

# Its south side is 10 ft from the road ditch, which runs 14 ft south of the site.
PILE = [(420, -4), (480, -4), (480, 30), (420, 30)]
# A month after the grading starts.
LATE = date(date.today().year + 1, 6, 12)
Key = Qt.Key
SAVE = QDialogButtonBox.StandardButton.Save
YES = QMessageBox.StandardButton.Yes


def main(desktop):
    desktop.choose("erosion_sample")
    panel = desktop.panel.designer
    sql(str(panel.session.plan.path), f"UPDATE control_lines SET date_in = '{LATE}'")
    draw_a_pile(desktop, panel)
    panel.tabs.setCurrentWidget(panel.check)
    desktop.click(panel.check.check)
    desktop.wait_until(panel.working.isVisible)
    assert not panel.check.check.isEnabled()
    desktop.rest()
    assert panel.check.verdict.text() == "Permit required"
    slide_through_time(desktop, panel)
    zoom_to_the_new_finding(desktop, panel)

    layer_count = len(panel.session.project.mapLayers())
    assert "(sediment trap)" not in discharge_of(panel, "DA-3")
    claim_a_trap(desktop, panel)
    assert "(sediment trap)" in discharge_of(panel, "DA-3")
    assert not panel.check.stale.isVisible()
    assert len(panel.session.project.mapLayers()) == layer_count

    answer_the_checklist(desktop, panel)
    export_the_sheets(desktop, panel)

    draw_a_pile(desktop, panel)
    assert panel.check.findings.font().italic()
    panel.tabs.setCurrentWidget(panel.check)
    assert panel.check.stale.isVisible()
    panel.check.time.on_map.setChecked(True)
    assert panel.check.time.map is not None
    panel.session.save_edits()
    panel.session.close()
    assert panel.check.time.map is None
    propose_controls(desktop, panel)


def slide_through_time(desktop, panel):
    """The slider shows a day, and leaves the project alone."""
    session, time, canvas = panel.session, panel.check.time, desktop.iface.mapCanvas()
    desktop.messages()
    assert (desktop.window.width(), desktop.window.height()) == (1366, 768)
    assert time.map is None

    def project():
        layers = session.project.mapLayers().values()
        return {(e.id(), e.source(), e in canvas.layers()) for e in layers}

    def drawn():
        return {layer.name() for layer in time.map.layers}

    before, items, plain = project(), len(canvas.scene().items()), canvas.grab().toImage()
    stages = session.checked.review.timeline.stages
    QTest.keyClick(time.slider, Key.Key_Right)
    assert time.day == stages[0].span.starts + timedelta(1)
    assert time.on_map.isChecked()
    assert canvas.grab().toImage() != plain
    assert {"stage_covers", "uncaught"} <= drawn()
    assert "bmp_lines" not in drawn()

    QTest.keyClick(time.slider, Key.Key_PageUp)
    assert time.day == stages[1].span.starts
    assert time.stage.text() == f"Stage 2 of {len(stages)}: {stages[1].stage.name}"
    assert f"Uncaught: {stages[1].uncaught_acres:.2f} acre" in time.figures.text()
    time.date.setDate(LATE)
    assert time.day == LATE
    assert "bmp_lines" in drawn()
    QTest.keyClick(time.slider, Key.Key_End)
    assert f"{sum(each.tons for each in stages):,.2f} so far" in time.figures.text()

    findings = panel.check.findings
    rows = map(findings.item, range(findings.count()))
    item = next(each for each in rows if "These go in later" in each.text())
    findings.setCurrentItem(item)
    QTest.keyClick(findings, Key.Key_Return)
    assert time.day == stages[0].span.starts

    panel.tabs.setCurrentWidget(panel.layers)
    assert time.map is None
    desktop.wait_until(lambda: len(canvas.scene().items()) == items)
    assert project() == before
    panel.tabs.setCurrentWidget(panel.check)
    assert time.map is not None
    time.on_map.setChecked(False)


def propose_controls(desktop, panel):
    """On a small valley, since the sample takes half a minute."""

    def marks():
        layers = panel.session.project.mapLayers().values()
        [lines] = [each for each in layers if each.source().endswith("=control_lines")]
        return [feature["draft"] for feature in lines.getFeatures()]

    def say_yes():
        desktop.when_shown("QMessageBox", lambda box: box.button(YES).click())

    panel.session.project.clear()
    ground = dem(valley, 130, 2)
    plan = new_plan(
        "valley.gpkg",
        SITE=layer(square(200)),
        DISTURBANCE=layer(square(160)),
        EXISTING_DEM=ground,
        PROPOSED_DEM=ground,
        STOCKPILES=layer(box(-20, -90, 20, -50), name=["A"]),
        CONTROLS=[layer(LineString([(-75, -85), (-65, -85)]), type=["Silt fence"])],
    )
    panel.plan.file.setFilePath(plan)
    desktop.rest()
    draw_a_pile(desktop, panel, [(-70, 40), (-50, 40), (-50, 60), (-70, 60)])
    accept, remove = panel.layers.propose.menu().actions()
    panel.tabs.setCurrentWidget(panel.layers)
    drawn = len(marks())
    say_yes()  # To saving the pile.
    desktop.click(panel.layers.propose)
    dialog = desktop.dialog("ProposalDialog")
    for words in ("Left to you", "ST-1: It takes runoff"):
        assert words in dialog.text.toPlainText()
    dialog.close()
    assert (proposed := marks().count("proposed")) == len(marks()) - drawn > 0

    accept.trigger()
    assert marks().count("accepted") == proposed
    desktop.messages()
    # As if they were proposed anew, which would take seconds.
    sql(
        str(panel.session.plan.path), "UPDATE control_lines SET draft = 'proposed' WHERE draft > ''"
    )
    say_yes()
    remove.trigger()
    assert desktop.messages()[0] == f"Removed: {proposed}."
    assert len(marks()) == drawn


def not_met(panel):
    items = map(panel.check.findings.item, range(panel.check.findings.count()))
    return [item for item in items if "Not met" in item.text()]


def discharge_of(panel, area):
    return next(item.text() for item in not_met(panel) if area in item.text())


def claim_a_trap(desktop, panel):
    desktop.click(panel.check.soil_loss)
    dialog = desktop.dialog("SoilLossDialog")
    cell, save = dialog.rows.table.cellWidget, dialog.buttons.button(SAVE)

    def retype(editor, text):
        QTest.keyClick(editor, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        desktop.type(editor, text)

    def charted_tons():
        return dialog.chart.chart.curves["DA-3"][1].max()

    desktop.click(dialog.type_over)
    tons = charted_tons()
    for row, period in enumerate(dialog.rows.records):
        if period["area"] in ("DA-3", "") and period["cover"] == "bare":
            retype(cell(row, 2), "Sediment trap")
    # No trap is drawn there, so the claim earns nothing.
    desktop.wait_until(lambda: "(sediment trap)" in dialog.results.toPlainText())
    assert charted_tons() == tons

    day = cell(1, 0).text()
    retype(cell(1, 0), "2027-02-30")
    desktop.click(save)
    assert "Row 2 " in dialog.results.toPlainText()
    assert desktop.messages(dialog.messages)[0].startswith("Row 2 ")
    retype(cell(1, 0), day)
    desktop.click(save)
    desktop.rest()


def draw_a_pile(desktop, panel, corners=PILE):
    panel.tabs.setCurrentWidget(panel.layers)
    [action] = [
        each for each in panel.layers.draw_menu.menu().actions() if each.text() == "Stockpiles"
    ]
    action.trigger()
    desktop.rest()
    for x, y in corners:
        desktop.click_map(ORIGIN[0] + x, ORIGIN[1] + y)
    desktop.click_map(*ORIGIN, Qt.MouseButton.RightButton)
    desktop.dialog("QgsAttributeDialog").accept()
    desktop.wait_until(desktop.iface.activeLayer().isModified)


def zoom_to_the_new_finding(desktop, panel):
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
    extent = desktop.iface.mapCanvas().extent()
    assert extent.contains(ORIGIN[0] + 450, ORIGIN[1] - 9)
    assert extent.width() < 300


def answer_the_checklist(desktop, panel):
    panel.tabs.setCurrentWidget(panel.checklist)
    desktop.click(panel.checklist.open_checklist)
    dialog = desktop.dialog("ChecklistDialog")
    dialog.table.setCurrentCell(5, 0)
    assert [dialog.table.item(5, n).text() for n in (0, 4)] == ["105-9(b)(5)f", "To confirm"]
    desktop.type(dialog.statement, "Peak flows are on the calculation sheets.")
    desktop.click(dialog.provided)
    assert dialog.table.item(5, 4).text() == "Confirmed"

    dialog.tabs.setCurrentIndex(1)
    dialog.table.setCurrentCell(13, 0)
    without_a_reason = dialog.table.item(13, 4).text()
    desktop.click(dialog.not_applicable)
    assert dialog.table.item(13, 4).text() == without_a_reason != "Not applicable"
    desktop.type(dialog.note, "Under a separate permit.")

    # Only now, so that one new check serves for the pile and for the statement.
    desktop.click(panel.save_edits)
    assert [row["name"] for row in records(str(panel.session.plan.path), "stockpiles")] == list(
        "ABCD"
    )
    desktop.will_choose_file("checklist.csv")
    desktop.click(dialog.export_csv)
    desktop.wait_until(Path("checklist.csv").exists)
    dialog.reject()
    answers = {
        row["item"]: row["answer"] for row in records(str(panel.session.plan.path), "checklist")
    }
    assert answers == {"existing_drainage": "provided", "proposed_stormwater": "not_applicable"}


def export_the_sheets(desktop, panel):
    panel.tabs.setCurrentWidget(panel.sheets)
    desktop.click(panel.sheets.export_sheets)
    dialog = desktop.dialog("ExportDialog")
    dialog.paper.setCurrentIndex(1)
    dialog.file.setFilePath(str(Path("sheets.pdf").absolute()))
    desktop.wait_until(dialog.export_sheets.isEnabled)
    assert not dialog.picture.pixmap().isNull()
    desktop.click(dialog.export_sheets)
    assert desktop.messages() == ["Wrote 'sheets.pdf'."]
    dialog.reject()
