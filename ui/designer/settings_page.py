"""The designer's settings: the firm, the village and the rule set."""

import itertools
from pathlib import Path

from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QLineEdit

from ...core.errors import PlannerError
from ...core.model import wisconsin
from ...core.model.paperwork import CONTACT_FIELDS, Contact
from ...core.text import message
from ...gis.translation import tr
from ...workflows.edit_plan import OfficeDefaults, apply_office_defaults, rule_set_name
from .. import preferences
from ..messages import Level, panel_text, show_message, showing_errors
from .session import DesignerPage, PlanSession


class SettingsPage(DesignerPage):
    """Edits what each new plan starts with, and applies it to the open plan on request."""

    FORM = "settings_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        stored = preferences.office_defaults()
        self.fields = {key: QLineEdit(getattr(stored.firm, key)) for key in CONTACT_FIELDS}
        for key, field in self.fields.items():
            self.firm.addRow(panel_text(CONTACT_FIELDS[key]), field)
        tab_order = [self.scroller, *self.fields.values(), self.village]
        for before, after in itertools.pairwise(tab_order):
            self.setTabOrder(before, after)
        self.village.setText(stored.village)
        self.county.addItems(["", *wisconsin.counties()])
        self.county.setCurrentText(stored.county)
        self.rules.setFilter(tr("Rule sets (*.toml)"))
        self.rules.setFilePath(str(stored.rules_path or ""))
        for field in (*self.fields.values(), self.village):
            field.textChanged.connect(self._store)
        self.county.currentTextChanged.connect(self._store)
        self.rules.fileChanged.connect(self._store)
        self.rules.fileChanged.connect(self._name_rules)
        self.apply.clicked.connect(self._apply)
        self._name_rules()

    def showEvent(self, event: QShowEvent) -> None:
        """The reviewer's settings choose the same rule set."""
        self.rules.setFilePath(str(preferences.rules_path() or ""))

    def refresh(self) -> None:
        """Offers to apply the settings only to a plan that can be edited."""
        self.apply.setEnabled(self.session.can_edit)

    @property
    def _typed(self) -> OfficeDefaults:
        firm = Contact(*(field.text().strip() for field in self.fields.values()))
        rules = Path(self.rules.filePath()) if self.rules.filePath() else None
        return OfficeDefaults(firm, self.village.text().strip(), self.county.currentText(), rules)

    def _store(self) -> None:
        preferences.store_office_defaults(self._typed)

    def _name_rules(self) -> None:
        try:
            text: str = message("In use: {name}.", name=rule_set_name(self._typed.rules_path))
        except PlannerError as error:
            text = error.message
        self.rules_name.setText(panel_text(text))

    def _apply(self) -> None:
        with showing_errors(self.session.bar):
            name = self.session.edit(apply_office_defaults, self._typed)
            text = message(
                "The plan now has these settings, and is checked under {rules}.", rules=name
            )
            show_message(self.session.bar, text, Level.Success)
