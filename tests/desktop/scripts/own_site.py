"""On the real desktop, in Spanish: a plan from the user's own layers, through every dialog."""

import shutil
import sys
from pathlib import Path

from make_translations import I18N, translations
from qgis.core import QgsApplication, QgsLayoutItemLabel, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtWidgets import QAbstractButton, QGroupBox, QLabel, QTabBar
from qgis.utils import unloadPlugin
from shapely import LineString, box

from support.ground import meshed, plane
from support.inputs import dem, layer, saved, square, tin
from support.plans import records, sql, values

SPANISH = translations(I18N / "erosion_control_es.ts")
ONLY_ENGLISH = {text for text, spanish in SPANISH.items() if text != spanish}


def main(desktop):
    project = QgsProject.instance()
    parcels = add_layer("Tax parcels", layer(square(200), box(100, -100, 300, 100)))
    parcels.selectByIds([1])
    add_layer("Mill Creek streams", layer(LineString([(-150, -300), (-150, 300)])))
    add_layer("Elsewhere", layer(LineString([(99_000, 0), (99_000, 300)])))
    add_layer("Wetlands, not yet drawn", layer())
    project.addMapLayer(QgsRasterLayer(dem(plane(3), 350, 2), "county_lidar_2022"))
    add_layer("Survey", tin(meshed(plane(3), (-110, 110), (-110, 110)), z_unit="ft"))
    desktop.choose("erosion_panel")
    panel = desktop.panel.designer
    desktop.type(panel.settings.fields["company"], "Firma <b>Uno")

    make_the_plan(desktop, panel)
    pick_the_suggested_layers(desktop, panel)
    fill_in_the_schedule(desktop, panel)
    state_that_there_is_no_floodplain(desktop, panel)
    adjust_a_layout(desktop, panel)
    assert_translated(desktop.panel)
    assert (
        QgsApplication.processingRegistry().algorithmById("erosion:sitemaps").displayName()
        not in ONLY_ENGLISH
    )

    assert project.write("job.qgz")
    project.clear()
    assert not panel.session.is_open
    assert project.read("job.qgz")
    assert panel.session.plan.path == Path("plan.gpkg").absolute()
    export_the_adjusted_layout(desktop, panel)
    open_unusable_plans(desktop, panel)
    assert set(suggested(panel)) == {"existing_dem", "hydrography", "parcels"}

    panel.session.check()
    assert unloadPlugin("erosion_control")
    desktop.rest()
    assert "erosion_control" not in sys.modules


def suggested(panel):
    from erosion_control.gis.read.role_guess import suggested_layers

    return suggested_layers(QgsProject.instance(), panel.session.plan.path)


def add_layer(name, made):
    return QgsProject.instance().addMapLayer(QgsVectorLayer(saved(made, f"{name}.shp"), name))


def assert_translated(window):
    texts = [
        each.text() for kind in (QLabel, QAbstractButton) for each in window.findChildren(kind)
    ]
    texts += [each.title() for each in window.findChildren(QGroupBox)]
    texts += [bar.tabText(n) for bar in window.findChildren(QTabBar) for n in range(bar.count())]
    assert len(texts) > 3
    assert not {*texts, window.windowTitle()} & ONLY_ENGLISH


def dialog_of(desktop, button, class_name):
    desktop.click(button)
    dialog = desktop.dialog(class_name)
    assert_translated(dialog)
    assert dialog.width() <= 1366
    assert dialog.height() <= 768
    return dialog


def make_the_plan(desktop, panel):
    dialog = dialog_of(desktop, panel.plan.new_plan, "NewPlanDialog")
    assert (dialog.site.currentLayer().name(), dialog.selected_only.isChecked()) == (
        "Tax parcels",
        True,
    )
    dialog.file.setFilePath(str(Path("plan").absolute()))
    dialog.accept()
    desktop.rest()
    assert [row["shape"].area for row in records("plan.gpkg", "site")] == [200 * 200]
    assert records("plan.gpkg", "contacts")[0]["company"] == "Firma <b>Uno"


