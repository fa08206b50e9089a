"""Puts the algorithms in the toolbox."""

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..core import about
from .algorithms.disturbed_area import DisturbedArea
from .algorithms.drainage import Drainage
from .algorithms.review import Review
from .algorithms.sample_site import SampleSite
from .algorithms.setbacks import Setbacks
from .algorithms.steep_slopes import SteepSlopes

ALGORITHMS = (Review, DisturbedArea, Setbacks, SteepSlopes, Drainage, SampleSite)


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
