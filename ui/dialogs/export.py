"""Previews the sheets, and exports them or opens them as a layout."""

from functools import partial
from pathlib import Path

from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QImage, QPixmap, QResizeEvent
from qgis.PyQt.QtWidgets import QCheckBox, QWidget
from qgis.utils import OverrideCursor

from ...core import wording
from ...core.checks.checklist.checklist import Standing, checklist
from ...core.documents.sheets.limits import MapLimits
from ...core.documents.sheets.options import TITLES, SheetOptions
from ...core.documents.sheets.paper import PAPERS, paper_named
from ...core.documents.sheets.sheet_set import ORDER, SheetSet, draft_sheets, needed_series
from ...core.errors import InputError
from ...core.formats.staging import with_ending
from ...core.model.findings import Status
from ...core.progress import Progress
from ...core.text import say
from ...gis.checking import Checked
from ...gis.project_layers import add_layout
from ...gis.role_guess import SCOPE
from ...gis.sheet_export import Proof, write_sheets
from ...gis.sheet_text import lettering
from ...processing.text import shown, tr
from ..common import Level, agrees, for_dialogs, reporting, tell
from ..session import Session
from ..tasks import Runner, Work
from .dialog import Dialog

INTERVALS_FT = (0.5, 1, 2, 5)


def outstanding(session: Session, checked: Checked) -> list[str]:
    """What the designer should know before sending the sheets."""
    not_met = checked.review.count(Status.NOT_MET)
    missing = checklist(session.case(checked)).count(Standing.MISSING)
    remarks = {
        say("Findings that are not met: {count}.", count=not_met): not_met,
        say("Items missing from the checklist: {count}.", count=missing): missing,
        say("The plan has unsaved edits. The sheets show them."): session.has_unsaved_edits,
    }
    return [text for text, applies in remarks.items() if applies]


