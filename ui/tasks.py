"""Runs long work in QGIS's task manager, so that the window stays alive."""

import threading
from collections.abc import Callable
from typing import Any

from qgis.core import QgsApplication, QgsTask
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ..core.errors import CancelledError, PlannerError
from ..core.progress import Progress
from ..core.text import say
from ..core.threads import on_python_thread
from ..processing.text import shown

Work = Callable[[Progress], Any]


# Held so that a task outlives its runner.
_abandoned: list["_Task"] = []


class _Task(QgsTask):
    stepped = pyqtSignal(str)

    def __init__(self, title: str, work: Work, on_end: Callable[["_Task"], None]) -> None:
        super().__init__(title, QgsTask.Flag.CanCancel | QgsTask.Flag.Silent)
        self._work, self._on_end = work, on_end
        # What is measured keeps its `Progress` after QGIS has deleted the task.
        self._cancelled, self._over = threading.Event(), threading.Event()
        self.result: Any = None
        self.error: BaseException | None = CancelledError()

    def cancel(self) -> None:
        self._cancelled.set()
        super().cancel()

    def detach(self) -> None:
        self._on_end = lambda task: None

    def run(self) -> bool:
        progress = Progress(
            lambda percent: None if self._over.is_set() else self.setProgress(percent),
            lambda text: None if self._over.is_set() else self.stepped.emit(shown(text)),
            lambda: self._cancelled.is_set() and not self._over.is_set(),
        )
        try:
            self.result, self.error = on_python_thread(lambda: self._work(progress)), None
        except Exception as error:
            self.error = error
        self._over.set()
        return self.error is None

    def finished(self, is_done: bool) -> None:
        self._on_end(self)


class Runner(QObject):
    """One piece of work at a time. Starting another cancels it, and waits for it to stop."""

    busy_changed = pyqtSignal(bool)
    progressed = pyqtSignal(int)
    stepped = pyqtSignal(str)
    failed = pyqtSignal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task: _Task | None = None
        self._on_done: Callable[[Any], None] | None = None
        self._next: tuple[str, Work, Callable[[Any], None]] | None = None

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    def start(self, title: str, work: Work, on_done: Callable[[Any], None]) -> None:
        """`on_done` gets the result on the main thread, unless the work fails or is cancelled."""
        if self._task is not None:
            self._next, self._on_done = (title, work, on_done), None
            self._task.cancel()
            return
        self._task, self._on_done = _Task(title, work, self._end), on_done
        self._task.progressChanged.connect(self._progress)
        self._task.stepped.connect(self.stepped)
        self.progressed.emit(0)
        self.stepped.emit(title)
        self.busy_changed.emit(True)
        QgsApplication.taskManager().addTask(self._task)

    def cancel(self) -> None:
        """Work that was already past stopping still reports, since it may have written a file."""
        self._next = None
        if self._task is not None:
            self._task.cancel()

    def abandon(self) -> None:
        """Before whatever listens is deleted."""
        self.cancel()
        if self._task is not None:
            self._task.detach()
            _abandoned.append(self._task)
            self._task = None

    def _progress(self, percent: float) -> None:
        self.progressed.emit(int(percent))

    def _end(self, task: _Task) -> None:
        on_done, following = self._on_done, self._next
        self._task = self._on_done = self._next = None
        if following is not None:
            self.start(*following)
            return
        self.busy_changed.emit(False)
        if task.error is None and on_done is not None:
            on_done(task.result)
        elif isinstance(task.error, PlannerError):
            self.failed.emit(task.error.message)
        elif isinstance(task.error, MemoryError):
            self.failed.emit(say("There is not enough memory for this site: use coarser DEMs."))
        elif task.error is not None and not isinstance(task.error, CancelledError):
            raise task.error
