"""What both modes of the panel are made of: a session that holds the state, and pages that show it.

A page never changes a file itself. It calls a workflow, the session takes up the result and emits
`changed`, and every page refreshes.
"""

from collections.abc import Callable, Iterable
from typing import ClassVar, TypeVar

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsGeometry,
    QgsProject,
    QgsRectangle,
    QgsReferencedRectangle,
)
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QObject, pyqtSignal
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QWidget
from shapely import Geometry

from ..core.model.grid import Bounds
from ..core.model.working_crs import WorkingCrs
from ..core.progress import Progress
from .messages import Level, show_message
from .tasks import TaskRunner
from .widgets import load_form

Result = TypeVar("Result")

AROUND_A_FINDING_FT = 80


class PanelSession(QObject):
    """The state of one mode of the panel, with the runner of its background work."""

    changed = pyqtSignal()
    """Emitted when anything that a page shows may have changed."""

    def __init__(self, iface: QgisInterface, parent: QObject) -> None:
        super().__init__(parent)
        self.iface, self.project, self.bar = iface, QgsProject.instance(), iface.messageBar()
        self.runner = TaskRunner(self)
        self.runner.busy_changed.connect(self.changed)
        self.project.cleared.connect(self.close)

    @property
    def is_open(self) -> bool:
        """Whether there is a plan or a submittal to work on."""
        raise NotImplementedError

    @property
    def is_ready(self) -> bool:
        """Whether one is open, and no background work is running."""
        return self.is_open and not self.runner.is_busy

    def close(self) -> None:
        """Cancels any work, and forgets what was open."""
        raise NotImplementedError

    def run(
        self, title: str, workflow: Callable[[Progress], Result], on_done: Callable[[Result], None]
    ) -> None:
        """Runs a workflow in the background, and shows any failure in QGIS's message bar."""
        self.runner.start(
            title, workflow, on_done, lambda text: show_message(self.bar, text, Level.Critical)
        )

    def warn(self, warnings: Iterable[str]) -> None:
        """Shows each warning in QGIS's message bar."""
        for warning in warnings:
            show_message(self.bar, warning, Level.Warning)

    def zoom_to(self, place: Geometry, working_crs: WorkingCrs, *, flash: bool = True) -> None:
        """Shows a shape that is in a plan's coordinates, with some ground around it."""

        def on_the_map(shape: Geometry) -> QgsGeometry:
            return QgsGeometry.fromWkt(working_crs.to_crs(shape).wkt)

        crs = QgsCoordinateReferenceSystem.fromWkt(working_crs.crs_wkt)
        around = on_the_map(Bounds.of(place).grown(AROUND_A_FINDING_FT).box())
        self.zoom_to_extent(around.boundingBox(), crs)
        if flash:
            self.iface.mapCanvas().flashGeometries([on_the_map(place)], crs)

    def zoom_to_extent(self, extent: QgsRectangle, crs: QgsCoordinateReferenceSystem) -> None:
        """Shows an extent in any CRS, and redraws the map."""
        self.iface.mapCanvas().setReferencedExtent(QgsReferencedRectangle(extent, crs))
        self.iface.mapCanvas().refresh()


class PanelPage(QWidget):
    """A page from the form `FORM`, which is refreshed when it is shown or its session changes."""

    FORM: ClassVar[str]

    def __init__(self, session: PanelSession) -> None:
        super().__init__()
        load_form(self.FORM, self)
        self.session = session
        session.changed.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        """Shows the session as it now is. What is slow to work out may wait until it is visible."""
        raise NotImplementedError