def pick_the_suggested_layers(desktop, panel):
    assert panel.layers.suggested.isVisible()
    dialog = dialog_of(desktop, panel.layers.pick_all, "PickLayersDialog")
    ticked = {
        key: sorted(each.name() for each in row.layers)
        for key, row in dialog.roles.items()
        if row.tick.isChecked()
    }
    assert ticked == {
        "existing_dem": ["Survey", "county_lidar_2022"],
        "hydrography": ["Mill Creek streams"],
        "parcels": ["Tax parcels"],
    }
    dialog.roles["roads"].tick.setChecked(True)
    dialog.roles["roads"].pickers[0].setLayer(QgsProject.instance().mapLayersByName("Elsewhere")[0])
    dialog.accept()
    desktop.rest()
    assert ["Elsewhere" in text for text in desktop.messages(dialog.messages)] == [True]
    dialog.roles["roads"].tick.setChecked(False)
    dialog.accept()
    desktop.rest()
    assert len(records("plan.gpkg", "hydrography_lines")) == 1
    assert values("plan.gpkg", "surfaces")["existing_dem"]
    assert len(records("plan.gpkg", "existing_tin")) == 2
    assert QgsProject.instance().readListEntry("erosion_control", "roles/hydrography")[0]


def fill_in_the_schedule(desktop, panel):
    panel.tabs.setCurrentWidget(panel.plan)
    dialog = dialog_of(desktop, panel.plan.schedule, "DetailsDialog")
    desktop.click(dialog.usual_steps)
    start, end = (dialog.tasks.table.cellWidget(0, column) for column in (3, 4))
    desktop.type(start, "5/3/2027")
    desktop.type(end, "2027-05-01")
    dialog.accept()
    assert dialog.isVisible()
    assert desktop.messages(dialog.messages)
    end.selectAll()
    desktop.type(end, "2027-05-07")
    dialog.accept()
    first, *others = records("plan.gpkg", "schedule")
    assert (first["starts"], first["ends"], len(others)) == ("2027/05/03", "2027/05/07", 7)
    assert {row["starts"] for row in others} == {None}


def state_that_there_is_no_floodplain(desktop, panel):
    panel.tabs.setCurrentWidget(panel.checklist)
    dialog = dialog_of(desktop, panel.checklist.open_checklist, "ChecklistDialog")
    dialog.table.setCurrentCell(2, 0)
    assert dialog.table.item(2, 4).text() == SPANISH["Missing"]
    dialog.steps.itemAt(0).widget().menu().actions()[-1].trigger()
    desktop.rest()
    assert dialog.table.item(2, 4).text() == SPANISH["Shown"]
    dialog.reject()


def adjust_a_layout(desktop, panel):
    panel.tabs.setCurrentWidget(panel.sheets)
    dialog = dialog_of(desktop, panel.sheets.export_sheets, "ExportDialog")
    desktop.click(dialog.open_layout)
    [designer] = desktop.iface.openLayoutDesigners()
    labels = [item for item in designer.layout().items() if isinstance(item, QgsLayoutItemLabel)]
    next(label for label in labels if label.text() == "REVISIONS").setText("BY HAND")
    designer.close()
    desktop.rest()


def export_the_adjusted_layout(desktop, panel):
    panel.tabs.setCurrentWidget(panel.sheets)
    desktop.will_choose_file("adjusted.pdf")
    desktop.click(panel.sheets.export_layout)
    desktop.messages()
    QgsProject.instance().removeMapLayer(QgsProject.instance().mapLayersByName("EX-1 lines")[0])
    desktop.click(panel.sheets.export_layout)
    assert ["EX-1" in text for text in desktop.messages()] == [True]


def open_unusable_plans(desktop, panel):
    from erosion_control.core.storage.store import copy_database

    copy_database(panel.session.plan.path, Path("locked.gpkg"))
    sql(shutil.copy("locked.gpkg", "short.gpkg"), "DELLAYER:roads")
    Path("locked.gpkg").chmod(0o444)
    Path("letter.gpkg").write_text("Dear village engineer,")
    desktop.messages()
    for name, opens in (("letter.gpkg", False), ("short.gpkg", False), ("locked.gpkg", True)):
        before = Path(name).read_bytes()
        panel.plan.file.setFilePath(str(Path(name).absolute()))
        desktop.rest()
        assert [name in text for text in desktop.messages()] == [True]
        assert (panel.session.plan.path.name == name) == opens
        assert Path(name).read_bytes() == before
    assert not panel.layers.pick_all.isEnabled()
