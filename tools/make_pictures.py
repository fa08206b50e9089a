"""Makes the manual's pictures of the panel, its dialogs and a sheet, on the real desktop."""

import shlex
import subprocess
import tempfile
from pathlib import Path

import desktop
from qgis.core import QgsFeature, QgsGeometry, QgsPointXY, QgsProject, QgsVectorLayer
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
    picture_the_desk(desk)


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


def picture_the_desk(desk: desktop.Desk) -> None:
    """The sample, over an invented wetland that it leaves out."""
    session, project = desk.panel.session, QgsProject.instance()
    site = next(project.mapLayersByName("Site boundary")[0].getFeatures()).geometry().boundingBox()
    plan, crs = str(session.path), project.crs().authid()
    desk.iface.newProject(False)
    wetlands, wetland = (
        QgsVectorLayer(f"Polygon?crs={crs}", "Village wetlands", "memory"),
        QgsFeature(),
    )
    middle = QgsPointXY(site.xMinimum() + 150, site.center().y() + 30)
    wetland.setGeometry(QgsGeometry.fromPointXY(middle).buffer(28, 8))
    wetlands.dataProvider().addFeature(wetland)
    project.addMapLayer(wetlands)
    desk.rest()
    project.setCrs(wetlands.crs())
    desk.choose("erosion_desk")
    pages = desk.panel.desk
    pages.village.pickers["wetlands"].setCheckedItems([wetlands.name()])
    pages.village.folder.setFilePath(str(Path("reviews").absolute()))
    pages.tabs.setCurrentWidget(pages.submittal)
    pages.submittal.file.setFilePath(plan)
    desk.click(pages.submittal.overlay)
    desk.rest()
    pages.tabs.setCurrentWidget(pages.comments)
    desk.messages()
    desk.picture(desk.window, PICTURES / "desk.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        desktop.run_on_desktop(Path(__file__).resolve(), Path(folder))
