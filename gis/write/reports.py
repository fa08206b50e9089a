"""Writes the documents of a review, a plan and a permit to their files."""

import base64
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from qgis.PyQt.QtCore import QBuffer, QIODevice, Qt
from qgis.PyQt.QtGui import QImage

from ...core.checks.review import Review
from ...core.documents.checklist import ChecklistFiles
from ...core.documents.document import printable, template
from ...core.documents.formats.office import write_docx
from ...core.documents.inspection_log import Printout
from ...core.documents.maps import MapSpec
from ...core.documents.narrative.outline import build_narrative
from ...core.documents.prose import HELPERS, Document
from ...core.documents.report import Picture, Report
from ...core.documents.review_package import ReviewPackage
from ...core.documents.village.comparison import Comparison
from ...core.documents.village.letter import Letter
from ...core.documents.village.notices import Notice
from ...core.model.plan import Submittal
from ...core.progress import Progress
from ...core.storage.file_names import COMPARISON_FILES, FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS
from ...core.storage.staging import free_name
from ...core.text import message
from ...core.threads import in_parallel
from ..read.photos import decode_photo
from . import pdf
from .chart import chart_images
from .documents import write_odt
from .map_picture import map_picture
from .pdf import write_pdf
from .tables import write_styled_geopackage

# As printed, at 96 to the inch.
PHOTO_PX, KEY_MAP_PX = 222, 680
PHOTO_DETAIL_PX = 600


# For a PNG this is the effort spent on compression, not fidelity: higher is quicker.
PNG_QUALITY = 50


Narrative: TypeAlias = Document
MARGIN_IN = 1


MAP_URL = "map.png"
LETTER_MARGIN_IN = 1
NOTICE_MARGIN_IN = 0.8


@dataclass(frozen=True)
class Printable:
    printout: Printout
    jpegs: Mapping[str, bytes] = field(default_factory=dict)
    """By their `src` in the printout."""
    key_map: MapSpec | None = None


def write_printable(path: Path, printable: Printable, progress: Progress) -> None:
    images: dict[str, QImage] = {}
    for source, jpeg in printable.jpegs.items():
        progress.stop_if_cancelled()
        if (picture := decode_photo(jpeg, PHOTO_DETAIL_PX)) is not None:
            images[source] = picture
    sizes = {source: _fitted(image, PHOTO_PX) for source, image in images.items()}
    if spec := printable.key_map:
        images[spec.name] = map_picture(spec)
        sizes[spec.name] = _fitted(images[spec.name], KEY_MAP_PX)
    printout = printable.printout
    write_pdf(path, printout.html(sizes), images, printout.title, printout.footer)
    progress.report(1)


def _fitted(image: QImage, side_px: int) -> tuple[int, int]:
    size = image.size().scaled(side_px, side_px, Qt.AspectRatioMode.KeepAspectRatio)
    return size.width(), size.height()


def write_review(
    folder: Path, package: ReviewPackage, progress: Progress, skipped: Collection[str] = ()
) -> None:
    """`skipped` are names of files. The findings are always written."""
    progress.report(0, message("Writing the report and the layers"))
    (folder / FINDINGS).write_text(package.json, encoding="utf-8")
    images: dict[str, QImage] = {}
    if REPORT_HTML not in skipped or REPORT_PDF not in skipped:
        images = {spec.name: map_picture(spec) for spec in package.maps}
        images |= chart_images(package.chart)
    progress.report(0.3)
    report = package.report

    def write_layers_and_pdf() -> None:
        if RESULTS not in skipped:
            write_styled_geopackage(folder / RESULTS, package.tables)
        progress.report(0.6)
        if REPORT_PDF not in skipped:
            write_document(folder / REPORT_PDF, report, images)

    def write_html() -> None:
        if REPORT_HTML in skipped:
            return
        embedded = {name: page_wide(data_url(image), image) for name, image in images.items()}
        (folder / REPORT_HTML).write_text(report.html(embedded, for_print=False), encoding="utf-8")

    in_parallel([write_layers_and_pdf, write_html])
    progress.report(1)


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


def write_checklist(path: Path, files: ChecklistFiles) -> None:
    """As a spreadsheet or a PDF, by the ending of the name."""
    if path.suffix.lower() == ".csv":
        # With a byte order mark, without which Excel misreads accents.
        path.write_text(files.csv, encoding="utf-8-sig", newline="")
    else:
        write_pdf(path, files.html, {}, files.title, files.footer)


def prepare_narrative(submittal: Submittal, review: Review) -> Narrative:
    """Call it through `on_python_thread`."""
    return build_narrative(submittal, review)


def write_narrative(narrative: Narrative, docx_path: Path | None, pdf_path: Path | None) -> None:
    """The first is written for Word, unless its name ends in .odt or .pdf."""
    html = printable(template("prose.html").render(document=narrative, **HELPERS))
    for path in filter(None, dict.fromkeys((docx_path, pdf_path))):
        if path == pdf_path or path.suffix.lower() == ".pdf":
            title = f"{narrative.title}: {narrative.subject}"
            footer = f"{narrative.subject} · {narrative.footer}"
            write_pdf(path, html, {}, title, footer, MARGIN_IN)
        elif path.suffix.lower() == ".odt":
            write_odt(path, html, {}, MARGIN_IN)
        else:
            write_docx(path, narrative)


def editable_beside(pdf_path: Path) -> Path:
    """Never over an earlier one, which may have been edited."""
    return free_name(pdf_path.with_suffix(".odt"))


def write_letter(pdf_path: Path, odt_path: Path, letter: Letter) -> None:
    image = map_picture(letter.map)
    html, images = letter.html(page_wide(MAP_URL, image, LETTER_MARGIN_IN)), {MAP_URL: image}
    pdf.write_pdf(pdf_path, html, images, letter.title, letter.footer, LETTER_MARGIN_IN)
    write_odt(odt_path, html, images, LETTER_MARGIN_IN)


def write_notice(pdf_path: Path, odt_path: Path, notice: Notice) -> None:
    html = notice.html()
    pdf.write_pdf(pdf_path, html, {}, notice.title, notice.footer, NOTICE_MARGIN_IN)
    write_odt(odt_path, html, {}, NOTICE_MARGIN_IN)


def write_comparison(folder: Path, comparison: Comparison) -> None:
    paths = {output: folder / name for output, name in COMPARISON_FILES.items()}
    image, title = map_picture(comparison.map), comparison.title
    paths["COMPARISON"].write_text(comparison.json, encoding="utf-8")
    html = comparison.html(page_wide(data_url(image), image), for_print=False)
    paths["REPORT"].write_text(html, encoding="utf-8")
    printed = comparison.html(page_wide(MAP_URL, image), for_print=True)
    pdf.write_pdf(paths["REPORT_PDF"], printed, {MAP_URL: image}, title, title)
    write_styled_geopackage(paths["RESULTS"], comparison.tables)
