"""The button that takes a designer from a missing item to where it is supplied."""

from collections.abc import Callable
from functools import partial

from qgis.PyQt.QtWidgets import QMenu, QPushButton, QWidget

from ...core.checks.checklist.evidence import Action, Step
from ...core.model.paperwork import Knowledge
from ...gis.role_guess import TOPIC_BY_KEY
from ...processing.text import shown, tr
from .. import canvas
from ..common import reporting
from ..session import Session
from .details import DetailsDialog
from .pick_layers import PickLayersDialog


def step_button(step: Step, session: Session, parent: QWidget) -> QPushButton:
    target = step.target

    def pick() -> None:
        PickLayersDialog(session, [target], parent, then=session.check).open()

    def state_none() -> None:
        with reporting(session.bar):
            session.state(target, Knowledge.NONE)
            session.check()

    actions: dict[Action, Callable[[], None]] = {
        Action.PICK: pick,
        Action.DRAW: partial(canvas.start_drawing, session, target),
        Action.EDIT: partial(canvas.show_tables, session, target),
        Action.FILL_IN: lambda: DetailsDialog(session, target, parent).open(),
    }
    button = QPushButton(shown(step.label), autoDefault=False)
    if step.action is Action.PICK and target in TOPIC_BY_KEY:
        menu = QMenu(button)
        menu.addAction(tr("Pick a layer…"), pick)
        menu.addAction(tr("Draw it"), actions[Action.DRAW])
        if not (session.overview and session.overview.counts.get(target)):
            menu.addAction(tr("There are none here"), state_none)
        button.setMenu(menu)
    else:
        button.clicked.connect(lambda: actions[step.action]())
    return button
