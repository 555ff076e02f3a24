"""A game's mana trail: which source made which mana, what it paid for, and what was lost."""

from typing import Any

import mtgr_reference

from .recording import game_trail
from .table import COLUMNS, table_rows

__all__ = ["COLUMNS", "read_trail", "table_rows"]


def read_trail(data: bytes) -> tuple[list[dict[str, Any]], list[mtgr_reference.Problem]]:
    """Each game's trail, and the file's problems. With problems, the trail is only as good as the lines it has."""
    text = mtgr_reference.decode(data)
    file, syntax_problems = mtgr_reference.read_record(text)
    games = [game_trail(game) for game in file.games if _has_players(game)]
    for game in games:
        for turn in game["turns"]:
            turn["events"].sort(key=lambda event: event["line"])
    return games, syntax_problems or mtgr_reference.check(text)


def _has_players(game: mtgr_reference.record.Game) -> bool:
    return bool(game.tag("Player1") and game.tag("Player2"))
