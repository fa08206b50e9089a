"""Runs work on a thread that Python made.

pyproj 3.7 crashes QGIS on its second use from one of Qt's pool threads, which is where algorithms
run. So everything that imports or calls pyproj goes through here, and returns only shapely, numpy
and plain values.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")

# The threads are kept. QGIS guts a CRS when the thread that first made it ends, even while
# another thread is using it, and later transforms with that CRS then fail now and again.
_threads = ThreadPoolExecutor(max_workers=4, thread_name_prefix="erosion")


def on_python_thread(work: Callable[[], Result]) -> Result:
    return _threads.submit(work).result()
