"""The forms that a statement's values take: numbers, zones, mana, choices."""

import re
from collections.abc import Callable
from typing import TypeVar

from .cursor import NUMBER, TIME, Cursor
from .statements import Appearance, Choice, Position

T = TypeVar("T")

ZONES = ("library", "hand", "graveyard", "battlefield", "stack", "exile", "command", "ante", "outside")
CARD_TYPES = ("artifact", "battle", "creature", "enchantment", "kindred", "land", "planeswalker")
KINDS = ("activated", "triggered", "loyalty", "mana")
COLORS = ("white", "blue", "black", "red", "green")
PAYMENTS = ("life", "{W}", "{U}", "{B}", "{R}", "{G}", "{C}", "{2}")

_NUMBER = re.compile(NUMBER)
_SIGNED = re.compile(f"-?{NUMBER}")
_PT = re.compile(f"-?{NUMBER}/-?{NUMBER}")
_TIME = re.compile(TIME)
_SRC = re.compile(r"[a-z]+:[A-Za-z0-9._-]+")
_MANA = re.compile(r"(?:\{[WUBRGC]\})+")
_COST = re.compile(r"\{0\}|\{(?:[1-9][0-9]*|[WUBRGCS])\}(?:\{[WUBRGCS]\})*")
_SPLIT = re.compile(r"\{(?:[WUBRG2C]/[WUBRG]|[WUBRG](?:/[WUBRG])?/P)\}")


def number(cursor: Cursor) -> int:
    return int(cursor.match(_NUMBER, "a whole number with no sign and no leading zero"))


def signed(cursor: Cursor) -> int:
    return int(cursor.match(_SIGNED, "a whole number with no leading zero"))


def time(cursor: Cursor) -> None:
    cursor.match(_TIME, "a time such as 12:05")


def mana(cursor: Cursor) -> str:
    return cursor.match(_MANA, "real mana, made of {W} {U} {B} {R} {G} {C} only")[1::3]


def cost(cursor: Cursor) -> str:
    return cursor.match(_COST, "a cost such as {0} or {2}{B}, with any number first and no hybrid or Phyrexian symbol")


def zone(cursor: Cursor) -> str:
    name = cursor.one_of(ZONES)
    return f"outside {cursor.string()}" if name == "outside" else name


def pt(cursor: Cursor) -> str:
    return cursor.match(_PT, "a power and toughness such as 2/2")


def pt_value(cursor: Cursor) -> str:
    return cursor.advance() if cursor.token in ("none", "?") else pt(cursor)


def types(cursor: Cursor) -> str:
    if cursor.accept("?"):
        return "?"
    listed = [name for name in CARD_TYPES if cursor.accept(name)]
    if not listed or cursor.token in CARD_TYPES:
        cursor.fail(f"? or some of `{' '.join(CARD_TYPES)}`, in that order, each once")
    return " ".join(listed)


def after(cursor: Cursor, word: str, read: Callable[[Cursor], T]) -> T | None:
    return read(cursor) if cursor.accept(word) else None


def change(cursor: Cursor, read: Callable[[Cursor], T]) -> tuple[T, T]:
    old = read(cursor)
    cursor.expect("->")
    return old, read(cursor)


def position(cursor: Cursor) -> Position | None:
    return (cursor.advance(), number(cursor)) if cursor.token in ("top", "bottom") else None


def target(cursor: Cursor) -> str:
    """An ID, or a player's name in its quotation marks: a player may be called #1."""
    return f'"{cursor.string()}"' if cursor.at_string() else cursor.obj()


def targeting(cursor: Cursor) -> Choice:
    return ("target", target(cursor), after(cursor, "amount", number))


def entering(cursor: Cursor, *, may_attack: bool = True) -> Appearance:
    face, tapped = cursor.string_after("face"), cursor.accept("tapped")
    if may_attack:
        after(cursor, "attacking", target)
    return Appearance(face, tapped=tapped, types=after(cursor, "types", types), pt=after(cursor, "pt", pt))


def spell_face(cursor: Cursor) -> Appearance:
    return Appearance(fused=True) if cursor.accept("fused") else Appearance(cursor.string_after("face"))


def source(cursor: Cursor) -> None:
    cursor.match(_SRC, "a source such as mtgo:12345")


def sources(cursor: Cursor) -> None:
    while cursor.accept("src"):
        source(cursor)


def printing(cursor: Cursor) -> None:
    if cursor.accept("print"):
        cursor.string()
        cursor.string()
    sources(cursor)


def source_and_text(cursor: Cursor) -> tuple[str, str | None, str]:
    """`of OBJ TEXT/? controller PLAYER`, which abilities and effects share."""
    cursor.expect("of")
    source, text = cursor.obj(), cursor.string_or_unknown()
    return source, text, controller(cursor)


def controller(cursor: Cursor) -> str:
    cursor.expect("controller")
    return cursor.string()


def _symbol(cursor: Cursor) -> Choice:
    return cursor.match(_SPLIT, "one hybrid or Phyrexian symbol such as {G/W} or {B/P}"), cursor.one_of(PAYMENTS)


CHOICES: dict[str, Callable[[Cursor], Choice]] = {
    **dict.fromkeys(("mode", "cost", "option", "type", "name", "player"), lambda cursor: (cursor.string(),)),
    **dict.fromkeys(("x", "number"), lambda cursor: (number(cursor),)),
    "symbol": _symbol,
    "color": lambda cursor: (cursor.one_of(COLORS),),
    "object": lambda cursor: (cursor.obj(),),
    "hidden": lambda cursor: (),
}


def choice(cursor: Cursor) -> Choice:
    keyword = cursor.one_of(CHOICES)
    return (keyword, *CHOICES[keyword](cursor))
