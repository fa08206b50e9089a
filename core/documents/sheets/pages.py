"""Lays one map out on its sheets, with match lines and a key map where it takes more than one."""

import itertools
import math
from dataclasses import dataclass, field, replace

import shapely
from shapely import Geometry

from ...errors import InputError
from ...model.grid import Bounds
from ...model.roles import LINE, POINT
from ...model.sheet_options import MapSeries, Rect
from ...progress import Progress
from ...text import message
from .columns import NoteBlock, flow_blocks
from .composing import ComposedMap, clipped, compose, map_tables, pens_shown
from .drawing import MapDrawing, SheetContext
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
DIGGERS = (
    "Call Diggers Hotline at 811 or 1-800-242-8511 at least three working days before you dig."
)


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
    width_ft, height_ft = frame.width * feet_per_inch, frame.height * feet_per_inch
    return extent.width_ft <= width_ft and extent.height_ft <= height_ft


def centred(extent: Bounds, frame: Rect, feet_per_inch: float) -> SheetTile:
    """Returns the tile that fills the frame at this scale, with the ground at its middle."""
    x, y = (extent.west + extent.east) / 2, (extent.south + extent.north) / 2
    east_ft, north_ft = frame.width * feet_per_inch / 2, frame.height * feet_per_inch / 2
    bounds = Bounds(x - east_ft, y - north_ft, x + east_ft, y + north_ft)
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
            edges = zip(share, whole, seen, strict=True)
            own = Bounds(*(far if edge == end else edge for edge, end, far in edges))
            shown = own.grown(overlap_ft).within(seen)
            corner_ft = shown.west - seen.west, seen.north - shown.north
            sides_ft = (*corner_ft, shown.width_ft, shown.height_ft)
            x, y, width, height = (side_ft / feet_per_inch for side_ft in sides_ft)
            on_sheet = Rect(frame.x + x, frame.y + y, width, height)
            tiles.append(SheetTile(on_sheet, shown, own.box(), (row, column)))
    return tiles


def _cuts(start_ft: float, end_ft: float, frame_ft: float, overlap_ft: float) -> list[float]:
    """Cuts one axis into equal parts that each fit a sheet with its overlaps."""
    length_ft = end_ft - start_ft
    count = 1 if length_ft <= frame_ft else math.ceil(length_ft / (frame_ft - 2 * overlap_ft))
    return [*(start_ft + length_ft * part / count for part in range(count)), end_ft]


def key_map(tiles: dict[str, SheetTile], current: str, context: SheetContext) -> NoteBlock:
    """Returns the small map that shows where the `current` sheet lies among its neighbours."""
    crs, name = context.plan.crs, f"{current} key"
    whole = Bounds.of(*(tile.own for tile in tiles.values()))
    whole = whole.grown(0.02 * max(whole.width_ft, whole.height_ft))
    rows_in = KEY_MAP_ROW_IN * len({tile.place[0] for tile in tiles.values()})

    def draw(rows: slice, place: Rect) -> list[SheetItem]:
        drawing = MapDrawing(max(whole.width_ft / place.width, whole.height_ft / place.height))
        drawing.draw("key_site", context.plan.site)
        labels = []
        for number, tile in tiles.items():
            pen, style = ("key_current", STRONG) if number == current else ("key_sheet", TEXT)
            drawing.draw(pen, tile.own)
            room_in = Bounds.of(tile.own).width_ft / drawing.feet_per_inch
            is_roomy = context.blocks.lettering.width_in(number, STRONG) + 0.1 < room_in
            text, middle = number if is_roomy else number.partition("-")[2], tile.own.centroid
            labels.append(PlacedLabel([text], style, shapely.get_coordinates(middle)[0], middle))
        bounds = Bounds.of(crs.to_crs(centred(whole, place, drawing.feet_per_inch).own))
        tables = map_tables(ComposedMap(drawing.marks, labels, [], []), name, crs)
        return [MapItem(place, name, bounds, tables)]

    return NoteBlock("Key map", [min(max(MIN_KEY_MAP_HEIGHT_IN, rows_in), 4)], draw)


