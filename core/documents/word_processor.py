"""Writes a document for a word processor, as Office Open XML (ECMA-376) or OpenDocument 1.2.

Each format is a zip of XML parts, which the templates in `docx/` and `odt/` fill from the same
`RichText`. QGIS ships no library for the first, and Qt's writer of the second leaves out the
paper, the footer and the styles.

This is the HTML that a template may use, and that every format then shows alike:

- the blocks `h1` to `h4`, `p`, `ul`, `hr` and `table`, whose cells hold text or paragraphs;
- within them `b`, `i`, `span`, `br` and `img`;
- the attributes `align`, `colspan`, `cellpadding`, `width` (in percent for a cell) and `height`;
- CSS rules for `tag`, `.class` and `tag.class`, in px or pt, that set `font-size`, `font-weight`,
  `color`, `background-color`, `text-decoration`, `text-indent`, `margin-top`, `margin-bottom`,
  `margin-left`, `border`, `border-bottom` and `page-break-before`. A span with `float: right`
  goes to the end of its line, except in a PDF.
"""

import itertools
import re
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

import lxml.html
from lxml.html import HtmlElement

from .document import Document, PictureLink, printable, template

# Windows and macOS both have it, and Linux has a twin of the same widths.
FONT = "Arial"
ODT_MEDIA_TYPE = "application/vnd.oasis.opendocument.text"
PICTURE_FOLDERS = {".docx": "word/media", ".odt": "Pictures"}
# By extension, each part of the package with its template.
PARTS = {
    ".docx": {
        "[Content_Types].xml": "docx/content_types.xml",
        "_rels/.rels": "docx/package_rels.xml",
        "docProps/core.xml": "docx/core.xml",
        "word/document.xml": "docx/document.xml",
        "word/_rels/document.xml.rels": "docx/document_rels.xml",
        "word/styles.xml": "docx/styles.xml",
        "word/settings.xml": "docx/settings.xml",
        "word/footer1.xml": "docx/footer.xml",
    },
    ".odt": {
        "content.xml": "odt/content.xml",
        "styles.xml": "odt/styles.xml",
        "meta.xml": "odt/meta.xml",
        "META-INF/manifest.xml": "odt/manifest.xml",
    },
}

PT_PER_PX = 0.75
HEADINGS = {"h1": "Title", "h2": "Heading 1", "h3": "Heading 2", "h4": "Caption"}
# Word and LibreOffice have styles of these names, so a document takes on its editor's template.
STYLE_NAMES = HEADINGS | {"p": "Body Text", "li": "List", "td": "Table Text", "th": "Table Heading"}
BROWSER_CSS = """
h1, h2, h3, h4, th, b { font-weight: bold }
i { font-style: italic }
li { margin-left: 28px; text-indent: -10px }
hr { font-size: 2pt; margin-bottom: 6px; border-bottom: 1px solid #000000 }
"""
# A table of no more rows is kept on one page.
MAX_UNBROKEN_ROWS = 12

Css: TypeAlias = dict[str, str]


def write_office_file(
    document: Document, path: Path, links: Mapping[str, PictureLink], files: Mapping[str, bytes]
) -> None:
    """Writes a `.docx` or an `.odt`, as the path's extension says.

    `links` name a PNG file for each of the document's pictures, and `files` hold them.
    """
    extension = path.suffix.lower()
    text = RichText(document.html(links, for_print=True))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as package:
        if extension == ".odt":
            # OpenDocument wants it first, and not compressed.
            package.writestr("mimetype", ODT_MEDIA_TYPE, zipfile.ZIP_STORED)
        for part, name in PARTS[extension].items():
            xml = template(name).render(document=document, text=text, files=files, font=FONT)
            package.writestr(part, printable(xml))
        for name, picture in files.items():
            package.writestr(f"{PICTURE_FOLDERS[extension]}/{name}", picture, zipfile.ZIP_STORED)


@dataclass(frozen=True)
class CharacterFormat:
    """How a run of text looks. Colours are six hexadecimal digits, or empty for none."""

    size_pt: float = 10
    color: str = "000000"
    is_bold: bool = False
    is_italic: bool = False
    is_struck: bool = False
    is_highlighted: bool = False


@dataclass(frozen=True)
class ParagraphStyle:
    """A named style, through which an editor can restyle every paragraph of its kind at once."""

    name: str
    characters: CharacterFormat
    before_pt: float
    after_pt: float
    indent_pt: float
    first_line_pt: float
    rule_color: str
    """Of a line below the paragraph."""

    @property
    def is_heading(self) -> bool:
        """Whether its paragraphs stay on the page of what follows them."""
        return self.name in HEADINGS.values()

    @property
    def outline_level(self) -> int:
        """Its depth in a table of contents, from 1, or 0 if it is not listed there."""
        return {"Heading 1": 1, "Heading 2": 2}.get(self.name, 0)


