"""On the real desktop: the time slider, on the sample site with its fence a month late."""

from datetime import date, timedelta

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest

from support.plans import sql

Key = Qt.Key


def main(desktop):
    desktop.choose("erosion_sample")
    panel, canvas = desktop.panel.designer, desktop.iface.mapCanvas()
    session, time = panel.session, panel.check.time
    late = date(date.today().year + 1, 6, 12)
    sql(str(session.plan.path), f"UPDATE control_lines SET date_in = '{late}'")
    desktop.click(panel.check.check)
    desktop.rest()
    desktop.messages()
    assert (desktop.window.width(), desktop.window.height()) == (1366, 768)
    assert time.map is None

    def project():
        layers = session.project.mapLayers().values()
        return {(e.id(), e.source(), e in canvas.layers()) for e in layers}

    def drawn():
        return {layer.name() for layer in time.map.layers}

    before, items, plain = project(), len(canvas.scene().items()), canvas.grab().toImage()
    stages = session.checked.review.timeline.stages
    QTest.keyClick(time.slider, Key.Key_Right)
    assert time.day == stages[0].span.starts + timedelta(1)
    assert time.on_map.isChecked()
    assert canvas.grab().toImage() != plain
    assert {"stage_covers", "uncaught"} <= drawn()
    assert "bmp_lines" not in drawn()

    QTest.keyClick(time.slider, Key.Key_PageUp)
    assert time.day == stages[1].span.starts
    assert time.stage.text() == f"Stage 2 of {len(stages)}: {stages[1].stage.name}"
    assert f"Uncaught: {stages[1].uncaught_acres:.2f} acre" in time.figures.text()
    time.date.setDate(late)
    assert time.day == late
    assert "bmp_lines" in drawn()
    QTest.keyClick(time.slider, Key.Key_End)
    assert f"{sum(each.tons for each in stages):,.2f} so far" in time.figures.text()

    findings = panel.check.findings
    rows = map(findings.item, range(findings.count()))
    item = next(each for each in rows if "These go in later" in each.text())
    findings.setCurrentItem(item)
    QTest.keyClick(findings, Key.Key_Return)
    assert time.day == stages[0].span.starts

    panel.tabs.setCurrentWidget(panel.layers)
    assert time.map is None
    desktop.wait_until(lambda: len(canvas.scene().items()) == items)
    assert project() == before
    panel.tabs.setCurrentWidget(panel.check)
    assert time.map is not None
    session.close()
    assert time.map is None
