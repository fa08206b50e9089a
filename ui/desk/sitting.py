"""The submittal that is on the desk, and the village's review of it.

The submittal's own layers never enter the project. The map shows copies that the plugin wrote.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from qgis.core import QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...core.checks.desk.amending import with_round
from ...core.checks.desk.rounds import due_date
from ...core.formats.review_names import REPORT_PDF, RESULTS
from ...core.formats.staging import renaming_warnings
from ...core.model.casefile import Casefile, Round
from ...core.progress import Progress
from ...gis.filing import Change, amend_and_register
from ...gis.overlaying import Overlaid, overlay_plan
from ...gis.project_layers import layers_of, set_shown, show_overlay, show_own_layer
from ...gis.review_files import write_review
from ...gis.village_job import Filing
from ...processing.text import shown, tr
from ..common import Level, reporting, tell
from ..tasks import Runner, Work
from . import office


class Sitting(QObject):
    changed = pyqtSignal()
    overlaid = pyqtSignal()

    def __init__(self, iface: QgisInterface, parent: QObject) -> None:
        super().__init__(parent)
        self.iface, self.project, self.bar = iface, QgsProject.instance(), iface.messageBar()
        self.runner = Runner(self)
        self.runner.busy_changed.connect(self.changed)
        self.done: Overlaid | None = None
        self.casefile, self.filing, self.folder = Casefile(), Filing(), Path()
        self.report = Path()
        self.project.cleared.connect(self.close)

    @property
    def is_ready(self) -> bool:
        return self.done is not None and not self.runner.is_busy

    @property
    def round(self) -> Round:
        return self.casefile.rounds[-1]

    def overlay(self, plan: Path, folder: Path, filing: Filing) -> None:
        """`folder` is the application's own."""
        self._start(plan, folder, filing, lambda done: None)

    def again(self, then: Callable[[Overlaid], None] = lambda done: None) -> None:
        """On the village's layers and terms as they are now."""
        if self.done is not None:
            with reporting(self.bar):
                self._start(self.done.overlay.submittal.path, self.folder, self.filing, then)

    def amend(self, change: Change) -> bool:
        """Saves it at once. False if that failed, which has been reported."""
        with reporting(self.bar):
            if self.done is not None:
                plan, context = self.done.overlay.submittal.plan, self.project.transformContext()
                self.adopt(amend_and_register(self.filing, plan, context, change))
                return True
        return False

    def amend_round(self, **changes: object) -> None:
        def change(casefile: Casefile) -> Casefile:
            this = replace(casefile.rounds[-1], **changes)  # type: ignore[arg-type]
            if self.done is not None:
                due = due_date(casefile, this, self.done.overlay.terms.rules, office.calendar())
                this = replace(this, due=due)
            return with_round(casefile, this)

        self.amend(change)

    def adopt(self, casefile: Casefile) -> None:
        self.casefile = casefile
        for path in filter(None, (self.filing.review, self.filing.register)):
            for layer in layers_of(self.project, path).values():
                layer.reload()
                layer.triggerRepaint()
        self.changed.emit()

    def close(self) -> None:
        self.runner.cancel()
        self.done, self.casefile = None, Casefile()
        self.changed.emit()

    def fail(self, message: str) -> None:
        tell(self.bar, message, Level.Critical)

    def _start(
        self, plan: Path, folder: Path, filing: Filing, then: Callable[[Overlaid], None]
    ) -> None:
        renamed: dict[str, str] = {}

        def write(done: Overlaid, progress: Progress) -> None:
            with done.saving(folder, renamed) as stage:
                write_review(stage, done.package, progress)

        def show(done: Overlaid) -> None:
            if self.done is not None:
                # Another job's marks must not pass for this one's.
                set_shown(self.project, self.folder / RESULTS, False)
                set_shown(self.project, self.folder / office.REVIEW_NAME, False)
            self.done, self.folder, self.filing = done, folder, replace(filing, received=None)
            self.report = folder / renamed.get(REPORT_PDF, REPORT_PDF)
            for warning in renaming_warnings(renamed):
                tell(self.bar, warning, Level.Warning, self.report)
            title = tr("Overlay of {name}", name=folder.name)
            show_overlay(self.project, folder / RESULTS, title, done.package.tables, shown)
            title = tr("Comments on {name}", name=folder.name)
            show_own_layer(self.project, folder / office.REVIEW_NAME, "comments", title)
            self.adopt(done.casefile)
            self.overlaid.emit()
            then(done)

        measure = partial(overlay_plan, plan, office.village_job(self.project), filing)
        self.runner.start(Work(tr("Overlaying the submittal"), measure, show, self.fail, write))
