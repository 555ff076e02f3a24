"""Reads a line's statement, parsing each shape of statement only once.

A game says the same things over and over, about new objects. So the ID that a statement starts with and the ID that
causes it are taken off, the rest is parsed with #1 standing in, and that parse is kept.
"""

import re
from functools import lru_cache
from typing import Any

from .cursor import Fault
from .grammar import Grammar, parse_statement
from .statements import Cause, Line, NewAbility, Parsed

_ID_CAUSE = re.compile("(cost:)?(#[1-9][0-9]*)").fullmatch
_ABILITY = re.compile("( [a-z]+ of )(#[1-9][0-9]*)( .*)").fullmatch
_new_tuple: Any = tuple.__new__  # twice as fast as a named tuple's own constructor


def read_line(grammar: Grammar, number: int, time: str, opening: str, subject: str, rest: str) -> Line[Any]:
    """The statement is `opening` (such as "new card "), then `subject` (an ID), if any, and `rest`."""
    if opening == "new ability " and (line := _read_ability(grammar, number, time, subject, rest)):
        return line
    stand_in = subject and "#1"
    head, _, tail = rest.rpartition(" by ")
    cause = _id_cause(tail) if head else None
    parsed = cause and _shape(grammar, opening, stand_in, head, " by #1" if cause.form == "id" else " by cost:#1")
    if not parsed or parsed.has_annotations:  # with annotations, what looked like a cause is the end of a comment
        parsed = _shape(grammar, opening, stand_in, rest) or parse_statement(grammar, opening + subject + rest)
        cause = parsed.cause
    statement, mentions = parsed.statement, parsed.mentions
    if subject:
        if statement:  # every statement about an object that has fields starts with its ID
            statement = _new_tuple(type(statement), (subject,) + statement[1:])  # noqa: RUF005 (unpacking is slower)
        if not opening:
            mentions = mentions.copy()
            mentions[0] = (subject, mentions[0][1])
    return Line(number, time, parsed, statement, cause, mentions)


def _read_ability(grammar: Grammar, number: int, time: str, id: str, rest: str) -> Line[Any] | None:
    """An ability's source is taken off too, as Treasures and the like are new objects each time."""
    match = _ABILITY(rest)
    parsed = match and _shape(grammar, "new ability #1", match[1], "#1", match[3])
    if not match or not parsed:
        return None
    _, kind, _, text, controller, on_stack = parsed.statement
    statement = _new_tuple(NewAbility, (id, kind, match[2], text, controller, on_stack))
    mentions = parsed.mentions.copy()
    mentions[0] = (match[2], mentions[0][1])
    return Line(number, time, parsed, statement, parsed.cause, mentions)


@lru_cache(maxsize=64)
def _id_cause(text: str) -> Cause | None:
    match = _ID_CAUSE(text)
    return _new_tuple(Cause, ("cost" if match[1] else "id", match[2])) if match else None


@lru_cache(maxsize=8192)
def _shape(grammar: Grammar, *parts: str) -> Parsed | None:
    try:
        return parse_statement(grammar, "".join(parts))
    except Fault:
        return None
