"""The reference checker for .mtgr 0.3.0.

`validate`, `validate_bytes` and `replay` make it an implementation like any other. `check` takes a level.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from .cards import printed_costs
from .checker import check
from .frames import Frame, FrameRecorder
from .limits import LimitError
from .problems import LEVELS, Problem

__all__ = [
    "LEVELS",
    "LimitError",
    "Problem",
    "check",
    "decode",
    "printed_costs",
    "replay",
    "validate",
    "validate_bytes",
]

Cards = Iterable[Mapping[str, Any]]


def decode(data: bytes) -> str:
    """Bytes that are not UTF-8 become lone surrogates, which the checker reports on their lines."""
    return data.decode("utf-8", "surrogateescape")


def validate(text: str, cards: Cards = ()) -> list[Problem]:
    try:
        return check(text, costs=printed_costs(cards))
    except LimitError as error:
        return [Problem(error.line, None, "core", "within-limits", str(error))]


def validate_bytes(data: bytes, cards: Cards = ()) -> list[Problem]:
    return validate(decode(data), cards)


def replay(text: str) -> list[Frame]:
    recorder = FrameRecorder()
    check(text, None, observer=recorder)
    return recorder.frames
