"""Marks the toolbox's text for translation."""

from qgis.PyQt.QtCore import QCoreApplication


def tr(text: str) -> str:
    return str(QCoreApplication.translate("@default", text))
