"""Compares a viewer's `state` with the checkpoint of a keyframe or of a snapshot of the stack.

Each value is first spelled as in a .mtgr file. That gives one form for comparing and for showing, and lets a viewer
keep the record's own forms: an ID may be "#4" or {"n": 4}, and a zone "hand" or {"zone": "hand"}.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

Fields = Mapping[str, Any]
Values = Iterator[tuple[str, str, str]]  # what, got, wanted

# A viewer need not keep these, so they are compared only where given. Nor need it give more of the stack than IDs.
STACK_OBJECTS = "stack objects"
OPTIONAL_OF_PARTS = {
    "board": ("with", "adventure", "companion", "goaded", "position"),
    "stack": (STACK_OBJECTS, "choices", "fused"),
}
OPTIONAL_FIELDS = {name for names in OPTIONAL_OF_PARTS.values() for name in names}


def _plain(value: Any) -> str:
    return "none" if value is None else json.dumps(value, ensure_ascii=False, default=repr, skipkeys=True)


def _flag(value: Any) -> str:
    return _plain(False if value is None else value)


def _word(value: Any) -> str:
    return value if isinstance(value, str) else _plain(value)


def spelled_id(value: Any) -> str:
    if isinstance(value, Mapping) and "n" in value:
        return f"#h{value['n']}" if value.get("hypothetical") else f"#{value['n']}"
    return f"#{value}" if type(value) is int else _word(value)


def _zone(value: Any) -> str:
    return _word(value.get("zone") if isinstance(value, Mapping) else value)


def _words(value: Any) -> str:
    return " ".join(sorted(map(_word, value))) or "none" if isinstance(value, list | tuple) else _word(value)


def _pt(value: Any) -> str:
    return f"{value.get('power')}/{value.get('toughness')}" if isinstance(value, Mapping) else _word(value)


def _position(value: Any) -> str:
    return f"{value.get('end')} {value.get('n')}" if isinstance(value, Mapping) else _word(value)


def _counters(value: Any) -> str:
    if isinstance(value, list | tuple) and all(isinstance(entry, Mapping) for entry in value):
        pairs = [(entry.get("kind"), entry.get("count")) for entry in value]
    elif isinstance(value, Mapping):
        pairs = list(value.items())
    else:
        return _plain(value)
    return ", ".join(sorted(f"{_plain(kind)} {count}" for kind, count in pairs if count)) or "none"


def _choices(value: Any) -> str:
    return ", ".join(map(_choice, value)) or "none" if isinstance(value, list | tuple) else _plain(value)


def _choice(value: Any) -> str:
    """An object is only its ID, as its name may have changed since it was chosen."""
    match value:
        case {"kind": "target", "target": {"kind": "object", "object": {"id": id}}}:
            return f"target {spelled_id(id)}{_amount(value)}"
        case {"kind": "target", "target": {"kind": "player", "player": player}}:
            return f"target {_plain(player)}{_amount(value)}"
        case {"kind": "object", "object": {"id": id}}:
            return f"object {spelled_id(id)}"
        case {"kind": "symbol", "symbol": symbol, "payment": payment}:
            return f"symbol {{{symbol}}} life" if payment == "life" else f"symbol {{{symbol}}} {{{payment}}}"
        case {"kind": "color", "color": color}:
            return f"color {color}"
        case {"kind": str(kind)}:
            return " ".join(
                [kind, *(_plain(value[key]) for key in ("text", "name", "player", "value") if key in value)]
            )
    return _word(value)


def _amount(target: Fields) -> str:
    return "" if target.get("amount") is None else f" amount {target['amount']}"


_SPELLINGS: dict[str, Callable[[Any], str]] = {
    "zone": _zone,
    "tapped": _flag,
    "companion": _flag,
    "fused": _flag,
    "types": _words,
    "goaded": _words,
    "pt": _pt,
    "position": _position,
    "counters": _counters,
    "attachedTo": spelled_id,
    "with": spelled_id,
    "choices": _choices,
    "dayNight": lambda value: value if value in ("day", "night") else "neither",
}


def board_values(checkpoint: Fields, state: Fields) -> Values:
    if "board" in checkpoint:
        yield from _board(checkpoint["board"], state)
    if "stack" in checkpoint:
        yield from _stack(checkpoint["stack"], state)


def _board(board: Fields, state: Fields) -> Values:
    yield from _fields("", state, board["game"])
    for name, fields in board["players"].items():
        for what, got, wanted in _fields("", state["players"].get(name, {}), fields):
            yield f"{what} of {name}", got, wanted
    live = {id: fields for id, fields in state["objects"].items() if fields is not None and not fields.get("ended")}
    for id, fields in board["objects"].items():
        if id in live:
            yield from _fields(f"{id} ", live[id], fields)
        else:
            yield f"{id} exists", "false", "true"
    for id, fields in live.items():
        zone = _zone(fields.get("zone"))
        if id not in board["objects"] and id not in board["unlisted_ids"] and zone not in board["unlisted_zones"]:
            yield f"{id} ended", "false", "true"


def _stack(entries: list[Fields], state: Fields) -> Values:
    yield "stack", _ids(state.get("stack") or ()), _ids(entry["id"] for entry in entries)
    for entry in entries:
        if (fields := state["objects"].get(entry["id"])) is not None:
            wanted = {name: value for name, value in entry.items() if name != "id"}
            yield from _fields(f"{entry['id']} ", fields, wanted)


def _ids(stack: Iterable[Any]) -> str:
    """The top is marked, as a file lists it first and a frame last."""
    ids = " ".join(map(spelled_id, stack))
    return f"{ids} (top)" if " " in ids else ids or "empty"


def _fields(prefix: str, got: Fields, wanted: Fields) -> Values:
    for name, value in wanted.items():
        if got.get(name) != value and (name in got or name not in OPTIONAL_FIELDS):
            spell = _SPELLINGS.get(name, _plain)
            yield f"{prefix}{name}", spell(got.get(name)), spell(value)
