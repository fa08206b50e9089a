"""Whether the practices that a soil-loss schedule takes credit for are drawn."""

from dataclasses import replace

import shapely

from .. import wording
from ..measure.protection.protection import Protection
from ..measure.soil_loss.drawn import CONDITIONS
from ..measure.soil_loss.schedule import Span, word_for
from ..measure.soil_loss.usle import Calculation, Slope
from ..model.clauses import Threshold
from ..text import say


def undrawn_credit(calculation: Calculation, protection: Protection, rule: Threshold) -> str:
    """Blank if it is within the limit with no more than the controls on its slopes' paths."""
    spans = tuple(_as_drawn(span, calculation, protection) for span in calculation.spans)
    if rule.holds(tons := replace(calculation, spans=spans).discharge_tons):
        return ""
    credited = (
        wording.uncapitalized(word_for(span.practice))
        for span, drawn in zip(calculation.spans, spans, strict=True)
        if span.practice and drawn is not span
    )
    return say(
        "The schedule credits a practice ({practices}) that is not drawn on that runoff's path. "
        "What is drawn would give {tons}.",
        practices=wording.listed(dict.fromkeys(credited)),
        tons=rule.show(tons),
    )


def _as_drawn(span: Span, calculation: Calculation, protection: Protection) -> Span:
    """With the best practice on the path, where that is less than the one credited."""
    if span.practice is None:
        return span
    keys = _passed(calculation.slope_of(span), calculation, protection)
    table = protection.factors["practices"]
    there = (table[key] for key in sorted(keys) if key in table)
    best = max(there, key=lambda practice: practice["efficiency"], default=None)
    if span.practice.key in keys or (best and best["efficiency"] >= span.efficiency):
        return span
    return replace(span, practice=best)


def _passed(slope: Slope, calculation: Calculation, protection: Protection) -> set[str]:
    """The types of control that its runoff passes, on its own ground."""
    if slope.line is None:
        return {control.type_key for control in protection.controls}
    ground = next(ground for ground, each in calculation.slopes.items() if each is slope)
    own = (each for each in protection.routes if each.terrain.condition is CONDITIONS[ground])
    routes = next(own, protection.routes[-1])
    top = routes.terrain.grid.cells_at(shapely.get_coordinates(slope.line))[0]
    return routes.types_passed(int(top))
