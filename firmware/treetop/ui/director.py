"""Hands each gesture to the current scene, and follows where it leads."""

from treetop.controls import Gesture
from treetop.play.partreesi import PartreesiMatch
from treetop.play.table import Table
from treetop.play.treetop import TreetopMatch
from treetop.ui.frame import Frame, Screen
from treetop.ui.scenes.join import Join
from treetop.ui.scenes.main_menu import games_menu, main_menu
from treetop.ui.scenes.partreesi import PartreesiScene
from treetop.ui.scenes.plain_die import PlainDieScene
from treetop.ui.scenes.scene import Outcome, RefusedError, Route, Scene
from treetop.ui.scenes.treetop import TreetopScene

NOTICE_SECONDS = 1.5


class Director:
    def __init__(self, table: Table, now: float) -> None:
        self._table = table
        self._scene = self._open("menu" if table.running else "games", now)
        self._notice: Screen | None = None
        self._notice_until = now

    def handle(self, gesture: Gesture, now: float) -> None:
        if gesture.kind == "release":
            if gesture.seat:
                self._follow(self._scene.release(gesture.seat, now), now)
            return
        self._notice = None
        if gesture.button == "back" and gesture.kind == "hold" and not gesture.crowded:
            self._follow("menu", now)
            return
        try:
            self._follow(self._scene.handle(gesture, now), now)
        except RefusedError as refusal:
            self._follow(refusal.notice, now)

    def tick(self, now: float) -> None:
        self._follow(self._scene.tick(now), now)

    def busy(self, now: float) -> bool:
        return self._scene.busy(now) or (self._notice is not None and now < self._notice_until)

    def frame(self, now: float) -> Frame:
        frame = self._scene.frame(now)
        if self._notice and now < self._notice_until and not frame.secret:
            return frame._replace(overlay=self._notice)
        return frame

    def _follow(self, outcome: Outcome, now: float) -> None:
        if isinstance(outcome, Screen):
            self._notice, self._notice_until = outcome, now + NOTICE_SECONDS
        elif outcome:
            self._scene = outcome if isinstance(outcome, Scene) else self._open(outcome, now)
            self._notice = None

    def _open(self, route: Route, now: float) -> Scene:
        table = self._table
        match route:
            case "games":
                return games_menu(table)
            case "join":
                return Join(table)
            case "die":
                return PlainDieScene(table.plain_die(), now)
            case "play" if isinstance(table.running, TreetopMatch):
                return TreetopScene(table, table.running, now)
            case "play" if isinstance(table.running, PartreesiMatch):
                return PartreesiScene(table, table.running, now)
        return main_menu(table)
