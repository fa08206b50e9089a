"""When a finding holds: the one way in which every check gives its dates.

A check that runs by stage judges each one, and hands the findings to `worst_in_time`. One that
works from dates passes them to `during`. A pass has no dates, nor has a finding that holds for as
long as any ground is open, nor any finding on work that is undated.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from ..analysis.controls.routes import RunoffRoutes
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.staging.stages import Stage
from ..model.findings import UNSETTLED, Finding
from ..model.spans import Span, in_words, merged
from ..text import joined, message
from .controls.findings import urgency

# Figures that differ by less than this share are equally bad.
SAME_FIGURE = 0.02


def worst_in_time(
    analysis: SiteAnalysis,
    judged: Iterable[tuple[Finding, RunoffRoutes | Stage]],
    key: Callable[[Finding], Any] = urgency,
) -> Finding:
    """Returns the worst of one subject's findings, with the days on which it has that status.

    Each finding comes with the routes or the stage on which it was judged. The worst is the first
    with the least `key`.
    """
    dated = [(finding, spans_of(analysis, time)) for finding, time in judged]
    worst, own = min(dated, key=lambda each: key(each[0]))
    alike = [(finding, spans) for finding, spans in dated if finding.status is worst.status]
    as_bad = [span for finding, spans in alike if _is_as_bad(finding, worst) for span in spans]
    found = during(analysis, worst, (span for _, spans in alike for span in spans), as_bad)
    is_shown = own and found.status in UNSETTLED
    return replace(found, worst_day=own[0].starts) if is_shown else found


def during(
    analysis: SiteAnalysis, finding: Finding, spans: Iterable[Span], worst: Iterable[Span] = ()
) -> Finding:
    """Returns a finding with its days, and a sentence on them. `worst` are those of its figures."""
    found, worst = dated(analysis, finding, spans), merged(worst)
    peak = ""
    if worst != found.spans and dated(analysis, finding, worst).spans:
        peak = message("It is at its worst {days}.", days=in_words(worst))
    if not found.spans:
        return replace(found, summary=joined([found.summary, peak])) if peak else found
    sentence = message("This holds {days}.", days=in_words(found.spans))
    if found.doubt:
        sentence = message("This is in doubt {days}.", days=in_words(found.spans))
    if found.spans[1:]:
        sentence = message(
            "This holds in {count} separate spans: {days}.",
            count=len(found.spans),
            days=in_words(found.spans),
        )
    return replace(found, summary=joined([found.summary, sentence, peak]))


def dated(analysis: SiteAnalysis, finding: Finding, spans: Iterable[Span]) -> Finding:
    """Returns a finding with its days, where its summary gives them in its own words."""
    spans, job = merged(spans), job_span(analysis)
    if finding.status not in UNSETTLED or not spans:
        return finding
    is_throughout = job and any(each.starts <= job.starts < job.ends <= each.ends for each in spans)
    if spans[0].starts == date.min or spans[-1].ends == date.max or is_throughout:
        return finding
    return replace(finding, spans=spans, worst_day=spans[0].starts)


def spans_of(analysis: SiteAnalysis, time: RunoffRoutes | Stage) -> tuple[Span, ...]:
    """Returns the days that some routes or a stage stand for; none if the work is undated."""
    if job_span(analysis) is None:
        return ()
    stages = [time] if isinstance(time, Stage) else analysis.controls.stages_of(time)
    return merged(Span(each.starts, each.ends) for each in stages if each.starts != date.min)


def job_span(analysis: SiteAnalysis) -> Span | None:
    """Returns the days from the first open ground to the last, or None if the work is undated."""
    staging = analysis.controls.staging
    is_dated = staging.is_scheduled or any(each.start for each in analysis.plan.periods)
    if not (is_dated and staging.stages[2:]):
        return None
    stages = [each for each in staging.stages if each.open_ground] or staging.stages[1:-1]
    return Span(stages[0].starts, stages[-1].ends)


def _is_as_bad(finding: Finding, worst: Finding) -> bool:
    pairs = (finding.measured, worst.measured), (finding.limit, worst.limit)
    return all(math.isclose(one or 0, other or 0, rel_tol=SAME_FIGURE) for one, other in pairs)
