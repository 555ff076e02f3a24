"""Writes the parts of a .mtgr file that every short case needs: tags, a mid-game position and its keyframe."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mtgr_reference import FORMAT_VERSION, Face
from mtgr_reference import record as r

PLAYERS = ('"PlayerA"', '"PlayerB"')
STAND_IN_PT = "1/1"
_CARD_TYPES = ("artifact", "battle", "creature", "enchantment", "kindred", "land", "planeswalker")
_PT = re.compile("(0|-?[1-9][0-9]*)/(0|-?[1-9][0-9]*)")
TAGS = {
    "Mtgr": FORMAT_VERSION, "Event": "?", "Site": "?", "Date": "2026.12.31", "Round": "-", "Player1": "PlayerA",
    "Player2": "PlayerB", "Result": "*", "Format": "Vintage", "Match": "1", "Game": "1", "Perspective": "PlayerA",
}  # fmt: skip
WINDOW_CLOSERS = (r.Priority, r.Pass, r.Step, r.Turn, r.Resolve, r.Fizzle, r.Countered)


class Card(NamedTuple):
    name: str | None  # None for a card whose name the source does not report
    zone: str
    owner: str = PLAYERS[0]
    appearance: str = ""  # on the battlefield: "types creature pt 2/2"


def types_of(type_line: str) -> list[str]:
    """Those of a card's types that the format records."""
    words = type_line.lower().partition("—")[0].replace("tribal", "kindred").split()
    return [name for name in _CARD_TYPES if name in words]


def appearance_of(face: Face) -> str:
    types = types_of(face.types)
    pt = face.pt if has_plain_pt(face) else STAND_IN_PT
    return _words(f"types {' '.join(types) or '?'}", f"pt {pt}" if "creature" in types else None)


def has_plain_pt(face: Face) -> bool:
    """The format has no way to write a power or toughness such as *."""
    return bool(_PT.fullmatch(face.pt))


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def game_text(body: Sequence[str], **own_tags: str) -> str:
    """The lines of `body` have no time yet."""
    tags = TAGS | own_tags
    head = [f'[{name} "{value}"]' for name, value in tags.items()]
    return "\n".join([*head, "", *(f"0:00 {line}" for line in body), tags["Result"], ""])


def mid_game_record(cards: Sequence[Card], events: Sequence[str]) -> str:
    return game_text(mid_game_body(cards, events))


def mid_game_body(cards: Sequence[Card], events: Sequence[str], step: str = "precombat-main") -> list[str]:
    """The cards get the IDs #1, #2 and so on. The events may be indented."""
    created, listed = [], []
    for number, card in enumerate(cards, 1):
        name = quoted(card.name) if card.name else None
        created.append(
            _words(f"new card #{number}", name or "?", f"owner {card.owner} in {card.zone}", card.appearance)
        )
        listed.append(_words(f"#{number}", name, card.zone, card.owner, card.appearance))
    return [
        f"deck {PLAYERS[0]} unknown",
        "pregame",
        *_keyframe(60, []),
        '  incomplete "the record starts in mid-game"',
        *(f"  {line}" for line in created),
        f"turn 7 {PLAYERS[0]}",
        *_keyframe(50, listed),
        f"  {step}",
        *(f"    {line}" for line in (*events, 'incomplete "the record stops here"')),
    ]


def first_event_line(cards: Sequence[Card]) -> int:
    return mid_game_record(cards, []).count("\n") - 1


def _keyframe(library: int, entries: list[str]) -> list[str]:
    players = [f"player {player} life 20 poison 0 library {library}" for player in PLAYERS]
    return ["  keyframe", *(f"    {entry}" for entry in (*players, *entries))]


def _words(*parts: str | None) -> str:
    return " ".join(filter(None, parts))
