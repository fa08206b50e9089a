"""Sets the notes, tables and legend beside a map, and flows them down the sheet's columns."""

import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ...model.pens import pens
from ...model.roles import LINE
from ...model.sheet_options import Rect
from .items import (
    CELL_MARGIN_IN,
    HEADING,
    STRONG,
    TEXT,
    Align,
    Lettering,
    SheetItem,
    SwatchItem,
    TableCell,
    TableItem,
    TextItem,
    TextStyle,
)

PADDING_IN = 0.15
GAP_IN = 0.2
SWATCH_IN = (0.62, 0.2)
CELL_EXTRA_IN = 2 * CELL_MARGIN_IN + 0.01
SLACK_IN = 0.04
NARROW_IN = 1.0
# So that one row never has to be taller than the shortest column.
MAX_LINES_IN_A_ROW = 12
TextRows = Sequence[Sequence[str]]


@dataclass(frozen=True)
class NoteBlock:
    """A titled note, table or legend, whose rows may break across columns."""

    title: str
    heights_in: list[float]
    draw: Callable[[slice, Rect], list[SheetItem]]
    """It gets a run of the rows, and the place for it."""
    header_in: float = 0
    """Repeated above each run."""
    first_row: int = 0
    """How many rows have gone into earlier columns."""

    @property
    def title_in(self) -> float:
        """The height of its title, or 0 if it has none."""
        return HEADING.pitch_in + 0.05 if self.title else 0

    def height_in(self, count: int | None = None) -> float:
        """Returns the height of so many rows, or of all, with the title and the header."""
        return self.title_in + self.header_in + sum(self.heights_in[:count])

    def items(self, count: int, room: Rect) -> list[SheetItem]:
        """Draws the title and so many rows, at the top of the room."""
        title = TextItem(replace(room, height=HEADING.pitch_in), [self.title.upper()], HEADING)
        body = replace(room, y=room.y + self.title_in, height=self.height_in(count) - self.title_in)
        rows = slice(self.first_row, self.first_row + count)
        return [*[title] * bool(self.title), *self.draw(rows, body)]

    def after(self, count: int) -> "NoteBlock":
        """Returns what is left once so many rows have been placed."""
        title = self.title and f"{self.title.removesuffix(', continued')}, continued"
        first_row = self.first_row + count
        return replace(self, title=title, heights_in=self.heights_in[count:], first_row=first_row)


