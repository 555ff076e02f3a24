"""When a replay shows what a case says that it must. docs/viewers.md defines the equality."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Any

from ..answers import Mismatch
from .boards import board_values

Frame = dict[str, Any]


def _mana(mana: str) -> list[str]:
    return sorted(mana[1::3])


def _cost(cost: str) -> tuple[int, list[str]]:
    symbols = cost[1:-1].split("}{")
    return sum(int(symbol) for symbol in symbols if symbol.isdigit()), sorted(filter(str.isalpha, symbols))


def _added(additions: list[dict[str, Any]]) -> list[tuple[str, str, str]]:
    return sorted(
        (added["player"], repr(added.get("restriction")), letter)
        for added in additions
        for letter in added["mana"][1::3]
    )


def _same(value: object) -> object:
    return value


# Each field of an object: its value when a frame leaves it out, and the form in which it is compared.
_FIELDS: dict[str, tuple[object, Callable[[Any], object]]] = {
    "source": (None, _same),
    "added": ([], _added),
    "paid": ("", _mana),
    "life_paid": (0, _same),
    "symbols": ([], list),
    "costs": ([], lambda costs: [_cost(cost) for cost in costs]),
}


def compare_replay(wanted: list[Frame], got: list[Frame]) -> tuple[Mismatch, ...]:
    if not wanted:
        return ()
    return tuple(
        Mismatch(frame["line"], what, _shown(value), _shown(expected))
        for frame, shown in alongside(wanted, got)
        for what, value, expected, form in _stated_values(frame, shown)
        if form(value) != form(expected)
    )


def alongside(wanted: list[Frame], got: list[Frame]) -> Iterator[tuple[Frame, Frame]]:
    """Each wanted frame, with all that the replay has given up to its line."""
    shown: Frame = {"pools": {}, "life": {}, "objects": {}, "state": {"players": {}, "objects": {}}}
    to_come = deque(sorted(got, key=itemgetter("line")))
    for frame in sorted(wanted, key=itemgetter("line")):
        while to_come and to_come[0]["line"] <= frame["line"]:
            _apply(to_come.popleft(), shown)
        yield frame, shown


def _apply(frame: Frame, shown: Frame) -> None:
    for key, value in frame.get("state", {}).items():
        if key in ("players", "objects"):
            shown["state"][key].update(value)
        else:
            shown["state"][key] = value
    for name, player in frame.get("state", {}).get("players", {}).items():
        if "life" in player:
            shown["life"][name] = player["life"]
        if "pool" in player:
            counts = player["pool"] or {}
            shown["pools"][name] = "".join(f"{{{letter}}}" * int(count) for letter, count in counts.items())
    for key in ("pools", "life", "objects"):
        shown[key].update(frame.get(key, {}))


def _stated_values(frame: Frame, state: Frame) -> Iterator[tuple[str, Any, Any, Callable[[Any], object]]]:
    for player, mana in frame.get("pools", {}).items():
        yield f"pool of {player}", state["pools"].get(player, ""), mana, _mana
    for player, life in frame.get("life", {}).items():
        yield f"life of {player}", state["life"].get(player), life, _same
    for id, fields in frame.get("objects", {}).items():
        for field, expected in fields.items():
            default, form = _FIELDS[field]
            yield f"{id} {field}", state["objects"].get(id, {}).get(field, default), expected, form
    for what, value, expected in board_values(frame, state["state"]):
        yield what, value, expected, _same


def _shown(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_shown, value)) or "nothing"
    if isinstance(value, dict):
        restriction = value.get("restriction")
        suffix = "" if restriction is None else f" restriction {json.dumps(restriction, ensure_ascii=False)}"
        return f"{value['mana']} to {value['player']}{suffix}"
    return "nothing" if value in (None, "") else str(value)
