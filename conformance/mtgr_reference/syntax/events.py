"""The grammar of events. Each table maps a verb to the causes that it allows and the reader of its arguments."""

import re
from collections.abc import Callable

from . import statements as s
from . import values
from .causes import NONE, ONLY_A_PLAYER, ONLY_AN_ID, OPTIONAL, REQUIRED, Forms
from .cursor import Cursor

Reader = Callable[[Cursor, str], object]  # given the statement's subject: an ID or a player
Verbs = dict[str, tuple[Forms, Reader]]

_DIE = re.compile("d[1-9][0-9]*")
_DEPTH = re.compile("[2-9]|[1-9][0-9]+")


def read_event(cursor: Cursor) -> tuple[Forms, object]:
    if cursor.token.startswith("#"):
        subject, verbs = cursor.obj(), _OBJECT_VERBS
    elif cursor.at_string():
        subject, verbs = cursor.known_player(), _PLAYER_VERBS
    elif cursor.accept("new"):
        forms, read = _NEW[cursor.one_of(_NEW)]
        return forms, read(cursor, cursor.unchecked_id())
    elif cursor.token in _GAME_VERBS:
        subject, verbs = "", _GAME_VERBS
    else:
        cursor.fail("an event: new, an object, a player, incomplete, game-draw, day or night")
    verb = cursor.one_of(verbs)
    if verbs is _PLAYER_VERBS and verb == "choose" and cursor.accept("first"):
        cursor.string()
        return NONE, s.Inert()
    forms, read = verbs[verb]
    return forms, read(cursor, subject)


def _reader(kind: Callable[..., object], *fields: Callable[[Cursor], object]) -> Reader:
    return lambda cursor, subject: kind(subject, *[read(cursor) for read in fields])


def _change_reader(kind: Callable[..., object], value: Callable[[Cursor], object]) -> Reader:
    return lambda cursor, subject: kind(subject, *values.change(cursor, value))


def _inert(*readers: Callable[[Cursor], object]) -> Reader:
    def read(cursor: Cursor, subject: str) -> s.Inert:
        for reader in readers:
            reader(cursor)
        return s.Inert()

    return read


def _owner_and_zone(cursor: Cursor) -> tuple[str, str]:
    cursor.expect("owner")
    owner = cursor.string()
    cursor.expect("in")
    return owner, values.zone(cursor)


def _new_card(cursor: Cursor, id: str) -> s.NewCard:
    name = cursor.string_or_unknown()
    card = s.NewCard(id, "card", name, *_owner_and_zone(cursor), values.position(cursor), values.entering(cursor))
    values.printing(cursor)
    return card


def _new_hidden(cursor: Cursor, id: str) -> s.NewCard:
    return s.NewCard(id, "hidden", None, *_owner_and_zone(cursor), values.position(cursor))


def _new_token(cursor: Cursor, id: str) -> s.NewCard:
    token = s.NewCard(id, "token", cursor.string_or_unknown(), *_owner_and_zone(cursor), None, values.entering(cursor))
    values.sources(cursor)
    return token


def _new_copy(cursor: Cursor, id: str) -> s.NewCard | s.NewAbilityCopy:
    cursor.expect("of")
    original = cursor.id()
    if cursor.accept("controller"):
        controller = cursor.string()
        cursor.expect("in")
        cursor.expect("stack")
        return s.NewAbilityCopy(id, original, controller)
    # A single string is the copy's own name; with two, the first is the original's.
    original_name, name = None, cursor.string_or_unknown()
    if name is not None and cursor.token != "owner":
        original_name, name = name, cursor.string_or_unknown()
    cursor.mentions[-1] = (original, original_name)
    return s.NewCard(id, "copy", name, *_owner_and_zone(cursor), None, values.entering(cursor), original)


def _new_ability(cursor: Cursor, id: str) -> s.NewAbility:
    kind = cursor.one_of(values.KINDS)
    source, text, controller = values.source_and_text(cursor)
    if on_stack := cursor.accept("in"):
        cursor.expect("stack")
    cursor.id_after("from")
    return s.NewAbility(id, kind, source, text, controller, on_stack)


def _new_emblem(cursor: Cursor, id: str) -> s.NewEmblem:
    text = cursor.string_or_unknown()
    cursor.expect("owner")
    return s.NewEmblem(id, text, cursor.string())


def _play(cursor: Cursor, id: str) -> s.Move:
    cursor.expect("from")
    return s.Move(id, "play", values.zone(cursor), "battlefield", values.entering(cursor, may_attack=False))


def _cast(cursor: Cursor, id: str) -> s.Move:
    cursor.expect("from")
    return s.Move(id, "cast", values.zone(cursor), "stack", values.spell_face(cursor))


def _move(cursor: Cursor, id: str) -> s.Move:
    origin, destination = values.change(cursor, values.zone)
    reason = cursor.one_of(("draw", "discard", "sacrifice", "destroy", "mill")) if cursor.accept("as") else None
    position: s.Position | None = None
    if cursor.accept("top"):
        position = ("top", int(cursor.advance()) if _DEPTH.fullmatch(cursor.token) else 1)
    elif cursor.accept("bottom"):
        position = ("bottom", None if cursor.accept("?") else 1)
    return s.Move(id, "move", origin, destination, values.entering(cursor), reason, position, cursor.id_after("with"))


