"""Makes the manual's pictures of the panel, its dialogs and a sheet, on the real desktop."""

import importlib
import shlex
import subprocess
import tempfile
from pathlib import Path

import desktop
from qgis.PyQt.QtWidgets import QDockWidget, QMessageBox

PICTURES = desktop.ROOT / "docs" / "pictures"
# The part of the second sheet that shows it, in pixels.
THE_WORK = shlex.split("-png -gray -singlefile -f 2 -r 100 -x 290 -y 570 -W 1600 -H 1280")


def main(desk: desktop.Desk) -> None:
    desk.window.findChild(QDockWidget, "Browser").hide()
    desk.choose("erosion_sample")
    panel = desk.panel
    desk.click(panel.check.check)
    desk.rest()
    desk.messages()
    panel.check.findings.setCurrentRow(1)
    desk.picture(desk.window, PICTURES / "panel.png")

    desk.click(panel.check.soil_loss)
    soil_loss = desk.dialog("SoilLossDialog")
    desk.picture(soil_loss, PICTURES / "soil_loss.png")
    soil_loss.reject()

    panel.form.tabs.setCurrentWidget(panel.checklist)
    desk.click(panel.checklist.open_checklist)
    checklist = desk.dialog("ChecklistDialog")
    checklist.tabs.setCurrentIndex(1)
    checklist.table.setCurrentCell(1, 0)
    desk.picture(checklist, PICTURES / "checklist.png")
    checklist.reject()

    panel.form.tabs.setCurrentWidget(panel.sheets)
    desk.click(panel.sheets.export_sheets)
    export = desk.dialog("ExportDialog")
    desk.wait_until(lambda: export.sheets)
    export.file.setFilePath("sheets.pdf")
    desk.picture(export, PICTURES / "export.png")
    desk.click(export.export_sheets)
    second_page = ["-png", "-gray", "-singlefile", "-f", "2", "-r", "60"]
    subprocess.run(["pdftoppm", *second_page, "sheets.pdf", PICTURES / "sheet"], check=True)
    export.reject()
    picture_the_draft(desk)
    picture_the_log(desk)


def picture_the_draft(desk: desktop.Desk) -> None:
    """The dialog, and the work on the proposed site map. It leaves the sample as it was."""
    panel = desk.panel
    panel.form.tabs.setCurrentWidget(panel.layers)
    desk.click(panel.layers.propose)
    dialog = desk.dialog("ProposalDialog")
    desk.picture(dialog, PICTURES / "proposal.png")
    dialog.close()

    panel.form.tabs.setCurrentWidget(panel.sheets)
    desk.click(panel.sheets.export_sheets)
    export = desk.dialog("ExportDialog")
    desk.wait_until(lambda: export.sheets)
    export.file.setFilePath("draft.pdf")
    desk.click(export.export_sheets)
    export.reject()
    subprocess.run(["pdftoppm", *THE_WORK, "draft.pdf", PICTURES / "draft"], check=True)

    yes = QMessageBox.StandardButton.Yes
    desk.when_shown("QMessageBox", lambda box: box.button(yes).click())
    panel.layers.propose.menu().actions()[-1].trigger()
    desk.rest()


def picture_the_log(desk: desktop.Desk) -> None:
    """An inspection that finds a fence down, and the repair that is then due."""
    states = importlib.import_module("erosion_control.core.model.log").BmpCondition
    page = desk.panel.log
    desk.panel.form.tabs.setCurrentWidget(page)
    desk.click(page.add)
    entry = desk.dialog("LogEntryDialog")
    desk.type(entry.person, "Site foreman")
    desk.type(entry.phase, "Rough grading")
    fence = next(iter(entry.bmps.rows))
    entry.bmps.tick(fence, states.NEEDS_REPAIR)
    desk.type(entry.bmps.remark(fence), "Undercut at the low corner")
    desk.click(entry.rest_good)
    desk.picture(entry, PICTURES / "log_entry.png")
    entry.accept()

    desk.click(page.what_is_due)
    due = desk.dialog("ObligationsDialog")
    desk.wait_until(lambda: due.found)
    desk.picture(due, PICTURES / "due.png")
    due.reject()


if __name__ == "__main__":
    for script in ("make_pictures.py", "desk_pictures.py"):
        with tempfile.TemporaryDirectory() as folder:
            desktop.run_on_desktop(desktop.ROOT / "tools" / script, Path(folder))
