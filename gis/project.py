"""Puts a plan, its results and its sheets into the user's project. Main thread only."""

from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsLayerTreeGroup,
    QgsMapLayer,
    QgsPrintLayout,
    QgsProject,
    QgsVectorLayer,
)

from ..core.documents.sheets.sheet_set import SheetSet
from ..core.model.layers import GROUND_TITLES, LAYER_TABLES, RASTER_TITLES, TIN_TABLES
from ..core.model.result_table import ResultTable
from ..core.storage.geopackage import write_geopackage
from ..core.storage.staging import free_name, staged
from ..core.text import message
from .layouts.sheet_layout import build_layout, sheet_tables, usgs_layer
from .layouts.sheet_styles import style_sheet_layer
from .read.layer_source import file_of, is_same_file
from .styles.plan import Translate, draw_as_contours, style_plan_layer
from .styles.results import apply_style
from .write.tables import plan_raster, quiet_options

OWNER = "erosion_control/file"
# The plan's own layers show these already.
REPEATED_RESULTS = ("input_", "site", "limits", "controls")
HIDDEN_RESULTS = (
    "existing_",
    "drainage_areas",
    "upslope",
    "stockpile_allowed",
    "water_zone",
    "longest_paths",
    "stage_covers",
)
HIDDEN_IN_OVERLAY = ("flow_paths", "reaches", "ponding", "stockpile_exclusion")


def layers_of(project: QgsProject, path: Path) -> dict[str, QgsMapLayer]:
    """Returns the project's layers that come from one file, by the name of their table."""
    found = ((file_of(layer), layer) for layer in project.mapLayers().values())
    return {table: layer for (file, table), layer in found if is_same_file(file, path)}


def show_plan(
    project: QgsProject,
    path: Path,
    tables: Collection[str],
    is_read_only: bool,
    translate: Translate,
) -> None:
    """Adds those of the tables that are not there, and reads the others again.

    The styles in the file are not loaded, since a stranger's could fetch URLs or run expressions.
    """

    def opened(table: str) -> QgsMapLayer:
        if table in RASTER_TITLES:
            raster = plan_raster(path, table, translate(RASTER_TITLES[table]))
            if table in TIN_TABLES and raster.isValid():
                draw_as_contours(raster, path, table)
            return raster
        if table in GROUND_TITLES:
            layer = _vector(path, table, translate(GROUND_TITLES[table]))
            apply_style(layer, "tin")
            return layer
        spec, dimension = LAYER_TABLES[table]
        layer = _vector(path, table, translate(spec.layer_title(dimension)))
        style_plan_layer(layer, table, translate)
        return layer

    hidden = {*GROUND_TITLES} - {*TIN_TABLES}
    _show(project, path, path.stem, {table: table not in hidden for table in tables}, opened)
    for table, layer in layers_of(project, path).items():
        if table in GROUND_TITLES and table not in tables:
            project.removeMapLayer(layer)
        elif isinstance(layer, QgsVectorLayer) and not layer.isEditable():
            layer.setReadOnly(is_read_only or table in GROUND_TITLES)


def show_results(
    project: QgsProject, path: Path, title: str, tables: list[ResultTable], translate: Translate
) -> None:
    """Adds a review's layers, without those that the plan's own layers show already."""
    fresh = [table for table in tables if not table.name.startswith(REPEATED_RESULTS)]
    _show_tables(project, path, title, fresh, translate, HIDDEN_RESULTS)


def show_overlay(
    project: QgsProject, path: Path, title: str, tables: list[ResultTable], translate: Translate
) -> None:
    """Adds the village's layers, without the findings, since the comments are shown above them."""
    if not project.crs().isValid():
        project.setCrs(QgsCoordinateReferenceSystem.fromWkt(tables[0].crs_wkt))
    unnumbered = [table for table in tables if table.name not in ("findings", "comments")]
    _show_tables(project, path, title, unnumbered, translate, (*HIDDEN_RESULTS, *HIDDEN_IN_OVERLAY))
    set_shown(project, path, True)


def show_own_layer(project: QgsProject, path: Path, table: str, title: str) -> QgsMapLayer:
    """Adds a table of the village's review file or register, and returns its layer."""

    def opened(name: str) -> QgsMapLayer:
        layer = _vector(path, name, title)
        apply_style(layer, name)
        return layer

    _show(project, path, title, {table: True}, opened)
    set_shown(project, path, True)
    return layers_of(project, path)[table]


