"""The templates. Each takes a statement and what it is called, and breaks it in one way."""

import re
from collections.abc import Callable
from typing import NamedTuple

_SUBJECT = re.compile(r'#\d+( "[^"]*")?')


class Fault(NamedTuple):
    lines: list[str]  # in place of the statement
    title: str
    why: str
    check: int | list[int] = 1
    requirement: str = "statement-syntax"
    faulty: int = 0  # which of the lines


def stops_after(statement: str, called: str, tokens: str, needed: str) -> Fault:
    before, _ = _around(statement, tokens)
    title = f"{called} stops after {_named(tokens)}, without {needed}"
    return Fault([before + tokens], title, "The statement is not complete there.", _checks(before))


def stray_token(statement: str, called: str, token: str) -> Fault:
    event, by, cause = statement.partition(" by ")
    title = f"{called} has an extra token, {token}, {'before its cause' if by else 'at its end'}"
    why = f"The statement is complete before {token}, which is no cause, glyph or comment."
    return Fault([f"{event} {token}{by}{cause}"], title, why)


def starts_with(statement: str, called: str, word: str) -> Fault:
    return Fault([f"{word} {statement}"], f"{called} starts with {_named(word)}", "Its subject comes first.")


def lacks(statement: str, called: str, token: str) -> Fault:
    before, after = _around(statement, token)
    why = "It is required, even though what follows could be read without it."
    return Fault([before.removesuffix(" ") + after], f"{called} lacks {_named(token)}", why)


def quoted(statement: str, called: str, token: str) -> Fault:
    line = f'"{token}"'.join(_around(statement, token))
    return Fault([line], f"{called} has {_named(token)} in quotes", "A string never stands for the token it spells.")


def wrong_token(statement: str, called: str, token: str, wrong: str, kind: str) -> Fault:
    before, after = _around(statement, token)
    why = f"The whole token must have the form of {kind}."
    return Fault([before + wrong + after], f"{called} has {wrong} for {kind}", why, _checks(before))


def no_space(statement: str, called: str, left: str, right: str) -> Fault:
    return _spaced(statement, f"{called} has no space", left, "", right)


def two_spaces(statement: str, called: str, left: str, right: str) -> Fault:
    return _spaced(statement, f"{called} has two spaces", left, "  ", right)


def line_above(statement: str, called: str, text: str, kind: str) -> Fault:
    why = "Wherever it stands, a body line has a statement, and this is none."
    return Fault([text, statement], f"a line with only {kind} stands above {called}", why)


def unknown_subject(statement: str, called: str) -> Fault:
    title = f"the subject of {called} was never introduced"
    why = "Each statement has to look its subject up, and to cope when there is none."
    return Fault([re.sub(r"^#\d+", "#99", statement)], title, why, 3, "ids-are-live")


def ended_subject(statement: str, called: str) -> Fault:
    subject = _SUBJECT.match(statement)
    assert subject, f"{statement} is not about an object"
    title, why = f"the subject of {called} has ended", "The object is still on record, but no event may name it."
    return Fault([f"{subject[0]} untracked", statement], title, why, 3, "ids-are-live", faulty=1)


TEMPLATES: dict[str, Callable[..., Fault]] = {
    "stops after": stops_after,
    "stray token": stray_token,
    "starts with": starts_with,
    "lacks": lacks,
    "quoted": quoted,
    "wrong token": wrong_token,
    "no space": no_space,
    "two spaces": two_spaces,
    "line above": line_above,
    "unknown subject": unknown_subject,
    "ended subject": ended_subject,
}


def _spaced(statement: str, what: str, left: str, space: str, right: str) -> Fault:
    line = f"{left}{space}{right}".join(_around(statement, f"{left} {right}"))
    return Fault([line], f"{what} between {left} and {right}", "Tokens are exactly one space apart.")


def _around(statement: str, tokens: str) -> tuple[str, str]:
    """The text on each side of the first place where these whole tokens stand, outside any string."""
    match = re.fullmatch(rf'((?:(?:"[^"]*"|[^" ]+) )*?){re.escape(tokens)}((?: .*)?)', statement)
    assert match, f"{statement} does not have {tokens}"
    return match[1], match[2]


def _checks(before: str) -> int | list[int]:
    """A malformed cause may be taken for a fault of syntax, or for a cause of the wrong form."""
    return [1, 5] if " by " in before else 1


def _named(tokens: str) -> str:
    return f"the word {tokens}" if re.fullmatch("[a-z][a-z-]*", tokens) else tokens
