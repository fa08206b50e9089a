"""The designer's fifth page, and its dialogs: the sheets, the narrative and the whole submittal."""

import tempfile
from functools import partial
from pathlib import Path

from qgis.core import QgsPrintLayout
from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QImage, QPixmap, QResizeEvent
from qgis.PyQt.QtWidgets import QCheckBox

from ...core import wording
from ...core.about import PROJECT_SCOPE
from ...core.documents.sheets.sheet_set import SERIES_ORDER, SheetSet, needed_series
from ...core.errors import InputError
from ...core.model.sheet_options import SheetOptions, paper_named
from ...core.progress import Progress
from ...core.storage.staging import with_ending
from ...core.text import message
from ...gis.layouts.sheet_layout import SheetProject, require_linework, write_sheets
from ...gis.layouts.sheet_styles import sheet_lettering
from ...gis.project import add_layout, layouts_of
from ...gis.translation import tr
from ...workflows import exports, submittal
from ...workflows.outputs import WorkflowResult
from ...workflows.review import PlanReview
from ..messages import (
    Level,
    ask_save_path,
    confirm,
    panel_lines,
    panel_text,
    show_message,
    show_written,
    showing_errors,
)
from ..tasks import TaskRunner
from ..widgets import ask_for_new_file, select_data, wait_cursor
from .quantities import QuantitiesDialog
from .session import DesignerPage, PlanDialog, PlanSession

# Around a sheet that is fitted to its viewer, so that no scroll bar appears.
VIEWER_MARGIN = QSize(6, 6)


class SheetsPage(DesignerPage):
    """Offers each export, and lists the layouts that the designer has adjusted."""

    FORM = "sheets_page"

    def __init__(self, session: PlanSession) -> None:
        super().__init__(session)
        self.export_sheets.clicked.connect(lambda: session.when_checked(self._preview_sheets))
        self.open_quantities.clicked.connect(lambda: session.when_checked(self._show_quantities))
        self.write_narrative.clicked.connect(lambda: session.when_checked(self._write_narrative))
        self.export_submittal.clicked.connect(self._preview_submittal)
        self.open_layout.clicked.connect(lambda: session.iface.openLayoutDesigner(self._layout))
        self.export_layout.clicked.connect(self._export_layout)
        manager = session.project.layoutManager()
        for signal in (manager.layoutAdded, manager.layoutRemoved, manager.layoutRenamed):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        """Shows what is still outstanding, if the last check holds, and the plan's layouts."""
        session = self.session
        buttons = self.export_sheets, self.write_narrative, self.export_submittal
        for button in (*buttons, self.open_quantities):
            button.setEnabled(session.is_ready)
        checked = session.checked if self.isVisible() and not session.is_stale else None
        self.outstanding.setText(panel_lines(_outstanding(session, checked) if checked else []))
        names = [layout.name() for layout in layouts_of(session.project, session.plan.path)]
        if names != [self.layouts.itemText(index) for index in range(self.layouts.count())]:
            self.layouts.clear()
            self.layouts.addItems(names)
            self.layouts.setCurrentIndex(len(names) - 1)
        self.adjusted.setVisible(bool(names))

    @property
    def _layout(self) -> QgsPrintLayout:
        return self.session.project.layoutManager().layoutByName(self.layouts.currentText())

    def _preview_sheets(self, checked: PlanReview) -> None:
        ExportDialog(self, checked).open()

    def _show_quantities(self, checked: PlanReview) -> None:
        QuantitiesDialog(self.session, checked.review.analysis, self).open()

    def _preview_submittal(self) -> None:
        """The copy of the plan is of what is saved, so edits are saved first."""
        if self.session.has_unsaved_edits:
            if not confirm(self, tr("The submittal is made from the saved plan. Save your edits?")):
                return
            self.session.save_edits()
        self.session.when_checked(lambda checked: SubmittalDialog(self, checked).open())

    def _write_narrative(self, checked: PlanReview) -> None:
        session, suggested = self.session, self.session.output_path("narrative.docx")
        kinds = tr("Word (*.docx);;OpenDocument (*.odt)")
        if (path := ask_save_path(self, tr("Write the Narrative"), suggested, kinds)) is None:
            return
        pdf = path.with_suffix(".pdf")
        # The file dialog asks before replacing a narrative, but knows nothing of a lone PDF.
        is_agreed = path.exists() or not pdf.exists()
        if not (is_agreed or confirm(self, tr("Replace '{file}' too?", file=pdf.name))):
            return

        def done(result: WorkflowResult) -> None:
            blanks = result.figures["blanks"]
            text = message(
                "Wrote '{file}' and its PDF. Highlighted blanks left to fill in: {count}.",
                file=path.name,
                count=blanks,
            )
            show_message(session.bar, text, Level.Warning if blanks else Level.Success, path)

        request = exports.ExportRequest(
            session.plan.analyzed(checked), {"OUTPUT": path, "PDF": pdf}
        )
        session.run(tr("Writing the narrative"), partial(exports.export_narrative, request), done)

    def _export_layout(self) -> None:
        suggested = self.session.output_path("sheets.pdf")
        with showing_errors(self.session.bar):
            require_linework(self._layout)
            if path := ask_save_path(self, tr("Export the Sheets"), suggested, tr("PDF (*.pdf)")):
                exports.export_layout(self._layout, path)
                show_written(self.session.bar, path)


