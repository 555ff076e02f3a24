"""Reads a line's statement, parsing each shape of statement only once.

A game says the same things over and over, about new objects. So the ID that a statement starts with and the ID that
causes it are taken off, the rest is parsed with #1 standing in, and that parse is kept.
"""

import re
from functools import lru_cache
from typing import Any

from .cursor import Fault
from .grammar import Grammar, parse_statement
from .statements import Cause, Line, Parsed

_ID_CAUSE = re.compile("(cost:)?(#[1-9][0-9]*)").fullmatch
_new_tuple: Any = tuple.__new__  # twice as fast as a named tuple's own constructor


def read_line(grammar: Grammar, number: int, time: str, opening: str, subject: str, rest: str) -> Line[Any]:
    """The statement is `opening` (such as "new card "), then `subject` (an ID), if any, and `rest`."""
    stand_in = subject and "#1"
    head, _, tail = rest.rpartition(" by ")
    cause = _id_cause(tail) if head else None
    parsed = cause and _shape(grammar, opening, stand_in, head, " by #1" if cause.form == "id" else " by cost:#1")
    if not parsed:
        parsed = _shape(grammar, opening, stand_in, rest, "") or parse_statement(grammar, opening + subject + rest)
        cause = parsed.cause
    statement, mentions = parsed.statement, parsed.mentions
    if subject:
        if statement:  # every statement about an object that has fields starts with its ID
            statement = _new_tuple(type(statement), (subject,) + statement[1:])  # noqa: RUF005 (unpacking is slower)
        if not opening:
            mentions = mentions.copy()
            mentions[0] = (subject, mentions[0][1])
    return Line(number, time, parsed, statement, cause, mentions)


@lru_cache(maxsize=64)
def _id_cause(text: str) -> Cause | None:
    match = _ID_CAUSE(text)
    return _new_tuple(Cause, ("cost" if match[1] else "id", match[2])) if match else None


@lru_cache(maxsize=8192)
def _shape(grammar: Grammar, opening: str, subject: str, rest: str, cause: str) -> Parsed | None:
    try:
        parsed = parse_statement(grammar, opening + subject + rest + cause)
    except Fault:
        return None
    return None if cause and parsed.has_annotations else parsed  # what looked like a cause is the end of a comment
