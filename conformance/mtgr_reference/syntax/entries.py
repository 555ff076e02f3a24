"""The grammar of keyframe entries (section 10) and stack entries (section 9.9)."""

from .. import record as r
from . import values as v
from .cursor import Cursor


def read_keyframe_entry(cursor: Cursor) -> r.Statement:
    if cursor.accept("player"):
        return _player_entry(cursor)
    if cursor.accept("round-clock"):
        return r.RoundClock(v.time(cursor))
    if cursor.accept("day"):
        return r.Day()
    if cursor.accept("night"):
        return r.Night()
    subject = v.obj(cursor)
    if subject.name is None and cursor.accept("effect"):
        return r.KeyframeEffect(subject.id, *v.source_text_controller(cursor))
    return _object_entry(cursor, subject)


def _player_entry(cursor: Cursor) -> r.KeyframePlayer:
    return r.KeyframePlayer(
        player=v.string(cursor),
        life=cursor.required("life", v.signed),
        poison=cursor.required("poison", v.number),
        library=cursor.required("library", v.number),
        counters=cursor.repeated("counters", _counter_count),
        clock=cursor.optional("clock", v.time),
    )


def _object_entry(cursor: Cursor, subject: r.Obj) -> r.KeyframeObject:
    return r.KeyframeObject(
        subject,
        zone=v.zone(cursor),
        player=v.optional_string(cursor),
        face=cursor.optional("face", v.string),
        types=cursor.optional("types", v.types),
        pt=cursor.optional("pt", v.pt_value),
        tapped=cursor.accept("tapped"),
        attached=cursor.optional("attached", v.id),
        with_=cursor.optional("with", v.id),
        adventure=cursor.optional("adventure", v.string),
        companion=cursor.accept("companion"),
        goaded=cursor.repeated("goaded", v.string),
        counters=cursor.repeated("counters", _counter_count),
        position=v.position(cursor),
        emblem=cursor.optional("emblem", v.string),
    )


def _counter_count(cursor: Cursor) -> r.CounterCount:
    return r.CounterCount(v.string(cursor), v.number(cursor))


def read_stack_entry(cursor: Cursor) -> r.StackSpell | r.StackAbility:
    subject = v.obj(cursor)
    if subject.name is None and cursor.token in v.ABILITY_KINDS:
        kind = cursor.one_of(v.ABILITY_KINDS)
        return r.StackAbility(subject.id, kind, *v.source_text_controller(cursor), _choices(cursor))
    return r.StackSpell(subject, *v.face_or_fused(cursor), cursor.required("controller", v.string), _choices(cursor))


def _choices(cursor: Cursor) -> tuple[r.StackChoice, ...]:
    choices: list[r.StackChoice] = []
    while cursor.token:
        if cursor.accept("target"):
            choices.append(r.TargetChoice(v.target(cursor), cursor.optional("amount", v.number)))
        elif cursor.token in v.CHOICES:
            choices.append(v.choice(cursor))
        else:
            cursor.fail("a choice or a target (a stack entry takes no cause, glyph or comment)")
    return tuple(choices)
