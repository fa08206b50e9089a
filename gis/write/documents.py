"""Writes a document as PDF, DOCX, ODT or HTML, and the files of a review or a comparison.

All of this works in a background task.
"""

import base64
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from qgis.PyQt.QtCore import QBuffer, QDate, QIODevice, QLocale
from qgis.PyQt.QtGui import QImage

from ...core.documents.calculations.soil_loss import ChartLabels, DischargeChart, draw_chart
from ...core.documents.checklist import ChecklistFiles
from ...core.documents.document import Document, PictureLink
from ...core.documents.maps import MapSpec
from ...core.documents.report import ReviewPackage
from ...core.documents.village.comparison import Comparison
from ...core.documents.word_processor import write_office_file
from ...core.progress import Progress
from ...core.storage.file_names import COMPARISON_FILES, FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS
from ...core.storage.staging import free_name
from ...core.text import message
from ...core.threads import in_parallel
from ..read.photos import decode_photo
from ..styles.symbols import font
from .map_picture import map_picture
from .pdf import write_pdf
from .tables import write_styled_geopackage

CHART_SIZE_PX, CHART_SCALE = (700, 230), 2.5
PHOTO_SIDE_PX = 600
# For a PNG this is the effort spent on compression, not fidelity: higher is quicker.
PNG_QUALITY = 50


def write_document(document: Document, *paths: Path, progress: Progress | None = None) -> None:
    """Writes the document to each path, in the format that the path's extension names."""
    write_with_pictures(document, draw_pictures(document, progress), *paths)


def draw_pictures(document: Document, progress: Progress | None = None) -> dict[str, QImage]:
    """Draws the document's maps, charts and photos, by name. A damaged photo is left out."""
    # Fonts are looked up on this thread, which has Qt's caches of them.
    sources, family = document.pictures.items(), font().family()

    def maps_and_photos() -> dict[str, QImage]:
        images = {}
        for name, source in sources:
            if progress:
                progress.stop_if_cancelled()
            if isinstance(source, MapSpec):
                images[name] = map_picture(source)
            elif isinstance(source, bytes):
                photo = decode_photo(source, PHOTO_SIDE_PX)
                images |= {} if photo is None else {name: photo}
        return images

    def charts() -> dict[str, QImage]:
        return {
            name: chart_image(c, family) for name, c in sources if isinstance(c, DischargeChart)
        }

    # matplotlib loads and draws while QGIS renders the maps, which releases the GIL.
    first, second = in_parallel([maps_and_photos, charts])
    return first | second


def write_with_pictures(document: Document, images: Mapping[str, QImage], *paths: Path) -> None:
    """Does the rest of `write_document`, for a caller that shares one drawing among threads."""
    for path in dict.fromkeys(paths):
        if path.suffix.lower() == ".pdf":
            write_pdf(path, document, document.html(_links(images, str), for_print=True), images)
        elif path.suffix.lower() == ".html":
            links = _links(images, lambda name: _data_url(images[name]))
            path.write_text(document.html(links, for_print=False), encoding="utf-8")
        else:
            files = {f"{name}.png": _png(image) for name, image in images.items()}
            write_office_file(document, path, _links(images, "{}.png".format), files)


def _links(images: Mapping[str, QImage], url: Callable[[str], str]) -> dict[str, PictureLink]:
    return {name: PictureLink(url(name), i.width(), i.height()) for name, i in images.items()}


def _data_url(image: QImage) -> str:
    """A picture goes inside a web page, so that the page is one file."""
    return f"data:image/png;base64,{base64.b64encode(_png(image)).decode()}"


def with_editable_copy(path: Path, extension: str) -> dict[str, Path]:
    """Returns a letter's OUTPUT and its EDITABLE file, which are the same unless it is a PDF.

    The copy beside a PDF never replaces an earlier one, which may have been edited.
    """
    is_pdf = path.suffix.lower() == ".pdf"
    return {"OUTPUT": path, "EDITABLE": free_name(path.with_suffix(extension)) if is_pdf else path}


def chart_image(
    chart: DischargeChart,
    font_family: str,
    size_px: tuple[int, int] = CHART_SIZE_PX,
    scale: float = CHART_SCALE,
    translate: Callable[[str], str] = str,
    locale: QLocale | None = None,
) -> QImage:
    """Draws the chart, in English unless a screen gives its own `translate` and `locale`."""
    names = locale or QLocale.c()
    labels = ChartLabels(font_family, translate, lambda day: names.toString(QDate(day), "MMM yyyy"))
    rgba = draw_chart(chart, size_px, scale, labels)
    rows, columns, _ = rgba.shape
    pixels = rgba.tobytes()
    # The conversion copies the pixels, which the first image only borrows.
    borrowed = QImage(pixels, columns, rows, QImage.Format.Format_RGBA8888)
    return borrowed.convertToFormat(QImage.Format.Format_RGB32)


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG", PNG_QUALITY)
    return bytes(buffer.data())


def write_review(
    folder: Path, package: ReviewPackage, progress: Progress, skipped: Collection[str] = ()
) -> None:
    """Writes the findings, and the layers and both reports unless their files are `skipped`."""
    progress.report(0, message("Writing the report and the layers"))
    (folder / FINDINGS).write_text(package.json, encoding="utf-8")
    has_report = REPORT_HTML not in skipped or REPORT_PDF not in skipped
    images = draw_pictures(package.report, progress) if has_report else {}
    progress.report(0.3)

    def write_layers_and_pdf() -> None:
        if RESULTS not in skipped:
            write_styled_geopackage(folder / RESULTS, package.tables)
        progress.report(0.6)
        if REPORT_PDF not in skipped:
            write_with_pictures(package.report, images, folder / REPORT_PDF)

    def write_html() -> None:
        if REPORT_HTML not in skipped:
            write_with_pictures(package.report, images, folder / REPORT_HTML)

    in_parallel([write_layers_and_pdf, write_html])
    progress.report(1)


def write_comparison(folder: Path, comparison: Comparison) -> None:
    """Writes the comparison's JSON, its report as HTML and PDF, and its layers."""
    paths = {output: folder / name for output, name in COMPARISON_FILES.items()}
    paths["COMPARISON"].write_text(comparison.json, encoding="utf-8")
    write_document(comparison.report, paths["REPORT"], paths["REPORT_PDF"])
    write_styled_geopackage(paths["RESULTS"], comparison.tables)


def write_checklist(path: Path, files: ChecklistFiles) -> None:
    """Writes the checklist as a CSV table or as a document, by the path's extension."""
    if path.suffix.lower() == ".csv":
        path.write_bytes(files.csv)
    else:
        write_document(files.document, path)
