"""What each dialog is."""

from typing import ClassVar

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialog, QSizePolicy, QWidget

from ..common import load_form
from ..session import Session

# Room for the window's frame and the desktop's own bars.
SCREEN_MARGIN_PX = 70


class Dialog(QDialog):
    """Its form has a message bar, `messages`, and a button box, `buttons`."""

    FORM: ClassVar[str]

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self.FORM, self)
        self.session = session
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.messages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        session.opened.connect(self.plan_replaced)
        fit_to_screen(self, parent)

    def plan_replaced(self) -> None:
        QDialog.reject(self)


def fit_to_screen(dialog: QDialog, parent: QWidget) -> None:
    room = parent.screen().availableGeometry()
    dialog.resize(
        min(dialog.width(), room.width() - SCREEN_MARGIN_PX),
        min(dialog.height(), room.height() - SCREEN_MARGIN_PX),
    )
