"""A record as plain JSON values, in the shape that the format's public parser returns.

The form is read off the record's classes, so that the two cannot drift apart.
"""

import dataclasses
import json
import re
from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

from .. import record as r
from ..limits import MAX_JSON_MINUTES, LimitError
from ..syntax import RecordError
from .forms import Field, Form, Identifier, ListOf, Misfit, Object, OneOf, Scalar, Schema, Seconds, Text, Word

_FORMS: dict[object, Form] = {
    str: Text(),
    int: Scalar(int, "integer", "a whole number"),
    bool: Scalar(bool, "boolean", "true or false"),
    NoneType: Scalar(NoneType, "null", "null"),
    r.Id: Identifier(),
    r.Time: Seconds(),
}


def _hyphenated(cls: type, suffix: str = "") -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__.removesuffix(suffix)).lower()


_TAGS: dict[type, tuple[str, Any]] = {
    **{cls: ("type", _hyphenated(cls)) for cls in r.STATEMENTS},
    **{cls: ("kind", _hyphenated(cls, "Choice")) for cls in get_args(r.StackChoice)},
    **{cls: ("kind", _hyphenated(cls, "Target")) for cls in get_args(r.AnyTarget)},
    **{cls: ("by", _hyphenated(cls, "Cause")) for cls in get_args(r.Cause)},
    r.Line: ("kind", "statement"),
    r.Bracket: ("kind", "variation"),
    r.Escape: ("kind", "escape"),
    r.UnknownRestriction: ("unknown", True),
}


def to_json(file: r.File) -> dict[str, Any]:
    data: dict[str, Any] = _form(r.File).encode(file)
    return data


def from_json(data: Any) -> r.File:
    """Strings are normalised to NFC. Raises RecordError, naming the place, for JSON that is no record."""
    try:
        file: r.File = _form(r.File).decode(data)
    except Misfit as misfit:
        raise RecordError(misfit.path.removeprefix(".") or "the top level", misfit.cause) from None
    return file


def dump_json(file: r.File) -> Iterator[str]:
    """The JSON text of `to_json`, in pieces. As JSON values, a long game would take several times the memory."""
    dumps = json.JSONEncoder(ensure_ascii=False).encode
    yield '{"games": ['
    for g, game in enumerate(file.games):
        before, after = dumps(_form(r.Game).encode(dataclasses.replace(game, body=()))).split('"body": []')
        yield f'{", " if g else ""}{before}"body": ['
        for b, line in enumerate(game.body):
            yield f"{', ' if b else ''}{dumps(_form(r.BodyLine).encode(line))}"
        yield f"]{after}"
    yield "]}"


def load_json(text: str) -> r.File:
    """`from_json` for JSON text. Each line is decoded as soon as it is read, to save memory."""
    line_form = _form(r.Line)

    def decoded_if_line(data: Schema) -> Any:
        try:
            return line_form.convert(data) if line_form.fits(data) else data
        except Misfit:
            return data  # `from_json` meets the fault again, and knows its place

    return from_json(json.loads(text, object_hook=decoded_if_line))


def record_schema() -> Schema:
    definitions: Schema = {}
    _form(r.File).schema(definitions)
    definitions["Escape"]["properties"]["text"]["description"] = (
        'All that follows the %, with any leading space: the line "% note" has the text " note"'
    )
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A .mtgr file as JSON: the `file` that `parse` returns and `write` takes",
        **definitions.pop("File"),
        "definitions": dict(sorted(definitions.items())),
    }


def _form(annotation: Any) -> Form:
    if annotation not in _FORMS:
        _FORMS[annotation] = _compound_form(annotation)
    return _FORMS[annotation]


def _compound_form(annotation: Any) -> Form:
    if isinstance(annotation, TypeVar):  # a line's statement
        return OneOf([_form(cls) for cls in r.STATEMENTS])
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return OneOf([_form(member) for member in arguments])
    if origin is Literal:
        return Word(arguments)
    if origin is tuple:
        return ListOf(_form(arguments[0]))
    cls = origin or annotation
    fields = dict(_field(cls, field) for field in dataclasses.fields(cls))
    return (_LineObject if cls is r.Line else Object)(cls, _TAGS.get(cls), fields)


def _field(cls: type, field: dataclasses.Field[Any]) -> tuple[str, Field]:
    if cls is r.Zone:
        if field.name == "label":
            return "label", Field("label", _form(str), is_required=False)
        return "zone", Field("name", _form(field.type))
    first, *others = field.name.split("_")
    key = first + "".join(word.title() for word in others)
    if not field.compare:  # a line number, which a record that is yet to be written lacks
        return "line" if key == "number" else key, Field(field.name, _form(int), is_required=False, default=0)
    return key, Field(field.name, _form(field.type))


class _LineObject(Object):
    """JSON says twice that a line is in a variation: its `time` is null, and its `variation` is true."""

    def fits(self, data: Any) -> bool:
        return type(data) is r.Line or super().fits(data)

    def encode(self, value: r.Line[Any]) -> Schema:
        try:
            return super().encode(value) | {"variation": value.time is None}
        except OverflowError:
            raise LimitError(value.number, "the number of minutes in a time with decimals", MAX_JSON_MINUTES) from None

    def convert(self, data: Schema | r.Line[Any]) -> Any:
        if isinstance(data, r.Line):  # from `load_json`
            return data
        rest = data.copy()
        in_variation = rest.pop("variation", None)
        line = super().convert(rest)
        if in_variation is not (line.time is None):
            raise Misfit("expected true if the line's time is null, and false if not", ".variation")
        return line

    def schema(self, definitions: Schema) -> Schema:
        reference = super().schema(definitions)
        definitions["Line"]["properties"]["variation"] = {"type": "boolean"}
        definitions["Line"]["required"].append("variation")
        return reference
