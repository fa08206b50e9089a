"""The schedule of cover, with a chart of the sediment discharge that follows each edit."""

from dataclasses import replace
from html import escape

from qgis.PyQt.QtCore import QLocale, QRectF, QTimer
from qgis.PyQt.QtGui import QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import QDialogButtonBox, QWidget

from ...core.checks.review import most_pressing_first
from ...core.checks.soil_loss import sediment_findings
from ...core.documents.calculations.appendix import Chart, chart_of
from ...core.documents.report import STATUS_WORDS
from ...core.errors import InputError
from ...core.measure.soil_loss.areas import SoilLoss, soil_loss
from ...core.measure.soil_loss.usual_periods import usual_periods
from ...core.measure.survey import Survey
from ...core.model.factors import EVERY_FACTOR, Factor, Mark, each_once
from ...core.model.methods import Methods
from ...core.model.periods import AREA_NAME, PERIOD_COLUMNS, Period
from ...core.text import joined, say
from ...gis.chart import paint_chart
from ...processing.text import shown, tr
from ..common import agrees, for_dialogs, reporting
from ..session import Session
from .dialog import Dialog
from .method_choices import MethodChoices
from .records import Record, RecordsEditor, date_from

# A word is worked out once it is typed, not at each letter.
PAUSE_MS = 150
# By column. The cover takes the rest.
WIDTHS_IN_LETTERS = {2: 25, 3: 21, 4: 16}


def open_soil_loss(session: Session, parent: QWidget) -> None:
    """Once the plan is checked, since the slopes come from that."""
    session.when_checked(
        lambda checked: SoilLossDialog(session, checked.review.survey, parent).open()
    )


class ChartView(QWidget):
    chart: Chart | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), self.palette().base())
        if self.chart:
            paint_chart(painter, QRectF(self.rect()), self.chart, shown, QLocale())
        painter.end()


class SoilLossDialog(Dialog):
    FORM = "soil_loss"

    def __init__(self, session: Session, survey: Survey, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._survey, self._was = survey, session.overview
        names = [area.discharge.area_name() for area in survey.worst_slopes.areas]
        areas = replace(
            AREA_NAME, choices={"": say("Every area"), **{name: name for name in names}}
        )
        columns = (*PERIOD_COLUMNS[:-1], areas)
        self.rows = RecordsEditor(
            columns, map(_record, session.paperwork.periods), "cover", free=("cover", "practice")
        )
        for place, letters in WIDTHS_IN_LETTERS.items():
            width_px = letters * self.fontMetrics().horizontalAdvance("0")
            self.rows.table.setColumnWidth(place, width_px)
        self.schedule_box.addWidget(self.rows)
        self.chart = ChartView(self)
        self.chart.setAccessibleName(tr("Chart of the sediment discharge"))
        self.chart_box.addWidget(self.chart)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS, timeout=self._update)
        self._choices = MethodChoices(self, session.terms.methods, survey, self._pause.start)
        self._doubtful: list[Factor] = []
        self._update()
        kept = session.terms.methods.confirmed
        is_confirmed = EVERY_FACTOR in kept or (
            kept and all(f.token in kept for f in self._doubtful)
        )
        self.confirm.setChecked(bool(is_confirmed))
        self._at_first = self._typed()
        self.rows.edited.connect(self._pause.start)
        self.confirm.toggled.connect(self._update)
        self.from_schedule.clicked.connect(self._fill)
        self.buttons.button(QDialogButtonBox.StandardButton.Save).setEnabled(
            not session.is_read_only
        )
        self._update()

    def accept(self) -> None:
        """If it cannot be saved, the dialog stays open with all that was typed."""
        if self._pause.isActive():
            self._update()
        with reporting(self.messages):
            if was := self._was:
                paperwork = replace(was.paperwork, periods=self._periods())
                self.session.save(paperwork, replace(was.terms, methods=self._methods()), was)
            super().accept()
            if self.session.is_stale:
                self.session.check()

    def reject(self) -> None:
        is_changed = self.session.can_edit and self._typed() != self._at_first
        if not is_changed or agrees(self, tr("Discard your changes?")):
            super().reject()

    def _typed(self) -> object:
        return self.rows.records, self._choices.typed, self.confirm.isChecked()

    def _periods(self) -> tuple[Period, ...]:
        periods = []
        for number, row in enumerate(self.rows.records, start=1):
            day = date_from(
                row["starts"], say("Row {number} of the soil-loss schedule", number=number)
            )
            periods.append(Period(day, row["cover"], row["practice"], row["ground"], row["area"]))
        return tuple(periods)

    def _methods(self) -> Methods:
        """A tick confirms the factors that are listed beside it, and no others."""
        tokens = (factor.token for factor in self._doubtful if self.confirm.isChecked())
        topsoil_in = self.session.terms.methods.topsoil_in
        return replace(self._choices.methods(), confirmed=frozenset(tokens), topsoil_in=topsoil_in)

    def _fill(self) -> None:
        self.messages.clearWidgets()
        with reporting(self.messages):
            try:
                periods = usual_periods(self.session.paperwork.schedule)
            except InputError as error:
                where = say("It is under Schedule, on the Plan page.")
                raise InputError(joined([error.message, where])) from None
            if not self.rows.records or agrees(self, tr("Replace these rows?")):
                self.rows.show_records(map(_record, periods))

    def _update(self) -> None:
        self._pause.stop()
        survey, rules = self._survey, self._survey.rules
        try:
            periods, methods = self._periods(), self._choices.methods()
            self._list_doubtful(loss := self._loss(periods, methods))
            if (methods := self._methods()).confirmed:
                loss = self._loss(periods, methods)
        except InputError as error:
            loss, methods = SoilLoss((), error.message), Methods()
        findings = most_pressing_first(sediment_findings(loss, survey, methods, rules))
        lines = [
            f"<p><b>{escape(shown(STATUS_WORDS[each.status]))}.</b> "
            f"{escape(shown(each.summary))} <i>{escape(for_dialogs(each.remedy or ''))}</i></p>"
            for each in findings
        ]
        if self._choices.changes_slopes:
            lines.insert(0, f"<p>{escape(tr('The slopes will be found again when you save.'))}</p>")
        self.results.setHtml("".join(lines))
        self.chart.chart = chart_of(loss, rules.sediment_discharge)
        self.chart.update()

    def _loss(self, periods: tuple[Period, ...], methods: Methods) -> SoilLoss:
        survey = self._survey
        return soil_loss(
            survey.worst_slopes, periods, survey.plan.answers.county, methods, survey.rules
        )

    def _list_doubtful(self, loss: SoilLoss) -> None:
        hydrology, shipped = self._survey.hydrology, self._survey.rules.factors
        of_slopes = [factor for _, each in loss.calculated for factor in each.factors]
        of_runoff = [
            f for site in hydrology.conditions for _, c in site.catchments for f in c.factors
        ]
        # As the tables have them, since the survey's may have been confirmed already.
        plain = (
            shipped[f.table].get(f.key, f) if f.mark is Mark.CONFIRMED else f
            for f in (*of_slopes, *of_runoff)
        )
        self._doubtful = [factor for factor in each_once(plain) if factor.is_doubtful]
        values = (
            f"{shown(f.marked_title)}: {f.text(next(iter(f.values)))}" for f in self._doubtful
        )
        text = "; ".join(values)
        self.doubtful.setText(text[:1].upper() + text[1:])
        for widget in (self.confirm, self.doubtful):
            widget.setVisible(bool(self._doubtful))


def _record(period: Period) -> Record:
    return {**vars(period), "starts": period.start}
