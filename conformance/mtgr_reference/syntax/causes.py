"""What may follow a statement: a cause, replacements, glyphs and comments."""

import re

from .cursor import MANA_SYMBOLS, NUMBER, Cursor
from .statements import Cause

Forms = frozenset[str | None]

REQUIRED: Forms = frozenset({"id", "cost", "player", "rule", "source", "?"})
NONE: Forms = frozenset({None})
OPTIONAL = REQUIRED | NONE
ONLY_AN_ID = NONE | {"id"}
ONLY_A_PLAYER = NONE | {"player"}

RULES = (
    "opening-hand", "mulligan", "untap", "draw", "combat-damage", "cleanup", "sba", "empty-pool", "resolve", "fizzle",
    "no-choice", "intervening-if", "declare-attackers", "lore", "replacement-order", "duration", "delayed-trigger",
    "day-night",
)  # fmt: skip
UNKNOWN = Cause("?", "")
EMPTY_POOL = Cause("rule", "empty-pool")

_PREFIXED = re.compile(f"cost:#[1-9][0-9]*|rule:(?:{'|'.join(RULES)})|source:(?:clock|disconnect)")
_GLYPH = re.compile(rf"\${NUMBER}")
_MANA_SYMBOLS = re.compile(MANA_SYMBOLS)


def read_cause(cursor: Cursor) -> tuple[Cause | None, list[str]]:
    replacements: list[str] = []
    if not cursor.accept("by"):
        return None, replacements
    cause = _cause(cursor)
    while cursor.accept("replacement"):
        replacements.append(cursor.unchecked_id())
    return cause, replacements


def _cause(cursor: Cursor) -> Cause:
    if cursor.token.startswith("#"):
        return Cause("id", cursor.unchecked_id())
    if cursor.at_string():
        return Cause("player", cursor.string())
    if cursor.accept("?"):
        return UNKNOWN
    prefixed = cursor.match(_PREFIXED, "a cause: an ID, cost:#N, a player, a known rule: or source:, or ?")
    return Cause(*prefixed.split(":"))


def read_annotations(cursor: Cursor) -> None:
    while cursor.token.startswith("$"):
        if not _GLYPH.fullmatch(cursor.token) or int(cursor.token[1:]) > 255:
            cursor.fail("a glyph from $0 to $255")
        cursor.advance()
    if cursor.token.startswith("{") and not _MANA_SYMBOLS.fullmatch(cursor.token):
        cursor.advance()
    if cursor.token.startswith(";"):
        cursor.advance()
