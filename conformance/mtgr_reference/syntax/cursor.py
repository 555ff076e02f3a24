"""A body line as tokens, and a cursor that reads them in order."""

import re
from collections.abc import Callable, Collection
from typing import NoReturn, TypeVar

from .. import wording
from .faults import Malformed

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

STRING = r'"[^"\\]*(?:\\["\\n][^"\\]*)*"'
MANA_SYMBOLS = r"(?:\{[WUBRGCSP0-9/]+\})+"

# A word, a string, mana, a brace comment or a line comment. An unfinished string or comment matches outside the
# group, and takes the rest of the line in one step so that no line costs quadratic time.
_TOKEN = re.compile(rf'([^ "{{;][^ ]*|{STRING}|{MANA_SYMBOLS}(?![^ ])|\{{[^}}]*\}}|;.*)|["{{].*')
_ESCAPE = re.compile(r"\\(.)")


def unquote(token: str) -> str:
    text = token[1:-1]
    return _ESCAPE.sub(lambda match: "\n" if match[1] == "n" else match[1], text) if "\\" in text else text


class Cursor:
    __slots__ = ("_rest", "token")

    def __init__(self, text: str) -> None:
        tokens = _TOKEN.findall(text)
        if "" in tokens:
            raise Malformed('a string or comment is not closed, or a string has an escape other than \\", \\\\ and \\n')
        if " ".join(tokens) != text:
            raise Malformed("expected exactly one space between tokens, and none at the end of the line")
        self._rest = iter(tokens)
        self.token: str = next(self._rest)  # the next one to read; empty at the end of the line

    def fail(self, expected: str) -> NoReturn:
        raise Malformed(f"expected {expected}, but {wording.found(self.token)}")

    def advance(self) -> str:
        token, self.token = self.token, next(self._rest, "")
        return token

    def accept(self, word: str) -> bool:
        if self.token != word:
            return False
        self.token = next(self._rest, "")
        return True

    def expect(self, word: str) -> None:
        if not self.accept(word):
            self.fail(f"`{word}`")

    def one_of(self, words: Collection[Word]) -> Word:
        if self.token not in words:
            self.fail("one of " + ", ".join(words))
        return self.advance()  # type: ignore[return-value]

    def match(self, pattern: re.Pattern[str], expected: str) -> str:
        if not pattern.fullmatch(self.token):
            self.fail(expected)
        return self.advance()

    def at_string(self) -> bool:
        return self.token[:1] == '"'

    def required(self, word: str, read: Callable[["Cursor"], T]) -> T:
        """`word VALUE`"""
        self.expect(word)
        return read(self)

    def optional(self, word: str, read: Callable[["Cursor"], T]) -> T | None:
        """`[word VALUE]`"""
        if self.token != word:
            return None
        self.advance()
        return read(self)

    def repeated(self, word: str, read: Callable[["Cursor"], T]) -> tuple[T, ...]:
        """`[word VALUE]...`"""
        values = []
        while self.token == word:
            self.advance()
            values.append(read(self))
        return tuple(values)
