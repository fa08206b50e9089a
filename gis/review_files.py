"""Writes a review's four files."""

import base64
from collections.abc import Collection, Mapping
from pathlib import Path

from qgis.PyQt.QtCore import QBuffer, QIODevice
from qgis.PyQt.QtGui import QImage

from ..core.documents.report import Picture, Report
from ..core.documents.review_package import ReviewPackage
from ..core.formats.review_names import FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS
from ..core.progress import Progress
from ..core.text import say
from ..core.threads import side_by_side
from . import pdf
from .chart import chart_images
from .layers import write_styled_geopackage
from .map_picture import map_picture

# For a PNG this is the effort spent on compression, not fidelity: higher is quicker.
PNG_QUALITY = 50


def write_review(
    folder: Path, package: ReviewPackage, progress: Progress, skipped: Collection[str] = ()
) -> None:
    """`skipped` are names of files. The findings are always written."""
    progress.reach(0, say("Writing the report and the layers"))
    (folder / FINDINGS).write_text(package.json, encoding="utf-8")
    images: dict[str, QImage] = {}
    if REPORT_HTML not in skipped or REPORT_PDF not in skipped:
        images = {spec.name: map_picture(spec) for spec in package.maps}
        images |= chart_images(package.chart)
    progress.reach(0.3)
    report = package.report

    def write_layers_and_pdf() -> None:
        if RESULTS not in skipped:
            write_styled_geopackage(folder / RESULTS, package.tables)
        progress.reach(0.6)
        if REPORT_PDF not in skipped:
            write_document(folder / REPORT_PDF, report, images)

    def write_html() -> None:
        if REPORT_HTML in skipped:
            return
        embedded = {name: page_wide(data_url(image), image) for name, image in images.items()}
        (folder / REPORT_HTML).write_text(report.html(embedded, for_print=False), encoding="utf-8")

    side_by_side([write_layers_and_pdf, write_html])
    progress.reach(1)


def write_document(path: Path, document: Report, images: Mapping[str, QImage]) -> None:
    linked = {name: page_wide(name, image) for name, image in images.items()}
    printed = document.html(linked, for_print=True)
    pdf.write_pdf(path, printed, images, document.title, document.footer)


def page_wide(url: str, image: QImage, margin_in: float = pdf.MARGIN_IN) -> Picture:
    width_px = int(pdf.text_area(margin_in).width())
    return Picture(url, width_px, round(width_px * image.height() / image.width()))


def data_url(image: QImage) -> str:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG", PNG_QUALITY)
    return f"data:image/png;base64,{base64.b64encode(bytes(buffer.data())).decode('ascii')}"
