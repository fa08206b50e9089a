"""On the real desktop: files as they come, for the designer and then for the reviewer."""

from pathlib import Path

from qgis.core import QgsProject
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialogButtonBox

from support.heap import PAD, heap
from support.inputs import layer, saved, square

OK = QDialogButtonBox.StandardButton.Ok


def main(desk):
    files = [Path(name).absolute() for name in heap()]
    Path("old.dwg").write_bytes(b"AC1032" + bytes(99))
    desk.choose("erosion_panel")
    panel = desk.panel
    desk.click(panel.plan.from_files)
    dialog = listing(desk, [*files, Path("old.dwg").absolute()])
    assert "DXF" in dialog.problems.text()
    pile = picker_of(dialog, "TS-1")
    pile.setCurrentIndex(pile.findData("stockpiles"))
    dialog.file.setFilePath("plan.gpkg")
    desk.click(dialog.buttons.button(OK))
    desk.rest()
    assert ["no coordinate system" in text for text in desk.messages(dialog.messages)] == [True]
    place(desk, dialog)
    desk.picture(dialog, "import.png")
    desk.click(dialog.buttons.button(OK))
    desk.wait_until(lambda: panel.session.overview)

    counts = panel.session.overview.counts
    assert [counts[key] for key in ("site", "stockpiles", "controls", "proposed_dem")] == [1] * 4
    assert QgsProject.instance().mapLayersByName("Proposed ground")[0].featureCount() == 10
    desk.picture(desk.window, "layers.png")
    desk.click(panel.layers.import_files)
    dialog = listing(desk, files[2:3])
    picker_of(dialog, "tile_east").setCurrentIndex(0)
    desk.click(dialog.buttons.button(OK))
    desk.rest()
    assert any("covers only" in text for text in desk.messages())
    settle_an_incomplete_topic(desk)
    as_the_reviewer(desk, files)


def settle_an_incomplete_topic(desk):
    """One of two shapefiles of wetlands has lost a part."""
    page, session = desk.panel.layers, desk.panel.session
    names = [saved(layer(square(20)), f"wetlands_{side}.shp") for side in ("north", "south")]
    Path(names[1]).with_suffix(".shx").unlink()
    desk.click(page.import_files)
    dialog = listing(desk, [Path(name).absolute() for name in names])
    desk.click(dialog.buttons.button(OK))
    desk.rest()
    desk.messages()
    [item] = page.topics.findItems("Wetlands", Qt.MatchFlag.MatchExactly)
    page.topics.setCurrentItem(item)
    assert page.none.text() == "All here"
    desk.picture(desk.window, "incomplete.png")
    desk.click(page.none)
    desk.rest()
    assert session.paperwork.provenance("wetlands").knowledge.value == "given"


def as_the_reviewer(desk, files):
    desk.choose("erosion_desk")
    pages = desk.panel.desk
    pages.village.folder.setFilePath(str(Path("reviews").absolute()))
    pages.tabs.setCurrentWidget(pages.submittal)
    desk.click(pages.submittal.loose)
    dialog = listing(desk, files)
    assert picker_of(dialog, "TS-1").currentData() == "stockpiles"
    place(desk, dialog)
    desk.click(dialog.buttons.button(OK))
    desk.wait_until(lambda: pages.sitting.done)
    slopes = pages.sitting.done.overlay.review.survey.slopes
    assert abs(slopes.faces[0].polygon.area - PAD.faces_sqft) < 1


def listing(desk, files):
    dialog = desk.dialog("ImportDialog")
    dialog.add(files)
    desk.rest()
    return dialog


def picker_of(dialog, name):
    return next(picker for item, picker in dialog.tree.pickers.items() if item.name == name)


def place(desk, dialog):
    dialog.county.setCurrentText("Dane")
    dialog.fitting.setCurrentIndex(dialog.fitting.findData("EPSG:8193"))
    dialog.fitting.activated.emit(dialog.fitting.currentIndex())
    assert dialog.crs.crs().authid() == "EPSG:8193"
