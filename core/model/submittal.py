"""Everything that a plan file holds."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

from .methods import Methods
from .paperwork import Paperwork
from .plan import Plan
from .rules import Rules


@dataclass(frozen=True)
class Submittal:
    path: Path
    plan: Plan
    paperwork: Paperwork
    rules: Rules
    has_usgs_map: bool

    @property
    def file_sha256(self) -> str:
        """Empty while the file is being edited."""
        return self.plan.sources[0].file_sha256

    @property
    def data_sha256(self) -> str:
        """Of what it holds, so the same for a copy that was merely saved again."""
        layers = [(source.parameter, source.data_sha256) for source in self.plan.sources]
        answers = self.plan.answers
        triggers = sorted(trigger.value for trigger in answers.other_triggers)
        terms = replace(answers, other_triggers=frozenset()), triggers, self.plan.settings
        held: list[object] = [layers, terms, self.paperwork, self.rules.changes]
        methods = self.plan.methods
        if self.plan.periods or methods != Methods():
            chosen = replace(methods, confirmed=frozenset()), sorted(methods.confirmed)
            held += [self.plan.periods, chosen]
        return hashlib.sha256(repr(tuple(held)).encode()).hexdigest()
