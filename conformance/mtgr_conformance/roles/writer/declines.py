"""What the records that a writer declined have in common."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from ...corpus import Case
from ..records import Record, record_of

_PARTS_OF_A_LINE = {
    "replacements": "replacement",
    "nags": "glyph",
    "braceComment": "brace comment",
    "lineComment": "line comment",
}


def never_written(declined: Iterable[Case], written: Iterable[Case]) -> dict[str, int]:
    """Features that no written record has, commonest first. Each declined record counts for the first that it has."""
    supported = set().union(*(_features(record_of(case)) for case in written))
    left = [set(_features(record_of(case))) - supported for case in declined]
    found = {}
    while counts := Counter(feature for features in left for feature in features):
        # A statement goes before its own fields, which come with it, and `choose symbol` before `choose`.
        commonest = min(counts, key=lambda feature: (-counts[feature], feature.count("."), -len(feature), feature))
        found[commonest] = counts[commonest]
        left = [features for features in left if commonest not in features]
    return found


def _features(record: Record) -> Iterator[str]:
    if len(record["games"]) > 1:
        yield "several games"
    for game in record["games"]:
        yield from (f"tag {tag['name']}" for tag in game["tags"])
        for line in game["body"]:
            if line["kind"] == "statement":
                yield from _of_a_line(line)
            else:
                yield line["kind"]


def _of_a_line(line: dict[str, Any]) -> Iterator[str]:
    statement, cause = line["statement"], line["cause"]
    yield statement["type"]
    if choice := statement.get("choice"):
        yield f"choose {choice['kind']}"
    yield from _fields(statement["type"], statement)
    yield from (name for key, name in _PARTS_OF_A_LINE.items() if line[key])
    if cause:
        yield f"by {cause['by']}"
    if line["time"] and line["time"] % 1:
        yield "fraction of a second"


def _fields(name: str, value: Any) -> Iterator[str]:
    """Those that are not empty, named as in a failure: add.restriction.text."""
    for entry in value if isinstance(value, list) else [value]:
        for key, inner in entry.items() if isinstance(entry, dict) else ():
            if inner:
                yield f"{name}.{key}"
                yield from _fields(f"{name}.{key}", inner)
