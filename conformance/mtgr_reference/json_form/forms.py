"""The building blocks of a JSON form. Each can encode a value, decode it, and give its JSON Schema."""

import json
import math
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..limits import MAX_JSON_MINUTES
from ..wording import clipped

Schema = dict[str, Any]

_CONTAINERS: dict[type, str] = {dict: "an object", list: "a list"}


class Misfit(Exception):
    """JSON does not have the form. The path is filled in as the error passes outwards."""

    def __init__(self, cause: str, path: str = "") -> None:
        self.cause, self.path = cause, path


class Form(ABC):
    expected: str
    python_type: type

    @abstractmethod
    def fits(self, data: Any) -> bool:
        """Whether the JSON is meant as this form, without looking inside it."""

    @abstractmethod
    def schema(self, definitions: Schema) -> Schema: ...

    def encode(self, value: Any) -> Any:
        return value

    def decode(self, data: Any) -> Any:
        if not self.fits(data):
            raise self.misfit(data)
        return self.convert(data)

    def convert(self, data: Any) -> Any:
        """Decodes JSON that fits."""
        return data

    def misfit(self, data: Any) -> Misfit:
        shown = _CONTAINERS.get(type(data)) or clipped(json.dumps(data, default=repr))
        return Misfit(f"expected {self.expected}, but found {shown}")


class Scalar(Form):
    def __init__(self, python_type: type, json_type: str, expected: str) -> None:
        self.python_type, self._json_type, self.expected = python_type, json_type, expected

    def fits(self, data: Any) -> bool:
        return type(data) is self.python_type

    def schema(self, definitions: Schema) -> Schema:
        return {"type": self._json_type}


class Text(Scalar):
    def __init__(self) -> None:
        super().__init__(str, "string", "a string")

    def convert(self, data: str) -> str:
        return unicodedata.normalize("NFC", data)  # as every line of a file is


class Word(Form):
    python_type = str

    def __init__(self, words: Sequence[str]) -> None:
        self._words, self.expected = words, " or ".join(map(json.dumps, words))

    def fits(self, data: Any) -> bool:
        return data in self._words

    def schema(self, definitions: Schema) -> Schema:
        return {"enum": list(self._words)}


class Seconds(Form):
    """Milliseconds in Python."""

    python_type, expected = int, "a time in seconds, from 0 up"

    def fits(self, data: Any) -> bool:
        return type(data) in (int, float) and 0 <= data * 1000 < math.inf

    def encode(self, value: int) -> float:
        if not value % 1000:
            return value // 1000
        if value // 60_000 > MAX_JSON_MINUTES:
            raise OverflowError
        return value / 1000

    def convert(self, data: float) -> int:
        milliseconds = round(data * 1000)
        if abs(data * 1000 - milliseconds) > 0.01:
            raise Misfit(f"a time has at most three decimals, but this is {data}")
        return milliseconds

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "number", "minimum": 0, "description": "seconds"}


class Identifier(Form):
    """Spelled "#3" or "#h3" in Python."""

    python_type, expected = str, 'an ID such as {"n": 1, "hypothetical": false}'

    def fits(self, data: Any) -> bool:
        return type(data) is dict and data.keys() == {"n", "hypothetical"}

    def encode(self, value: str) -> Schema:
        return {"n": int(value.lstrip("#h")), "hypothetical": "h" in value}

    def convert(self, data: Schema) -> str:
        if type(data["n"]) is not int or data["n"] < 1 or type(data["hypothetical"]) is not bool:
            raise Misfit(f"expected {self.expected}, with n from 1 up")
        return f"#h{data['n']}" if data["hypothetical"] else f"#{data['n']}"

    def schema(self, definitions: Schema) -> Schema:
        properties = {"n": {"type": "integer", "minimum": 1}, "hypothetical": {"type": "boolean"}}
        return _define("Id", properties, list(properties), definitions)


