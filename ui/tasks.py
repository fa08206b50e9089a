"""Runs long work in QGIS's task manager, so that the window stays alive."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from qgis.core import QgsApplication, QgsTask
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ..core.errors import CancelledError, PlannerError
from ..core.progress import Progress
from ..core.text import message
from .messages import panel_text

Result = TypeVar("Result")


@dataclass(frozen=True)
class _Work:
    """The arguments of `TaskRunner.start`."""

    title: str
    workflow: Callable[[Progress], Any]
    on_done: Callable[[Any], None]
    on_failure: Callable[[str], None]


class _Task(QgsTask):
    """Runs one workflow, and keeps its result or its exception for the main thread."""

    stepped = pyqtSignal(str)

    def __init__(self, work: _Work, on_end: Callable[["_Task"], None]) -> None:
        super().__init__(work.title, QgsTask.Flag.CanCancel | QgsTask.Flag.Silent)
        self.work, self.on_end = work, on_end
        # An analysis keeps its `Progress` after QGIS has deleted the task.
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
            lambda text: None if self._over.is_set() else self.stepped.emit(panel_text(text)),
            lambda: self._cancelled.is_set() and not self._over.is_set(),
        )
        try:
            self.result = self.work.workflow(progress)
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
    """Runs one workflow at a time. Starting another cancels it, and waits for it to stop."""

    busy_changed = pyqtSignal(bool)
    progressed = pyqtSignal(int)
    stepped = pyqtSignal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task: _Task | None = None
        self._next: _Work | None = None

    @property
    def is_busy(self) -> bool:
        """Whether a workflow is running, or has been cancelled and has not stopped yet."""
        return self._task is not None

    def start(
        self,
        title: str,
        workflow: Callable[[Progress], Result],
        on_done: Callable[[Result], None],
        on_failure: Callable[[str], None],
    ) -> None:
        """Calls the workflow on a task's thread, and then one of the others on the main thread.

        `on_failure` gets the message to show. Cancelling is no failure, and calls neither.
        """
        work = _Work(title, workflow, on_done, on_failure)
        if self._task is None:
            self._begin(work)
        else:
            self._next = work
            self._task.cancel()

    def cancel(self) -> None:
        """Stops the work. What is past stopping still reports, as it may have saved a file."""
        self._next = None
        if self._task is not None:
            self._task.cancel()

    def abandon(self) -> None:
        """Stops the work and has it report nothing, before whatever listens is deleted."""
        if (task := self._task) is not None:
            self._task, self._next, task.on_end = None, None, lambda task: None
            task.cancel()

    def _begin(self, work: _Work) -> None:
        self._task = _Task(work, self._end)
        self._task.progressChanged.connect(self._show_progress)
        self._task.stepped.connect(self.stepped)
        self.progressed.emit(0)
        self.stepped.emit(work.title)
        self.busy_changed.emit(True)
        QgsApplication.taskManager().addTask(self._task)

    def _show_progress(self, percent: float) -> None:
        self.progressed.emit(int(percent))

    def _end(self, task: _Task) -> None:
        following, error, work = self._next, task.error, task.work
        self._task = self._next = None
        if following is not None:
            self._begin(following)
            return
        self.busy_changed.emit(False)
        if error is None:
            work.on_done(task.result)
        elif isinstance(error, PlannerError):
            work.on_failure(error.message)
        elif isinstance(error, MemoryError):
            work.on_failure(message("There is not enough memory for this site: use coarser DEMs."))
        elif not isinstance(error, CancelledError):
            work.on_failure(message("The plugin has failed: see QGIS's Python error log."))
            raise error
