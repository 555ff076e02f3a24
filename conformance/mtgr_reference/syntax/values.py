"""The grammar of a statement's values: strings, numbers, IDs, zones, mana, choices and causes."""

import re
from collections.abc import Callable
from typing import TypeVar, cast, get_args

from .. import record as r
from .cursor import Cursor, unquote

T = TypeVar("T")

NUMBER = r"(?:0|[1-9][0-9]*)"
TIME = r"(?:0|[1-9][0-9]*):[0-5][0-9](?:\.[0-9]{1,3})?"
ABILITY_KINDS: tuple[r.AbilityKind, ...] = get_args(r.AbilityKind)

_ID = re.compile("#h?[1-9][0-9]*")
_NUMBER = re.compile(NUMBER)
_SIGNED = re.compile(f"-?{NUMBER}")
_PT = re.compile(f"-?{NUMBER}/-?{NUMBER}")
_TIME = re.compile(TIME)
_SRC = re.compile(r"[a-z]+:[A-Za-z0-9._-]+")
_MANA = re.compile(r"(?:\{[WUBRGC]\})+")
_COST = re.compile(r"\{0\}|\{(?:[1-9][0-9]*|[WUBRGCS])\}(?:\{[WUBRGCS]\})*")
_SPLIT = re.compile(r"\{(?:[WUBRG2C]/[WUBRG]|[WUBRG](?:/[WUBRG])?/P)\}")
_COST_CAUSE = re.compile("cost:#[1-9][0-9]*")

_ZONES: dict[str, r.Zone] = {name: r.Zone(name) for name in get_args(r.ZoneName)}
_CARD_TYPES: tuple[r.CardType, ...] = get_args(r.CardType)
_PAYMENTS: dict[str, r.Payment] = {name if name == "life" else f"{{{name}}}": name for name in get_args(r.Payment)}
_FIXED_CAUSES: dict[str, r.Cause] = {
    **{f"rule:{rule}": r.RuleCause(rule) for rule in get_args(r.RuleName)},
    **{f"source:{event}": r.SourceCause(event) for event in get_args(r.SourceEvent)},
    "?": r.UnknownCause(),
}


def string(cursor: Cursor) -> str:
    if not cursor.at_string():
        cursor.fail("a string in double quotes")
    return unquote(cursor.advance())


def optional_string(cursor: Cursor) -> str | None:
    return unquote(cursor.advance()) if cursor.at_string() else None


def string_or_unknown(cursor: Cursor) -> str | None:
    if cursor.at_string():
        return unquote(cursor.advance())
    if not cursor.accept("?"):
        cursor.fail("a string in double quotes, or ?")
    return None


def number(cursor: Cursor) -> int:
    return int(cursor.match(_NUMBER, "a whole number with no sign and no leading zero"))


def signed(cursor: Cursor) -> int:
    return int(cursor.match(_SIGNED, "a whole number with no leading zero"))


def time(cursor: Cursor) -> r.Time:
    return milliseconds(cursor.match(_TIME, "a time such as 12:05"))


def milliseconds(time: str) -> r.Time:
    minutes, seconds = time.split(":")
    return r.Time(int(minutes) * 60_000 + round(float(seconds) * 1000))


def id(cursor: Cursor) -> r.Id:
    return r.Id(cursor.match(_ID, "an ID such as #1"))


def obj(cursor: Cursor) -> r.Obj:
    return r.Obj(id(cursor), optional_string(cursor))


def target(cursor: Cursor) -> r.AnyTarget:
    return r.PlayerTarget(string(cursor)) if cursor.at_string() else r.ObjectTarget(obj(cursor))


def mana(cursor: Cursor) -> r.Mana:
    return cast(r.Mana, tuple(cursor.match(_MANA, "real mana, made of {W} {U} {B} {R} {G} {C} only")[1::3]))


def cost(cursor: Cursor) -> r.CostValue:
    text = cursor.match(_COST, "a cost such as {0} or {2}{B}, with any number first and no hybrid or Phyrexian symbol")
    return tuple(text[1:-1].split("}{"))


