"""A Python implementation, imported into our own process so that debuggers and coverage see it."""

import atexit
import builtins
import importlib
import importlib.util
import inspect
import os
import pkgutil
import sys
import traceback
from collections.abc import Callable, Collection
from contextlib import chdir
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from .. import version
from ..config.settings import Implementation
from ..errors import suggestion
from .base import MAX_OUTPUT, Breakdown, ModuleAdapter, Rejection, Reply, Request, StartError
from .call_limits import Exited, Flooded, TimedOut, call_within_limits
from .descendants import kill_marked, new_mark
from .import_scope import ImportScope
from .python_values import awaited, picked

T = TypeVar("T")


class PythonAdapter(ModuleAdapter):
    def __init__(self, impl: Implementation) -> None:
        self._impl = impl
        self._mark = new_mark()
        target, _, name = impl.adapter.rpartition(":")
        if target and name.isidentifier():
            self.named_function = name
        else:
            target = impl.adapter
        self._target = target
        # As for a script, a file's neighbours are importable.
        neighbours = [(impl.base / target).resolve().parent] if target.endswith(".py") else []
        self._imports = ImportScope([*neighbours, impl.base])
        atexit.register(self.close)
        try:
            self._module, self._rejects = self._guarded(self._load, impl.startup_timeout)
        except Breakdown as breakdown:
            raise _import_failure(target, breakdown, self.last_exception) from None
        listed = getattr(self._module, "capabilities", None)
        if isinstance(listed, str | list | tuple | set | frozenset):
            self.declared = [listed] if isinstance(listed, str) else list(map(str, listed))
        own_version = version() if target == "reference" else getattr(self._module, "__version__", None)
        self.version = None if own_version is None else str(own_version)

    def has(self, function: str) -> bool:
        with self._imports.entered():  # a package may import its parts as they are asked for
            return callable(getattr(self._module, function, None))

    def lacks(self, function: str) -> str:
        return f"{self._target} has no function {function}{suggestion(function, dir(self._module))}"

    def takes(self, op: str) -> Collection[str]:
        try:
            return inspect.signature(getattr(self._module, op)).parameters
        except (TypeError, ValueError):  # compiled, with no signature
            return ()

    def send(self, request: Request) -> Reply:
        try:
            return Reply(self._guarded(lambda: self._call(request), self._impl.timeout))
        except Breakdown as breakdown:
            if breakdown.name == "flood":  # it may be a subprocess's, and would go on into the next case
                kill_marked(self._mark)
            raise

    def close(self) -> None:
        self.last_exception = None
        self._imports.close()
        kill_marked(self._mark)
        atexit.unregister(self.close)

    def _load(self) -> tuple[ModuleType, tuple[type[BaseException], ...]]:
        module = _import(self._target, self._impl.base)
        return module, tuple(_exception_class(name, module) for name in self._impl.rejects)

    def _call(self, request: Request) -> Any:
        try:
            returned = awaited(getattr(self._module, request.op)(request.subject, **request.extras))
            return picked(returned, request.shape)  # a lazy parser raises only as it is read
        except self._rejects as error:
            line = getattr(error, "line", None)
            line = line if isinstance(line, int) else getattr(error, "lineno", None)
            raise Rejection([{"line": line, "check": getattr(error, "check", None), "message": str(error)}]) from None

    def _guarded(self, function: Callable[[], T], seconds: float) -> T:
        self.last_exception = None
        os.environ[self._mark] = "1"  # for the processes that it starts
        try:
            with chdir(self._impl.cwd or os.getcwd()), self._imports.entered():
                return call_within_limits(function, seconds)
        except (Breakdown, Rejection, StartError):
            raise
        except BaseException as error:
            if type(error) is KeyboardInterrupt or _is_debugger_quitting(error):
                raise
            self.last_exception = error
            if isinstance(error, Flooded):
                raise Breakdown("flood", f"it printed more than {MAX_OUTPUT:,} characters") from None
            if isinstance(error, TimedOut):
                raise Breakdown("timeout", f"it was still running after {seconds:g} s\n{_its_frames(error)}") from None
            if isinstance(error, Exited):
                raise Breakdown("crash", f"it called os._exit\n{_its_frames(error)}") from None
            raised = "".join(traceback.format_exception_only(error))
            raise Breakdown("crash", f"it raised {raised}{_its_frames(error)}") from None
        finally:
            os.environ.pop(self._mark, None)


def _is_debugger_quitting(error: BaseException) -> bool:
    """pytest's debugger quits by pytest.exit, which from an implementation is a crash."""
    modules = {frame.f_globals.get("__name__") for frame, _ in traceback.walk_tb(error.__traceback__)}
    return type(error).__name__ in ("BdbQuit", "Exit") and "bdb" in modules


def _import(target: str, base: Path) -> ModuleType:
    if not target.endswith(".py"):
        if not target.partition(".")[0]:  # empty, or a path such as ./mypkg
            raise ModuleNotFoundError(name=target)
        return importlib.import_module("mtgr_reference" if target == "reference" else target)
    path = (base / target).resolve()
    if not path.is_file():
        raise ModuleNotFoundError(name=target)
    is_taken = path.stem in sys.modules or path.stem in sys.stdlib_module_names
    name = f"_mtgr_impl_{path.stem}" if is_taken else path.stem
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


def _its_frames(error: BaseException) -> str:
    ours = (str(Path(__file__).parent), "<frozen importlib", str(Path(importlib.__file__).parent))
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    return "".join(traceback.format_list(frames[-8:]))
