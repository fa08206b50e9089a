"""The time slider, which shows the site on any day of the job, in the panel and on the map."""

from datetime import date, timedelta
from html import escape

from qgis.core import QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QDate, QSignalBlocker
from qgis.PyQt.QtGui import QHideEvent, QShowEvent
from qgis.PyQt.QtWidgets import QAbstractSlider, QWidget

from ...core import wording
from ...core.analysis.timeline import StageFigures, Timeline
from ...core.checks.review import Review
from ...core.documents.result_layers import findings_table
from ...core.documents.stage_layers import cover_acres, stage_map_tables
from ...core.text import joined, message
from ...gis.styles.results import STYLES
from ...gis.translation import tr
from ...gis.write.tables import styled_layer
from ..messages import panel_lines, panel_text
from ..widgets import load_form
from .stage_map import LegendRow, StageMap

UNKNOWN = message("not known")
PAGE_STEPS = {
    QAbstractSlider.SliderAction.SliderPageStepAdd: 1,
    QAbstractSlider.SliderAction.SliderPageStepSub: -1,
}


class TimeSlider(QWidget):
    """The arrow keys move a day, and Page Up and Page Down a stage.

    The map shows the day from the first move until `on_map` is cleared or the widget is hidden.
    """

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        load_form("time_slider", self)
        self._canvas, self._timeline = canvas, Timeline(())
        self._review: Review | None = None
        self._drawings: dict[int, tuple[list[QgsVectorLayer], list[LegendRow]]] = {}
        self.map: StageMap | None = None
        self.slider.actionTriggered.connect(self._step_by_stage)
        self.slider.valueChanged.connect(lambda: self.show_day(self.day))
        self.date.dateChanged.connect(lambda day: self.show_day(day.toPyDate()))
        self.on_map.toggled.connect(self._draw)

    @property
    def day(self) -> date:
        """The day that the slider is at."""
        return date.fromordinal(self.slider.value())

    def set_review(self, review: Review | None) -> None:
        """Takes the stages of a new check, or of none, and stays on its day if it can."""
        self._review, self._drawings = review, {}
        self._timeline = review.timeline if review else Timeline(())
        stages = self._timeline.stages
        for widget in (self.slider, self.date, self.on_map, self.stage):
            widget.setVisible(bool(stages))
        # Lines that wrapped on some days would move the slider from under the mouse.
        self.figures.setWordWrap(not stages)
        if not stages:
            self.figures.setText(panel_text(self._timeline.problem))
            self.on_map.setChecked(False)
            return
        first, last = stages[0].span.starts, stages[-1].span.ends - timedelta(1)
        with QSignalBlocker(self.slider), QSignalBlocker(self.date):
            self.slider.setRange(first.toordinal(), last.toordinal())
            self.date.setDateRange(QDate(first), QDate(last))
        self._show(self.day)

    def show_day(self, day: date) -> None:
        """Moves to a day, or to the job's nearest, and shows it on the map."""
        if self._timeline.stages:
            with QSignalBlocker(self.on_map):
                self.on_map.setChecked(True)
            self._show(day)

    def showEvent(self, event: QShowEvent) -> None:
        self._draw()

    def hideEvent(self, event: QHideEvent) -> None:
        self._clear_map()

    def _step_by_stage(self, action: int) -> None:
        """A page is a stage. Back from within a stage is its own first day."""
        if step := PAGE_STEPS.get(QAbstractSlider.SliderAction(action)):
            starts = [each.span.starts.toordinal() for each in self._timeline.stages]
            beyond = [each for each in starts[::step] if (each - self.slider.value()) * step > 0]
            self.slider.setSliderPosition(beyond[0] if beyond else self.slider.value())

    def _show(self, day: date) -> None:
        with QSignalBlocker(self.slider), QSignalBlocker(self.date):
            self.slider.setValue(day.toordinal())
            self.date.setDate(QDate(self.day))
        stages, index = self._timeline.stages, self._timeline.index_on(self.day)
        figures = stages[index]
        words = {"number": index + 1, "count": len(stages), "name": figures.stage.name}
        self.stage.setText(panel_text(message("Stage {number} of {count}: {name}", **words)))
        ground = message(
            "Bare: {bare}. Uncaught: {uncaught}.",
            bare=_acres(figures.bare_acres),
            uncaught=_acres(figures.uncaught_acres),
        )
        soil: str = message("Tons that leave the site: not known.")
        if (so_far := self._timeline.tons_before(self.day + timedelta(1))) is not None:
            soil = message(
                "Tons leaving: {stage} in this stage, {so_far} so far.",
                stage=wording.number(figures.tons or 0, 2),
                so_far=wording.number(so_far, 2),
            )
        self.figures.setText(panel_lines([wording.capitalized(figures.span.phrase), ground, soil]))
        self.setToolTip(escape(self.stage.text()))
        self.slider.setAccessibleDescription(f"{self.stage.text()}. {self.figures.text()}")
        self._draw()

    def _draw(self) -> None:
        if not (self._review and self.on_map.isChecked() and self.isVisible()):
            self._clear_map()
            return
        index = self._timeline.index_on(self.day)
        figures = self._timeline.stages[index]
        if index not in self._drawings:
            self._drawings[index] = _layers(figures, self._review), _legend(figures)
        layers, legend = self._drawings[index]
        title = joined([wording.long_date(self.day), figures.stage.name], ": ")
        self.map = self.map or StageMap(self._canvas)
        self.map.show_stage(layers, panel_text(title), legend)

    def _clear_map(self) -> None:
        if self.map is not None:
            self.map.remove()
            self.map = None


def _layers(figures: StageFigures, review: Review) -> list[QgsVectorLayer]:
    tables = findings_table(review, figures.span), *stage_map_tables(figures, review.analysis.plan)
    return [styled_layer(table) for table in tables if table.rows]


def _legend(figures: StageFigures) -> list[LegendRow]:
    symbols = STYLES["stage_covers"]().classes
    rows = [
        (symbols[cover][1], panel_text(joined([wording.capitalized(name), _acres(acres)], ", ")))
        for cover, (name, acres) in cover_acres(figures).items()
    ]
    if figures.uncaught:
        words = tr(
            "Runoff passes no control, {area}", area=panel_text(_acres(figures.uncaught_acres))
        )
        rows.append((STYLES["uncaught"]().symbol, words))
    if any(each.geometry.length for each in figures.drains):
        rows.append((STYLES["stage_pipes"]().symbol, tr("Pipe in service")))
    return rows


def _acres(acres: float | None) -> str:
    return UNKNOWN if acres is None else wording.acres(acres)
