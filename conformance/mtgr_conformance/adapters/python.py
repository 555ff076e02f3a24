"""A Python module, whose functions python_host calls for us.

That runs in a child process, where no exit, crash or loop can end the run, and no two implementations share a module.
It runs in our own process for the reference, and where a debugger or coverage must see the implementation.
"""

import json
import os
import pkgutil
import sys
from collections.abc import Collection
from contextlib import chdir
from pathlib import Path
from typing import Any, ClassVar

from .. import version
from ..config.settings import Implementation
from ..errors import suggestion
from ..excerpts import visible, without_ci_commands
from . import python_host
from .base import MAX_OUTPUT, Breakdown, ModuleAdapter, Rejection, Reply, Request, StartError
from .python_host import Host, Message
from .server import ServerAdapter, as_call

_GRACE = 1  # seconds for the host to report a timeout, before its process is killed
_HINTS = {  # by the way in which loading failed
    "missing": "--impl takes reference, a module, a .py file, cmd:, server:, node: or a name from the config",
    "rejects": "write it as package.module.ErrorClass",
    "timeout": "raise --mtgr-startup-timeout if it is only slow",
}


class _ChildHost(ServerAdapter):
    hint = "importing it must leave the process running"
    hello_schema = None  # the host is ours
    log_shown = MAX_OUTPUT

    def __init__(self, impl: Implementation, settings: Message) -> None:
        impl = impl._replace(timeout=impl.timeout + _GRACE, startup_timeout=impl.startup_timeout + _GRACE)
        argv = [sys.executable, "-P", "-u", python_host.__file__, json.dumps(settings)]
        super().__init__(impl._replace(base=impl.cwd or Path.cwd()), argv)

    def answer(self, request: Message) -> Message:
        """What the module printed is printed here, for pytest to capture."""
        if request["op"] == "hello":
            assert self._workspace.child
            answer, printed = self.hello, self._workspace.child.new_stderr()
        else:
            answer, printed, _ = self.exchange(request["op"], request, request.get("limit", MAX_OUTPUT))
        if printed:
            print(without_ci_commands(visible(printed)), end="")
        return dict(answer)


class PythonAdapter(ModuleAdapter):
    # While one implementation is in our process, this is the import path that it found. No other may join it there.
    _earlier_path: ClassVar[list[str] | None] = None

    def __init__(self, impl: Implementation) -> None:
        self._impl, self._is_guest = impl, False
        self._parameters: dict[str, list[str] | None] = {}
        target, _, name = impl.adapter.rpartition(":")
        if target and name.isidentifier():
            self.named_function = name
        else:
            target = impl.adapter
        self._target, self._folders = target, [str(impl.base)]
        if target.endswith(".py"):
            if not (file := (impl.base / target).resolve()).is_file():
                raise StartError(f"there is no file {target}", _HINTS["missing"])
            target, self._folders = str(file), [str(file.parent), *self._folders]  # as for a script
        elif not target.partition(".")[0]:  # empty, or a path such as ./mypkg
            raise StartError(f"there is no module {target}", _HINTS["missing"])
        path = [*self._folders, *map(str, PythonAdapter._earlier_path or sys.path)]
        limits = {"timeout": impl.timeout, "startup_timeout": impl.startup_timeout}
        self._settings = {"target": target, "path": path, "rejects": impl.rejects, **limits}

        self._host: Host | _ChildHost
        if target == "reference":
            self._host = Host(
                self._settings | {"target": "mtgr_reference", "path": sys.path, "rejects": ["RecordError"]}
            )
        elif not (_is_watched(impl) and self._move_in()):
            self._host = _ChildHost(impl, self._settings)
        try:
            hello = self._load()
        except BaseException:
            self.close()
            raise
        self._names, self.declared = hello["names"], hello["capabilities"]
        self.version = version() if target == "reference" else hello["version"]

    def has(self, function: str) -> bool:
        if function not in self._parameters:
            self._parameters[function] = self._ask({"op": "parameters", "name": function})
        return self._parameters[function] is not None

    def lacks(self, function: str) -> str:
        return f"{self._target} has no function {function}{suggestion(function, self._names)}"

    def takes(self, op: str) -> Collection[str]:
        return self._parameters.get(op) or ()

    def send(self, request: Request) -> Reply:
        return Reply(self._ask({"op": "call", **as_call(request), "limit": request.max_reply}))

    def close(self) -> None:
        if isinstance(self._host, _ChildHost):
            self._host.close()
        if self._is_guest:
            sys.path[:], PythonAdapter._earlier_path, self._is_guest = PythonAdapter._earlier_path or [], None, False

    def _load(self) -> Message:
        hello = self._answer({"op": "hello"})
        if failure := hello.get("failure"):
            when = "" if failure in ("missing", "rejects") else f"while importing {self._target}, "
            raise StartError(when + hello["detail"], _HINTS.get(failure, "make it importable first"))
        return hello

    def _ask(self, request: Message) -> Any:
        reply = self._answer(request)
        if "failure" in reply:
            raise Breakdown(reply["failure"], reply["detail"])
        if "rejection" in reply:
            raise Rejection([reply["rejection"]])
        return reply["value"]

    def _answer(self, request: Message) -> Message:
        if isinstance(self._host, Host):
            with chdir(self._impl.cwd or os.getcwd()):
                reply = self._host.answer(request)
            self.last_exception = self._host.error
            return reply
        child, reply = self._host, self._host.answer(request)
        if reply.get("failure") != "breakpoint":
            return reply
        if not self._move_in():
            return {"failure": "crash", "detail": f"run it alone to debug it, as {reply['detail']}"}
        child.close()
        hello = self._load()
        return hello if request["op"] == "hello" else self._answer(request)

    def _move_in(self) -> bool:
        """Into our own process, unless it might find the modules of another implementation or project there."""
        if PythonAdapter._earlier_path is not None or _has_namesakes(self._folders):
            return False
        PythonAdapter._earlier_path, self._is_guest, self._host = sys.path[:], True, Host(self._settings)
        return True


def _is_watched(impl: Implementation) -> bool:
    """By a debugger or coverage. Since Python 3.12 these may be the first two tools of sys.monitoring."""
    monitoring = getattr(sys, "monitoring", None)
    return bool(impl.debug or sys.gettrace() or (monitoring and any(map(monitoring.get_tool, (0, 1)))))


def _has_namesakes(folders: list[str]) -> bool:
    """Whether one of these folders has a module that is already imported from elsewhere."""
    imported = {module.name for module in pkgutil.iter_modules(folders)} & sys.modules.keys() - sys.stdlib_module_names
    for name in imported - {"conftest", "__main__"}:
        file = os.path.realpath(getattr(sys.modules[name], "__file__", None) or "")
        if not file.startswith(tuple(os.path.realpath(os.path.join(folder, name)) for folder in folders)):
            return True
    return False