@dataclass(frozen=True)
class TextRun:
    """Text in one format. A lone newline breaks the line, and a lone tab sets the rest right."""

    text: str
    characters: CharacterFormat


@dataclass(frozen=True)
class PictureRun:
    """A picture that sits in a line of text, with the words that a screen reader gives for it."""

    url: str
    width_pt: float
    height_pt: float
    description: str
    number: int
    """Unique within the document."""


Run: TypeAlias = TextRun | PictureRun


@dataclass(frozen=True)
class RichParagraph:
    """A paragraph, a heading or an item of a list."""

    style: ParagraphStyle
    runs: list[Run]
    align: str
    starts_page: bool


@dataclass(frozen=True)
class RichCell:
    """A table's cell, which may span several columns."""

    paragraphs: list[RichParagraph]
    span: int
    fill_color: str
    border_colors: dict[str, str]
    """By the name of each side that is ruled."""


@dataclass(frozen=True)
class RichTable:
    """A table as wide as the text, whose header row, if it has one, repeats on each page."""

    shares: list[float]
    """Each column's share of the width."""
    rows: list[list[RichCell]]
    has_header: bool
    padding_pt: float
    before_pt: float
    after_pt: float

    @property
    def is_unbroken(self) -> bool:
        """Whether it is short enough to be kept on one page."""
        return len(self.rows) <= MAX_UNBROKEN_ROWS


class RichText:
    """The body of an HTML document as `blocks`, and the paragraph `styles` that they use."""

    def __init__(self, html: str) -> None:
        page = lxml.html.document_fromstring(html)
        self._rules = _css_rules(BROWSER_CSS + page.findtext("head/style", ""))
        self._picture_numbers = itertools.count(1)
        self.styles: dict[str, ParagraphStyle] = {}
        self.characters = _characters(self._css(page.body), CharacterFormat())
        self.blocks = list(self._blocks(page.body, self.characters))

    def _css(self, element: HtmlElement) -> Css:
        """Returns what the rules set on the element itself, the more specific ones winning."""
        tag, classes = element.tag, element.get("class", "").split()
        selectors = [tag, *(f"{owner}.{name}" for owner in ("", tag) for name in classes)]
        found = [self._rules.get(selector, {}) for selector in selectors]
        found.append(_declarations(element.get("style", "")))
        return {name: value for css in found for name, value in css.items()}

    def _blocks(
        self, parent: HtmlElement, inherited: CharacterFormat
    ) -> Iterator[RichParagraph | RichTable]:
        for element in parent.iterchildren("*"):
            if element.tag == "ul":
                yield from self._blocks(element, inherited)
            elif element.tag != "table":
                yield self._paragraph(element, inherited)
            elif element.find(".//tr") is not None:
                yield self._table(element, inherited)

    def _paragraph(self, element: HtmlElement, inherited: CharacterFormat) -> RichParagraph:
        css = self._css(element)
        style = self._style(element, css, _characters(css, inherited))
        runs = _collapse_spaces(list(self._runs(element, style.characters)))
        if element.tag == "li":
            runs.insert(0, TextRun("\N{BULLET} ", style.characters))
        align = element.get("align", "center" if element.tag == "th" else "left")
        return RichParagraph(style, runs, align, css.get("page-break-before") == "always")

    def _style(self, element: HtmlElement, css: Css, characters: CharacterFormat) -> ParagraphStyle:
        """Returns the element's named style. One that looks different gets a name of its own."""
        lengths = ("margin-top", "margin-bottom", "margin-left", "text-indent")
        before_pt, after_pt, indent_pt, first_line_pt = (_points(css.get(n, "0")) for n in lengths)
        rule_color = _color(css, "border-bottom") if element.tag == "hr" else ""
        name = STYLE_NAMES.get(element.tag, "Horizontal Line")
        if element.tag == "p" and element.get("class"):
            name = element.get("class").title()
        style = ParagraphStyle(
            name, characters, before_pt, after_pt, indent_pt, first_line_pt, rule_color
        )
        variants = itertools.count(2)
        while self.styles.setdefault(style.name, style) != style:
            style = replace(style, name=f"{name} {next(variants)}")
        return style

    def _runs(self, element: HtmlElement, characters: CharacterFormat) -> Iterator[Run]:
        yield TextRun(_one_line(element.text), characters)
        for child in element.iterchildren("*"):
            css = self._css(child)
            if child.tag == "br":
                yield TextRun("\n", characters)
            elif child.tag == "img":
                width_pt, height_pt = _points(child.get("width")), _points(child.get("height"))
                number = next(self._picture_numbers)
                yield PictureRun(child.get("src"), width_pt, height_pt, child.get("alt"), number)
            else:
                if css.get("float") == "right":
                    yield TextRun("\t", characters)
                inner = _characters(css, characters)
                if "background-color" in css:
                    inner = replace(inner, is_highlighted=True)
                yield from self._runs(child, inner)
            yield TextRun(_one_line(child.tail), characters)

    def _table(self, table: HtmlElement, inherited: CharacterFormat) -> RichTable:
        css = self._css(table)
        rows = [list(row.iterchildren("td", "th")) for row in table.iter("tr")]
        return RichTable(
            shares=_column_shares(rows),
            rows=[[self._cell(cell, inherited) for cell in row] for row in rows],
            has_header=rows[0][0].tag == "th",
            padding_pt=_points(table.get("cellpadding", "2")),
            before_pt=_points(css.get("margin-top", "0")),
            after_pt=_points(css.get("margin-bottom", "0")),
        )

    def _cell(self, cell: HtmlElement, inherited: CharacterFormat) -> RichCell:
        css, align = self._css(cell), cell.get("align", "left")
        paragraphs = [
            replace(self._paragraph(each, _characters(css, inherited)), align=align)
            for each in cell.iterchildren("p")
        ]
        borders = {
            side: color
            for side in ("top", "left", "bottom", "right")
            if (color := _color(css, f"border-{side}") or _color(css, "border"))
        }
        return RichCell(
            paragraphs or [self._paragraph(cell, inherited)],
            _span(cell),
            _color(css, "background-color"),
            borders,
        )


