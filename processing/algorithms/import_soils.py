"""erosion:importsoils"""

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingParameterFile,
)

from ...core.errors import InputError
from ...core.formats.soils.download import is_named_by_nrcs, read_soils
from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.text import say
from ...core.threads import on_python_thread
from ..base import Parameters, PlannerAlgorithm, Results, log_notes
from ..defining import POLYGONS, helped
from ..groups import InImportGroup
from ..sinks import Sinks, refuse_input_as_output
from ..text import tr


class ImportSoils(InImportGroup, PlannerAlgorithm):
    ID = "importsoils"

    def displayName(self) -> str:
        return tr("Import soils")

    def shortHelpString(self) -> str:
        return tr(
            "Joins a Web Soil Survey download, of an area of interest or of a whole county, to "
            "give each polygon its K factors, hydrologic group, textures, depth to water and "
            "hydric share.\n"
            "K and the textures are those of the map unit's largest soil. The subsoil is its most "
            "erodible horizon within 5 ft, which grading may lay bare. What the survey does not "
            "rate, such as water, urban land and pits, is left empty and named in the log."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        # QGIS holds the path to the filter, and its usual *.* turns a folder away.
        kinds = f"{tr('Soil surveys')} (*.zip *.gpkg soilmu_a_*.shp);;{tr('All files')} (*)"
        download = QgsProcessingParameterFile(
            "INPUT", tr("Web Soil Survey download"), fileFilter=kinds
        )
        self.addParameter(
            helped(
                download,
                tr(
                    "The zip as it came, or the folder that it was unzipped to. To pick a folder "
                    "in the dialog, choose its file spatial/soilmu_a_*.shp. A GeoPackage of "
                    "SSURGO's tables is read too."
                ),
            )
        )
        self.add_layer(
            "OUTPUT",
            tr("Soils"),
            POLYGONS,
            tr(
                "In the download's CRS. 'water_table_in' is the year's shallowest depth to "
                "water, in inches, and is empty where the survey found none."
            ),
        )
        self.add_numbers(MAP_UNITS=tr("Map units"))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        if not (given := self.parameterAsFile(parameters, "INPUT", context)):
            raise InputError(say("INPUT is empty: choose a Web Soil Survey download."))
        path, notes = Path(given), Notes()
        sinks = Sinks(self, parameters, context, path)
        # Whichever file of the download was chosen, the others are inputs too.
        for file in filter(is_named_by_nrcs, filter(Path.exists, sinks.files)):
            refuse_input_as_output(file, file, "OUTPUT")
        if path.is_dir():
            label = say("The folder '{name}' ({parameter})", name=path.name, parameter="INPUT")
        else:
            label = say("The file '{name}' ({parameter})", name=path.name, parameter="INPUT")
        soils = on_python_thread(lambda: read_soils(path, label, notes, progress.part(0, 0.7)))
        log_notes(notes, feedback)
        progress.reach(0.7, tr("Writing the layers"))
        layers = sinks.write({"OUTPUT": soils})
        self.written = sinks.files
        return {"MAP_UNITS": len({values["mukey"] for _, values in soils.rows})} | layers
