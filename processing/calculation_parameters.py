"""The inputs of the runoff and soil-loss calculations."""

import os
from collections.abc import Callable

from qgis.core import (
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFile,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
    QgsProcessingParameterVectorLayer,
)

from ..core.model.methods import DISTRIBUTIONS, LsMethod
from .defining import DOUBLE, Parameter, Shapes, define, helped, one_layer
from .text import shown, tr

CALCULATION_LAYERS = (
    "LAND_COVER",
    "SOILS",
    "STRUCTURES",
    "WOODLAND",
    "CONTROLS",
    "SLOPES",
    "SCHEDULE",
)
SOIL_LOSS_TERMS = ("R_FACTOR", "EI_ZONE", "LS_METHOD", "DEPOSITION_FACTOR", "CONFIRM_FACTORS")
CALCULATION_TERMS = (*SOIL_LOSS_TERMS, "K_FACTOR", "EXPLANATION", "DISTRIBUTION", "RAINFALL")


def number(name: str, label: str, text: str, *, optional: bool = False) -> Parameter:
    """Its range is checked when it is read, where the message can name it."""
    return helped(QgsProcessingParameterNumber(name, label, DOUBLE, optional=optional), text)


def calculation_definitions() -> dict[str, Callable[[str], Parameter]]:
    return {
        "SCHEDULE": define(
            _TableParameter,
            tr("Schedule of cover"),
            tr(
                "A table of 'date', 'cover' and 'practice'. Each row holds until the next, and "
                "the last has the cover 'end'. A cover is a name such as bare or seed_and_mulch, "
                "or a C value. A practice is a name such as silt_fence, or an efficiency from 0 "
                "to 1."
            ),
            [Shapes.Vector],
        ),
        "PRICES": define(
            _TableParameter,
            tr("Unit prices"),
            tr(
                "A table of 'item' and 'unit price', in dollars, and optionally 'unit'. The "
                "quantities' own spreadsheet will do. Each price replaces the plan's for its item."
            ),
            [Shapes.Vector],
        ),
        "RAIN": define(
            _TableParameter,
            tr("Daily rain"),
            tr("An export from NOAA or CoCoRaHS, or your own gauge's 'date' and 'rain (in)'."),
            [Shapes.Vector],
        ),
        "SLOPES": one_layer(
            tr("Slopes for soil loss"),
            tr(
                "Your own, each in place of the one found in its drainage area. A field 'ground' "
                "may hold stripped or graded."
            ),
            [Shapes.VectorLine],
            advanced=True,
        ),
        "R_FACTOR": define(
            QgsProcessingParameterNumber,
            tr("Rainfall erosivity, R"),
            tr("In place of the county's, which is an estimate everywhere but in Dane."),
            DOUBLE,
            advanced=True,
        ),
        "EI_ZONE": define(
            QgsProcessingParameterString,
            tr("Erosivity zone"),
            tr("In place of the county's: 86, 100 or 101 in Wisconsin."),
            advanced=True,
        ),
        "K_FACTOR": define(
            QgsProcessingParameterNumber,
            tr("Soil erodibility, K"),
            tr("One value for the whole site, in place of the soils'."),
            DOUBLE,
            advanced=True,
        ),
        "LS_METHOD": define(
            QgsProcessingParameterEnum,
            tr("Slope factor, LS"),
            tr("The two differ widely on short, steep slopes."),
            [shown(method.value) for method in LsMethod],
            defaultValue=0,
            advanced=True,
        ),
        "DEPOSITION_FACTOR": define(
            QgsProcessingParameterNumber,
            tr("Deposition factor"),
            tr("The share of the soil loss that reaches the slope's foot. By default, all of it."),
            DOUBLE,
            advanced=True,
        ),
        "CONFIRM_FACTORS": define(
            QgsProcessingParameterBoolean,
            tr("I confirm the estimated and unverified factors"),
            tr("Until they are confirmed, a pass that rests on them needs judgement."),
            defaultValue=False,
        ),
        "EXPLANATION": define(
            QgsProcessingParameterString,
            tr("Why the limit on sediment cannot be met"),
            tr("Specific to the site, under 105-7(c)(2)."),
            multiLine=True,
            advanced=True,
        ),
        "DISTRIBUTION": _distribution,
        "RAINFALL": define(
            QgsProcessingParameterFile,
            tr("NOAA Atlas 14 file"),
            tr("The CSV of precipitation frequency estimates, in place of the county's depths."),
            fileFilter=tr("All files (*.*)"),
            advanced=True,
        ),
    }


class _TableParameter(QgsProcessingParameterVectorLayer):
    """The plugin reads a file itself, so one that QGIS cannot open as a layer will do too."""

    def checkValueIsAcceptable(self, value: object, context: object = None) -> bool:
        is_file = isinstance(value, str) and os.path.isfile(value)  # noqa: PTH113
        return is_file or bool(super().checkValueIsAcceptable(value, context))


def _distribution(name: str) -> Parameter:
    text = QgsProcessingParameterString(name, tr("Rainfall distribution"), optional=True)
    text.setMetadata({"widget_wrapper": {"value_hints": list(DISTRIBUTIONS)}})
    return helped(
        text, tr("MSE3, MSE4, TYPE_II or NOAA_C. By default, the county's."), advanced=True
    )
