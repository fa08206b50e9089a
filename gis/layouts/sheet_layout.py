"""Builds a sheet set as one QGIS print layout, and previews or exports it. Main thread only."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsBasicNumericFormat,
    QgsCoordinateReferenceSystem,
    QgsFillSymbol,
    QgsLayoutExporter,
    QgsLayoutFrame,
    QgsLayoutItem,
    QgsLayoutItemLabel,
    QgsLayoutItemManualTable,
    QgsLayoutItemMap,
    QgsLayoutItemMarker,
    QgsLayoutItemPage,
    QgsLayoutItemPicture,
    QgsLayoutItemPolyline,
    QgsLayoutItemScaleBar,
    QgsLayoutItemShape,
    QgsLayoutPoint,
    QgsLayoutSize,
    QgsLayoutTable,
    QgsMapLayer,
    QgsPrintLayout,
    QgsProject,
    QgsRectangle,
    QgsTableCell,
)
from qgis.PyQt.QtCore import QPointF, Qt
from qgis.PyQt.QtGui import QImage, QPolygonF

from ...core import about
from ...core.documents.sheets import items
from ...core.documents.sheets.dxf import write_dxf
from ...core.documents.sheets.items import CELL_MARGIN_IN, HEADING, RULE_MM, TEXT, MapItem
from ...core.documents.sheets.sheet_set import SheetSet
from ...core.errors import InputError
from ...core.model.layers import RASTER_TITLES, USGS_MAP
from ...core.model.pens import pens
from ...core.model.result_table import ResultTable
from ...core.model.roles import AREA, POINT
from ...core.model.sheet_options import Rect
from ...core.progress import Progress
from ...core.storage.staging import staged_files
from ..styles.symbols import BLACK, CLEAR, embedded_svg, fill, ink_of, line, pen_symbol
from ..write.pdf import require_whole
from ..write.tables import memory_layer, plan_raster
from .sheet_styles import escape_label_text, style_sheet_layer, text_format

MM_PER_IN = 25.4
LAYER_COUNT = "erosion_control/layers"
ALIGNS = {
    "left": Qt.AlignmentFlag.AlignLeft,
    "center": Qt.AlignmentFlag.AlignHCenter,
    "right": Qt.AlignmentFlag.AlignRight,
}
# A label wraps text that is a hair wider than it is.
SPARE_IN = 0.05
WRITTEN_SCALE = """SCALE: 1" = [%round(item_variables('{name}')['map_scale'] / 12, 1)%]'"""


def build_layout(
    sheets: SheetSet, project: QgsProject, layers: Mapping[str, QgsMapLayer]
) -> QgsPrintLayout:
    """Returns a layout that the user can go on to edit in QGIS.

    `layers` are in `project`, and keyed by the names of the maps' tables.
    """
    layout = QgsPrintLayout(project)
    layout.setName(sheets.title)
    # So that QGIS's own Export as PDF keeps the text searchable and the linework sharp.
    layout.setCustomProperty("pdfTextFormat", int(Qgis.TextRenderFormat.AlwaysText))
    layout.setCustomProperty("forceVector", True)
    layout.renderContext().setDpi(300)
    layout.undoStack().blockCommands(True)
    for _ in sheets.sheets:
        page = QgsLayoutItemPage(layout)
        page.setPageSize(_size(Rect(0, 0, sheets.paper.width_in, sheets.paper.height_in)))
        layout.pageCollection().addPage(page)
    crs = QgsCoordinateReferenceSystem.fromWkt(sheets.crs.crs_wkt)
    for number, sheet in enumerate(sheets.sheets):
        builder = _PageBuilder(layout, number, crs, layers)
        for item in sheet.items:
            builder.add(item)
    layout.undoStack().blockCommands(False)
    return layout


def require_linework(layout: QgsPrintLayout) -> None:
    """Refuses a map that has lost its layers. It would print the canvas's, under its own legend."""
    for item in (item for item in layout.items() if isinstance(item, QgsLayoutItemMap)):
        expected = int(item.customProperty(LAYER_COUNT, 0))
        if sum(layer.isValid() for layer in item.layers()) < expected:
            raise InputError(
                "The map {name} has lost some linework: open the sheets as a new layout.",
                name=item.id(),
            )