def zone(cursor: Cursor) -> r.Zone:
    name = cursor.one_of(_ZONES)
    return r.Zone("outside", string(cursor)) if name == "outside" else _ZONES[name]


def position(cursor: Cursor) -> r.Position | None:
    if cursor.accept("top"):
        return r.Position("top", number(cursor))
    return r.Position("bottom", number(cursor)) if cursor.accept("bottom") else None


def pt(cursor: Cursor) -> r.PowerToughness:
    power, toughness = cursor.match(_PT, "a power and toughness such as 2/2").split("/")
    return r.PowerToughness(int(power), int(toughness))


def pt_value(cursor: Cursor) -> r.PtValue:
    if cursor.accept("none"):
        return "none"
    return "?" if cursor.accept("?") else pt(cursor)


def types(cursor: Cursor) -> r.CardTypes:
    if cursor.accept("?"):
        return "?"
    listed = [name for name in _CARD_TYPES if cursor.accept(name)]
    if not listed or cursor.token in _CARD_TYPES:
        cursor.fail(f"? or some of `{' '.join(_CARD_TYPES)}`, in that order, each once")
    return tuple(listed)


def change(cursor: Cursor, read: Callable[[Cursor], T]) -> tuple[T, T]:
    """`OLD -> NEW`"""
    return read(cursor), cursor.required("->", read)


def entering(cursor: Cursor) -> r.Entering:
    return r.Entering(
        cursor.optional("face", string),
        cursor.accept("tapped"),
        cursor.optional("attacking", target),
        cursor.optional("types", types),
        cursor.optional("pt", pt),
    )


def face_or_fused(cursor: Cursor) -> tuple[str | None, bool]:
    return (None, True) if cursor.accept("fused") else (cursor.optional("face", string), False)


def src(cursor: Cursor) -> str:
    return cursor.match(_SRC, "a source such as mtgo:12345")


def printing(cursor: Cursor) -> r.Printing:
    return r.Printing(string(cursor), string(cursor))


def source_text_controller(cursor: Cursor) -> tuple[r.Obj, str | None, str]:
    """`of OBJ TEXT/? controller PLAYER`, which abilities and effects share."""
    return cursor.required("of", obj), string_or_unknown(cursor), cursor.required("controller", string)


def _symbol_choice(cursor: Cursor) -> r.SymbolChoice:
    symbol = cursor.match(_SPLIT, "one hybrid or Phyrexian symbol such as {G/W} or {B/P}")
    return r.SymbolChoice(symbol[1:-1], _PAYMENTS[cursor.one_of(_PAYMENTS)])


CHOICES: dict[str, Callable[[Cursor], r.Choice]] = {
    "mode": lambda cursor: r.ModeChoice(string(cursor)),
    "cost": lambda cursor: r.CostChoice(string(cursor)),
    "option": lambda cursor: r.OptionChoice(string(cursor)),
    "type": lambda cursor: r.TypeChoice(string(cursor)),
    "name": lambda cursor: r.NameChoice(string(cursor)),
    "player": lambda cursor: r.PlayerChoice(string(cursor)),
    "x": lambda cursor: r.XChoice(number(cursor)),
    "number": lambda cursor: r.NumberChoice(number(cursor)),
    "symbol": _symbol_choice,
    "color": lambda cursor: r.ColorChoice(cursor.one_of(get_args(r.Color))),
    "object": lambda cursor: r.ObjectChoice(obj(cursor)),
    "hidden": lambda cursor: r.HiddenChoice(),
}


def choice(cursor: Cursor) -> r.Choice:
    return CHOICES[cursor.one_of(CHOICES)](cursor)


def cause(cursor: Cursor) -> r.Cause:
    if cursor.token.startswith("#"):
        return r.ObjectCause(id(cursor))
    if cursor.token in _FIXED_CAUSES:
        return _FIXED_CAUSES[cursor.advance()]
    if cursor.at_string():
        return r.PlayerCause(string(cursor))
    paid_for = cursor.match(_COST_CAUSE, "a cause: an ID, cost:#N, a player, a known rule: or source:, or ?")
    return r.CostCause(r.Id(paid_for.removeprefix("cost:")))
