"""erosion:importcad"""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingParameterCrs,
    QgsProcessingParameterFile,
    QgsProcessingParameterString,
)

from ...core.errors import InputError
from ...core.formats.cad.layer_names import without_xref
from ...core.formats.cad.meanings import Meaning
from ...core.formats.cad.role_text import roles_in
from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.text import say
from ...core.threads import on_python_thread
from ...gis import cad_roles
from ...gis.layer_source import wkt_of
from ..base import Parameters, PlannerAlgorithm, Results, log_notes
from ..defining import LINES, POINTS, POLYGONS, helped
from ..groups import InImportGroup
from ..sinks import Sinks
from ..text import tr

if TYPE_CHECKING:
    from ...core.formats.cad.tables import CadTables

Roles = Mapping[str, Meaning | None]


class ImportCad(InImportGroup, PlannerAlgorithm):
    ID = "importcad"

    def displayName(self) -> str:
        return tr("Import a CAD drawing")

    def shortHelpString(self) -> str:
        return tr(
            "Reads the model space of a DXF into polygons, lines and points. Closed polylines, "
            "circles and hatches become polygons, and symbols become points.\n"
            "Each feature has its 'cad_layer', and the 'role' that the layer's name suggests, "
            "such as disturbance for LOD. The log says which layer was taken for what."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        drawings = tr("DXF drawings (*.dxf *.DXF)") + ";;" + tr("All files (*.*)")
        self.addParameter(
            helped(
                QgsProcessingParameterFile("INPUT", tr("Drawing"), fileFilter=drawings),
                tr("An ASCII DXF of any version. From Civil 3D, export it with EXPORTTOAUTOCAD."),
            )
        )
        self.addParameter(
            helped(
                QgsProcessingParameterCrs("CRS", tr("CRS of the drawing"), optional=True),
                tr("Without it, the run stops and suggests the systems that fit the county."),
            )
        )
        self.add_inputs("COUNTY")
        self.addParameter(
            helped(
                QgsProcessingParameterString("ROLES", tr("Roles of the layers"), optional=True),
                tr(
                    "For layers whose names do not tell, as in 'LIMITS=disturbance; "
                    "SF=controls:silt_fence; LOD-2=none'. They are remembered for later drawings."
                ),
            )
        )
        for name, label, shape, text in (
            ("POLYGONS", tr("CAD polygons"), POLYGONS, tr("Closed outlines and hatches.")),
            ("LINES", tr("CAD lines"), LINES, tr("Open linework, and rings such as a silt fence.")),
            ("POINTS", tr("CAD points"), POINTS, tr("Points, and where symbols are inserted.")),
        ):
            self.add_layer(name, label, shape, text)

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        path = Path(self.parameterAsFile(parameters, "INPUT", context))
        county = self.parameterAsString(parameters, "COUNTY", context).strip()
        typed = roles_in(self.parameterAsString(parameters, "ROLES", context))
        crs = self.parameterAsCrs(parameters, "CRS", context)
        crs_wkt = wkt_of(crs)
        sinks = Sinks(self, parameters, context, path)
        chosen = cad_roles.remembered() | {name.casefold(): role for name, role in typed.items()}
        notes = Notes()
        tables = on_python_thread(
            lambda: _read(path, crs_wkt, county, chosen, notes, progress.part(0, 0.8))
        )
        progress.reach(0.8, tr("Writing the layers"))
        layers = sinks.write(
            {"POLYGONS": tables.polygons, "LINES": tables.lines, "POINTS": tables.points}
        )
        self.written = sinks.files
        cad_roles.remember(typed)
        _log_roles(tables.meanings, typed, feedback)
        log_notes(notes, feedback)
        return dict(layers)


def _read(
    path: Path, crs_wkt: str, county: str, chosen: Roles, notes: Notes, progress: Progress
) -> "CadTables":
    from ...core.formats.cad.drawing import read_drawing
    from ...core.formats.cad.tables import tables_of
    from ...core.formats.likely_systems import ask_for_crs
    from ...core.model.wisconsin import county_named

    county = county_named(county) if county else ""
    label = say("The file '{name}' (INPUT)", name=path.name)
    progress.reach(0, say("Reading the drawing"))
    drawing = read_drawing(path, label, notes, progress.part(0, 0.7))
    if not crs_wkt:
        raise ask_for_crs(label, drawing.centre, county, drawing.metres_per_unit)
    tables = tables_of(drawing, chosen, crs_wkt, label, notes, progress.part(0.7, 1))
    if not tables.meanings:
        raise InputError(
            say(
                "{file} has no linework or points: if it holds 3D faces, import it as a surface.",
                file=label,
            )
        )
    return tables


def _log_roles(meanings: Roles, typed: Roles, feedback: QgsProcessingFeedback) -> None:
    for layer, meaning in meanings.items():
        if meaning:
            feedback.pushInfo(
                tr(
                    "The layer '{layer}' was taken for: {title} ({code})",
                    layer=layer,
                    title=meaning.title,
                    code=meaning.code,
                )
            )
    if others := [layer for layer, meaning in meanings.items() if meaning is None]:
        feedback.pushInfo(tr("These layers have no role: {layers}", layers=", ".join(others)))
    known = {name.casefold() for layer in meanings for name in (layer, without_xref(layer))}
    for layer in typed:
        if layer.casefold() not in known:
            feedback.pushWarning(
                tr(
                    "ROLES names the layer '{layer}', which holds no shapes: check its spelling.",
                    layer=layer,
                )
            )
