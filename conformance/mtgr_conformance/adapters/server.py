"""`server:`: one long-lived process that speaks JSON lines, replaced whenever it may be out of step."""

import base64
import json
import subprocess
from contextlib import suppress
from typing import Any

from ..config.settings import Implementation
from .base import MAX_OUTPUT, Adapter, Breakdown, Reply, Request, StartError, enforce, read_json
from .process import STDERR_SHOWN, Child, Workspace, describe_exit


class ServerAdapter(Adapter):
    hint = "a server answers hello with one flushed line of JSON: protocol, name, version and capabilities"
    hello_schema: str | None = "hello-response"
    log_shown = STDERR_SHOWN  # of what it wrote to standard error while it answered

    def __init__(self, impl: Implementation, argv: list[str]) -> None:
        self._impl, self._argv = impl, argv
        self._workspace = Workspace(impl.base)
        self._requests = 0
        try:
            self.hello = self._start()
        except Breakdown as breakdown:
            stderr = self._stop()
            self.close()
            slow = "; raise --mtgr-startup-timeout if it is only slow" if breakdown.name == "timeout" else ""
            raise StartError(f"the handshake failed: {breakdown.detail}\n{stderr}", self.hint + slow) from None
        self.name, self.version, self.declared = map(self.hello.get, ("name", "version", "capabilities"))

    def send(self, request: Request) -> Reply:
        return self.exchange(
            request.op, {request.field: _as_json(request.subject), **request.extras}, request.max_reply
        )

    def exchange(self, op: str, fields: dict[str, Any], max_reply: int = MAX_OUTPUT) -> Reply:
        self._requests += 1
        try:
            child = self._running_child()
            request = {"op": op, "id": self._requests, **fields}
            response = enforce("response", _ask(child, request, self._impl.timeout, max_reply))
            if response["id"] != self._requests:
                raise Breakdown("wrong-id", f"it answered request {self._requests} with id {response['id']}")
        except Breakdown as breakdown:
            breakdown.stderr = self._stop()
            raise
        except BaseException:  # as from pytest-timeout: its answer may still come, and be taken for the next one
            self._stop()
            raise
        if "error" in response:
            raise Breakdown("crash", f"it reported an error: {response['error']}", child.new_stderr())
        return Reply(response, child.new_stderr(self.log_shown))

    def close(self) -> None:
        if (child := self._workspace.child) and child.process.stdin:
            with suppress(OSError):
                child.allow(1)
                child.process.stdin.close()  # let it finish in its own way: it may be writing coverage data
                child.process.wait()
        self._workspace.close()

    def _running_child(self) -> Child:
        child = self._workspace.child
        if child is None or child.log_read > 8 * MAX_OUTPUT:  # a fresh process starts a fresh log
            try:
                self._start()
            except StartError as error:
                raise Breakdown("crash", f"it did not start again: {error}") from None
        assert self._workspace.child
        return self._workspace.child

    def _start(self) -> Any:
        child = self._workspace.start(self._argv, subprocess.PIPE)
        hello = _ask(child, {"op": "hello", "protocol": 1}, self._impl.startup_timeout, MAX_OUTPUT)
        return enforce(self.hello_schema, hello) if self.hello_schema else hello

    def _stop(self) -> str:
        stderr = self._workspace.child.new_stderr() if self._workspace.child else ""
        self._workspace.stop()
        self._workspace.kill_descendants()
        return stderr


def as_call(request: Request) -> dict[str, Any]:
    """What our own hosts need to call a module's function."""
    subject = {"subject": _as_json(request.subject), "isBytes": isinstance(request.subject, bytes)}
    return {"name": request.op, **subject, "extras": request.extras, "shape": request.shape}


def _as_json(subject: object) -> object:
    return base64.b64encode(subject).decode() if isinstance(subject, bytes) else subject


def _ask(child: Child, request: dict[str, Any], seconds: float, max_reply: int) -> Any:
    assert child.process.stdin
    child.allow(seconds)
    with suppress(OSError):  # it has died; what it left on standard output says more than the broken pipe
        child.process.stdin.write(json.dumps(request).encode() + b"\n")
        child.process.stdin.flush()
    line = child.read(max_reply, whole=False)
    if not line:
        raise Breakdown("crash", f"{describe_exit(child.exit_code())} before it answered")
    child.allow(None)
    return read_json(line)
