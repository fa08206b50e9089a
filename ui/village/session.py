"""The submittal that is under review, and the bases of the pages and dialogs that show it.

The submittal's own layers never enter the project. The map shows copies that the plugin wrote.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec

from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...core.storage.file_names import RESULTS
from ...gis.project import layers_of, set_shown, show_overlay, show_own_layer
from ...gis.translation import tr
from ...workflows.edit_review import OpenReview
from ...workflows.filing import Application, Filing
from ...workflows.overlay import OverlayRequest, OverlayResult, overlay_plan
from ...workflows.review import ReportFolder
from ...workflows.village_folder import REVIEW_FILE
from ..messages import Level, panel_text, show_message, showing_errors
from ..session import PanelPage, PanelSession
from ..widgets import FormDialog
from . import village_settings

Arguments = ParamSpec("Arguments")


class ReviewSession(PanelSession):
    """The last overlay of a submittal, and the village's record of it."""

    overlaid = pyqtSignal()

    def __init__(self, iface: QgisInterface, parent: QObject) -> None:
        super().__init__(iface, parent)
        self._review: OpenReview | None = None
        self.folder = Path()
        """The application's own, in the village's folder."""

    @property
    def is_open(self) -> bool:
        """Whether a submittal has been overlaid."""
        return self._review is not None

    @property
    def review(self) -> OpenReview:
        """The review that is open. The pages that need one are disabled until there is one."""
        if self._review is None:
            raise RuntimeError("No submittal is open")
        return self._review

    def close(self) -> None:
        """Cancels any work, and forgets the submittal."""
        self.runner.cancel()
        self._review = None
        self.changed.emit()

    def overlay(
        self, plan: Path, folder: Path, filing: Filing, then: Callable[[], None] = lambda: None
    ) -> None:
        """Reviews a plan in the background, files it, and puts the results on the map."""

        def done(result: OverlayResult) -> None:
            self._show_overlay(result, folder)
            then()

        application = Application(plan, village_settings.village_inputs(self.project), filing)
        request = OverlayRequest(application, ReportFolder(folder))
        self.run(tr("Overlaying the submittal"), partial(overlay_plan, request), done)

    def overlay_again(self, then: Callable[[], None] = lambda: None) -> None:
        """Reviews the same submittal on the village's layers and terms as they are now."""
        with showing_errors(self.bar):
            self.overlay(self.review.overlay.submittal.path, self.folder, self.review.filing, then)

    def edit(
        self,
        workflow: Callable[Concatenate[OpenReview, Arguments], OpenReview],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> bool:
        """Makes one of the edits of `edit_review`. If it fails, says why and returns False."""
        with showing_errors(self.bar):
            if self.is_open:
                self.adopt(workflow(self.review, *args, **kwargs))
                return True
        return False

    def adopt(self, review: OpenReview) -> None:
        """Shows a review that has just been saved, and overlays it again if it asks for that."""
        if review is self._review:
            return
        self._review = replace(review, needs_overlay=False)
        for path in review.filing.files:
            for layer in layers_of(self.project, path).values():
                layer.reload()
                layer.triggerRepaint()
        self.changed.emit()
        if review.needs_overlay:
            self.overlay_again()

    def _show_overlay(self, result: OverlayResult, folder: Path) -> None:
        if self.is_open:
            # Another job's marks must not pass for this one's.
            set_shown(self.project, self.folder / RESULTS, False)
            set_shown(self.project, self.folder / REVIEW_FILE, False)
        self.folder = folder
        for warning in result.files.warnings:
            show_message(self.bar, warning, Level.Warning, result.files.report)
        title = tr("Overlay of {name}", name=folder.name)
        show_overlay(self.project, folder / RESULTS, title, result.package.tables, panel_text)
        title = tr("Comments on {name}", name=folder.name)
        show_own_layer(self.project, folder / REVIEW_FILE, "comments", title)
        self.adopt(OpenReview(result, result.filed.record))
        self.overlaid.emit()


class ReviewPage(PanelPage):
    """A page of the reviewer's mode."""

    session: ReviewSession


class ReviewDialog(FormDialog):
    """A dialog whose OK saves an edit. If that fails it stays open, with what was typed."""

    def __init__(self, page: ReviewPage) -> None:
        super().__init__(page)
        self.session = page.session

    def save(self, review: OpenReview) -> OpenReview:
        """Passes what was typed to a workflow, and returns the review as that saved it."""
        raise NotImplementedError

    def accept(self) -> None:
        with showing_errors(self.messages):
            if self.session.is_open:
                self.session.adopt(self.save(self.session.review))
            super().accept()
