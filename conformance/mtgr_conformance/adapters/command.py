"""`cmd:`: one process for each request."""

import json
import os
import re
from collections.abc import Collection
from itertools import islice
from typing import Any

from ..config.settings import Implementation
from .base import MAX_OUTPUT, Adapter, Breakdown, Rejection, Reply, Request, StartError, printed, read_json
from .process import STDERR_SHOWN, Workspace, command_line, describe_exit

_PLACEHOLDER = re.compile(r"\{(op|file|cards)\}")


class CommandAdapter(Adapter):
    def __init__(self, impl: Implementation, command: str) -> None:
        self._impl = impl
        self._argv = command_line(command, impl.base)
        self._placeholders = set(_PLACEHOLDER.findall(command))
        self._has_run = False
        self._workspace = Workspace(impl.base)

    def takes(self, op: str) -> Collection[str]:
        return self._placeholders - {"op", "file"}

    def send(self, request: Request) -> Reply:
        subject = request.subject
        file = self._save("game.json" if isinstance(subject, dict) else "game.mtgr", subject)
        values = {name: self._save(f"{name}.json", request.extras.get(name, [])) for name in self.takes(request.op)}
        values |= {"op": request.op, "file": file}
        argv = [_PLACEHOLDER.sub(lambda match: values[match[1]], word) for word in self._argv]
        with open(os.devnull if "file" in self._placeholders else file, "rb") as stdin:
            child = self._workspace.start(argv, stdin)
        child.allow(self._impl.timeout)
        stderr = ""
        try:
            output, code = child.read(request.max_reply, whole=True), child.exit_code()
            stderr = child.new_stderr(MAX_OUTPUT)
            if not self._has_run and self._found_nothing_to_run(stderr, code):
                raise StartError(f"{describe_exit(code)}\n{stderr[-STDERR_SHOWN:]}", "check that it runs from a shell")
            return Reply(self._read(output, stderr, code, file), stderr[-STDERR_SHOWN:], exited_1=code == 1)
        except Breakdown as breakdown:
            self._workspace.kill_descendants()
            breakdown.stderr = stderr[-STDERR_SHOWN:] or child.new_stderr()
            raise
        finally:
            self._has_run = True
            self._workspace.stop()

    def close(self) -> None:
        self._workspace.close()

    def _save(self, name: str, content: object) -> str:
        if not isinstance(content, str | bytes):
            content = json.dumps(content, ensure_ascii=False)
        path = self._workspace.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return str(path)

    def _found_nothing_to_run(self, stderr: str, code: int) -> bool:
        """As shells, `env` and `python -m` say it."""
        if code in (126, 127):
            return code not in self._impl.reject_exit_codes
        return code == 1 and self._argv[1:2] == ["-m"] and bool(re.fullmatch(r".*: No module named .*\s*", stderr))

    def _read(self, output: bytes, stderr: str, code: int, file: str) -> Any:
        impl = self._impl
        if code not in (0, 1, *impl.reject_exit_codes):
            raise _crash(describe_exit(code), output)
        if impl.pattern or impl.reject_exit_codes:
            text = stderr if impl.messages_on == "stderr" else output.decode("utf-8-sig", "replace")
            text = text.replace(file, os.path.basename(file)).replace("\r\n", "\n")
            problems = list(map(_problem, islice(impl.pattern.finditer(text), 10_000))) if impl.pattern else []
            if problems or code in impl.reject_exit_codes:
                raise Rejection(problems or [{"message": text.strip()}], stderr[-STDERR_SHOWN:])
            if code:
                raise _crash("it exited with code 1 and reported no problem, as after an uncaught error", output)
            return {"problems": []}
        try:
            return read_json(output)
        except Breakdown:
            if code:
                raise _crash("it exited with code 1 and printed no JSON, as after an uncaught error", output) from None
            raise


def _crash(cause: str, output: bytes) -> Breakdown:
    return Breakdown("crash", f"{cause}\n{printed(output)}" if output.strip() else cause)


def _problem(match: re.Match[str]) -> dict[str, Any]:
    groups = match.groupdict()

    def number(name: str) -> int | None:
        digits = groups.get(name)
        if digits and not re.fullmatch("[0-9]{1,9}", digits):
            raise Breakdown("garbage", f"the pattern's {name} group matched {digits[:40]}, which is not a number")
        return int(digits) if digits else None

    return {"line": number("line"), "check": number("check"), "message": groups.get("message") or match[0]}
