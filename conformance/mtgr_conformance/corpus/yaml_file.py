"""YAML with no surprises: `0033` and `106.10` stay text, and a repeated key is an error."""

import re
from pathlib import Path
from typing import Any

import yaml

from ..errors import FileError
from ..files import read_bytes
from ..schemas import NO_VALUE, Where, violation

MAX_DEPTH = 20

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_WORDS = {"true": True, "True": True, "false": False, "False": False, "null": None, "~": None, "": None}


class YamlFile:
    def __init__(self, path: Path | str, schema: str, source: bytes | None = None) -> None:
        self._path = path
        self.source = read_bytes(path) if source is None else source
        try:
            self.data = self._parse()
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else None
            raise FileError(Path(path), line, f"broken YAML: {self._described(error)}") from None
        except yaml.reader.ReaderError as error:
            line = self.source.count(b"\n", 0, error.position) + 1
            raise FileError(Path(path), line, f"broken YAML: {error.reason}; save the file as UTF-8 text") from None
        if broken := violation(schema, self.data):
            hint = "; quote text that starts with #" if broken.cause == NO_VALUE else ""
            raise self.error(broken.where, f"{broken}{hint}")

    def error(self, where: Where, cause: str) -> FileError:
        return FileError(Path(self._path), line_of(self.source, where), cause)

    def _described(self, error: yaml.MarkedYAMLError) -> str:
        cause = f"{error.problem} {error.context or ''}".strip()
        if error.problem_mark and error.context_mark and error.context_mark.line != error.problem_mark.line:
            cause += f" that starts on line {error.context_mark.line + 1}"
        if "cannot start any token" in cause:
            return f"{cause}; indent with spaces, not tabs, and quote text that starts with a sign"
        return f"{cause}; quote text that has a colon" if "mapping values are not allowed" in cause else cause

    def _parse(self) -> Any:
        next_event = _Loader(self.source).get_event
        next_event()
        if isinstance(next_event(), yaml.StreamEndEvent):
            return None
        document = self._value(next_event(), next_event, 0)
        next_event()
        if not isinstance(event := next_event(), yaml.StreamEndEvent):
            raise self._error_at(event, "expected one YAML document, but another starts here")
        return document

    def _value(self, event: Any, next_event: Any, depth: int) -> Any:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            text = event.value
            if event.style:
                return text
            return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text, text)
        if depth == MAX_DEPTH:
            raise self._error_at(event, f"nested deeper than the limit of {MAX_DEPTH}")
        if kind is yaml.SequenceStartEvent:
            items = []
            while type(event := next_event()) is not yaml.SequenceEndEvent:
                items.append(self._value(event, next_event, depth + 1))
            return items
        if kind is not yaml.MappingStartEvent:
            raise self._error_at(event, "YAML aliases are not supported; write the value out")
        mapping = {}
        while type(event := next_event()) is yaml.ScalarEvent:
            if event.value in mapping:
                raise self._error_at(event, f"the key {event.value} appears twice")
            mapping[event.value] = self._value(next_event(), next_event, depth + 1)
        if type(event) is not yaml.MappingEndEvent:
            raise self._error_at(event, "expected plain text as a key; put mana symbols in quotes")
        return mapping

    def _error_at(self, event: Any, cause: str) -> FileError:
        return FileError(Path(self._path), event.start_mark.line + 1, cause)


def line_of(source: bytes, where: Where) -> int:
    """The line of the deepest part of `where` that the document has."""
    node, line = yaml.compose(source, _Loader), 0
    for step in where:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[step]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode) and (pairs := [pair for pair in node.value if pair[0].value == step]):
            line, node = pairs[0][0].start_mark.line, pairs[0][1]
    return line + 1
