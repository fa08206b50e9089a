"""Runs work on a thread that Python made.

pyproj 3.7 crashes QGIS on its second use from one of Qt's pool threads, which is where algorithms
run. So everything that imports or calls pyproj goes through here, and returns only shapely, numpy
and plain values.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")


def on_python_thread(work: Callable[[], Result]) -> Result:
    with ThreadPoolExecutor(max_workers=1, thread_name_prefix="erosion") as executor:
        return executor.submit(work).result()
