"""Puts the algorithms in the toolbox."""

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..core import about
from .algorithms.calculate import PeakFlowAlgorithm, SoilLossAlgorithm, TravelTimeAlgorithm
from .algorithms.construction import (
    LogEntryAlgorithm,
    PermitObligationsAlgorithm,
    PrintLogAlgorithm,
)
from .algorithms.exports import (
    ExportSubmittalAlgorithm,
    PlanCalculationsAlgorithm,
    PlanChecklistAlgorithm,
    PlanNarrativeAlgorithm,
    PlanQuantitiesAlgorithm,
    SiteMapsAlgorithm,
)
from .algorithms.importing import (
    ImportCadAlgorithm,
    ImportFilesAlgorithm,
    ImportSoilsAlgorithm,
    ImportSurfaceAlgorithm,
)
from .algorithms.measure import (
    DisturbedAreaAlgorithm,
    DrainageAlgorithm,
    SetbacksAlgorithm,
    SteepSlopesAlgorithm,
)
from .algorithms.permits import PermitStepAlgorithm, SiteVisitsAlgorithm
from .algorithms.plans import (
    NewPlanAlgorithm,
    ProposeControlsAlgorithm,
    SampleSiteAlgorithm,
    UpdatePlanAlgorithm,
)
from .algorithms.review import ReviewAlgorithm, ReviewPlanAlgorithm, ScreenParcelsAlgorithm
from .algorithms.village import (
    ComparePlansAlgorithm,
    OverlayPlanAlgorithm,
    ReviewDeadlineAlgorithm,
    ReviewFolderAlgorithm,
    ReviewLetterAlgorithm,
)

ALGORITHMS = (
    ReviewAlgorithm,
    ScreenParcelsAlgorithm,
    DisturbedAreaAlgorithm,
    SetbacksAlgorithm,
    SteepSlopesAlgorithm,
    DrainageAlgorithm,
    PeakFlowAlgorithm,
    TravelTimeAlgorithm,
    SoilLossAlgorithm,
    ImportFilesAlgorithm,
    ImportSurfaceAlgorithm,
    ImportCadAlgorithm,
    ImportSoilsAlgorithm,
    SampleSiteAlgorithm,
    NewPlanAlgorithm,
    UpdatePlanAlgorithm,
    ReviewPlanAlgorithm,
    PlanChecklistAlgorithm,
    PlanCalculationsAlgorithm,
    ProposeControlsAlgorithm,
    PlanNarrativeAlgorithm,
    PlanQuantitiesAlgorithm,
    SiteMapsAlgorithm,
    ExportSubmittalAlgorithm,
    LogEntryAlgorithm,
    PrintLogAlgorithm,
    PermitObligationsAlgorithm,
    OverlayPlanAlgorithm,
    ReviewLetterAlgorithm,
    ComparePlansAlgorithm,
    ReviewFolderAlgorithm,
    ReviewDeadlineAlgorithm,
    PermitStepAlgorithm,
    SiteVisitsAlgorithm,
)


class ErosionProvider(QgsProcessingProvider):
    ID = "erosion"

    def id(self) -> str:
        return self.ID

    def name(self) -> str:
        return about.NAME

    def versionInfo(self) -> str:
        return about.version()

    def icon(self) -> QIcon:
        return QIcon(str(about.ICON))

    def svgIconPath(self) -> str:
        return str(about.ICON)

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
