"""Drafts a plan's whole set of sheets, at a size, scale and contour interval that 105-9 allows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ... import wording
from ...analysis.distances import site_vicinity
from ...analysis.site_analysis import SiteAnalysis
from ...checks.permit import is_short_plan
from ...errors import InputError
from ...model.grid import Bounds
from ...model.plan import Submittal
from ...model.rules import Rules, Threshold
from ...model.sheet_options import ENGINEERS_SCALES, MapSeries, Paper, SheetOptions
from ...model.working_crs import WorkingCrs
from ...progress import Progress
from ...text import message
from . import site_maps
from .columns import PADDING_IN, BlockBuilder
from .composing import ComposedMap, clipped
from .drawing import MapMark, SheetContext
from .items import Lettering, PlanSheet
from .pages import SheetPages, fits
from .title_block import TitleBlock

FINEST_INTERVAL_FT = 0.25

MAX_NAMED = 5
SITE_MAPS = (MapSeries.HOME, MapSeries.EXISTING, MapSeries.PROPOSED)
SERIES_ORDER = (*SITE_MAPS, MapSeries.DRAINAGE, MapSeries.LOCATION)


@dataclass(frozen=True)
class MapLimits:
    """The smallest scale and the widest contour interval that the ordinance allows."""

    scale: Threshold
    interval: Threshold

    @classmethod
    def under(cls, rules: Rules, *, is_home: bool) -> "MapLimits":
        """Returns the limits of 105-9(a) for a home, and otherwise those of 105-9(b)."""
        if is_home:
            return cls(rules.home_map_scale, rules.home_contour_interval)
        return cls(rules.map_scale, rules.contour_interval)

    @property
    def scales(self) -> list[int]:
        """The engineer's scales that are allowed, in feet per inch, the closest first."""
        return [scale for scale in ENGINEERS_SCALES if self.scale.holds(scale)]

    @property
    def intervals_ft(self) -> list[float]:
        """The contour intervals that are picked without being asked for, the finest first."""
        usual = [each for each in (1.0, 2.0, 5.0) if self.interval.holds(each)]
        return usual or [max(self.interval.limit / 2, FINEST_INTERVAL_FT)]


def require_allowed_options(options: SheetOptions, limits: MapLimits, rules: Rules) -> None:
    """Refuses a paper, scale or contour interval that is forbidden, or of no use."""
    paper, short, long = options.paper, rules.sheet_short_side, rules.sheet_long_side
    if not (short.holds(paper.height_in) and long.holds(paper.width_in)):
        raise InputError(
            "A sheet of {size} ({PAPER}) is larger than {clause} allows: choose one within "
            "{short} x {long}.",
            size=paper.name,
            clause=short.clause,
            short=wording.trimmed(short.limit),
            long=long.amount,
        )
    scale = options.feet_per_inch or ENGINEERS_SCALES[0]
    if not limits.scale.holds(scale):
        raise InputError(
            "A scale of {scale} ft per inch ({SCALE}) is smaller than {clause} allows: choose "
            "{limit}, and a large site will be tiled.",
            scale=wording.trimmed(scale),
            clause=limits.scale.clause,
            limit=limits.scale.phrase,
        )
    if scale not in ENGINEERS_SCALES:
        raise InputError(
            "{scale} ft per inch ({SCALE}) is not on an engineer's scale: choose {scales}.",
            scale=wording.trimmed(scale),
            scales=wording.listed(map(str, limits.scales), "or"),
        )
    if not limits.interval.holds(options.interval_ft):
        raise InputError(
            "A contour interval of {interval} ft ({CONTOUR_INTERVAL}) is wider than {clause} "
            "allows: choose {limit}.",
            interval=wording.trimmed(options.interval_ft),
            clause=limits.interval.clause,
            limit=limits.interval.phrase,
        )
    if 0 < options.interval_ft < FINEST_INTERVAL_FT:
        raise InputError(
            "A contour interval of {interval} ft ({CONTOUR_INTERVAL}) would draw only noise: "
            "choose {least} ft or more.",
            interval=f"{options.interval_ft:g}",
            least=FINEST_INTERVAL_FT,
        )


@dataclass(frozen=True)
class SheetSet:
    """A plan's sheets, drafted to the last label, and the linework for their DXF."""

    title: str
    plan_path: Path
    crs: WorkingCrs
    paper: Paper
    feet_per_inch: float
    interval_ft: float
    sheets: list[PlanSheet]
    linework: list[MapMark]
    """Whole, for CAD: neither cut at a sheet's edge nor under its text."""
    lettered: list[tuple[MapSeries, ComposedMap]]
    """The sheets of the maps that `linework` is of."""
    warnings: list[str]


