"""A surface's cells over a site, in tiles that follow it, so that cost follows its area.

A compact site is one tile. A long one that lies askew of the cells, or bends, is many. Neighbouring
tiles overlap, so that each can be worked on alone. Values for all of them are held in one flat
array: arithmetic needs no loop, `Tiles.each` does what needs a cell's neighbours, and `Tiles.total`
counts each cell once.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage, sparse
from shapely import Geometry

from .geometry import polygons_of
from .grid import Bounds, Floats, Grid, Ints, Mask

# As far as any one step of a measurement looks from a cell.
OVERLAP_FT, MIN_OVERLAP_CELLS = 12, 8
# One more tile costs about as much time as this many cells.
TILE_COST_CELLS = 15_000
# A box is kept whole if it is this small, or if tiles would come to this share of it.
SMALL_BOX_CELLS, MAX_TILED_SHARE = 300_000, 0.6
# Outlines from neighbouring tiles overlap by this much, so that no crack opens between them.
SEAM_CELLS = 0.25


class CellBlock(NamedTuple):
    """Cells of one lattice, from the first row and column to just before the last."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def shape(self) -> tuple[int, int]:
        """Returns its numbers of rows and columns."""
        return self.bottom - self.top, self.right - self.left

    def shared(self, other: "CellBlock") -> "CellBlock | None":
        """Returns the cells that are in both."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return CellBlock(left, top, right, bottom) if left < right and top < bottom else None

    def slices_in(self, outer: "CellBlock") -> tuple[slice, slice]:
        """Returns its rows and columns in an array of the outer block."""
        return (
            slice(self.top - outer.top, self.bottom - outer.top),
            slice(self.left - outer.left, self.right - outer.left),
        )


class Tile(NamedTuple):
    """All of a tile's cells, and those among them that are not in its overlap with another."""

    cells: CellBlock
    own: CellBlock


def fills_its_box(area: Geometry, margin_ft: float, cell_ft: float) -> bool:
    """Returns whether an area, with a margin around it, plainly gains nothing from tiles."""
    box_sqft = Bounds.of(area).grown(margin_ft).area_sqft
    is_small = box_sqft <= SMALL_BOX_CELLS * cell_ft**2
    return is_small or area.area + area.length * margin_ft > MAX_TILED_SHARE * box_sqft


def cut_into_tiles(area: Geometry, shape: tuple[int, int], overlap: int) -> list[Tile]:
    """Returns the cheapest tiles that halving finds over an area, given in a lattice's cells."""
    whole, area = CellBlock(0, 0, shape[1], shape[0]), area.simplify(1)

    def fitted(block: CellBlock) -> tuple[Tile, float] | None:
        if not (piece := shapely.clip_by_rect(area, *block)).area:
            return None
        west, south, east, north = piece.bounds
        own = CellBlock(math.floor(west), math.floor(south), math.ceil(east), math.ceil(north))
        reaches = (
            side + way * overlap * (side == cut)
            for side, cut, way in zip(own, block, (-1, -1, 1, 1), strict=True)
        )
        return Tile(CellBlock(*reaches).shared(whole) or own, own), piece.area

    def cost(tiles: list[Tile]) -> int:
        return count_cells(tiles) + len(tiles) * TILE_COST_CELLS

    def best(block: CellBlock) -> list[Tile]:
        if (found := fitted(block)) is None:
            return []
        tile, area_cells = found
        if math.prod(tile.own.shape) - area_cells < 2 * TILE_COST_CELLS:
            return [tile]
        column, row = (tile.own.left + tile.own.right) // 2, (tile.own.top + tile.own.bottom) // 2
        cuts = [
            (block._replace(bottom=row), block._replace(top=row)),
            (block._replace(right=column), block._replace(left=column)),
        ]
        if tile.own.shape[1] > tile.own.shape[0]:
            cuts.reverse()
        halves = min(cuts, key=lambda cut: cost([each[0] for each in map(fitted, cut) if each]))
        return min([tile], [*best(halves[0]), *best(halves[1])], key=cost)

    tiles = best(whole)
    is_worth_it = 0 < cost(tiles) < MAX_TILED_SHARE * math.prod(shape)
    return tiles if is_worth_it else [Tile(whole, whole)]


def count_cells(tiles: Iterable[Tile]) -> int:
    """Returns how many cells they hold, with their overlaps."""
    return sum(math.prod(tile.cells.shape) for tile in tiles)


def overlap_cells(cell_ft: float) -> int:
    """Returns how many cells a tile reaches into its neighbour."""
    return max(MIN_OVERLAP_CELLS, round(OVERLAP_FT / cell_ft))


