"""The small map that shows where a sheet lies among its neighbours."""

import shapely
from shapely import Geometry

from ...model.frame import Frame
from ...model.grid import Bounds
from .blocks import Block, Blocks
from .composing import Composed, tables_of
from .drawing import Drawing
from .items import Item, MapView
from .lettering import STRONG, TEXT
from .paper import Rect
from .placing import Label
from .tiling import Tile, centred

LEAST_HEIGHT_IN, ROW_IN = 1.7, 0.45


def key_map(
    tiles: list[Tile],
    numbers: list[str],
    current: str,
    site: Geometry,
    frame: Frame,
    blocks: Blocks,
) -> Block:
    whole = Bounds.of(*(tile.own for tile in tiles))
    whole = whole.grown(0.02 * max(whole.width_ft, whole.height_ft))
    height_in = min(max(LEAST_HEIGHT_IN, ROW_IN * len({tile.place[0] for tile in tiles})), 4)

    def draw(rows: range, place: Rect) -> list[Item]:
        drawing = Drawing(max(whole.width_ft / place.width, whole.height_ft / place.height))
        drawing.draw("key_site", site)
        labels = []
        for tile, number in zip(tiles, numbers, strict=True):
            drawing.draw("key_current" if number == current else "key_sheet", tile.own)
            room_in = Bounds.of(tile.own).width_ft / drawing.feet_per_inch
            is_roomy = blocks.lettering.width_in(number, STRONG) + 0.1 < room_in
            text, middle = number if is_roomy else number.partition("-")[2], tile.own.centroid
            style = STRONG if number == current else TEXT
            labels.append(
                Label([text], style, shapely.get_coordinates(middle)[0], 0, shapely.Polygon())
            )
        bounds = Bounds.of(frame.to_crs(centred(whole, place, drawing.feet_per_inch).own))
        name = f"{current} key"
        return [
            MapView(
                place, name, bounds, tables_of(Composed(drawing.marks, labels, [], []), name, frame)
            )
        ]

    return Block("Key map", [height_in], draw)
