"""The dialog of the periods of soil loss and the methods, with a chart that follows each edit."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape
from pathlib import Path

from qgis.PyQt.QtCore import QLocale, QTimer
from qgis.PyQt.QtGui import QImage, QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import QComboBox, QWidget

from ...core import wording
from ...core.analysis.site_analysis import SiteAnalysis
from ...core.checks.finding_text import STATUS_WORDS
from ...core.documents.calculations.soil_loss import DischargeChart
from ...core.model.factors import Factor
from ...core.model.paperwork import AREA_NAME, PERIOD_COLUMNS
from ...core.model.settings import DISTRIBUTIONS, LsMethod, Methods, Rainfall
from ...core.text import joined, message
from ...gis.styles.symbols import font
from ...gis.translation import tr
from ...gis.write.documents import chart_image
from ...workflows.edit_calculations import (
    FACTOR_LABELS,
    TypedSoilLoss,
    are_confirmed,
    cover_rows,
    factor_text,
    preview_soil_loss,
    read_rainfall,
    save_soil_loss,
)
from ...workflows.edit_plan import TypedRow
from ..messages import Level, confirm, panel_text, show_message, showing_errors
from ..widgets import letters_px, select_data
from .record_table import RecordTable
from .session import PlanEditDialog, PlanSession

WISCONSIN_ZONES = ("86", "100", "101")
# A word is worked out once it is typed, not at each letter.
PAUSE_MS = 150
# By column. The cover takes the rest.
WIDTHS_IN_LETTERS = {2: 25, 3: 21, 4: 16}


def open_soil_loss(session: PlanSession, parent: QWidget) -> None:
    """Opens the dialog once the plan is checked, since the slopes come from that."""
    session.when_checked(
        lambda checked: SoilLossDialog(session, checked.review.analysis, parent).open()
    )


class SoilLossDialog(PlanEditDialog):
    """Shows the derived periods, or edits typed ones, with the methods and the explanation.

    Saving checks the plan again.
    """

    FORM = "soil_loss"

    def __init__(self, session: PlanSession, analysis: SiteAnalysis, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._analysis, methods = analysis, self.plan.settings.methods
        self._doubtful: Sequence[Factor] = ()
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS, timeout=self._update)
        self._set_up_schedule()
        self._set_up_methods(methods)
        self.chart = ChartView(self)
        self.chart.setAccessibleName(tr("Chart of the sediment discharge"))
        self.chart_box.addWidget(self.chart)
        self._update()
        self.confirm.toggled.connect(self._update)
        self.confirm.setChecked(are_confirmed(self._doubtful, methods))
        self.unchanged = self.typed()

    def typed(self) -> TypedSoilLoss:
        """Returns what is on all the tabs."""
        choices = Methods(
            ei_zone=self.ei_zone.currentData(),
            ls_method=list(LsMethod)[self.ls_method.currentIndex()],
            distribution=self.distribution.currentData(),
            rainfall=self._rainfall,
            explanation=self.explanation.toPlainText().strip(),
        )
        factors = {name: getattr(self, name).text().strip() for name in FACTOR_LABELS}
        rows = self.rows.records if self._is_typed else []
        return TypedSoilLoss(rows, factors, choices, self.confirm.isChecked())

    def save(self) -> None:
        """Saves it all, once the list of factors beside the tick is up to date."""
        if self._pause.isActive():
            self._update()
        save_soil_loss(self.plan, self.typed(), self._doubtful)

    def accept(self) -> None:
        super().accept()
        if self.result() and self.session.is_stale:
            self.session.check()

    def _set_up_schedule(self) -> None:
        names = [area.discharge.area_name() for area in self._analysis.worst_slopes.areas]
        choices = {"": message("Every area"), **{name: name for name in names}}
        columns = (*PERIOD_COLUMNS[:-1], replace(AREA_NAME, choices=choices))
        rows = cover_rows(self.plan.paperwork.periods)
        self.rows = RecordTable(columns, rows, "cover", free=("cover", "practice"))
        for column, letters in WIDTHS_IN_LETTERS.items():
            self.rows.table.setColumnWidth(column, letters_px(self, letters))
        self.schedule_box.addWidget(self.rows)
        self._derived: Sequence[TypedRow] = ()
        self._as_derived: list[TypedRow] = []
        self._set_typed(bool(rows) or not self._analysis.worst_slopes.phase_grounds)
        self.rows.edited.connect(self._edited)
        self.type_over.clicked.connect(self._type_over)
        self.derive.clicked.connect(self._derive)

    def _set_up_methods(self, methods: Methods) -> None:
        defaults = {
            "r_factor": tr("The county's"),
            "k_factor": tr("The soils'"),
            "deposition_factor": "1",
        }
        for name, default in defaults.items():
            editor = getattr(self, name)
            editor.setPlaceholderText(default)
            editor.setText(factor_text(methods, name))
            editor.textEdited.connect(self._edited)
        _offer(self.ei_zone, WISCONSIN_ZONES, methods.ei_zone)
        _offer(self.distribution, DISTRIBUTIONS, methods.distribution)
        self.ls_method.addItems([panel_text(method.value) for method in LsMethod])
        self.ls_method.setCurrentIndex(list(LsMethod).index(methods.ls_method))
        for box in (self.ei_zone, self.distribution, self.ls_method):
            box.currentIndexChanged.connect(self._edited)
        self.explanation.setPlainText(methods.explanation)
        self.explanation.textChanged.connect(self._edited)
        self.atlas.fileChanged.connect(self._read_atlas)
        self.county_rain.clicked.connect(lambda: self._use_rainfall(None))
        self._use_rainfall(methods.rainfall)

    def _edited(self) -> None:
        self._pause.start()

    def _set_typed(self, is_typed: bool) -> None:
        self._is_typed = is_typed
        self.rows.set_read_only(not is_typed)
        self.type_over.setVisible(not is_typed)
        self.derive.setVisible(is_typed)
        self.derive.setEnabled(bool(self._analysis.worst_slopes.phase_grounds))
        self.rows_hint.setText(
            tr("Each row holds until the next, and counts as far as the plan bears it out.")
            if is_typed
            else tr("These periods follow the construction schedule and the drawing.")
        )

    def _type_over(self) -> None:
        self._set_typed(True)
        self._as_derived = self.rows.records
        self.derive.setFocus()
        self._update()

    def _derive(self) -> None:
        is_own = self.rows.records and self.rows.records != self._as_derived
        if not is_own or confirm(self, tr("Discard the rows that were typed?")):
            self._derived = ()
            self._set_typed(False)
            self.rows.show_records([])
            self.type_over.setFocus()
            self._update()

    def _show_derived(self, rows: Sequence[TypedRow]) -> None:
        if not self._is_typed and rows != self._derived:
            self._derived = rows
            self.rows.show_records(rows)
            self._pause.stop()

    def _read_atlas(self, name: str) -> None:
        if Path(name).is_file():
            with showing_errors(self.messages):
                rainfall, notes = read_rainfall(Path(name), self._analysis)
                self._use_rainfall(rainfall)
                for warning in notes.warnings:
                    show_message(self.messages, warning, Level.Warning)

    def _use_rainfall(self, rainfall: Rainfall | None) -> None:
        self._rainfall, text = rainfall, tr("The county's depths are used.")
        if rainfall:
            text = tr(
                "The 2-, 10- and 100-year depths are {depths} in ({source}).",
                depths=wording.listed(f"{depth_in:.2f}" for depth_in in rainfall.depths_in),
                source=rainfall.source,
            )
        self.rainfall.setText(text)
        self.county_rain.setEnabled(rainfall is not None)

    def _update(self) -> None:
        self._pause.stop()
        preview = preview_soil_loss(self._analysis, self.typed())
        self._show_derived(preview.derived)
        if preview.doubtful is not None:
            self._list_doubtful(preview.doubtful)
        lines = [
            f"<p><b>{escape(panel_text(STATUS_WORDS[each.status]))}.</b> "
            f"{escape(panel_text(each.summary))} <i>{escape(panel_text(each.remedy or ''))}</i></p>"
            for each in preview.findings
        ]
        if preview.changes_slopes:
            lines.insert(0, f"<p>{escape(tr('The slopes will be found again when you save.'))}</p>")
        self.results.setHtml("".join(lines))
        self.chart.chart = preview.chart
        self.chart.update()

    def _list_doubtful(self, factors: Sequence[Factor]) -> None:
        self._doubtful = factors
        values = (joined([f.marked_title, f.text(next(iter(f.values)))], ": ") for f in factors)
        self.doubtful.setText(panel_text(wording.capitalized(joined(values, "; "))))
        for widget in (self.confirm, self.doubtful):
            widget.setVisible(bool(factors))


def _offer(box: QComboBox, choices: Sequence[str], chosen: str) -> None:
    """Lists the county's own, the usual choices, and whatever else the plan has."""
    for choice in dict.fromkeys(("", *choices, chosen)):
        box.addItem(choice or tr("The county's"), choice)
    select_data(box, chosen)


class ChartView(QWidget):
    """Shows a chart, and draws it again only when it is replaced or the widget is resized."""

    chart: DischargeChart | None = None
    _drawn: tuple[DischargeChart, tuple[int, int], QImage] | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), self.palette().base())
        if self.chart:
            painter.drawImage(self.rect(), self._image(self.chart))
        painter.end()

    def _image(self, chart: DischargeChart) -> QImage:
        size_px = self.width(), self.height()
        if not (self._drawn and self._drawn[0] is chart and self._drawn[1] == size_px):
            family, scale = font().family(), self.devicePixelRatioF()
            image = chart_image(chart, family, size_px, scale, panel_text, QLocale())
            self._drawn = chart, size_px, image
        return self._drawn[2]
