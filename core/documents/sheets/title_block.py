"""The title block, at the foot of every sheet's right-hand column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...errors import InputError
from ...model.paperwork import Contact, Party
from ...model.plan import Submittal
from ...model.sheet_options import Paper, Rect
from ...text import joined
from .items import (
    HEADING,
    NUMBER,
    STRONG,
    TEXT,
    TITLE,
    Align,
    BoxItem,
    Lettering,
    SheetItem,
    TextItem,
    TextStyle,
)
from .label_text import commas

SEAL_IN = 2.0
MARGIN_IN = 0.08
# Above the block go the north arrow and the scale.
MIN_ROOM_ABOVE_IN = 1.2
NOT_STATED = "Not stated"
# The caption, the fact and the share of the width.
ISSUE = ("DATE", "plan_date", 0.26), ("STATUS", "status", 0.44), ("JOB NO.", "job_number", 0.30)
Run = tuple[str, TextStyle]


@dataclass(frozen=True)
class _TitlePanel:
    """One strip of the title block, which draws itself once it has a place."""

    height_in: float
    draw: Callable[[Rect], list[SheetItem]]


class TitleBlock:
    """Sizes the title block once for the whole set, and refuses names that cannot fit the paper."""

    def __init__(self, submittal: Submittal, paper: Paper, lettering: Lettering) -> None:
        self._submittal, self._lettering = submittal, lettering
        self._column = paper.column(0)
        revisions = len(submittal.paperwork.revisions)
        # Large lettering and the earlier revisions give way before any name does.
        for self._name_style, self._revisions_shown in (
            (TITLE, revisions),
            (HEADING, revisions),
            (STRONG, min(revisions, 1)),
        ):
            if self.room_above.height >= MIN_ROOM_ABOVE_IN:
                return
        raise InputError(
            "The project's names and addresses do not fit the title block of a sheet of "
            "{size} ({PAPER}): choose a larger one, or shorten them.",
            size=paper.name,
        )

    @property
    def room_above(self) -> Rect:
        """The part of the right-hand column that is left for notes."""
        height_in = sum(panel.height_in for panel in self._panels("", "", ""))
        return replace(self._column, height=self._column.height - height_in)

    def items(self, title: str, number: str, count: str) -> list[SheetItem]:
        """Draws the block for one sheet. The seal's box is left empty."""
        items: list[SheetItem] = []
        y = self.room_above.bottom
        for panel in self._panels(title, number, count):
            items += panel.draw(replace(self._column, y=y, height=panel.height_in))
            y += panel.height_in
        return items

    def _panels(self, title: str, number: str, count: str) -> list[_TitlePanel]:
        paperwork, width_in = self._submittal.paperwork, self._column.width
        fact = paperwork.fact
        county = fact("county") and f"{fact('county').removesuffix(' County')} County"
        parcel = fact("parcel") and f"Parcel {fact('parcel')}"
        place = [fact("address"), commas(fact("village"), county), parcel]
        project = [(self._submittal.plan.answers.project_name, self._name_style)]
        issue = [
            (self._text([(caption, TEXT), (fact(key), STRONG)], share * width_in), share)
            for caption, key, share in ISSUE
        ]
        return [
            self._text(_party("PREPARED BY", paperwork.contact(Party.ENGINEER)), width_in),
            self._text(_party("OWNER", paperwork.contact(Party.OWNER)), width_in),
            self._text([("PROJECT", TEXT), *project, *((t, TEXT) for t in place if t)], width_in),
            self._certification(),
            self._text(self._revisions(), width_in, min_lines=3),
            _beside(*issue),
            self._sheet(title, number, count),
        ]

    def _certification(self) -> _TitlePanel:
        rule, width_in = self._submittal.rules.certification, self._column.width
        seal_share = (SEAL_IN + 2 * MARGIN_IN) / width_in
        runs = [(f"CERTIFICATION, {rule.clause}", TEXT), (rule.title, TEXT)]
        statement = self._text(runs, (1 - seal_share) * width_in, is_boxed=False)

        def seal(place: Rect) -> list[SheetItem]:
            box = Rect(place.x + MARGIN_IN, place.y + MARGIN_IN, SEAL_IN, SEAL_IN)
            caption = Rect(box.x, box.bottom + 0.02, SEAL_IN, TEXT.pitch_in)
            words = TextItem(caption, ["Seal, signature and date"], TEXT, "center")
            return [BoxItem(box, 0.18), words]

        empty_seal = _TitlePanel(SEAL_IN + TEXT.pitch_in + 2 * MARGIN_IN, seal)
        both = _beside((statement, 1 - seal_share), (empty_seal, seal_share))
        return _TitlePanel(both.height_in, lambda place: [BoxItem(place), *both.draw(place)])

    def _revisions(self) -> list[Run]:
        revisions = self._submittal.paperwork.revisions
        shown = revisions[len(revisions) - self._revisions_shown :]
        caption = "REVISIONS" if shown == revisions else f"LATEST OF {len(revisions)} REVISIONS"
        rows = (joined([r.number, str(r.issued or ""), r.description], " · ") for r in shown)
        return [(text, TEXT) for text in (caption, *rows)]

    def _sheet(self, title: str, number: str, count: str) -> _TitlePanel:
        width_in, share = self._column.width, 0.36
        heading = [("EROSION CONTROL PLAN", TEXT), (title, HEADING)]
        name = self._text(heading, (1 - share) * width_in)
        numbered = self._text([(number, NUMBER), (count, TEXT)], share * width_in, align="center")
        # The same on every sheet, whatever its title.
        return replace(_beside((name, 1 - share), (numbered, share)), height_in=0.85)

    def _text(
        self,
        runs: Sequence[Run],
        width_in: float,
        *,
        align: Align = "left",
        min_lines: int = 0,
        is_boxed: bool = True,
    ) -> _TitlePanel:
        inner_in = width_in - 2 * MARGIN_IN
        wrapped = [(self._lettering.wrap(text, inner_in - 0.03, s), s) for text, s in runs]
        heights_in = [len(lines) * style.pitch_in for lines, style in wrapped]

        def draw(place: Rect) -> list[SheetItem]:
            items: list[SheetItem] = [BoxItem(place)] if is_boxed else []
            y = place.y + MARGIN_IN / 2
            for (lines, style), height_in in zip(wrapped, heights_in, strict=True):
                box = Rect(place.x + MARGIN_IN, y, inner_in, height_in)
                items += [TextItem(box, lines, style, align)] * any(lines)
                y += height_in
            return items

        return _TitlePanel(max(sum(heights_in), min_lines * TEXT.pitch_in) + MARGIN_IN, draw)


def _party(caption: str, contact: Contact) -> list[Run]:
    first, *others = [contact.company, contact.name] if contact.company else [contact.name]
    details = filter(None, (*others, contact.address, commas(contact.phone, contact.email)))
    return [(caption, TEXT), (first or NOT_STATED, HEADING), *((text, TEXT) for text in details)]


def _beside(*panels: tuple[_TitlePanel, float]) -> _TitlePanel:
    """Sets panels side by side, each with its share of the width."""

    def draw(place: Rect) -> list[SheetItem]:
        items, x = [], place.x
        for panel, share in panels:
            items += panel.draw(replace(place, x=x, width=share * place.width))
            x += share * place.width
        return items

    return _TitlePanel(max(panel.height_in for panel, _ in panels), draw)