class ExportDialog(Dialog):
    FORM = "export"

    def __init__(self, session: Session, checked: Checked, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._checked, self._lettering = checked, lettering()
        self.sheets: SheetSet | None = None
        self._proof: Proof | None = None
        self._image = QImage()
        self._offer_choices()
        self.file.setStorageMode(QgsFileWidget.StorageMode.SaveFile)
        self.file.setConfirmOverwrite(False)
        self.file.setFilter(tr("PDF (*.pdf)"))
        self.file.setFilePath(str(session.folder / f"{session.path.stem}_sheets.pdf"))

        self._runner = Runner(self)
        self._runner.progressed.connect(self.progress.setValue)
        self._runner.busy_changed.connect(self.progress.setVisible)
        for choice in self._choices.values():
            choice.currentIndexChanged.connect(self._draft)
        for tick in self.ticks.values():
            tick.toggled.connect(self._draft)
        self.sheet.currentIndexChanged.connect(self._render)
        self.print_size.toggled.connect(self._show_picture)
        self.export_sheets.clicked.connect(self._export)
        self.open_layout.clicked.connect(self._open_layout)
        self._draft()

    def done(self, result: int) -> None:
        self._runner.abandon()
        self._forget()
        super().done(result)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_picture()

    def _offer_choices(self) -> None:
        """Only those that the ordinance allows."""
        survey = self._checked.review.survey
        rules, is_home = survey.rules, survey.plan.answers.one_two_family
        limits = MapLimits.under(rules, is_home=is_home)
        for size in PAPERS:
            paper = paper_named(size)
            if rules.sheet_short_side.holds(paper.height_in) and rules.sheet_long_side.holds(
                paper.width_in
            ):
                self.paper.addItem(paper.name, size)
        self.scale.addItem(tr("Closest that fits"), "0")
        for scale in limits.scales:
            self.scale.addItem(f"1\" = {scale}'", str(scale))
        self.interval.addItem(tr("Automatic"), "0")
        for interval_ft in filter(limits.interval.holds, INTERVALS_FT):
            self.interval.addItem(tr("{number} ft", number=interval_ft), str(interval_ft))
        self._choices = {"paper": self.paper, "scale": self.scale, "interval": self.interval}
        for key, choice in self._choices.items():
            choice.setCurrentIndex(
                max(choice.findData(self.session.project.readEntry(SCOPE, key)[0]), 0)
            )
        self.with_dxf.setChecked(self.session.project.readBoolEntry(SCOPE, "dxf")[0])
        needed = needed_series(survey)
        self.ticks = {
            each: QCheckBox(shown(TITLES[each]), checked=each in needed) for each in ORDER
        }
        for tick in self.ticks.values():
            self.maps.addWidget(tick)

    def _options(self) -> SheetOptions:
        return SheetOptions(
            paper_named(self.paper.currentData() or ""),
            float(self.scale.currentData()),
            float(self.interval.currentData()),
            frozenset(each for each, tick in self.ticks.items() if tick.isChecked()),
        )

    def _draft(self) -> None:
        self._forget()
        self.picture.setText(tr("Drafting the sheets"))
        if not (options := self._options()).series:
            self._runner.abandon()
            self._refuse(say("Tick a map to preview it."))
            return
        submittal, survey = self.session.submittal(self._checked), self._checked.review.survey
        draft = partial(draft_sheets, submittal, survey, options, self._lettering)
        self._runner.start(Work(tr("Drafting the sheets"), draft, self._preview, self._refuse))

    def _preview(self, sheets: SheetSet) -> None:
        self.sheets, self._proof = sheets, Proof(sheets)
        self.summary.setText(
            tr(
                "{sheets} at 1\" = {scale}', with {interval} ft contours.",
                sheets=wording.counted(len(sheets.sheets), say("sheet"), say("sheets")),
                scale=wording.trimmed(sheets.feet_per_inch),
                interval=wording.trimmed(sheets.interval_ft),
            )
        )
        self._show_remarks()
        self.sheet.addItems([f"{sheet.number}  {shown(sheet.title)}" for sheet in sheets.sheets])
        self._allow_export()

    def _remarks(self) -> list[str]:
        warnings = self.sheets.warnings if self.sheets else []
        return [*warnings, *outstanding(self.session, self._checked)]

    def _show_remarks(self) -> None:
        self.remarks.setText("\n".join(map(shown, self._remarks())))

    def _refuse(self, message: str) -> None:
        self.progress.hide()
        self.picture.setText(for_dialogs(message))

    def _forget(self) -> None:
        if self._proof is not None:
            self._proof.close()
        self.sheets, self._proof, self._image = None, None, QImage()
        for widget in (self.sheet, self.summary, self.remarks):
            widget.clear()
        self._allow_export()

    def _allow_export(self) -> None:
        for widget in (self.export_sheets, self.open_layout, self.sheet, self.print_size):
            widget.setEnabled(self.sheets is not None)

    def _render(self, page: int) -> None:
        if self._proof is not None and page >= 0:
            with waiting():
                self._image = self._proof.picture(
                    page, self.logicalDpiX() * self.devicePixelRatioF()
                )
            self._show_picture()

    def _show_picture(self) -> None:
        if self._image.isNull():
            return
        image, ratio = self._image, self.devicePixelRatioF()
        if not self.print_size.isChecked():
            room = (self.viewer.maximumViewportSize() - QSize(6, 6)) * ratio
            image = image.scaled(
                room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
        picture = QPixmap.fromImage(image)
        picture.setDevicePixelRatio(ratio)
        self.picture.setPixmap(picture)

    def _export(self) -> None:
        if self.sheets is None or self._proof is None:
            return
        with reporting(self.messages):
            if not self.file.filePath().strip():
                raise InputError(say("The sheets have no file: choose where to save them."))
            path = with_ending(Path(self.file.filePath().strip()).absolute(), ".pdf")
            paths = {"PDF": path} | (
                {"DXF": path.with_suffix(".dxf")} if self.with_dxf.isChecked() else {}
            )
            there = [f"'{each.name}'" for each in paths.values() if each.exists()]
            if there and not agrees(self, tr("Replace {files}?", files=wording.listed(there))):
                return
            with waiting():
                write_sheets(paths, self.sheets, self._proof.layout, Progress())
            names = wording.listed(f"'{each.name}'" for each in paths.values())
            tell(self.session.bar, say("Wrote {files}.", files=names), Level.Success, path)
            self._finish()

    def _open_layout(self) -> None:
        session = self.session
        if self.sheets is not None:
            with reporting(self.messages):
                with waiting():
                    layout = add_layout(session.project, self.sheets, session.folder, shown)
                self._finish()
                session.iface.openLayoutDesigner(layout)

    def _finish(self) -> None:
        for key, choice in self._choices.items():
            self.session.project.writeEntry(SCOPE, key, choice.currentData())
        self.session.project.writeEntryBool(SCOPE, "dxf", self.with_dxf.isChecked())
        self.accept()


def waiting() -> OverrideCursor:
    return OverrideCursor(Qt.CursorShape.WaitCursor)