class SheetPages:
    """Collects the sheets of a set. They lack their title blocks, which need the final count."""

    def __init__(self, context: SheetContext, room_above_title: Rect) -> None:
        self._context, self._paper, self._blocks = context, context.paper, context.blocks
        self._room_above_title = room_above_title
        self.sheets: list[PlanSheet] = []
        self.maps: dict[str, tuple[MapSeries, ComposedMap]] = {}
        """By the number of the sheet that each is on."""

    def add(self, content: MapContent, progress: Progress) -> None:
        """Adds a map's sheets, and after them sheets for any notes that did not fit beside it."""
        progress.report(0)
        scale, whole = content.drawing.feet_per_inch, Bounds.of(content.extent)
        frames = map(self._paper.map_frame, range(self._paper.max_columns))
        if possible := [count for count, frame in enumerate(frames) if fits(whole, frame, scale)]:
            left_over = self._add_single(content, possible, progress)
        else:
            left_over = self._add_tiled(content, progress)
        while left_over:
            left_over = self._add_notes(content.series, left_over)

    def _add_single(
        self, content: MapContent, possible: list[int], progress: Progress
    ) -> list[NoteBlock]:
        """The map gives up columns to the notes for as long as all of its ground still shows."""
        drawing, legend = content.drawing, self._blocks.legend
        own, others = self._own(content), [*content.blocks, *content.credits]
        expected = {each.pen: POINT for each in drawing.numbered_symbols} | {"slope_arrow": LINE}
        for count in possible:
            frame, columns = self._paper.map_frame(count), self._columns(count)
            tile = centred(Bounds.of(content.extent), frame, drawing.feet_per_inch)
            shown = pens_shown(clipped(drawing.marks, tile.bounds)) | expected
            _, left_over = flow_blocks([*own, legend(shown), *others], columns)
            if not left_over:
                break
        composed = compose(drawing, tile.bounds, tile.own, self._blocks.lettering, progress)
        others.insert(0, legend(pens_shown(composed.marks)))
        items, left_over = _balanced([*own, *others], columns)
        if left_over:
            own.insert(1, self._see(f"{content.series.value}-2"))
            items, left_over = flow_blocks([*own, *others], columns, may_break=False)
        self._add_map(content.series, tile, composed, [*self._rules(count), *items])
        return left_over

    def _add_tiled(self, content: MapContent, progress: Progress) -> list[NoteBlock]:
        scale, prefix = content.drawing.feet_per_inch, content.series.value
        # A column for the key map and the legend, if the title block leaves them no room.
        count = int(self._room_above_title.height < MIN_ROOM_FOR_A_LEGEND_IN)
        covering = tiles_over(content.extent, self._paper.map_frame(count), scale)
        tiles = {f"{prefix}-{number}": tile for number, tile in enumerate(covering, start=1)}
        if len(tiles) > MAX_TILES:
            raise InputError(
                "At {scale} ft per inch ({SCALE}) this site takes {count} sheets of {size} for "
                "one map, and {most} is the most: choose a smaller scale or larger paper.",
                scale=f"{scale:g}",
                count=len(tiles),
                size=self._paper.name,
                most=MAX_TILES,
            )
        everything: dict[str, int] = {}
        missed: set[str] = set()
        waiting, columns = content.blocks, self._columns(count)
        for done, (number, tile) in enumerate(tiles.items()):
            progress.report(done / len(tiles))
            drawing = _with_match_lines(content.drawing, tile, tiles)
            composed = compose(drawing, tile.bounds, tile.own, self._blocks.lettering, progress)
            everything |= (shown := pens_shown(composed.marks))
            (compass, diggers), key = self._own(content), key_map(tiles, number, self._context)
            beside = [diggers, key, self._blocks.legend(shown), *content.credits]
            items, left_over = flow_blocks([compass, *beside, *waiting], columns, may_break=False)
            if done or left_over:
                see = self._see(f"{prefix}-{len(tiles) + 1 if waiting else 1}")
                items, left_over = flow_blocks([compass, see, *beside], columns, may_break=False)
            else:
                waiting = []
            missed |= {block.title for block in left_over}
            self._add_map(content.series, tile, composed, [*self._rules(count), *items])
        repeated = [self._blocks.legend(everything), *content.credits]
        return [*(block for block in repeated if block.title in missed), *waiting]

    def _add_map(
        self, series: MapSeries, tile: SheetTile, composed: ComposedMap, beside: list[SheetItem]
    ) -> None:
        number, crs = self._next_number(series), self._context.plan.crs
        bounds, tables = Bounds.of(crs.to_crs(tile.bounds.box())), map_tables(composed, number, crs)
        view = MapItem(tile.on_sheet, number, bounds, tables, series is MapSeries.LOCATION)
        self.sheets.append(PlanSheet(number, series.label, [view, *beside]))
        self.maps[number] = series, composed

    def _add_notes(self, series: MapSeries, blocks: list[NoteBlock]) -> list[NoteBlock]:
        """Adds a sheet of notes, whose columns run from the left and end above the title block."""
        paper, count = self._paper, self._paper.max_columns
        shift_in = paper.border.x - paper.column(count).x
        columns = [
            replace(column := paper.column(number), x=column.x + shift_in * number / count)
            for number in range(count, 0, -1)
        ]
        items, left_over = flow_blocks(blocks, [*columns, self._room_above_title])
        if any(block.heights_in for block in blocks):
            title = message("{map}: notes and tables", map=series.label)
            self.sheets.append(PlanSheet(self._next_number(series), title, self._rules(0) + items))
        return left_over

    def _own(self, content: MapContent) -> list[NoteBlock]:
        """Returns what goes beside every map: its compass, and a notice to call before digging."""
        number = self._next_number(content.series)

        def compass(rows: slice, place: Rect) -> list[SheetItem]:
            arrow = NorthArrowItem(replace(place, x=place.x + 0.1, width=0.34), number)
            bar = Rect(place.x + 0.75, place.y, place.width - 0.75, place.height)
            return [arrow, ScaleBarItem(bar, number, content.drawing.feet_per_inch)]

        diggers = self._blocks.paragraphs("Before you dig", [DIGGERS])
        return [NoteBlock("", [COMPASS_IN], compass), diggers]

    def _see(self, number: str) -> NoteBlock:
        return self._blocks.paragraphs("", [f"Notes and tables: see sheet {number}."])

    def _columns(self, count: int) -> list[Rect]:
        return [self._room_above_title, *map(self._paper.column, range(count, 0, -1))]

    def _rules(self, columns: int) -> list[SheetItem]:
        between = (BoxItem(self._paper.column(number)) for number in range(columns + 1))
        return [*between, BoxItem(self._paper.border, BORDER_MM)]

    def _next_number(self, series: MapSeries) -> str:
        prefix = f"{series.value}-"
        return f"{prefix}{1 + sum(sheet.number.startswith(prefix) for sheet in self.sheets)}"


