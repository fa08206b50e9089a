"""The reviewer's mode of the panel, which leads from a submittal to its letter and its permit."""

from qgis.gui import QgisInterface
from qgis.PyQt.QtWidgets import QWidget

from ...processing.text import tr
from ..common import add_pages, load_form, offer_next, watch
from . import office
from .checklist_page import ReviewerChecklistPage
from .comments_page import CommentsPage
from .letter_page import LetterPage
from .permits_page import PermitsPage
from .sitting import Sitting
from .submittal_page import SubmittalPage
from .village_page import VillagePage


class Desk(QWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__()
        load_form("panel", self)
        self.sitting = sitting = Sitting(iface, self)
        self.submittal, self.checklist = SubmittalPage(sitting), ReviewerChecklistPage(sitting)
        self.comments, self.letter = CommentsPage(sitting), LetterPage(sitting)
        self.permits, self.village = PermitsPage(sitting), VillagePage(sitting)
        steps = {
            tr("Submittal"): self.submittal,
            tr("Checklist"): self.checklist,
            tr("Comments"): self.comments,
            tr("Letter"): self.letter,
            tr("Permits"): self.permits,
        }
        add_pages(self, steps, self.village)
        watch(self, sitting.runner)
        self.save_edits.hide()
        sitting.changed.connect(self._refresh)
        self.tabs.currentChanged.connect(self._refresh)
        if not office.kept("folder"):
            self.tabs.setCurrentWidget(self.village)
        sitting.changed.emit()

    def _refresh(self) -> None:
        sitting = self.sitting
        self.plan_name.setText(sitting.folder.name if sitting.done else tr("No submittal is open"))
        self.plan_name.setVisible(self.tabs.currentWidget() is not self.permits)
        self.working.setVisible(sitting.runner.is_busy)
        offer_next(self, is_open=sitting.done is not None, apart=2)
