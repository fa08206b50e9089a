"""Formats written without QGIS: Word, OpenDocument, spreadsheets, iCalendar, DXF."""
