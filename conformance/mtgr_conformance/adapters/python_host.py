"""Calls a Python module's functions for the runner, as node_host.mjs does for JavaScript.

As a script it answers over JSON lines. It imports nothing of ours, so that it starts quickly.
"""

import base64
import builtins
import faulthandler
import importlib.util
import inspect
import json
import os
import pkgutil
import reprlib
import signal
import sys
import threading
import traceback
from collections.abc import AsyncIterable, Awaitable, Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from itertools import islice
from types import FrameType, ModuleType
from typing import Any

MAX_ENTRIES = 100_000  # of one list

Message = dict[str, Any]


class _Interruption(BaseException):
    """Not an Exception, so that an implementation's `except Exception` lets it through. It holds the reply."""


class Host:
    """A reply has a `value`, a `rejection`, or a `failure` with its `detail`."""

    def __init__(self, settings: Message) -> None:
        self._settings = settings
        self._rejects: tuple[type[Exception], ...] = ()
        self.error: BaseException | None = None  # behind the last failure

    def answer(self, request: Message) -> Message:
        self.error = None
        try:
            with _time_limit(self._settings["startup_timeout" if request["op"] == "hello" else "timeout"]):
                if request["op"] == "hello":
                    return self._load()
                return self._parameters(request["name"]) if request["op"] == "parameters" else self._call(request)
        except BaseException as error:
            if type(error) is KeyboardInterrupt or _is_debugger_quitting(error):
                raise
            self.error = error
            failure, detail = error.args if type(error) is _Interruption else ("crash", _raised(error))
            return {"failure": failure, "detail": f"{detail}\n{_its_frames(error)}"}

    def _load(self) -> Message:
        sys.path[:] = self._settings["path"]
        target = self._settings["target"]
        try:
            self._module = module = _import_file(target) if target.endswith(".py") else importlib.import_module(target)
        except ModuleNotFoundError as error:
            if not f"{target}.".startswith(f"{error.name}."):
                raise
            return {"failure": "missing", "detail": f"there is no module {target}"}
        for name in self._settings["rejects"]:
            if not (exception := _exception_class(name, module)):
                return {"failure": "rejects", "detail": f"`rejects` names {name}, which is not an exception"}
            self._rejects += (exception,)
        listed, version = getattr(module, "capabilities", None), getattr(module, "__version__", None)
        listed = [listed] if isinstance(listed, str) else listed
        return {
            "name": None,
            "version": None if version is None else str(version),
            "capabilities": list(map(str, listed)) if isinstance(listed, list | tuple | Set) else None,
            "names": dir(module),
        }

    def _parameters(self, name: str) -> Message:
        """None if the module has no such function."""
        function = getattr(self._module, name, None)
        try:
            return {"value": list(inspect.signature(function).parameters) if callable(function) else None}
        except (TypeError, ValueError):  # compiled, with no signature
            return {"value": []}

    def _call(self, request: Message) -> Message:
        subject = base64.b64decode(request["subject"]) if request["isBytes"] else request["subject"]
        try:
            returned = _awaited(getattr(self._module, request["name"])(subject, **request["extras"]))
            return {"value": _picked(returned, request["shape"])}  # a lazy parser raises only as it is read
        except self._rejects as error:
            line = getattr(error, "line", None)
            line = line if isinstance(line, int) else getattr(error, "lineno", None)
            return {"rejection": {"line": line, "check": getattr(error, "check", None), "message": str(error)}}


