"""Finds and reads the config. Every pytest run comes through here, so it imports next to nothing."""

from pathlib import Path
from typing import Any

from ..errors import FileError
from ..files import read_bytes, read_text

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


def line_of(path: Path, where: tuple[str | int, ...]) -> int | None:
    """TOML readers keep no positions. A key is on the last line that has its name and before which it is not set."""
    import tomli

    lines = read_text(path).split("\n")
    keys = [key for key in where if isinstance(key, str)]
    if list(_parse(path)) == ["tool"] or path.name == "pyproject.toml":
        keys = ["tool", NAME, *keys]
    for index in reversed(range(len(lines))):
        if keys and keys[-1] in lines[index]:
            try:
                value: Any = tomli.loads("\n".join([*lines[:index], ""]))
            except tomli.TOMLDecodeError:  # within a value of several lines
                continue
            for key in keys:
                value = value.get(key) if isinstance(value, dict) else None
            if value is None:
                return index + 1
    return None


def _pyproject_table(path: Path) -> Any:
    if b"mtgr" not in read_bytes(path).lower():
        return None
    document = _parse(path)
    if NAME in document:
        raise FileError(path, None, f"unknown table [{NAME}]; did you mean [tool.{NAME}]?")
    return _tool_table(path, document)


def _tool_table(path: Path, document: dict[str, Any]) -> Any:
    tools = document.get("tool")
    if not isinstance(tools, dict):
        return None
    # Under a misspelt name, `run` would give a green run with no cases. `impl` tells our table from another tool's.
    for name, table in tools.items():
        is_alike = name.lower().startswith("mtgr") and isinstance(table, dict) and "impl" in table
        if name != NAME and (is_alike or name.lower().replace("_", "-") == NAME):
            raise FileError(path, None, f"unknown table [tool.{name}]; did you mean [tool.{NAME}]?")
    return tools.get(NAME)


def _parse(path: Path) -> dict[str, Any]:
    import tomli

    try:
        return tomli.loads(read_text(path))
    except tomli.TOMLDecodeError as error:
        # The cause may be a character that editors do not show, such as a no-break space.
        found = error.doc[error.pos : error.pos + 20].partition("\n")[0]
        place = f" at {found!a}" if found else ""
        raise FileError(path, error.lineno, f"broken TOML: {error.msg}{place}") from None
    except (RecursionError, ValueError):
        raise FileError(path, None, "broken TOML: a value is too large or nested too deeply") from None