def draft_sheets(
    submittal: Submittal,
    analysis: SiteAnalysis,
    options: SheetOptions,
    lettering: Lettering,
    progress: Progress,
) -> SheetSet:
    """Drafts the sheets, picking whatever `options` leave open. It needs no main thread."""
    plan, paper, warnings = analysis.plan, options.paper, list[str]()
    is_home = plan.answers.one_two_family or MapSeries.HOME in options.series
    limits = MapLimits.under(analysis.rules, is_home=is_home)
    require_allowed_options(options, limits, analysis.rules)
    title_block = TitleBlock(submittal, paper, lettering)
    analysis.measure_all()

    wanted = _series(submittal, analysis, options, warnings)
    scale = options.feet_per_inch or _pick_scale(wanted, analysis, paper, limits.scales)
    intervals_ft = [options.interval_ft] if options.interval_ft else limits.intervals_ft
    blocks = BlockBuilder(lettering, paper.column_in - 2 * PADDING_IN)
    context = SheetContext(submittal, analysis, paper, blocks, scale, intervals_ft)
    pages = SheetPages(context, title_block.room_above)
    for_cad = [series for series in wanted if series in SITE_MAPS] or wanted[:1]
    linework: dict[tuple[str, bytes], MapMark] = {}
    for done, series in enumerate(wanted):
        part = progress.part(done / len(wanted), (done + 1) / len(wanted))
        part.report(0, message("Drafting the sheets"))
        content = site_maps.map_content(series, context)
        pages.add(content, part.part(0.3, 1))
        if series in for_cad:
            around = Bounds.of(site_vicinity(plan).box(), content.extent)
            marks = clipped(content.drawing.marks, around)
            linework |= {(mark.pen, mark.geometry.wkb): mark for mark in marks}

    sheets = []
    for place, sheet in enumerate(pages.sheets, start=1):
        count = f"Sheet {place} of {len(pages.sheets)}"
        title = title_block.items(sheet.title.upper(), sheet.number, count)
        sheets.append(replace(sheet, items=[*sheet.items, *title]))
    return SheetSet(
        title=f"Erosion control plan: {plan.answers.project_name}",
        plan_path=submittal.path,
        crs=plan.crs,
        paper=paper,
        feet_per_inch=scale,
        interval_ft=context.topography.interval_ft,
        sheets=sheets,
        linework=list(linework.values()),
        lettered=[(series, each) for series, each in pages.maps.values() if series in for_cad],
        warnings=[*warnings, *_crowding(pages)],
    )


def needed_series(analysis: SiteAnalysis) -> set[MapSeries]:
    """Returns the maps that 105-9 asks of this plan."""
    if is_short_plan(analysis):
        return {MapSeries.HOME}
    return set(MapSeries) - (set() if analysis.plan.answers.one_two_family else {MapSeries.HOME})


def _series(
    submittal: Submittal, analysis: SiteAnalysis, options: SheetOptions, warnings: list[str]
) -> list[MapSeries]:
    wanted = set(options.series) or needed_series(analysis)
    if MapSeries.DRAINAGE in wanted and not analysis.plan.surfaces:
        wanted.remove(MapSeries.DRAINAGE)
        warnings.append(
            message("There is no drainage map, since the plan has no surface: add one.")
        )
    if MapSeries.LOCATION in wanted and not submittal.has_usgs_map:
        wanted.remove(MapSeries.LOCATION)
        warnings.append(
            message("There is no location exhibit, since the plan has no USGS map: add one.")
        )
    if not wanted:
        raise InputError(warnings[0])
    return sorted(wanted, key=SERIES_ORDER.index)


def _pick_scale(
    wanted: list[MapSeries], analysis: SiteAnalysis, paper: Paper, scales: list[int]
) -> float:
    """Picks the closest scale at which each map fits one sheet, with its legend if it can."""
    maps = [series for series in wanted if series in SITE_MAPS] or [MapSeries.PROPOSED]
    grounds = [Bounds.of(site_maps.extent_needed(series, analysis)) for series in maps]
    for columns in (1, 0):
        for scale in scales:
            if all(fits(ground, paper.map_frame(columns), scale) for ground in grounds):
                return scale
    return scales[-1]


def _crowding(pages: SheetPages) -> Iterator[str]:
    for number, (_, composed) in pages.maps.items():
        if texts := [f"'{' '.join(text.split())}'" for text in composed.unplaced]:
            yield message(
                "Sheet {sheet} has no room for {labels}: choose a closer scale or larger paper.",
                sheet=number,
                labels=wording.listed(wording.first_few(texts, MAX_NAMED)),
            )
