"""Exports a sheet set to PDF and DXF, or previews one of its sheets. Main thread only."""

from collections.abc import Mapping
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsLayoutExporter,
    QgsMapLayer,
    QgsPrintLayout,
    QgsProject,
)
from qgis.PyQt.QtGui import QImage

from ...core import about
from ...core.documents.formats.dxf import write_dxf
from ...core.documents.sheets.items import MapItem
from ...core.documents.sheets.sheet_set import SheetSet
from ...core.errors import InputError
from ...core.model.layers import RASTER_TITLES, USGS_MAP
from ...core.model.result_table import ResultTable
from ...core.progress import Progress
from ...core.storage.staging import staged_files
from ..write.pdf import require_whole
from ..write.tables import memory_layer, plan_raster
from .sheet_layout import build_layout
from .sheet_styles import style_sheet_layer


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