class Tiles:
    """Grids on one lattice. A cell is known by its index in their cells laid end to end."""

    def __init__(self, grids: Sequence[Grid], tiles: Sequence[Tile]) -> None:
        self.grids, self._tiles = tuple(grids), tuple(tiles)
        self._starts = np.cumsum([0, *(math.prod(grid.shape) for grid in grids)])
        self.size = int(self._starts[-1])
        self.cell_ft, self.cell_sqft = grids[0].cell_ft, grids[0].cell_sqft

    def cells_across(self, length_ft: float) -> int:
        """Returns the nearest whole number of cells to a length, and never less than one."""
        return self.grids[0].cells_across(length_ft)

    @cached_property
    def own(self) -> Mask:
        """Marks each cell once: in the tile to which it belongs, and not in an overlap."""
        own = np.zeros(self.size, dtype=bool)
        for cells, tile in zip(self.split(own), self._tiles, strict=True):
            cells[tile.own.slices_in(tile.cells)] = True
        return own

    @cached_property
    def footprint(self) -> Geometry:
        """Returns the outline of all the tiles, in plan coordinates."""
        return self.joined(grid.footprint for grid in self.grids)

    def total(self, values: NDArray[Any]) -> float:
        """Returns the sum of the values, with each cell counted once and NaN as nothing."""
        return float(np.sum(values, where=self.own & (values == values)))

    def split(self, values: NDArray[Any]) -> list[NDArray[Any]]:
        """Returns a view of the values in each tile, by row and column."""
        pieces = np.split(values, self._starts[1:-1])
        return [piece.reshape(grid.shape) for piece, grid in zip(pieces, self.grids, strict=True)]

    def by_tile(self, *arrays: NDArray[Any]) -> Iterable[tuple[Any, ...]]:
        """Yields each tile's grid, followed by its part of each array."""
        return zip(self.grids, *map(self.split, arrays), strict=True)

    def gathered(self, pieces: Iterable[NDArray[Any]]) -> NDArray[Any]:
        """Returns an array for each tile as one. In an overlap, the cell's own tile is believed."""
        flat = [piece.ravel() for piece in pieces]
        if len(flat) == 1:
            return flat[0]
        values, (copies, originals) = np.concatenate(flat), self._overlaps
        values[copies] = values[originals]
        return values

    def each(
        self, work: Callable[..., NDArray[Any]], *arrays: NDArray[Any], **options: Any
    ) -> NDArray[Any]:
        """Returns the result of an operation on rows and columns, done in every tile."""
        return self.gathered(work(*pieces, **options) for _, *pieces in self.by_tile(*arrays))

    def joined(self, shapes: Iterable[Geometry]) -> Geometry:
        """Returns the polygons that were found in each tile as one, without seams."""
        if len(self.grids) == 1:
            return next(iter(shapes))
        return polygons_of(shapely.union_all(shapely.intersection(list(shapes), self._own_areas)))

    def patches_holding(self, mask: Mask, seeds: Mask) -> Mask:
        """Returns the patches that hold a seed, in whichever tile. Corners connect cells."""
        labels, count = np.zeros(self.size, dtype=np.int32), 1
        for _, cells, numbers in self.by_tile(mask, labels):
            if cells.any():
                found = ndimage.label(cells, np.ones((3, 3)), output=numbers)
                np.add(numbers, count - 1, out=numbers, where=cells)
                count += found
        copies, originals = (labels[cells] for cells in self._overlaps)
        is_link = (copies > 0) & (originals > 0)
        links = (np.ones(is_link.sum()), (copies[is_link], originals[is_link]))
        graph = sparse.coo_array(links, shape=(count, count))
        _, patches = sparse.csgraph.connected_components(graph, directed=False)
        is_held = np.isin(patches, patches[labels[seeds & mask & self.own]])
        return np.asarray(is_held[labels])

    def centres(self, cells: Ints) -> Floats:
        """Returns the (x, y) of cells."""
        numbers, xy = np.searchsorted(self._starts, cells, "right") - 1, np.empty((len(cells), 2))
        for number in np.flatnonzero(np.bincount(numbers)):
            here = numbers == number
            xy[here] = self.grids[number].centres(cells[here] - self._starts[number])
        return xy

    def cells_at(self, xy: Floats) -> Ints:
        """Returns the cell at each (x, y), or one on the edge of the nearest tile."""
        if len(self.grids) == 1:
            return self.grids[0].cells_at(xy)
        first, own = self._tiles[0].cells, np.array([tile.own for tile in self._tiles])
        places = (self.grids[0].column_row(xy) + first[:2])[:, None]
        numbers = np.maximum(own[:, :2] - places, places - own[:, 2:]).max(axis=2).argmin(axis=1)
        cells = self._starts[numbers]
        for number in np.unique(numbers):
            here = numbers == number
            cells[here] += self.grids[number].cells_at(xy[here])
        return np.asarray(cells)

    @cached_property
    def _own_areas(self) -> list[Geometry]:
        """Returns the ground of each tile's own cells, and a hair more."""
        areas = []
        for grid, tile in zip(self.grids, self._tiles, strict=True):
            own = Bounds(*np.subtract(tile.own, tile.cells[:2] * 2)).grown(SEAM_CELLS)
            areas.append(grid.to_plan(own.box()))
        return areas

    @cached_property
    def _overlaps(self) -> tuple[Ints, Ints]:
        """Returns the cells that repeat another tile's, and the cells that they repeat."""

        def cells_of(block: CellBlock, number: int) -> Ints:
            outer = self._tiles[number].cells
            rows, columns = np.ogrid[block.slices_in(outer)]
            return np.ravel(self._starts[number] + rows * outer.shape[1] + columns)

        copies: list[Ints] = [np.empty(0, np.intp)]
        originals = copies.copy()
        for number, tile in enumerate(self._tiles):
            for other, owner in enumerate(self._tiles):
                if other != number and (block := tile.cells.shared(owner.own)):
                    copies.append(cells_of(block, number))
                    originals.append(cells_of(block, other))
        return np.concatenate(copies), np.concatenate(originals)


@dataclass(frozen=True)
class TiledElevations:
    """Ground elevations at the cell centres of tiles; NaN where there are none."""

    grid: Tiles
    feet: Floats
