"""Lays one map out on its sheets, with match lines and a key map where it takes more than one."""

import itertools
import math
from dataclasses import dataclass, field, replace

import shapely
from shapely import Geometry

from ...errors import InputError
from ...model.grid import Bounds
from ...model.roles import LINE, POINT
from ...model.sheet_options import SERIES_TITLES, MapSeries, Paper, Rect
from ...model.working_crs import WorkingCrs
from ...progress import Progress
from ...text import message
from . import notes
from .columns import BlockBuilder, FlowedBlocks, NoteBlock, flow_blocks
from .composing import ComposedMap, clipped, compose, map_tables, pens_shown
from .drawing import MapDrawing
from .items import (
    STRONG,
    TEXT,
    BoxItem,
    MapItem,
    NorthArrowItem,
    PlanSheet,
    ScaleBarItem,
    SheetItem,
)
from .label_placement import PlacedLabel

# Each sheet shows this much beyond its match lines.
OVERLAP_IN = 0.55

MIN_KEY_MAP_HEIGHT_IN, KEY_MAP_ROW_IN = 1.7, 0.45

MAX_TILES = 40
COMPASS_IN = 0.85
MIN_ROOM_FOR_A_LEGEND_IN = 9
BORDER_MM = 0.7


@dataclass(frozen=True)
class MapContent:
    """One map and its notes, ready to be laid out on as many sheets as it takes."""

    series: MapSeries
    drawing: MapDrawing
    extent: Geometry
    """All that the sheets must take in."""
    credits: list[NoteBlock]
    """Datums and sources, repeated on each sheet that has room."""
    blocks: list[NoteBlock] = field(default_factory=list)


@dataclass(frozen=True)
class SheetTile:
    """The ground that one sheet shows, in feet, and the frame on paper that shows it."""

    on_sheet: Rect
    bounds: Bounds
    own: Geometry
    """The part inside its match lines."""
    place: tuple[int, int] = (0, 0)
    """Row and column."""


def fits(extent: Bounds, frame: Rect, feet_per_inch: float) -> bool:
    """Tells whether the ground fits the frame at this scale."""
    return (
        extent.width_ft <= frame.width * feet_per_inch
        and extent.height_ft <= frame.height * feet_per_inch
    )


def centred(extent: Bounds, frame: Rect, feet_per_inch: float) -> SheetTile:
    """Returns the tile that fills the frame at this scale, with the ground at its middle."""
    x, y = (extent.west + extent.east) / 2, (extent.south + extent.north) / 2
    half_width_ft, half_height_ft = (
        side * feet_per_inch / 2 for side in (frame.width, frame.height)
    )
    bounds = Bounds(x - half_width_ft, y - half_height_ft, x + half_width_ft, y + half_height_ft)
    return SheetTile(frame, bounds, bounds.box())


def tiles_over(extent: Geometry, frame: Rect, feet_per_inch: float) -> list[SheetTile]:
    """Covers the ground with tiles in reading order, leaving out any that would show none of it."""
    whole = Bounds.of(extent)
    if fits(whole, frame, feet_per_inch):
        return [centred(whole, frame, feet_per_inch)]
    overlap_ft = OVERLAP_IN * feet_per_inch
    xs = _cuts(whole.west, whole.east, frame.width * feet_per_inch, overlap_ft)
    ys = _cuts(whole.south, whole.north, frame.height * feet_per_inch, overlap_ft)[::-1]
    tiles = []
    shapely.prepare(extent)
    for row, column in itertools.product(range(len(ys) - 1), range(len(xs) - 1)):
        share = Bounds(xs[column], ys[row + 1], xs[column + 1], ys[row])
        if extent.intersects(share.box()):
            seen = centred(share, frame, feet_per_inch).bounds
            # Where there is no neighbour, the sheet runs on to its frame.
            own = Bounds(
                *(
                    far if edge == end else edge
                    for edge, end, far in zip(share, whole, seen, strict=True)
                )
            )
            shown = own.grown(overlap_ft).within(seen)
            sides_ft = (
                shown.west - seen.west,
                seen.north - shown.north,
                shown.width_ft,
                shown.height_ft,
            )
            x, y, width, height = (side_ft / feet_per_inch for side_ft in sides_ft)
            on_sheet = Rect(frame.x + x, frame.y + y, width, height)
            tiles.append(SheetTile(on_sheet, shown, own.box(), (row, column)))
    return tiles


