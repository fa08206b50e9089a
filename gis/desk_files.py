"""Writes a letter, a notice and a comparison."""

from pathlib import Path

from ..core.documents.desk.comparison import Comparison
from ..core.documents.desk.letter import Letter
from ..core.documents.desk.notice import Notice
from ..core.formats.review_names import COMPARISON_FILES
from ..core.formats.staging import free_name
from . import pdf
from .layers import write_styled_geopackage
from .map_picture import map_picture
from .odt import write_odt
from .review_files import data_url, page_wide

MAP_URL = "map.png"
LETTER_MARGIN_IN = 1
NOTICE_MARGIN_IN = 0.8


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
