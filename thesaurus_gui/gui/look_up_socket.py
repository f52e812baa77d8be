"""How `thesaurus-gui --look-up` reaches a running program. It loads no Qt, which would be slow.

Each program has an entry in a folder that only the user can enter. That is its socket, or on
Windows an empty file with the name of its pipe.
"""

import os
import stat
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Client, Listener
from pathlib import Path
from time import time_ns
from zlib import crc32

LONGEST_REQUEST = 1_000  # characters
_PATIENCE = 2  # seconds
# A program answers only for its own screen, and for the user's folders that it was started with.
_DESKTOP = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "HOME", "XDG_DATA_HOME")


def _private_folder() -> Path:
    """Raises `OSError` if another user could have put a socket there, or could reach ours."""
    parent = os.environ.get("XDG_RUNTIME_DIR") or tempfile.gettempdir()
    user = os.getuid() if os.name == "posix" else 0  # Windows has a temporary folder for each.
    (folder := Path(parent, f"thesaurus-gui-{user}")).mkdir(stat.S_IRWXU, exist_ok=True)
    status = folder.lstat()
    if os.name == "posix" and (status.st_uid != user or status.st_mode & 0o077):
        raise PermissionError(f"{folder} is not private to you")
    return folder


def _desktop() -> str:
    return f"{crc32(ascii([*map(os.environ.get, _DESKTOP)]).encode()):08x}"


def _address(entry: Path) -> str:
    return rf"\\.\pipe\thesaurus-gui-{entry.name}" if os.name == "nt" else str(entry)


def _send(entry: Path, request: bytes) -> bool:
    with Client(_address(entry)) as connection:
        connection.send_bytes(request)
        return connection.poll(_PATIENCE) and not connection.recv_bytes(0)


def ask_running_program(text: str) -> bool:
    """Whether one has taken the look-up. The one that started last is asked first."""
    entries = []
    with suppress(OSError):  # The program that now starts will say what is wrong.
        entries = sorted(_private_folder().glob(f"{_desktop()}-*"), reverse=True)
    if os.name == "nt":
        import ctypes

        # Only the program that the user has just started may let another come to the front.
        ctypes.windll.user32.AllowSetForegroundWindow(-1)  # type: ignore[attr-defined]
    for entry in entries:
        with suppress(OSError, EOFError):
            try:
                if _send(entry, text[:LONGEST_REQUEST].encode(errors="replace")):
                    return True
            except (ConnectionRefusedError, FileNotFoundError):
                entry.unlink()  # Its program was killed.
    return False


class LookUpListener:
    """Calls `look_up` on a thread of its own. Raises `OSError` if it cannot listen."""

    def __init__(self, look_up: Callable[[str], object]) -> None:
        name = f"{_desktop()}-{time_ns() // 10**6:011x}{os.urandom(4).hex()}"
        self._entry, self._look_up, self._is_closed = _private_folder() / name, look_up, False
        self._listener = Listener(_address(self._entry))
        self._entry.touch(exist_ok=True)
        self._entry.chmod(stat.S_IRUSR | stat.S_IWUSR)
        self._thread = threading.Thread(target=self._serve, name="look-up", daemon=True)
        self._thread.start()

    def _serve(self) -> None:
        while not self._is_closed:
            # Bytes, and never `recv`, which would unpickle them.
            with suppress(OSError, EOFError), self._listener.accept() as connection:
                if not self._is_closed and connection.poll(_PATIENCE):
                    request = connection.recv_bytes(4 * LONGEST_REQUEST)
                    self._look_up(request.decode(errors="replace"))
                    connection.send_bytes(b"")

    def close(self) -> None:
        self._is_closed = True
        with suppress(OSError):
            Client(_address(self._entry)).close()  # This wakes the thread.
            self._thread.join()
        with suppress(OSError):
            self._listener.close()
            self._entry.unlink()
