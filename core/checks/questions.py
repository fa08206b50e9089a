"""The standards that are answered in words. An answer is quoted, and never found to be enough."""

from collections.abc import Iterator
from dataclasses import replace

from .. import wording
from ..measure.faces import FaceClass
from ..measure.survey import Survey
from ..model.clauses import Clause
from ..model.findings import Finding, Status
from ..model.questions import QUESTIONS
from ..model.rules import Rules
from ..text import joined, say
from .slopes import steepness

MOST_QUOTED = 1000


def questions(survey: Survey, rules: Rules) -> Iterator[Finding]:
    plan = survey.plan
    for question in QUESTIONS.values():
        rule: Clause = getattr(rules, question.rule)
        status, told = Status.NOT_CHECKED, say("Not answered.")
        remedy: str | None = say("Answer it in the plan's checklist.")
        if answer := " ".join(question.answer(plan.statements, plan.responses).split()):
            words = answer if len(answer) <= MOST_QUOTED else f"{answer[:MOST_QUOTED]}…"
            status, remedy = Status.NEEDS_JUDGEMENT, None
            told = say("The plan says: “{words}”", words=words)
        summary = joined([told, _to_bear_in_mind(rule, survey)])
        yield replace(rule.finding(status, summary, remedy=remedy), is_question=True)


def _to_bear_in_mind(rule: Clause, survey: Survey) -> str:
    rules = survey.rules
    if rule is rules.topsoil:
        return say("The depth must be {amount}.", amount=rules.topsoil.phrase)
    if rule is rules.wisdot_matrix:
        return say("The controls were not compared with the matrix.")
    if rule is rules.terrain_fit:
        natural = survey.slopes.of(FaceClass.NATURAL)
        steep_sqft = sum(f.polygon.intersection(survey.disturbance.shown).area for f in natural)
        if steep_sqft >= 1:
            return say(
                "{area} of natural slope inside the limits is {steep}.",
                area=wording.sqft(steep_sqft),
                steep=steepness(rules.slope_matting),
            )
    return ""
