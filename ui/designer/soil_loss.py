"""The soil-loss dialog's pages for the methods and the explanation.

The schedule of cover, with a chart of the sediment discharge that follows each edit.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from html import escape
from pathlib import Path

from qgis.PyQt.QtCore import QLocale, QTimer
from qgis.PyQt.QtGui import QImage, QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import QComboBox, QDialogButtonBox, QWidget

from ...core import wording
from ...core.analysis.site_analysis import SiteAnalysis
from ...core.analysis.soil_loss.cover_schedule import default_cover_schedule
from ...core.analysis.soil_loss.drainage_areas import SoilLoss, soil_loss
from ...core.checks.check import sorted_by_status
from ...core.checks.finding_text import STATUS_WORDS
from ...core.checks.soil_loss import sediment_findings
from ...core.documents.calculations.chart import DischargeChart, discharge_chart
from ...core.errors import InputError
from ...core.importers.tables.atlas14 import read_atlas14
from ...core.model.cover_schedule import AREA_NAME, PERIOD_COLUMNS, Period
from ...core.model.factors import EVERY_FACTOR, Factor, Reliability, distinct_factors
from ...core.model.notes import Notes
from ...core.model.settings import DISTRIBUTIONS, METHOD_RANGES, LsMethod, Methods, Rainfall
from ...core.text import joined, message
from ...gis.translation import shown, tr
from ...gis.write.documents import chart_image
from ..messages import Level, confirm, panel_text, show_message, showing_errors
from .record_table import Record, RecordTable, date_from
from .session import PlanDialog, PlanSession

WISCONSIN_ZONES = ("86", "100", "101")


# A word is worked out once it is typed, not at each letter.
PAUSE_MS = 150
# By column. The cover takes the rest.
WIDTHS_IN_LETTERS = {2: 25, 3: 21, 4: 16}


class MethodChoices:
    def __init__(
        self, form: QWidget, was: Methods, analysis: SiteAnalysis, on_edit: Callable[[], None]
    ) -> None:
        self._form, self._survey, self._on_edit = form, analysis, on_edit
        hints = {
            "r_factor": tr("The county's"),
            "k_factor": tr("The soils'"),
            "deposition_factor": "1",
        }
        for name, hint in hints.items():
            value, editor = getattr(was, name), getattr(form, name)
            editor.setPlaceholderText(hint)
            editor.setText("" if value == getattr(Methods, name) else f"{value:g}")
            editor.textEdited.connect(lambda text: on_edit())
        self._offer(form.ei_zone, WISCONSIN_ZONES, was.ei_zone)
        self._offer(form.distribution, DISTRIBUTIONS, was.distribution)
        form.ls_method.addItems([shown(method.value) for method in LsMethod])
        form.ls_method.setCurrentIndex(list(LsMethod).index(was.ls_method))
        form.ls_method.currentIndexChanged.connect(lambda index: on_edit())
        form.explanation.setPlainText(was.explanation)
        form.explanation.textChanged.connect(on_edit)
        form.atlas.fileChanged.connect(self._read_atlas)
        form.county_rain.clicked.connect(lambda: self._take_rainfall(None))
        self._take_rainfall(was.rainfall)

    @property
    def typed(self) -> object:
        form = self._form
        texts = [getattr(form, name).text() for name in METHOD_RANGES]
        picks = [each.currentIndex() for each in (form.ei_zone, form.distribution, form.ls_method)]
        return texts, picks, self._rainfall, form.explanation.toPlainText()

    @property
    def changes_slopes(self) -> bool:
        was, typed_k = self._survey.plan.methods, self._form.k_factor.text().strip()
        is_same_k = typed_k == ("" if was.k_factor is None else f"{was.k_factor:g}")
        return (
            not is_same_k
            or list(LsMethod)[self._form.ls_method.currentIndex()] is not was.ls_method
        )

    def methods(self) -> Methods:
        """With nothing confirmed."""
        form = self._form
        return Methods(
            r_factor=self._number("r_factor"),
            ei_zone=form.ei_zone.currentData(),
            k_factor=self._number("k_factor"),
            ls_method=list(LsMethod)[form.ls_method.currentIndex()],
            deposition_factor=self._number("deposition_factor") or 1.0,
            distribution=form.distribution.currentData(),
            rainfall=self._rainfall,
            explanation=form.explanation.toPlainText().strip(),
        )

    def _offer(self, picker: QComboBox, choices: tuple[str, ...], chosen: str) -> None:
        for choice in dict.fromkeys(("", *choices, chosen)):
            picker.addItem(choice or tr("The county's"), choice)
        picker.setCurrentIndex(picker.findData(chosen))
        picker.currentIndexChanged.connect(lambda index: self._on_edit())

    def _number(self, name: str) -> float | None:
        (least, most), text = METHOD_RANGES[name], getattr(self._form, name).text().strip()
        if not text:
            return None
        with suppress(ValueError):
            if least <= (number := float(text.replace(",", "."))) <= most:
                return number
        raise InputError(
            message(
                "{parameter} is {value}: give a number from {least} to {most}.",
                parameter=getattr(self._form, f"{name}_label").text(),
                value=f"'{text}'",
                least=least,
                most=most,
            )
        )

    def _read_atlas(self, name: str) -> None:
        if (path := Path(name)).is_file():
            with showing_errors(self._form.messages):
                label, notes = message("The file '{name}' ({RAINFALL})", name=path.name), Notes()
                self._take_rainfall(read_atlas14(path, label, self._survey.plan.crs, notes))
                for warning in notes.warnings:
                    show_message(self._form.messages, warning, Level.Warning)

    def _take_rainfall(self, rainfall: Rainfall | None) -> None:
        self._rainfall, text = rainfall, tr("The county's depths are used.")
        if rainfall:
            depths = wording.listed(f"{depth:.2f}" for depth in rainfall.depths_in)
            text = tr(
                "The 2-, 10- and 100-year depths are {depths} in ({source}).",
                depths=depths,
                source=rainfall.source,
            )
        self._form.rainfall.setText(text)
        self._form.county_rain.setEnabled(rainfall is not None)


def open_soil_loss(session: PlanSession, parent: QWidget) -> None:
    """Once the plan is checked, since the slopes come from that."""
    session.when_checked(
        lambda checked: SoilLossDialog(session, checked.review.analysis, parent).open()
    )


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
            image = chart_image(chart, size_px, self.devicePixelRatioF(), shown, QLocale())
            self._drawn = chart, size_px, image
        return self._drawn[2]


class SoilLossDialog(PlanDialog):
    FORM = "soil_loss"

    def __init__(self, session: PlanSession, analysis: SiteAnalysis, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._survey, self._was = analysis, session.overview
        names = [area.discharge.area_name() for area in analysis.worst_slopes.areas]
        areas = replace(
            AREA_NAME, choices={"": message("Every area"), **{name: name for name in names}}
        )
        columns = (*PERIOD_COLUMNS[:-1], areas)
        self.rows = RecordTable(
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
        self._choices = MethodChoices(self, session.terms.methods, analysis, self._pause.start)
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
        with showing_errors(self.messages):
            if was := self._was:
                paperwork = replace(was.paperwork, periods=self._periods())
                self.session.save(paperwork, replace(was.settings, methods=self._methods()), was)
            super().accept()
            if self.session.is_stale:
                self.session.check()

    def reject(self) -> None:
        is_changed = self.session.can_edit and self._typed() != self._at_first
        if not is_changed or confirm(self, tr("Discard your changes?")):
            super().reject()

    def _typed(self) -> object:
        return self.rows.records, self._choices.typed, self.confirm.isChecked()

    def _periods(self) -> tuple[Period, ...]:
        periods = []
        for number, row in enumerate(self.rows.records, start=1):
            day = date_from(
                row["starts"], message("Row {number} of the soil-loss schedule", number=number)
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
        with showing_errors(self.messages):
            try:
                periods = default_cover_schedule(self.session.paperwork.schedule)
            except InputError as error:
                where = message("It is under Schedule, on the Plan page.")
                raise InputError(joined([error.message, where])) from None
            if not self.rows.records or confirm(self, tr("Replace these rows?")):
                self.rows.show_records(map(_record, periods))

    def _update(self) -> None:
        self._pause.stop()
        analysis, rules = self._survey, self._survey.rules
        try:
            periods, methods = self._periods(), self._choices.methods()
            self._list_doubtful(loss := self._loss(periods, methods))
            if (methods := self._methods()).confirmed:
                loss = self._loss(periods, methods)
        except InputError as error:
            loss, methods = SoilLoss((), error.message), Methods()
        findings = sorted_by_status(sediment_findings(loss, analysis, methods, rules))
        lines = [
            f"<p><b>{escape(shown(STATUS_WORDS[each.status]))}.</b> "
            f"{escape(shown(each.summary))} <i>{escape(panel_text(each.remedy or ''))}</i></p>"
            for each in findings
        ]
        if self._choices.changes_slopes:
            lines.insert(0, f"<p>{escape(tr('The slopes will be found again when you save.'))}</p>")
        self.results.setHtml("".join(lines))
        self.chart.chart = discharge_chart(loss, rules.sediment_discharge)
        self.chart.update()

    def _loss(self, periods: tuple[Period, ...], methods: Methods) -> SoilLoss:
        analysis = self._survey
        return soil_loss(
            analysis.worst_slopes, periods, analysis.plan.answers.county, methods, analysis.rules
        )

    def _list_doubtful(self, loss: SoilLoss) -> None:
        hydrology, shipped = self._survey.hydrology, self._survey.rules.factors
        of_slopes = [factor for _, each in loss.calculated for factor in each.factors]
        of_runoff = [f for site in hydrology.sites for _, c in site.catchments for f in c.factors]
        # As the tables have them, since the survey's may have been confirmed already.
        plain = (
            shipped[f.table].get(f.key, f) if f.mark is Reliability.CONFIRMED else f
            for f in (*of_slopes, *of_runoff)
        )
        self._doubtful = [factor for factor in distinct_factors(plain) if factor.is_doubtful]
        values = (
            f"{shown(f.marked_title)}: {f.text(next(iter(f.values)))}" for f in self._doubtful
        )
        text = "; ".join(values)
        self.doubtful.setText(text[:1].upper() + text[1:])
        for widget in (self.confirm, self.doubtful):
            widget.setVisible(bool(self._doubtful))


def _record(period: Period) -> Record:
    return {**vars(period), "starts": period.start}
