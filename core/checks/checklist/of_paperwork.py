"""Proofs from a plan's facts, contacts, sources and schedule."""

from collections.abc import Iterator

from ... import wording
from ...measure.controls import controls_of
from ...model.paperwork import ACTIVITIES, FACTS, PARTY_TITLES, Party
from ...model.topics import EXISTING_DEM, PROPOSED_DEM, TITLES, TOPICS
from ...text import joined, say
from .evidence import Action, Case, Part, Proof, edit_controls, lacking

PROJECT, CONTACTS, SCHEDULE, SOURCES = "project", "contacts", "schedule", "sources"


def fill_in_project(text: str) -> Part:
    return lacking(text, Action.FILL_IN, PROJECT, say("Fill in the project's details"))


def drafted(case: Case) -> Iterator[Part]:
    yield Part(say("Every map has a north arrow and a graphic scale."))


def fact(key: str) -> Proof:
    def prove(case: Case) -> Iterator[Part]:
        if value := case.paperwork.fact(key):
            yield Part(say("{what}: {value}.", what=FACTS[key], value=value))
        else:
            text = say("{what}: not stated.", what=FACTS[key])
            yield fill_in_project(text)

    return prove


def contact(party: Party, *needed: str) -> Proof:
    """Besides the fields that are named, it takes a firm or a person."""

    def prove(case: Case) -> Iterator[Part]:
        found, who = case.paperwork.contact(party), PARTY_TITLES[party]
        if blank := found.lacks(*needed, *(() if found.company else {"name"} - {*needed})):
            text = say("{who}: no {fields}.", who=who, fields=blank)
            yield lacking(text, Action.FILL_IN, CONTACTS, say("Fill in the contacts"))
        else:
            name = ", ".join(filter(None, (found.company, found.name)))
            yield Part(say("{what}: {value}.", what=who, value=name))

    return prove


def answered_in(statements: tuple[str, ...]) -> Proof:
    def prove(case: Case) -> Iterator[Part]:
        if any(map(case.paperwork.statement, statements)):
            yield Part(say("The narrative has a statement on all the guiding principles."))

    return prove


def sources(*, with_design: bool) -> Proof:
    def prove(case: Case) -> Iterator[Part]:
        plan = case.plan
        keys = [t.key for t in TOPICS.values() if plan.playing(t.role) and not t.is_design]
        keys += [EXISTING_DEM] * bool(plan.existing)
        keys += [PROPOSED_DEM] * bool(plan.proposed and with_design)
        cited = {key: case.paperwork.provenance(key) for key in keys}
        if blank := [key for key, each in cited.items() if not (each.source and each.dated)]:
            layers = joined((wording.uncapitalized(TITLES[key]) for key in blank), "; ")
            text = say("The source or its date is missing for: {layers}.", layers=layers)
            yield lacking(text, Action.FILL_IN, SOURCES, say("Fill in the sources"))
        else:
            yield Part(say("Every layer has its source and date."))

    return prove


def schedule(*activities: str) -> Proof:
    def prove(case: Case) -> Iterator[Part]:
        tasks, step = (
            case.paperwork.schedule,
            (Action.FILL_IN, SCHEDULE, say("Fill in the schedule")),
        )
        if not tasks:
            yield lacking(say("There is no schedule."), *step)
            return
        absent = [ACTIVITIES[a] for a in activities if all(task.activity != a for task in tasks)]
        undated = [t.title for t in tasks if not (t.start and t.end and t.start <= t.end)]
        if absent:
            names = joined(map(wording.uncapitalized, absent), "; ")
            yield lacking(say("The schedule leaves out: {steps}.", steps=names), *step)
        if undated:
            text = say(
                "Dates are missing or out of order for: {steps}.", steps=joined(undated, "; ")
            )
            yield lacking(text, *step)
        if not (absent or undated):
            yield Part(
                say(
                    "The schedule runs from {start} to {end}.",
                    start=min(task.start for task in tasks if task.start).isoformat(),
                    end=max(task.end for task in tasks if task.end).isoformat(),
                )
            )

    return prove


def control_dates(case: Case) -> Iterator[Part]:
    controls, undated = controls_of(case.plan), []
    for control in controls:
        date_in, date_out = map(control.feature.details.get, ("date_in", "date_out"))
        if not date_in or (date_out < date_in if date_out else not control.type.is_permanent):
            undated.append(control.tag)
    if undated:
        text = say("Dates are missing or out of order for: {steps}.", steps=", ".join(undated))
        yield edit_controls(text)
    elif controls:
        yield Part(say("Every control has its dates."))
