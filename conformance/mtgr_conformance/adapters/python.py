"""A Python implementation, imported into our own process so that debuggers and coverage see it."""

import atexit
import builtins
import importlib
import importlib.util
import inspect
import os
import pkgutil
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import chdir, nullcontext
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from .. import version
from ..config import Implementation
from ..errors import suggestion
from ..judge import Answer, Problem
from .base import MAX_OUTPUT, Adapter, Breakdown, Cards, StartError, enforce
from .call_limits import Flooded, TimedOut, call_within_limits
from .strays import kill_marked, new_mark

T = TypeVar("T")

MAX_ENTRIES = 100_000  # problems, or replay frames
_FIELDS = Problem._fields
_DEBUGGER_QUITS = ("bdb.BdbQuit", "_pytest.outcomes.Exit")  # by name, as only the plugin imports pytest


class PythonAdapter(Adapter):
    def __init__(self, impl: Implementation) -> None:
        self._impl = impl
        self._mark = new_mark()
        atexit.register(self.close)
        target, _, name = impl.adapter.rpartition(":")
        if not target or not name.isidentifier():
            target, name = impl.adapter, "validate"
        if str(impl.base) not in sys.path:
            sys.path.insert(0, str(impl.base))
        try:
            module = self._guarded(lambda: _import(target, impl.base), impl.startup_timeout)
        except Breakdown as breakdown:
            raise _import_failure(target, breakdown, self.last_exception) from None
        # The optional functions go with `validate`; another name may be one of several implementations in the module.
        self._validate = getattr(module, name, None)
        self._validate_bytes = getattr(module, "validate_bytes", None) if name == "validate" else None
        self._replay = getattr(module, "replay", None) if name == "validate" else None
        if not callable(self._validate or self._validate_bytes):
            cause = f"{target} has no function {name}{suggestion(name, dir(module))}"
            raise StartError(cause, f"define {name}(text), or name another function as {target}:FUNCTION")
        self._take_cards = [function for function in (self._validate, self._validate_bytes) if _takes_cards(function)]
        self._rejects = tuple(_exception_class(name, module) for name in impl.rejects)
        offered = {"bytes": self._validate_bytes, "cards": self._take_cards, "replay": callable(self._replay)}
        self.capabilities = {capability for capability, present in offered.items() if present}
        own_version = version() if target == "reference" else getattr(module, "__version__", None)
        self.version = None if own_version is None else str(own_version)

    def ask(self, data: bytes, cards: Cards) -> Answer:
        try:
            message = self._guarded(lambda: self._message(data, cards), self._impl.timeout)
            return self.answer_from(enforce("answer", message))
        except Breakdown as breakdown:
            if breakdown.name == "flood":  # it may be a subprocess's, and would go on into the next case
                kill_marked(self._mark)
            return breakdown.answer()

    def close(self) -> None:
        self.last_exception = None
        kill_marked(self._mark)
        atexit.unregister(self.close)

    def _message(self, data: bytes, cards: Cards) -> dict[str, Any]:
        text = data.decode("utf-8", "surrogateescape")
        is_text = text.isascii() or data.decode("utf-8", "replace") == text
        as_text = self._validate and (is_text or not self._validate_bytes)
        function: Any = self._validate if as_text else self._validate_bytes
        try:
            returned = function(text if as_text else data, **({"cards": cards} if function in self._take_cards else {}))
            if isinstance(returned, Iterator):  # a lazy parser raises only as it is read
                returned = _entries(returned, "validate", "problems")
            problems = [] if self._rejects and not _is_problem_list(returned) else _problems(returned)
        except self._rejects as error:
            line = getattr(error, "line", None)
            problem = {"line": line if isinstance(line, int) else getattr(error, "lineno", None), "message": str(error)}
            return {"problems": [{**problem, "check": getattr(error, "check", None)}]}
        if problems or not callable(self._replay) or "replay" not in self.capabilities:
            return {"problems": problems}
        return {"problems": [], "replay": _entries(self._replay(text), "replay", "frames")}

    def _guarded(self, function: Callable[[], T], seconds: float) -> T:
        self.last_exception = None
        os.environ[self._mark] = "1"  # for the processes that it starts
        try:
            with chdir(self._impl.cwd) if self._impl.cwd else nullcontext():
                return call_within_limits(function, seconds)
        except Breakdown:
            raise
        except BaseException as error:
            kind = type(error)
            if kind is KeyboardInterrupt or f"{kind.__module__}.{kind.__name__}" in _DEBUGGER_QUITS:
                raise
            self.last_exception = error
            if isinstance(error, Flooded):
                raise Breakdown("flood", f"it printed more than {MAX_OUTPUT:,} characters") from None
            if isinstance(error, TimedOut):
                raise Breakdown("timeout", f"it was still running after {seconds:g} s\n{_its_frames(error)}") from None
            raised = "".join(traceback.format_exception_only(error))
            raise Breakdown("crash", f"it raised {raised}{_its_frames(error)}") from None
        finally:
            os.environ.pop(self._mark, None)


