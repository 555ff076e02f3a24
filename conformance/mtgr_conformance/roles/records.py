"""A record is a file as JSON. Here is that of a case, and where another one differs from it."""

import json
import pickle
import reprlib
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import mtgr_reference

from ..corpus import Case

Record = dict[str, Any]
Steps = tuple[Any, ...]  # keys and indexes, from the top of a record

_MISSING = object()


class Difference(NamedTuple):
    path: Steps
    got: Any
    wanted: Any


def text_of(case: Case) -> str:
    return case.data.decode("utf-8", "surrogateescape")


def record_of(case: Case) -> Record:
    result = parsed(text_of(case))
    if result["problems"]:
        problem = result["problems"][0]
        cause = f"the case is called valid, but its line {problem['line']} does not parse: {problem['message']}"
        raise case.file.error(("expect",), cause)
    record: Record = result["file"]
    return record


def parsed(text: str) -> dict[str, Any]:
    """`file` and `problems`, in a copy of the caller's own."""
    result: dict[str, Any] = pickle.loads(_parsed(text))
    return result


# Three roles read each case. Pickled, a record takes a tenth of the memory; the bound is above the corpus's size.
@lru_cache(maxsize=8192)
def _parsed(text: str) -> bytes:
    return pickle.dumps(mtgr_reference.parse(text))


def differences(got: Any, wanted: Any, ignored: Collection[str] = (), path: Steps = ()) -> Iterator[Difference]:
    """In file order. Fields that `wanted` lacks do no harm, and neither does the order within an amount of mana."""
    if isinstance(wanted, dict) and isinstance(got, Mapping):
        for key, value in wanted.items():
            theirs = got.get(key, _MISSING)
            if key in ignored or _is_same_value(theirs, value):
                continue
            if not _is_amount_of_mana(wanted, key):
                yield from differences(theirs, value, ignored, (*path, key))
            elif not (isinstance(theirs, list | tuple) and sorted(map(repr, theirs)) == sorted(map(repr, value))):
                yield Difference((*path, key), theirs, value)
    elif isinstance(wanted, list) and isinstance(got, list | tuple):
        for index in range(max(len(got), len(wanted))):
            if index >= min(len(got), len(wanted)):
                yield Difference((*path, index), _entry(got, index), _entry(wanted, index))
                return
            yield from differences(got[index], wanted[index], ignored, (*path, index))
    elif not _is_same_value(got, wanted):
        yield Difference(path, got, wanted)


def _entry(entries: list[Any] | tuple[Any, ...], index: int) -> Any:
    return entries[index] if index < len(entries) else _MISSING


def _is_same_value(got: Any, wanted: Any) -> bool:
    """Of strings, numbers, booleans and null. 0 is not false, and times are sums that may be a rounding apart."""
    if wanted is None or isinstance(wanted, bool):
        return got is wanted
    if isinstance(wanted, str):
        return isinstance(got, str) and got == wanted
    if not isinstance(wanted, int | float) or not isinstance(got, int | float) or isinstance(got, bool):
        return False
    return got == wanted or (isinstance(wanted, float) and wanted - 1e-5 < got < wanted + 1e-5)


def _is_amount_of_mana(statement: Record, key: str) -> bool:
    return key == "mana" or (key in ("old", "new") and statement.get("type") == "cost")


def line_at(record: Any, path: Steps) -> int | None:
    """The line that a path of our own parser's record leads into. Past a list's end, that is the next line."""
    if len(path) < 2 or path[1] >= len(record["games"]):
        return None
    game = record["games"][path[1]]
    part, index = (*path[2:], None, None)[:2]
    if part in ("tags", "body") and isinstance(index, int):
        return int(game[part][index]["line"] if index < len(game[part]) else game[part][-1]["line"] + 1)
    return int(game["resultLine"] if part in ("result", "resultLine") else game["tags"][0]["line"])


def field_at(record: Any, path: Steps) -> str:
    """A name such as add.mana or tags.value, which is the same wherever in a file the fault shows."""
    match [step for step in path if isinstance(step, str)]:
        case ["games", "body", "statement", *names]:
            return ".".join([record["games"][path[1]]["body"][path[3]]["statement"]["type"], *names])
        case ["games", "body", *names] | ["games", *names] if names:
            return ".".join(names)
        case names:
            return names[-1] if names else "file"


def shown(value: Any) -> str:
    if value is _MISSING:
        return "(missing)"
    try:
        return json.dumps(value, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError):
        return reprlib.repr(value)
