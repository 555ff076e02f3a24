"""Checks 1, 3, 4, 5, 15 and 17: the players, IDs, names and causes that a line refers to."""

from typing import Any

from .. import wording
from ..rules import NUMBERED, Finding
from ..state.game import Game
from ..syntax import statements as s
from ..syntax.statements import Line

_ENTRIES = (s.ObjectEntry, s.EffectEntry, s.StackEntry)


def _not_a_player(game: Game, name: str) -> str:
    return f"{wording.quoted(name)} is neither {' nor '.join(map(wording.quoted, game.player_names))}"


@NUMBERED.rule("known-players", check=1, given="players")
def known_players(game: Game, line: Line[Any]) -> Finding:
    for name in line.parsed.players:
        if name not in game.player_names:
            return _not_a_player(game, name)
    return None


@NUMBERED.rule("counter-names", check=1, given="counter_names")
def counter_names(game: Game, line: Line[Any]) -> Finding:
    for name in line.parsed.counter_names:
        if name != name.lower() or name == "poison":
            return f"a counter's name is in lowercase and is not poison, but this is {wording.quoted(name)}"
    return None


@NUMBERED.rule("new-ids-in-sequence", *s.NEW, check=3)
def new_ids_in_sequence(game: Game, line: Line[s.New]) -> Finding:
    id = line.statement.id
    if id in game.objects:
        return f"{id} exists already"
    if id != f"#{game.last_id + 1}":
        return f"expected the new ID #{game.last_id + 1}, but found {id}"
    return None


@NUMBERED.rule("ids-are-live", check=3, given="mentions")
def ids_are_live(game: Game, line: Line[Any]) -> Finding:
    for id, _ in line.mentions:
        item = game.objects.get(id)
        if item is None:
            return f"{id} was never introduced"
        if not item.live and not isinstance(line.statement, _ENTRIES):
            return f"{id} has ended"
    return None


@NUMBERED.rule("object-names", check=4, given="mentions")
def object_names(game: Game, line: Line[Any]) -> Finding:
    for id, name in line.mentions:
        item = game.objects.get(id)
        if item and item.name != name and name is not ...:
            return (
                f"{id} is written with {'no name' if name is None else wording.quoted(name)}, "
                f"but {'it has none' if item.name is None else 'its name is ' + wording.quoted(item.name)}"
            )
    return None


@NUMBERED.rule("face-needs-name", check=4, given="has_face")
def face_needs_name(game: Game, line: Line[s.NewCard | s.Move | s.ObjectEntry | s.StackEntry]) -> Finding:
    said = line.statement
    item = game.objects.get(said.id)
    if said.name is None if isinstance(said, s.NewCard) else item and item.name_is_unknown:
        return f"{said.id} is written with a face, but its name is ?"
    return None


@NUMBERED.rule("cause-form", check=5, given="has_wrong_cause_form")
def cause_form(game: Game, line: Line[Any]) -> Finding:
    return f"this statement takes {wording.cause_forms(line.parsed.cause_forms)}, but has {wording.cause(line.cause)}"


@NUMBERED.rule("cause-exists", check=5, given="cause")
def cause_exists(game: Game, line: Line[Any]) -> Finding:
    if line.cause:
        form, value = line.cause
        if form in ("id", "cost") and value not in game.objects:
            return f"the cause {value} was never introduced"
        if form == "player" and value not in game.player_names:
            return "the cause " + _not_a_player(game, value)
    return None


@NUMBERED.rule("identify-hidden-only", s.Identify, check=15)
def identify_hidden_only(game: Game, line: Line[s.Identify]) -> Finding:
    item = game.objects.get(line.statement.id)
    if item and not item.awaits_identity:
        return f"{item.id} is not a hidden card that still lacks a name"
    return None


@NUMBERED.rule("hypothetical-ids-stay-inside", check=17, given="hypothetical")
def hypothetical_ids_stay_inside(game: Game, line: Line[Any]) -> Finding:
    return f"the hypothetical ID {line.parsed.hypothetical} stands outside a variation"
