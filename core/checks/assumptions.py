"""The layers that a job need not give, and the passes that assume that nothing is in them.

Most jobs have no culvert, woodland or inlet, so a pass does not wait for an empty layer of each. It
says what it assumes instead.
"""

from collections.abc import Iterable
from dataclasses import replace

from ..analysis.linear_work import CHANNEL_ROLES
from ..model.columns import DATE_IN, DATE_OUT
from ..model.findings import Finding, PermitDetermination, PermitStatus, Status
from ..model.plan import Plan
from ..model.roles import OPENING_ROLES, PIPE_ROLES, WORK_ROLES, Role
from ..text import joined, message

# Any of these may show work outside the limits.
WORK = (*WORK_ROLES, Role.ARMORED, Role.STRUCTURES, Role.LAND_COVER, Role.WOODLAND, Role.CONTROLS)
# By the key of a rule. A trigger passes when it does not apply.
ASSUMED_BY_TRIGGER = {
    "area_trigger": WORK,
    "earthwork_trigger": (*WORK_ROLES, Role.STRUCTURES, Role.CONTROLS),
    "utility_trigger": (*PIPE_ROLES, Role.DITCHES, Role.CONTROLS),
    "water_trigger": WORK,
}
ASSUMED_BY_CHECK = {
    "limits_shown": WORK,
    "sensitive_ground": WORK,
    # The land cover may show a wetland, and the controls a swale or a pond.
    "stockpile_setback": (Role.STOCKPILES, Role.LAND_COVER, Role.CONTROLS),
    "stockpile_flow": (*OPENING_ROLES, Role.CONTROLS),
    "offsite_runoff": CHANNEL_ROLES,
    "channel_flow": (*CHANNEL_ROLES, *OPENING_ROLES),
    "channel_mat": CHANNEL_ROLES,
    "inlet_protection": OPENING_ROLES,
    "outlet_protection": (Role.CULVERTS,),
}

# These count days. Any that follows runoff does too, once a feature has dates of its own.
ON_THE_SCHEDULE = (
    *("controls_first", "controls_removed", "final_cover", "cropland_cover", "exposure"),
    *("idle_ground", "idle_pile", "sediment_discharge", "sediment_explanation"),
)
ON_ANY_DAY = (
    *("limits_shown", "sensitive_ground", "stockpile_setback", "control_location", "upland_soil"),
    *("control_details", "runoff_coefficient", "existing_runoff", "proposed_runoff"),
)
ASSUMED_SCHEDULE = message("This rests on an assumed schedule: confirm it, or give the job's own.")


def finding_with_assumption(finding: Finding, plan: Plan) -> Finding:
    """Returns a finding that says, if it is a pass, which missing layers it takes to be empty.

    It also says if it rests on a typical schedule that the designer has not confirmed.
    """
    if _rests_on_assumed_schedule(finding, plan):
        finding = replace(finding, summary=joined([finding.summary, ASSUMED_SCHEDULE]))
    if finding.status not in (Status.MET, Status.NOT_APPLICABLE):
        return finding
    if finding.rule_key == "sensitive_ground" and finding.status is Status.NOT_APPLICABLE:
        # There is none for any work to reach.
        return _stating(finding, plan, [Role.LAND_COVER] * finding.key.endswith("/wetlands"))
    return _stating(finding, plan, ASSUMED_BY_CHECK.get(finding.rule_key, ()))


def permit_with_assumptions(permit: PermitDetermination, plan: Plan) -> PermitDetermination:
    """Returns the verdict, saying the same of each trigger that it rules out, and of the whole."""
    triggers = tuple(
        _stating(each, plan, ASSUMED_BY_TRIGGER.get(each.rule_key, ()))
        if each.status is Status.NOT_APPLICABLE
        else each
        for each in permit.triggers
    )
    is_spared = permit.status in (PermitStatus.NO_TRIGGER_MET, PermitStatus.EXEMPT)
    remark = _assumption(plan, WORK) if is_spared else ""
    return replace(permit, triggers=triggers, remarks=(*filter(None, [remark]), *permit.remarks))


def _rests_on_assumed_schedule(finding: Finding, plan: Plan) -> bool:
    if finding.is_question or not any(task.is_assumed for task in plan.tasks or ()):
        return False
    if finding.spans or finding.rule_key in ON_THE_SCHEDULE:
        return finding.status not in (Status.NOT_CHECKED, Status.NOT_APPLICABLE)
    is_dated = any(each.detail(DATE_IN) or each.detail(DATE_OUT) for each in plan.features)
    return is_dated and finding.status is Status.MET and finding.rule_key not in ON_ANY_DAY


def _stating(finding: Finding, plan: Plan, roles: Iterable[Role]) -> Finding:
    sentence = _assumption(plan, roles)
    return replace(finding, summary=joined([finding.summary, sentence])) if sentence else finding


def _assumption(plan: Plan, roles: Iterable[Role]) -> str:
    if not (names := [role.value for role in plan.not_given(roles)]):
        return ""
    return message(
        "This assumes that nothing in the layers that were not given would change it: {layers}.",
        layers=joined(names, "; "),
    )
