"""Runs long work in QGIS's task manager, so that the window stays alive."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from qgis.core import QgsApplication, QgsTask
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ..core.errors import CancelledError, PlannerError
from ..core.progress import Progress
from ..core.text import message
from ..gis.translation import shown


@dataclass(frozen=True)
class BackgroundWork:
    title: str
    run: Callable[[Progress], Any]
    """A workflow. It is called on the task's thread, and picks its own from there."""
    on_done: Callable[[Any], None]
    """With the result, on the main thread."""
    on_failure: Callable[[str], None]
    """With the message, on the main thread. Cancelling is no failure."""


class _Task(QgsTask):
    stepped = pyqtSignal(str)

    def __init__(self, work: BackgroundWork, on_end: Callable[["_Task"], None]) -> None:
        super().__init__(work.title, QgsTask.Flag.CanCancel | QgsTask.Flag.Silent)
        self.work, self.on_end = work, on_end
        # What is measured keeps its `Progress` after QGIS has deleted the task.
        self._cancelled, self._over = threading.Event(), threading.Event()
        self.result: Any = None
        self.error: BaseException | None = CancelledError()
        _running.add(self)

    def cancel(self) -> None:
        self._cancelled.set()
        super().cancel()

    def run(self) -> bool:
        progress = Progress(
            lambda percent: None if self._over.is_set() else self.setProgress(percent),
            lambda text: None if self._over.is_set() else self.stepped.emit(shown(text)),
            lambda: self._cancelled.is_set() and not self._over.is_set(),
        )
        try:
            self.result = self.work.run(progress)
            self.error = None
        except Exception as error:
            self.error = error
        self._over.set()
        return self.error is None

    def finished(self, is_done: bool) -> None:
        _running.discard(self)
        self.on_end(self)


# Held so that a task outlives its runner.
_running: set[_Task] = set()


class TaskRunner(QObject):
    """One piece of work at a time. Starting another cancels it, and waits for it to stop."""

    busy_changed = pyqtSignal(bool)
    progressed = pyqtSignal(int)
    stepped = pyqtSignal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task: _Task | None = None
        self._next: BackgroundWork | None = None

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    def start(self, work: BackgroundWork) -> None:
        if self._task is not None:
            self._next = work
            self._task.cancel()
            return
        self._task = _Task(work, self._end)
        self._task.progressChanged.connect(self._progress)
        self._task.stepped.connect(self.stepped)
        self.progressed.emit(0)
        self.stepped.emit(work.title)
        self.busy_changed.emit(True)
        QgsApplication.taskManager().addTask(self._task)

    def cancel(self) -> None:
        """Work that was already past stopping still reports, since it may have written a file."""
        self._next = None
        if self._task is not None:
            self._task.cancel()

    def abandon(self) -> None:
        """Before whatever listens is deleted."""
        if (task := self._task) is not None:
            self._task, self._next, task.on_end = None, None, lambda task: None
            task.cancel()

    def _progress(self, percent: float) -> None:
        self.progressed.emit(int(percent))

    def _end(self, task: _Task) -> None:
        following, error = self._next, task.error
        self._task = self._next = None
        if following is not None:
            self.start(following)
            return
        self.busy_changed.emit(False)
        if error is None:
            task.work.on_done(task.result)
        elif isinstance(error, PlannerError):
            task.work.on_failure(error.message)
        elif isinstance(error, MemoryError):
            task.work.on_failure(
                message("There is not enough memory for this site: use coarser DEMs.")
            )
        elif not isinstance(error, CancelledError):
            task.work.on_failure(message("The plugin has failed: see QGIS's Python error log."))
            raise error