def match_line(tile: SheetTile, other: SheetTile) -> Geometry | None:
    """Returns the edge that two tiles share, or None unless they are side by side."""
    (row, column), (other_row, other_column) = tile.place, other.place
    west, south, east, north = tile.own.bounds
    edges = {
        (0, 1): [(east, south), (east, north)],
        (0, -1): [(west, south), (west, north)],
        (1, 0): [(west, south), (east, south)],
        (-1, 0): [(west, north), (east, north)],
    }
    edge = edges.get((other_row - row, other_column - column))
    return shapely.LineString(edge) if edge else None


def _cuts(start_ft: float, end_ft: float, frame_ft: float, overlap_ft: float) -> list[float]:
    """Cuts one axis into equal parts that each fit a sheet with its overlaps."""
    length_ft = end_ft - start_ft
    count = 1 if length_ft <= frame_ft else math.ceil(length_ft / (frame_ft - 2 * overlap_ft))
    return [*(start_ft + length_ft * part / count for part in range(count)), end_ft]


def key_map(
    tiles: list[SheetTile],
    numbers: list[str],
    current: str,
    site: Geometry,
    crs: WorkingCrs,
    blocks: BlockBuilder,
) -> NoteBlock:
    """Returns the small map that shows where the `current` sheet lies among its neighbours."""
    whole = Bounds.of(*(tile.own for tile in tiles))
    whole = whole.grown(0.02 * max(whole.width_ft, whole.height_ft))
    height_in = min(
        max(MIN_KEY_MAP_HEIGHT_IN, KEY_MAP_ROW_IN * len({tile.place[0] for tile in tiles})), 4
    )

    def draw(rows: range, place: Rect) -> list[SheetItem]:
        drawing = MapDrawing(max(whole.width_ft / place.width, whole.height_ft / place.height))
        drawing.draw("key_site", site)
        labels = []
        for tile, number in zip(tiles, numbers, strict=True):
            drawing.draw("key_current" if number == current else "key_sheet", tile.own)
            room_in = Bounds.of(tile.own).width_ft / drawing.feet_per_inch
            is_roomy = blocks.lettering.width_in(number, STRONG) + 0.1 < room_in
            text, middle = number if is_roomy else number.partition("-")[2], tile.own.centroid
            style = STRONG if number == current else TEXT
            labels.append(
                PlacedLabel([text], style, shapely.get_coordinates(middle)[0], 0, shapely.Polygon())
            )
        bounds = Bounds.of(crs.to_crs(centred(whole, place, drawing.feet_per_inch).own))
        name = f"{current} key"
        return [
            MapItem(
                place,
                name,
                bounds,
                map_tables(ComposedMap(drawing.marks, labels, [], []), name, crs),
            )
        ]

    return NoteBlock("Key map", [height_in], draw)