def _outstanding(session: PlanSession, checked: PlanReview) -> list[str]:
    plan = session.plan.analyzed(checked)
    return exports.outstanding_remarks(plan, checked.review, session.has_unsaved_edits)


class ExportDialog(PlanDialog):
    """Previews the sheets, and exports them or opens them as a layout.

    They are drafted again in the background at each change. The project keeps the choices.
    """

    FORM = "export"

    def __init__(self, page: DesignerPage, checked: PlanReview) -> None:
        super().__init__(page.session, page)
        self._checked, self._lettering = checked, sheet_lettering()
        self.sheets: SheetSet | None = None
        self._preview: SheetProject | None = None
        self._image = QImage()
        self._choices = {"paper": self.paper, "scale": self.scale, "interval": self.interval}
        self._offer_choices()
        ask_for_new_file(self.file, tr("PDF (*.pdf)"), self.session.output_path("sheets.pdf"))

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
        self._clear_preview()
        super().done(result)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_picture()

    def _offer_choices(self) -> None:
        analysis, project = self._checked.review.analysis, self.session.project
        allowed = exports.allowed_sheet_options(analysis)
        for size in allowed.papers:
            self.paper.addItem(paper_named(size).name, size)
        self.scale.addItem(tr("Closest that fits"), "0")
        for scale in allowed.scales:
            self.scale.addItem(f"1\" = {scale}'", str(scale))
        self.interval.addItem(tr("Automatic"), "0")
        for interval_ft in allowed.intervals_ft:
            self.interval.addItem(tr("{number} ft", number=interval_ft), str(interval_ft))
        for key, choice in self._choices.items():
            select_data(choice, project.readEntry(PROJECT_SCOPE, key)[0])
        self.with_dxf.setChecked(project.readBoolEntry(PROJECT_SCOPE, "dxf")[0])
        needed, self.ticks = needed_series(analysis), {}
        for each in SERIES_ORDER:
            self.ticks[each] = QCheckBox(panel_text(each.label), checked=each in needed)
            self.maps.addWidget(self.ticks[each])

    def _options(self) -> SheetOptions:
        return SheetOptions(
            paper_named(self.paper.currentData() or ""),
            float(self.scale.currentData()),
            float(self.interval.currentData()),
            frozenset(each for each, tick in self.ticks.items() if tick.isChecked()),
        )

    def _draft(self) -> None:
        self._clear_preview()
        self.picture.setText(tr("Drafting the sheets"))
        if not (options := self._options()).series:
            self._runner.abandon()
            self._show_refusal(message("Tick a map to preview it."))
            return
        plan = self.session.plan.analyzed(self._checked)
        draft = partial(exports.draft_sheets, plan, options, self._lettering)
        self._runner.start(tr("Drafting the sheets"), draft, self._show_sheets, self._show_refusal)

    def _show_sheets(self, sheets: SheetSet) -> None:
        self.sheets, self._preview = sheets, SheetProject(sheets)
        self.summary.setText(
            tr(
                "{sheets} at 1\" = {scale}', with {interval} ft contours.",
                sheets=wording.counted(len(sheets.sheets), message("sheet"), message("sheets")),
                scale=wording.trimmed(sheets.feet_per_inch),
                interval=wording.trimmed(sheets.interval_ft),
            )
        )
        self._show_remarks()
        self.sheet.addItems([f"{each.number}  {panel_text(each.title)}" for each in sheets.sheets])
        self._enable_export()

    def _remarks(self) -> list[str]:
        warnings = self.sheets.warnings if self.sheets else []
        return [*warnings, *_outstanding(self.session, self._checked)]

    def _show_remarks(self) -> None:
        self.remarks.setText(panel_lines(self._remarks()))

    def _show_refusal(self, reason: str) -> None:
        self.progress.hide()
        self.picture.setText(panel_text(reason))

    def _clear_preview(self) -> None:
        if self._preview is not None:
            self._preview.close()
        self.sheets, self._preview, self._image = None, None, QImage()
        for widget in (self.sheet, self.summary, self.remarks):
            widget.clear()
        self._enable_export()

    def _enable_export(self) -> None:
        for widget in (self.export_sheets, self.open_layout, self.sheet, self.print_size):
            widget.setEnabled(self.sheets is not None)

    def _render(self, page: int) -> None:
        if self._preview is not None and page >= 0:
            dpi = self.logicalDpiX() * self.devicePixelRatioF()
            with wait_cursor():
                self._image = self._preview.picture(page, dpi)
            self._show_picture()

    def _show_picture(self) -> None:
        if self._image.isNull():
            return
        image, ratio = self._image, self.devicePixelRatioF()
        if not self.print_size.isChecked():
            size = (self.viewer.maximumViewportSize() - VIEWER_MARGIN) * ratio
            image = image.scaled(
                size, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
        picture = QPixmap.fromImage(image)
        picture.setDevicePixelRatio(ratio)
        self.picture.setPixmap(picture)

    def _export(self) -> None:
        if self.sheets is None or self._preview is None:
            return
        with showing_errors(self.messages):
            if not (typed := self.file.filePath().strip()):
                raise InputError("The sheets have no file: choose where to save them.")
            paths = {"PDF": with_ending(Path(typed).absolute(), ".pdf")}
            if self.with_dxf.isChecked():
                paths["DXF"] = paths["PDF"].with_suffix(".dxf")
            there = [f"'{path.name}'" for path in paths.values() if path.exists()]
            if there and not confirm(self, tr("Replace {files}?", files=wording.listed(there))):
                return
            with wait_cursor():
                write_sheets(paths, self.sheets, self._preview.layout, Progress())
            show_written(self.session.bar, *paths.values())
            self._finish()

    def _open_layout(self) -> None:
        session = self.session
        if self.sheets is not None:
            with showing_errors(self.messages):
                with wait_cursor():
                    layout = add_layout(session.project, self.sheets, session.folder, panel_text)
                self._finish()
                session.iface.openLayoutDesigner(layout)

    def _finish(self) -> None:
        for key, choice in self._choices.items():
            self.session.project.writeEntry(PROJECT_SCOPE, key, choice.currentData())
        self.session.project.writeEntryBool(PROJECT_SCOPE, "dxf", self.with_dxf.isChecked())
        self.accept()


class SubmittalDialog(ExportDialog):
    """Previews the sheets, and exports them with all else that goes to the village."""

    def __init__(self, page: DesignerPage, checked: PlanReview) -> None:
        super().__init__(page, checked)
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.setWindowTitle(tr("Export the Submittal"))
        self.file_label.setText(tr("&Folder"))
        self.file.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.file.setFilePath(str(self.session.output_path("submittal")))
        self.with_dxf.hide()
        self.open_layout.hide()
        self.with_prices.setVisible(bool(self.session.plan.paperwork.prices))
        self.with_prices.toggled.connect(self._show_remarks)

    def done(self, result: int) -> None:
        super().done(result)
        self._scratch.cleanup()

    def _remarks(self) -> list[str]:
        has_prices = bool(self.session.plan.paperwork.prices)
        on_prices = submittal.price_remarks(has_prices, self.with_prices.isChecked())
        return [*on_prices, *super()._remarks()]

    def _export(self) -> None:
        with showing_errors(self.messages):
            if not (typed := self.file.filePath().strip()):
                raise InputError("The submittal has no folder: choose where to save it.")
            folder = Path(typed).absolute()
            request = submittal.SubmittalRequest(
                self.session.plan_input(),
                folder,
                self._options(),
                self.with_prices.isChecked(),
                self.session.project,
                self._lettering,
            )
            submittal.require_ready(request)
            question = tr("Replace the submittal in '{folder}'?", folder=folder.name)
            if (folder / submittal.CONTENTS).exists() and not confirm(self, question):
                return
            scratch = Path(tempfile.mkdtemp(dir=self._scratch.name))
            prepare = partial(submittal.prepare_submittal, request, scratch)
            self.export_sheets.setEnabled(False)
            self._runner.start(tr("Making the submittal"), prepare, self._write, self._show_failure)

    def _show_failure(self, reason: str) -> None:
        self._enable_export()
        show_message(self.messages, reason, Level.Critical)

    def _write(self, documents: submittal.SubmittalDocuments) -> None:
        self._enable_export()
        folder = documents.request.folder
        with showing_errors(self.messages):
            with wait_cursor():
                result = submittal.write_submittal(documents, Progress())
            self.session.warn(result.kept)
            text = message(
                "Wrote the submittal to '{folder}'. Open points on its contents page: {count}.",
                folder=folder.name,
                count=result.open_count,
            )
            show_message(self.session.bar, text, Level.Success, folder)
            self._finish()
