"""Runs the box on real time. Buttons, disk and display each get a thread of their own."""

import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from treetop.box import Box
from treetop.panel.board import Board
from treetop.panel.display import Display
from treetop.panel.factory import open_pin_factory
from treetop.panel.wire import open_wire
from treetop.play.table import Luck, Table
from treetop.settings import Settings
from treetop.storage.store import Store

_RETRY_CHECK = 1.0


def run(settings: Settings, data_dir: Path) -> None:
    """Play until SIGTERM or Ctrl-C, then leave the panel dark and silent."""
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(data_dir.absolute())))
        factory = stack.enter_context(closing(open_pin_factory(settings.pins)))
        board = stack.enter_context(closing(Board(settings, factory)))
        wire = partial(open_wire, settings.display)
        display = stack.enter_context(closing(Display(settings.display, wire)))
        table = Table(settings, store, Luck(), tiles="real")
        runner = Runner(Box(table, store, board, display, time.monotonic()))
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: runner.stop())
        sys.setswitchinterval(0.001)  # Drawing must not keep the button thread waiting.
        runner.run()


class Runner:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._stopping = False
        self._failure: BaseException | None = None
        self._step_due = threading.Event()
        self._display_due = threading.Event()
        self._save_due = threading.Event()

    def stop(self) -> None:
        self._stopping = True  # No more than this is safe in a signal handler.

    def run(self) -> None:
        jobs = (self._poll, self._draw, self._save)
        threads = [threading.Thread(target=self._repeat, args=(job,), daemon=True) for job in jobs]
        for thread in threads:
            thread.start()
        self._repeat(self._step)
        self._display_due.set()
        self._save_due.set()
        for thread in threads:
            thread.join()
        self._box.store.pump(float("inf"))
        if self._failure:
            raise self._failure

    def _repeat(self, job: Callable[[], None]) -> None:
        try:
            while not self._stopping:
                job()
        except BaseException as failure:  # A box with a dead thread must not live on.
            self._failure = failure
            self.stop()

    def _step(self) -> None:
        pause = self._box.step(time.monotonic())
        if not self._box.display.up_to_date:
            self._display_due.set()
        if self._box.store.behind:
            self._save_due.set()
        _wait(self._step_due, pause)

    def _poll(self) -> None:
        buttons = self._box.board.buttons
        pause = buttons.poll(time.monotonic())
        if buttons.edges:
            self._step_due.set()
        time.sleep(pause)

    def _draw(self) -> None:
        if not self._box.display.pump(time.monotonic()):
            _wait(self._display_due, _RETRY_CHECK)

    def _save(self) -> None:
        if self._box.display.blacking_out:  # The display-off command goes out first.
            time.sleep(0.001)
        elif self._box.store.pump(time.monotonic()):
            self._step_due.set()
        else:
            _wait(self._save_due, _RETRY_CHECK)


def _wait(event: threading.Event, seconds: float) -> None:
    event.wait(seconds)
    event.clear()