def _import(target: str, base: Path) -> ModuleType:
    if not target.endswith(".py"):
        if not target.partition(".")[0]:  # empty, or a path such as ./mypkg
            raise ModuleNotFoundError(name=target)
        return importlib.import_module("mtgr_reference" if target == "reference" else target)
    path = (base / target).resolve()
    if not path.is_file():
        raise ModuleNotFoundError(name=target)
    sys.path.insert(0, str(path.parent))  # as for a script, its neighbours are importable
    name = f"_mtgr_impl_{path.stem}" if path.stem in sys.modules else path.stem
    spec: Any = importlib.util.spec_from_file_location(name, path)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _import_failure(target: str, breakdown: Breakdown, error: BaseException | None) -> StartError:
    if isinstance(error, ModuleNotFoundError) and f"{target}.".startswith(f"{error.name}."):
        return StartError(
            f"there is no {'file' if target.endswith('.py') else 'module'} {target}",
            "--impl takes reference, an importable module, a .py file, cmd:, server:, node: or a name from the config",
        )
    hint = (
        "raise --mtgr-startup-timeout if it is only slow" if breakdown.name == "timeout" else "make it importable first"
    )
    return StartError(f"while importing {target}, {breakdown.detail}", hint)


def _exception_class(name: str, module: ModuleType) -> type[BaseException]:
    found = getattr(module, name, None) or getattr(builtins, name, None)
    try:
        found = found or pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError):
        found = None
    if not (isinstance(found, type) and issubclass(found, Exception)):
        raise StartError(f"`rejects` names {name}, which is not an exception", "write it as package.module.ErrorClass")
    return found


def _takes_cards(function: Any) -> bool:
    try:
        return "cards" in inspect.signature(function).parameters
    except (TypeError, ValueError):  # absent, or compiled with no signature
        return False


def _entries(returned: Any, function: str, what: str) -> list[Any]:
    if isinstance(returned, str | bytes | Mapping) or not isinstance(returned, Iterable):
        raise Breakdown("garbage", f"{function} must return a list of {what}, but returned {reprlib.repr(returned)}")
    entries = list(islice(returned, MAX_ENTRIES + 1))
    if len(entries) > MAX_ENTRIES:
        raise Breakdown("flood", f"it gave more than {MAX_ENTRIES:,} {what}")
    return entries


def _problems(returned: Any) -> list[Any]:
    return [] if returned is None else [_problem(entry) for entry in _entries(returned, "validate", "problems")]


def _problem(entry: Any) -> Any:
    if isinstance(entry, Mapping):
        return {field: entry.get(field) for field in _FIELDS}
    if type(entry).__module__ == "builtins" and not isinstance(entry, Exception):
        return entry  # a bare string, number or tuple: the schema turns it down
    problem = {field: getattr(entry, field, None) for field in _FIELDS}
    return {**problem, "message": problem["message"] or str(entry)} if isinstance(entry, Exception) else problem


def _is_problem_list(returned: Any) -> bool:
    """A parser that rejects by raising usually returns the game, which is no list of problems."""
    return isinstance(returned, list | tuple) and all(
        "message" in entry if isinstance(entry, Mapping) else hasattr(entry, "message") for entry in returned
    )


def _its_frames(error: BaseException) -> str:
    ours = (str(Path(__file__).parent), "<frozen importlib", str(Path(importlib.__file__).parent))
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    return "".join(traceback.format_list(frames[-8:]))
