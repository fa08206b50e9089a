"""The village's layers and terms, captured on the main thread. It must not import pyproj."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext, QgsGeometry

from ..core.model.calendar import Calendar
from ..core.model.roles import Role
from ..core.model.village import Scrutiny
from .job import Job

VILLAGE_DEM = "VILLAGE_DEM"


@dataclass(frozen=True)
class VillageJob:
    job: Job
    """Its existing surface is the village's DEM."""
    scrutiny: Scrutiny = field(default_factory=Scrutiny)
    chosen_crs: QgsCoordinateReferenceSystem | None = None

    @property
    def crs(self) -> QgsCoordinateReferenceSystem | None:
        """The one chosen, or else that of the parcels or of the first layer."""
        layers = sorted(self.job.vectors, key=lambda layer: layer.role is not Role.PARCELS)
        candidates = (self.chosen_crs, *(layer.crs for layer in layers))
        return next((crs for crs in candidates if crs is not None and crs.isValid()), None)


@dataclass(frozen=True)
class Filing:
    """Where the village keeps its work on one application."""

    review: Path | None = None
    register: Path | None = None
    received: date | None = None
    calendar: Calendar = field(default_factory=Calendar)

    @property
    def files(self) -> list[Path]:
        return [path for path in (self.review, self.register) if path]


@dataclass(frozen=True)
class Boundary:
    """Of a site that has made no application."""

    geometries: tuple[QgsGeometry, ...]
    crs: QgsCoordinateReferenceSystem
    context: QgsCoordinateTransformContext
