"""Checkpoints: what a valid file itself says of its first game's state. No replay of ours has a part in them.

A keyframe must agree with the state before it (check 7), the `stack` under a `priority` line with the stack (checks 6
and 14), and a step must begin with empty pools (check 11). Each thus gives the state after the line before it.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from ..records import Record
from .boards import spelled_id
from .frames import Frame

Line = dict[str, Any]
Statement = dict[str, Any]

KEYS_OF_PARTS = {"pools": "pools", "life": "life", "trail": "objects", "board": "board", "stack": "stack"}
PARTS = tuple(KEYS_OF_PARTS)
_OWNED_ZONES = ("library", "hand", "graveyard", "outside")


@dataclass
class _Past:
    """What matters of the lines read so far."""

    waived: set[str]
    players: list[str]
    turn: Statement = field(default_factory=dict)
    abilities: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)
    has_keyframe: bool = False
    in_gap: bool = False
    # Until there has been some mana or some spell, an empty pool or stack would test nothing.
    has_mana: bool = False
    has_spell: bool = False

    @property
    def tracks_pools(self) -> bool:
        return self.has_mana and "mana" not in self.waived


def checkpoints_in(record: Record, stated: list[Frame], parts: Collection[str]) -> list[Frame]:
    """The file's own checkpoints and the frames that its case states, for some parts of the state."""
    game = record["games"][0]
    lines = [line for line in game["body"] if line["kind"] == "statement" and line["time"] is not None]
    unsettled = _unsettled_lines(lines)
    checkpoints = []
    for frame in (*_own_checkpoints(game["tags"], lines), *stated):
        compared = {"trail"}.intersection(parts) if frame["line"] in unsettled else parts
        if values := {key: frame[key] for part, key in KEYS_OF_PARTS.items() if part in compared and key in frame}:
            checkpoints.append({"line": frame["line"], **values})
    return checkpoints


def _unsettled_lines(lines: list[Line]) -> set[int]:
    """A viewer may adopt a keyframe late, as the public parser does: from it to the end of the next statement."""
    unsettled: set[int] = set()
    for index, line in enumerate(lines):
        if line["statement"]["type"] == "keyframe":
            after = index + 1 + len(_children(lines, index))
            unsettled.update(range(line["line"], lines[min(after + 1, len(lines) - 1)]["line"]))
            if after + 1 >= len(lines):
                unsettled.add(lines[-1]["line"])
    return unsettled


def _children(lines: list[Line], index: int) -> list[Statement]:
    end = index + 1
    while end < len(lines) and lines[end]["depth"] > lines[index]["depth"]:
        end += 1
    return [line["statement"] for line in lines[index + 1 : end]]


def _own_checkpoints(tags: list[dict[str, Any]], lines: list[Line]) -> Iterator[Frame]:
    values = {tag["name"]: tag["value"] for tag in tags}
    waived = f"{values.get('Omits', '')} {values.get('Partial', '')}".split()
    past = _Past(set(waived), [values["Player1"], values["Player2"]])
    for index, line in enumerate(lines):
        statement = line["statement"]
        if not past.in_gap:
            checkpoint: Frame = {}
            if statement["type"] == "keyframe" and past.has_keyframe:
                checkpoint = _keyframe_checkpoint(_children(lines, index), past)
            elif statement["type"] == "priority" and past.has_spell:
                checkpoint = {"stack": _stack_entries(_children(lines, index))}
            elif statement["type"] == "step" and past.tracks_pools:
                checkpoint = {"pools": dict.fromkeys(past.players, "")}
            if checkpoint:
                yield {"line": line["line"] - 1, **checkpoint}
        _note(statement, past)


def _note(statement: Statement, past: _Past) -> None:
    match statement["type"]:
        case "keyframe":
            past.has_keyframe, past.in_gap = True, False
        case "incomplete":
            past.in_gap = True
        case "turn":
            past.turn = {"turn": statement["number"], "activePlayer": statement["player"]}
        case "add":
            past.has_mana = True
        case "new-effect":
            past.effects.append(spelled_id(statement["id"]))
        case "new-ability" | "new-ability-copy":
            past.abilities.append(spelled_id(statement["id"]))
            past.has_spell = True
        case "cast":
            past.has_spell = True
        case "move" | "new-card" | "new-hidden" | "new-token" | "new-copy":
            past.has_spell |= (statement.get("to") or statement["zone"])["zone"] == "stack"


def _keyframe_checkpoint(entries: list[Statement], past: _Past) -> Frame:
    players = [entry for entry in entries if entry["type"] == "keyframe-player"]
    day_or_night = next((entry["type"] for entry in entries if entry["type"] in ("day", "night")), None)
    hides_library, hides_effects = "library" in past.waived, "effects" in past.waived
    objects = {}
    for entry in entries:
        if entry["type"] == "keyframe-object" and not (hides_library and entry["zone"]["zone"] == "library"):
            objects[spelled_id(entry["object"]["id"])] = _object_fields(entry)
        elif entry["type"] == "keyframe-effect" and not hides_effects:
            objects[spelled_id(entry["id"])] = {"controller": entry["controller"]}
    checkpoint: Frame = {
        "life": {entry["player"]: entry["life"] for entry in players},
        "board": {
            "game": {**past.turn, "dayNight": day_or_night},
            "players": {
                entry["player"]: {
                    "poison": entry["poison"],
                    "librarySize": entry["library"],
                    "counters": entry["counters"],
                }
                for entry in players
            },
            "objects": objects,
            # What a keyframe leaves out without saying that it has ended.
            "unlisted_ids": past.abilities + past.effects if hides_effects else list(past.abilities),
            "unlisted_zones": ["outside", "library"] if hides_library else ["outside"],
        },
    }
    if past.tracks_pools:
        checkpoint["pools"] = dict.fromkeys(past.players, "")
    if past.has_spell:
        checkpoint["stack"] = []
    return checkpoint


def _object_fields(entry: Statement) -> dict[str, Any]:
    same_names = ("face", "types", "pt", "tapped", "counters", "with", "adventure", "companion", "goaded", "position")
    fields = {"name": entry["object"]["name"], "zone": entry["zone"]["zone"], "attachedTo": entry["attached"]}
    if entry["player"] is not None:
        fields["owner" if fields["zone"] in _OWNED_ZONES else "controller"] = entry["player"]
    return fields | {name: entry[name] for name in same_names}


def _stack_entries(children: list[Statement]) -> list[dict[str, Any]]:
    """Bottom first, as a list that is pushed to; a file gives the top first."""
    entries = []
    for entry in reversed(children):
        if entry["type"] == "stack-spell":
            spell = entry["object"]
            fields = {"id": spelled_id(spell["id"]), "name": spell["name"], "zone": "stack"}
            fields |= {"face": entry["face"], "fused": entry["fused"]}
        elif entry["type"] == "stack-ability":
            fields = {"id": spelled_id(entry["id"])}
        else:
            continue
        entries.append(fields | {"controller": entry["controller"], "choices": entry["choices"]})
    return entries