class ListOf(Form):
    """A tuple in Python."""

    python_type, expected = tuple, "a list"

    def __init__(self, item: Form) -> None:
        self._item = item

    def fits(self, data: Any) -> bool:
        return type(data) is list

    def encode(self, value: tuple[Any, ...]) -> list[Any]:
        return [*map(self._item.encode, value)]

    def convert(self, data: list[Any]) -> tuple[Any, ...]:
        items: list[Any] = []
        try:
            for item in data:
                items.append(self._item.decode(item))
        except Misfit as misfit:
            misfit.path = f"[{len(items)}]{misfit.path}"
            raise
        return tuple(items)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": "array", "items": self._item.schema(definitions)}


@dataclass(frozen=True)
class Field:
    attribute: str
    form: Form
    is_required: bool = True
    default: Any = None  # for a key that is left out; a field with this value is left out in turn


class Object(Form):
    """A dataclass in Python. Its `tag` is a key and value that tell it from the other members of a union."""

    def __init__(self, cls: type, tag: tuple[str, Any] | None, fields: Mapping[str, Field]) -> None:
        self.python_type, self.tag, self.fields = cls, tag, fields
        self._constant = dict([tag]) if tag else {}
        self._keys = {*self._constant, *fields}
        self.expected = "an object with " + (json.dumps(self._constant)[1:-1] or ", ".join(fields))

    def fits(self, data: Any) -> bool:
        return type(data) is dict and (not self.tag or data.get(self.tag[0]) == self.tag[1])

    def encode(self, value: Any) -> Schema:
        data = self._constant.copy()
        for key, field in self.fields.items():
            member = getattr(value, field.attribute)
            if field.is_required or member != field.default:
                data[key] = field.form.encode(member)
        return data

    def convert(self, data: Schema) -> Any:
        if not data.keys() <= self._keys:
            unknown = next(key for key in data if key not in self._keys)
            raise Misfit(f"there is no key {clipped(repr(unknown))} here; the keys are {', '.join(sorted(self._keys))}")
        members = []
        for key, field in self.fields.items():
            if key in data:
                try:
                    members.append(field.form.decode(data[key]))
                except Misfit as misfit:
                    misfit.path = f".{key}{misfit.path}"
                    raise
            elif field.is_required:
                raise Misfit(f"the key {key!r} is missing")
            else:
                members.append(field.default)
        return self.python_type(*members)

    def schema(self, definitions: Schema) -> Schema:
        properties = {key: {"const": value} for key, value in self._constant.items()}
        properties |= {key: field.form.schema(definitions) for key, field in self.fields.items()}
        required = [*self._constant, *(key for key, field in self.fields.items() if field.is_required)]
        return _define(self.python_type.__name__, properties, required, definitions)


class OneOf(Form):
    """JSON is decoded by the member that its tag names, or else by the first that it fits."""

    python_type = object

    def __init__(self, members: Sequence[Form]) -> None:
        self._members = members
        self._by_python_type = {member.python_type: member for member in members}
        tags = [member.tag for member in members if isinstance(member, Object) and member.tag]
        self._tag_key = tags[0][0] if len(tags) > 1 else None
        self._by_tag = {member.tag[1]: member for member in members if isinstance(member, Object) and member.tag}
        self.expected = " or ".join(member.expected for member in members)
        if self._tag_key:
            self.expected = f'an object whose "{self._tag_key}" is one such as "{tags[0][1]}"'

    def fits(self, data: Any) -> bool:
        return any(member.fits(data) for member in self._members)

    def encode(self, value: Any) -> Any:
        return self._by_python_type[type(value)].encode(value)

    def decode(self, data: Any) -> Any:
        if self._tag_key and type(data) is dict and type(tag := data.get(self._tag_key)) is str:
            if tag not in self._by_tag:
                raise Misfit(f"the format has no {self._tag_key} {clipped(json.dumps(tag))} here", f".{self._tag_key}")
            return self._by_tag[tag].convert(data)
        for member in self._members:
            if member.fits(data):
                return member.convert(data)
        raise self.misfit(data)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [member.schema(definitions) for member in self._members]}


def _define(name: str, properties: Schema, required: list[str], definitions: Schema) -> Schema:
    definitions[name] = {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }
    return {"$ref": f"#/definitions/{name}"}
