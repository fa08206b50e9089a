"""Makes the manual's pictures of the panel, its dialogs and a sheet, on the real desktop."""

import importlib
import shlex
import subprocess
import tempfile
from pathlib import Path

import desktop
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDockWidget, QMessageBox

PICTURES = desktop.ROOT / "docs" / "pictures"
# The part of the second sheet that shows it, in pixels.
THE_WORK = shlex.split("-png -gray -singlefile -f 2 -r 100 -x 290 -y 570 -W 1600 -H 1280")


def main(screen: desktop.Desktop) -> None:
    screen.window.findChild(QDockWidget, "Browser").hide()
    screen.choose("erosion_sample")
    panel = screen.panel.designer
    screen.click(panel.check.check)
    screen.rest()
    screen.messages()
    findings = panel.check.findings
    findings.setCurrentItem(findings.findItems("1. ", Qt.MatchFlag.MatchStartsWith)[0])
    screen.picture(screen.window, PICTURES / "panel.png")
    slider = panel.check.time.slider
    slider.setValue(slider.minimum() + 45)
    screen.picture(screen.window, PICTURES / "time_slider.png")
    panel.check.time.on_map.setChecked(False)

    screen.click(panel.check.soil_loss)
    soil_loss = screen.dialog("SoilLossDialog")
    screen.picture(soil_loss, PICTURES / "soil_loss.png")
    soil_loss.reject()

    panel.tabs.setCurrentWidget(panel.checklist)
    screen.click(panel.checklist.open_checklist)
    checklist = screen.dialog("ChecklistDialog")
    checklist.tabs.setCurrentIndex(1)
    checklist.table.setCurrentCell(1, 0)
    screen.picture(checklist, PICTURES / "checklist.png")
    checklist.reject()

    panel.tabs.setCurrentWidget(panel.sheets)
    screen.click(panel.sheets.export_sheets)
    export = screen.dialog("ExportDialog")
    screen.wait_until(lambda: export.sheets)
    export.file.setFilePath("sheets.pdf")
    screen.picture(export, PICTURES / "export.png")
    screen.click(export.export_sheets)
    second_page = ["-png", "-gray", "-singlefile", "-f", "2", "-r", "60"]
    subprocess.run(["pdftoppm", *second_page, "sheets.pdf", PICTURES / "sheet"], check=True)
    export.reject()
    picture_the_draft(screen)
    picture_the_log(screen)


def picture_the_draft(screen: desktop.Desktop) -> None:
    """The dialog, and the work on the proposed site map. It leaves the sample as it was."""
    panel = screen.panel.designer
    panel.tabs.setCurrentWidget(panel.layers)
    screen.click(panel.layers.propose)
    dialog = screen.dialog("ProposalDialog")
    screen.picture(dialog, PICTURES / "proposal.png")
    dialog.close()

    panel.tabs.setCurrentWidget(panel.sheets)
    screen.click(panel.sheets.export_sheets)
    export = screen.dialog("ExportDialog")
    screen.wait_until(lambda: export.sheets)
    export.file.setFilePath("draft.pdf")
    screen.click(export.export_sheets)
    export.reject()
    subprocess.run(["pdftoppm", *THE_WORK, "draft.pdf", PICTURES / "draft"], check=True)

    yes = QMessageBox.StandardButton.Yes
    screen.when_shown("QMessageBox", lambda box: box.button(yes).click())
    panel.layers.propose.menu().actions()[-1].trigger()
    screen.rest()


def picture_the_log(screen: desktop.Desktop) -> None:
    """An inspection that finds a fence down, and the repair that is then due."""
    states = importlib.import_module("erosion_control.core.model.log").BmpCondition
    page = screen.panel.designer.log
    screen.panel.designer.tabs.setCurrentWidget(page)
    screen.click(page.add)
    entry = screen.dialog("LogEntryDialog")
    screen.type(entry.person, "Site foreman")
    screen.type(entry.phase, "Rough grading")
    fence = next(iter(entry.bmps.rows))
    entry.bmps.tick(fence, states.NEEDS_REPAIR)
    screen.type(entry.bmps.remark(fence), "Undercut at the low corner")
    screen.click(entry.rest_good)
    screen.picture(entry, PICTURES / "log_entry.png")
    entry.accept()

    screen.click(page.what_is_due)
    due = screen.dialog("ObligationsDialog")
    screen.wait_until(lambda: due.found)
    screen.picture(due, PICTURES / "due.png")
    due.reject()


if __name__ == "__main__":
    for script in ("make_pictures.py", "village_pictures.py"):
        with tempfile.TemporaryDirectory() as folder:
            desktop.run_on_desktop(desktop.ROOT / "tools" / script, Path(folder))
