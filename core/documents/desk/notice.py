"""Drafts the notice of one step, for an official to sign."""

from collections.abc import Iterator
from dataclasses import dataclass

from ... import wording
from ...formats.xml_text import printable
from ...model.rules import Rules
from ...permit.history import Entry, Site, Step
from ...permit.next_steps import KINDS
from ...permit.standing import standing_after
from ..prose import Blank, blank, kind_of
from ..templates import template
from .history_words import UNTIL_WORDS
from .notice_bodies import NOTICES, Matter, Part, cited, heading, lines_of

REFERRALS = (Step.CEASE_AND_DESIST, Step.INJUNCTION)


@dataclass(frozen=True)
class Notice:
    title: str
    matter: Matter
    letterhead: tuple[str, ...]
    to: tuple[str, ...]
    facts: tuple[tuple[str, str], ...]
    parts: tuple[Part, ...]
    signer: tuple[str, ...]

    @property
    def footer(self) -> str:
        return printable(f"{self.title} · {self.matter.site.name} · {self.matter.entry.day}")

    @property
    def blanks(self) -> list[str]:
        values = (value for _, value in self.facts)
        pieces = (piece for part in self.parts for piece in part.pieces)
        texts = (*self.letterhead, *self.to, *values, *pieces, *self.signer)
        return [text for text in texts if isinstance(text, Blank)]

    def html(self) -> str:
        return printable(template("notice.html").render(notice=self, kind_of=kind_of))


def build_notice(site: Site, entry: Entry, rules: Rules, letterhead: str) -> Notice:
    """`entry` stands, and its step is one of `NOTICES`."""
    matter = Matter(site, entry, standing_after(site.before(entry.number), entry.day), rules)
    title, body, _ = NOTICES[entry.step]
    parts = list(body(matter))
    if KINDS[entry.step].can_be_appealed:
        parts += [heading("Right of appeal"), cited(rules.appeal)]
    to = lines_of(site.party) or [blank("The responsible party's name and address")]
    if len(to) == 1 and site.party:
        to.append(blank("The responsible party's address"))
    if entry.step in REFERRALS:
        to = [wording.capitalized(rules.permit_parties["attorney"].title)]
    return Notice(
        title,
        matter,
        tuple(lines_of(letterhead) or [blank("The village's name and address")]),
        tuple(to),
        tuple(_facts(matter)),
        tuple(parts),
        (entry.official or blank("The official's name"), entry.official_title or blank("Title")),
    )


def _facts(matter: Matter) -> Iterator[tuple[str, str]]:
    site, entry, rules = matter.site, matter.entry, matter.rules
    _, _, earlier = NOTICES[entry.step]
    yield "Date", wording.long_date(entry.day)
    yield "Site", site.name
    place = ", ".join(filter(None, (site.address, site.parcel and f"parcel {site.parcel}")))
    yield "Location", wording.capitalized(place) if place else blank("The address or the parcel")
    if entry.step in REFERRALS:
        yield "Responsible party", ", ".join(lines_of(site.party)) or blank("Name and address")
    if entry.step is not Step.ISSUE:
        has_one = matter.before.has(Step.ISSUE)
        yield "Permit", f"Issued {matter.dated(Step.ISSUE)}" if has_one else "None has been issued"
    for step in earlier:
        if matter.before.has(step) or entry.step is Step.BILL:
            yield rules.permit_steps[step].title, matter.dated(step)
    if "until" in KINDS[entry.step].takes and (
        entry.until or entry.step is not Step.NOTICE_OF_INTENT
    ):
        yield (
            UNTIL_WORDS[entry.step],
            wording.long_date(entry.until) if entry.until else blank("The last day"),
        )
