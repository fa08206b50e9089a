"""Puts the algorithms in the toolbox."""

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..core import about
from .algorithms.compare_plans import ComparePlans
from .algorithms.disturbed_area import DisturbedArea
from .algorithms.drainage import Drainage
from .algorithms.import_cad import ImportCad
from .algorithms.import_files import ImportFiles
from .algorithms.import_soils import ImportSoils
from .algorithms.import_surface import ImportSurface
from .algorithms.log_entry import LogEntry
from .algorithms.new_plan import NewPlan
from .algorithms.obligations import PermitObligations
from .algorithms.overlay import OverlayPlan
from .algorithms.peak_flow import PeakFlow
from .algorithms.permit_step import PermitStep
from .algorithms.plan_calculations import PlanCalculations
from .algorithms.plan_checklist import PlanChecklist
from .algorithms.plan_narrative import PlanNarrative
from .algorithms.print_log import PrintLog
from .algorithms.propose_controls import ProposeControls
from .algorithms.quantities import PlanQuantities
from .algorithms.review import Review
from .algorithms.review_deadline import ReviewDeadline
from .algorithms.review_folder import ReviewFolder
from .algorithms.review_letter import ReviewLetter
from .algorithms.review_plan import ReviewPlan
from .algorithms.sample_site import SampleSite
from .algorithms.screen_parcels import ScreenParcels
from .algorithms.setbacks import Setbacks
from .algorithms.site_maps import SiteMaps
from .algorithms.site_visits import SiteVisits
from .algorithms.soil_loss import SoilLoss
from .algorithms.steep_slopes import SteepSlopes
from .algorithms.submittal import ExportSubmittal
from .algorithms.travel_time import TravelTime
from .algorithms.update_plan import UpdatePlan

ALGORITHMS = (
    Review,
    ScreenParcels,
    DisturbedArea,
    Setbacks,
    SteepSlopes,
    Drainage,
    PeakFlow,
    TravelTime,
    SoilLoss,
    ImportFiles,
    ImportSurface,
    ImportCad,
    ImportSoils,
    SampleSite,
    NewPlan,
    UpdatePlan,
    ReviewPlan,
    PlanChecklist,
    PlanCalculations,
    ProposeControls,
    PlanNarrative,
    PlanQuantities,
    SiteMaps,
    ExportSubmittal,
    LogEntry,
    PrintLog,
    PermitObligations,
    OverlayPlan,
    ReviewLetter,
    ComparePlans,
    ReviewFolder,
    ReviewDeadline,
    PermitStep,
    SiteVisits,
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
