"""The plugin's own threads.

They are kept, never made for one job. QGIS guts a CRS when the thread that first made it ends, even
while another thread is using it, and later transforms with that CRS then fail now and again.
"""

import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_this_thread = threading.local()
_workers = ThreadPoolExecutor(
    max_workers=4,
    thread_name_prefix="erosion",
    initializer=lambda: setattr(_this_thread, "is_worker", True),
)
_helpers = ThreadPoolExecutor(max_workers=2, thread_name_prefix="erosion-helper")
# Its work never waits for another thread, so any of the others may wait for it.
_halves = ThreadPoolExecutor(max_workers=3, thread_name_prefix="erosion-half")


def on_python_thread(work: Callable[[], Result]) -> Result:
    """Runs work that imports or calls pyproj, which must return only plain values.

    pyproj 3.7 crashes QGIS on its second use from one of Qt's pool threads, where algorithms run.
    Work that is on such a thread already stays there, since the few could all wait for each other.
    """
    is_worker = getattr(_this_thread, "is_worker", False)
    return work() if is_worker else _workers.submit(work).result()


def prefetched(
    work: Callable[[Item], Result], items: Sequence[Item]
) -> Generator[Result, None, None]:
    """Yields each item's result, worked out while the caller is busy with the last. Close it."""
    coming = [_workers.submit(work, item) for item in items[:1]]
    try:
        for number in range(1, len(items) + 1):
            result = coming.pop().result()
            coming += [_workers.submit(work, item) for item in items[number : number + 1]]
            yield result
    finally:
        wait(coming)


def in_parallel(tasks: Iterable[Callable[[], Result]]) -> list[Result]:
    """Runs the first task here and the rest on other threads, since numpy and Qt release the GIL.

    Only the first may take notes or report progress, which must keep their order, or call this.
    """
    first, *others = tasks
    futures = [_helpers.submit(_beside_others, task) for task in others]
    try:
        return [
            _beside_others(first) if others else first(),
            *(future.result() for future in futures),
        ]
    finally:
        wait(futures)


def _beside_others(task: Callable[[], Result]) -> Result:
    """Both cores are busy already, so halving its steps would only add to the work."""
    _this_thread.is_beside_others = True
    try:
        return task()
    finally:
        _this_thread.is_beside_others = False


def map_on_two_threads(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Returns each item's result, half from another thread. `work` may start none itself."""
    if getattr(_this_thread, "is_beside_others", False):
        return [work(item) for item in items]
    later = _halves.submit(lambda: [work(item) for item in items[len(items) // 2 :]])
    try:
        return [*(work(item) for item in items[: len(items) // 2]), *later.result()]
    finally:
        wait([later])
