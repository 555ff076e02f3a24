"""Imports a copy of the reference, with one file changed. Nothing on disk is touched."""

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

import mtgr_reference

PACKAGE = mtgr_reference.__name__
SOURCE = Path(mtgr_reference.__file__).parent

# These are slow to import or to fill and depend on nothing else, so copies share them unless the change is in one.
_SHARED = ("record", "cards")
_ORIGINALS = {name: module for name, module in sys.modules.items() if name.partition(".")[0] == PACKAGE}


class _ChangedFile:
    """An import hook that serves other source in place of one file's."""

    def __init__(self, file: str, source: str) -> None:
        self._path, self._source = SOURCE / file, source

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(PACKAGE) else None
        if not spec or spec.origin != str(self._path):
            return None
        code = compile(self._source, self._path, "exec")

        class Loader(SourceFileLoader):
            def get_code(self, fullname: str) -> CodeType:
                return code

        spec.loader = Loader(name, spec.origin)
        return spec


def import_copy(file: str = "", source: str = "", *, whole: bool = False) -> ModuleType:
    """The judges keep the reference that they imported, so they are not affected."""
    shared = () if whole else [part for part in _SHARED if not file.startswith(part)]
    for name in [name for name in sys.modules if name.partition(".")[0] == PACKAGE]:
        del sys.modules[name]
    sys.modules.update({name: module for name, module in _ORIGINALS.items() if (*name.split("."), "")[1] in shared})
    sys.meta_path.insert(0, hook := _ChangedFile(file, source))
    try:
        return importlib.import_module(PACKAGE)
    finally:
        sys.meta_path.remove(hook)