def _special(cursor: Cursor, id: str) -> s.Special:
    cursor.one_of(("companion", "suspend", "plot"))
    return s.Special(id)


def _identify(cursor: Cursor, id: str) -> s.Identify:
    name = cursor.string_or_unknown()
    values.printing(cursor)
    return s.Identify(id, name)


def _add(cursor: Cursor, player: str) -> s.Add:
    mana, restriction = values.mana(cursor), None
    if cursor.accept("restriction"):
        text = cursor.string_or_unknown()
        restriction = "?" if text is None else text
    return s.Add(player, mana, restriction)


def _die(cursor: Cursor) -> None:
    if _DIE.fullmatch(cursor.token):
        cursor.advance()


def _priority(cursor: Cursor, player: str) -> s.Priority:
    if cursor.accept("clock"):
        for _ in range(2):
            cursor.string()
            values.time(cursor)
    return s.Priority()


def _incomplete(cursor: Cursor, subject: str) -> s.Incomplete:
    cursor.string()
    return s.Incomplete()


_NEW: Verbs = {
    "card": (NONE, _new_card),
    "hidden": (NONE, _new_hidden),
    "token": (REQUIRED, _new_token),
    "copy": (REQUIRED, _new_copy),
    "ability": (NONE, _new_ability),
    "effect": (REQUIRED, lambda c, id: s.NewEffect(id, *values.source_and_text(c))),
    "emblem": (REQUIRED, _new_emblem),
}

_OBJECT_VERBS: Verbs = {
    "play": (NONE, _play),
    "cast": (ONLY_AN_ID, _cast),
    "move": (REQUIRED, _move),
    "choose": (ONLY_A_PLAYER, _reader(s.Choose, values.choice)),
    "target": (NONE, _reader(s.Target, values.targeting)),
    "cost": (REQUIRED, _change_reader(s.CostChange, values.cost)),
    "tap": (REQUIRED, _reader(s.Tap)),
    "untap": (REQUIRED, _reader(s.Untap)),
    "unattach": (REQUIRED, _reader(s.Attach)),
    "reveal": (REQUIRED, _reader(s.Reveal)),
    "transform": (REQUIRED, _reader(s.Transform)),
    "goad": (REQUIRED, _reader(s.Goad)),
    "cease": (REQUIRED, _reader(s.Cease)),
    "countered": (REQUIRED, _reader(s.Countered)),
    "attach": (REQUIRED, _reader(s.Attach, Cursor.obj)),
    "become-copy": (REQUIRED, _reader(s.BecomeCopy, Cursor.obj)),
    "control": (REQUIRED, _reader(s.Control, Cursor.known_player)),
    "look": (REQUIRED, _inert(Cursor.known_player)),
    "end-goad": (REQUIRED, _reader(s.EndGoad, Cursor.known_player)),
    "counters": (REQUIRED, lambda c, id: s.Counters(id, c.string(), *values.change(c, values.number))),
    "pt": (REQUIRED, _change_reader(s.PtChange, values.pt_value)),
    "types": (REQUIRED, _change_reader(s.TypesChange, values.types)),
    "damage": (REQUIRED, _reader(s.Damage, values.target, values.number, lambda c: c.accept("prevented"))),
    "attack": (NONE, _inert(values.target)),
    "block": (NONE, _inert(Cursor.obj)),
    "special": (NONE, _special),
    "untracked": (NONE, _reader(s.Cease)),
    "resolve": (NONE, _reader(s.Resolve)),
    "identify": (NONE, _identify),
    "fizzle": (OPTIONAL, _reader(s.Fizzle)),
}

_PLAYER_VERBS: Verbs = {
    "add": (REQUIRED, _add),
    "pay": (REQUIRED, _reader(s.Pay, values.mana)),
    "lose-mana": (REQUIRED, _reader(s.LoseMana, values.mana)),
    "life": (REQUIRED, _change_reader(s.Life, values.signed)),
    "poison": (REQUIRED, _change_reader(s.Poison, values.number)),
    "counters": (REQUIRED, lambda c, player: s.PlayerCounters(player, c.string(), *values.change(c, values.number))),
    "choose": (REQUIRED, _reader(s.PlayerChoose, values.choice)),
    "lose": (REQUIRED, _reader(s.Ending)),
    "win": (REQUIRED, lambda c, player: s.Ending(player, wins=True)),
    "shuffle": (REQUIRED, _reader(s.Shuffle)),
    "search": (REQUIRED, _inert(values.zone, Cursor.optional_string)),
    "roll": (NONE, _inert(_die, values.number)),
    "mulligan": (NONE, _inert()),
    "keep": (NONE, _inert()),
    "pass": (NONE, lambda c, player: s.Pass()),
    "concede": (NONE, _reader(s.Ending)),
    "priority": (NONE, _priority),
}

_GAME_VERBS: Verbs = {
    "incomplete": (NONE, _incomplete),
    "game-draw": (REQUIRED, lambda c, _: s.Ending(None)),
    "day": (REQUIRED, lambda c, _: s.DayNight("day")),
    "night": (REQUIRED, lambda c, _: s.DayNight("night")),
}
