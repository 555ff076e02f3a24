"""Implementations and their settings, from `--impl` and the config."""

import math
import re
import shlex
from contextlib import suppress
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from ..corpus import corpus_root
from ..errors import FileError, UserError, suggestion
from ..private_paths import in_ci
from ..schemas import Where, violation
from .file import find_config, line_of

_COMMAND_KEYS = ("pattern", "messages-on", "reject-exit-codes")
_FILES_KEYS = ("require", "cards", "publish-private")


class Implementation(NamedTuple):
    spec: str  # as given to --impl
    label: str  # in node ids, reports and file names
    adapter: str
    base: Path  # what relative paths in `adapter` start from
    cwd: Path | None = None
    level: str = "card"
    decisions: tuple[str, ...] = ()
    timeout: float = 10
    startup_timeout: float = 30
    known_failures: Path | None = None
    version: str | None = None
    capabilities: list[str] | None = None
    rejects: tuple[str, ...] = ()
    pattern: re.Pattern[str] | None = None
    messages_on: str = "stdout"
    reject_exit_codes: tuple[int, ...] = ()
    require: tuple[str, ...] = ()
    cards: Path | None = None  # a Scryfall bulk file
    publish_private: bool = False
    debug: bool = False  # pytest will open a debugger

    @property
    def kind(self) -> str:
        return _kind(self.adapter)

    @property
    def target(self) -> str:
        """What follows `cmd:` and the like."""
        return self.adapter.partition(":")[2]

    @property
    def is_converter(self) -> bool:
        return self.kind == "files"

    @property
    def public_spec(self) -> str:
        """A command's arguments may hold a secret, and a game's path its players' names."""
        return "IMPL" if _kind(self.spec) in ("cmd", "server", "files") else self.spec

    @property
    def printed_spec(self) -> str:
        return self.public_spec if in_ci() else self.spec


class Config:
    def __init__(self, start: Path, *, making_corpus: bool = False) -> None:
        self._start = start
        self.path, table = find_config(start) or (start / "pyproject.toml", {})
        if table != {} and (broken := violation("config", table)):
            raise self._error(broken.where, broken.cause)
        self.corpus = [corpus_root(name, self.path.parent) for name in table.get("corpus", ())]
        for root in self.corpus:
            if not (root.exists() or making_corpus):
                raise self._error(("corpus",), f"{root} is not a folder")
        self.named = {name: self._named(name, fields) for name, fields in table.get("impl", {}).items()}
        self.run: list[str] = table.get("run", [])
        for name in self.run:
            if name not in self.named and name != "reference":
                raise self._error(("run",), f"there is no [impl.{name}]{suggestion(name, self.named)}")

    def implementation(self, spec: str) -> Implementation:
        if spec in self.named:
            return self.named[spec]
        if re.fullmatch(r"[\w-]+", spec) and (hint := suggestion(spec, self.named)) and not self._is_module(spec):
            raise UserError(f"there is no module {spec}, and {self.path} has no [impl.{spec}]{hint}")
        return Implementation(spec, _label(spec), spec, self._start)

    def _is_module(self, name: str) -> bool:
        return name == "reference" or bool(PathFinder.find_spec(name, [str(self._start)]) or find_spec(name))

    def _named(self, name: str, fields: dict[str, Any]) -> Implementation:
        kind = _kind(fields["adapter"])
        for key in fields:
            if key in _COMMAND_KEYS and kind != "cmd":
                raise self._error(("impl", name, key), "only a cmd: adapter takes this key")
            if key in _FILES_KEYS and kind != "files":
                raise self._error(("impl", name, key), "only a files: adapter takes this key")
            if key == "capabilities" and kind == "files":
                raise self._error(("impl", name, key), "a files: adapter has no capabilities")
            if key == "rejects" and kind != "python":
                raise self._error(("impl", name, key), "only a Python adapter takes this key")
            if key.endswith("timeout") and math.isnan(fields[key]):  # which passes any range in a schema
                raise self._error(("impl", name, key), "nan is not a number of seconds")
        settings = {key.replace("-", "_"): value for key, value in fields.items()}
        for key in {"cwd", "known_failures", "cards"} & settings.keys():
            settings[key] = self.path.parent / settings[key]
        for key in {"decisions", "rejects", "reject_exit_codes", "require"} & settings.keys():
            settings[key] = tuple(settings[key])
        if "cwd" in settings and not settings["cwd"].is_dir():
            raise self._error(("impl", name, "cwd"), f"{settings['cwd']} is not a folder")
        if "pattern" in settings:
            settings["pattern"] = self._pattern(settings["pattern"], ("impl", name, "pattern"))
        return Implementation(name, name, base=settings.get("cwd", self.path.parent), **settings)

    def _pattern(self, text: str, where: Where) -> re.Pattern[str]:
        try:
            pattern = re.compile(text, re.MULTILINE)
        except (re.error, OverflowError) as error:
            raise self._error(where, f"not a regular expression: {error}") from None
        if not pattern.groupindex.keys() <= {"line", "check", "message"} or pattern.search(""):
            raise self._error(
                where, "expected a pattern that matches some text, with groups named line, check or message"
            )
        return pattern

    def _error(self, where: Where, cause: str) -> FileError:
        return FileError(self.path, line_of(self.path, where), f"{'.'.join(map(str, where)) or 'config'}: {cause}")


def _kind(adapter: str) -> str:
    prefix, colon, _ = adapter.partition(":")
    is_module_named_files = prefix == "files" and not colon
    return prefix if prefix in ("cmd", "server", "node", "files") and not is_module_named_files else "python"


def _label(spec: str) -> str:
    """A short name with no folders or options, as those may be private and reports get published."""
    kind, _, rest = spec.partition(":")
    if _kind(spec) == "files":  # a game's file is often named after its players
        return "converter"
    words = [kind, rest] if kind == "node" else [spec]
    if kind in ("cmd", "server"):
        command = []
        with suppress(ValueError):  # the adapter explains a broken quotation
            command = shlex.split(rest, posix=False)
        program, *arguments = command or [""]
        first = arguments[1:2] if arguments[:1] == ["-m"] else arguments[:1]
        words = [kind, *(word for word in (program, *first) if not re.match(r"""["']?[-{]|.*[=@?]""", word))]
    name = "-".join(re.split(r"[/\\]", word)[-1] for word in words)
    return re.sub(r"[^A-Za-z0-9_.]+", "-", name).strip("-.")[:60] or "implementation"
