"""Previews the sheets, and exports them or opens them as a layout.

Previews the sheets, and exports them with all else that goes to the village.

Asks where the narrative goes, and writes it in the background.

The fifth page: the sheets, and the layouts that the designer has adjusted.
"""

import tempfile
from functools import partial
from pathlib import Path

from qgis.core import QgsPrintLayout
from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QImage, QPixmap, QResizeEvent, QShowEvent
from qgis.PyQt.QtWidgets import QCheckBox, QWidget

from ...core import wording
from ...core.checks.checklist.checklist import ItemStatus, build_checklist
from ...core.documents.sheets.sheet_set import (
    SERIES_ORDER,
    MapLimits,
    SheetSet,
    needed_series,
)
from ...core.errors import InputError
from ...core.model.findings import Status
from ...core.model.sheet_options import PAPERS, SERIES_TITLES, SheetOptions, paper_named
from ...core.progress import Progress
from ...core.storage.staging import staged_files, with_ending
from ...core.text import message
from ...gis.layouts.sheet_export import SheetProject, export_pdf, write_sheets
from ...gis.layouts.sheet_layout import require_linework
from ...gis.layouts.sheet_styles import sheet_lettering
from ...gis.project import add_layout, layouts_of
from ...gis.read.plan_input import plan_input
from ...gis.read.role_guess import SCOPE
from ...gis.translation import shown, tr
from ...workflows.exports import ExportRequest, ExportResult, draft_sheets
from ...workflows.exports import export_narrative as write_narrative
from ...workflows.review import PlanReview
from ...workflows.submittal import (
    CONTENTS,
    SubmittalDocuments,
    SubmittalRequest,
    prepare_submittal,
    price_remarks,
    require_ready,
    write_submittal,
)
from ..messages import Level, ask_save_path, confirm, panel_text, show_message, showing_errors
from ..tasks import BackgroundWork, TaskRunner
from ..widgets import wait_cursor
from .quantities import open_quantities
from .session import DesignerPage, PlanDialog, PlanSession

INTERVALS_FT = (0.5, 1, 2, 5)


def outstanding_remarks(session: PlanSession, checked: PlanReview) -> list[str]:
    """What the designer should know before sending the sheets."""
    not_met = checked.review.count(Status.NOT_MET)
    missing = build_checklist(session.case(checked)).count(ItemStatus.MISSING)
    remarks = {
        message("Findings that are not met: {count}.", count=not_met): not_met,
        message("Items missing from the checklist: {count}.", count=missing): missing,
        message("The plan has unsaved edits. The sheets show them."): session.has_unsaved_edits,
    }
    return [text for text, applies in remarks.items() if applies]


