"""`server:` and `node:`: one long-lived process that speaks JSON lines, replaced whenever it breaks down."""

import base64
import json
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..config import Implementation
from ..judge import Answer
from ..schemas import violation
from .base import MAX_OUTPUT, Adapter, Breakdown, Cards, StartError, parse_message
from .process import Child, Workspace, command_line, describe_exit

# The importer is made in evaluated code, where package names resolve from the working directory.
_NODE_BOOT = "import(process.argv[1]).then((host) => host.serve(process.argv[2], (name) => import(name)))"
_HINTS = {
    "server": "a server answers hello with one flushed line of JSON: protocol, name, version and capabilities",
    "node": "node: takes the path of a module, or a package of this project, that exports validate(text)",
}


class ServerAdapter(Adapter):
    works_ahead = True

    def __init__(self, impl: Implementation, kind: str, target: str) -> None:
        self._impl = impl
        if kind == "node":
            if not target:
                raise StartError("it names no module", _HINTS[kind])
            if not shutil.which("node"):
                raise StartError("there is no program node", "install Node.js, and put it on PATH")
            host = Path(__file__).with_name("node_host.mjs").as_uri()
            self._argv = [*command_line("node", impl.base), "-e", _NODE_BOOT, "--", host, target]
        else:
            self._argv = command_line(target, impl.base)
        self._workspace = Workspace(impl.base)
        self._requests = 0
        self._awaited: bytes | None = None  # the file whose answer has not been read
        try:
            hello = self._start()
        except Breakdown as breakdown:
            stderr = self._stop()
            self.close()
            hint = _HINTS[kind] + "; raise --mtgr-startup-timeout if it is only slow" * (breakdown.name == "timeout")
            raise StartError(f"the handshake failed: {breakdown.detail}\n{stderr}", hint) from None
        self.name, self.version, self.capabilities = hello["name"], hello["version"], set(hello["capabilities"])
        self._takes_cards = "cards" in self.capabilities

    def send_ahead(self, data: bytes, cards: Cards) -> None:
        if self._awaited is None and self._is_running():  # a restart may fail, and that is for `ask` to report
            self._send(data, cards)

    def ask(self, data: bytes, cards: Cards) -> Answer:
        if self._awaited is not None and self._awaited != data:  # what was sent ahead is not wanted after all
            self._answer()
        try:
            if self._awaited is None:
                self._send(data, cards)
        except Breakdown as breakdown:
            return breakdown.answer(self._stop())
        return self._answer()

    def _send(self, data: bytes, cards: Cards) -> None:
        self._requests += 1
        request: dict[str, Any] = {"op": "validate", "id": self._requests}
        try:
            request["text"] = data.decode("utf-8")
        except UnicodeDecodeError:
            request["bytes"] = base64.b64encode(data).decode()
        if self._takes_cards:
            request["cards"] = cards
        _write(self._running_child(), request, self._impl.timeout)
        self._awaited = data

    def _answer(self) -> Answer:
        child, self._awaited = self._workspace.child, None
        assert child
        try:
            response = _read(child, "validate", self._impl.timeout)
            if response["id"] != self._requests:
                raise Breakdown("wrong-id", f"it answered request {self._requests} with id {response['id']}")
            if "error" in response:
                raise Breakdown("crash", f"it reported an error: {response['error']}")
            answer = self.answer_from(response)
        except Breakdown as breakdown:
            return breakdown.answer(self._stop())
        return answer._replace(stderr=stderr) if (stderr := child.new_stderr()) else answer

    def close(self) -> None:
        if (child := self._workspace.child) and child.process.stdin:
            with suppress(OSError):
                child.allow(1)
                child.process.stdin.close()  # let it finish in its own way: it may be writing coverage data
                child.process.wait()
        self._workspace.close()

    def _is_running(self) -> bool:
        child = self._workspace.child
        return child is not None and child.log_read <= 8 * MAX_OUTPUT  # past that, a fresh process starts a fresh log

    def _running_child(self) -> Child:
        if not self._is_running():
            try:
                self._start()
            except StartError as error:
                raise Breakdown("crash", f"it did not start again: {error}") from None
        assert self._workspace.child
        return self._workspace.child

    def _start(self) -> Any:
        child = self._workspace.start(self._argv, subprocess.PIPE)
        _write(child, {"op": "hello", "protocol": 1}, self._impl.startup_timeout)
        return _read(child, "hello", self._impl.startup_timeout)

    def _stop(self) -> str:
        stderr = self._workspace.child.new_stderr() if self._workspace.child else ""
        self._workspace.stop()
        self._workspace.kill_strays()
        return stderr


def _write(child: Child, request: dict[str, Any], seconds: float) -> None:
    broken = violation(f"{request['op']}-request", request)
    assert child.process.stdin and not broken, broken
    child.allow(seconds)
    with suppress(OSError):  # it has died; what it left on standard output says more than the broken pipe
        child.process.stdin.write(json.dumps(request).encode() + b"\n")
        child.process.stdin.flush()
    child.allow(None)


def _read(child: Child, op: str, seconds: float) -> Any:
    child.allow(seconds)
    line = child.read(whole=False)
    if not line:
        raise Breakdown("crash", f"{describe_exit(child.exit_code())} before it answered")
    child.allow(None)
    return parse_message(f"{op}-response", line)
