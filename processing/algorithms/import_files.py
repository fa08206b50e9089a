"""erosion:importfiles"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingParameterCrs,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterString,
    QgsStyle,
)

from ...core import wording
from ...core.errors import InputError
from ...core.formats.staging import require_writable
from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.text import say
from ...core.threads import on_python_thread
from ...gis import cad_roles
from ...gis.layer_source import wkt_of
from ...gis.plan_job import PlanJob
from ..base import CapturingAlgorithm, Parameters, Results, log_notes
from ..defining import helped, made_optional
from ..groups import InImportGroup
from ..parameters import parameter
from ..sinks import refuse_input_as_output
from ..text import shown, tr
from ..values import Values

if TYPE_CHECKING:
    from ...gis.intake.items import Inventory, Item


class ImportFiles(InImportGroup, CapturingAlgorithm):
    ID = "importfiles"

    def displayName(self) -> str:
        return tr("Import files into a plan")

    def shortHelpString(self) -> str:
        return tr(
            "Makes a plan file of LandXML, DXF, survey points, lidar tiles, a soil survey and "
            "GIS files such as KML, shapefiles and geodatabases, as they come, loose or in zips. "
            "With a plan file, it updates that.\n"
            "Each surface and layer takes the role that its name or its fields suggest. The log "
            "says what was taken for what, and what was left out."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        files = QgsProcessingParameterMultipleLayers(
            "FILES", tr("Files"), Qgis.ProcessingSourceType.File
        )
        self.addParameter(helped(files, tr("Files, zips or folders.")))
        crs = QgsProcessingParameterCrs("CRS", tr("CRS of files that state none"), optional=True)
        self.addParameter(
            helped(
                crs, tr("Without it, the run stops and suggests the systems that fit the county.")
            )
        )
        self.add_inputs("COUNTY", "Z_UNIT")
        roles = QgsProcessingParameterString("ROLES", tr("Roles of the layers"), optional=True)
        self.addParameter(
            helped(
                roles,
                tr(
                    "For surfaces and layers whose names do not tell, as in 'Surface1=proposed; "
                    "BNDY=site; SF=controls:silt_fence; old=none'."
                ),
            )
        )
        self.add_inputs("PROJECT_NAME", "RULES")
        plan = helped(made_optional(parameter("PLAN")), tr("To update, in place of a new one."))
        self.addParameter(plan)
        self.add_file(
            "OUTPUT",
            tr("New plan file"),
            tr("GeoPackage (*.gpkg)"),
            tr("A file that is there already, and holds any work, is kept beside it."),
        )

    def capture(self, values: Values) -> PlanJob | None:
        # The work opens layers. If that is what loads QGIS's styles, qgis_process crashes at exit.
        QgsStyle.defaultStyle()
        return values.plan_job() if values.plan_path("PLAN").name else None

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        values, target = Values(self, parameters, context), self.captured
        files = [Path(name) for name in self.parameterAsFileList(parameters, "FILES", context)]
        path = target.path if target else self.file("OUTPUT", ".gpkg", parameters, context)
        for file in files:
            refuse_input_as_output(file, path, "OUTPUT")
        require_writable(path.parent, "OUTPUT")
        crs = self.parameterAsCrs(parameters, "CRS", context)
        crs_wkt = wkt_of(crs)
        typed = self.parameterAsString(parameters, "ROLES", context)
        answers, unit, rules_path = values.answers(), values.unit("Z_UNIT"), values.path("RULES")
        remembered, transforms = cad_roles.remembered(), context.transformContext()

        def work() -> Notes:
            from ...gis.intake.looking import look_into
            from ...gis.intake.taking import Choices, import_as_new, import_into

            inventory = look_into(files, remembered, progress.part(0, 0.2))
            for file, problem in inventory.problems.items():
                if file in files and file not in inventory.strays:
                    raise InputError(problem)
                feedback.pushWarning(shown(problem))
            log_notes(inventory.remarks(), feedback)
            if inventory.problems and not inventory.items:
                raise InputError(next(iter(inventory.problems.values())))
            for item in inventory.items:
                refuse_input_as_output(item.file, path, "OUTPUT")
            roles, declined = _roles(inventory, typed, feedback)
            tell = partial(_log_taken, roles, feedback)
            choices = Choices(roles, crs_wkt, answers.county, unit, transforms, declined, tell)
            rest = progress.part(0.2, 1)
            if target:
                return import_into(target, inventory, choices, rest)
            name = answers.project_name
            return import_as_new(path, inventory, choices, rest, name=name, rules_path=rules_path)

        log_notes(on_python_thread(work), feedback)
        self.written = [path]
        return {"OUTPUT": str(path)}


def _log_taken(roles: dict["Item", str], feedback: QgsProcessingFeedback, item: "Item") -> None:
    from ...gis.intake.items import ROLE_TITLES

    what = wording.aside(f"{item.file.name}: {item.name}", item.holds)
    feedback.pushInfo(tr("{what} was taken for: {role}", what=what, role=ROLE_TITLES[roles[item]]))


def _roles(
    inventory: "Inventory", text: str, feedback: QgsProcessingFeedback
) -> tuple[dict["Item", str], frozenset["Item"]]:
    """Returns the role of each item that has one, and the items that ROLES gives none."""
    from ...core.formats.cad.role_text import codes_in
    from ...gis.intake.items import GROUNDS, ROLE_TITLES, GisRaster

    roles, typed = {item: item.suggested for item in inventory.items}, set["Item"]()
    for name, code in codes_in(text, ROLE_TITLES).items():
        named = [item for item in roles if item.name.casefold() == name.casefold()]
        if not any(code in ("", *item.roles) for item in named):
            raise InputError(
                say(
                    "ROLES has '{name}', but the files hold nothing of that name that can be "
                    "'{code}': choose among {names}.",
                    name=name,
                    code=code or "none",
                    names=", ".join(dict.fromkeys(f"'{item.name}'" for item in roles)),
                )
            )
        # What was only suggested gives way, where one thing alone can have the role.
        if code in (*GROUNDS, "site") and not all(
            isinstance(item.content, GisRaster) for item in named
        ):
            roles |= {item: "" for item in roles if roles[item] == code and item not in typed}
        typed.update(named)
        roles |= {item: code if code in item.roles else "" for item in named}
    used = {(item.file, item.name) for item, code in roles.items() if code}
    if left := [f"'{item.name}'" for item in roles if (item.file, item.name) not in used]:
        names = ", ".join(dict.fromkeys(left))
        feedback.pushWarning(tr("Left out, for want of a role: {names}. See ROLES.", names=names))
    declined = frozenset(item for item in typed if not roles[item])
    return {item: code for item, code in roles.items() if code}, declined
