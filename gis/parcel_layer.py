"""Parcels as they came, with the screen's fields after their own."""

import itertools
from collections.abc import Sequence

from qgis.core import QgsFeature, QgsFeatureSink, QgsField, QgsFields, QgsProcessingException

from ..core.formats.spreadsheet import as_text
from .layers import FIELD_TYPES
from .parcel_fields import COLUMNS
from .read_features import polygons_in
from .screening import Screened


def fields_for(own: QgsFields, parcels: list[QgsFeature]) -> QgsFields:
    """The screen's fields keep their names, since models filter on them."""
    fields = QgsFields()
    taken = {*COLUMNS, *(name.lower() for name in own.names())}
    for index, field in enumerate(own):
        name, copy = field.name(), QgsField(field)
        if name.lower() in COLUMNS or (name.lower() == "fid" and not _is_key(parcels, index)):
            numbered = (f"{name}_{number}" for number in itertools.count(2))
            copy.setName(next(free for free in numbered if free.lower() not in taken))
        fields.append(copy)
    for name, kind in COLUMNS.items():
        fields.append(QgsField(name, FIELD_TYPES[kind]))
    return fields


def _is_key(parcels: list[QgsFeature], index: int) -> bool:
    """A GeoPackage takes a field 'fid' for its key, and merged layers repeat its values."""
    values = [parcel.attribute(index) for parcel in parcels]
    return all(isinstance(value, int) for value in values) and len(set(values)) == len(values)


def fill(
    sink: QgsFeatureSink, fields: QgsFields, screened: Sequence[Screened], *, is_spreadsheet: bool
) -> None:
    for each in screened:
        feature, geometry = QgsFeature(fields), polygons_in(each.parcel.geometry())
        geometry.convertToMultiType()
        feature.setGeometry(geometry)
        # As plain strings, which is all that a field can hold.
        added = [str(value) if isinstance(value, str) else value for value in each.record.values()]
        values = [*each.parcel.attributes(), *added]
        feature.setAttributes(list(map(as_text, values)) if is_spreadsheet else values)
        if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
            raise QgsProcessingException(sink.lastError())
    if not sink.flushBuffer():
        raise QgsProcessingException(sink.lastError())
