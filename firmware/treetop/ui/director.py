"""Hands each gesture to the current scene, and follows where it leads."""

from treetop.controls import Gesture
from treetop.play.preferences import LANGUAGE
from treetop.play.table import Table
from treetop.ui.frame import Frame, Screen
from treetop.ui.rig import Rig
from treetop.ui.scenes.main_menu import GamesMenu, main_menu
from treetop.ui.scenes.options import language_menu
from treetop.ui.scenes.scene import Outcome, RefusedError, Route, Scene
from treetop.ui.sounds import REFUSAL, Cue

NOTICE_SECONDS = 1.5


class Director:
    def __init__(self, table: Table, rig: Rig, now: float) -> None:
        self._table = table
        self._rig = rig
        self.scene = self._scene_for("menu" if table.running else "games", now)
        if not table.preferences.text(LANGUAGE.key):
            self.scene = language_menu(table, then=self.scene, back=None)
        self._refusal: Cue | None = None
        self._notice: Screen | None = None
        self._notice_until = now

    def handle(self, gesture: Gesture, now: float) -> None:
        if gesture.kind == "release":
            if gesture.seat:
                self.open(self.scene.release(gesture.seat, now), now)
            return
        self._notice = None
        if gesture.button == "back" and gesture.kind == "hold" and not gesture.crowded:
            self.open("menu", now)
            return
        try:
            self.open(self.scene.handle(gesture, now), now)
        except RefusedError as refusal:
            self.open(refusal.notice, now)
            self._refusal = Cue(now, REFUSAL)

    def tick(self, now: float) -> None:
        self.open(self.scene.tick(now), now)

    def busy(self, now: float) -> bool:
        return self.scene.busy(now) or (self._notice is not None and now < self._notice_until)

    def frame(self, now: float) -> Frame:
        frame = self.scene.frame(now)
        noticed = now < self._notice_until and not frame.secret
        cue = max(filter(None, (frame.cue, self.scene.cue, self._refusal)), default=None)
        return frame._replace(overlay=self._notice if noticed else None, cue=cue)

    def open(self, outcome: Outcome, now: float, seconds: float = NOTICE_SECONDS) -> None:
        """Go to a scene, or show a notice for some seconds."""
        if isinstance(outcome, Screen):
            self._notice, self._notice_until = outcome, now + seconds
        elif outcome:
            self.scene.leave()
            self.scene = outcome if isinstance(outcome, Scene) else self._scene_for(outcome, now)
            self._notice = None

    def _scene_for(self, route: Route, now: float) -> Scene:
        if route == "games":
            return GamesMenu(self._table)
        if route == "menu" or (route == "play" and not self._table.running):
            return main_menu(self._table, self._rig)
        from treetop.ui.routes import scene_for  # not needed for the first frame

        return scene_for(route, self._table, self._rig, now)
