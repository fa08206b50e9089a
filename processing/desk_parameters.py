"""The inputs that the village's algorithms share: its layers, its terms and its files."""

from qgis.core import (
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterFile,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from ..core.model.roles import SURROUNDINGS
from ..core.model.settings import SETTING_INFO
from ..core.model.village import STATED_FIGURES, TOLERANCE_INFO, Tolerances
from ..gis.village_job import VILLAGE_DEM
from .base import PlannerAlgorithm
from .defining import DOUBLE, Parameter, helped
from .parameters import parameter, parameters_named, setting_parameter
from .text import tr


def add_village(algorithm: PlannerAlgorithm) -> None:
    """Its layers, its rule set and its settings."""
    layers = parameters_named(role.name for role in SURROUNDINGS)
    layers.append(helped(parameter("PARCELS"), tr("The boundary is compared with them.")))
    layers[-1].setDescription(tr("Parcels"))
    text = tr("Any that the plan leaves out is added to it.")
    layers += (helped(parameter(name), text) for name in ("INLETS", "CULVERTS"))
    layers.append(helped(parameter("SOILS"), tr("They are used in place of the plan's.")))
    dem = QgsProcessingParameterRasterLayer(VILLAGE_DEM, tr("Existing ground (DEM)"), optional=True)
    layers.append(helped(dem, tr("The plan's existing ground is compared with it.")))
    triangles = parameter("EXISTING_TIN")
    triangles.setName("VILLAGE_TIN")
    layers.append(triangles)
    for layer in layers:
        layer.setDescription(tr("The village's: {layer}", layer=layer.description()))
    crs = QgsProcessingParameterCrs("CRS", tr("The village's CRS"), optional=True)
    on_ours = QgsProcessingParameterBoolean(
        "ON_VILLAGE_GROUND", tr("Measure on the village's ground"), False, optional=True
    )
    others = [
        parameter("Z_UNIT"),
        helped(crs, tr("Of the results. By default, that of the parcels or of the first layer.")),
        helped(
            parameter("RULES"),
            tr(
                "The village's, with its fees. By default, chapter 105. A plan's own is never used."
            ),
        ),
        helped(on_ours, tr("In place of the plan's existing ground."), advanced=True),
        *(
            setting_parameter(n.upper(), i, getattr(Tolerances, n))
            for n, i in TOLERANCE_INFO.items()
        ),
        *parameters_named(name.upper() for name in SETTING_INFO),
    ]
    for each in (*layers, *others):
        algorithm.addParameter(each)


def add_case(algorithm: PlannerAlgorithm) -> None:
    """What is of one application."""
    exemption = helped(
        parameter("EXEMPTION"), tr("A plan's own claim exempts nothing."), advanced=True
    )
    exemption.setDescription(tr("Exemption that the village accepts"))
    home = helped(
        parameter("ONE_TWO_FAMILY"),
        tr("A plan's own claim does not shorten its review."),
        advanced=True,
    )
    home.setDescription(tr("The village accepts that it is a one- or two-family home"))
    triggers, confirm = parameter("OTHER_TRIGGERS"), parameter("CONFIRM_FACTORS")
    stated = [
        helped(
            QgsProcessingParameterNumber(
                f"STATED_{name.upper()}",
                tr("As stated: {figure} ({unit})", figure=title, unit=unit),
                DOUBLE,
                optional=True,
                minValue=0,
            ),
            tr("From the application or the sheets, to be compared with the measurement."),
            advanced=True,
        )
        for name, (title, unit) in STATED_FIGURES.items()
    ]
    for each in (
        exemption,
        helped(triggers, triggers.help(), advanced=True),
        *stated,
        confirm,
        home,
    ):
        algorithm.addParameter(each)


def add_filing(algorithm: PlannerAlgorithm, *, needs_review: bool) -> None:
    review = geopackage(
        "REVIEW",
        tr("Review file"),
        tr(
            "The village's own file of comments, waivers and decisions. It is made if it is not "
            "there."
        ),
        optional=not needs_review,
    )
    register = geopackage(
        "REGISTER",
        tr("Register"),
        tr("The layer of all submittals. It is made if it is not there."),
    )
    for each in (review, register, received(optional=True), closed()):
        algorithm.addParameter(each)


def geopackage(name: str, label: str, text: str, *, optional: bool = True) -> Parameter:
    kinds = tr("GeoPackage (*.gpkg)") + ";;" + tr("All files (*.*)")
    return helped(
        QgsProcessingParameterFile(name, label, optional=optional, fileFilter=kinds), text
    )


def received(*, optional: bool) -> Parameter:
    day = QgsProcessingParameterString("RECEIVED", tr("Date received"), optional=optional)
    return helped(
        day, tr("Of the complete application, or of the added information, as 2027-04-30.")
    )


def closed() -> Parameter:
    days = QgsProcessingParameterString(
        "CLOSED", tr("Days when the office is closed"), optional=True
    )
    return helped(
        days,
        tr(
            "Dates with commas between them, or 'none'. They replace the default: New Year's Day, "
            "Memorial Day, Independence Day, Labor Day, Thanksgiving and Christmas."
        ),
    )
