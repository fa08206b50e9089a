"""The toolbox's groups. An algorithm in none stands at the top, where a new user starts."""

from .text import tr


class InImportGroup:
    def group(self) -> str:
        return tr("Import")

    def groupId(self) -> str:
        return "import"


class InMeasureGroup:
    def group(self) -> str:
        return tr("Measure")

    def groupId(self) -> str:
        return "measure"


class InCalculateGroup:
    def group(self) -> str:
        return tr("Calculate")

    def groupId(self) -> str:
        return "calculate"


class InPlanGroup:
    def group(self) -> str:
        return tr("Plan")

    def groupId(self) -> str:
        return "plan"


class InConstructionGroup:
    def group(self) -> str:
        return tr("Plan: during construction")

    def groupId(self) -> str:
        return "construction"


class InVillageGroup:
    def group(self) -> str:
        return tr("Village review")

    def groupId(self) -> str:
        return "village"
