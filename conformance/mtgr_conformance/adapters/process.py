"""A child process that cannot hang the run, fill its memory or outlive it."""

import atexit
import os
import shlex
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from .base import MAX_OUTPUT, Breakdown, StartError
from .descendants import kill_marked, new_mark

STDERR_SHOWN = 4000  # bytes, from the end
_SCRIPTS = (".py", ".js", ".mjs", ".cjs", ".ts", ".sh", ".rb", ".pl")


def command_line(text: str, cwd: Path) -> list[str]:
    try:
        words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError as error:
        raise StartError(f"its command line is broken: {error}", "quote words as in a shell") from None
    if not words:
        raise StartError("it names no program", "write cmd:PROGRAM ARGS or server:PROGRAM ARGS")
    program = shutil.which(cwd / words[0] if os.path.dirname(words[0]) else words[0])
    if not program:
        raise StartError(f"there is no program {words[0]}", "give one on PATH, or the path of an executable file")
    if len(words) > 1 and words[1].endswith(_SCRIPTS) and words[1][0] != "-" and not (cwd / words[1]).exists():
        raise StartError(f"there is no file {words[1]}", f"paths start from {cwd}")
    return [os.path.abspath(program), *words[1:]]


class Workspace:
    """An adapter's scratch folder, and the mark by which all processes that it led to are found."""

    def __init__(self, cwd: Path) -> None:
        self.cwd = cwd
        self._mark = new_mark()
        self.folder = Path(tempfile.mkdtemp(prefix=self._mark))
        self.environment = {**os.environ, self._mark: "1"}
        self.child: Child | None = None
        atexit.register(self.close)

    def start(self, argv: list[str], stdin: int | IO[bytes]) -> "Child":
        self.stop()
        try:
            self.child = Child(self, argv, stdin)
        except OSError as error:
            hint = "check that it runs from a shell; a script needs a #! line that names an installed interpreter"
            raise StartError(f"cannot run {argv[0]}: {error.strerror}", hint) from None
        return self.child

    def stop(self) -> None:
        if self.child:
            self.child.close()
            self.child = None

    def kill_descendants(self) -> None:
        kill_marked(self._mark)

    def close(self) -> None:
        self.stop()
        self.kill_descendants()
        shutil.rmtree(self.folder, ignore_errors=True)
        atexit.unregister(self.close)


class Child:
    """The caller blocks on its pipes; a watchdog thread ends any such wait by killing it."""

    def __init__(self, workspace: Workspace, argv: list[str], stdin: int | IO[bytes]) -> None:
        self._workspace = workspace
        # Standard error goes to a file, so the child never blocks on it and we never hold it all.
        log = workspace.folder / "stderr"
        with suppress(OSError):
            log.unlink()  # an earlier child's descendant may still be writing to it
        with log.open("wb") as stderr:
            self.process = subprocess.Popen(
                argv,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=stderr,
                cwd=workspace.cwd,
                env=workspace.environment,
                start_new_session=True,
            )
        self._log = log.open("rb", buffering=0)
        self.log_read = 0
        self._limit: tuple[float, float] | None = None  # the deadline, and the seconds that it allowed
        self.killed_for: Breakdown | None = None
        self._closed = threading.Event()
        self._watchdog = threading.Thread(target=self._watch, daemon=True)
        self._watchdog.start()

    def allow(self, seconds: float | None) -> None:
        self._limit = (time.monotonic() + seconds, seconds) if seconds else None

    def read(self, limit: int, whole: bool) -> bytes:
        """All of standard output, or one line."""
        assert self.process.stdout
        output = self.process.stdout.read(limit + 1) if whole else self.process.stdout.readline(limit + 1)
        if len(output) > limit:
            raise Breakdown("flood", f"it wrote more than {limit:,} bytes to standard output")
        self._raise_breakdown()
        return output

    def exit_code(self) -> int:
        code = self.process.wait()
        self._raise_breakdown()
        return code

    def new_stderr(self, limit: int = STDERR_SHOWN) -> str:
        start, self.log_read = self.log_read, self._log_size()
        if start == self.log_read:
            return ""
        self._log.seek(max(start, self.log_read - limit))
        return self._log.read(min(limit, self.log_read - start)).decode("utf-8", "replace")

    def close(self) -> None:
        self._closed.set()
        self._kill_group()
        self._watchdog.join()
        self.process.wait()
        for stream in (self.process.stdin, self.process.stdout, self._log):
            with suppress(OSError):
                if stream:
                    stream.close()

    def _log_size(self) -> int:
        return os.fstat(self._log.fileno()).st_size

    def _log_flood(self) -> Breakdown | None:
        flooded = self._log_size() - self.log_read > MAX_OUTPUT
        return Breakdown("flood", f"it wrote more than {MAX_OUTPUT:,} bytes to standard error") if flooded else None

    def _raise_breakdown(self) -> None:
        if breakdown := self.killed_for or self._log_flood():  # a quick flood may be over before the watchdog looks
            raise breakdown

    def _watch(self) -> None:
        while not self._closed.wait(0.05):
            limit = self._limit
            if flood := self._log_flood():
                self.killed_for = flood
            elif limit and time.monotonic() > limit[0]:
                self.killed_for = Breakdown("timeout", f"it gave no answer within {limit[1]:g} s")
            if self.killed_for or self.process.poll() is not None:
                self._kill_group()  # a grandchild may hold the pipes open
                self._workspace.kill_descendants()
                return

    def _kill_group(self) -> None:
        with suppress(OSError):
            if hasattr(os, "killpg") and hasattr(signal, "SIGKILL"):
                os.killpg(self.process.pid, signal.SIGKILL)
            else:
                self.process.terminate()  # on Windows, that is to kill


def describe_exit(code: int) -> str:
    return f"it exited with code {code}" if code >= 0 else f"it was killed by signal {-code}"
