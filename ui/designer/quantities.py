"""The quantities, with the depth of topsoil and the unit prices that the designer states."""

from contextlib import suppress
from dataclasses import replace

from qgis.PyQt.QtCore import QLocale, Qt
from qgis.PyQt.QtWidgets import QDialogButtonBox, QHeaderView, QLineEdit, QTableWidgetItem, QWidget

from ...core import wording
from ...core.analysis.quantities import Pricing, Quantity, measure_quantities
from ...core.analysis.site_analysis import SiteAnalysis
from ...core.documents.quantities import (
    amount_text,
    basis_text,
    unmeasured_notes,
)
from ...core.errors import InputError
from ...core.model.columns import Column
from ...core.model.pay_items import MAX_UNIT_PRICE
from ...core.model.settings import MAX_TOPSOIL_IN
from ...core.storage.plan_file.schema import UNIT_PRICE
from ...core.text import message
from ...gis.translation import shown, tr
from ...workflows.exports import save_quantities
from ..messages import Level, ask_save_path, confirm, show_message, showing_errors
from .session import PlanDialog, PlanSession

ITEM, QUANTITY, PRICE, AMOUNT, BASIS = range(5)
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
DEPTH = Column("topsoil_in", message("The depth of topsoil"), float)


def open_quantities(session: PlanSession, parent: QWidget) -> None:
    session.when_checked(
        lambda checked: QuantitiesDialog(session, checked.review.analysis, parent).open()
    )


class QuantitiesDialog(PlanDialog):
    FORM = "quantities"

    def __init__(self, session: PlanSession, analysis: SiteAnalysis, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._survey, self._was = analysis, session.overview
        self._quantities = measure_quantities(analysis)
        self.prices: dict[str, QLineEdit] = {}
        self.table.setRowCount(len(self._quantities.rows))
        for number, row in enumerate(self._quantities.rows):
            if row.item.takes_a_price:
                self.table.setCellWidget(number, PRICE, self._price_editor(row))
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(BASIS, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(PRICE, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(PRICE, header.sectionSizeHint(PRICE))
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.sectionResized.connect(lambda *_: self.table.resizeRowsToContents())
        stated_in = analysis.plan.methods.topsoil_in
        assumed = analysis.rules.factors["rates"]["existing_topsoil_in"].text("value")
        self.depth.setText("" if stated_in is None else f"{stated_in:g}")
        self.depth.setPlaceholderText(tr("{number}, assumed", number=assumed))
        self.depth.textEdited.connect(self._update)
        self.clear_prices.clicked.connect(self._clear)
        self.export_table.clicked.connect(self._export)
        self.buttons.button(QDialogButtonBox.StandardButton.Save).setEnabled(
            not session.is_read_only
        )
        # The prices of items that the plan does not have just now.
        self._others = {k: v for k, v in session.paperwork.prices.items() if k not in self.prices}
        self._at_first = self._typed()
        self._update()

    def accept(self) -> None:
        """If it cannot be saved, the dialog stays open with all that was typed."""
        with showing_errors(self.messages):
            if was := self._was:
                methods = replace(was.settings.methods, topsoil_in=self._depth_in())
                paperwork = replace(was.paperwork, prices=self._prices())
                self.session.save(paperwork, replace(was.settings, methods=methods), was)
            super().accept()

    def reject(self) -> None:
        is_changed = self.session.can_edit and self._typed() != self._at_first
        if not is_changed or confirm(self, tr("Discard your changes?")):
            super().reject()

    def _price_editor(self, row: Quantity) -> QLineEdit:
        price = self.session.paperwork.prices.get(row.key)
        editor = QLineEdit("" if price is None else _as_typed(price), alignment=RIGHT)
        editor.setAccessibleName(tr("Unit price of {item}", item=row.item.label))
        editor.textEdited.connect(self._update)
        self.prices[row.key] = editor
        return editor

    def _typed(self) -> object:
        return self.depth.text(), [each.text() for each in self.prices.values()], self._others

    def _clear(self) -> None:
        self._others = {}
        for editor in self.prices.values():
            editor.clear()
        self._update()

    def _depth_in(self) -> float | None:
        return _number(self.depth.text(), DEPTH, DEPTH.label, MAX_TOPSOIL_IN)

    def _prices(self) -> dict[str, float]:
        prices = dict(self._others)
        for row in self._quantities.of(*self.prices):
            text = self.prices[row.key].text().strip().removeprefix("$")
            what = message("The price of {item}", item=wording.uncapitalized(row.item.label))
            if (price := _number(text, UNIT_PRICE, what, MAX_UNIT_PRICE)) is not None:
                prices[row.key] = price
        return prices

    def _pricing(self) -> Pricing:
        plan, depth_in = self._survey.plan, self._depth_in()
        if depth_in != plan.methods.topsoil_in:
            methods = replace(plan.methods, topsoil_in=depth_in)
            self._survey = self._survey.revised(replace(plan, methods=methods))
            self._quantities = measure_quantities(self._survey)
        return Pricing(self._quantities, self._prices())

    def _update(self) -> None:
        try:
            pricing = self._pricing()
            lines = [pricing.shortfall] if pricing.total is not None else []
        except InputError as error:
            pricing, lines = Pricing(self._quantities, {}), [error.message]
        for number, row in enumerate(self._quantities.rows):
            texts = {
                ITEM: row.item.label,
                QUANTITY: amount_text(row),
                AMOUNT: _dollars(pricing.amount(row)),
                BASIS: basis_text(row),
            }
            for place, text in texts.items():
                cell = QTableWidgetItem(shown(text))
                if place in (QUANTITY, AMOUNT):
                    cell.setTextAlignment(RIGHT)
                self.table.setItem(number, place, cell)
        self.total.setText(
            tr(
                "Toward the financial guarantee of {clause}: {dollars}",
                clause=self._survey.rules.guarantee.clause,
                dollars=_dollars(pricing.total) or message("no prices"),
            )
        )
        lines += unmeasured_notes(self._quantities)
        self.remarks.setText(" ".join(map(shown, filter(None, lines))))

    def _export(self) -> None:
        suggested = self.session.folder / f"{self.session.path.stem}_quantities.xlsx"
        with showing_errors(self.messages):
            pricing, kinds = self._pricing(), tr("Excel workbook (*.xlsx)")
            if path := ask_save_path(self, tr("Export the Quantities"), suggested, kinds):
                save_quantities({"OUTPUT": path}, self._survey, pricing)
                text = message("Wrote {files}.", files=f"'{path.name}'")
                show_message(self.messages, text, Level.Success, path)


def _number(text: str, column: Column, what: str, most: float) -> float | None:
    # Where the comma is the decimal mark, 1,250 is a dollar and a quarter.
    is_decimal = QLocale().decimalPoint() == ","
    with suppress(ValueError):
        number = column.read(text.replace(",", ".") if is_decimal else text)
        if number is None or number <= most:
            return number
    raise InputError(
        message(
            "{parameter} is {value}: give a number from {least} to {most}.",
            parameter=what,
            value=f"'{text}'",
            least=0,
            most=wording.number(most),
        )
    )


def _as_typed(price: float) -> str:
    return f"{price:.2f}" if round(price, 2) == price else repr(price)


def _dollars(amount: float | None) -> str:
    return "" if amount is None else wording.dollars(amount)
