"""What each page of the panel is."""

from typing import ClassVar

from qgis.PyQt.QtWidgets import QWidget

from ..common import load_form
from ..session import Session


class Page(QWidget):
    FORM: ClassVar[str]

    def __init__(self, session: Session) -> None:
        super().__init__()
        load_form(self.FORM, self)
        self.session = session
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Shows the session as it now is."""
        raise NotImplementedError
