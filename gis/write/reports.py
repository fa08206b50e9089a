"""Writes the files of a review, a comparison and a checklist."""

from collections.abc import Collection
from pathlib import Path

from ...core.documents.checklist import ChecklistFiles
from ...core.documents.review_package import ReviewPackage
from ...core.documents.village.comparison import Comparison
from ...core.progress import Progress
from ...core.storage.file_names import COMPARISON_FILES, FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS
from ...core.text import message
from ...core.threads import in_parallel
from .documents import draw_pictures, write_document, write_with_pictures
from .tables import write_styled_geopackage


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
