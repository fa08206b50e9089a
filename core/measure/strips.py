"""Works through a large array in pieces that stay in the processor's cache, on two cores."""

from collections.abc import Callable
from typing import TypeVar

from ..threads import in_two_halves

Result = TypeVar("Result")

STRIP_CELLS = 100_000
# With fewer, handing half of them over costs more than it saves.
SHARED_STRIPS = 8


def in_strips(
    work: Callable[[slice], Result], start: int, stop: int, cells_each: int = 1
) -> list[Result]:
    """`work` gets each slice of that range: of a flattened grid's cells, or of its rows."""
    step = max(STRIP_CELLS // cells_each, 1)
    strips = [slice(at, min(at + step, stop)) for at in range(start, stop, step)]
    return in_two_halves(work, strips) if len(strips) >= SHARED_STRIPS else list(map(work, strips))


def moved(strip: slice, by: int) -> slice:
    return slice(strip.start + by, strip.stop + by)
