"""The dialog of the quantities, with the depth of topsoil and the designer's unit prices."""

from qgis.PyQt.QtCore import QLocale, Qt
from qgis.PyQt.QtWidgets import QHeaderView, QLineEdit, QTableWidgetItem, QWidget

from ...core import wording
from ...core.analysis.quantities import Pricing, Quantity
from ...core.analysis.site_analysis import SiteAnalysis
from ...core.documents.quantities import amount_text, basis_text, unmeasured_notes
from ...core.errors import InputError
from ...core.text import joined, message
from ...gis.translation import tr
from ...workflows.edit_calculations import (
    TypedPrices,
    estimate_quantities,
    price_quantities,
    save_prices,
    with_typed_topsoil,
)
from ...workflows.exports import save_quantities
from ..messages import ask_save_path, panel_text, show_written, showing_errors
from .session import PlanEditDialog, PlanSession

ITEM, QUANTITY, PRICE, AMOUNT, BASIS = range(5)
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class QuantitiesDialog(PlanEditDialog):
    """Lists the pay items, and totals them for the financial guarantee as prices are typed."""

    FORM = "quantities"

    def __init__(self, session: PlanSession, analysis: SiteAnalysis, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._estimate = estimate_quantities(analysis)
        self.prices: dict[str, QLineEdit] = {}
        self._set_up_table()
        saved = self.plan.paperwork.prices
        self._kept_prices = {key: price for key, price in saved.items() if key not in self.prices}
        stated_in = analysis.plan.methods.topsoil_in
        assumed_in = analysis.rules.factors["rates"]["existing_topsoil_in"].text("value")
        self.depth.setText("" if stated_in is None else f"{stated_in:g}")
        self.depth.setPlaceholderText(tr("{number}, assumed", number=assumed_in))
        self.depth.textEdited.connect(self._update)
        self.clear_prices.clicked.connect(self._clear_prices)
        self.export_table.clicked.connect(self._export)
        self.unchanged = self.typed()
        self._update()

    def typed(self) -> TypedPrices:
        """Returns the depth and the prices, with the user's decimal mark."""
        prices = {key: editor.text() for key, editor in self.prices.items()}
        has_decimal_comma = QLocale().decimalPoint() == ","
        return TypedPrices(self.depth.text(), prices, self._kept_prices, has_decimal_comma)

    def save(self) -> None:
        """Saves the depth and the prices in the plan."""
        save_prices(self.plan, self._estimate, self.typed())

    def _set_up_table(self) -> None:
        rows = self._estimate.quantities.rows
        self.table.setRowCount(len(rows))
        for index, row in enumerate(rows):
            if row.item.takes_a_price:
                self.prices[row.key] = self._price_editor(row)
                self.table.setCellWidget(index, PRICE, self.prices[row.key])
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(BASIS, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(PRICE, QHeaderView.ResizeMode.Fixed)
        header.resizeSection(PRICE, header.sectionSizeHint(PRICE))
        self.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.sectionResized.connect(lambda *_: self.table.resizeRowsToContents())

    def _price_editor(self, row: Quantity) -> QLineEdit:
        editor = QLineEdit(_price_text(self.plan.paperwork.prices.get(row.key)), alignment=RIGHT)
        editor.setAccessibleName(tr("Unit price of {item}", item=row.item.label))
        editor.textEdited.connect(self._update)
        return editor

    def _clear_prices(self) -> None:
        self._kept_prices = {}
        for editor in self.prices.values():
            editor.clear()
        self._update()

    def _pricing(self) -> Pricing:
        self._estimate = with_typed_topsoil(self._estimate, self.typed())
        return price_quantities(self._estimate, self.typed())

    def _update(self) -> None:
        try:
            pricing = self._pricing()
            remark = pricing.shortfall if pricing.total is not None else ""
        except InputError as error:
            pricing, remark = Pricing(self._estimate.quantities, {}), error.message
        for index, row in enumerate(pricing.quantities.rows):
            texts = {
                ITEM: row.item.label,
                QUANTITY: amount_text(row),
                AMOUNT: _dollars(pricing.amount(row)),
                BASIS: basis_text(row),
            }
            for column, text in texts.items():
                cell = QTableWidgetItem(panel_text(text))
                if column in (QUANTITY, AMOUNT):
                    cell.setTextAlignment(RIGHT)
                self.table.setItem(index, column, cell)
        self.total.setText(
            tr(
                "Toward the financial guarantee of {clause}: {dollars}",
                clause=self._estimate.analysis.rules.guarantee.clause,
                dollars=_dollars(pricing.total) or message("no prices"),
            )
        )
        self.remarks.setText(panel_text(joined([remark, *unmeasured_notes(pricing.quantities)])))

    def _export(self) -> None:
        suggested = self.session.output_path("quantities.xlsx")
        with showing_errors(self.messages):
            pricing, kinds = self._pricing(), tr("Excel workbook (*.xlsx)")
            if path := ask_save_path(self, tr("Export the Quantities"), suggested, kinds):
                save_quantities({"OUTPUT": path}, self._estimate.analysis, pricing)
                show_written(self.messages, path)


def _price_text(price: float | None) -> str:
    """Returns a price in dollars and cents, or with all its digits if it has more."""
    if price is None:
        return ""
    return f"{price:.2f}" if round(price, 2) == price else repr(price)


def _dollars(amount: float | None) -> str:
    return "" if amount is None else wording.dollars(amount)
