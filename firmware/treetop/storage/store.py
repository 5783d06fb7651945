"""The box's data directory: loads at power-on, and saves without making the buttons wait."""

import logging
import sqlite3
import threading
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from treetop.errors import RecordError, StorageError
from treetop.games.records import Replay, replay
from treetop.storage.database import FILE_NAME, Database, DatabaseError, SavedGame, Trouble

RETRY_SECONDS = 5.0

log = logging.getLogger(__name__)


class Store:
    """`save` only takes note. `pump` does the writing, and may run on another thread."""

    def __init__(self, directory: Path) -> None:
        self.path = directory / FILE_NAME
        self.preferences: dict[str, str] = {}
        self.unfinished: tuple[SavedGame, Replay] | None = None
        self.trouble: Trouble | None = None  # why saving fails at present
        self.set_aside: Path | None = None  # where a damaged database went
        self._database: Database | None = None
        self._guard = threading.Lock()
        self._games: dict[bytes, SavedGame] = {}
        self._latest: SavedGame | None = None
        self._changed: dict[str, str] = {}
        self._asked = self._done = 0
        self._retry_at = 0.0
        self._lock = _lock_directory(directory)
        self._load()

    @property
    def behind(self) -> bool:
        """Whether something handed to `save` is not on the disk yet."""
        return self._done != self._asked

    def save(self, games: list[SavedGame], preferences: Mapping[str, str]) -> None:
        with self._guard:
            for game in games:
                self._latest = self._games[game.secret] = game
            self._changed.update(preferences)
            self.preferences.update(preferences)
            self._asked += 1

    def pump(self, now: float) -> bool:
        """Write whatever waits. Returns whether it went to the disk."""
        if not self.behind or now < self._retry_at or self.trouble == "newer":
            return False
        with self._guard:
            asked, games, changed = self._asked, self._games, self._changed
            self._games, self._changed = {}, {}
        try:
            self._database = self._database or Database(self.path, writable=True)
            self._database.write(games.values(), changed)
        except DatabaseError as error:
            with self._guard:
                self._games, self._changed = games | self._games, changed | self._changed
            self._retry_at = now + RETRY_SECONDS
            self._fail(error)
            return False
        self._done, self.trouble = asked, None
        return True

    def close(self) -> None:
        self._close_database()
        if self._lock:
            self._lock.close()

    def _load(self) -> None:
        for writable in (True, False):
            try:
                self._database = Database(self.path, writable=writable)
                self._read(self._database)
            except DatabaseError as error:
                self._fail(error)
                if error.trouble in ("full", "unwritable") and self.path.exists():
                    continue
            if not writable:
                self._close_database()
            return

    def _read(self, database: Database) -> None:
        self.preferences = database.preferences()
        number = database.latest_number()
        game = database.game(number) if number else None
        if game and not game.winners:
            try:
                self.unfinished = game, replay(game.record)
            except RecordError as error:
                message = f"{self.path} is damaged at line {error.line} of its last game"
                raise DatabaseError("damaged", message) from None
            self._latest = game

    def _fail(self, error: DatabaseError) -> None:
        if error.trouble != self.trouble:
            log.warning("%s", error)
        self.trouble = error.trouble
        self._close_database()
        if error.trouble == "damaged":
            self._start_afresh()

    def _start_afresh(self) -> None:
        """Set the damaged files aside, and save what is in memory to new ones."""
        names = (self.path.with_name(f"treetop.damaged-{number}.db") for number in count(1))
        target = next(name for name in names if not name.exists())
        try:
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{target}{suffix}")
        except OSError as error:
            log.warning("cannot set %s aside: %s", self.path, error.strerror)
            return
        log.warning("the damaged file is kept as %s", target)
        with self._guard:
            if self._latest:
                self._games.setdefault(self._latest.secret, self._latest)
            self._changed = dict(self.preferences)
            self._asked += 1
        if self.set_aside is None:
            self._retry_at = 0.0
        self.set_aside, self.trouble = target, None

    def _close_database(self) -> None:
        if self._database:
            self._database.close()
            self._database = None


def _lock_directory(directory: Path) -> sqlite3.Connection | None:
    """Keep a second box out. SQLite's lock works on every system, and dies with its process."""
    lock = None
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(directory / "treetop.lock", timeout=0, check_same_thread=False)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except (FileExistsError, NotADirectoryError):
        raise StorageError(f"{directory} is not a directory") from None
    except (OSError, sqlite3.Error) as error:
        if lock:
            lock.close()
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise StorageError(
                f"another Treetop is already using {directory}; stop it, or give another --data-dir"
            ) from None
        return None  # Nothing can be written here, so there is nothing to guard.
    return lock
