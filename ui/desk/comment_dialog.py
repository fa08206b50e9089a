"""Adds a comment of the engineer's own."""

from dataclasses import replace

import shapely
from qgis.core import Qgis

from ...core.checks.desk.amending import with_comment
from ...core.checks.desk.comments import place_words
from ...core.errors import InputError
from ...core.model.casefile import Casefile, Comment
from ...core.text import say
from ...gis.crossing import Crossing
from .dialog import DeskDialog


class CommentDialog(DeskDialog):
    FORM = "desk_comment"
    CHANGES_FINDINGS = False

    def amended(self, casefile: Casefile) -> Casefile:
        if not (text := self.comment.toPlainText().strip()):
            raise InputError(say("The comment is blank: write it."))
        subject, remedy = self.subject.text().strip(), self.remedy.text().strip()
        comment = Comment(0, "", self.clause.text().strip(), subject, text, remedy=remedy)
        if self.on_map.isChecked() and (done := self.sitting.done):
            canvas, plan = self.sitting.iface.mapCanvas(), done.overlay.submittal.plan
            wkt = canvas.mapSettings().destinationCrs().toWkt(Qgis.CrsWktVariant.Preferred)
            crossing = Crossing(plan.frame, wkt, self.sitting.project.transformContext())
            point = crossing.inward(shapely.Point(canvas.center().x(), canvas.center().y()))
            comment = replace(comment, point=point, place=place_words(point, plan.site))
        return with_comment(casefile, comment)
