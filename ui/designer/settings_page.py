"""The settings page: the firm, the village and the rule set."""

import itertools
from dataclasses import replace
from pathlib import Path

from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QLineEdit

from ...core.errors import PlannerError
from ...core.model import wisconsin
from ...core.model.paperwork import CONTACT_FIELDS, Contact
from ...core.storage.rule_file import load_rules, parse_rules, read_rule_text
from ...core.text import message
from ...gis.translation import shown, tr
from ..messages import Level, panel_text, show_message, showing_errors
from ..preferences import Preferences
from .session import DesignerPage, PlanSession


class SettingsPage(DesignerPage):
    FORM = "settings_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        kept = Preferences.load()
        self.fields = {key: QLineEdit(getattr(kept.firm, key)) for key in CONTACT_FIELDS}
        for key, field in self.fields.items():
            self.firm.addRow(shown(CONTACT_FIELDS[key]), field)
        for before, after in itertools.pairwise(
            [self.scroller, *self.fields.values(), self.village]
        ):
            self.setTabOrder(before, after)
        self.village.setText(kept.village)
        self.county.addItems(["", *wisconsin.counties()])
        self.county.setCurrentText(kept.county)
        self.rules.setFilter(tr("Rule sets (*.toml)"))
        self.rules.setFilePath(str(kept.rules_path or ""))
        for field in (*self.fields.values(), self.village):
            field.textChanged.connect(self._store)
        self.county.currentTextChanged.connect(self._store)
        self.rules.fileChanged.connect(self._store)
        self.rules.fileChanged.connect(self._name_rules)
        self.apply.clicked.connect(self._apply)
        self._name_rules()

    def showEvent(self, event: QShowEvent) -> None:
        """The reviewer's settings choose the same rule set."""
        self.rules.setFilePath(str(Preferences.load().rules_path or ""))

    def refresh(self) -> None:
        self.apply.setEnabled(self.session.can_edit)

    @property
    def _chosen(self) -> Preferences:
        firm = Contact(*(field.text().strip() for field in self.fields.values()))
        rules = Path(self.rules.filePath()) if self.rules.filePath() else None
        return Preferences(firm, self.village.text().strip(), self.county.currentText(), rules)

    def _store(self) -> None:
        self._chosen.store()

    def _name_rules(self) -> None:
        try:
            text: str = message("In use: {name}.", name=load_rules(self._chosen.rules_path).name)
        except PlannerError as error:
            text = error.message
        self.rules_name.setText(panel_text(text))

    def _apply(self) -> None:
        session, chosen = self.session, self._chosen
        with showing_errors(session.bar):
            rules = read_rule_text(chosen.rules_path) if chosen.rules_path else None
            name = parse_rules(rules).name
            session.save(chosen.laid_over(session.paperwork), replace(session.terms, rules=rules))
            text = message(
                "The plan now has these settings, and is checked under {rules}.", rules=name
            )
            show_message(session.bar, text, Level.Success)
