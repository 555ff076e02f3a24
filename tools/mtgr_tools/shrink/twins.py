"""Finds the valid file that is nearest to a small invalid one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import get_args

from mtgr_reference import GameState, spelling
from mtgr_reference import record as r

from ..records import TAGS
from . import cuts
from .draft import Draft, DraftFile, is_main_line
from .repair import repaired


def possible_twins(file: DraftFile) -> Iterator[DraftFile]:
    """The likeliest first. Not all are valid."""
    plain = replace(file, has_crlf=False, ends_with_lf=True)
    yield plain
    for index, game in reversed(list(enumerate(plain.games))):
        faulty = next((i for i, line in enumerate(game.body) if line.number in game.pinned), len(game.body))
        for mended in _mended(replace(game, pinned=frozenset(), skips_an_id=None), faulty, is_first=index == 0):
            yield plain.with_game(index, repaired(mended))
    if len(plain.games) > 1:
        yield replace(plain, games=plain.games[:-1])


def _mended(game: Draft, faulty: int, *, is_first: bool) -> Iterator[Draft]:
    yield game  # a wrong old value, snapshot or keyframe needs only the repair
    for result in get_args(r.Result):
        yield replace(game, foot=(result,)).with_tag("Result", result)
    yield _with_right_tags(game, is_first)
    near = sorted(range(len(game.body)), key=lambda index: abs(index - faulty))
    for index in near:
        if isinstance(line := game.body[index], r.Line) and is_main_line(line):
            for cause in (r.UnknownCause(), None):
                yield replace(game, body=(*game.body[:index], replace(line, cause=cause), *game.body[index + 1 :]))
    for index in near:
        yield cuts.without(game, [index])
    for pair in combinations(near[:12], 2):
        yield cuts.without(game, pair)
    for end in reversed(cuts.boundaries(game)):
        yield cuts.ending_at(game, end, by_conceding=False)


def _with_right_tags(game: Draft, is_first: bool) -> Draft:
    state = GameState(game.game())
    tags = {name: game.tag(name) or value for name, value in TAGS.items()} | {"Mtgr": TAGS["Mtgr"]}
    first, second = (spelling.string(name)[1:-1] for name in state.player_names)
    tags |= {"Player1": first, "Player2": second if second != first else "PlayerA", "Perspective": first}
    tags["Result"] = game.foot[0] if game.foot else "*"
    lines = [f'[{name} "{value}"]' for name, value in tags.items()]
    lines += [
        line for name in ("Omits", "Partial") for line in game.head if line.startswith(f"[{name} ") and state.waived
    ]
    return replace(game, head=(*([] if is_first else [""]), *lines, ""), foot=(tags["Result"],))
