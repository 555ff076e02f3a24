"""A valid file is tidy, but a writer's input need not be. So a few cases ask for their records to be made untidy."""

import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from ...corpus import Case
from ..records import Record, record_of

CONTROL_CHARACTERS = "control-characters"
_REQUIRED_TAGS = 12


class Untidiness(NamedTuple):
    applied_to: Callable[[Record], Record]
    remark: str  # for a failure


def _with_strings(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _with_strings(inner, change) for key, inner in value.items()}
    if isinstance(value, list):
        return [_with_strings(inner, change) for inner in value]
    return change(value) if isinstance(value, str) else value


def _decomposed(record: Record) -> Any:
    return _with_strings(record, lambda text: unicodedata.normalize("NFD", text))


def second_player(record: Record) -> str:
    return next(str(tag["value"]) for tag in record["games"][0]["tags"] if tag["name"] == "Player2")


def _with_control_characters(record: Record) -> Any:
    name = second_player(record)
    return _with_strings(record, lambda text: f"{name[:1]}\t\r\x1b\x7f{name[1:]}" if text == name else text)


def _with_tags_reversed(record: Record) -> Record:
    for game in record["games"]:
        game["tags"][_REQUIRED_TAGS:] = reversed(game["tags"][_REQUIRED_TAGS:])
    return record


def _with_mana_reversed(record: Record) -> Record:
    for game in record["games"]:
        for line in game["body"]:
            line.get("statement", {}).get("mana", []).reverse()
    return record


_DECOMPOSED = Untidiness(_decomposed, "The record's strings were decomposed (NFD). A writer must normalise them to NFC")
_BY_NAME = {
    "tag-order": Untidiness(_with_tags_reversed, "The record's optional tags were reversed. A writer must sort them"),
    "mana-order": Untidiness(_with_mana_reversed, "The record's mana was reversed. A writer must sort it"),
    CONTROL_CHARACTERS: Untidiness(
        _with_control_characters, "Player2's name was given control characters. A writer must drop or replace them"
    ),
}


def untidiness(case: Case) -> list[Untidiness]:
    return [_BY_NAME[name] for name in case.untidy] + [_DECOMPOSED] * case.decompose


def record_to_write(case: Case) -> Record:
    record = record_of(case)
    for way in untidiness(case):
        record = way.applied_to(record)
    return record
