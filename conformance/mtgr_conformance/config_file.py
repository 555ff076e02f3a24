"""Finds and reads the config. Every pytest run comes through here, so it imports next to nothing."""

from pathlib import Path
from typing import Any

from .errors import FileError
from .files import read_text

NAME = "mtgr-conformance"


def find_config(start: Path) -> tuple[Path, Any] | None:
    """The config's file and table, from the nearest project folder at or above `start`."""
    for folder in (start, *start.parents):
        own, pyproject = folder / f"{NAME}.toml", folder / "pyproject.toml"
        table = _pyproject_table(pyproject) if pyproject.is_file() else None
        if own.is_file():
            if table is not None:
                raise FileError(own, None, f"{pyproject} has a [tool.{NAME}] table too; keep one of them")
            document = _parse(own)
            table = _tool_table(own, document) if list(document) == ["tool"] else None
            return own, document if table is None else table
        if table is not None:
            return pyproject, table
        if pyproject.is_file() or (folder / ".git").exists():
            break
    return None


def _pyproject_table(path: Path) -> Any:
    return _tool_table(path, _parse(path)) if b"mtgr" in path.read_bytes().lower() else None


def _tool_table(path: Path, document: dict[str, Any]) -> Any:
    tools = document.get("tool")
    for name in tools if isinstance(tools, dict) else ():
        if name != NAME and name.lower().replace("_", "-") == NAME:
            raise FileError(path, None, f"unknown table [tool.{name}]; did you mean [tool.{NAME}]?")
    return tools.get(NAME) if isinstance(tools, dict) else None


def _parse(path: Path) -> dict[str, Any]:
    import tomli

    try:
        return tomli.loads(read_text(path))
    except tomli.TOMLDecodeError as error:
        raise FileError(path, error.lineno, f"broken TOML: {error.msg}") from None
    except (RecursionError, ValueError):
        raise FileError(path, None, "broken TOML: a value is too large or nested too deeply") from None
