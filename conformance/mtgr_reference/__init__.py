"""The reference implementation of .mtgr.

    text <-> record (`syntax`, `spelling`) -> state (`state`) -> problems (`checks`, `decisions`)
               \\-> JSON (`json_form`)           \\-> replay (`frames`)

Its public names are those in `__all__`. The functions defined here make it an implementation like any other.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from . import limits, record, spelling
from .cards import KINDS, Card, CardFacts, Face, card_facts, is_card, scryfall_object, table_text
from .checker import Examination, check, check_game, examine
from .decisions.checking import levels_above_core
from .decisions.decision import Item
from .decisions.evidence import ITEMS, item_of_unreadable
from .decisions.unjudged import REASONS, Unjudged
from .exemptions import EXEMPTIONS, granting_exemptions
from .frames import replay
from .json_form import dump_json, from_json, load_json, record_schema, to_json
from .limits import LimitError
from .problems import LEVELS, Problem
from .state import GameObject, GameState, Player, apply, keyframe_entries, main_line, play, stack_entries
from .symbols import SPLIT_SYMBOLS
from .syntax import FORMAT_VERSION, TEXT_ABOVE_TAGS, RecordError, read_record, with_sorted_mana, write_record

__all__ = [
    "EXEMPTIONS",
    "FORMAT_VERSION",
    "ITEMS",
    "KINDS",
    "LEVELS",
    "REASONS",
    "SPLIT_SYMBOLS",
    "TEXT_ABOVE_TAGS",
    "Card",
    "CardFacts",
    "Examination",
    "Face",
    "GameObject",
    "GameState",
    "Item",
    "LimitError",
    "Player",
    "Problem",
    "RecordError",
    "Unjudged",
    "apply",
    "card_facts",
    "check",
    "check_game",
    "decode",
    "dump_json",
    "examine",
    "from_json",
    "granting_exemptions",
    "is_card",
    "item_of_unreadable",
    "keyframe_entries",
    "levels_above_core",
    "limits",
    "load_json",
    "main_line",
    "parse",
    "play",
    "read_record",
    "record",
    "record_schema",
    "replay",
    "scryfall_object",
    "spelling",
    "stack_entries",
    "table_text",
    "to_json",
    "validate",
    "validate_bytes",
    "write",
    "write_record",
]

# What `--impl=reference` is tested for, beside the validator's functions below
capabilities = ["parse", "write", "pools", "life", "trail", "board", "stack"]

ScryfallCards = Iterable[Mapping[str, Any]]


def decode(data: bytes) -> str:
    """Bytes that are not UTF-8 become lone surrogates, which are then reported on their lines."""
    return data.decode("utf-8", "surrogateescape")


def validate(text: str, cards: ScryfallCards = ()) -> list[Problem]:
    """The file's problems at every level. Past a limit there is no verdict, and LimitError is raised."""
    return check(text, cards=card_facts(cards))


def validate_bytes(data: bytes, cards: ScryfallCards = ()) -> list[Problem]:
    return validate(decode(data), cards)


def parse(text: str) -> dict[str, Any]:
    """The record as JSON values, and the syntax problems."""
    file, problems = read_record(text)
    return {
        "file": to_json(file),
        "problems": [
            {"line": problem.line, "check": problem.check, "message": problem.message} for problem in problems
        ],
    }


def write(file: Any) -> str:
    """The text for a `file` as `parse` returns it. Raises RecordError, naming the place, if there is none."""
    return write_record(with_sorted_mana(from_json(file)))
