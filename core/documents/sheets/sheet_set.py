"""Drafts a plan's whole set of sheets."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ... import wording
from ...checks.scope import is_short_plan
from ...errors import InputError
from ...measure.setbacks import neighbourhood
from ...measure.survey import Survey
from ...model.frame import Frame
from ...model.grid import Bounds
from ...model.submittal import Submittal
from ...progress import Progress
from ...text import say
from . import site_maps
from .blocks import PADDING_IN, Blocks
from .composing import Composed, clipped
from .content import Content
from .drawing import Mark
from .items import Sheet
from .lettering import Lettering
from .limits import MapLimits, require_lawful
from .location import location_exhibit
from .options import Series, SheetOptions
from .pages import Pages
from .paper import Paper
from .subject import Subject
from .tiling import fits
from .title_block import TitleBlock

MOST_NAMED = 5
SITE_MAPS = (Series.HOME, Series.EXISTING, Series.PROPOSED)
ORDER = (*SITE_MAPS, Series.DRAINAGE, Series.LOCATION)


@dataclass(frozen=True)
class SheetSet:
    title: str
    plan_path: Path
    frame: Frame
    paper: Paper
    feet_per_inch: float
    interval_ft: float
    sheets: list[Sheet]
    linework: list[Mark]
    """Whole, for CAD: neither cut at a sheet's edge nor under its text."""
    lettered: dict[Series, list[Composed]]
    """The sheets of the maps that `linework` is of."""
    warnings: list[str]


def draft_sheets(
    submittal: Submittal,
    survey: Survey,
    options: SheetOptions,
    lettering: Lettering,
    progress: Progress,
) -> SheetSet:
    plan, paper, warnings = survey.plan, options.paper, list[str]()
    is_home = plan.answers.one_two_family or Series.HOME in options.series
    limits = MapLimits.under(survey.rules, is_home=is_home)
    require_lawful(options, limits, survey.rules)
    title_block = TitleBlock(submittal, paper, lettering)
    survey.measure_all()

    wanted = _series(submittal, survey, options, warnings)
    scale = options.feet_per_inch or _pick_scale(wanted, survey, paper, limits.scales)
    intervals_ft = [options.interval_ft] if options.interval_ft else limits.intervals_ft
    subject = Subject(submittal, survey, scale, intervals_ft)
    blocks = Blocks(lettering, paper.column_in - 2 * PADDING_IN)
    pages = Pages(paper, blocks, title_block.room_above, plan.frame, plan.site)
    for_cad = [series for series in wanted if series in SITE_MAPS] or wanted[:1]
    linework: dict[tuple[str, bytes], Mark] = {}
    for done, series in enumerate(wanted):
        part = progress.part(done / len(wanted), (done + 1) / len(wanted))
        part.reach(0, say("Drafting the sheets"))
        content = _content(series, subject, blocks, paper)
        pages.add(content, part.part(0.3, 1))
        if series in for_cad:
            marks = clipped(
                content.drawing.marks, Bounds.of(neighbourhood(plan).box(), content.ground)
            )
            linework |= {(mark.pen, mark.geometry.wkb): mark for mark in marks}

    sheets = []
    for place, sheet in enumerate(pages.sheets, start=1):
        count = f"Sheet {place} of {len(pages.sheets)}"
        title = title_block.items(sheet.title.upper(), sheet.number, count)
        sheets.append(replace(sheet, items=[*sheet.items, *title]))
    return SheetSet(
        title=f"Erosion control plan: {plan.answers.project_name}",
        plan_path=submittal.path,
        frame=plan.frame,
        paper=paper,
        feet_per_inch=scale,
        interval_ft=subject.ground.interval_ft,
        sheets=sheets,
        linework=list(linework.values()),
        lettered={series: pages.lettered[series] for series in for_cad},
        warnings=[*warnings, *_crowding(pages.unplaced)],
    )


def needed_series(survey: Survey) -> set[Series]:
    if is_short_plan(survey):
        return {Series.HOME}
    return set(Series) - (set() if survey.plan.answers.one_two_family else {Series.HOME})


def _series(
    submittal: Submittal, survey: Survey, options: SheetOptions, warnings: list[str]
) -> list[Series]:
    wanted = set(options.series) or needed_series(survey)
    if Series.DRAINAGE in wanted and not survey.plan.surfaces:
        wanted.remove(Series.DRAINAGE)
        warnings.append(say("There is no drainage map, since the plan has no surface: add one."))
    if Series.LOCATION in wanted and not submittal.has_usgs_map:
        wanted.remove(Series.LOCATION)
        warnings.append(
            say("There is no location exhibit, since the plan has no USGS map: add one.")
        )
    if not wanted:
        raise InputError(warnings[0])
    return sorted(wanted, key=ORDER.index)


def _pick_scale(wanted: list[Series], survey: Survey, paper: Paper, scales: list[int]) -> float:
    """The closest at which each map fits one sheet, with a column for its legend if need be."""
    maps = [series for series in wanted if series in SITE_MAPS] or [Series.PROPOSED]
    grounds = [Bounds.of(site_maps.ground_needed(series, survey)) for series in maps]
    for columns in (1, 0):
        for scale in scales:
            if all(fits(ground, paper.map_frame(columns), scale) for ground in grounds):
                return scale
    return scales[-1]


def _content(series: Series, subject: Subject, blocks: Blocks, paper: Paper) -> Content:
    if series is Series.DRAINAGE:
        return site_maps.drainage_map(subject, blocks, paper)
    if series is Series.LOCATION:
        return location_exhibit(subject, blocks, paper)
    makers = {
        Series.EXISTING: site_maps.existing_map,
        Series.PROPOSED: site_maps.proposed_map,
        Series.HOME: site_maps.home_map,
    }
    return makers[series](subject, blocks)


def _crowding(unplaced: list[tuple[str, str]]) -> Iterator[str]:
    for number in dict.fromkeys(sheet for sheet, _ in unplaced):
        texts = [f"'{' '.join(text.split())}'" for sheet, text in unplaced if sheet == number]
        others = len(texts) - MOST_NAMED
        more = [say("{count} more", count=others)] if others > 0 else []
        yield say(
            "Sheet {sheet} has no room for {labels}: choose a closer scale or larger paper.",
            sheet=number,
            labels=wording.listed([*texts[:MOST_NAMED], *more]),
        )
