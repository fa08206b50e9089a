"""The standards of 105-7 that no measurement can decide."""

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

MAX_QUOTE_LENGTH = 1000


def check_other_standards(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Reports what is outside this review, lest it be taken for all of 105-7."""
    summary = message(
        "The makes of the products, the workmanship, and the work as it is built are "
        "outside this review. The checklist covers the contents of the maps and the narrative."
    )
    remedy = message("Check them against the plan.")
    yield rules.other_standards.finding(Status.NOT_CHECKED, summary, remedy=remedy)


def check_written_answers(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Quotes the designer's answer to each standard that takes words (105-7).

    An answer is never found to be enough: that is for the reviewer.
    """
    plan = analysis.plan
    for question in QUESTIONS.values():
        rule = rules.clauses[question.rule]
        status, quoted = Status.NOT_CHECKED, message("Not answered.")
        remedy: str | None = message("Answer it in the plan's checklist.")
        if answer := " ".join(question.answer(plan.statements, plan.responses).split()):
            words = answer if len(answer) <= MAX_QUOTE_LENGTH else f"{answer[:MAX_QUOTE_LENGTH]}…"
            status, remedy = Status.NEEDS_JUDGEMENT, None
            quoted = message("The plan says: “{words}”", words=words)
        summary = joined([quoted, _hint_for_reviewer(rule, analysis)])
        yield replace(rule.finding(status, summary, remedy=remedy), is_question=True)


def _hint_for_reviewer(rule: Clause, analysis: SiteAnalysis) -> str:
    rules = analysis.rules
    if rule is rules.topsoil:
        return message("The depth must be {amount}.", amount=rules.topsoil.phrase)
    if rule is rules.wisdot_matrix:
        return message("The controls were not compared with the matrix.")
    if rule is rules.terrain_fit:
        natural, bare = analysis.slopes.of(FaceClass.NATURAL), analysis.disturbance.bare_ground
        if (sqft := sum((face.polygon & bare).area for face in natural)) >= 1:
            words = {"area": wording.sqft(sqft), "steep": describe_steepness(rules.slope_matting)}
            return message("{area} of natural slope inside the limits is {steep}.", **words)
    return ""
