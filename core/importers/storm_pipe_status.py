"""Settles whether a storm pipe with a blank status is the job's own, or is there already."""

from dataclasses import replace

import shapely

from .. import wording
from ..model.columns import ASSUMED_STATUS, DATE_IN, PHASE, STATUS, STORM_PIPE_STATUS, UNSTATED
from ..model.grounds import Condition
from ..model.notes import Notes
from ..model.plan import Feature, combined_shape
from ..model.roles import FeatureKind

JOINED_FT = 5
MAX_NAMED = 10


def with_storm_pipe_status(features: list[Feature], notes: Notes) -> list[Feature]:
    """Gives each such pipe a status by where it lies, and says so in the notes.

    One on the site that nothing shows to be new carries runoff on every ground, and may be work.
    """

    def of(kind: FeatureKind) -> list[Feature]:
        return [each for each in features if each.kind is kind]

    if not (
        blank := [each for each in of(FeatureKind.STORM_PIPE) if not each.detail(STORM_PIPE_STATUS)]
    ):
        return features
    limits = combined_shape(of(FeatureKind.DISTURBANCE))
    site = combined_shape(of(FeatureKind.SITE)) | limits
    new_inlets = combined_shape(e for e in of(FeatureKind.INLET) if e.only_in is Condition.PROPOSED)
    old_inlets = combined_shape(e for e in of(FeatureKind.INLET) if e.only_in is None)
    on_site = combined_shape(each for each in blank if each.geometry.intersects(site))
    # With no work drawn, a sewer that serves existing inlets is as likely to be there already.
    is_old_sewer = not new_inlets and old_inlets.dwithin(on_site, JOINED_FT)
    work = limits or (shapely.Polygon() if is_old_sewer else site)

    def status_of(pipe: Feature) -> str:
        line = pipe.geometry
        is_dated = pipe.detail(DATE_IN) or pipe.detail(PHASE)
        is_in_work = (line & work).length >= line.length / 2
        if is_dated or is_in_work or new_inlets.dwithin(line, JOINED_FT):
            return "proposed"
        return UNSTATED if line.intersects(site) else "existing"

    statuses = {id(pipe): status_of(pipe) for pipe in blank}
    if new := [pipe.name for pipe in blank if statuses[id(pipe)] == "proposed"]:
        notes.assume(
            "These storm pipes have no status, and are new since they lie in the work: {names}.",
            names=wording.listed(wording.first_few(new, MAX_NAMED)),
        )
    if "existing" in statuses.values():
        notes.assume("Storm pipes off the site that have no status are there already.")
    return [_with_status(f, statuses[id(f)]) if id(f) in statuses else f for f in features]


def _with_status(pipe: Feature, status: str) -> Feature:
    details = {**pipe.details, STATUS.name: status, ASSUMED_STATUS: True}
    only_in = Condition.PROPOSED if status == "proposed" else None
    return replace(pipe, details=details, only_in=only_in)
