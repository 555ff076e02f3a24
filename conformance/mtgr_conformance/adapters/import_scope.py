"""Gives each Python implementation its own modules, so that a release and a branch of one package can both run.

The first implementation's modules stay imported, since the project's own tests share them. Any other's are in
sys.modules only while it runs, with the first one's put aside.
"""

import os
import pkgutil
import site
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.machinery import ExtensionFileLoader
from pathlib import Path
from types import ModuleType
from typing import ClassVar

_ALWAYS_SHARED = {*sys.stdlib_module_names, "__main__", "mtgr_conformance"}


class ImportScope:
    _first: ClassVar["ImportScope | None"] = None

    def __init__(self, folders: Iterable[Path]) -> None:
        self._path = [str(folder) for folder in dict.fromkeys(folders)]
        self._names: set[str] = set()  # of the top-level modules that are its own
        self._modules: dict[str, ModuleType] = {}
        self._places = {  # how the path of each module of its folders begins
            module.name: os.path.realpath(os.path.join(folder, module.name))
            for folder in reversed(self._path)
            for module in pkgutil.iter_modules([folder])
            if module.name not in _ALWAYS_SHARED
        }
        if ImportScope._first is None and not self._shadowed():
            ImportScope._first = self
            sys.path[:0] = self._path

    @contextmanager
    def entered(self) -> Iterator[None]:
        first = ImportScope._first
        if first is self:
            with self._noting_imports():
                yield
            return
        path = sys.path[:]
        self._names |= self._shadowed()
        aside = _take_out(self._names | first._names if first else self._names)
        sys.modules.update(self._modules)
        sys.path[:] = self._path + _without(path, first._path if first else [])
        try:
            with self._noting_imports():
                yield
        finally:
            self._modules = _take_out(self._names)
            sys.modules.update(aside)
            sys.path[:] = path

    def close(self) -> None:
        if ImportScope._first is self:
            ImportScope._first = None
            _take_out(self._names)
            sys.path[:] = _without(sys.path, self._path)

    def _shadowed(self) -> set[str]:
        """Modules that its folders have, but that someone has imported from elsewhere."""
        imported = (self._places.keys() & sys.modules.keys()) - self._names
        return {name for name in imported if not _file(name).startswith(self._places[name])}

    @contextmanager
    def _noting_imports(self) -> Iterator[None]:
        modules, path = sys.modules.copy(), sys.path[:]
        try:
            yield
        finally:
            if sys.path != path:
                self._path = _without(sys.path, path) + self._path
            if len(sys.modules) != len(modules):
                new = sys.modules.keys() - modules.keys()
                compiled = {name.partition(".")[0] for name in new if _is_installed_extension(name)}
                self._names |= {name for name in new if "." not in name} - _ALWAYS_SHARED - compiled


def _take_out(names: set[str]) -> dict[str, ModuleType]:
    return {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] in names}


def _without(path: list[str], entries: list[str]) -> list[str]:
    """Each entry is removed once: it may have been on the path already."""
    to_remove, kept = Counter(entries), []
    for entry in path:
        if to_remove[entry]:
            to_remove[entry] -= 1
        else:
            kept.append(entry)
    return kept


def _file(module: str) -> str:
    file = getattr(getattr(sys.modules[module], "__spec__", None), "origin", None)
    return os.path.realpath(file) if isinstance(file, str) else ""


def _is_installed_extension(module: str) -> bool:
    """Packages such as NumPy cannot be imported twice in one process."""
    spec = getattr(sys.modules[module], "__spec__", None)
    installed = [*site.getsitepackages(), site.getusersitepackages()]
    is_extension = isinstance(getattr(spec, "loader", None), ExtensionFileLoader)
    return is_extension and _file(module).startswith(tuple(map(os.path.realpath, installed)))
