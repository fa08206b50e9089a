"""The review report: what it says. The template says how it looks."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import accumulate
from typing import Any

from .. import wording
from ..checks.review import Review
from ..checks.runoff import runoff_figures
from ..checks.soil_loss import sediment
from ..measure.faces import NEEDS_MAT, FaceClass
from ..measure.survey import Survey
from ..model.clauses import Threshold
from ..model.findings import Finding, PermitStatus, Status
from ..model.rules import Rules
from ..model.settings import SETTING_INFO, Settings
from ..text import say
from .calculations.appendix import Appendix
from .drainage_tables import before, counterpart
from .headlines import NOT_CHECKED, headlines
from .templates import template

FIRST_PAGE_LINES = 9
CHARACTERS_PER_LINE = 76
# A wrapped line is this share of a row's height.
WRAPPED_LINE = 0.7
MOST_MINOR_ROWS = 8

VERDICTS = {
    PermitStatus.REQUIRED: say("Permit required"),
    PermitStatus.EXEMPT: say("Exempt, as claimed"),
    PermitStatus.NO_TRIGGER_MET: say("No permit trigger met"),
    PermitStatus.UNDETERMINED: say("Permit undetermined"),
}
STATUS_WORDS = {
    Status.NOT_MET: say("Not met"),
    Status.NEEDS_JUDGEMENT: say("Needs judgement"),
    Status.NOT_CHECKED: say("Not checked"),
    Status.WAIVED: say("Waived"),
    Status.MET: say("Met"),
    Status.NOT_APPLICABLE: say("Not applicable"),
}
TRIGGER_WORDS = {
    Status.MET: say("Applies"),
    Status.NOT_APPLICABLE: say("No"),
    Status.NOT_CHECKED: say("Not checked"),
    Status.NEEDS_JUDGEMENT: say("Undetermined"),
}
CLASS_WORDS = {
    FaceClass.MATTING: say("Needs matting"),
    FaceClass.OUTSIDE_LIMITS: say("Needs matting, outside the limits"),
    FaceClass.BORDERLINE: say("Borderline"),
    FaceClass.ARMORED: say("Armored"),
    FaceClass.NATURAL: say("Natural"),
}


@dataclass(frozen=True)
class Picture:
    url: str
    width_px: int
    height_px: int


@dataclass(frozen=True)
class Report:
    title: str
    footer: str
    content: Mapping[str, Any]
    template_name: str = "report.html"

    def html(self, pictures: Mapping[str, Picture], *, for_print: bool) -> str:
        """Qt's rich text, which prints the PDF, takes less CSS than a browser does."""
        page = template(self.template_name)
        context = page.new_context(
            {
                **self.content,
                "title": self.title,
                "footer": self.footer,
                "pictures": pictures,
                "for_print": for_print,
                "status_words": STATUS_WORDS,
                "trigger_words": TRIGGER_WORDS,
            }
        )
        html = "".join(page.root_render_func(context))
        # A macro and its context form a cycle, which would keep the review's grids in memory.
        context.parent = {}
        return html