def _css_rules(style_sheet: str) -> dict[str, Css]:
    """Returns the declarations of each selector, the later ones winning."""
    rules: dict[str, Css] = {}
    for selectors, body in re.findall(r"([^{}]+)\{([^{}]*)\}", style_sheet):
        for selector in selectors.split(","):
            rules.setdefault(selector.strip(), {}).update(_declarations(body))
    return rules


def _declarations(text: str) -> Css:
    return {name: value.strip() for name, value in re.findall(r"([\w-]+)\s*:([^;]+)", text)}


def _characters(css: Css, inherited: CharacterFormat) -> CharacterFormat:
    return replace(
        inherited,
        size_pt=_points(css.get("font-size", "0")) or inherited.size_pt,
        color=_color(css, "color") or inherited.color,
        is_bold=css["font-weight"] == "bold" if "font-weight" in css else inherited.is_bold,
        is_italic=inherited.is_italic or css.get("font-style") == "italic",
        is_struck=inherited.is_struck or css.get("text-decoration") == "line-through",
    )


def _points(length: str) -> float:
    """Converts a length in pt, or else in px, to points."""
    if length.endswith("pt"):
        return float(length.removesuffix("pt"))
    return PT_PER_PX * float(length.removesuffix("px"))


def _color(css: Css, name: str) -> str:
    return css.get(name, "").partition("#")[2].upper()


def _one_line(text: str | None) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text or "")


def _collapse_spaces(runs: list[Run]) -> list[Run]:
    """Drops the spaces that a browser would not show: doubled, or at either end of a line."""
    kept: list[Run] = []
    for run in [*runs, TextRun("\n", CharacterFormat())]:
        if isinstance(run, PictureRun):
            kept.append(run)
            continue
        last, text = kept[-1] if kept else TextRun("\n", run.characters), run.text
        if isinstance(last, TextRun) and last.text.endswith((" ", "\n", "\t")):
            text = text.lstrip(" ")
            if text in ("\n", "\t") and last.text.endswith(" "):
                kept[-1] = replace(last, text=last.text.rstrip(" "))
        if text:
            kept.append(replace(run, text=text))
    return [run for run in kept[:-1] if isinstance(run, PictureRun) or run.text]


def _span(cell: HtmlElement) -> int:
    return int(cell.get("colspan", 1))


def _column_shares(rows: list[list[HtmlElement]]) -> list[float]:
    """Columns that state no width share what is left, by the length of their longest word."""
    count = max(sum(map(_span, row)) for row in rows)
    percents, longest = [0.0] * count, [4] * count
    for row in rows:
        starts = itertools.accumulate(map(_span, row), initial=0)
        for cell, column in zip(row, starts, strict=False):
            if _span(cell) == 1:
                percents[column] = percents[column] or float(cell.get("width", "0").rstrip("%"))
                longest[column] = max([longest[column], *map(len, cell.text_content().split())])
    asked = sum(length for length, stated in zip(longest, percents, strict=True) if not stated)
    left = max(100 - sum(percents), 1)
    widths = [stated or left * n / asked for n, stated in zip(longest, percents, strict=True)]
    return [width / sum(widths) for width in widths]
