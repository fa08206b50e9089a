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


def main(desk):
    project = QgsProject.instance()
    parcels = add_layer("Tax parcels", layer(square(200), box(100, -100, 300, 100)))
    parcels.selectByIds([1])
    add_layer("Mill Creek streams", layer(LineString([(-150, -300), (-150, 300)])))
    add_layer("Elsewhere", layer(LineString([(99_000, 0), (99_000, 300)])))
    add_layer("Wetlands, not yet drawn", layer())
    project.addMapLayer(QgsRasterLayer(dem(plane(3), 350, 2), "county_lidar_2022"))
    add_layer("Survey", tin(meshed(plane(3), (-110, 110), (-110, 110)), z_unit="ft"))
    desk.choose("erosion_panel")
    panel = desk.panel
    desk.type(panel.settings.fields["company"], "Firma <b>Uno")

    make_the_plan(desk, panel)
    pick_the_suggested_layers(desk, panel)
    fill_in_the_schedule(desk, panel)
    state_that_there_is_no_floodplain(desk, panel)
    adjust_a_layout(desk, panel)
    assert_translated(panel)
    assert (
        QgsApplication.processingRegistry().algorithmById("erosion:sitemaps").displayName()
        not in ONLY_ENGLISH
    )

    assert project.write("job.qgz")
    project.clear()
    assert panel.session.overview is None
    assert project.read("job.qgz")
    assert panel.session.path == Path("plan.gpkg").absolute()
    export_the_adjusted_layout(desk, panel)
    open_unusable_plans(desk, panel)
    assert set(suggested(panel)) == {"existing_dem", "hydrography", "parcels"}

    panel.session.check()
    assert unloadPlugin("erosion_control")
    desk.rest()
    assert "erosion_control" not in sys.modules


def suggested(panel):
    from erosion_control.gis.read.role_guess import suggested_layers

    return suggested_layers(QgsProject.instance(), panel.session.path)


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


def dialog_of(desk, button, class_name):
    desk.click(button)
    dialog = desk.dialog(class_name)
    assert_translated(dialog)
    assert dialog.width() <= 1366
    assert dialog.height() <= 768
    return dialog


def make_the_plan(desk, panel):
    dialog = dialog_of(desk, panel.plan.new_plan, "NewPlanDialog")
    assert (dialog.site.currentLayer().name(), dialog.selected_only.isChecked()) == (
        "Tax parcels",
        True,
    )
    dialog.file.setFilePath(str(Path("plan").absolute()))
    dialog.accept()
    desk.rest()
    assert [row["shape"].area for row in records("plan.gpkg", "site")] == [200 * 200]
    assert records("plan.gpkg", "contacts")[0]["company"] == "Firma <b>Uno"


def pick_the_suggested_layers(desk, panel):
    assert panel.layers.suggested.isVisible()
    dialog = dialog_of(desk, panel.layers.pick_all, "PickLayersDialog")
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
    desk.rest()
    assert ["Elsewhere" in text for text in desk.messages(dialog.messages)] == [True]
    dialog.roles["roads"].tick.setChecked(False)
    dialog.accept()
    desk.rest()
    assert len(records("plan.gpkg", "hydrography_lines")) == 1
    assert values("plan.gpkg", "surfaces")["existing_dem"]
    assert len(records("plan.gpkg", "existing_tin")) == 2
    assert QgsProject.instance().readListEntry("erosion_control", "roles/hydrography")[0]


def fill_in_the_schedule(desk, panel):
    panel.form.tabs.setCurrentWidget(panel.plan)
    dialog = dialog_of(desk, panel.plan.schedule, "DetailsDialog")
    desk.click(dialog.usual_steps)
    start, end = (dialog.tasks.table.cellWidget(0, column) for column in (3, 4))
    desk.type(start, "5/3/2027")
    desk.type(end, "2027-05-01")
    dialog.accept()
    assert dialog.isVisible()
    assert desk.messages(dialog.messages)
    end.selectAll()
    desk.type(end, "2027-05-07")
    dialog.accept()
    first, *others = records("plan.gpkg", "schedule")
    assert (first["starts"], first["ends"], len(others)) == ("2027/05/03", "2027/05/07", 7)
    assert {row["starts"] for row in others} == {None}


def state_that_there_is_no_floodplain(desk, panel):
    panel.form.tabs.setCurrentWidget(panel.checklist)
    dialog = dialog_of(desk, panel.checklist.open_checklist, "ChecklistDialog")
    dialog.table.setCurrentCell(2, 0)
    assert dialog.table.item(2, 4).text() == SPANISH["Missing"]
    dialog.steps.itemAt(0).widget().menu().actions()[-1].trigger()
    desk.rest()
    assert dialog.table.item(2, 4).text() == SPANISH["Shown"]
    dialog.reject()


def adjust_a_layout(desk, panel):
    panel.form.tabs.setCurrentWidget(panel.sheets)
    dialog = dialog_of(desk, panel.sheets.export_sheets, "ExportDialog")
    desk.click(dialog.open_layout)
    [designer] = desk.iface.openLayoutDesigners()
    labels = [item for item in designer.layout().items() if isinstance(item, QgsLayoutItemLabel)]
    next(label for label in labels if label.text() == "REVISIONS").setText("BY HAND")
    designer.close()
    desk.rest()


def export_the_adjusted_layout(desk, panel):
    panel.form.tabs.setCurrentWidget(panel.sheets)
    desk.will_choose_file("adjusted.pdf")
    desk.click(panel.sheets.export_layout)
    desk.messages()
    QgsProject.instance().removeMapLayer(QgsProject.instance().mapLayersByName("EX-1 lines")[0])
    desk.click(panel.sheets.export_layout)
    assert ["EX-1" in text for text in desk.messages()] == [True]


def open_unusable_plans(desk, panel):
    from erosion_control.core.storage.store import copy_database

    copy_database(panel.session.path, Path("locked.gpkg"))
    sql(shutil.copy("locked.gpkg", "short.gpkg"), "DELLAYER:roads")
    Path("locked.gpkg").chmod(0o444)
    Path("letter.gpkg").write_text("Dear village engineer,")
    desk.messages()
    for name, opens in (("letter.gpkg", False), ("short.gpkg", False), ("locked.gpkg", True)):
        before = Path(name).read_bytes()
        panel.plan.file.setFilePath(str(Path(name).absolute()))
        desk.rest()
        assert [name in text for text in desk.messages()] == [True]
        assert (panel.session.path.name == name) == opens
        assert Path(name).read_bytes() == before
    assert not panel.layers.pick_all.isEnabled()