def _import_file(path: str) -> ModuleType:
    stem = os.path.basename(path).removesuffix(".py")
    name = f"_mtgr_impl_{stem}" if stem in sys.modules or stem in sys.stdlib_module_names else stem
    spec: Any = importlib.util.spec_from_file_location(name, path)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _exception_class(name: str, module: ModuleType) -> type[Exception] | None:
    try:
        found = getattr(module, name, None) or getattr(builtins, name, None) or pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError):
        return None
    return found if isinstance(found, type) and issubclass(found, Exception) else None


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """An alarm shows where the call had got to, and saves a restart. Where it fails, the runner kills the process."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    timeouts = []

    def interrupt(_: int, frame: FrameType | None) -> None:
        if not _has_debugger(traceback.walk_stack(frame)):  # someone at a breakpoint may take their time
            timeouts.append(_Interruption("timeout", f"it was still running after {seconds:g} s"))
            raise timeouts[0]

    handler, timer = signal.signal(signal.SIGALRM, interrupt), signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)
        if timeouts:  # even if the implementation caught it
            raise timeouts[0]


def _has_debugger(frames: Iterable[tuple[FrameType, int]]) -> bool:
    return any(frame.f_globals.get("__name__") == "bdb" for frame, _ in frames)


def _is_debugger_quitting(error: BaseException) -> bool:
    """pytest's debugger quits by pytest.exit, which from an implementation is a crash."""
    return type(error).__name__ in ("BdbQuit", "Exit") and _has_debugger(traceback.walk_tb(error.__traceback__))


def _raised(error: BaseException) -> str:
    return f"it raised {''.join(traceback.format_exception_only(error)).rstrip()}"


def _its_frames(error: BaseException) -> str:
    ours = (__file__, "<frozen ", os.path.dirname(importlib.__file__), contextmanager.__code__.co_filename)
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    return "".join(traceback.format_list(frames[-8:]))


def _awaited(returned: Any) -> Any:
    if not isinstance(returned, Awaitable | AsyncIterable):
        return returned
    import asyncio  # slow to import, and seldom needed

    async def finish() -> Any:
        if isinstance(returned, Awaitable):
            return await returned
        entries = []
        async for entry in returned:
            entries.append(entry)
            if len(entries) > MAX_ENTRIES:
                break
        return entries

    return asyncio.run(finish())


def _picked(value: Any, shape: Any) -> Any:
    """Reads what the shape names into lists and dicts. A value of another shape is left for a schema to turn down."""
    if isinstance(shape, list):
        if not isinstance(value, Iterable) or isinstance(value, str | bytes | Mapping):
            return value if isinstance(value, str | int | None) else reprlib.repr(value)  # it may be a whole game
        entries = list(islice(value, MAX_ENTRIES + 1))
        if len(entries) > MAX_ENTRIES:
            raise _Interruption("flood", f"it gave a list of more than {MAX_ENTRIES:,} entries")
        return [_picked(entry, shape[0]) for entry in entries]
    if shape is None:
        return value
    if isinstance(value, Mapping):
        return {key: _picked(value[key], inner) for key, inner in shape.items() if key in value}
    if type(value).__module__ == "builtins" and not isinstance(value, Exception):
        return value
    fields = {key: _picked(getattr(value, key), inner) for key, inner in shape.items() if hasattr(value, key)}
    return {**fields, "message": fields.get("message") or str(value)} if isinstance(value, Exception) else fields


def _as_json(value: object) -> object:
    """Any other object is named inside a list, so that no judge takes it for text."""
    return (
        dict(value) if isinstance(value, Mapping) else list(value) if isinstance(value, Set) else [reprlib.repr(value)]
    )


def _refuse_debugger(event: str, _: object) -> None:
    if event == "pdb.Pdb":
        raise _Interruption("breakpoint", "it stopped at a breakpoint")


def _serve(host: Host) -> None:
    # The module gets an empty standard input, and what it prints goes to standard error.
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies, open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        faulthandler.enable()
        sys.addaudithook(_refuse_debugger)
        for request in map(json.loads, requests):
            reply = {"id": request.get("id"), **host.answer(request)}
            try:
                line = json.dumps(reply, default=_as_json, skipkeys=True)
            except (ValueError, RecursionError) as error:
                line = json.dumps({"id": reply["id"], "failure": "garbage", "detail": f"it is not JSON: {error}"})
            replies.write(line.encode() + b"\n")
            replies.flush()


if __name__ == "__main__":
    _serve(Host(json.loads(sys.argv[1])))
