"""The fifth page: the sheets, and the layouts that the designer has adjusted."""

from qgis.core import QgsPrintLayout
from qgis.PyQt.QtGui import QShowEvent

from ...core.formats.staging import staged_files
from ...core.text import say
from ...gis.checking import Checked
from ...gis.project_layers import layouts_of
from ...gis.sheet_export import export_pdf
from ...gis.sheet_layout import require_linework
from ...processing.text import shown, tr
from ..common import Level, ask_where, reporting, tell
from ..dialogs.export import ExportDialog, outstanding
from ..dialogs.narrative import export_narrative
from ..dialogs.quantities import open_quantities
from ..dialogs.submittal import open_submittal
from ..session import Session
from .page import Page


class SheetsPage(Page):
    FORM = "sheets_page"

    def __init__(self, session: Session) -> None:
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
        remarks = outstanding(session, checked) if checked else []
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

    def _preview(self, checked: Checked) -> None:
        ExportDialog(self.session, checked, self).open()

    def _export_layout(self) -> None:
        suggested = self.session.folder / f"{self.session.path.stem}_sheets.pdf"
        with reporting(self.session.bar):
            require_linework(self._layout)
            if path := ask_where(self, tr("Export the Sheets"), suggested, tr("PDF (*.pdf)")):
                with staged_files({"PDF": path}) as aside:
                    export_pdf(self._layout, aside["PDF"])
                tell(
                    self.session.bar,
                    say("Wrote {files}.", files=f"'{path.name}'"),
                    Level.Success,
                    path,
                )
