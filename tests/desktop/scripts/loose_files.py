"""On the real desktop: files as they come, for the designer and then for the reviewer."""

from pathlib import Path

from qgis.core import QgsProject
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtWidgets import QDialogButtonBox

from support.heap import PAD, heap
from support.inputs import layer, saved, square

OK = QDialogButtonBox.StandardButton.Ok


def main(desktop):
    files = [Path(name).absolute() for name in heap()]
    Path("old.dwg").write_bytes(b"AC1032" + bytes(99))
    desktop.choose("erosion_panel")
    panel = desktop.panel.designer
    desktop.click(panel.plan.from_files)
    dialog = listing(desktop, [*files, Path("old.dwg").absolute()])
    assert "DXF" in dialog.problems.text()
    pile = picker_of(dialog, "TS-1")
    pile.setCurrentIndex(pile.findData("stockpiles"))
    dialog.file.setFilePath("plan.gpkg")
    desktop.click(dialog.buttons.button(OK))
    desktop.rest()
    assert ["no coordinate system" in text for text in desktop.messages(dialog.messages)] == [True]
    place(desktop, dialog)
    desktop.picture(dialog, "import.png")
    desktop.click(dialog.buttons.button(OK))
    desktop.wait_until(lambda: panel.session.is_open)

    counts = panel.session.plan.overview.counts
    assert [counts[key] for key in ("site", "stockpiles", "controls", "proposed_dem")] == [1] * 4
    assert QgsProject.instance().mapLayersByName("Proposed grade")[0].featureCount() == 10
    desktop.picture(desktop.window, "layers.png")
    desktop.click(panel.layers.import_files)
    dialog = listing(desktop, files[2:3])
    picker_of(dialog, "tile_east").setCurrentIndex(0)
    desktop.click(dialog.buttons.button(OK))
    desktop.rest()
    assert any("covers only" in text for text in desktop.messages())
    settle_an_incomplete_layer(desktop)
    as_the_reviewer(desktop, files)
    open_the_toolbox_s_review(desktop)


def open_the_toolbox_s_review(desktop):
    """It blocks the menu without being modal."""
    opened = []

    def close():
        dialog = desktop.dialog("QgsProcessingAlgorithmDialogBase")
        opened.append(dialog.algorithm().id())
        dialog.reject()

    QTimer.singleShot(0, close)
    desktop.choose("erosion_review")
    assert opened == ["erosion:review"]


def settle_an_incomplete_layer(desktop):
    """One of two shapefiles of wetlands has lost a part."""
    page, session = desktop.panel.designer.layers, desktop.panel.designer.session
    names = [saved(layer(square(20)), f"wetlands_{side}.shp") for side in ("north", "south")]
    Path(names[1]).with_suffix(".shx").unlink()
    desktop.click(page.import_files)
    dialog = listing(desktop, [Path(name).absolute() for name in names])
    desktop.click(dialog.buttons.button(OK))
    desktop.rest()
    desktop.messages()
    [item] = page.layer_list.findItems("Wetlands", Qt.MatchFlag.MatchExactly)
    page.layer_list.setCurrentItem(item)
    assert page.none.text() == "All here"
    desktop.picture(desktop.window, "incomplete.png")
    desktop.click(page.none)
    desktop.rest()
    assert session.plan.paperwork.provenance("wetlands").knowledge.value == "given"


def as_the_reviewer(desktop, files):
    desktop.choose("erosion_village")
    pages = desktop.panel.village
    pages.settings.folder.setFilePath(str(Path("reviews").absolute()))
    pages.tabs.setCurrentWidget(pages.submittal)
    desktop.click(pages.submittal.loose)
    dialog = listing(desktop, files)
    assert picker_of(dialog, "TS-1").currentData() == "stockpiles"
    place(desktop, dialog)
    desktop.click(dialog.buttons.button(OK))
    desktop.wait_until(lambda: pages.session.is_open)
    slopes = pages.session.review.overlay.review.analysis.slopes
    assert abs(slopes.faces[0].polygon.area - PAD.faces_sqft) < 1


def listing(desktop, files):
    dialog = desktop.dialog("ImportDialog")
    dialog.add(files)
    desktop.rest()
    return dialog


def picker_of(dialog, name):
    return next(picker for item, picker in dialog.tree.pickers.items() if item.name == name)


def place(desktop, dialog):
    dialog.county.setCurrentText("Dane")
    dialog.fitting.setCurrentIndex(dialog.fitting.findData("EPSG:8193"))
    dialog.fitting.activated.emit(dialog.fitting.currentIndex())
    assert dialog.crs.crs().authid() == "EPSG:8193"
