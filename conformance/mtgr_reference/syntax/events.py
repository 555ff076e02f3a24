"""The grammar of events. Each table maps a verb to the reader of what follows it."""

import re
from collections.abc import Callable
from typing import get_args

from .. import record as r
from . import values as v
from .cursor import Cursor

_DIE = re.compile("d[1-9][0-9]*")
_BELOW_THE_TOP = re.compile("[2-9]|[1-9][0-9]+")
_MOVE_REASONS: tuple[r.MoveReason, ...] = get_args(r.MoveReason)


def read_event(cursor: Cursor) -> r.Statement:
    if cursor.token.startswith("#"):
        subject = v.obj(cursor)
        return _OBJECT_VERBS[cursor.one_of(_OBJECT_VERBS)](cursor, subject)
    if cursor.at_string():
        player = v.string(cursor)
        return _PLAYER_VERBS[cursor.one_of(_PLAYER_VERBS)](cursor, player)
    if cursor.accept("new"):
        return _NEW[cursor.one_of(_NEW)](cursor, v.id(cursor))
    if cursor.token not in _GAME_VERBS:
        cursor.fail("an event: new, an object, a player, incomplete, game-draw, day or night")
    return _GAME_VERBS[cursor.advance()](cursor)


def _owner_and_zone(cursor: Cursor) -> tuple[str, r.Zone]:
    return cursor.required("owner", v.string), cursor.required("in", v.zone)


def _printing_and_sources(cursor: Cursor) -> tuple[r.Printing | None, tuple[str, ...]]:
    return cursor.optional("print", v.printing), cursor.repeated("src", v.src)


def _new_card(cursor: Cursor, id: r.Id) -> r.NewCard:
    name, (owner, zone) = v.string_or_unknown(cursor), _owner_and_zone(cursor)
    return r.NewCard(id, name, owner, zone, v.position(cursor), v.entering(cursor), *_printing_and_sources(cursor))


def _new_token(cursor: Cursor, id: r.Id) -> r.NewToken:
    name, (owner, zone) = v.string_or_unknown(cursor), _owner_and_zone(cursor)
    return r.NewToken(id, name, owner, zone, v.entering(cursor), cursor.repeated("src", v.src))


def _new_copy(cursor: Cursor, id: r.Id) -> r.NewCopy | r.NewAbilityCopy:
    original = cursor.required("of", v.id)
    if cursor.accept("controller"):
        controller = v.string(cursor)
        cursor.expect("in")
        cursor.expect("stack")
        return r.NewAbilityCopy(id, original, controller)
    # A single string is the copy's own name; with two, the first is the original's.
    original_name, name = None, v.string_or_unknown(cursor)
    if name is not None and cursor.token != "owner":
        original_name, name = name, v.string_or_unknown(cursor)
    return r.NewCopy(id, r.Obj(original, original_name), name, *_owner_and_zone(cursor), v.entering(cursor))


def _new_ability(cursor: Cursor, id: r.Id) -> r.NewAbility:
    kind = cursor.one_of(v.ABILITY_KINDS)
    source, text, controller = v.source_text_controller(cursor)
    if in_stack := cursor.accept("in"):
        cursor.expect("stack")
    return r.NewAbility(id, kind, source, text, controller, in_stack, cursor.optional("from", v.id))


def _play(cursor: Cursor, card: r.Obj) -> r.Play:
    origin, face, tapped = cursor.required("from", v.zone), cursor.optional("face", v.string), cursor.accept("tapped")
    return r.Play(card, origin, face, tapped, cursor.optional("types", v.types), cursor.optional("pt", v.pt))


def _move(cursor: Cursor, subject: r.Obj) -> r.Move:
    origin, destination = v.change(cursor, v.zone)
    reason = cursor.one_of(_MOVE_REASONS) if cursor.accept("as") else None
    end, nth, random = _place_in_library(cursor)
    entering, link = v.entering(cursor), cursor.optional("with", v.id)
    return r.Move(subject, origin, destination, reason, end, nth, random, entering, link)


def _place_in_library(cursor: Cursor) -> tuple[r.LibraryEnd | None, int | None, bool]:
    if cursor.accept("top"):
        return "top", v.number(cursor) if _BELOW_THE_TOP.fullmatch(cursor.token) else None, False
    if cursor.accept("bottom"):
        return "bottom", None, cursor.accept("?")
    return None, None, False


def _restriction(cursor: Cursor) -> r.Restriction | r.UnknownRestriction:
    text = v.string_or_unknown(cursor)
    return r.UnknownRestriction() if text is None else r.Restriction(text)


def _player_choose(cursor: Cursor, player: str) -> r.ChooseFirst | r.PlayerChoose:
    if cursor.accept("first"):
        return r.ChooseFirst(player, v.string(cursor))
    return r.PlayerChoose(player, v.choice(cursor))


