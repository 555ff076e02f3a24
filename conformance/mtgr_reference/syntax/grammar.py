"""Section 5: which statements stand under which parent, and what may follow a statement on its line."""

import re
from collections.abc import Callable
from typing import get_args

from .. import record as r
from . import values as v
from .cursor import MANA_SYMBOLS, Cursor
from .entries import read_keyframe_entry, read_stack_entry
from .events import read_event

Grammar = Callable[[Cursor], r.Statement]

_STEPS: tuple[r.StepName, ...] = get_args(r.StepName)
_EXTENSION = re.compile("[A-Z]+_[A-Za-z0-9_]+")
_NUMBER = re.compile(v.NUMBER)
_KEYWORD = re.compile("[a-z-]+")
_GLYPH = re.compile(rf"\${v.NUMBER}")
_MANA_SYMBOLS = re.compile(MANA_SYMBOLS)


def read_section(cursor: Cursor) -> r.Statement:
    word = cursor.one_of(("deck", "pregame", "turn"))
    if word == "deck":
        return r.Deck(v.string(cursor), cursor.optional("name", v.string), cursor.accept("unknown"))
    return r.Pregame() if word == "pregame" else r.Turn(v.number(cursor), v.string(cursor))


def _read_deck_entry(cursor: Cursor) -> r.Statement:
    board, count, name = cursor.one_of(get_args(r.Board)), v.number(cursor), v.string_or_unknown(cursor)
    return r.DeckEntry(board, count, name, (cursor.required("src", v.src),) if name is None else ())


def _read_pregame_line(cursor: Cursor) -> r.Statement:
    return r.Keyframe() if cursor.accept("keyframe") else read_event(cursor)


def _read_turn_line(cursor: Cursor) -> r.Statement:
    return r.Keyframe() if cursor.accept("keyframe") else r.Step(cursor.one_of(_STEPS))


def _read_snapshot(cursor: Cursor) -> r.Statement:
    cursor.expect("stack")
    return r.Stack()


# The statements that have children, and the grammar of those.
CHILDREN: dict[type[r.Statement], Grammar] = {
    r.Deck: _read_deck_entry,
    r.Pregame: _read_pregame_line,
    r.Turn: _read_turn_line,
    r.Step: read_event,
    r.Keyframe: read_keyframe_entry,
    r.Priority: _read_snapshot,
    r.Stack: read_stack_entry,
}


# What follows a line's time and indent: its statement, cause, replacements, glyphs and two comments.
Content = tuple[r.Statement, r.Cause | None, tuple[r.Id, ...], tuple[int, ...], str | None, str | None]


def read_content(grammar: Grammar, text: str) -> Content:
    """`STATEMENT [by CAUSE [replacement ID]...] [$N]... [{comment}] [;comment]`"""
    cursor = Cursor(text)
    statement = _read_extension(cursor) if _EXTENSION.fullmatch(cursor.token) else grammar(cursor)
    cause = cursor.optional("by", v.cause)
    if not cursor.token:
        return statement, cause, (), (), None, None
    replacements = cursor.repeated("replacement", v.id) if cause else ()
    content = (statement, cause, replacements, _glyphs(cursor), *_comments(cursor))
    if cursor.token:
        cursor.fail("the end of the statement")
    return content


def _read_extension(cursor: Cursor) -> r.Extension:
    name = cursor.advance()
    arguments: list[str | int | r.Keyword] = []
    while True:
        if cursor.at_string():
            arguments.append(v.string(cursor))
        elif _NUMBER.fullmatch(cursor.token):
            arguments.append(v.number(cursor))
        elif _KEYWORD.fullmatch(cursor.token):
            arguments.append(r.Keyword(cursor.advance()))
        else:
            return r.Extension(name, tuple(arguments))


def _glyphs(cursor: Cursor) -> tuple[int, ...]:
    glyphs = []
    while cursor.token.startswith("$"):
        if not _GLYPH.fullmatch(cursor.token) or int(cursor.token[1:]) > 255:
            cursor.fail("a glyph from $0 to $255")
        glyphs.append(int(cursor.advance()[1:]))
    return tuple(glyphs)


def _comments(cursor: Cursor) -> tuple[str | None, str | None]:
    has_brace_comment = cursor.token.startswith("{") and not _MANA_SYMBOLS.fullmatch(cursor.token)
    brace_comment = cursor.advance()[1:-1] if has_brace_comment else None
    return brace_comment, cursor.advance()[1:] if cursor.token.startswith(";") else None
