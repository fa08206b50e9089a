"""Lays one map out on its sheets, with its notes beside it or on sheets of their own."""

from dataclasses import dataclass, field, replace

from shapely import Geometry

from ...errors import InputError
from ...model.frame import Frame
from ...model.grid import Bounds
from ...model.shapes import LINE, POINT
from ...progress import Progress
from ...text import say
from . import notes
from .blocks import Block, Blocks, Flowed, flow
from .composing import Composed, clipped, compose, pens_shown, tables_of
from .content import Content
from .drawing import Drawing
from .items import Box, Item, MapView, North, Scale, Sheet
from .key_map import key_map
from .options import TITLES, Series
from .paper import Paper, Rect
from .tiling import Tile, centred, fits, match_line, tiles_over

MOST_TILES = 40
COMPASS_IN = 0.85
LEAST_ROOM_FOR_A_LEGEND_IN = 9
BORDER_MM = 0.7


@dataclass
class Pages:
    """Its sheets lack their title blocks, which need the count of the whole set."""

    paper: Paper
    blocks: Blocks
    room_above_title: Rect
    frame: Frame
    site: Geometry
    sheets: list[Sheet] = field(default_factory=list)
    lettered: dict[Series, list[Composed]] = field(default_factory=dict)
    unplaced: list[tuple[str, str]] = field(default_factory=list)
    """The sheet, and the text for which it had no room."""

    def add(self, content: Content, progress: Progress) -> None:
        progress.reach(0)
        scale, whole = content.drawing.feet_per_inch, Bounds.of(content.ground)
        possible = [
            columns
            for columns in range(self.paper.most_columns)
            if fits(whole, self.paper.map_frame(columns), scale)
        ]
        if possible:
            left_over = self._add_single(content, possible, progress)
        else:
            left_over = self._add_tiled(content, progress)
        while left_over:
            left_over = self._add_notes(content.series, left_over)

    def _add_single(self, content: Content, possible: list[int], progress: Progress) -> list[Block]:
        """The map gives up columns to the notes for as long as all of its ground still shows."""
        drawing, number = content.drawing, self._next_number(content.series)
        own, others = self._own(content, number), [*content.blocks, *content.credits]
        for columns in possible:
            frame = self.paper.map_frame(columns)
            tile = centred(Bounds.of(content.ground), frame, drawing.feet_per_inch)
            shown = pens_shown(clipped(drawing.marks, tile.bounds))
            shown |= {stamp.pen: POINT for stamp in drawing.stamps} | {"slope_arrow": LINE}
            if not flow(
                [*own, self.blocks.legend(shown), *others], self._columns(columns)
            ).left_over:
                break
        composed = compose(drawing, tile.bounds, tile.own, self.blocks.lettering, progress)
        others.insert(0, self.blocks.legend(pens_shown(composed.marks)))
        flowed = _balanced([*own, *others], self._columns(columns))
        if flowed.left_over:
            own.insert(1, self._see(f"{content.series.value}-2"))
            flowed = flow([*own, *others], self._columns(columns), may_break=False)
        self._add_map(content, tile, composed, columns, flowed.items)
        return flowed.left_over

    def _add_tiled(self, content: Content, progress: Progress) -> list[Block]:
        scale = content.drawing.feet_per_inch
        # A column for the key map and the legend, if the title block leaves them no room.
        columns = int(self.room_above_title.height < LEAST_ROOM_FOR_A_LEGEND_IN)
        tiles = tiles_over(content.ground, self.paper.map_frame(columns), scale)
        if len(tiles) > MOST_TILES:
            raise InputError(
                say(
                    "At {scale} ft per inch (SCALE) this site takes {count} sheets of {size} for "
                    "one map, and {most} is the most: choose a smaller scale or larger paper.",
                    scale=f"{scale:g}",
                    count=len(tiles),
                    size=self.paper.name,
                    most=MOST_TILES,
                )
            )
        numbers = [f"{content.series.value}-{count}" for count in range(1, len(tiles) + 1)]
        everything: dict[str, int] = {}
        missed: set[str] = set()
        waiting, notes_number = content.blocks, f"{content.series.value}-{len(tiles) + 1}"
        for done, (tile, number) in enumerate(zip(tiles, numbers, strict=True)):
            progress.reach(done / len(tiles))
            drawing = _with_match_lines(
                content.drawing, tile, dict(zip(numbers, tiles, strict=True))
            )
            composed = compose(drawing, tile.bounds, tile.own, self.blocks.lettering, progress)
            everything |= (shown := pens_shown(composed.marks))
            key = key_map(tiles, numbers, number, self.site, self.frame, self.blocks)
            compass, diggers = self._own(content, number)
            beside = [diggers, key, self.blocks.legend(shown), *content.credits]
            flowed = flow([compass, *beside, *waiting], self._columns(columns), may_break=False)
            if done or flowed.left_over:
                see = self._see(notes_number if waiting else numbers[0])
                flowed = flow([compass, see, *beside], self._columns(columns), may_break=False)
            else:
                waiting = []
            missed |= {block.title for block in flowed.left_over}
            self._add_map(content, tile, composed, columns, flowed.items)
        repeated = [self.blocks.legend(everything), *content.credits]
        return [*(block for block in repeated if block.title in missed), *waiting]

    def _add_map(
        self, content: Content, tile: Tile, composed: Composed, columns: int, beside: list[Item]
    ) -> None:
        series, number = content.series, self._next_number(content.series)
        bounds = Bounds.of(self.frame.to_crs(tile.bounds.box()))
        tables = tables_of(composed, number, self.frame)
        view = MapView(tile.on_sheet, number, bounds, tables, series is Series.LOCATION)
        self.sheets.append(Sheet(number, TITLES[series], [view, *self._rules(columns), *beside]))
        self.lettered.setdefault(series, []).append(composed)
        self.unplaced += [(number, text) for text in composed.unplaced]

    def _add_notes(self, series: Series, blocks: list[Block]) -> list[Block]:
        """From the left, ending above the title block."""
        count, border = self.paper.most_columns, self.paper.border
        first = self.paper.column(count)
        shift_in = border.x - first.x
        columns = [
            replace(column := self.paper.column(number), x=column.x + shift_in * number / count)
            for number in range(count, 0, -1)
        ]
        flowed = flow(blocks, [*columns, self.room_above_title])
        if any(block.heights_in for block in blocks):
            title = say("{map}: notes and tables", map=TITLES[series])
            items = [*self._rules(0), *flowed.items]
            self.sheets.append(Sheet(self._next_number(series), title, items))
        return flowed.left_over

    def _own(self, content: Content, number: str) -> list[Block]:
        def compass(rows: range, place: Rect) -> list[Item]:
            bar = Rect(place.x + 0.75, place.y, place.width - 0.75, place.height)
            return [
                North(replace(place, x=place.x + 0.1, width=0.34), number),
                Scale(bar, number, content.drawing.feet_per_inch),
            ]

        return [Block("", [COMPASS_IN], compass), notes.diggers(self.blocks)]

    def _see(self, number: str) -> Block:
        return self.blocks.paragraphs("", [f"Notes and tables: see sheet {number}."])

    def _columns(self, count: int) -> list[Rect]:
        return [self.room_above_title, *(self.paper.column(n) for n in range(count, 0, -1))]

    def _rules(self, columns: int) -> list[Item]:
        between = (Box(self.paper.column(number)) for number in range(columns + 1))
        return [*between, Box(self.paper.border, BORDER_MM)]

    def _next_number(self, series: Series) -> str:
        prefix = f"{series.value}-"
        return f"{prefix}{1 + sum(sheet.number.startswith(prefix) for sheet in self.sheets)}"


def _with_match_lines(drawing: Drawing, tile: Tile, by_number: dict[str, Tile]) -> Drawing:
    joined = replace(drawing, marks=[*drawing.marks], captions=[])
    for number, other in by_number.items():
        if line := match_line(tile, other):
            joined.draw("match_line", line)
            joined.caption(f"MATCH LINE, SEE SHEET {number}", line, is_required=True)
    joined.captions += drawing.captions
    return joined


def _balanced(blocks: list[Block], columns: list[Rect]) -> Flowed:
    """With the side columns about equally long, so that none stands empty beside a full one."""
    first, *others = columns
    for share in (0.5, 0.6, 0.7, 0.8, 0.9) if len(others) > 1 else ():
        shorter = [replace(column, height=share * column.height) for column in others]
        if not (flowed := flow(blocks, [first, *shorter], may_break=False)).left_over:
            return flowed
    return flow(blocks, columns)