def _roll(cursor: Cursor, player: str) -> r.Roll:
    sides = int(cursor.advance()[1:]) if _DIE.fullmatch(cursor.token) else None
    return r.Roll(player, sides, v.number(cursor))


def _clocks(cursor: Cursor) -> tuple[r.Clock, r.Clock]:
    return r.Clock(v.string(cursor), v.time(cursor)), r.Clock(v.string(cursor), v.time(cursor))


_NEW: dict[str, Callable[[Cursor, r.Id], r.New]] = {
    "card": _new_card,
    "hidden": lambda c, id: r.NewHidden(id, *_owner_and_zone(c), v.position(c)),
    "token": _new_token,
    "copy": _new_copy,
    "ability": _new_ability,
    "effect": lambda c, id: r.NewEffect(id, *v.source_text_controller(c)),
    "emblem": lambda c, id: r.NewEmblem(id, v.string_or_unknown(c), c.required("owner", v.string)),
}

_OBJECT_VERBS: dict[str, Callable[[Cursor, r.Obj], r.ObjectEvent]] = {
    "play": _play,
    "cast": lambda c, obj: r.Cast(obj, c.required("from", v.zone), *v.face_or_fused(c)),
    "move": _move,
    "choose": lambda c, obj: r.Choose(obj, v.choice(c)),
    "target": lambda c, obj: r.Target(obj, v.target(c), c.optional("amount", v.number)),
    "cost": lambda c, obj: r.Cost(obj, *v.change(c, v.cost)),
    "counters": lambda c, obj: r.Counters(obj, v.string(c), *v.change(c, v.number)),
    "pt": lambda c, obj: r.Pt(obj, *v.change(c, v.pt_value)),
    "types": lambda c, obj: r.Types(obj, *v.change(c, v.types)),
    "damage": lambda c, obj: r.Damage(obj, v.target(c), v.number(c), c.accept("prevented")),
    "attack": lambda c, obj: r.Attack(obj, v.target(c)),
    "block": lambda c, obj: r.Block(obj, v.obj(c)),
    "attach": lambda c, obj: r.Attach(obj, v.obj(c)),
    "become-copy": lambda c, obj: r.BecomeCopy(obj, v.obj(c)),
    "control": lambda c, obj: r.Control(obj, v.string(c)),
    "look": lambda c, obj: r.Look(obj, v.string(c)),
    "end-goad": lambda c, obj: r.EndGoad(obj, v.string(c)),
    "special": lambda c, obj: r.Special(obj, c.one_of(get_args(r.SpecialAction))),
    "identify": lambda c, obj: r.Identify(obj, v.string_or_unknown(c), *_printing_and_sources(c)),
    "tap": lambda c, obj: r.Tap(obj),
    "untap": lambda c, obj: r.Untap(obj),
    "unattach": lambda c, obj: r.Unattach(obj),
    "reveal": lambda c, obj: r.Reveal(obj),
    "transform": lambda c, obj: r.Transform(obj),
    "goad": lambda c, obj: r.Goad(obj),
    "resolve": lambda c, obj: r.Resolve(obj),
    "fizzle": lambda c, obj: r.Fizzle(obj),
    "countered": lambda c, obj: r.Countered(obj),
    "cease": lambda c, obj: r.Cease(obj),
    "untracked": lambda c, obj: r.Untracked(obj),
}

_PLAYER_VERBS: dict[str, Callable[[Cursor, str], r.PlayerEvent]] = {
    "add": lambda c, player: r.Add(player, v.mana(c), c.optional("restriction", _restriction)),
    "pay": lambda c, player: r.Pay(player, v.mana(c)),
    "lose-mana": lambda c, player: r.LoseMana(player, v.mana(c)),
    "life": lambda c, player: r.Life(player, *v.change(c, v.signed)),
    "poison": lambda c, player: r.Poison(player, *v.change(c, v.number)),
    "counters": lambda c, player: r.PlayerCounters(player, v.string(c), *v.change(c, v.number)),
    "choose": _player_choose,
    "search": lambda c, player: r.Search(player, v.zone(c), v.optional_string(c)),
    "roll": _roll,
    "priority": lambda c, player: r.Priority(player, c.optional("clock", _clocks)),
    "pass": lambda c, player: r.Pass(player),
    "mulligan": lambda c, player: r.Mulligan(player),
    "keep": lambda c, player: r.Keep(player),
    "shuffle": lambda c, player: r.Shuffle(player),
    "concede": lambda c, player: r.Concede(player),
    "lose": lambda c, player: r.Lose(player),
    "win": lambda c, player: r.Win(player),
}

_GAME_VERBS: dict[str, Callable[[Cursor], r.Statement]] = {
    "incomplete": lambda c: r.Incomplete(v.string(c)),
    "game-draw": lambda c: r.GameDraw(),
    "day": lambda c: r.Day(),
    "night": lambda c: r.Night(),
}
