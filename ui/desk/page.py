"""What each page of the desk is."""

from collections.abc import Mapping
from html import escape
from typing import ClassVar

from qgis.PyQt.QtWidgets import QWidget

from ...processing.text import shown
from ..common import load_form
from .sitting import Sitting


class DeskPage(QWidget):
    FORM: ClassVar[str]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        load_form(self.FORM, self)
        self.sitting = sitting
        sitting.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Shows the sitting as it now is."""
        raise NotImplementedError


def described(heading: str, text: str, facts: Mapping[str, str]) -> str:
    """As rich text. A blank fact is left out."""
    lines = [f"<b>{escape(shown(heading))}</b>", escape(shown(text))]
    lines += [f"<b>{escape(what)}:</b> {escape(shown(it))}" for what, it in facts.items() if it]
    return "<br>".join(lines)
