"""The standards that are answered in words. An answer is quoted, and never found to be enough."""

from collections.abc import Iterator
from dataclasses import replace

from .. import wording
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.slopes.faces import FaceClass
from ..model.findings import Finding, Status
from ..model.paperwork import QUESTIONS
from ..model.rules import Clause, Rules
from ..text import joined, message
from .slopes import describe_steepness

MAX_QUOTED = 1000


def other_standards(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """So that a clean report is never taken for the whole of the chapter."""
    yield rules.other_standards.finding(
        Status.NOT_CHECKED,
        message(
            "The controls' products and construction details, and the work as it is built, are "
            "outside this review. The checklist covers the contents of the maps and the narrative."
        ),
        remedy=message("Check them against the plan."),
    )


def written_answers(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    plan = analysis.plan
    for question in QUESTIONS.values():
        rule: Clause = getattr(rules, question.rule)
        status, told = Status.NOT_CHECKED, message("Not answered.")
        remedy: str | None = message("Answer it in the plan's checklist.")
        if answer := " ".join(question.answer(plan.statements, plan.responses).split()):
            words = answer if len(answer) <= MAX_QUOTED else f"{answer[:MAX_QUOTED]}…"
            status, remedy = Status.NEEDS_JUDGEMENT, None
            told = message("The plan says: “{words}”", words=words)
        summary = joined([told, _to_bear_in_mind(rule, analysis)])
        yield replace(rule.finding(status, summary, remedy=remedy), is_question=True)


def _to_bear_in_mind(rule: Clause, analysis: SiteAnalysis) -> str:
    rules = analysis.rules
    if rule is rules.topsoil:
        return message("The depth must be {amount}.", amount=rules.topsoil.phrase)
    if rule is rules.wisdot_matrix:
        return message("The controls were not compared with the matrix.")
    if rule is rules.terrain_fit:
        natural = analysis.slopes.of(FaceClass.NATURAL)
        steep_sqft = sum(
            f.polygon.intersection(analysis.disturbance.bare_ground).area for f in natural
        )
        if steep_sqft >= 1:
            return message(
                "{area} of natural slope inside the limits is {steep}.",
                area=wording.sqft(steep_sqft),
                steep=describe_steepness(rules.slope_matting),
            )
    return ""
