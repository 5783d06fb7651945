"""The SQLite file: its schema, and every statement that touches it."""

import os
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from treetop.errors import StorageError

FILE_NAME = "treetop.db"
SCHEMA_VERSION = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    secret BLOB NOT NULL UNIQUE,
    started TEXT NOT NULL,
    headers TEXT NOT NULL,
    undo_floor INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    winners TEXT NOT NULL,
    rolls TEXT NOT NULL
);
CREATE TABLE actions (
    game INTEGER NOT NULL REFERENCES games,
    position INTEGER NOT NULL,
    line TEXT NOT NULL,
    decision INTEGER NOT NULL,
    PRIMARY KEY (game, position)
) WITHOUT ROWID;
CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""

_COUNT = re.compile(r"(\w+):([0-9]{1,9})")

Trouble = Literal["damaged", "newer", "full", "unwritable"]


class DatabaseError(StorageError):
    def __init__(self, trouble: Trouble, message: str) -> None:
        super().__init__(message)
        self.trouble = trouble


class Line(NamedTuple):
    text: str
    decision: bool  # a person's decision starts here, so undo may return to it


class SavedGame(NamedTuple):
    secret: bytes
    started: str
    headers: str
    undo_floor: int
    rounds: int
    winners: str  # empty until the game is over
    rolls: str  # how often each face came up, as in "one:3 star:1", so scores need no lines
    lines: tuple[Line, ...] = ()

    @property
    def tally(self) -> dict[str, int]:
        return {face: int(count) for face, count in _COUNT.findall(self.rolls)}

    def header(self, kind: str) -> str:
        """The words of one header line."""
        lines = (line.partition(" ") for line in self.headers.splitlines())
        return next((words for first, _, words in lines if first == kind), "")

    @property
    def record(self) -> list[str]:
        return [*self.headers.splitlines(), *(line.text for line in self.lines)]


_GAME_COLUMNS = "secret, started, headers, undo_floor, rounds, winners, rolls"


class Database:
    """Games are ordered by number, never by time: a Pi has no battery for its clock."""

    def __init__(self, path: Path, *, writable: bool) -> None:
        self.path = path
        self._written: tuple[Line, ...] = ()
        log = _stamp(Path(f"{path}-wal"))
        if log and log.size and not ((main := _stamp(path)) and main.size):
            # SQLite would delete the log, which is all that is left.
            raise DatabaseError("damaged", f"{path} is damaged (only its log is left)")
        if writable and log:
            _refuse_newer(path)
        with self._explaining():
            self._connection = _connect(path) if writable else _connect_to_read(path, bool(log))
        try:
            with self._explaining():
                self._prepare(writable)
        except DatabaseError:
            self.close()
            raise
        self._stamp = _stamp(path)

    @property
    def disturbed(self) -> bool:
        """Whether something else has changed, replaced or removed the file. SQLite would not
        notice, and would go on saving to a log that belongs to nothing."""
        return _stamp(self.path) != self._stamp

    def check(self) -> None:
        """Read the whole file, and raise if it is damaged."""
        with self._explaining():
            if self._connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DataError

    def _prepare(self, writable: bool) -> None:
        (version,) = self._connection.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise DatabaseError("newer", f"{self.path} is from a newer Treetop; upgrade to read it")
        if writable:
            # One sync for each press, and it has reached the card when the commit returns.
            self._connection.execute("PRAGMA synchronous = FULL")
            self._connection.execute("PRAGMA journal_mode = WAL")
        if version == 0:
            if not writable:  # nothing was ever saved
                self._connection.close()
                self._connection = sqlite3.connect(":memory:", check_same_thread=False)
            self._connection.executescript(_SCHEMA)

    def close(self) -> None:
        self._connection.close()

    def preferences(self) -> dict[str, str]:
        with self._explaining():
            rows = self._connection.execute("SELECT key, value FROM preferences")
            return {str(key): str(value) for key, value in rows}

    def latest_number(self) -> int | None:
        with self._explaining():
            number: int | None = self._connection.execute("SELECT max(id) FROM games").fetchone()[0]
            return number

    def games(self) -> Iterator[tuple[int, SavedGame]]:
        """Every game with its number, oldest first and without its lines."""
        with self._explaining():
            query = f"SELECT id, {_GAME_COLUMNS} FROM games ORDER BY id"
            for number, *columns in self._connection.execute(query):
                yield number, _checked(SavedGame(*columns))

    def game(self, number: int) -> SavedGame | None:
        with self._explaining(), self._connection:
            self._connection.execute("BEGIN")  # A box may save between the two queries.
            query = f"SELECT {_GAME_COLUMNS} FROM games WHERE id = ?"
            if not (row := self._connection.execute(query, (number,)).fetchone()):
                return None
            query = "SELECT position, line, decision FROM actions WHERE game = ? ORDER BY position"
            rows = self._connection.execute(query, (number,)).fetchall()
            lines = tuple(Line(str(text), bool(decision)) for _, text, decision in rows)
            game = _checked(SavedGame(*row))._replace(lines=lines)
            in_order = [position for position, _, _ in rows] == list(range(len(rows)))
            if not in_order or not 0 <= game.undo_floor <= len(lines):
                raise sqlite3.DataError
            self._written = lines
            return game

    def write(self, games: Iterable[SavedGame], preferences: Mapping[str, str]) -> None:
        """Store all of it, or none of it."""
        written, self._written = self._written, ()
        with self._explaining(), self._connection:
            for game in games:
                self._write_game(game, _shared_start(written, game.lines))
                written = game.lines
            self._connection.executemany(
                "REPLACE INTO preferences VALUES (?, ?)", preferences.items()
            )
        self._written, self._stamp = written, _stamp(self.path)

    def _write_game(self, game: SavedGame, unchanged: int) -> None:
        execute = self._connection.execute
        execute(
            f"INSERT INTO games ({_GAME_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (secret) DO UPDATE SET undo_floor = excluded.undo_floor, "
            "rounds = excluded.rounds, winners = excluded.winners, rolls = excluded.rolls",
            game[:-1],
        )
        (number,) = execute("SELECT id FROM games WHERE secret = ?", (game.secret,)).fetchone()
        execute("DELETE FROM actions WHERE game = ? AND position >= ?", (number, unchanged))
        self._connection.executemany(
            "INSERT INTO actions VALUES (?, ?, ?, ?)",
            ((number, at, *line) for at, line in enumerate(game.lines[unchanged:], unchanged)),
        )

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            trouble = _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "damaged")
            # SQLite's own words may quote a damaged row, and with it a secret.
            reason = getattr(error, "sqlite_errorname", "unreadable data")
            raise DatabaseError(trouble, f"{self.path} {_WORDS[trouble]} ({reason})") from None


