"""Makes an edit of a plan on its layers in the project, as a user would. Main thread only."""

import uuid
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from qgis.core import QgsFeature, QgsGeometry, QgsProject, QgsVectorLayer, QgsVectorLayerUtils
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QDate

from ...core.autodesign.plan_edit import PlanEdit
from ...core.errors import InputError
from ...core.importers.feature_rows import COLLECTIONS
from ...core.model.columns import UID
from ...core.model.geometry import parts
from ...core.model.layers import LAYERS
from ...core.model.plan import Feature
from ...core.model.working_crs import WorkingCrs
from ..read.plan_input import plan_layers


class UndoableEdit:
    """One command on the undo stack of each of some layers. They are undone and redone together.

    QGIS keeps a stack for each layer, so its own Undo alone would take back only a part.
    """

    def __init__(self, title: str, layers: list[QgsVectorLayer]) -> None:
        self.title = title
        self._indexes = [(layer, layer.undoStack().index()) for layer in layers]
        self._is_done = True
        for layer, index in self._indexes:
            layer.undoStack().indexChanged.connect(partial(self._follow, layer, index))

    @property
    def can_undo(self) -> bool:
        """Whether it is still the last edit of all its layers, and has not been saved."""
        return all(self._stands_at(layer, index, index) for layer, index in self._indexes)

    def undo(self) -> None:
        """Takes it back, and stops editing each layer that has no other edits."""
        if self.can_undo:
            self._indexes[0][0].undoStack().undo()
            for layer, _ in self._indexes:
                if not layer.isModified():
                    layer.rollBack()
                layer.triggerRepaint()

    def _stands_at(self, layer: QgsVectorLayer, index: int, position: int) -> bool:
        if sip.isdeleted(layer):
            return False
        stack = layer.undoStack()
        return bool(stack.index() == position and stack.text(index - 1) == self.title)

    def _follow(self, moved: QgsVectorLayer, moved_index: int, _: int) -> None:
        """A stack that has been saved is empty, and so moves no other."""
        step = -1 if self._is_done else 1
        with suppress(RuntimeError):
            if self._stands_at(moved, moved_index, moved_index - self._is_done):
                self._is_done = not self._is_done
                for layer, index in self._indexes:
                    if self._stands_at(layer, index, index - self._is_done):
                        layer.undoStack().setIndex(layer.undoStack().index() + step)
                        layer.triggerRepaint()


def edit_layers(
    project: QgsProject, path: Path, edit: PlanEdit, crs: WorkingCrs, title: str
) -> UndoableEdit:
    """Makes the whole edit and leaves it unsaved, or else raises InputError and makes none."""
    layers = dict(plan_layers(path, project))
    touched = (*edit.added, *(old for old, _ in edit.changed), *edit.dropped)
    tables = list(dict.fromkeys(map(_table, touched)))
    begun: list[QgsVectorLayer] = []
    try:
        for layer in map(layers.get, tables):
            if layer is None or not (layer.isEditable() or layer.startEditing()):
                raise _not_editable()
            layer.beginEditCommand(title)
            begun.append(layer)
        is_made = [
            *(_change(layers[_table(old)], old, new, crs) for old, new in edit.changed),
            *(layers[_table(e)].deleteFeature(_row(layers[_table(e)], e)) for e in edit.dropped),
            *(_add(layers[_table(each)], each, crs) for each in edit.added),
        ]
        if not all(is_made):
            raise _not_editable()
    except InputError:
        for layer in begun:
            layer.destroyEditCommand()
        raise
    for layer in begun:
        layer.endEditCommand()
        layer.triggerRepaint()
    return UndoableEdit(title, begun)


def _not_editable() -> InputError:
    return InputError("That layer cannot be edited: make the plan writable, and open it again.")


def _dimension(feature: Feature) -> int:
    return next(each for each in LAYERS[feature.role].dimensions if parts(feature.geometry, each))


def _table(feature: Feature) -> str:
    return LAYERS[feature.role].table(_dimension(feature))


def _row(layer: QgsVectorLayer, feature: Feature) -> int:
    """A row that has no id of its own is known by its number. Copies of a row share its id."""
    table = _table(feature)
    rows = [
        e.id() for e in layer.getFeatures() if (e[UID.name] or f"{table}/{e.id()}") == feature.id
    ]
    if not rows:
        raise InputError(
            "The layer '{name}' does not show the feature to be changed: clear its filter, and "
            "check the plan again.",
            name=layer.name(),
        )
    return int(rows[0])


def _change(layer: QgsVectorLayer, old: Feature, new: Feature, crs: WorkingCrs) -> bool:
    row, names = _row(layer, old), {*old.details, *new.details}
    changed = {e: new.details.get(e) for e in names if new.details.get(e) != old.details.get(e)}
    values = _by_index(layer, changed)
    if values and not layer.changeAttributeValues(row, values):
        return False
    return new.geometry is old.geometry or bool(layer.changeGeometry(row, _shape(layer, new, crs)))


def _add(layer: QgsVectorLayer, feature: Feature, crs: WorkingCrs) -> bool:
    values = _by_index(layer, {**feature.details, UID.name: uuid.uuid4().hex})
    row: QgsFeature = QgsVectorLayerUtils.createFeature(layer, _shape(layer, feature, crs), values)
    return bool(layer.addFeature(row))


def _by_index(layer: QgsVectorLayer, values: dict[str, object]) -> dict[int, object]:
    return {
        index: QDate(value.year, value.month, value.day)
        if isinstance(value, date)
        else _plain(value)
        for name, value in values.items()
        if (index := layer.fields().lookupField(name)) >= 0
    }


def _plain(value: object) -> object:
    """Qt stores neither a message nor one of numpy's numbers."""
    if value is None:
        return None
    return str(value) if isinstance(value, str) else float(str(value))


def _shape(layer: QgsVectorLayer, feature: Feature, crs: WorkingCrs) -> QgsGeometry:
    dimension, shape = _dimension(feature), QgsGeometry()
    shape.fromWkb(crs.to_crs(COLLECTIONS[dimension](parts(feature.geometry, dimension))).wkb)
    return shape.coerceToType(layer.wkbType())[0]
