"""How much input the checker takes on. Past a limit it gives no verdict."""

import re

MAX_FILE_BYTES = 128 * 1024 * 1024
MAX_LINES = 3_000_000
MAX_LINE_LENGTH = 65_536
MAX_DIGITS = 1_000  # Python converts longer numbers slowly, or not at all
MAX_VARIATION_DEPTH = 100
MAX_COPIED_CHOICES = 1_000
MAX_PROBLEMS = 10_000

_NUMBER = re.compile("[0-9]+")


class LimitError(Exception):
    def __init__(self, line: int, what: str, limit: int) -> None:
        super().__init__(f"refused: {what} is over the limit of {limit:,}")
        self.line = line


def enforce(amount: int, limit: int, line: int, what: str) -> None:
    if amount > limit:
        raise LimitError(line, what, limit)


def enforce_file_size(size: int) -> None:
    enforce(size, MAX_FILE_BYTES, 1, "the file's size in bytes")


def split_within_limits(text: str) -> list[str]:
    enforce_file_size(len(text))
    enforce(text.count("\n"), MAX_LINES, MAX_LINES + 1, "the number of lines")
    lines = text.split("\n")
    if max(map(len, lines)) > MAX_DIGITS:
        for number, line in enumerate(lines, 1):
            enforce(len(line), MAX_LINE_LENGTH, number, "the line's length in characters")
            for digits in _NUMBER.findall(line):
                enforce(len(digits), MAX_DIGITS, number, "the number of digits in a row")
    return lines


def enforce_variation_depth(depth: int, line: int) -> None:
    enforce(depth, MAX_VARIATION_DEPTH, line, "the depth of nested variations")


def enforce_copied_choices(count: int, line: int) -> None:
    enforce(count, MAX_COPIED_CHOICES, line, "the number of choices that a copy inherits")


def has_room(problems: int) -> bool:
    return problems < MAX_PROBLEMS
