"""Section 2: which characters a file may hold, and how its lines end."""

import re
import unicodedata

from .. import limits
from .faults import SyntaxFaults

# Bytes that are not UTF-8 arrive as lone surrogates.
_NOT_UTF8 = re.compile("[\ud800-\udfff]")
_DIGITS = re.compile("[0-9]+")
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f]")


def split_lines(text: str, faults: SyntaxFaults) -> list[str]:
    lines = _split_within_limits(text)
    if lines[0].startswith("\ufeff"):
        faults.report(1, "utf8-encoding", "the file starts with a byte-order mark; save it as UTF-8 without one")
        lines[0] = lines[0].removeprefix("\ufeff")
    if (crlf := text.find("\r\n")) != -1:
        faults.report(text.count("\n", 0, crlf) + 1, "line-endings", "the line ends with CR LF; only LF ends a line")
        lines[:-1] = [line.removesuffix("\r") for line in lines[:-1]]
    if not text.isascii() or _CONTROL.search(text):
        for number, line in enumerate(lines, 1):
            _check_characters(number, line, faults)
    if lines[-1]:
        faults.report(len(lines), "line-endings", "the last line does not end with LF")
    else:
        lines.pop()
    return lines


def _split_within_limits(text: str) -> list[str]:
    limits.enforce(len(text), limits.MAX_FILE_BYTES, 1, "the file's size in bytes")
    limits.enforce(text.count("\n"), limits.MAX_LINES, limits.MAX_LINES + 1, "the number of lines")
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > limits.MAX_DIGITS:
            limits.enforce(len(line), limits.MAX_LINE_LENGTH, number, "the line's length in characters")
            for digits in _DIGITS.findall(line):
                limits.enforce(len(digits), limits.MAX_DIGITS, number, "the number of digits in a row")
    return lines


def _check_characters(number: int, line: str, faults: SyntaxFaults) -> None:
    if bad := _NOT_UTF8.search(line):
        faults.report(number, "utf8-encoding", f"the bytes at column {bad.end()} are not UTF-8")
    elif bad := _CONTROL.search(line):
        faults.report(number, "no-control-characters", f"control character U+{ord(bad[0]):04X} at column {bad.end()}")
    elif not unicodedata.is_normalized("NFC", line):
        faults.report(number, "nfc-text", "the line is not in Unicode normal form NFC")
