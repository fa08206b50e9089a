"""The user's firm, village and rule set, which QGIS keeps from one project to the next."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path

from qgis.core import QgsSettings

from ..core.model.paperwork import CONTACT_FIELDS, Contact, Paperwork, Party

GROUP = "erosion_control"


@dataclass(frozen=True)
class Preferences:
    firm: Contact
    village: str
    county: str
    rules_path: Path | None

    @classmethod
    def load(cls) -> "Preferences":
        def read(key: str) -> str:
            return str(QgsSettings().value(f"{GROUP}/{key}", "", type=str))

        rules = Path(read("rules")) if read("rules") else None
        return cls(Contact(*map(read, CONTACT_FIELDS)), read("village"), read("county"), rules)

    def store(self) -> None:
        places = {"village": self.village, "county": self.county, "rules": self.rules_path or ""}
        for key, value in (asdict(self.firm) | places).items():
            QgsSettings().setValue(f"{GROUP}/{key}", str(value))

    def laid_over(self, paperwork: Paperwork) -> Paperwork:
        """A blank preference leaves what the plan has."""
        facts = {key: text for key in ("village", "county") if (text := getattr(self, key))}
        filled = {key: text for key, text in asdict(self.firm).items() if text}
        firm = {Party.ENGINEER: replace(paperwork.contact(Party.ENGINEER), **filled)}
        return replace(
            paperwork, facts={**paperwork.facts, **facts}, contacts={**paperwork.contacts, **firm}
        )