@dataclass
class _PageBuilder:
    """Turns one sheet's items into layout items on its page."""

    _layout: QgsPrintLayout
    _page: int
    _crs: QgsCoordinateReferenceSystem
    _layers: Mapping[str, QgsMapLayer]
    _maps: dict[str, QgsLayoutItemMap] = field(default_factory=dict)

    def add(self, item: items.SheetItem) -> None:
        """Adds an item. A map must come before its scale bar and its north arrow."""
        builders: dict[type, Callable[..., object]] = {
            items.TextItem: self._words,
            items.BoxItem: self._box,
            items.SwatchItem: self._swatch,
            items.TableItem: self._cells,
            items.MapItem: self._map,
            items.ScaleBarItem: self._scale,
            items.NorthArrowItem: self._north,
        }
        builders[type(item)](item)

    def _put(self, item: QgsLayoutItem, place: Rect) -> None:
        self._layout.addLayoutItem(item)
        item.attemptResize(_size(place))
        self._move(item, place.x, place.y)

    def _move(self, item: QgsLayoutItem, x_in: float, y_in: float) -> None:
        item.attemptMove(QgsLayoutPoint(x_in * MM_PER_IN, y_in * MM_PER_IN), page=self._page)

    def _words(self, words: items.TextItem) -> QgsLayoutItemLabel:
        label, place = QgsLayoutItemLabel(self._layout), words.place
        label.setText(escape_label_text("\n".join(words.lines)))
        label.setTextFormat(text_format(words.style))
        label.setHAlign(ALIGNS[words.align])
        label.setVAlign(Qt.AlignmentFlag.AlignVCenter)
        label.setBackgroundEnabled(words.masks)
        spare_in = SPARE_IN * (words.align == "left")
        self._put(label, replace(place, width=place.width + spare_in))
        return label

    def _box(self, box: items.BoxItem) -> None:
        outline = fill(CLEAR, BLACK, box.width_mm)
        outline.symbolLayer(0).setBrushStyle(Qt.BrushStyle.NoBrush)
        outline.symbolLayer(0).setPenJoinStyle(Qt.PenJoinStyle.MiterJoin)
        # Locked, so that a click selects what is inside it.
        self._rectangle(outline, box.place).setLocked(True)

    def _rectangle(self, symbol: QgsFillSymbol, place: Rect) -> QgsLayoutItemShape:
        shape = QgsLayoutItemShape(self._layout)
        shape.setShapeType(QgsLayoutItemShape.Shape.Rectangle)
        shape.setSymbol(symbol)
        self._put(shape, place)
        return shape

    def _swatch(self, swatch: items.SwatchItem) -> None:
        pen, place = pens()[swatch.pen], swatch.place
        symbol = pen_symbol(pen, swatch.dimension, ink_of(pen))
        middle_in = place.y + place.height / 2
        if swatch.dimension == AREA:
            self._rectangle(symbol, place)
        elif swatch.dimension == POINT:
            marker = QgsLayoutItemMarker(self._layout)
            marker.setSymbol(symbol)
            self._layout.addLayoutItem(marker)
            self._move(marker, place.x + place.width / 2, middle_in)
        else:
            top_mm = self._layout.pageCollection().page(self._page).pos().y()
            y_mm = top_mm + middle_in * MM_PER_IN
            ends = [QPointF(x_in * MM_PER_IN, y_mm) for x_in in (place.x, place.right)]
            polyline = QgsLayoutItemPolyline(QPolygonF(ends), self._layout)
            polyline.setSymbol(symbol)
            self._layout.addLayoutItem(polyline)

    def _cells(self, cells: items.TableItem) -> None:
        table = QgsLayoutItemManualTable.create(self._layout)
        self._layout.addMultiFrame(table)
        rule_mm, margin_mm = RULE_MM * cells.is_ruled, CELL_MARGIN_IN * MM_PER_IN
        table.setShowGrid(cells.is_ruled)
        table.setGridStrokeWidth(RULE_MM)
        table.setCellMargin(margin_mm)
        table.setBackgroundColor(Qt.GlobalColor.transparent)
        table.setContentTextFormat(text_format(TEXT))
        table.setWrapBehavior(QgsLayoutTable.WrapBehavior.TruncateText)
        table.setTableContents([list(map(_cell, row)) for row in cells.rows])
        table.setColumnWidths([w * MM_PER_IN - 2 * margin_mm - rule_mm for w in cells.widths_in])
        table.setRowHeights([h * MM_PER_IN - 2 * margin_mm - rule_mm for h in cells.heights_in])
        frame, place = QgsLayoutFrame(self._layout, table), cells.place
        frame.attemptResize(_size(Rect(0, 0, place.width, place.height + 0.03)))
        table.addFrame(frame)
        self._move(frame, place.x, place.y)

    def _map(self, view: items.MapItem) -> None:
        shown = QgsLayoutItemMap(self._layout)
        shown.setId(view.name)
        shown.setCrs(self._crs)
        shown.setBackgroundEnabled(False)
        names = [table.name for table in view.tables] + [USGS_MAP] * view.has_usgs_map
        shown.setLayers([self._layers[name] for name in names if name in self._layers])
        shown.setKeepLayerSet(True)
        shown.setCustomProperty(LAYER_COUNT, len(shown.layers()))
        shown.setMapFlags(QgsLayoutItemMap.MapItemFlag.ShowPartialLabels)
        self._put(shown, view.place)
        shown.zoomToExtent(QgsRectangle(*view.bounds))
        self._maps[view.name] = shown

    def _scale(self, scale: items.ScaleBarItem) -> None:
        place = scale.place
        written = items.TextItem(replace(place, height=HEADING.pitch_in), [], HEADING)
        self._words(written).setText(WRITTEN_SCALE.format(name=scale.map_name))
        bar = QgsLayoutItemScaleBar(self._layout)
        bar.setStyle("Single Box")
        bar.setLinkedMap(self._maps[scale.map_name])
        bar.setUnits(Qgis.DistanceUnit.Feet)
        bar.setUnitLabel("ft")
        # Left to the user's locale, 1,000 ft could be printed as 1.000 ft.
        american = QgsBasicNumericFormat()
        american.setThousandsSeparator(",")
        american.setDecimalSeparator(".")
        bar.setNumericFormat(american)
        bar.setUnitsPerSegment(scale.feet_per_inch)
        bar.setNumberOfSegments(int(place.width - 0.6))
        bar.setNumberOfSegmentsLeft(0)
        bar.setTextFormat(text_format(TEXT))
        bar.setLineSymbol(line(BLACK, 0.25))
        bar.setHeight(2.2)
        bar.setLabelBarSpace(1.2)
        bar.setBoxContentSpace(0)
        self._layout.addLayoutItem(bar)
        bar.resizeToMinimumWidth()
        self._move(bar, place.x, place.y + 0.35)

    def _north(self, north: items.NorthArrowItem) -> None:
        place = north.place
        self._words(items.TextItem(replace(place, height=0.2), ["N"], HEADING, "center"))
        arrow = QgsLayoutItemPicture(self._layout)
        arrow.setPicturePath(embedded_svg("north"), Qgis.PictureFormat.SVG)
        arrow.setPictureAnchor(QgsLayoutItem.ReferencePoint.Middle)
        arrow.setLinkedMap(self._maps[north.map_name])
        self._put(arrow, Rect(place.x, place.y + 0.2, place.width, place.height - 0.2))


