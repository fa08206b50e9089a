"""On which thread each part of a workflow runs. The algorithms and the dialogs need not know.

1. A request is made on the main thread, since it takes hold of the project's layers.
2. The workflow is called on a Qt thread: the algorithm's, the task's or the main one.
3. Whatever imports or calls pyproj, and so all reading and measuring, is `@python_threaded`.
   pyproj 3.7 crashes QGIS on its second use from one of Qt's pool threads.
4. Documents are written back on the calling thread, since Qt's text layout needs its timers.
5. Layouts work only on the main thread. A workflow that prints sheets says so, and offers its
   drafting apart, for a dialog to run in the background.

A `SiteAnalysis` measures on first use, so a pool thread reads only the plain values of a result.
"""

from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from ..core.threads import on_python_thread

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def python_threaded(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Makes a function run on one of the plugin's own threads, while its caller waits."""

    @wraps(function)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return on_python_thread(partial(function, *args, **kwargs))

    return call
