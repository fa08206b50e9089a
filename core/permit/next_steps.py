"""Which steps the ordinance allows from a standing, who may take each, and what each records.

Whether the facts call for a step is the official's to judge, and is never asked here.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ..model.clauses import Clause
from ..model.decision import Decision
from ..model.rules import Rules
from ..text import say
from .history import Entry, Ground, Outcome, Site, Step
from .standing import Standing, State

# A site with no application in the register had its plan reviewed elsewhere, if at all.
MAY_BE_ISSUED = ("", Decision.APPROVED, Decision.CONDITIONAL)


@dataclass(frozen=True)
class Kind:
    is_allowed: Callable[[Standing, Site], object]
    who: str = "official"
    """A key of the rule set's [permit_parties]."""
    takes: tuple[str, ...] = ()
    """The fields of an entry, beyond its day, its official and its text."""
    needs: tuple[str, ...] = ()
    can_be_appealed: bool = False


def _after(*steps: Step) -> Callable[[Standing, Site], bool]:
    return lambda now, site: now.has(*steps)


def _has_permit(now: Standing, site: Site) -> bool:
    """One that has expired is still to be extended, revoked or terminated."""
    return now.permit in (State.ACTIVE, State.EXPIRED)


def _may_inspect(now: Standing, site: Site) -> bool:
    is_open = now.permit not in (State.NO_PERMIT, State.TERMINATED)
    return is_open or now.is_under_enforcement or not (site.review_status or now.has(Step.ISSUE))


def _may_vary(now: Standing, site: Site) -> bool:
    outcomes = (entry.outcome for entry in now.entries if entry.outcome)
    return bool(now.appeals) or any(outcome is not Outcome.WITHDRAWN for outcome in outcomes)


def _is_unpaid(now: Standing, site: Site) -> bool:
    return now.costs.owed > 0 and (now.costs.pay_by is None or now.costs.pay_by < now.day)


def appealable(now: Standing) -> list[Entry]:
    return [entry for entry in now.entries if KINDS[entry.step].can_be_appealed]


def grounds(now: Standing) -> list[Ground]:
    """With no permit there is no approved plan to follow, and no condition to meet."""
    has_none = now.permit in (State.NO_PERMIT, State.TERMINATED)
    return [Ground.UNLAWFUL_WORK] if has_none else list(Ground)


UNTIL, AMOUNT = ("until",), ("amount",)
KINDS = {
    Step.ISSUE: Kind(
        lambda now, site: now.permit is State.NO_PERMIT and site.review_status in MAY_BE_ISSUED,
        takes=UNTIL,
        can_be_appealed=True,
    ),
    Step.INSPECTION: Kind(_may_inspect),
    Step.AMENDMENT_REQUIRED: Kind(_has_permit, takes=UNTIL, can_be_appealed=True),
    Step.AMENDMENT: Kind(
        lambda now, site: _has_permit(now, site) or now.permit is State.REVOKED,
        can_be_appealed=True,
    ),
    Step.EXTENSION: Kind(_has_permit, takes=UNTIL, needs=UNTIL, can_be_appealed=True),
    Step.NOTICE_TO_CEASE: Kind(
        lambda now, site: now.permit is State.NO_PERMIT,
        "official_or_designee",
        can_be_appealed=True,
    ),
    Step.STOP_WORK: Kind(
        lambda now, site: not now.has(Step.STOP_WORK),
        takes=("ground",),
        needs=("ground",),
        can_be_appealed=True,
    ),
    Step.STOP_WORK_RETRACTED: Kind(
        _after(Step.STOP_WORK), "official_or_board", can_be_appealed=True
    ),
    Step.REVOCATION: Kind(_has_permit, can_be_appealed=True),
    Step.REVOCATION_RETRACTED: Kind(
        _after(Step.REVOCATION), "official_or_board", can_be_appealed=True
    ),
    Step.NOTICE_OF_INTENT: Kind(_after(Step.STOP_WORK), takes=UNTIL, can_be_appealed=True),
    Step.WORK_DONE: Kind(_after(Step.NOTICE_OF_INTENT), "official_or_designee", AMOUNT, AMOUNT),
    Step.BILL: Kind(
        lambda now, site: now.costs.unbilled,
        "village",
        ("until", "interest_percent"),
        can_be_appealed=True,
    ),
    Step.PAYMENT: Kind(lambda now, site: now.costs.owed, "responsible_party", AMOUNT, AMOUNT),
    Step.TAX_ROLL: Kind(_is_unpaid, "clerk", AMOUNT),
    Step.CEASE_AND_DESIST: Kind(_after(Step.STOP_WORK, Step.NOTICE_TO_CEASE)),
    Step.INJUNCTION: Kind(lambda now, site: True, "village"),
    Step.COURT_ORDER: Kind(_after(Step.CEASE_AND_DESIST, Step.INJUNCTION), "court"),
    Step.REFERRAL_CLOSED: Kind(_after(Step.CEASE_AND_DESIST, Step.INJUNCTION), "attorney"),
    Step.APPEAL: Kind(lambda now, site: appealable(now) or site.decided, "aggrieved", ("about",)),
    Step.APPEAL_OUTCOME: Kind(
        lambda now, site: now.appeals, "board_of_appeals", ("about", "outcome"), ("outcome",)
    ),
    Step.VARIANCE: Kind(_may_vary, "board_of_appeals"),
    Step.TERMINATION_REQUEST: Kind(
        lambda now, site: _has_permit(now, site) and not now.has(Step.TERMINATION_REQUEST),
        "responsible_party",
    ),
    Step.TERMINATION_DECLINED: Kind(_after(Step.TERMINATION_REQUEST), can_be_appealed=True),
    Step.TERMINATION: Kind(
        lambda now, site: _has_permit(now, site) and now.has(Step.TERMINATION_REQUEST),
        can_be_appealed=True,
    ),
}


@dataclass(frozen=True)
class NextStep:
    step: Step
    rule: Clause
    who: str

    @property
    def words(self) -> str:
        return say(
            "{step}, {clause}: by {who}.",
            step=self.rule.title,
            clause=self.rule.clause,
            who=self.who,
        )


def described(step: Step, rules: Rules) -> NextStep:
    return NextStep(step, rules.permit_steps[step], rules.permit_parties[KINDS[step].who].title)


def next_steps(now: Standing, site: Site, rules: Rules) -> list[NextStep]:
    return [described(step, rules) for step in Step if KINDS[step].is_allowed(now, site)]
