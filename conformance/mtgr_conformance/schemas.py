"""Enforces the JSON Schemas.

Compiled validators give the verdict, as they run on every case and message. jsonschema, which is many times slower
and slow to import, explains a failure.
"""

import json
from collections.abc import Callable
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

import fastjsonschema

from .errors import suggestion
from .files import SCHEMAS

Where = tuple[str | int, ...]

NO_VALUE = "no value is given"


class Violation(NamedTuple):
    where: Where
    cause: str

    def __str__(self) -> str:
        return f"{'.'.join(map(str, self.where))}: {self.cause}" if self.where else self.cause


def violation(schema: str, document: object) -> Violation | None:
    try:
        _compiled(schema)(document)
    except fastjsonschema.JsonSchemaValueException as error:
        return _explain(schema, document) or Violation((), error.message)
    return None


def _load(file: str) -> Any:
    return json.loads((SCHEMAS / file).read_bytes())


@cache
def _compiled(schema: str) -> Callable[[object], object]:
    validator: Callable[[object], object] = fastjsonschema.compile(
        _load(f"{schema}.json"), handlers={"": _load}, use_default=False
    )
    return validator


@cache
def _explainer(schema: str) -> Any:
    from jsonschema import Draft7Validator
    from referencing import Registry, Resource

    resources = [(path.name, Resource.from_contents(_load(path.name))) for path in SCHEMAS.glob("*.json")]
    return Draft7Validator(_load(f"{schema}.json"), registry=Registry().with_resources(resources))


def _explain(schema: str, document: Any) -> Violation | None:
    errors = list(islice(_explainer(schema).iter_errors(document), 20))
    if not errors:
        return None
    # A misspelt key is the cause of the missing one.
    error = next((error for error in errors if error.validator == "additionalProperties"), errors[0])
    where = tuple(error.absolute_path)
    if error.validator == "additionalProperties":
        known = error.schema["properties"]
        key = next(key for key in error.instance if key not in known)
        return Violation((*where, key), f"unknown key{suggestion(str(key), known) or '; expected ' + ', '.join(known)}")
    if error.validator == "not":
        return Violation(where, "this key does not belong with the others")
    if error.validator == "type" and error.instance is None:
        return Violation(where, NO_VALUE if where else "it is empty")
    hint = suggestion(error.instance, error.validator_value) if _is_misspelt_word(error) else ""
    return Violation(where, (error.message if len(error.message) < 300 else f"...{error.message[-300:]}") + hint)


def _is_misspelt_word(error: Any) -> bool:
    return error.validator == "enum" and isinstance(error.instance, str)
