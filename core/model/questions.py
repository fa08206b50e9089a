"""The standards of 105-7 that no measurement can decide, which the designer answers in words."""

from collections.abc import Mapping
from dataclasses import dataclass

from .paperwork import Answer, Response

PRINCIPLES = ("principles", "home_narrative")


@dataclass(frozen=True)
class Question:
    rule: str
    """Its table in the rule set."""
    statement: str
    item: str
    """Where the checklist asks it."""
    also_in: tuple[str, ...] = ()
    """Wider statements that answer it too."""

    def answer(self, statements: Mapping[str, str], responses: Mapping[str, Response]) -> str:
        """The reason why an item does not apply, or where it is provided, is an answer too."""
        response = responses.get(self.item, Response())
        noted = "" if response.answer is Answer.OPEN else response.note.strip()
        wider = (statements.get(key) for key in self.also_in)
        return next(filter(None, (statements.get(self.statement), noted, *wider)), "")


def _own(rule: str, statement: str, also_in: tuple[str, ...] = ()) -> Question:
    return Question(rule, statement, f"standards_{statement}", also_in)


QUESTIONS = {
    question.statement: question
    for question in (
        _own("terrain_fit", "terrain", PRINCIPLES),
        _own("least_disturbance", "vegetation", PRINCIPLES),
        _own("prevention", "prevention", PRINCIPLES),
        _own("dewatering", "dewatering"),
        Question("dust", "dust", "narrative_dust"),
        _own("topsoil", "topsoil"),
        Question("waste", "waste", "narrative_waste"),
        Question("clean_up", "clean_up", "narrative_clean_up"),
        _own("removal", "removal"),
        _own("chemicals", "chemicals"),
        _own("wisdot_matrix", "matrix"),
    )
}
