"""The inputs of the algorithms that follow a permit."""

import tomllib
from collections.abc import Callable, Iterable
from functools import cache

from qgis.core import (
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
)

from ..core.about import RESOURCES
from ..core.permit.history import OUTCOME_WORDS, Ground, Step
from ..core.text import joined, say
from .defining import DOUBLE, Parameter, Shapes, define, one_layer
from .desk_parameters import geopackage
from .text import shown, tr


def register() -> Parameter:
    text = tr("The village's layer of all submittals, which holds each permit's history.")
    return geopackage("REGISTER", tr("Register"), text, optional=False)


def step_parameters() -> list[Parameter]:
    text, number = QgsProcessingParameterString, QgsProcessingParameterNumber
    steps, grounds = _titles()

    def choice(
        label: str, help_: str, none: str, options: Iterable[str]
    ) -> Callable[[str], Parameter]:
        return define(
            QgsProcessingParameterEnum, label, help_, [none, *map(shown, options)], False, 0
        )

    makers = {
        "SITE_NAME": define(text, tr("Site"), tr("Its name in the register, or its id.")),
        "STEP": choice(
            tr("Step"),
            tr("What was done, or decided."),
            tr("None: only give the standing"),
            steps,
        ),
        "DATE": define(text, tr("Date"), tr("Of the step, as 2027-04-30. By default, today.")),
        "OFFICIAL": define(text, tr("Taken by"), tr("Who took the step, and signs its notice.")),
        "OFFICIAL_TITLE": define(text, tr("Their title"), tr("As it goes under the signature.")),
        "TEXT": define(
            text,
            tr("Particulars"),
            tr("What was found, the reasons, the work, or a permit's added conditions."),
            multiLine=True,
        ),
        "UNTIL": define(
            text,
            tr("Last day"),
            tr("Of a permit, to amend a plan or to pay a bill; or the day of the intended work."),
        ),
        "GROUND": choice(tr("Legal ground"), tr("Of a stop-work order."), tr("None"), grounds),
        "AMOUNT": define(
            number,
            tr("Amount (dollars)"),
            tr("Of the village's work, of a payment, or placed on the tax roll."),
            DOUBLE,
            minValue=0,
        ),
        "INTEREST_PERCENT": define(
            number,
            tr("Interest (% a year)"),
            tr("For a bill, as the village board authorized it. By default none is billed."),
            DOUBLE,
            minValue=0,
        ),
        "OUTCOME": choice(tr("Outcome"), tr("Of an appeal."), tr("None"), OUTCOME_WORDS.values()),
        "ENTRY": define(
            number,
            tr("Earlier entry"),
            tr(
                "The number of the one appealed (0 for the decision on the plan), or of the appeal "
                "decided. With no step, the one whose notice is drafted again."
            ),
            minValue=0,
        ),
        "LETTERHEAD": define(
            text, tr("Letterhead"), tr("The village's name, then its address."), multiLine=True
        ),
        "CORRECTS": define(
            number,
            tr("Entry to correct"),
            tr("Its number. It stays in the history, and what you leave blank is taken from it."),
            minValue=1,
            advanced=True,
        ),
        "REASON": define(text, tr("Reason"), tr("For the correction."), advanced=True),
        "WITHDRAW": define(
            QgsProcessingParameterBoolean,
            tr("Withdraw that entry"),
            tr("For one that was made in error. A retraction is a step of its own."),
            False,
            advanced=True,
        ),
        "BOUNDARY": one_layer(
            tr("New site: boundary"),
            tr("Enters a site that has made no application. All its polygons are one site."),
            [Shapes.VectorPolygon],
            advanced=True,
        ),
        "PARTY": define(
            text,
            tr("New site: responsible party"),
            tr("The name and the address, a line each."),
            multiLine=True,
            advanced=True,
        ),
        "ADDRESS": define(text, tr("New site: address"), tr("For its notices."), advanced=True),
        "PARCEL": define(text, tr("New site: parcel"), tr("For its notices."), advanced=True),
    }
    return [make(name) for name, make in makers.items()]


@cache
def _titles() -> tuple[list[str], list[str]]:
    """Of the steps and the grounds. Not by `load_rules`, whose imports would slow QGIS's start."""
    path = RESOURCES / "rules" / "chapter_105.toml"
    shipped = tomllib.loads(path.read_text(encoding="utf-8"))
    steps, grounds = shipped["permit_steps"], shipped["stop_work_grounds"]
    return (
        [say(steps[step]["title"]) for step in Step],
        [joined([f"{grounds[g]['clause']}:", say(grounds[g]["title"])]) for g in Ground],
    )
