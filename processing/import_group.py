"""The toolbox's group of algorithms that read other programs' files."""

from .text import tr


class InImportGroup:
    def group(self) -> str:
        return tr("Import")

    def groupId(self) -> str:
        return "import"
