"""Which steps the ordinance allows next on a permit, who may take each, and what each records.

Whether the facts call for a step is the official's to judge, and is never asked here.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ...model.rules import Clause, Rules
from ...model.village import Decision
from ...text import message
from .history import (
    AppealOutcome,
    PermitEntry,
    PermitState,
    PermitSummary,
    RegisteredSite,
    StepKind,
    StopWorkGround,
)

# A site with no application in the register had its plan reviewed elsewhere, if at all.
MAY_BE_ISSUED = ("", Decision.APPROVED, Decision.CONDITIONAL)


@dataclass(frozen=True)
class StepSpec:
    """When one kind of step is allowed, who takes it, and which fields its entry has."""

    is_allowed: Callable[[PermitSummary, RegisteredSite], object]
    who: str = "official"
    """A key of the rule set's [permit_parties]."""
    takes: tuple[str, ...] = ()
    """The fields of an entry, beyond its day, its official and its text."""
    needs: tuple[str, ...] = ()
    can_be_appealed: bool = False


def _while_in_effect(*steps: StepKind) -> Callable[[PermitSummary, RegisteredSite], bool]:
    return lambda permit, site: permit.has(*steps)


def _has_permit(permit: PermitSummary, site: RegisteredSite) -> bool:
    """One that has expired is still to be extended, revoked or terminated."""
    return permit.permit_state in (PermitState.ACTIVE, PermitState.EXPIRED)


def _may_inspect(permit: PermitSummary, site: RegisteredSite) -> bool:
    is_open = permit.permit_state not in (PermitState.NO_PERMIT, PermitState.TERMINATED)
    return (
        is_open
        or permit.is_under_enforcement
        or not (site.review_status or permit.has(StepKind.ISSUE))
    )


def _may_grant_variance(permit: PermitSummary, site: RegisteredSite) -> bool:
    outcomes = (entry.outcome for entry in permit.entries if entry.outcome)
    return bool(permit.appeals) or any(
        outcome is not AppealOutcome.WITHDRAWN for outcome in outcomes
    )


def _is_unpaid(permit: PermitSummary, site: RegisteredSite) -> bool:
    return permit.costs.owed > 0 and (
        permit.costs.pay_by is None or permit.costs.pay_by < permit.day
    )


def appealable_entries(permit: PermitSummary) -> list[PermitEntry]:
    """Returns the orders and decisions so far that can be appealed to the board."""
    return [entry for entry in permit.entries if STEP_SPECS[entry.step].can_be_appealed]


def stop_work_grounds(permit: PermitSummary) -> list[StopWorkGround]:
    """Returns the grounds on which work can be stopped.

    With no permit there is no approved plan to follow, and no condition to meet.
    """
    has_none = permit.permit_state in (PermitState.NO_PERMIT, PermitState.TERMINATED)
    return [StopWorkGround.UNLAWFUL_WORK] if has_none else list(StopWorkGround)


