"""Puts the algorithms in the toolbox."""

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..core import about
from .algorithm import PlannerAlgorithm
from .algorithms import (
    calculate,
    construction,
    exports,
    grading,
    importing,
    measure,
    permits,
    plans,
    review,
    village,
)

SUBJECTS = (
    *(review, measure, calculate, importing, plans, grading),
    *(exports, construction, village, permits),
)
# Every class of those modules that has an ID. The bases have none.
ALGORITHMS = tuple(
    member
    for subject in SUBJECTS
    for member in vars(subject).values()
    if isinstance(member, type) and issubclass(member, PlannerAlgorithm) and hasattr(member, "ID")
)


class ErosionProvider(QgsProcessingProvider):
    """The plugin's part of the toolbox. Loading it imports none of the numerical libraries."""

    ID = about.PROVIDER_ID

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
