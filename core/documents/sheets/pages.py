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
from .blocks import Block, Blocks, flow
from .composing import Composed, clipped, compose, pens_shown, tables_of
from .content import Content
from .items import Box, Item, MapView, North, Scale, Sheet
from .key_map import key_map
from .options import TITLES, Series
from .paper import Paper, Rect
from .placing import Label
from .tiling import Tile, centred, fits, match_line, tiles_over

MOST_TILES = 40
COMPASS_IN = 0.85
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
    labels: dict[Series, list[Label]] = field(default_factory=dict)
    unplaced: list[tuple[str, str]] = field(default_factory=list)
    """The sheet, and the text for which it had no room."""

    def add(self, content: Content, progress: Progress) -> None:
        scale, whole = content.drawing.feet_per_inch, Bounds.of(content.ground)
        possible = [
            columns
            for columns in range(self.paper.most_columns)
            if fits(whole, self.paper.map_frame(columns), scale)
        ]
        if possible:
            left_over = self._add_single(content, possible)
        else:
            left_over = self._add_tiled(content, progress)
        while left_over:
            left_over = self._add_notes(content.series, left_over)

    def _add_single(self, content: Content, possible: list[int]) -> list[Block]:
        """The map gives up columns to the notes for as long as all of its ground still shows."""
        drawing, number = content.drawing, self._next_number(content.series)

        def beside(shown: dict[str, int]) -> list[Block]:
            return [
                *self._own(content, number),
                self.blocks.legend(shown),
                *content.blocks,
                *content.credits,
            ]

        for columns in possible:
            tile = centred(
                Bounds.of(content.ground), self.paper.map_frame(columns), drawing.feet_per_inch
            )
            shown = pens_shown(clipped(drawing.marks, tile.bounds))
            shown |= {stamp.pen: POINT for stamp in drawing.stamps} | {"slope_arrow": LINE}
            if not flow(beside(shown), self._columns(columns)).left_over:
                break
        composed = compose(drawing, tile.bounds, tile.own, self.blocks.lettering)
        flowed = flow(beside(pens_shown(composed.marks)), self._columns(columns))
        self._add_map(content, tile, composed, columns, flowed.items)
        return flowed.left_over

    def _add_tiled(self, content: Content, progress: Progress) -> list[Block]:
        scale = content.drawing.feet_per_inch
        choices = [
            (tiles_over(content.ground, self.paper.map_frame(columns), scale), columns)
            for columns in (1, 0)
        ]
        # A column for the legend is worth more sheets only if the title block leaves no room.
        is_cramped = self.room_above_title.height < 8
        tiles, columns = choices[0] if is_cramped else min(choices, key=lambda each: len(each[0]))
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
        for done, (tile, number) in enumerate(zip(tiles, numbers, strict=True)):
            progress.reach(done / len(tiles))
            drawing = replace(content.drawing, marks=[*content.drawing.marks], captions=[])
            for other, other_number in zip(tiles, numbers, strict=True):
                if line := match_line(tile, other):
                    drawing.draw("match_line", line)
                    drawing.caption(f"MATCH LINE, SEE SHEET {other_number}", line, is_required=True)
            drawing.captions += content.drawing.captions
            composed = compose(drawing, tile.bounds, tile.own, self.blocks.lettering)
            everything |= (shown := pens_shown(composed.marks))
            key = key_map(tiles, numbers, number, self.site, self.frame, self.blocks)
            beside = [*self._own(content, number), key, self.blocks.legend(shown), *content.credits]
            flowed = flow(beside, self._columns(columns), may_break=False)
            missed |= {block.title for block in flowed.left_over}
            self._add_map(content, tile, composed, columns, flowed.items)
        repeated = [self.blocks.legend(everything), *content.credits]
        return [*(block for block in repeated if block.title in missed), *content.blocks]

    def _add_map(
        self, content: Content, tile: Tile, composed: Composed, columns: int, beside: list[Item]
    ) -> None:
        series, number = content.series, self._next_number(content.series)
        bounds = Bounds.of(self.frame.to_crs(tile.bounds.box()))
        tables = tables_of(composed, number, self.frame)
        view = MapView(
            self.paper.map_frame(columns), number, bounds, tables, series is Series.LOCATION
        )
        self.sheets.append(Sheet(number, TITLES[series], [view, *self._rules(columns), *beside]))
        self.labels.setdefault(series, []).extend(composed.labels)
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
        if blocks and any(block.heights_in for block in blocks):
            title = f"{TITLES[series]}: notes and tables"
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

    def _columns(self, count: int) -> list[Rect]:
        return [self.room_above_title, *(self.paper.column(n) for n in range(count, 0, -1))]

    def _rules(self, columns: int) -> list[Item]:
        between = (Box(self.paper.column(number)) for number in range(columns + 1))
        return [*between, Box(self.paper.border, BORDER_MM)]

    def _next_number(self, series: Series) -> str:
        prefix = f"{series.value}-"
        return f"{prefix}{1 + sum(sheet.number.startswith(prefix) for sheet in self.sheets)}"
