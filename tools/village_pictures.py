"""Takes the pictures of docs/reviewer-tutorial.md, on the real desktop. See make_pictures.py."""

import subprocess
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import desktop
import processing
from qgis.core import QgsFeature, QgsGeometry, QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialogButtonBox, QDockWidget

PICTURES = desktop.ROOT / "docs" / "pictures"
OK = QDialogButtonBox.StandardButton.Ok
LAYERS = ("hydrography", "wetlands", "roads")
ISSUE, INSPECTION = 1, 2


def main(screen: desktop.Desktop) -> None:
    screen.window.findChild(QDockWidget, "Browser").hide()
    plan, revised = (str(Path(name).absolute()) for name in ("plan.gpkg", "revised.gpkg"))
    processing.runAndLoadResults("erosion:samplesite", {"OUTPUT": "sample", "PLAN": plan})
    screen.rest()
    screen.choose("erosion_village")
    pages = screen.panel.village
    set_up(pages.settings)
    QgsProject.instance().layerTreeRoot().findGroup("Sample site").setItemVisibilityChecked(False)

    overlay(screen, plan)
    pages.tabs.setCurrentWidget(pages.comments)
    screen.picture(screen.window, PICTURES / "comments.png")
    screen.click(pages.comments.waive)
    waiver = screen.dialog("RulingDialog")
    screen.type(waiver.why, "A berm lies between the pile and the wetland.")
    screen.click(waiver.buttons.button(OK))
    screen.rest()
    write_the_letter(screen, "Disapproved")
    [letter] = Path("reviews").glob("*/letter_on_submittal_1.pdf")
    first_page = ["-png", "-gray", "-singlefile", "-r", "70"]
    subprocess.run(["pdftoppm", *first_page, letter, PICTURES / "letter"], check=True)

    processing.run("erosion:proposecontrols", {"PLAN": plan, "OUTPUT": revised})
    overlay(screen, revised)
    write_the_letter(screen, "Approved with conditions")
    picture_the_permits(screen)


def set_up(page: Any) -> None:
    for key in LAYERS:
        page.pickers[key].setCheckedItems([sample_layer(key).name()])
    page.folder.setFilePath(str(Path("reviews").absolute()))
    page.reviewer.setText("Village engineer")
    page.letterhead.setPlainText("The Village\nOffice of the village engineer")


def sample_layer(table: str) -> QgsVectorLayer:
    layers = QgsProject.instance().mapLayers().values()
    return next(x for x in layers if x.source().endswith(f"sample.gpkg|layername={table}"))


def overlay(screen: desktop.Desktop, plan: str) -> None:
    page = screen.panel.village.submittal
    screen.panel.village.tabs.setCurrentWidget(page)
    page.file.setFilePath(plan)
    page.received.setText(date.today().isoformat())
    screen.click(page.overlay)
    screen.rest()
    screen.messages()


def write_the_letter(screen: desktop.Desktop, decision: str) -> None:
    page = screen.panel.village.letter
    screen.panel.village.tabs.setCurrentWidget(page)
    page.decision.setCurrentText(decision)
    screen.click(page.write_it)
    screen.wait_until(screen.iface.messageBar().items)
    screen.messages()


def picture_the_permits(screen: desktop.Desktop) -> None:
    """The sample under a stop-work order, beside two invented sites."""
    page, today = screen.panel.village.permits, date.today()
    neighbour("Mill Lane", -900, {ISSUE: today - timedelta(170)})
    neighbour("Quarry Court", 1100, {ISSUE: today - timedelta(1), INSPECTION: today})
    screen.panel.village.tabs.setCurrentWidget(page)
    rows = map(page.sites.topLevelItem, range(page.sites.topLevelItemCount()))
    page.sites.setCurrentItem(next(row for row in rows if "sample" in row.text(0)))
    for title, text in (("Permit issued", ""), ("Stop-work order", "The east fence is down.")):
        next(a for a in page.next_step.menu().actions() if a.text().startswith(title)).trigger()
        dialog = screen.dialog("QDialog")
        dialog.text.setPlainText(text)
        dialog.ground.setCurrentIndex(dialog.ground.findText("plan", Qt.MatchFlag.MatchContains))
        screen.click(dialog.buttons.button(OK))
    for group in QgsProject.instance().layerTreeRoot().children():
        group.setItemVisibilityChecked(False)
        group.setExpanded(False)
    screen.click(page.show_map)
    screen.messages()
    screen.picture(screen.window, PICTURES / "permits.png")


def neighbour(name: str, east_ft: float, steps: dict[int, date]) -> None:
    site, lot = sample_layer("site"), QgsFeature()
    shape = QgsGeometry.fromRect(site.extent().buffered(-120))
    shape.translate(east_ft, east_ft / 2)
    lot.setGeometry(shape)
    layer = QgsVectorLayer(f"Polygon?crs={site.crs().authid()}", name, "memory")
    layer.dataProvider().addFeature(lot)
    for step, day in steps.items():
        inputs = {"REGISTER": "reviews/register.gpkg", "SITE_NAME": name, "STEP": step}
        new = {"BOUNDARY": layer} if step == ISSUE else {}
        processing.run("erosion:permitstep", inputs | new | {"DATE": day.isoformat()})