@dataclass
class SheetPages:
    """Collects the sheets of a set. They lack their title blocks, which need the final count."""

    paper: Paper
    blocks: BlockBuilder
    room_above_title: Rect
    crs: WorkingCrs
    site: Geometry
    sheets: list[PlanSheet] = field(default_factory=list)
    lettered: dict[MapSeries, list[ComposedMap]] = field(default_factory=dict)
    unplaced: list[tuple[str, str]] = field(default_factory=list)
    """The sheet, and the text for which it had no room."""

    def add(self, content: MapContent, progress: Progress) -> None:
        """Adds a map's sheets, and after them sheets for any notes that did not fit beside it."""
        progress.report(0)
        scale, whole = content.drawing.feet_per_inch, Bounds.of(content.extent)
        possible = [
            columns
            for columns in range(self.paper.max_columns)
            if fits(whole, self.paper.map_frame(columns), scale)
        ]
        if possible:
            left_over = self._add_single(content, possible, progress)
        else:
            left_over = self._add_tiled(content, progress)
        while left_over:
            left_over = self._add_notes(content.series, left_over)

    def _add_single(
        self, content: MapContent, possible: list[int], progress: Progress
    ) -> list[NoteBlock]:
        """The map gives up columns to the notes for as long as all of its ground still shows."""
        drawing, number = content.drawing, self._next_number(content.series)
        own, others = self._own(content, number), [*content.blocks, *content.credits]
        for columns in possible:
            frame = self.paper.map_frame(columns)
            tile = centred(Bounds.of(content.extent), frame, drawing.feet_per_inch)
            shown = pens_shown(clipped(drawing.marks, tile.bounds))
            shown |= {stamp.pen: POINT for stamp in drawing.numbered_symbols} | {
                "slope_arrow": LINE
            }
            if not flow_blocks(
                [*own, self.blocks.legend(shown), *others], self._columns(columns)
            ).left_over:
                break
        composed = compose(drawing, tile.bounds, tile.own, self.blocks.lettering, progress)
        others.insert(0, self.blocks.legend(pens_shown(composed.marks)))
        flowed = _balanced([*own, *others], self._columns(columns))
        if flowed.left_over:
            own.insert(1, self._see(f"{content.series.value}-2"))
            flowed = flow_blocks([*own, *others], self._columns(columns), may_break=False)
        self._add_map(content, tile, composed, columns, flowed.items)
        return flowed.left_over

    def _add_tiled(self, content: MapContent, progress: Progress) -> list[NoteBlock]:
        scale = content.drawing.feet_per_inch
        # A column for the key map and the legend, if the title block leaves them no room.
        columns = int(self.room_above_title.height < MIN_ROOM_FOR_A_LEGEND_IN)
        tiles = tiles_over(content.extent, self.paper.map_frame(columns), scale)
        if len(tiles) > MAX_TILES:
            raise InputError(
                "At {scale} ft per inch ({SCALE}) this site takes {count} sheets of {size} for "
                "one map, and {most} is the most: choose a smaller scale or larger paper.",
                scale=f"{scale:g}",
                count=len(tiles),
                size=self.paper.name,
                most=MAX_TILES,
            )
        numbers = [f"{content.series.value}-{count}" for count in range(1, len(tiles) + 1)]
        everything: dict[str, int] = {}
        missed: set[str] = set()
        waiting, notes_number = content.blocks, f"{content.series.value}-{len(tiles) + 1}"
        for done, (tile, number) in enumerate(zip(tiles, numbers, strict=True)):
            progress.report(done / len(tiles))
            drawing = _with_match_lines(
                content.drawing, tile, dict(zip(numbers, tiles, strict=True))
            )
            composed = compose(drawing, tile.bounds, tile.own, self.blocks.lettering, progress)
            everything |= (shown := pens_shown(composed.marks))
            key = key_map(tiles, numbers, number, self.site, self.crs, self.blocks)
            compass, diggers = self._own(content, number)
            beside = [diggers, key, self.blocks.legend(shown), *content.credits]
            flowed = flow_blocks(
                [compass, *beside, *waiting], self._columns(columns), may_break=False
            )
            if done or flowed.left_over:
                see = self._see(notes_number if waiting else numbers[0])
                flowed = flow_blocks(
                    [compass, see, *beside], self._columns(columns), may_break=False
                )
            else:
                waiting = []
            missed |= {block.title for block in flowed.left_over}
            self._add_map(content, tile, composed, columns, flowed.items)
        repeated = [self.blocks.legend(everything), *content.credits]
        return [*(block for block in repeated if block.title in missed), *waiting]

    def _add_map(
        self,
        content: MapContent,
        tile: SheetTile,
        composed: ComposedMap,
        columns: int,
        beside: list[SheetItem],
    ) -> None:
        series, number = content.series, self._next_number(content.series)
        bounds = Bounds.of(self.crs.to_crs(tile.bounds.box()))
        tables = map_tables(composed, number, self.crs)
        view = MapItem(tile.on_sheet, number, bounds, tables, series is MapSeries.LOCATION)
        self.sheets.append(
            PlanSheet(number, SERIES_TITLES[series], [view, *self._rules(columns), *beside])
        )
        self.lettered.setdefault(series, []).append(composed)
        self.unplaced += [(number, text) for text in composed.unplaced]

    def _add_notes(self, series: MapSeries, blocks: list[NoteBlock]) -> list[NoteBlock]:
        """Adds a sheet of notes, whose columns run from the left and end above the title block."""
        count, border = self.paper.max_columns, self.paper.border
        first = self.paper.column(count)
        shift_in = border.x - first.x
        columns = [
            replace(column := self.paper.column(number), x=column.x + shift_in * number / count)
            for number in range(count, 0, -1)
        ]
        flowed = flow_blocks(blocks, [*columns, self.room_above_title])
        if any(block.heights_in for block in blocks):
            title = message("{map}: notes and tables", map=SERIES_TITLES[series])
            items = [*self._rules(0), *flowed.items]
            self.sheets.append(PlanSheet(self._next_number(series), title, items))
        return flowed.left_over

    def _own(self, content: MapContent, number: str) -> list[NoteBlock]:
        def compass(rows: range, place: Rect) -> list[SheetItem]:
            bar = Rect(place.x + 0.75, place.y, place.width - 0.75, place.height)
            return [
                NorthArrowItem(replace(place, x=place.x + 0.1, width=0.34), number),
                ScaleBarItem(bar, number, content.drawing.feet_per_inch),
            ]

        return [NoteBlock("", [COMPASS_IN], compass), notes.diggers_hotline_note(self.blocks)]

    def _see(self, number: str) -> NoteBlock:
        return self.blocks.paragraphs("", [f"Notes and tables: see sheet {number}."])

    def _columns(self, count: int) -> list[Rect]:
        return [self.room_above_title, *(self.paper.column(n) for n in range(count, 0, -1))]

    def _rules(self, columns: int) -> list[SheetItem]:
        between = (BoxItem(self.paper.column(number)) for number in range(columns + 1))
        return [*between, BoxItem(self.paper.border, BORDER_MM)]

    def _next_number(self, series: MapSeries) -> str:
        prefix = f"{series.value}-"
        return f"{prefix}{1 + sum(sheet.number.startswith(prefix) for sheet in self.sheets)}"


def _with_match_lines(
    drawing: MapDrawing, tile: SheetTile, by_number: dict[str, SheetTile]
) -> MapDrawing:
    joined = replace(drawing, marks=[*drawing.marks], line_labels=[])
    for number, other in by_number.items():
        if line := match_line(tile, other):
            joined.draw("match_line", line)
            joined.label_line(f"MATCH LINE, SEE SHEET {number}", line, is_required=True)
    joined.line_labels += drawing.line_labels
    return joined


def _balanced(blocks: list[NoteBlock], columns: list[Rect]) -> FlowedBlocks:
    """Makes the side columns about equally long, so that none stands empty beside a full one."""
    first, *others = columns
    for share in (0.5, 0.6, 0.7, 0.8, 0.9) if len(others) > 1 else ():
        shorter = [replace(column, height=share * column.height) for column in others]
        if not (flowed := flow_blocks(blocks, [first, *shorter], may_break=False)).left_over:
            return flowed
    return flow_blocks(blocks, columns)