def _size(place: Rect) -> QgsLayoutSize:
    return QgsLayoutSize(place.width * MM_PER_IN, place.height * MM_PER_IN)


def _cell(cell: items.TableCell) -> QgsTableCell:
    made = QgsTableCell("\n".join(cell.lines))
    made.setTextFormat(text_format(cell.style))
    made.setHorizontalAlignment(ALIGNS[cell.align])
    made.setVerticalAlignment(Qt.AlignmentFlag.AlignTop)
    return made


class SheetProject:
    """A sheet set in a project of its own, apart from the user's. Close it after use."""

    def __init__(self, sheets: SheetSet) -> None:
        self._project = QgsProject()
        self._project.setCrs(QgsCoordinateReferenceSystem.fromWkt(sheets.crs.crs_wkt))
        metadata = self._project.metadata()
        metadata.setTitle(sheets.title)
        metadata.setAuthor(about.NAME)
        self._project.setMetadata(metadata)
        layers = usgs_layer(sheets)
        for table in sheet_tables(sheets):
            layers[table.name] = memory_layer(table)
            style_sheet_layer(layers[table.name], table)
        self._project.addMapLayers(list(layers.values()), False)
        self.layout = build_layout(sheets, self._project, layers)
        self._project.layoutManager().addLayout(self.layout)

    def picture(self, page: int, dpi: float) -> QImage:
        """Renders one sheet for a preview. Pages count from 0."""
        return QgsLayoutExporter(self.layout).renderPageToImage(page, dpi=dpi)

    def close(self) -> None:
        """Deletes the layout and its layers."""
        self._project.clear()


def sheet_tables(sheets: SheetSet) -> list[ResultTable]:
    """Returns the layers of all the sheets' maps, leaving out the empty ones."""
    views = (item for sheet in sheets.sheets for item in sheet.items if isinstance(item, MapItem))
    return [table for view in views for table in view.tables if table.rows]


def usgs_layer(sheets: SheetSet) -> dict[str, QgsMapLayer]:
    """Opens the plan's USGS map, keyed by its table's name, if any sheet shows it."""
    items = (item for sheet in sheets.sheets for item in sheet.items)
    if not any(isinstance(item, MapItem) and item.has_usgs_map for item in items):
        return {}
    layer = plan_raster(sheets.plan_path, USGS_MAP, RASTER_TITLES[USGS_MAP])
    if not layer.isValid():
        raise InputError("The plan's USGS map cannot be opened: pick it again.")
    return {USGS_MAP: layer}


def write_sheets(
    paths: Mapping[str, Path], sheets: SheetSet, layout: QgsPrintLayout, progress: Progress
) -> None:
    """Writes a PDF or a DXF, by each path's extension. All are written, or none."""
    with staged_files(paths) as aside:
        for path in aside.values():
            progress.stop_if_cancelled()
            if path.suffix.lower() == ".dxf":
                write_dxf(path, sheets)
            else:
                export_pdf(layout, path)
        progress.stop_if_cancelled()


def export_pdf(layout: QgsPrintLayout, path: Path) -> None:
    """Exports the layout with vector linework and searchable text."""
    settings = QgsLayoutExporter.PdfExportSettings()
    settings.textRenderFormat = Qgis.TextRenderFormat.AlwaysText
    settings.forceVectorOutput = True
    # QGIS would georeference the first page alone, by rewriting the file.
    settings.appendGeoreference = False
    exporter = QgsLayoutExporter(layout)
    if exporter.exportToPdf(str(path), settings) != QgsLayoutExporter.ExportResult.Success:
        raise OSError(exporter.errorMessage() or f"'{path.name}' cannot be created")
    require_whole(path)