UNTIL, AMOUNT = ("until",), ("amount",)
STEP_SPECS = {
    StepKind.ISSUE: StepSpec(
        lambda permit, site: (
            permit.permit_state is PermitState.NO_PERMIT and site.review_status in MAY_BE_ISSUED
        ),
        takes=UNTIL,
        can_be_appealed=True,
    ),
    StepKind.INSPECTION: StepSpec(_may_inspect),
    StepKind.AMENDMENT_REQUIRED: StepSpec(_has_permit, takes=UNTIL, can_be_appealed=True),
    StepKind.AMENDMENT: StepSpec(
        lambda permit, site: (
            _has_permit(permit, site) or permit.permit_state is PermitState.REVOKED
        ),
        can_be_appealed=True,
    ),
    StepKind.EXTENSION: StepSpec(_has_permit, takes=UNTIL, needs=UNTIL, can_be_appealed=True),
    StepKind.NOTICE_TO_CEASE: StepSpec(
        lambda permit, site: permit.permit_state is PermitState.NO_PERMIT,
        "official_or_designee",
        can_be_appealed=True,
    ),
    StepKind.STOP_WORK: StepSpec(
        lambda permit, site: not permit.has(StepKind.STOP_WORK),
        takes=("ground",),
        needs=("ground",),
        can_be_appealed=True,
    ),
    StepKind.STOP_WORK_RETRACTED: StepSpec(
        _while_in_effect(StepKind.STOP_WORK), "official_or_board", can_be_appealed=True
    ),
    StepKind.REVOCATION: StepSpec(_has_permit, can_be_appealed=True),
    StepKind.REVOCATION_RETRACTED: StepSpec(
        _while_in_effect(StepKind.REVOCATION), "official_or_board", can_be_appealed=True
    ),
    StepKind.NOTICE_OF_INTENT: StepSpec(
        _while_in_effect(StepKind.STOP_WORK), takes=UNTIL, can_be_appealed=True
    ),
    StepKind.WORK_DONE: StepSpec(
        _while_in_effect(StepKind.NOTICE_OF_INTENT), "official_or_designee", AMOUNT, AMOUNT
    ),
    StepKind.BILL: StepSpec(
        lambda permit, site: permit.costs.unbilled,
        "village",
        ("until", "interest_percent"),
        can_be_appealed=True,
    ),
    StepKind.PAYMENT: StepSpec(
        lambda permit, site: permit.costs.owed, "responsible_party", AMOUNT, AMOUNT
    ),
    StepKind.TAX_ROLL: StepSpec(_is_unpaid, "clerk", AMOUNT),
    StepKind.CEASE_AND_DESIST: StepSpec(
        _while_in_effect(StepKind.STOP_WORK, StepKind.NOTICE_TO_CEASE)
    ),
    StepKind.INJUNCTION: StepSpec(lambda permit, site: True, "village"),
    StepKind.COURT_ORDER: StepSpec(
        _while_in_effect(StepKind.CEASE_AND_DESIST, StepKind.INJUNCTION), "court"
    ),
    StepKind.REFERRAL_CLOSED: StepSpec(
        _while_in_effect(StepKind.CEASE_AND_DESIST, StepKind.INJUNCTION), "attorney"
    ),
    StepKind.APPEAL: StepSpec(
        lambda permit, site: appealable_entries(permit) or site.decided, "aggrieved", ("about",)
    ),
    StepKind.APPEAL_OUTCOME: StepSpec(
        lambda permit, site: permit.appeals, "board_of_appeals", ("about", "outcome"), ("outcome",)
    ),
    StepKind.VARIANCE: StepSpec(_may_grant_variance, "board_of_appeals"),
    StepKind.TERMINATION_REQUEST: StepSpec(
        lambda permit, site: (
            _has_permit(permit, site) and not permit.has(StepKind.TERMINATION_REQUEST)
        ),
        "responsible_party",
    ),
    StepKind.TERMINATION_DECLINED: StepSpec(
        _while_in_effect(StepKind.TERMINATION_REQUEST), can_be_appealed=True
    ),
    StepKind.TERMINATION: StepSpec(
        lambda permit, site: _has_permit(permit, site) and permit.has(StepKind.TERMINATION_REQUEST),
        can_be_appealed=True,
    ),
}


@dataclass(frozen=True)
class NextStep:
    """A step, with its clause and the title of whoever may take it."""

    step: StepKind
    rule: Clause
    who: str

    @property
    def sentence(self) -> str:
        """The step, its clause and who takes it, in one sentence."""
        return message(
            "{step}, {clause}: by {who}.",
            step=self.rule.title,
            clause=self.rule.clause,
            who=self.who,
        )


def describe_step(step: StepKind, rules: Rules) -> NextStep:
    """Returns a step in the words of the rule set."""
    return NextStep(
        step, rules.permit_steps[step], rules.permit_parties[STEP_SPECS[step].who].title
    )


def next_steps(permit: PermitSummary, site: RegisteredSite, rules: Rules) -> list[NextStep]:
    """Returns the steps that the ordinance allows, in the order of `StepKind`."""
    return [
        describe_step(step, rules) for step in StepKind if STEP_SPECS[step].is_allowed(permit, site)
    ]
