"""Checks 1, 3, 4, 5, 15 and 17: the players, IDs, names and causes that a line refers to."""

from typing import Any, get_args

from .. import record as r
from .. import wording
from ..rules import Fault
from ..state import GameState
from .registry import LINE_RULES

rule = LINE_RULES.rule

_REFERRING = [statement for statement in r.STATEMENTS if statement.references is not r.Statement.references]


def _not_a_player(state: GameState, name: str) -> str:
    return f"{wording.quoted(name)} is neither {' nor '.join(map(wording.quoted, state.player_names))}"


# Check 1


@rule("known-players", r.PlayerEvent, r.Deck, r.Turn, r.Control, r.Look, r.EndGoad, r.KeyframePlayer, check=1)
def known_players(state: GameState, line: r.Line[Any]) -> Fault | None:
    player = line.statement.player
    return None if player in state.player_names else Fault(_not_a_player(state, player))


@rule("counter-names", r.Counters, r.PlayerCounters, r.KeyframePlayer, r.KeyframeObject, check=1)
def counter_names(state: GameState, line: r.Line[Any]) -> Fault | None:
    statement = line.statement
    for counter in [statement] if isinstance(statement, (r.Counters, r.PlayerCounters)) else statement.counters:
        if counter.kind != counter.kind.lower() or counter.kind == "poison":
            return Fault(
                f"a counter's name is in lowercase and is not poison, but this is {wording.quoted(counter.kind)}"
            )
    return None


# Check 3


@rule("new-ids-in-sequence", r.New, check=3)
def new_ids_in_sequence(state: GameState, line: r.Line[r.New]) -> Fault | None:
    id = line.statement.id
    if id in state.objects:
        return Fault(f"{id} exists already")
    if id != f"#{state.last_id + 1}":
        return Fault(f"expected the new ID #{state.last_id + 1}, but found {id}")
    return None


def _ids(statement: r.Statement) -> list[r.Id]:
    return [reference.id if isinstance(reference, r.Obj) else reference for reference in statement.references()]


def entry_names_ended_ids(state: GameState, line: r.Line[Any]) -> bool:
    """A keyframe or stack entry may name an ID that has ended."""
    is_entry = isinstance(line.statement, (r.KeyframeObject, r.KeyframeEffect, r.StackSpell, r.StackAbility))
    return is_entry and all(id in state.objects for id in _ids(line.statement))


@rule("ids-are-live", *_REFERRING, check=3, unless=[entry_names_ended_ids])
def ids_are_live(state: GameState, line: r.Line[Any]) -> Fault | None:
    ended = None
    for reference in line.statement.references():
        id = reference.id if isinstance(reference, r.Obj) else reference
        if id not in state.objects:
            return Fault(f"{id} was never introduced")
        if state.objects[id].ended:
            ended = id
    return Fault(f"{ended} has ended") if ended else None


# Check 4


@rule("object-names", *_REFERRING, check=4)
def object_names(state: GameState, line: r.Line[Any]) -> Fault | None:
    for written in line.statement.references():
        if isinstance(written, r.Obj) and (item := state.objects.get(written.id)) and item.name != written.name:
            given = "no name" if written.name is None else wording.quoted(written.name)
            current = "it has none" if item.name is None else f"its name is {wording.quoted(item.name)}"
            return Fault(f"{item.id} is written with {given}, but {current}")
    return None


@rule("face-needs-name", r.NewCard, r.NewToken, r.NewCopy, check=4)
def new_face_needs_name(state: GameState, line: r.Line[r.NewWithEntering]) -> Fault | None:
    new = line.statement
    if new.name is None and new.entering.face is not None:
        return Fault(f"{new.id} is written with a face, but its name is ?")
    return None


@rule("face-needs-name", r.Play, r.Cast, r.Move, r.KeyframeObject, r.StackSpell, check=4)
def face_needs_name(state: GameState, line: r.Line[r.ZoneChange | r.KeyframeObject | r.StackSpell]) -> Fault | None:
    statement = line.statement
    face = statement.entering.face if isinstance(statement, r.Move) else statement.face
    if face is not None and (item := state.objects.get(statement.object.id)) and item.name_is_unknown:
        return Fault(f"{item.id} is written with a face, but its name is ?")
    return None


# Check 5

_NEED_A_CAUSE = {
    r.NewToken, r.NewCopy, r.NewAbilityCopy, r.NewEffect, r.NewEmblem,
    r.Move, r.Cost, r.Counters, r.Pt, r.Types, r.Damage, r.Tap, r.Untap, r.Attach, r.Unattach, r.BecomeCopy, r.Control,
    r.Look, r.Reveal, r.Transform, r.Goad, r.EndGoad, r.Countered, r.Cease,
    r.Add, r.Pay, r.LoseMana, r.Life, r.Poison, r.PlayerCounters, r.PlayerChoose, r.Search, r.Shuffle, r.Lose, r.Win,
    r.GameDraw, r.Day, r.Night,
}  # fmt: skip
_MAY_HAVE_A_CAUSE: dict[type[r.Statement], tuple[tuple[type, ...], str]] = {
    r.Cast: ((r.ObjectCause,), "no cause, or an ID"),
    r.Choose: ((r.PlayerCause,), "no cause, or a player"),
    r.Fizzle: (get_args(r.Cause), "any cause, or none"),
}


@rule("cause-form", check=5)
def cause_form(state: GameState, line: r.Line[Any]) -> Fault | None:
    statement = type(line.statement)
    if statement in _NEED_A_CAUSE and not state.in_entries:  # `day` and `night` are keyframe entries too
        return None if line.cause else Fault("this statement takes a cause (`by ...`), but has no cause")
    allowed, expected = _MAY_HAVE_A_CAUSE.get(statement, ((), "no cause"))
    if line.cause and not isinstance(line.cause, allowed):
        return Fault(f"this statement takes {expected}, but has {wording.cause(line.cause)}")
    return None


@rule("cause-exists", check=5)
def cause_exists(state: GameState, line: r.Line[Any]) -> Fault | None:
    """The cause may have ended."""
    cause = line.cause
    if isinstance(cause, (r.ObjectCause, r.CostCause)):
        return None if cause.id in state.objects else Fault(f"the cause {cause.id} was never introduced")
    if isinstance(cause, r.PlayerCause) and cause.player not in state.player_names:
        return Fault("the cause " + _not_a_player(state, cause.player))
    return None


# Check 15


@rule("identify-hidden-only", r.Identify, check=15)
def identify_hidden_only(state: GameState, line: r.Line[r.Identify]) -> Fault | None:
    item = state.objects.get(line.statement.object.id)
    if item and not item.awaits_identity:
        return Fault(f"{item.id} is not a hidden card that still lacks a name")
    return None


# Check 17


@rule("hypothetical-ids-stay-inside", check=17)
def hypothetical_ids_stay_inside(state: GameState, line: r.Line[Any]) -> Fault | None:
    references = line.statement.references() + line.replacements
    if isinstance(line.statement, r.New):
        references += (line.statement.id,)
    if isinstance(line.cause, r.ObjectCause):
        references += (line.cause.id,)
    for reference in references:
        id = reference.id if isinstance(reference, r.Obj) else reference
        if "h" in id:
            return Fault(f"the hypothetical ID {id} stands outside a variation")
    return None
