"""A body line as tokens, and a cursor that reads them in order."""

import re
from collections.abc import Collection
from typing import NoReturn

from .. import wording
from .statements import Mention

STRING = r'"[^"\\]*(?:\\["\\n][^"\\]*)*"'
MANA_SYMBOLS = r"(?:\{[WUBRGCSP0-9/]+\})+"
TIME = r"(?:0|[1-9][0-9]*):[0-5][0-9](?:\.[0-9]{1,3})?"
NUMBER = r"(?:0|[1-9][0-9]*)"
ID = r"#h?[1-9][0-9]*"

# An unfinished string or comment takes the rest of the line in one step, so that no line costs quadratic time.
_TOKEN = re.compile(rf'([^ "{{;][^ ]*|{STRING}|{MANA_SYMBOLS}(?![^ ])|\{{[^}}]*\}}|;.*)|["{{].*')
_ESCAPE = re.compile(r"\\(.)")
_ID = re.compile(ID)


class Fault(Exception):
    """The line is not spelled as the grammar says."""


def unquote(token: str) -> str:
    text = token[1:-1]
    return _ESCAPE.sub(lambda match: "\n" if match[1] == "n" else match[1], text) if "\\" in text else text


class Cursor:
    __slots__ = ("_rest", "hypothetical", "mentions", "players", "token")

    def __init__(self, text: str) -> None:
        tokens = _TOKEN.findall(text)
        if "" in tokens:
            raise Fault('a string or comment is not closed, or a string has an escape other than \\", \\\\ and \\n')
        if " ".join(tokens) != text:
            raise Fault("expected exactly one space between tokens, and none at the end of the line")
        self._rest = iter(tokens)
        self.token: str = next(self._rest)  # the next one to read; empty at the end of the line
        self.mentions: list[Mention] = []
        self.players: list[str] = []
        self.hypothetical: str | None = None

    def fail(self, expected: str) -> NoReturn:
        raise Fault(f"expected {expected}, but {wording.found(self.token)}")

    def advance(self) -> str:
        token, self.token = self.token, next(self._rest, "")
        return token

    def accept(self, word: str) -> bool:
        if self.token != word:
            return False
        self.token = next(self._rest, "")
        return True

    def expect(self, word: str) -> None:
        if self.token != word:
            self.fail(f"`{word}`")
        self.token = next(self._rest, "")

    def one_of(self, words: Collection[str]) -> str:
        if self.token not in words:
            self.fail("one of " + ", ".join(words))
        return self.advance()

    def match(self, pattern: re.Pattern[str], expected: str) -> str:
        if not pattern.fullmatch(self.token):
            self.fail(expected)
        return self.advance()

    def at_string(self) -> bool:
        return self.token.startswith('"')

    def string(self) -> str:
        if not self.at_string():
            self.fail("a string in double quotes")
        return unquote(self.advance())

    def optional_string(self) -> str | None:
        return unquote(self.advance()) if self.at_string() else None

    def string_or_unknown(self) -> str | None:
        if self.at_string():
            return unquote(self.advance())
        if not self.accept("?"):
            self.fail("a string in double quotes, or ?")
        return None

    def string_after(self, word: str) -> str | None:
        return self.string() if self.accept(word) else None

    def known_player(self) -> str:
        player = self.string()
        self.players.append(player)
        return player

    def unchecked_id(self) -> str:
        """An ID that the checks on references pass over."""
        id = self.match(_ID, "an ID such as #1")
        if "h" in id:
            self.hypothetical = id
        return id

    def id(self) -> str:
        id = self.unchecked_id()
        self.mentions.append((id, ...))
        return id

    def id_after(self, word: str) -> str | None:
        return self.id() if self.accept(word) else None

    def obj(self) -> str:
        id = self.unchecked_id()
        self.mentions.append((id, self.optional_string()))
        return id
