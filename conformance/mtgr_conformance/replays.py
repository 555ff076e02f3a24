"""When a replay shows what a case says that it must. docs/protocol.md defines the equality."""

import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

Frame = dict[str, Any]


class Mismatch(NamedTuple):
    line: int
    what: str
    got: str
    wanted: str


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
    got = sorted(got, key=lambda frame: frame["line"])
    return tuple(
        Mismatch(frame["line"], what, _shown(value), _shown(expected))
        for frame in wanted
        for what, value, expected, form in _stated_values(frame, _state_after(frame["line"], got))
        if form(value) != form(expected)
    )


def _state_after(line: int, frames: list[Frame]) -> Frame:
    state: Frame = {"pools": {}, "life": {}, "objects": {}}
    for frame in frames:
        if frame["line"] > line:
            break
        for part in frame:
            if part != "line":
                state[part].update(frame[part])
    return state


def _stated_values(frame: Frame, state: Frame) -> Iterator[tuple[str, Any, Any, Callable[[Any], object]]]:
    for player, mana in frame.get("pools", {}).items():
        yield f"pool of {player}", state["pools"].get(player, ""), mana, _mana
    for player, life in frame.get("life", {}).items():
        yield f"life of {player}", state["life"].get(player), life, _same
    for id, fields in frame.get("objects", {}).items():
        for field, expected in fields.items():
            default, form = _FIELDS[field]
            yield f"{id} {field}", state["objects"].get(id, {}).get(field, default), expected, form


def _shown(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(_shown, value)) or "nothing"
    if isinstance(value, dict):
        restriction = value.get("restriction")
        suffix = "" if restriction is None else f" restriction {json.dumps(restriction, ensure_ascii=False)}"
        return f"{value['mana']} to {value['player']}{suffix}"
    return "nothing" if value in (None, "") else str(value)
