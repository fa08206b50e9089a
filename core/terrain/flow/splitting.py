"""Flow that divides at a few cells, as at an inlet that passes on what it cannot take.

At each such cell, a share of the flow goes to a second cell, and the rest to its receiver. The grid
is followed once, as far as those cells, and the shares are then worked out among them alone.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter

import numpy as np

from ...model.grid import Floats, Ints, Mask
from .accumulation import path_ends
from .tree import FlowTree


@dataclass(frozen=True)
class Split:
    """A cell at which flow divides, and the share of it that bypasses the cell's receiver."""

    cell: int
    bypass_cell: int
    share: float = 0.0


@dataclass(frozen=True, eq=False)
class SharedLand:
    """The cells whose flow is divided among several ends. Labels count those from 1; 0 is none."""

    splits: tuple[Split, ...]
    split_of: Ints
    """For each cell, the first split on its way, counted from 1; 0 if there is none."""
    taken: Floats
    bypassed: Floats
    """By split (from 1) and label, the share that gets there by the receiver, and by the bypass."""

    def shares(self, label: int, labels: Ints) -> Floats:
        """Returns each cell's share in a label. `labels` has those of the undivided cells."""
        divided = (self.taken + self.bypassed)[:, label].take(self.split_of)
        return np.where(self.split_of > 0, divided, labels == label)

    def reaches(self, label: int) -> bool:
        """Returns whether any of it goes to a label."""
        return bool(self.taken[:, label].any() or self.bypassed[:, label].any())

    def fed_by(self, feeds: Ints) -> "SharedLand":
        """Returns it on another grid, whose cells drain to those of this one, or to none if -1."""
        return replace(self, split_of=self.split_of[feeds] * (feeds >= 0))

    def totals(self, cells: Ints, weights: Floats, labels: Ints) -> Floats:
        """Returns the sum for each label, given the weights and the labels of some cells."""
        (count, size), split_of = self.taken.shape, self.split_of[cells]
        whole = np.bincount(labels, weights * (split_of == 0), size)
        return whole + np.bincount(split_of, weights, count) @ (self.taken + self.bypassed)

    def grouped(self, group_of: Ints) -> "SharedLand":
        """Returns it with its labels put into groups, which are the new labels."""
        into = group_of[:, None] == np.arange(group_of.max() + 1)
        return replace(self, taken=self.taken @ into, bypassed=self.bypassed @ into)

    def turns(self, label: int | None = None) -> dict[int, int]:
        """Returns the bypass of each split at which that is the main way to a label.

        With no label, they are those from which only the bypass leads to any.
        """
        if label is None:
            is_turned = self.bypassed[:, 1:].any(axis=1) & ~self.taken[:, 1:].any(axis=1)
        else:
            is_turned = self.bypassed[:, label] > self.taken[:, label]
        pairs = zip(self.splits, is_turned[1:], strict=True)
        return {split.cell: split.bypass_cell for split, turns in pairs if turns}