def first_page(review: Review) -> tuple[list[Finding], list[Finding]]:
    """The triggers that leave the verdict open, and as many pressing findings as fit below them."""
    triggers = (
        review.permit.open_triggers if review.permit.status is PermitStatus.UNDETERMINED else []
    )
    unchecked = [finding for finding in review.measured if finding.status is Status.NOT_CHECKED]
    rows = [*triggers, *review.open_findings, *unchecked]
    lines = accumulate(1 + WRAPPED_LINE * (len(row.summary) // CHARACTERS_PER_LINE) for row in rows)
    fitting = sum(used <= FIRST_PAGE_LINES for used in lines)
    return triggers, rows[len(triggers) : fitting]


def build_report(review: Review, appendix: Appendix, versions: Mapping[str, str]) -> Report:
    survey, permit = review.survey, review.permit
    plan, today = survey.plan, date.today().isoformat()
    first_triggers, first_findings = first_page(review)
    everything = (*permit.triggers, *permit.exemptions, *review.findings)
    decided = [
        f for f in everything if f.reading and (f.measured is not None or f.status is Status.MET)
    ]
    content = {
        "plan": plan,
        "rules": survey.rules,
        "survey": survey,
        "today": today,
        "permit": permit,
        "verdict": VERDICTS[permit.status],
        "headlines": headlines(survey),
        "tally": list(Counter(finding.status for finding in review.measured).items()),
        "first_triggers": first_triggers,
        "first_findings": first_findings,
        "more_findings": len(review.measured) > len(first_findings),
        "findings": review.measured,
        "questions": review.questions,
        "earthwork": _earthwork(survey),
        "faces": _faces(survey),
        "appendix": appendix,
        "before": before(survey),
        "counterpart": counterpart,
        "readings": list(dict.fromkeys((f.clause, f.reading) for f in decided)),
        "settings": _settings(plan.settings),
        "software": ", ".join(f"{name} {version}" for name, version in versions.items()),
        "checksums": _checksums(survey),
        "most_minor_rows": MOST_MINOR_ROWS,
        "measured": partial(measured, rules=survey.rules),
        "range_of": partial(range_of, rules=survey.rules, with_unit=False),
        "limit_of": partial(limit_of, rules=survey.rules),
        "threshold": partial(threshold, rules=survey.rules),
    }
    name = plan.answers.project_name
    return Report(say("Erosion control review: {name}", name=name), f"{name} · {today}", content)


def build_calculations(survey: Survey, appendix: Appendix) -> Report:
    """The report's appendix, as a document of its own."""
    name, today = survey.plan.answers.project_name, date.today().isoformat()
    gaps = [f for check in (runoff_figures, sediment) for f in check(survey, survey.rules)]
    content = {
        "plan": survey.plan,
        "rules": survey.rules,
        "today": today,
        "appendix": appendix,
        "findings": [finding for finding in gaps if finding.status is Status.NOT_CHECKED],
    }
    return Report(f"Calculations: {name}", f"{name} · {today}", content, "calculations.html")


def _earthwork(survey: Survey) -> list[tuple[str, str]]:
    earthwork, change = survey.earthwork, survey.change
    area_sqft, net_cy = survey.disturbance.area_sqft.value, earthwork.net_fill_cy

    def volume(value_cy: float | None) -> str:
        return NOT_CHECKED if value_cy is None else wording.cy(value_cy)

    offset: str = NOT_CHECKED
    if change and change.offset_ft is not None:
        offset = f"{wording.number(change.offset_ft, 2)} ft, noise {change.noise_ft:.2f} ft"
    net = (
        NOT_CHECKED
        if net_cy is None
        else f"{wording.cy(abs(net_cy))} of {'cut' if net_cy < 0 else 'fill'}"
    )
    return [
        ("Site", wording.sqft_and_acres(survey.plan.site.area)),
        ("Disturbed", NOT_CHECKED if area_sqft is None else wording.sqft_and_acres(area_sqft)),
        ("Cut", volume(earthwork.cut_cy)),
        ("Fill", volume(earthwork.fill_cy)),
        ("Cut plus fill", volume(earthwork.gross_cy.value)),
        ("Net, in place", net),
        (
            f"Moved within {survey.rules.water_trigger.amount} of water",
            volume(earthwork.near_water_cy),
        ),
        ("Offset of the surfaces", offset),
    ]


def _faces(survey: Survey) -> list[dict[str, Any]]:
    """Every face that is to be bid, and the largest of each other class."""
    groups = []
    for face_class, word in CLASS_WORDS.items():
        if faces := [face for face in survey.slopes.faces if face.face_class is face_class]:
            shown = faces if face_class in NEEDS_MAT else faces[:MOST_MINOR_ROWS]
            area_sqft = sum(face.polygon.area for face in faces)
            sqyd = sum(face.surface_sqyd for face in faces)
            groups.append(
                {"word": word, "shown": shown, "count": len(faces), "sqft": area_sqft, "sqyd": sqyd}
            )
    return groups


def _settings(settings: Settings) -> list[tuple[str, str, bool]]:
    """Each is a label, a value, and whether the user changed it."""
    return [
        (
            info.label,
            f"{wording.trimmed(getattr(settings, name))} {info.unit}",
            getattr(settings, name) != getattr(Settings, name),
        )
        for name, info in SETTING_INFO.items()
    ]


def _checksums(survey: Survey) -> list[tuple[str, str]]:
    """Of each file, or else of what was read."""
    sums = {
        source.file_sha256 or source.data_sha256: source.file
        if source.file_sha256
        else f"{source.layer}, as read"
        for source in survey.plan.sources
    }
    return [*((name, sha256) for sha256, name in sums.items()), ("Rule set", survey.rules.sha256)]


def threshold(finding: Finding, rules: Rules) -> Threshold | None:
    rule = getattr(rules, finding.rule_key)
    return rule if finding.limit is not None and isinstance(rule, Threshold) else None


def measured(finding: Finding, rules: Rules) -> str:
    return "–" if finding.measured is None else _figure(finding.measured, finding, rules)


def limit_of(finding: Finding, rules: Rules) -> str:
    """Returns the rule's limit, or else the subject's own, such as the area that a trap needs."""
    if limit := threshold(finding, rules):
        return limit.amount
    return "–" if finding.limit is None else _figure(finding.limit, finding, rules)


def range_of(finding: Finding, rules: Rules, *, with_unit: bool = True) -> str:
    """Returns the ends of a finding's range in words; blank where they say no more than it does."""
    low, high = (
        None if end is None else _figure(end, finding, rules) for end in (finding.low, finding.high)
    )
    if low is None or low == high or (high is None and not finding.low):
        return ""
    if high is None:
        return say("{amount} or more", amount=low if with_unit else low.split()[0])
    return say("{low} to {high}", low=low.split()[0], high=high if with_unit else high.split()[0])


def _figure(value: float, finding: Finding, rules: Rules) -> str:
    if limit := threshold(finding, rules):
        return limit.show(value)
    if finding.unit == "acres":
        return wording.acres(value)
    return f"{wording.trimmed(value, 1)} {finding.unit}"
