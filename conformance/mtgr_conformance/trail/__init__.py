"""A game's mana trail: which source made which mana, what it paid for, and what was lost."""

from typing import Any

import mtgr_reference

from .recording import TrailRecorder
from .table import COLUMNS, table_rows

__all__ = ["COLUMNS", "read_trail", "table_rows"]


def read_trail(data: bytes) -> tuple[list[dict[str, Any]], list[mtgr_reference.Problem]]:
    """Each game's trail, and the file's problems. With problems, the trail is only as good as the lines it has."""
    text = mtgr_reference.decode(data)
    recorder = TrailRecorder(text)
    problems = mtgr_reference.check(text, observer=recorder)
    for game in recorder.games:
        for turn in game["turns"]:
            turn["events"].sort(key=lambda event: event["line"])
    return recorder.games, problems
