"""Writes a plan's narrative."""

from pathlib import Path
from typing import TypeAlias

from ..core.checks.review import Review
from ..core.documents.docx import write_docx
from ..core.documents.narrative.outline import narrative_of
from ..core.documents.prose import HELPERS, Document
from ..core.documents.templates import template
from ..core.formats.xml_text import printable
from ..core.model.submittal import Submittal
from .odt import write_odt
from .pdf import write_pdf

Narrative: TypeAlias = Document
MARGIN_IN = 1


def prepare_narrative(submittal: Submittal, review: Review) -> Narrative:
    """Call it through `on_python_thread`."""
    return narrative_of(submittal, review)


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
