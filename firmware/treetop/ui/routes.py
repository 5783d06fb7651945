"""The scenes beyond the first menus."""

from treetop.play.partreesi import PartreesiMatch
from treetop.play.table import Table
from treetop.ui.rig import Rig
from treetop.ui.scenes.lessons import partreesi_lesson, treetop_lesson
from treetop.ui.scenes.partreesi import PartreesiScene
from treetop.ui.scenes.plain_die import PlainDieScene
from treetop.ui.scenes.scene import Route, Scene
from treetop.ui.scenes.scores import ScoresScene
from treetop.ui.scenes.selftest import SelfTest
from treetop.ui.scenes.treetop import TreetopScene


def scene_for(route: Route, table: Table, rig: Rig, now: float) -> Scene:
    match route:
        case "scores":
            return ScoresScene(table)
        case "learn treetop":
            return treetop_lesson(table, now)
        case "learn partreesi":
            return partreesi_lesson(table, now)
        case "selftest":
            return SelfTest(table.settings, rig, now)
        case "die":
            return PlainDieScene(table, now)
    assert table.running
    if isinstance(table.running, PartreesiMatch):
        return PartreesiScene(table, table.running, now)
    return TreetopScene(table, table.running, now)
