"""The values of QGIS's fields and parameters, as plain Python ones."""

from typing import Any

from qgis.core import QgsVariantUtils
from qgis.PyQt.QtCore import QDate, QDateTime


def plain(value: Any) -> object:
    """A null becomes None, and a date its ISO text."""
    if isinstance(value, QDate | QDateTime):
        return value.toString("yyyy-MM-dd")
    return None if QgsVariantUtils.isNull(value) else value
