"""The tables on a sheet."""

from collections.abc import Iterable
from datetime import date

import shapely
from shapely import Geometry

from ... import wording
from ...checks.stockpiles import pile_subject
from ...measure.controls import sides_ft
from ...measure.drainage.discharges import OUTFALL_WAYS, Discharge
from ...measure.drainage.runoff import Runoff
from ...measure.topography import Topography
from ...model.details import COVER, TRUNK_IN
from ...model.plan import Condition, Plan
from ...model.roles import SETBACK_ROLES, Kind, Role
from . import phrases
from .blocks import Block, Blocks
from .design import is_crowded, setbacks_shown
from .phrases import commas, tied
from .subject import Subject

NOT_STATED = "not stated"
DRAFT_NOTE = (
    f"{phrases.DRAFT_MARK} or DRAFT: proposed by the planner, and not yet accepted by the designer."
)


def schedule(blocks: Blocks, subject: Subject) -> Block:
    tasks, title = subject.paperwork.schedule, "Sequence and schedule"
    if not tasks:
        return blocks.paragraphs(title, ["Not stated."])
    rows = [(task.phase, task.title, _day(task.start), _day(task.end)) for task in tasks]
    first = 0 if any(task.phase for task in tasks) else 1
    return blocks.table(title, ("Phase", "Work", "Start", "End")[first:], [r[first:] for r in rows])


def controls(blocks: Blocks, subject: Subject) -> Block:
    if not subject.controls:
        return blocks.paragraphs("Erosion controls", ["None are drawn."])
    rows = []
    for control in subject.controls:
        details = control.feature.details
        phase = details.get("phase") and f"phase {details['phase']}"
        size, extras = phrases.control_size(control), ("material", "remark")
        what = commas(control.label, size, *map(details.get, extras), phase)
        stays = control.type.is_permanent and not details.get("date_out")
        out = "stays" if stays else _day(details.get("date_out"))
        rows.append(
            (
                phrases.marked(control.tag, control.feature, "\n", briefly=is_crowded(subject)),
                what,
                _day(details.get("date_in")),
                out,
            )
        )
    return blocks.table("Erosion controls", ("Tag", "Control", "In", "Out"), rows)


def stockpiles(blocks: Blocks, subject: Subject) -> Block:
    rule, rows = subject.survey.rules.stockpile_setback, []
    unknown = [role.value for role in subject.plan.unknown(SETBACK_ROLES)]
    for pile in subject.survey.stockpile_gaps:
        gaps = [
            f"{tied(rule.show(gap.feet))} to {gap.to.phrase}"
            + (f", LESS THAN {tied(rule.amount)}" if rule.decide(gap.distance_ft) is False else "")
            for gap in setbacks_shown(pile)
        ]
        gaps += [f"{wording.listed(unknown)} not checked"] if unknown else []
        feature = pile.stockpile
        title = phrases.marked(pile_subject(feature), feature)
        name = f"{title}\n{phrases.by(*sides_ft(feature.geometry))}"
        protection = feature.details.get("protection") or NOT_STATED
        rows.append((name, "; ".join(gaps) or "nothing near", protection))
    return blocks.table("Stockpiles", ("Pile", "Setback", "Protection"), rows)


def drafts(blocks: Blocks, subject: Subject) -> Block:
    has_drafts = any(feature.is_draft for feature in subject.plan.features)
    return blocks.paragraphs("", [DRAFT_NOTE] * has_drafts)


def utilities(blocks: Blocks, subject: Subject) -> Block:
    plan = subject.plan
    if not plan.playing(Role.UTILITIES):
        return blocks.paragraphs("Underground utilities", ["None are drawn."])
    total_ft = sum(run.geometry.length for run in plan.playing(Role.UTILITIES))
    open_ft = sum(run.geometry.length for run in plan.of(Kind.OPEN_CUT))
    rows = [
        ("To be installed", f"{total_ft:,.0f} ft"),
        ("Of that, by open cut", f"{open_ft:,.0f} ft"),
    ]
    return blocks.table("Underground utilities", ("Runs", ">Length"), rows)


