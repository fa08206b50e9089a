"""Flow that divides at a few cells, as at an inlet that passes on what it cannot take.

At each such cell, a share of the flow goes to a second cell, and the rest to its receiver. The grid
is followed once, as far as those cells, and the shares are then worked out among them alone.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter

import numpy as np

from ...model.grid import Floats, Ints, Mask
from .accumulation import path_ends, tributary_cells


@dataclass(frozen=True)
class Split:
    """A cell at which flow divides, and the share of it that bypasses the cell's receiver."""

    cell: int
    bypass_cell: int
    share: float = 0.0


@dataclass(frozen=True, eq=False)
class SplitFlow:
    """The receivers of a grid, with its splits. Each split comes before those that it feeds."""

    receiver: Ints
    splits: tuple[Split, ...] = ()

    @classmethod
    def of(
        cls,
        receiver: Ints,
        whole: Floats,
        splits: Sequence[Split],
        share_of: Callable[[int, float], float],
    ) -> tuple["SplitFlow", Floats]:
        """Returns the flow with each split's share, and the total that passes through each cell.

        `whole` is that total with no splits. `share_of` is given a split's cell and its total.
        """
        total, found = whole.copy() if splits else whole, []
        for split in _in_flow_order(receiver, splits):
            if share := share_of(split.cell, float(total[split.cell])):
                moved = share * total[split.cell]
                below = _path(receiver, split.cell)[1:]
                total[below] = np.maximum(total[below] - moved, 0)
                total[_path(receiver, split.bypass_cell)] += moved
                found.append(replace(split, share=share))
        return cls(receiver, tuple(found)), total

    @property
    def cells(self) -> Ints:
        """Those at which the flow divides."""
        return np.array([each.cell for each in self.splits], dtype=np.intp)

    def without(self, cells: Sequence[int]) -> "SplitFlow":
        """Returns the flow as it is if nothing bypasses some of those cells."""
        return replace(self, splits=tuple(each for each in self.splits if each.cell not in cells))

    def shares_to(self, target: Mask, stop: Mask) -> Floats:
        """Returns the share of each cell's flow that meets a `target`, no later than a `stop`.

        A target or a stop at a split's own cell holds only what does not bypass.
        """
        ends, outcomes = self._outcomes(target | stop)
        shares = target.astype(float)
        for cell, outcome in outcomes.items():
            shares[cell] = sum(share for end, share in outcome.items() if target[end])
        return shares.take(ends)

    def all_reach(self, target: Mask, stop: Mask) -> Mask:
        """Returns the cells all of whose flow meets a `target`, by whichever way it goes."""
        ends, outcomes = self._outcomes(target | stop)
        reaches = target.copy()
        for cell, outcome in outcomes.items():
            reaches[cell] = target[list(outcome)].all()
        return reaches.take(ends)

    def ends_of(self, cells: Ints, stop: Mask) -> tuple[Ints, Ints, Floats]:
        """Returns where the flow of some cells first meets a `stop`, or else ends.

        A cell whose flow divides is listed once for each end, with the share that goes there.
        """
        ends, outcomes = self._outcomes(stop)
        ends = ends[cells]
        is_whole = ~np.isin(ends, list(outcomes))
        found = [(cells[is_whole], ends[is_whole], np.ones(np.count_nonzero(is_whole)))]
        for cell, outcome in outcomes.items():
            own = cells[ends == cell]
            found += [(own, np.full(own.size, e), np.full(own.size, s)) for e, s in outcome.items()]
        starts, ends, shares = map(np.concatenate, zip(*found, strict=True))
        return starts, ends, shares

    def arriving(self, groups: Sequence[Ints], stop: Mask) -> Iterator[Floats | Mask]:
        """Yields, for each group of cells, the share of every cell's flow that comes to it.

        That is no later than a `stop`, and before any split in the group itself.
        """
        if not (self.splits and groups):
            yield from tributary_cells(self.receiver, groups, stop)
            return
        marked = np.unique(np.concatenate([*groups, self.cells]))
        place = np.full(self.receiver.size, nowhere := marked.size)
        place[marked] = np.arange(marked.size)
        first = place.take(path_ends(self.receiver, stop | (place != nowhere)))
        ahead = np.append(np.where(stop[marked], nowhere, first[self.receiver[marked]]), nowhere)
        splits = [
            Split(int(place[each.cell]), int(first[each.bypass_cell]), each.share)
            for each in self.splits
        ]
        for cells in groups:
            own = np.zeros(ahead.size, dtype=bool)
            own[place[cells]] = True
            among = SplitFlow(ahead, tuple(each for each in splits if not own[each.cell]))
            yield among.shares_to(own, own).take(first)

    def _outcomes(self, stop: Mask) -> tuple[Ints, dict[int, dict[int, float]]]:
        """Each cell's first stop or split, and the shares of each split's flow by their ends."""
        halts = stop
        if self.splits:
            halts = stop.copy()
            halts[self.cells] = True
        ends, outcomes = path_ends(self.receiver, halts), dict[int, dict[int, float]]()
        for split in reversed(self.splits):
            taken = split.cell if stop[split.cell] else int(ends[self.receiver[split.cell]])
            outcome: dict[int, float] = {}
            for end, share in (
                (taken, 1 - split.share),
                (int(ends[split.bypass_cell]), split.share),
            ):
                for last, part in outcomes.get(end, {end: 1.0}).items():
                    outcome[last] = outcome.get(last, 0) + share * part
            outcomes[split.cell] = outcome
        return ends, outcomes


def _path(receiver: Ints, cell: int) -> list[int]:
    cells = [cell]
    while (ahead := receiver.item(cells[-1])) != cells[-1]:
        cells.append(ahead)
    return cells


def _in_flow_order(receiver: Ints, splits: Sequence[Split]) -> list[Split]:
    """A split whose bypass would come round to it again is left out."""
    by_cell = {each.cell: each for each in splits}
    below = {cell: _path(receiver, cell)[1:] for cell in by_cell}
    aside = {cell: _path(receiver, each.bypass_cell) for cell, each in by_cell.items()}
    while True:
        feeds = {cell: by_cell.keys() & {*below[cell], *aside[cell]} for cell in by_cell}
        try:
            return [by_cell[cell] for cell in TopologicalSorter(feeds).static_order()][::-1]
        except CycleError as error:
            ring = set(error.args[1])
            del by_cell[min(cell for cell in ring if ring.intersection(aside[cell]))]
