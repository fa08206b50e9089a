"""The soil-loss dialog's pages for the methods and the explanation."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from qgis.PyQt.QtWidgets import QComboBox, QWidget

from ...core import wording
from ...core.errors import InputError
from ...core.formats.atlas14 import read_atlas14
from ...core.measure.survey import Survey
from ...core.model.methods import DISTRIBUTIONS, METHOD_RANGES, LsMethod, Methods, Rainfall
from ...core.model.notes import Notes
from ...core.text import say
from ...processing.text import shown, tr
from ..common import Level, reporting, tell

WISCONSIN_ZONES = ("86", "100", "101")


class MethodChoices:
    def __init__(
        self, form: QWidget, was: Methods, survey: Survey, on_edit: Callable[[], None]
    ) -> None:
        self._form, self._survey, self._on_edit = form, survey, on_edit
        hints = {
            "r_factor": tr("The county's"),
            "k_factor": tr("The soils'"),
            "deposition_factor": "1",
        }
        for name, hint in hints.items():
            value, editor = getattr(was, name), getattr(form, name)
            editor.setPlaceholderText(hint)
            editor.setText("" if value == getattr(Methods, name) else f"{value:g}")
            editor.textEdited.connect(lambda text: on_edit())
        self._offer(form.ei_zone, WISCONSIN_ZONES, was.ei_zone)
        self._offer(form.distribution, DISTRIBUTIONS, was.distribution)
        form.ls_method.addItems([shown(method.value) for method in LsMethod])
        form.ls_method.setCurrentIndex(list(LsMethod).index(was.ls_method))
        form.ls_method.currentIndexChanged.connect(lambda index: on_edit())
        form.explanation.setPlainText(was.explanation)
        form.explanation.textChanged.connect(on_edit)
        form.atlas.fileChanged.connect(self._read_atlas)
        form.county_rain.clicked.connect(lambda: self._take_rainfall(None))
        self._take_rainfall(was.rainfall)

    @property
    def typed(self) -> object:
        form = self._form
        texts = [getattr(form, name).text() for name in METHOD_RANGES]
        picks = [each.currentIndex() for each in (form.ei_zone, form.distribution, form.ls_method)]
        return texts, picks, self._rainfall, form.explanation.toPlainText()

    @property
    def changes_slopes(self) -> bool:
        was, typed_k = self._survey.plan.methods, self._form.k_factor.text().strip()
        is_same_k = typed_k == ("" if was.k_factor is None else f"{was.k_factor:g}")
        return (
            not is_same_k
            or list(LsMethod)[self._form.ls_method.currentIndex()] is not was.ls_method
        )

    def methods(self) -> Methods:
        """With nothing confirmed."""
        form = self._form
        return Methods(
            r_factor=self._number("r_factor"),
            ei_zone=form.ei_zone.currentData(),
            k_factor=self._number("k_factor"),
            ls_method=list(LsMethod)[form.ls_method.currentIndex()],
            deposition_factor=self._number("deposition_factor") or 1.0,
            distribution=form.distribution.currentData(),
            rainfall=self._rainfall,
            explanation=form.explanation.toPlainText().strip(),
        )

    def _offer(self, picker: QComboBox, choices: tuple[str, ...], chosen: str) -> None:
        for choice in dict.fromkeys(("", *choices, chosen)):
            picker.addItem(choice or tr("The county's"), choice)
        picker.setCurrentIndex(picker.findData(chosen))
        picker.currentIndexChanged.connect(lambda index: self._on_edit())

    def _number(self, name: str) -> float | None:
        (least, most), text = METHOD_RANGES[name], getattr(self._form, name).text().strip()
        if not text:
            return None
        with suppress(ValueError):
            if least <= (number := float(text.replace(",", "."))) <= most:
                return number
        raise InputError(
            say(
                "{parameter} is {value}: give a number from {least} to {most}.",
                parameter=getattr(self._form, f"{name}_label").text(),
                value=f"'{text}'",
                least=least,
                most=most,
            )
        )

    def _read_atlas(self, name: str) -> None:
        if (path := Path(name)).is_file():
            with reporting(self._form.messages):
                label, notes = say("The file '{name}' (RAINFALL)", name=path.name), Notes()
                self._take_rainfall(read_atlas14(path, label, self._survey.plan.frame, notes))
                for warning in notes.warnings:
                    tell(self._form.messages, warning, Level.Warning)

    def _take_rainfall(self, rainfall: Rainfall | None) -> None:
        self._rainfall, text = rainfall, tr("The county's depths are used.")
        if rainfall:
            depths = wording.listed(f"{depth:.2f}" for depth in rainfall.depths_in)
            text = tr(
                "The 2-, 10- and 100-year depths are {depths} in ({source}).",
                depths=depths,
                source=rainfall.source,
            )
        self._form.rainfall.setText(text)
        self._form.county_rain.setEnabled(rainfall is not None)