def _show_tables(
    project: QgsProject,
    path: Path,
    title: str,
    tables: list[ResultTable],
    translate: Translate,
    hidden: tuple[str, ...],
) -> None:
    """A layer that is there already keeps its style and its place."""
    by_name = {table.name: table for table in tables if table.rows}

    def opened(name: str) -> QgsMapLayer:
        layer = _vector(path, name, translate(by_name[name].title))
        layer.setReadOnly(True)
        apply_style(layer, by_name[name].style)
        return layer

    _show(project, path, title, {name: not name.startswith(hidden) for name in by_name}, opened)
    for layer in layers_of(project, path).values():
        # A rerun may have been in another CRS.
        layer.setCrs(QgsCoordinateReferenceSystem.fromWkt(tables[0].crs_wkt))


def add_layout(
    project: QgsProject, sheets: SheetSet, folder: Path, translate: Translate
) -> QgsPrintLayout:
    """Adds the sheets as a layout, with linework in a file of its own so that no other changes."""
    path = free_name(folder / f"{sheets.plan_path.stem}_sheets.gpkg")
    tables = {table.name: table for table in sheet_tables(sheets)}
    with staged(folder, "PLAN") as stage:
        write_geopackage(stage / path.name, tables.values(), {})
    layers = usgs_layer(sheets)
    for name, table in tables.items():
        layers[name] = _vector(path, name, table.title)
        style_sheet_layer(layers[name], table)
    title = translate(message("Linework of {file}", file=path.stem))
    group = project.layerTreeRoot().addGroup(title)
    group.setExpanded(False)
    group.setItemVisibilityChecked(False)
    for layer in project.addMapLayers(list(layers.values()), False):
        group.addLayer(layer).setExpanded(False)

    layout, manager = build_layout(sheets, project, layers), project.layoutManager()
    names = (path.stem + "+" * count for count in range(len(manager.layouts()) + 1))
    layout.setName(next(name for name in names if manager.layoutByName(name) is None))
    layout.setCustomProperty(OWNER, sheets.plan_path.name)
    manager.addLayout(layout)
    return layout


def set_shown(project: QgsProject, path: Path, is_shown: bool) -> None:
    """Ticks or clears the group that holds the file's layers, if it holds nothing else."""
    layers = list(layers_of(project, path).values())
    for group in _groups(project, layers):
        if all(node.layer() in layers for node in group.findLayers()):
            group.setItemVisibilityChecked(is_shown)


def _groups(project: QgsProject, layers: Iterable[QgsMapLayer]) -> list[QgsLayerTreeGroup]:
    root = project.layerTreeRoot()
    parents = dict.fromkeys(node.parent() for layer in layers if (node := root.findLayer(layer)))
    return [group for group in parents if group is not root]


def layouts_of(project: QgsProject, plan_path: Path) -> list[QgsPrintLayout]:
    """Returns the layouts that `add_layout` made of that plan."""
    layouts = project.layoutManager().printLayouts()
    return [layout for layout in layouts if layout.customProperty(OWNER) == plan_path.name]


def _vector(path: Path, table: str, title: str) -> QgsVectorLayer:
    return QgsVectorLayer(f"{path}|layername={table}", title, "ogr", quiet_options())


def _show(
    project: QgsProject,
    path: Path,
    title: str,
    is_visible: Mapping[str, bool],
    opened: Callable[[str], QgsMapLayer],
) -> None:
    """Adds the missing tables. `is_visible` lists them all, from the top of the map down."""
    there = layers_of(project, path)
    for layer in there.values():
        if not layer.isModified():
            layer.reload()
            layer.triggerRepaint()
    if all(table in there for table in is_visible):
        return
    group = next(iter(_groups(project, there.values())), None)
    group = group or project.layerTreeRoot().insertGroup(0, title)
    for place, (table, is_shown) in enumerate(is_visible.items()):
        if table not in there and (layer := project.addMapLayer(opened(table), False)) is not None:
            node = group.insertLayer(min(place, len(group.children())), layer)
            node.setItemVisibilityChecked(is_shown)
            node.setExpanded(False)