class ExportDialog(PlanDialog):
    FORM = "export"

    def __init__(self, session: PlanSession, checked: PlanReview, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._checked, self._lettering = checked, sheet_lettering()
        self.sheets: SheetSet | None = None
        self._proof: SheetProject | None = None
        self._image = QImage()
        self._offer_choices()
        self.file.setStorageMode(QgsFileWidget.StorageMode.SaveFile)
        self.file.setConfirmOverwrite(False)
        self.file.setFilter(tr("PDF (*.pdf)"))
        self.file.setFilePath(str(session.folder / f"{session.path.stem}_sheets.pdf"))

        self._runner = TaskRunner(self)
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
        analysis = self._checked.review.analysis
        rules, is_home = analysis.rules, analysis.plan.answers.one_two_family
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
        needed = needed_series(analysis)
        self.ticks = {
            each: QCheckBox(shown(SERIES_TITLES[each]), checked=each in needed)
            for each in SERIES_ORDER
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
            self._refuse(message("Tick a map to preview it."))
            return
        draft = partial(
            draft_sheets, self.session.analyzed(self._checked), options, self._lettering
        )
        self._runner.start(
            BackgroundWork(tr("Drafting the sheets"), draft, self._preview, self._refuse)
        )

    def _preview(self, sheets: SheetSet) -> None:
        self.sheets, self._proof = sheets, SheetProject(sheets)
        self.summary.setText(
            tr(
                "{sheets} at 1\" = {scale}', with {interval} ft contours.",
                sheets=wording.counted(len(sheets.sheets), message("sheet"), message("sheets")),
                scale=wording.trimmed(sheets.feet_per_inch),
                interval=wording.trimmed(sheets.interval_ft),
            )
        )
        self._show_remarks()
        self.sheet.addItems([f"{sheet.number}  {shown(sheet.title)}" for sheet in sheets.sheets])
        self._allow_export()

    def _remarks(self) -> list[str]:
        warnings = self.sheets.warnings if self.sheets else []
        return [*warnings, *outstanding_remarks(self.session, self._checked)]

    def _show_remarks(self) -> None:
        self.remarks.setText("\n".join(map(shown, self._remarks())))

    def _refuse(self, message: str) -> None:
        self.progress.hide()
        self.picture.setText(panel_text(message))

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
            with wait_cursor():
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
        with showing_errors(self.messages):
            if not self.file.filePath().strip():
                raise InputError(message("The sheets have no file: choose where to save them."))
            path = with_ending(Path(self.file.filePath().strip()).absolute(), ".pdf")
            paths = {"PDF": path} | (
                {"DXF": path.with_suffix(".dxf")} if self.with_dxf.isChecked() else {}
            )
            there = [f"'{each.name}'" for each in paths.values() if each.exists()]
            if there and not confirm(self, tr("Replace {files}?", files=wording.listed(there))):
                return
            with wait_cursor():
                write_sheets(paths, self.sheets, self._proof.layout, Progress())
            names = wording.listed(f"'{each.name}'" for each in paths.values())
            show_message(
                self.session.bar, message("Wrote {files}.", files=names), Level.Success, path
            )
            self._finish()

    def _open_layout(self) -> None:
        session = self.session
        if self.sheets is not None:
            with showing_errors(self.messages):
                with wait_cursor():
                    layout = add_layout(session.project, self.sheets, session.folder, shown)
                self._finish()
                session.iface.openLayoutDesigner(layout)

    def _finish(self) -> None:
        for key, choice in self._choices.items():
            self.session.project.writeEntry(SCOPE, key, choice.currentData())
        self.session.project.writeEntryBool(SCOPE, "dxf", self.with_dxf.isChecked())
        self.accept()


def open_submittal(session: PlanSession, parent: QWidget) -> None:
    """The copy of the plan is of what is saved, so edits are saved first."""
    if session.has_unsaved_edits:
        if not confirm(parent, tr("The submittal is made from the saved plan. Save your edits?")):
            return
        session.save_edits()
    session.when_checked(lambda checked: SubmittalDialog(session, checked, parent).open())


class SubmittalDialog(ExportDialog):
    def __init__(self, session: PlanSession, checked: PlanReview, parent: QWidget) -> None:
        super().__init__(session, checked, parent)
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.setWindowTitle(tr("Export the Submittal"))
        self.file_label.setText(tr("&Folder"))
        self.file.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.file.setFilePath(str(session.folder / f"{session.path.stem}_submittal"))
        self.with_dxf.hide()
        self.open_layout.hide()
        self.with_prices.setVisible(bool(session.paperwork.prices))
        self.with_prices.toggled.connect(self._show_remarks)

    def done(self, result: int) -> None:
        super().done(result)
        self._scratch.cleanup()

    def _remarks(self) -> list[str]:
        prices = price_remarks(bool(self.session.paperwork.prices), self.with_prices.isChecked())
        return [*prices, *super()._remarks()]

    def _export(self) -> None:
        session = self.session
        with showing_errors(self.messages):
            if not (named := self.file.filePath().strip()):
                raise InputError(message("The submittal has no folder: choose where to save it."))
            plan, folder = plan_input(session.path, session.project), Path(named).absolute()
            job = SubmittalRequest(
                plan,
                folder,
                self._options(),
                self.with_prices.isChecked(),
                session.project,
                self._lettering,
            )
            require_ready(job)
            question = tr("Replace the submittal in '{folder}'?", folder=folder.name)
            if (folder / CONTENTS).exists() and not confirm(self, question):
                return
            scratch = Path(tempfile.mkdtemp(dir=self._scratch.name))
            prepare = partial(prepare_submittal, job, scratch)
            self.export_sheets.setEnabled(False)
            self._runner.start(
                BackgroundWork(tr("Making the submittal"), prepare, self._write, self._fail)
            )

    def _fail(self, message: str) -> None:
        self._allow_export()
        show_message(self.messages, message, Level.Critical)

    def _write(self, documents: SubmittalDocuments) -> None:
        self._allow_export()
        with showing_errors(self.messages):
            with wait_cursor():
                kept = write_submittal(documents, Progress()).kept
            for warning in kept:
                show_message(self.session.bar, warning, Level.Warning)
            text = message(
                "Wrote the submittal to '{folder}'. Open points on its contents page: {count}.",
                folder=documents.request.folder.name,
                count=documents.contents.open_count,
            )
            show_message(self.session.bar, text, Level.Success, documents.request.folder)
            self._finish()


def export_narrative(session: PlanSession, parent: QWidget) -> None:
    session.when_checked(partial(_export_narrative, session, parent))


def _export_narrative(session: PlanSession, parent: QWidget, checked: PlanReview) -> None:
    suggested = session.folder / f"{session.path.stem}_narrative.docx"
    path = ask_save_path(
        parent, tr("Write the Narrative"), suggested, tr("Word (*.docx);;OpenDocument (*.odt)")
    )
    if path is None:
        return
    pdf = path.with_suffix(".pdf")
    # The file dialog asks before replacing a narrative, but knows nothing of a lone PDF.
    is_agreed = path.exists() or not pdf.exists()
    if not (is_agreed or confirm(parent, tr("Replace '{file}' too?", file=pdf.name))):
        return

    def done(result: ExportResult) -> None:
        blanks = result.figures["blanks"]
        text = message(
            "Wrote '{file}' and its PDF. Highlighted blanks left to fill in: {count}.",
            file=path.name,
            count=blanks,
        )
        show_message(session.bar, text, Level.Warning if blanks else Level.Success, path)

    request = ExportRequest(session.analyzed(checked), {"OUTPUT": path, "PDF": pdf})
    work = partial(write_narrative, request)
    session.runner.start(BackgroundWork(tr("Writing the narrative"), work, done, session.fail))


class SheetsPage(DesignerPage):
    FORM = "sheets_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        self.export_sheets.clicked.connect(lambda: session.when_checked(self._preview))
        self.open_quantities.clicked.connect(lambda: open_quantities(session, self))
        self.export_submittal.clicked.connect(lambda: open_submittal(session, self))
        self.write_narrative.clicked.connect(lambda: export_narrative(session, self))
        self.open_layout.clicked.connect(lambda: session.iface.openLayoutDesigner(self._layout))
        self.export_layout.clicked.connect(self._export_layout)
        manager = session.project.layoutManager()
        for signal in (manager.layoutAdded, manager.layoutRemoved, manager.layoutRenamed):
            signal.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        session = self.session
        exports = (self.export_sheets, self.write_narrative, self.export_submittal)
        for button in (*exports, self.open_quantities):
            button.setEnabled(session.is_ready)
        checked = session.checked if self.isVisible() and not session.is_stale else None
        remarks = outstanding_remarks(session, checked) if checked else []
        self.outstanding.setText("\n".join(map(shown, remarks)))
        names = [layout.name() for layout in layouts_of(session.project, session.path)]
        if names != [self.layouts.itemText(n) for n in range(self.layouts.count())]:
            self.layouts.clear()
            self.layouts.addItems(names)
            self.layouts.setCurrentIndex(len(names) - 1)
        self.adjusted.setVisible(bool(names))

    @property
    def _layout(self) -> QgsPrintLayout:
        return self.session.project.layoutManager().layoutByName(self.layouts.currentText())

    def _preview(self, checked: PlanReview) -> None:
        ExportDialog(self.session, checked, self).open()

    def _export_layout(self) -> None:
        suggested = self.session.folder / f"{self.session.path.stem}_sheets.pdf"
        with showing_errors(self.session.bar):
            require_linework(self._layout)
            if path := ask_save_path(self, tr("Export the Sheets"), suggested, tr("PDF (*.pdf)")):
                with staged_files({"PDF": path}) as aside:
                    export_pdf(self._layout, aside["PDF"])
                show_message(
                    self.session.bar,
                    message("Wrote {files}.", files=f"'{path.name}'"),
                    Level.Success,
                    path,
                )
