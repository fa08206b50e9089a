"""The buttons that take a designer from a missing item to where it is supplied."""

from collections.abc import Callable
from functools import partial

from qgis.PyQt.QtWidgets import QDialog, QMenu, QPushButton

from ...core.checks.checklist.evidence import Action, Step
from ...core.checks.checklist.of_calculations import SOIL_LOSS
from ...core.model.paperwork import Knowledge
from ...gis.role_guess import TOPIC_BY_KEY
from ...processing.text import shown, tr
from .. import canvas
from ..common import reporting
from ..session import Session
from .details import DetailsDialog
from .pick_layers import PickLayersDialog
from .soil_loss import open_soil_loss

MOST_BUTTONS = 2
Choices = dict[str, Callable[[], object]]


def step_buttons(steps: list[Step], session: Session, dialog: QDialog) -> list[QPushButton]:
    """The steps after the first few share one button."""
    offered = {
        shown(step.label): _choices(step, session, dialog)
        for step in steps
        if step.action is not Action.WRITE
    }
    buttons = []
    for label in list(offered)[:MOST_BUTTONS]:
        buttons.append(button := QPushButton(label, autoDefault=False))
        (only, *others) = (choices := offered.pop(label)).values()
        if others:
            button.setMenu(_filled(QMenu(button), choices))
        else:
            button.clicked.connect(lambda checked, act=only: act())
    if offered:
        buttons.append(button := QPushButton(tr("More"), autoDefault=False))
        button.setMenu(menu := QMenu(button))
        for label, choices in offered.items():
            _filled(menu.addMenu(label) if len(choices) > 1 else menu, choices)
    for button in buttons:
        button.setEnabled(session.can_edit)
    return buttons


def _filled(menu: QMenu, choices: Choices) -> QMenu:
    for text, act in choices.items():
        menu.addAction(text, act)
    return menu


def _choices(step: Step, session: Session, dialog: QDialog) -> Choices:
    target = step.target

    def on_the_map(start: Callable[[Session, str], None]) -> None:
        """The dialog would be in the way. It opens again where it was."""
        dialog.reject()
        start(session, target)

    def state_none() -> None:
        with reporting(session.bar):
            session.state(target, Knowledge.NONE)
            session.check()

    acts: dict[Action, Callable[[], object]] = {
        Action.PICK: lambda: PickLayersDialog(session, [target], dialog, session.check).open(),
        Action.DRAW: partial(on_the_map, canvas.start_drawing),
        Action.RESHAPE: partial(on_the_map, canvas.start_reshaping),
        Action.EDIT: partial(canvas.show_tables, session, target),
        Action.FILL_IN: lambda: (
            open_soil_loss(session, dialog)
            if target == SOIL_LOSS
            else DetailsDialog(session, target, dialog).open()
        ),
    }
    if step.action is not Action.PICK or target not in TOPIC_BY_KEY:
        return {shown(step.label): acts[step.action]}
    choices = {tr("Pick a layer…"): acts[Action.PICK], tr("Draw it"): acts[Action.DRAW]}
    has_some = session.overview and session.overview.counts.get(target)
    return choices if has_some else choices | {tr("There are none here"): state_none}
