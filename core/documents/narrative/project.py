"""The sections on the project and its site: 105-9(b)(3)a to d."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from ... import wording
from ...checks.scope import is_short_plan
from ...measure.disturbance import Basis
from ...measure.timeline import phases_of
from ...model.details import COVER, STRUCTURE_KIND
from ...model.findings import causes_of
from ...model.paperwork import ACTIVITIES, CONTACT_FIELDS, PARTY_TITLES, Contact, Party
from ...model.plan import Condition
from ...model.roles import Kind, Role
from ...model.shapes import areal
from ...units import SQFT_PER_ACRE
from ..listing import Listing, figure
from ..prose import Block, Paragraph, blank, paragraph
from .writer import Writer, day

LEAST_COVER_SHARE = 0.02
CONTACT_ROWS = CONTACT_FIELDS | {"company": "Name", "name": "Contact"}


def parties(writer: Writer) -> Iterator[Block]:
    paperwork, is_short = writer.paperwork, is_short_plan(writer.survey)
    needed = {
        Party.OWNER: () if is_short else ("company", "address"),
        Party.ENGINEER: () if is_short else ("company", "name", "address"),
        Party.INSTALLER: ("company", "address", "phone", "email")
        * writer.plan.answers.one_two_family,
    }
    columns = {
        PARTY_TITLES[party]: _contact(paperwork.contact(party), keys)
        for party, keys in needed.items()
        if keys or paperwork.contact(party).lines
    }
    rows = list(zip(CONTACT_ROWS.values(), *columns.values(), strict=True))
    yield Listing("", ("", *columns), rows)
    work = [task for task in paperwork.schedule if task.activity != "permit"]
    start = min((task.start for task in work if task.start), default=None)
    end = max((task.end for task in work if task.end), default=None)
    yield paragraph(
        "Construction is expected to begin on",
        day(start) if start else blank("start date"),
        "and to end on",
        f"{day(end)}." if end else blank("end date"),
    )


def _contact(contact: Contact, needed: tuple[str, ...]) -> list[str]:
    given = replace(contact, company=contact.company or contact.name)
    return [
        getattr(given, key) or (blank(label.lower()) if key in needed else "")
        for key, label in CONTACT_ROWS.items()
    ]


def site(writer: Writer) -> Iterator[Block]:
    plan, fact = writer.plan, writer.paperwork.fact
    county = plan.answers.county and f"{plan.answers.county.removesuffix(' County')} County"
    place = ", ".join(filter(None, (fact("address"), fact("village"), county)))
    yield from _description(writer)
    yield paragraph(
        f"The site covers {wording.acres(plan.site.area / SQFT_PER_ACRE)}.",
        place and f"Its location is {place}.",
        None if fact("address") else blank("The site's address"),
        fact("parcel") and f"Its parcel number is {fact('parcel')}.",
        _cover(writer),
        _upslope(writer),
    )
    if work := " ".join(
        filter(None, (_built(writer), _earthwork(writer), utility_lengths(writer)))
    ):
        yield paragraph(work)
    if is_short_plan(writer.survey):
        return
    if writer.submittal.has_usgs_map:
        yield paragraph("The location map shows the limits of disturbance on the USGS map.")
    else:
        yield paragraph(blank("Attach a USGS 7.5-minute map that shows the limits of disturbance."))


def _description(writer: Writer) -> list[Paragraph]:
    ask = blank("To be written: what will be built, and what the site is used for now.")
    told = writer.written("site", is_needed=False)
    if is_short_plan(writer.survey):
        told += writer.written("home_narrative", "home_narrative", is_needed=False)
    return told or [paragraph(ask)]


def _cover(writer: Writer) -> str:
    plan = writer.plan
    woods = areal(plan.union(Kind.WOODLAND))
    shapes = {"woods": [woods]}
    for cover in plan.of(Kind.COVER):
        if cover.only_in is not Condition.PROPOSED and cover.detail(COVER):
            word = COVER.word_for(cover.detail(COVER)).lower()
            shapes.setdefault(word, []).append(areal(cover.geometry).difference(woods))
    shares = {
        word: shapely.union_all(pieces).intersection(plan.site).area / plan.site.area
        for word, pieces in shapes.items()
    }
    ranked = sorted(shares.items(), key=lambda each: -each[1])
    covers = [
        f"{word} ({wording.share(part)})" for word, part in ranked if part >= LEAST_COVER_SHARE
    ]
    return f"Its existing cover is mapped as {wording.listed(covers)}." if covers else ""


def _upslope(writer: Writer) -> str:
    runoff = writer.survey.runoff
    if runoff is None or not round(runoff.known_upslope_acres or 0, 2):
        return ""
    least = "" if runoff.upslope_is_complete else "at least "
    return f"It takes runoff from {least}{wording.acres(runoff.upslope_acres)} of other land."


def _built(writer: Writer) -> str:
    new = [s for s in writer.plan.of(Kind.STRUCTURE) if s.only_in is Condition.PROPOSED]
    sizes = [
        f"{wording.sqft(sqft)} of {kind}"
        for kind in ("building", "paving")
        if (
            sqft := shapely.union_all(
                [s.geometry for s in new if s.detail(STRUCTURE_KIND) == kind]
            ).area
        )
    ]
    return f"The work adds {wording.listed(sizes)}." if sizes else ""


def _earthwork(writer: Writer) -> str:
    earthwork = writer.survey.earthwork
    if earthwork.cut_cy is None or earthwork.fill_cy is None:
        return ""
    doubts = (
        f" These figures are uncertain, since {causes_of(earthwork.gross_cy.doubts)}."
        if earthwork.gross_cy.doubts
        else ""
    )
    return (
        f"Grading takes about {wording.cy(earthwork.cut_cy)} of cut and "
        f"{wording.cy(earthwork.fill_cy)} of fill, measured in place.{doubts}"
    )


def utility_lengths(writer: Writer) -> str:
    total_ft = sum(run.geometry.length for run in writer.plan.playing(Role.UTILITIES))
    open_ft = sum(run.geometry.length for run in writer.plan.of(Kind.OPEN_CUT))
    told = (
        f"Underground utilities total {total_ft:,.0f} ft, of which {open_ft:,.0f} ft is open cut."
    )
    return told if total_ft else ""


def utilities(writer: Writer) -> Iterator[Block]:
    ask = blank("Give the length of underground utilities and of open cut, or say there are none.")
    yield paragraph(utility_lengths(writer) or writer.words("utilities", "home_utilities") or ask)


def sequence(writer: Writer) -> Iterator[Block]:
    tasks, rules = writer.paperwork.schedule, writer.rules
    if not tasks:
        yield paragraph(writer.prompt("narrative_sequence"))
        return
    yield paragraph(
        "The work follows the schedule below.",
        writer.exposure,
    )
    rows = [(task.phase, task.title, day(task.start), day(task.end)) for task in tasks]
    usual = ("controls", "clearing", "final_grading", "stabilization")
    rows += [
        ("", ACTIVITIES[activity], day(None), day(None))
        for activity in usual
        if all(task.activity != activity for task in tasks)
    ]
    first = 0 if len(phases_of(writer.plan)) > 1 else 1
    header = ("Phase", "Work", "Start", "End")
    yield Listing("", header[first:], [row[first:] for row in rows])
    yield from writer.found(rules.controls_first)


def areas(writer: Writer) -> Iterator[Block]:
    plan, disturbance = writer.plan, writer.survey.disturbance
    whole = f"The site is {wording.sqft_and_acres(plan.site.area)}."
    if (sqft := disturbance.area_sqft.value) is None:
        yield paragraph(whole, blank("Give the area to be disturbed, or draw its limits."))
        return
    is_draft = disturbance.basis is Basis.DRAFT
    yield paragraph(
        whole,
        f"The work is expected to disturb {wording.sqft_and_acres(sqft)}.",
        blank("That is only the graded ground: draw the limits of disturbance.")
        if is_draft
        else "",
    )
    limits = plan.of(Kind.DISTURBANCE)
    named = dict.fromkeys(each.details.get("phase", "") for each in limits)
    if len(named) > 1:
        sizes = {
            phase: shapely.union_all(
                [e.geometry for e in limits if e.details.get("phase", "") == phase]
            ).area
            for phase in named
        }
        rows = [
            (phase or "Not named", figure(size), figure(size / SQFT_PER_ACRE, 2))
            for phase, size in sizes.items()
        ]
        yield Listing("Areas of clearing", ("Phase", ">Sq ft", ">Acres"), rows)
    yield from writer.pointer(writer.rules.limits_shown)