def _with_match_lines(
    drawing: MapDrawing, tile: SheetTile, tiles: dict[str, SheetTile]
) -> MapDrawing:
    """Adds a match line along each edge that the tile shares with another."""
    (row, column), (west, south, east, north) = tile.place, tile.own.bounds
    edges = {
        (row, column + 1): [(east, south), (east, north)],
        (row, column - 1): [(west, south), (west, north)],
        (row + 1, column): [(west, south), (east, south)],
        (row - 1, column): [(west, north), (east, north)],
    }
    joined = replace(drawing, marks=[*drawing.marks], line_labels=[])
    for number, other in tiles.items():
        if other.place in edges:
            joined.draw("match_line", line := shapely.LineString(edges[other.place]))
            joined.label_line(f"MATCH LINE, SEE SHEET {number}", line, is_required=True)
    joined.line_labels += drawing.line_labels
    return joined


def _balanced(
    blocks: list[NoteBlock], columns: list[Rect]
) -> tuple[list[SheetItem], list[NoteBlock]]:
    """Makes the side columns about equally long, so that none stands empty beside a full one."""
    first, *others = columns
    for share in (0.5, 0.6, 0.7, 0.8, 0.9) if len(others) > 1 else ():
        shorter = [replace(column, height=share * column.height) for column in others]
        items, left_over = flow_blocks(blocks, [first, *shorter], may_break=False)
        if not left_over:
            return items, []
    return flow_blocks(blocks, columns)
