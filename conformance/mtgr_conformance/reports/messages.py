"""What a failure's message has in common with others: its words, less numbers and names."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

MAX_LENGTH = 160

_EXCEPTION = re.compile(r"^(?!\s).{0,60}?\b(?:\w*(?:Error|Exception)|panic|panicked)\b.*", re.MULTILINE)
_PARTICULARS = (
    # What a schema refused is quoted whole, or after "..." if it is long. The useful words come after it.
    (r"(?<=: )(?:\.\.\.|[\[{]['\"\[{]).*(?= is (?:not|too) )", "*"),
    (r"'(integer|number|string|boolean|null|array|object|\w+(?=' is a required))'", r"\1"),
    (r'"(?:[^"\\]|\\.)*+"|(?<!\w)\'(?:[^\'\\]|\\.)*+\'(?!\w)|`[^`]*+`|\u201c[^\u201d]*+\u201d', "*"),
    (r"(?:\{[\w/]{1,8}\})+", "{M}"),
    (r"\b0x[0-9a-f]+|(?<![A-Za-z\d])-?\d+(?:[:.,/]\d+)*", "N"),
    (r"\[[^\[\]]*+\]", "[*]"),
    (r"\{[^{}:]*+:.*\}", "{*}"),
    (r"\s+", " "),
)


def cause_message(outcome: Mapping[str, Any], names: Iterable[str] = ()) -> str:
    """`names` are those of the case's file, for a message that gives them with no quotation marks."""
    message = _telling_line(outcome)
    for name in sorted((name for name in names if name in message), key=lambda name: (-len(name), name)):
        message = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "*", message)
    for particular, stand_in in _PARTICULARS:
        message = re.sub(particular, stand_in, message)
    return abridged(message.strip())


def abridged(message: str) -> str:
    """A long message loses its middle, as it tends to begin with where and to end with why."""
    half = MAX_LENGTH // 2
    return message if len(message) <= MAX_LENGTH else f"{message[:half]} ... {message[-half:]}"


def _telling_line(outcome: Mapping[str, Any]) -> str:
    if detail := outcome.get("detail"):
        first = str(detail.partition("\n")[0])
        if outcome.get("twin_reason", outcome.get("reason")) != "crash" or _EXCEPTION.match(first):
            return first
        # Of a process that died, the exception that it printed last says more than its exit code.
        return str([first, *_EXCEPTION.findall(f"{detail}\n{outcome.get('stderr', '')}")][-1])
    if mismatches := outcome.get("mismatches"):
        return str(mismatches[0]["what"])
    if problems := outcome.get("problems"):
        return str(problems[0].get("message", "").strip().partition("\n")[0])
    return ""