def woodland(blocks: Blocks, subject: Subject) -> list[Block]:
    found, rules = subject.survey.woodland, subject.survey.rules
    if not subject.plan.of(Kind.WOODLAND):
        return []
    rows = [(fate.capitalize(), f"{acres:,.2f}") for fate, acres in found.acres.items()]
    if subject.survey.disturbance.area_sqft.value is None:
        rows = [(fate, "not checked") for fate, _ in rows]
    trees = [
        (
            tree.tag,
            tree.feature.details.get("species", ""),
            phrases.inches(tree.feature.detail(TRUNK_IN)) or NOT_STATED,
            tree.fate,
        )
        for tree in found.required_trees
    ]
    title = f"Trees {rules.tree_trunk.phrase} near the grading"
    return [
        blocks.table("Woodland on the site", ("Woodland", ">Acres"), rows),
        blocks.table(title, ("Tree", "Species", ">Trunk", "Fate"), trees),
    ]


def drainage(blocks: Blocks, plan: Plan, runoff: Runoff | None, topography: Topography) -> Block:
    if runoff is None:
        return blocks.paragraphs("Drainage areas", ["Not checked: the plan has no surface."])
    before = runoff.condition is Condition.EXISTING

    def slope(area: Geometry) -> str:
        percents = topography.percents(runoff.condition, area)
        return f"{percents.mean():.1f}" if percents.size else "–"

    rows = [
        (
            found.area_name(is_before=before),
            "; ".join(filter(None, (_outlet(found, before), _cover(plan, found.area, runoff)))),
            f"{found.onsite_acres:,.2f}",
            f"{found.offsite_acres:,.2f}",
            slope(found.area),
        )
        for found in runoff.discharges
    ]
    if not runoff.upslope.is_empty or not runoff.upslope_is_complete:
        ending = None if runoff.upslope_is_complete else "OR MORE: the DEM ends before the divide"
        what = "; ".join(filter(None, ("Upslope land", ending, _cover(plan, runoff.upslope, None))))
        rows.append(("All", what, "", f"{runoff.upslope_acres:,.2f}", slope(runoff.upslope)))
    title = "Existing drainage areas" if before else "Proposed drainage areas"
    return blocks.table(
        title, ("Area", "Drains to", ">On site, ac", ">Off site, ac", ">Mean slope, %"), rows
    )


def _outlet(found: Discharge, before: bool) -> str:
    if found.way in OUTFALL_WAYS:
        return f"Outfall{phrases.TIE}{'E' * before}{found.number}, {found.way.value}, {found.side}"
    return f"{wording.capitalized(found.way.value)}, {found.side}"


def _cover(plan: Plan, area: Geometry, runoff: Runoff | None) -> str:
    """Existing cover, so it is not given for the site after grading."""
    if area.is_empty or (runoff and runoff.condition is Condition.PROPOSED):
        return ""
    woods = plan.union(Kind.WOODLAND)
    shapes: dict[str, list[Geometry]] = {"woods": [woods]}
    for cover in plan.of(Kind.COVER):
        word = COVER.word_for(cover.detail(COVER) or cover.name or "other").lower()
        shapes.setdefault(word, []).append(cover.geometry.difference(woods))
    shares = {
        word: shapely.union_all(pieces).intersection(area).area / area.area
        for word, pieces in shapes.items()
    }
    shares["unmapped cover"] = 1 - sum(shares.values())
    return commas(*_largest(shares)) if plan.of(Kind.COVER) else ""


def _largest(shares: dict[str, float]) -> Iterable[str]:
    ranked = sorted(shares.items(), key=lambda each: -each[1])
    return (f"{100 * share:.0f}%{phrases.TIE}{word}" for word, share in ranked if share >= 0.05)


def _day(when: date | None) -> str:
    return when.isoformat() if when else NOT_STATED