@dataclass(frozen=True, eq=False)
class SplitFlow:
    """The receivers of a grid, with its splits. Each split comes before those that it feeds."""

    receiver: Ints
    splits: tuple[Split, ...] = ()
    tree: FlowTree | None = None
    """That of much the same receivers, which makes the answers quicker and changes none."""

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

    @classmethod
    def ordered(cls, receiver: Ints, splits: Sequence[Split]) -> "SplitFlow":
        """Returns the flow with splits whose shares are known, in whatever order they are given."""
        return cls(receiver, tuple(_in_flow_order(receiver, splits)))

    @property
    def cells(self) -> Ints:
        """Those at which the flow divides."""
        return np.array([each.cell for each in self.splits], dtype=np.intp)

    def without(self, cells: Sequence[int]) -> "SplitFlow":
        """Returns the flow as it is if nothing bypasses some of those cells."""
        return replace(self, splits=tuple(each for each in self.splits if each.cell not in cells))

    def favouring(self, cells: Ints) -> "SplitFlow":
        """Returns the flow that brings the most to some cells: nothing bypasses its way to them."""
        wanted = set(cells.tolist()) if self.splits else set()
        kept = (
            each
            for each in self.splits
            if wanted.isdisjoint(_path(self.receiver, each.cell))
            or not wanted.isdisjoint(_path(self.receiver, each.bypass_cell))
        )
        return replace(self, splits=tuple(kept))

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

    def arriving(self, groups: Sequence[Ints], stop: Mask) -> Iterator[Floats]:
        """Yields, for each group of cells, the share of every cell's flow that comes to it.

        That is no later than a `stop`, and before any split in the group itself.
        """
        if groups:
            first, shares = self._among(groups, stop)
            yield from (each.take(first) for each in shares)

    def counts_arriving(self, groups: Sequence[Ints], stop: Mask, cells: Mask) -> list[float]:
        """Returns, for each group, the sum of what is `arriving` over some of the cells."""
        if not groups:
            return []
        first, shares = self._among(groups, stop)
        counts = np.bincount(first[cells], minlength=shares[0].size)
        return [float(counts @ each) for each in shares]

    def _among(self, groups: Sequence[Ints], stop: Mask) -> tuple[Ints, list[Floats]]:
        """The first group's cell or split that each cell meets, and each group's share of those."""
        marked = np.unique(np.concatenate([*groups, self.cells]))
        place = np.full(self.receiver.size, nowhere := marked.size)
        place[marked] = np.arange(marked.size)
        first = place.take(self.path_ends(stop | (place != nowhere)))
        ahead = np.append(np.where(stop[marked], nowhere, first[self.receiver[marked]]), nowhere)
        splits = [
            Split(int(place[each.cell]), int(first[each.bypass_cell]), each.share)
            for each in self.splits
        ]
        shares = []
        for cells in groups:
            own = np.zeros(ahead.size, dtype=bool)
            own[place[cells]] = True
            among = SplitFlow(ahead, tuple(each for each in splits if not own[each.cell]))
            shares.append(among.shares_to(own, own))
        return first, shares

    def path_ends(self, stop: Mask) -> Ints:
        """Returns the first `stop` on each cell's way if nothing bypasses, or else its end."""
        return (self.tree.path_ends if self.tree else path_ends)(self.receiver, stop)

    def shared_among(self, labels: Ints, count: int) -> SharedLand | None:
        """Returns how the flow is divided among the cells that have labels, if any of it is."""
        if not self.splits:
            return None
        stop, number = labels > 0, np.zeros(labels.size, np.int16)
        number[self.cells] = np.arange(1, len(self.splits) + 1)
        ends = self.path_ends(stop | (number > 0))
        taken, bypassed = np.zeros((2, len(self.splits) + 1, count + 1))

        def onward(cell: int) -> Floats:
            if below := number[ends[cell]]:
                return np.asarray(taken[below] + bypassed[below])
            return np.asarray(np.arange(count + 1) == labels[ends[cell]])

        for split in reversed(self.splits):
            row, ahead = number[split.cell], self.receiver[split.cell]
            if stop[split.cell] or ahead == split.cell:
                taken[row, labels[split.cell]] = 1 - split.share
            else:
                taken[row] = (1 - split.share) * onward(ahead)
            bypassed[row] = split.share * onward(split.bypass_cell)
        return SharedLand(self.splits, number.take(ends), taken, bypassed)

    def _outcomes(self, stop: Mask) -> tuple[Ints, dict[int, dict[int, float]]]:
        """Each cell's first stop or split, and the shares of each split's flow by their ends."""
        halts = stop
        if self.splits:
            halts = stop.copy()
            halts[self.cells] = True
        ends, outcomes = self.path_ends(halts), dict[int, dict[int, float]]()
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


def turned(receiver: Ints, turns: Mapping[int, int]) -> Ints:
    """Returns the receivers, or a copy of them in which some cells drain to others."""
    if turns:
        receiver = receiver.copy()
        receiver[list(turns)] = list(turns.values())
    return receiver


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
