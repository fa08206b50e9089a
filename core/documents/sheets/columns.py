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
)

PADDING_IN = 0.15
GAP_IN = 0.2
SWATCH_IN = (0.62, 0.2)
CELL_EXTRA_IN = 2 * CELL_MARGIN_IN + 0.01
SLACK_IN = 0.04
NARROW_IN = 1.0
# So that one row never has to be taller than the shortest column.
MAX_LINES_IN_A_ROW = 12


@dataclass(frozen=True)
class NoteBlock:
    """A titled note, table or legend, whose rows may break across columns.

    `draw` gets a run of the rows, and the place for it.
    """

    title: str
    heights_in: list[float]
    draw: Callable[[range, Rect], list[SheetItem]]
    header_in: float = 0
    """Repeated above each run."""

    @property
    def title_in(self) -> float:
        """The height of its title, or 0 if it has none."""
        return HEADING.pitch_in + 0.05 if self.title else 0

    def height_in(self, rows: range | None = None) -> float:
        """Returns the height of these rows, or of all, with the title and the header."""
        run = self.heights_in if rows is None else self.heights_in[rows.start : rows.stop]
        return self.title_in + self.header_in + sum(run)


@dataclass(frozen=True)
class BlockBuilder:
    """Makes blocks whose text is wrapped to the width of one column."""

    lettering: Lettering
    width_in: float

    def paragraphs(self, title: str, texts: Iterable[str], *, numbered: bool = False) -> NoteBlock:
        """Returns a block of paragraphs, which is left off the sheet if there are none."""
        rows = [[f"{n}.", text] if numbered else [text] for n, text in enumerate(texts, start=1)]
        widths_in = [0.32, self.width_in - 0.32] if numbered else [self.width_in]
        return self._cells(title, None, rows, widths_in, ["left"] * len(widths_in), False)

    def table(self, title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> NoteBlock:
        """Returns a ruled table. A heading that starts with ">" has its column set to the right."""
        aligns: list[Align] = ["right" if text.startswith(">") else "left" for text in header]
        header = [text.removeprefix(">") for text in header]
        return self._cells(title, header, rows, self._widths_in(header, rows), aligns, True)

    def legend(self, shown: Mapping[str, int]) -> NoteBlock:
        """Returns the legend. `shown` gives each pen with the dimension that it is drawn in."""
        names = [name for name, pen in pens().items() if name in shown and pen.legend]
        text_in = self.width_in - SWATCH_IN[0] - 0.15
        texts = [self.lettering.wrap(pens()[name].legend, text_in) for name in names]
        heights_in = [
            max(
                len(lines) * TEXT.pitch_in + 0.08,
                pens()[name].size_mm / 25.4 + 0.04,
                0.34 if pens()[name].edge else 0.26,
            )
            for name, lines in zip(names, texts, strict=True)
        ]

        def draw(rows: range, place: Rect) -> list[SheetItem]:
            items: list[SheetItem] = []
            y = place.y
            for row in rows:
                name, height_in = names[row], heights_in[row]
                swatch = Rect(place.x + 0.03, y + (height_in - SWATCH_IN[1]) / 2, *SWATCH_IN)
                items.append(SwatchItem(swatch, name, shown[name]))
                if letters := pens()[name].letters:
                    items.append(self._letters_on(swatch, letters, shown[name]))
                items.append(
                    TextItem(Rect(place.right - text_in, y, text_in, height_in), texts[row])
                )
                y += height_in
            return items

        return NoteBlock("Legend", heights_in, draw)

    def _letters_on(self, swatch: Rect, letters: str, dimension: int) -> TextItem:
        width_in, height_in = self.lettering.width_in(letters) + 0.05, 0.13
        x, y = swatch.x + (swatch.width - width_in) / 2, swatch.y + (swatch.height - height_in) / 2
        return TextItem(
            Rect(x, y, width_in, height_in), [letters], TEXT, "center", dimension >= LINE
        )

    def _widths_in(self, header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[float]:
        """Narrow columns get what they need, and the widest share what is left."""
        extra_in = CELL_EXTRA_IN + SLACK_IN + 0.005
        width_in = self.lettering.width_in
        wanted_in = [
            extra_in
            + max(
                [width_in(word, STRONG) for word in heading.split(" ")]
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
        self,
        title: str,
        header: Sequence[str] | None,
        rows: Sequence[Sequence[str]],
        widths_in: list[float],
        aligns: list[Align],
        is_ruled: bool,
    ) -> NoteBlock:
        def wrapped(texts: Sequence[str], is_header: bool = False) -> list[TableCell]:
            style = STRONG if is_header else TEXT
            return [
                TableCell(
                    self.lettering.wrap(text, width - CELL_EXTRA_IN - SLACK_IN, style), style, align
                )
                for text, width, align in zip(texts, widths_in, aligns, strict=True)
            ]

        def height_in(row: list[TableCell]) -> float:
            return max(len(cell.lines) for cell in row) * TEXT.pitch_in + CELL_EXTRA_IN - 0.02

        head = [wrapped(header, is_header=True)] if header and rows else []
        body = [piece for texts in rows for piece in _in_pieces(wrapped(texts))]

        def draw(run: range, place: Rect) -> list[SheetItem]:
            shown = [*head, *body[run.start : run.stop]]
            return [TableItem(place, widths_in, list(map(height_in, shown)), shown, is_ruled)]

        return NoteBlock(title, list(map(height_in, body)), draw, sum(map(height_in, head)))


def _in_pieces(row: list[TableCell]) -> list[list[TableCell]]:
    starts = range(0, max(len(cell.lines) for cell in row), MAX_LINES_IN_A_ROW)
    return [
        [replace(cell, lines=cell.lines[start : start + MAX_LINES_IN_A_ROW]) for cell in row]
        for start in starts
    ]


@dataclass(frozen=True)
class FlowedBlocks:
    """The items that were placed, and the blocks or ends of blocks that found no room."""

    items: list[SheetItem]
    left_over: list[NoteBlock]


def flow_blocks(
    blocks: Sequence[NoteBlock], columns: Sequence[Rect], *, may_break: bool = True
) -> FlowedBlocks:
    """Places blocks down the columns, in order, breaking a tall one across them.

    Without `may_break`, each goes whole into the first column that has room for it.
    """
    waiting = [(block, 0) for block in blocks if block.heights_in]
    items: list[SheetItem] = []
    rooms = [column.inset(PADDING_IN) for column in columns]
    tallest_in = max(room.height for room in rooms)
    for room in rooms:
        y, at = room.y, 0
        while at < len(waiting):
            block, start = waiting[at]
            rows = _fitting(block, start, room.bottom - y)
            is_whole = rows.stop == len(block.heights_in)
            is_tall = block.height_in(range(start, len(block.heights_in))) > tallest_in / 2
            if is_whole or (rows and is_tall and may_break):
                items += _drawn(block, rows, replace(room, y=y))
                y += block.height_in(rows) + GAP_IN
                waiting[at : at + 1] = [] if is_whole else [(block, rows.stop)]
            else:
                at = len(waiting) if may_break else at + 1
    return FlowedBlocks(items, [_rest(block, start) for block, start in waiting])


def _fitting(block: NoteBlock, start: int, height_in: float) -> range:
    room_in = height_in - block.title_in - block.header_in
    used_in = itertools.accumulate(block.heights_in[start:])
    return range(start, start + sum(used <= room_in for used in used_in))


def _drawn(block: NoteBlock, rows: range, place: Rect) -> list[SheetItem]:
    body = Rect(
        place.x, place.y + block.title_in, place.width, block.height_in(rows) - block.title_in
    )
    title = _continued(block.title) if rows.start else block.title
    heading = TextItem(replace(place, height=HEADING.pitch_in), [title.upper()], HEADING)
    return [*[heading] * bool(block.title), *block.draw(rows, body)]


def _rest(block: NoteBlock, start: int) -> NoteBlock:
    if not start:
        return block
    return NoteBlock(
        _continued(block.title),
        block.heights_in[start:],
        lambda rows, place: block.draw(range(rows.start + start, rows.stop + start), place),
        block.header_in,
    )


def _continued(title: str) -> str:
    return f"{title.removesuffix(', continued')}, continued"
