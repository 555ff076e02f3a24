"""Between text and record. Every fault found in reading is check 1, and keeps its game from being replayed."""

from .faults import SyntaxFaults
from .layout import TEXT_ABOVE_TAGS
from .printer import RecordError, with_sorted_mana, write_record
from .reader import read_games, read_record
from .tags import FORMAT_VERSION

__all__ = [
    "FORMAT_VERSION",
    "TEXT_ABOVE_TAGS",
    "RecordError",
    "SyntaxFaults",
    "read_games",
    "read_record",
    "with_sorted_mana",
    "write_record",
]
