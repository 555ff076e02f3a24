"""Cases and implementations' words as text that is safe to show."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

# Controls, no-break space, format characters that hide or reorder text, accents, and what XML cannot hold.
_INVISIBLE = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\xa0\u0300-\u036f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_CI_COMMAND = re.compile(r"##(?=(vso)?\[)")  # CI runners obey ##[error] and the like anywhere in a line


class Change(NamedTuple):
    sign: str  # - for the twin's line, + for the case's
    line: int
    text: str


def visible(text: str) -> str:
    """Spell out every character that a terminal or a CI runner would act on or hide, but the line feed."""
    return _CI_COMMAND.sub(r"#\\x23", _INVISIBLE.sub(_escape, text))


def without_ci_commands(output: str) -> str:
    """For output that is otherwise passed on as it is."""
    return _CI_COMMAND.sub(r"#\\x23", re.sub(r"(?m)^(?=[^\S\n]*::)", "| ", output))


def barred(text: str) -> list[str]:
    """Another program's lines. The bar keeps a CI runner from reading one such as ::error:: as a command."""
    return [f"  | {line}" for line in text.replace("\r\n", "\n").rstrip().split("\n")] if text.strip() else []


def with_visible_end(line: str) -> str:
    text = line.rstrip(" ")
    return text + "\\x20" * (len(line) - len(text))


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\n")


def _escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    return f"\\x{code - 0xDC00:02x}" if 0xDC80 <= code <= 0xDCFF else match[0].encode("unicode_escape").decode()


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}... ({len(text) - limit:,} more characters)"


def lines_of(data: bytes) -> list[str]:
    lines = visible(data.decode("utf-8", "surrogateescape")).split("\n")
    return lines if lines[-1] else lines[:-1]


def difference(twin: bytes, case: bytes) -> list[Change]:
    before, after = lines_of(twin), lines_of(case)
    if case and not case.endswith(b"\n"):
        after[-1] += " (no LF)"
    changes = []
    for tag, i, i_end, j, j_end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if tag != "equal":
            changes += [Change("-", index + 1, before[index]) for index in range(i, i_end)]
            changes += [Change("+", index + 1, after[index]) for index in range(j, j_end)]
    return changes


def numbered(data: bytes, marked: Collection[int], context: int | None = 2) -> Iterator[str]:
    """The marked lines among their neighbours; the whole file if `context` is None."""
    shown = None if context is None else {n + step for n in marked for step in range(-context, context + 1)}
    previous = None
    for number, text in enumerate(lines_of(data), 1):
        if shown is None or number in shown:
            if previous and number > previous + 1:
                yield "     ..."
            yield f"{'>' if number in marked else ' '}{number:4} | {with_visible_end(text)}"
            previous = number


def spans(lines: list[int]) -> str:
    """Sorted line numbers as `30-36, 41`."""
    present = set(lines)
    firsts, lasts = [n for n in lines if n - 1 not in present], [n for n in lines if n + 1 not in present]
    return ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts, strict=True))


def aligned(rows: Sequence[Sequence[str]], right: Collection[int] = ()) -> Iterator[str]:
    """Rows as columns; those in `right` are flush right."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        yield "  ".join((c.rjust if i in right else c.ljust)(widths[i]) for i, c in enumerate(row)).rstrip()
