"""Section 5.2: which statements stand under which parent, and the parse of one line's statement."""

import re
from collections.abc import Callable

from . import causes, entries, values
from . import statements as s
from .cursor import NUMBER, Cursor
from .events import read_event

STEPS = (
    "untap", "upkeep", "draw", "precombat-main", "beginning-of-combat", "declare-attackers", "declare-blockers",
    "combat-damage", "end-of-combat", "postcombat-main", "end", "cleanup",
)  # fmt: skip

_EXTENSION = re.compile("[A-Z]+_[A-Za-z0-9_]+")
_EXTENSION_ARGUMENT = re.compile(f'".*|{NUMBER}|[a-z-]+')

Grammar = Callable[[Cursor], tuple[causes.Forms, object]]


def _without_cause(read: Callable[[Cursor], object]) -> Grammar:
    return lambda cursor: (causes.NONE, read(cursor))


def _section(cursor: Cursor) -> object:
    word = cursor.one_of(("deck", "pregame", "turn"))
    if word == "turn":
        return s.Turn(values.number(cursor), cursor.known_player())
    if word == "pregame":
        return s.Pregame()
    cursor.known_player()
    cursor.string_after("name")
    cursor.accept("unknown")
    return s.Deck()


def _deck_card(cursor: Cursor) -> s.Inert:
    cursor.one_of(("main", "side"))
    values.number(cursor)
    if cursor.string_or_unknown() is None:
        cursor.expect("src")
        values.source(cursor)
    return s.Inert()


def _pregame_line(cursor: Cursor) -> tuple[causes.Forms, object]:
    return (causes.NONE, s.Keyframe()) if cursor.accept("keyframe") else read_event(cursor)


def _turn_line(cursor: Cursor) -> object:
    return s.Keyframe() if cursor.accept("keyframe") else s.Step(cursor.one_of(STEPS))


def _snapshot(cursor: Cursor) -> s.Snapshot:
    cursor.expect("stack")
    return s.Snapshot()


TOP_LEVEL = _without_cause(_section)
CHILDREN: dict[type, Grammar] = {
    s.Deck: _without_cause(_deck_card),
    s.Pregame: _pregame_line,
    s.Turn: _without_cause(_turn_line),
    s.Step: read_event,
    s.Keyframe: _without_cause(entries.read_keyframe_entry),
    s.Priority: _without_cause(_snapshot),
    s.Snapshot: _without_cause(entries.read_stack_entry),
}


def parse_statement(grammar: Grammar, text: str) -> s.Parsed:
    cursor = Cursor(text)
    statement: object
    if _EXTENSION.fullmatch(cursor.token):
        cursor.advance()
        while _EXTENSION_ARGUMENT.fullmatch(cursor.token):
            cursor.advance()
        forms, statement = causes.NONE, s.Extension()
    else:
        forms, statement = grammar(cursor)
    cause, replacements = causes.read_cause(cursor)
    annotated = bool(cursor.token)
    causes.read_annotations(cursor)
    if cursor.token:
        cursor.fail("the end of the statement")
    return s.Parsed(
        statement, cause, replacements, annotated, forms, cursor.mentions, cursor.players, cursor.hypothetical
    )
