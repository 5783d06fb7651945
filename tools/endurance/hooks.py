"""Stands between the real SQLite library and the operating system, through ctypes.

Files are watched through the unix VFS's table of system calls. `fsync` is not in that table, so
each file's `xSync` is wrapped as well. Python's own calls on directories are patched.
"""

import _sqlite3
import ctypes
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from ctypes import CFUNCTYPE, c_char_p, c_int, c_int64, c_size_t, c_ssize_t, c_void_p
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple
from unittest.mock import patch

Kind = Literal["create", "open", "write", "truncate", "sync", "unlink", "rename", "mkdir"]


class Operation(NamedTuple):
    kind: Kind  # "open" is of an existing file, for writing
    path: Path
    offset: int = 0  # or the new length
    data: bytes = b""


#: Sees each operation before it happens. Returns an errno to fail it with, or 0.
Handler = Callable[[Operation], int]

_IOERR_FSYNC = 1034
_X_SYNC, _METHOD_SLOTS = 5, 19  # in struct sqlite3_io_methods


class _Vfs(ctypes.Structure):
    _fields_ = (
        ("sizes", c_int * 3),
        ("links", c_void_p * 3),
        ("xOpen", c_void_p),
        ("others", c_void_p * 12),
        ("xSetSystemCall", CFUNCTYPE(c_int, c_void_p, c_char_p, c_void_p)),
        ("xGetSystemCall", CFUNCTYPE(c_void_p, c_void_p, c_char_p)),
    )


def _path_of(descriptor: int) -> Path:
    return Path(f"/proc/self/fd/{descriptor}").readlink()


def _opening(name: bytes, flags: int, _mode: int) -> Operation | None:
    path = Path(os.fsdecode(name))
    if flags & os.O_CREAT and not path.exists():
        return Operation("create", path)
    return Operation("open", path) if flags & os.O_RDWR else None


def _writing(descriptor: int, data: int, size: int, offset: int | None = None) -> Operation:
    offset = os.lseek(descriptor, 0, os.SEEK_CUR) if offset is None else offset
    return Operation("write", _path_of(descriptor), offset, ctypes.string_at(data, size))


_SYSTEM_CALLS: dict[bytes, tuple[tuple[Any, ...], Callable[..., Operation | None]]] = {
    b"open": ((c_int, c_char_p, c_int, c_int), _opening),
    b"write": ((c_ssize_t, c_int, c_void_p, c_size_t), _writing),
    b"pwrite": ((c_ssize_t, c_int, c_void_p, c_size_t, c_int64), _writing),
    b"pwrite64": ((c_ssize_t, c_int, c_void_p, c_size_t, c_int64), _writing),
    b"ftruncate": ((c_int, c_int, c_int64), lambda fd, n: Operation("truncate", _path_of(fd), n)),
    b"unlink": ((c_int, c_char_p), lambda name: Operation("unlink", Path(os.fsdecode(name)))),
    # SQLite opens a file's directory only in order to sync it.
    b"openDirectory": (
        (c_int, c_char_p, c_void_p),
        lambda name, _: Operation("sync", Path(os.fsdecode(name)).parent),
    ),
}


class _Hooks:
    """Lives as long as the process, since open files keep pointers into it."""

    def __init__(self) -> None:
        self.handler: Handler | None = None
        library = ctypes.CDLL(getattr(_sqlite3, "__file__", None))
        library.sqlite3_vfs_find.restype = c_void_p
        self._address = library.sqlite3_vfs_find(None)
        self._vfs = _Vfs.from_address(self._address)
        self._paths: dict[int, Path] = {}
        self._tables: dict[int, tuple[Any, Any]] = {}
        self._calls = {
            name: (real, self._wrap_call(real, *_SYSTEM_CALLS[name]))
            for name in _SYSTEM_CALLS
            if (real := self._vfs.xGetSystemCall(self._address, name))
        }
        signature = CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p, c_int, c_void_p)
        self._real_open, self._our_open = signature(self._vfs.xOpen), signature(self._open)

    def switch(self, handler: Handler | None) -> None:
        self.handler = handler
        self._vfs.xOpen = ctypes.cast(self._our_open if handler else self._real_open, c_void_p)
        for name, (real, ours) in self._calls.items():
            self._vfs.xSetSystemCall(self._address, name, ours if handler else real)

    def refusal(self, operation: Operation | None) -> int:
        return self.handler(operation) if self.handler and operation else 0

    def _wrap_call(self, address: int, types: Any, describe: Callable[..., Any]) -> Any:
        signature = CFUNCTYPE(*types, use_errno=True)
        real = signature(address)

        def call(*arguments: Any) -> Any:
            if number := self.refusal(describe(*arguments)):
                ctypes.set_errno(number)
                return -1
            return real(*arguments)

        return signature(call)

    def _open(self, vfs: int, name: int | None, file: int, flags: int, out: int | None) -> int:
        result: int = self._real_open(vfs, name, file, flags, out)
        methods = c_void_p.from_address(file)
        if name and methods.value:
            self._paths[file] = Path(os.fsdecode(ctypes.string_at(name)))
            methods.value = ctypes.addressof(self._table_like(methods.value))
        return result

    def _table_like(self, address: int) -> Any:
        if address not in self._tables:
            table = (c_void_p * _METHOD_SLOTS)(*(c_void_p * _METHOD_SLOTS).from_address(address))
            signature = CFUNCTYPE(c_int, c_void_p, c_int)
            real = signature(table[_X_SYNC] or 0)

            def sync(file: int, flags: int) -> Any:
                refused = self.refusal(Operation("sync", self._paths[file]))
                return _IOERR_FSYNC if refused else real(file, flags)

            ours = signature(sync)
            table[_X_SYNC] = ctypes.cast(ours, c_void_p)
            self._tables[address] = table, ours
        return self._tables[address][0]


_hooks = cache(_Hooks)

_PYTHON_CALLS: dict[str, Callable[..., Operation | None]] = {
    "fsync": lambda descriptor: Operation("sync", _path_of(descriptor)),
    "rename": lambda old, _: Operation("rename", Path(old)) if Path(old).exists() else None,
    "mkdir": lambda name, *_: (
        Operation("mkdir", path) if (path := Path(name)).parent.exists() > path.exists() else None
    ),
}


@contextmanager
def intercepting(root: Path, handler: Handler) -> Iterator[None]:
    """Put `handler` before every change that SQLite or the store makes under `root`."""
    hooks = _hooks()

    def wrapped(real: Callable[..., Any], describe: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any, **options: Any) -> Any:
            if number := hooks.refusal(describe(*arguments)):
                raise OSError(number, os.strerror(number))
            return real(*arguments, **options)

        return call

    with ExitStack() as stack:
        for name, describe in _PYTHON_CALLS.items():
            stack.enter_context(patch.object(os, name, wrapped(getattr(os, name), describe)))
        stack.callback(hooks.switch, None)
        hooks.switch(lambda op: handler(op) if op.path.is_relative_to(root) else 0)
        yield