@dataclass(frozen=True)
class BlockBuilder:
    """Makes blocks whose text is wrapped to the width of one column."""

    lettering: Lettering
    width_in: float

    def paragraphs(self, title: str, texts: Iterable[str], *, numbered: bool = False) -> NoteBlock:
        """Returns a block of paragraphs, which is left off the sheet if there are none."""
        rows = [[f"{n}.", text] if numbered else [text] for n, text in enumerate(texts, start=1)]
        widths_in = [0.32, self.width_in - 0.32] if numbered else [self.width_in]
        return self._cells(title, [], rows, widths_in)

    def table(self, title: str, header: Sequence[str], rows: TextRows) -> NoteBlock:
        """Returns a ruled table. A heading that starts with ">" has its column set to the right."""
        return self._cells(title, header, rows, self._widths_in(header, rows))

    def legend(self, shown: Mapping[str, int]) -> NoteBlock:
        """Returns the legend. `shown` gives each pen with the dimension that it is drawn in."""
        text_in, entries = self.width_in - SWATCH_IN[0] - 0.15, []
        for name, pen in pens().items():
            if name in shown and pen.legend:
                lines = self.lettering.wrap(pen.legend, text_in)
                symbol_in = max(pen.size_mm / 25.4 + 0.04, 0.34 if pen.edge else 0.26)
                entries.append((name, lines, max(len(lines) * TEXT.pitch_in + 0.08, symbol_in)))

        def draw(rows: slice, place: Rect) -> list[SheetItem]:
            items, y = list[SheetItem](), place.y
            for name, lines, height_in in entries[rows]:
                swatch = Rect(place.x + 0.03, y + (height_in - SWATCH_IN[1]) / 2, *SWATCH_IN)
                items.append(SwatchItem(swatch, name, shown[name]))
                if letters := pens()[name].letters:
                    wide_in, high_in = self.lettering.width_in(letters) + 0.05, 0.13
                    x_in, y_in = (swatch.width - wide_in) / 2, (swatch.height - high_in) / 2
                    gap = Rect(swatch.x + x_in, swatch.y + y_in, wide_in, high_in)
                    items.append(TextItem(gap, [letters], TEXT, "center", shown[name] >= LINE))
                items.append(TextItem(Rect(place.right - text_in, y, text_in, height_in), lines))
                y += height_in
            return items

        return NoteBlock("Legend", [height_in for *_, height_in in entries], draw)

    def _widths_in(self, header: Sequence[str], rows: TextRows) -> list[float]:
        """Narrow columns get what they need, and the widest share what is left."""
        extra_in = CELL_EXTRA_IN + SLACK_IN + 0.005
        width_in = self.lettering.width_in
        wanted_in = [
            extra_in
            + max(
                [width_in(word, STRONG) for word in heading.removeprefix(">").split(" ")]
                + [width_in(line) for text in texts for line in text.split("\n")]
            )
            for heading, *texts in zip(header, *rows, strict=True)
        ]
        widths_in, sharing = wanted_in.copy(), set(range(len(header)))
        while sharing:
            left_in = self.width_in - sum(w for n, w in enumerate(widths_in) if n not in sharing)
            weight = sum(wanted_in[n] ** 0.5 for n in sharing)
            shares_in = {n: left_in * wanted_in[n] ** 0.5 / weight for n in sharing}
            narrow_in = min(NARROW_IN, left_in / len(sharing))
            if not (served := {n for n in sharing if wanted_in[n] <= max(shares_in[n], narrow_in)}):
                return [shares_in.get(n, each_in) for n, each_in in enumerate(widths_in)]
            sharing -= served
        spare_in = self.width_in - sum(widths_in)
        return [each_in + spare_in / len(header) for each_in in widths_in]

    def _cells(
        self, title: str, header: Sequence[str], rows: TextRows, widths_in: list[float]
    ) -> NoteBlock:
        """Wraps the cells. Only a table that has a header is ruled."""
        wrap, headings = self.lettering.wrap, header or [""] * len(widths_in)
        aligns: list[Align] = ["right" if text.startswith(">") else "left" for text in headings]

        def wrapped(texts: Iterable[str], style: TextStyle) -> list[TableCell]:
            return [
                TableCell(wrap(text, width - CELL_EXTRA_IN - SLACK_IN, style), style, align)
                for text, width, align in zip(texts, widths_in, aligns, strict=True)
            ]

        def height_in(row: list[TableCell]) -> float:
            return max(len(cell.lines) for cell in row) * TEXT.pitch_in + CELL_EXTRA_IN - 0.02

        head = [wrapped((text.removeprefix(">") for text in header), STRONG)] if header else []
        body = [
            [replace(cell, lines=cell.lines[start : start + MAX_LINES_IN_A_ROW]) for cell in row]
            for row in (wrapped(texts, TEXT) for texts in rows)
            for start in range(0, max(len(cell.lines) for cell in row), MAX_LINES_IN_A_ROW)
        ]

        def draw(run: slice, place: Rect) -> list[SheetItem]:
            shown = [*head, *body[run]]
            return [TableItem(place, widths_in, list(map(height_in, shown)), shown, bool(header))]

        return NoteBlock(title, list(map(height_in, body)), draw, sum(map(height_in, head)))


def flow_blocks(
    blocks: Sequence[NoteBlock], columns: Sequence[Rect], *, may_break: bool = True
) -> tuple[list[SheetItem], list[NoteBlock]]:
    """Places blocks down the columns, in order. Returns their items, and what found no room.

    A tall block breaks across columns. Without `may_break`, each goes whole into the first column
    that has room for it.
    """
    waiting, items = [block for block in blocks if block.heights_in], list[SheetItem]()
    rooms = [column.inset(PADDING_IN) for column in columns]
    tallest_in = max(room.height for room in rooms)
    for room in rooms:
        y, at = room.y, 0
        while at < len(waiting):
            block = waiting[at]
            left_in = room.bottom - y - block.title_in - block.header_in
            count = sum(used_in <= left_in for used_in in itertools.accumulate(block.heights_in))
            is_whole = count == len(block.heights_in)
            if is_whole or (count and may_break and block.height_in() > tallest_in / 2):
                items += block.items(count, replace(room, y=y))
                y += block.height_in(count) + GAP_IN
                waiting[at : at + 1] = [] if is_whole else [block.after(count)]
            else:
                at = len(waiting) if may_break else at + 1
    return items, waiting
