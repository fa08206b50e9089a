"""Writes a checklist's files."""

from pathlib import Path

from ..core.documents.checklist_files import ChecklistFiles
from .pdf import write_pdf


def write_checklist(path: Path, files: ChecklistFiles) -> None:
    """As a spreadsheet or a PDF, by the ending of the name."""
    if path.suffix.lower() == ".csv":
        # With a byte order mark, without which Excel misreads accents.
        path.write_text(files.csv, encoding="utf-8-sig", newline="")
    else:
        write_pdf(path, files.html, {}, files.title, files.footer)
