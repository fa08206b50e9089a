"""What each dialog of the desk is."""

from typing import ClassVar

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialog, QSizePolicy, QWidget

from ...core.model.casefile import Casefile
from ..common import load_form, reporting
from .sitting import Sitting


class DeskDialog(QDialog):
    """OK saves its change to the review. If that fails it stays open, with what was typed."""

    FORM: ClassVar[str]
    CHANGES_FINDINGS: ClassVar[bool] = True

    def __init__(self, sitting: Sitting, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self.FORM, self)
        self.sitting = sitting
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.messages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.buttons.accepted.connect(self._save)
        self.buttons.rejected.connect(self.reject)

    def amended(self, casefile: Casefile) -> Casefile:
        """Raises `InputError` for what is still to be filled in."""
        raise NotImplementedError

    def _save(self) -> None:
        with reporting(self.messages):
            self.amended(self.sitting.casefile)
            if self.sitting.amend(self.amended):
                if self.CHANGES_FINDINGS:
                    self.sitting.again()
                self.accept()
