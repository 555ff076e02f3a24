"""What a failure's message has in common with others: its words, less numbers and names."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

MAX_LENGTH = 160

_EXCEPTION = re.compile(r"^(?!\s).{0,60}?\b(?:\w*(?:Error|Exception)|panic|panicked)\b.*", re.MULTILINE)
_PARTICULARS = (
    (r'"(?:[^"\\]|\\.)*+"|(?<!\w)\'(?:[^\'\\]|\\.)*+\'(?!\w)|`[^`]*+`|\u201c[^\u201d]*+\u201d', "*"),
    (r"(?:\{[\w/]{1,8}\})+", "{M}"),
    (r"\b0x[0-9a-f]+|(?<![A-Za-z\d])-?\d+(?:[:.,/]\d+)*", "N"),
    (r"\[[^\[\]]*+\]", "[*]"),
    (r"\s+", " "),
)


def cause_message(record: Mapping[str, Any], names: Iterable[str] = ()) -> str:
    """`names` are those of the case's file, for a message that gives them with no quotation marks."""
    message = _telling_line(record)
    for name in sorted((name for name in names if name in message), key=lambda name: (-len(name), name)):
        message = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "*", message)
    for particular, stand_in in _PARTICULARS:
        message = re.sub(particular, stand_in, message)
    message = message.strip()
    return message if len(message) <= MAX_LENGTH else f"{message[:MAX_LENGTH]}..."


def _telling_line(record: Mapping[str, Any]) -> str:
    if detail := record.get("detail"):
        first = str(detail.partition("\n")[0])
        if record.get("twin_reason", record.get("reason")) != "crash" or _EXCEPTION.match(first):
            return first
        # Of a process that died, the exception that it printed last says more than its exit code.
        return str([first, *_EXCEPTION.findall(f"{detail}\n{record.get('stderr', '')}")][-1])
    if mismatches := record.get("mismatches"):
        return str(mismatches[0]["what"])
    if problems := record.get("problems"):
        return str(problems[0].get("message", "").strip().partition("\n")[0])
    return ""
