"""The grammar of keyframe entries (section 10) and stack entries (section 9.9)."""

from . import statements as s
from . import values
from .cursor import Cursor


def read_keyframe_entry(cursor: Cursor) -> object:
    if cursor.accept("player"):
        return _player_entry(cursor)
    if cursor.accept("round-clock"):
        values.time(cursor)
        return s.Inert()
    if cursor.token in ("day", "night"):
        return s.DayNight(cursor.advance())
    id, name = cursor.id(), cursor.optional_string()
    if name is None and cursor.accept("effect"):
        return s.EffectEntry(id, *values.source_and_text(cursor))
    cursor.mentions[-1] = (id, name)
    return _object_entry(cursor, id, name)


def read_stack_entry(cursor: Cursor) -> s.StackEntry:
    id, name = cursor.id(), cursor.optional_string()
    face, kind, source, text = s.Appearance(), None, None, None
    if name is None and cursor.token in values.KINDS:
        kind = cursor.advance()
        source, text, controller = values.source_and_text(cursor)
    else:
        cursor.mentions[-1] = (id, name)
        face, controller = values.spell_face(cursor), values.controller(cursor)
    choices = []
    while cursor.token:
        if cursor.accept("target"):
            choices.append(values.targeting(cursor))
        elif cursor.token in values.CHOICES:
            choices.append(values.choice(cursor))
        else:
            cursor.fail("a choice or a target (a stack entry takes no cause, glyph or comment)")
    return s.StackEntry(id, name, face.face, face.fused, kind, source, text, controller, tuple(choices))


def _player_entry(cursor: Cursor) -> s.PlayerEntry:
    player = cursor.known_player()
    cursor.expect("life")
    life = values.signed(cursor)
    cursor.expect("poison")
    poison = values.number(cursor)
    cursor.expect("library")
    entry = s.PlayerEntry(player, life, poison, values.number(cursor), _counters(cursor))
    values.after(cursor, "clock", values.time)
    return entry


def _object_entry(cursor: Cursor, id: str, name: str | None) -> s.ObjectEntry:
    return s.ObjectEntry(
        id,
        name,
        zone=values.zone(cursor),
        player=cursor.optional_string(),
        face=cursor.string_after("face"),
        types=values.after(cursor, "types", values.types),
        pt=values.after(cursor, "pt", values.pt_value),
        tapped=cursor.accept("tapped"),
        attached=cursor.id_after("attached"),
        link=cursor.id_after("with"),
        adventure=cursor.string_after("adventure"),
        companion=cursor.accept("companion"),
        goaded=tuple(iter(lambda: cursor.string_after("goaded"), None)),
        counters=_counters(cursor),
        position=values.position(cursor),
        emblem=cursor.string_after("emblem"),
    )


def _counters(cursor: Cursor) -> s.CounterCounts:
    counts = []
    while cursor.accept("counters"):
        counts.append((cursor.string(), values.number(cursor)))
    return tuple(sorted(counts))
