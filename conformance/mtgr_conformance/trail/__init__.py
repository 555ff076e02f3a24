"""A game's mana trail: which source made which mana, what it paid for, and what was lost."""

from dataclasses import replace
from typing import Any

import mtgr_reference
from mtgr_reference import Problem
from mtgr_reference import record as r

from .recording import Turn, game_turns
from .table import COLUMNS, caveat, table_rows

__all__ = ["COLUMNS", "caveat", "read_trail", "table_rows", "trails_of"]

_PLAYER_TAGS = ("Player1", "Player2")


def read_trail(data: bytes) -> tuple[list[dict[str, Any]], list[Problem]]:
    """Each game's trail, and the file's problems. With problems, the trail is only as good as the lines it has."""
    text = mtgr_reference.decode(data)
    file, syntax_problems = mtgr_reference.read_record(text)
    if syntax_problems:
        problems = mtgr_reference.check(text)
    else:
        problems = [problem for game in file.games for problem in mtgr_reference.check_game(game)]
    return trails_of(file), problems


def trails_of(file: r.File) -> list[dict[str, Any]]:
    return [_trail(_with_players(game)) for game in file.games if game.tags or game.body]


def _with_players(game: r.Game) -> r.Game:
    """A syntax fault may have cost it those tags."""
    return replace(game, tags=(*game.tags, *(r.Tag(name, "?") for name in _PLAYER_TAGS if not game.tag(name))))


def _trail(game: r.Game) -> dict[str, Any]:
    tags = {tag.name: tag.value for tag in game.tags}
    return {
        "players": [tags[name] for name in _PLAYER_TAGS],
        "mana_waiver": next((name for name in ("Omits", "Partial") if "mana" in tags.get(name, "").split()), None),
        "turns": [_turn(turn) for turn in game_turns(game)],
    }


def _turn(turn: Turn) -> dict[str, Any]:
    events = sorted(turn.events, key=lambda event: event.line)
    return {"turn": turn.number, "player": turn.player, "events": [event.as_json() for event in events]}