_TROUBLES: dict[int, Trouble] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_BUSY: "unwritable",
    sqlite3.SQLITE_CANTOPEN: "unwritable",
    sqlite3.SQLITE_IOERR: "unwritable",
    sqlite3.SQLITE_LOCKED: "unwritable",
    sqlite3.SQLITE_NOMEM: "unwritable",
    sqlite3.SQLITE_PERM: "unwritable",
    sqlite3.SQLITE_PROTOCOL: "unwritable",
    sqlite3.SQLITE_READONLY: "unwritable",
}
_NO_INDEX = ("SQLITE_CANTOPEN", "SQLITE_IOERR_SHMOPEN", "SQLITE_IOERR_SHMSIZE")
_WORDS = {
    "damaged": "is damaged",
    "full": "cannot grow: the disk is full",
    "unwritable": "cannot be opened or written",
}


class _Stamp(NamedTuple):
    inode: int
    size: int
    changed: int


def _stamp(path: Path) -> _Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return _Stamp(status.st_ino, status.st_size, status.st_mtime_ns)


def _connect(path: Path, options: str = "") -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{options}"
    return sqlite3.connect(uri, uri=True, timeout=1, check_same_thread=False)


def _connect_to_read(path: Path, logged: bool) -> sqlite3.Connection:
    if not logged:  # The file is complete, and can be read where nothing can be written.
        return _connect(path, "immutable=1")
    connection = _connect(path, "mode=ro")
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        connection.close()
        if os.name != "posix" or getattr(error, "sqlite_errorname", "") not in _NO_INDEX:
            raise
        # After a power cut the log needs a new index, and this disk cannot take one. So no box
        # is saving here, and the index can be private and in memory.
        connection = _connect(path, "mode=ro&vfs=unix-none")
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def _refuse_newer(path: Path) -> None:
    """Look without writing: merely closing a writable connection folds the log into the file."""
    try:
        Database(path, writable=False).close()
    except DatabaseError as error:
        if error.trouble == "newer":
            raise


def _checked(game: SavedGame) -> SavedGame:
    if (
        tuple(map(type, game[:-1])) != (bytes, str, str, int, int, str, str)
        or not 0 < len(game.secret) <= 32
    ):
        raise sqlite3.DataError
    return game


def _shared_start(old: tuple[Line, ...], new: tuple[Line, ...]) -> int:
    """How many lines need no writing. Lines never move to a later position, so if one is still
    the same object in the same place, then so is every line before it."""
    count = min(len(old), len(new))
    while count and old[count - 1] is not new[count - 1]:
        count -= 1
    return count
