"""How each value and statement of a record is spelled."""

from collections.abc import Callable, Iterable
from typing import TypeVar, assert_never

from . import record as r

T = TypeVar("T")

# The statements that have nothing after their verb.
_VERBS: dict[type[r.Statement], str] = {
    r.Pregame: "pregame", r.Keyframe: "keyframe", r.Stack: "stack", r.GameDraw: "game-draw", r.Day: "day",
    r.Night: "night", r.Tap: "tap", r.Untap: "untap", r.Unattach: "unattach", r.Reveal: "reveal",
    r.Transform: "transform", r.Goad: "goad", r.Resolve: "resolve", r.Fizzle: "fizzle", r.Countered: "countered",
    r.Cease: "cease", r.Untracked: "untracked", r.Pass: "pass", r.Mulligan: "mulligan", r.Keep: "keep",
    r.Shuffle: "shuffle", r.Concede: "concede", r.Lose: "lose", r.Win: "win",
}  # fmt: skip


def _join(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _flag(word: str, is_set: bool) -> str:
    return word if is_set else ""


def _optional(word: str, value: T | None, spell: Callable[[T], str] = str) -> str:
    return "" if value is None else _join(word, spell(value))


def _repeated(word: str, values: Iterable[T], spell: Callable[[T], str] = str) -> str:
    return " ".join([f"{word} {spell(value)}" for value in values])


# Values


def string(text: str | None) -> str:
    if text is None:
        return "?"
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def time(value: r.Time) -> str:
    seconds, fraction = divmod(value, 1000)
    whole = f"{seconds // 60}:{seconds % 60:02}"
    return f"{whole}.{fraction:03}".rstrip("0") if fraction else whole


def symbols(mana: Iterable[str]) -> str:
    return "".join([f"{{{symbol}}}" for symbol in mana])


def obj(value: r.Obj) -> str:
    return value.id if value.name is None else f"{value.id} {string(value.name)}"


def target(value: r.AnyTarget) -> str:
    return string(value.player) if isinstance(value, r.PlayerTarget) else obj(value.object)


def zone(value: r.Zone) -> str:
    return _join(value.name, _optional("", value.label, string))


def position(value: r.Position) -> str:
    return f"{value.end} {value.n}"


def types(value: r.CardTypes) -> str:
    return "?" if value == "?" else " ".join(value)


def pt(value: r.PtValue) -> str:
    return value if isinstance(value, str) else f"{value.power}/{value.toughness}"


def counters(values: Iterable[r.CounterCount]) -> str:
    return _repeated("counters", values, lambda counter: f"{string(counter.kind)} {counter.count}")


def payment(value: str) -> str:
    return value if value == "life" else f"{{{value}}}"


def choice(value: r.StackChoice) -> str:
    match value:
        case r.ModeChoice():
            return f"mode {string(value.text)}"
        case r.CostChoice():
            return f"cost {string(value.text)}"
        case r.OptionChoice():
            return f"option {string(value.text)}"
        case r.TypeChoice():
            return f"type {string(value.text)}"
        case r.NameChoice():
            return f"name {string(value.name)}"
        case r.XChoice():
            return f"x {value.value}"
        case r.NumberChoice():
            return f"number {value.value}"
        case r.SymbolChoice():
            return f"symbol {{{value.symbol}}} {payment(value.payment)}"
        case r.ColorChoice():
            return f"color {value.color}"
        case r.ObjectChoice():
            return f"object {obj(value.object)}"
        case r.PlayerChoice():
            return f"player {string(value.player)}"
        case r.HiddenChoice():
            return "hidden"
        case r.TargetChoice():
            return _join("target", target(value.target), _optional("amount", value.amount))
    assert_never(value)


def cause(value: r.Cause) -> str:
    match value:
        case r.ObjectCause():
            return value.id
        case r.CostCause():
            return f"cost:{value.id}"
        case r.PlayerCause():
            return string(value.player)
        case r.RuleCause():
            return f"rule:{value.rule}"
        case r.SourceCause():
            return f"source:{value.source}"
        case r.UnknownCause():
            return "?"
    assert_never(value)


def _entering(value: r.Entering) -> str:
    return _join(
        _optional("face", value.face, string),
        _flag("tapped", value.tapped),
        _optional("attacking", value.attacking, target),
        _optional("types", value.types, types),
        _optional("pt", value.pt, pt),
    )


def _restriction(value: r.Restriction | r.UnknownRestriction) -> str:
    return string(value.text) if isinstance(value, r.Restriction) else "?"


def _clocks(values: Iterable[r.Clock]) -> str:
    return " ".join([f"{string(clock.player)} {time(clock.time)}" for clock in values])


def _argument(value: str | int | r.Keyword) -> str:
    if isinstance(value, r.Keyword):
        return value.keyword
    return string(value) if isinstance(value, str) else str(value)


# Parts that several statements share


def _owner_and_zone(s: r.NewWithEntering | r.NewHidden) -> str:
    return f"owner {string(s.owner)} in {zone(s.zone)}"


def _source_text_controller(s: r.NewAbility | r.NewEffect | r.KeyframeEffect | r.StackAbility) -> str:
    return f"of {obj(s.of)} {string(s.text)} controller {string(s.controller)}"


def _printing_and_sources(s: r.NewCard | r.Identify) -> str:
    printing = f"print {string(s.print.set)} {string(s.print.number)}" if s.print else ""
    return _join(printing, _repeated("src", s.src))


def _face_or_fused(s: r.Cast | r.StackSpell) -> str:
    return _join(_optional("face", s.face, string), _flag("fused", s.fused))


# Statements


def line(value: r.BodyLine) -> str:
    if isinstance(value, r.Escape):
        return f"%{value.text}"
    indent = "  " * value.depth
    if isinstance(value, r.Bracket):
        return f"- {indent}{'(' if value.open else ')'}"
    return f"{'-' if value.time is None else time(value.time)} {indent}" + _join(
        statement(value.statement),
        _optional("by", value.cause, cause),
        _repeated("replacement", value.replacements),
        *[f"${glyph}" for glyph in value.nags],
        "" if value.brace_comment is None else f"{{{value.brace_comment}}}",
        "" if value.line_comment is None else f";{value.line_comment}",
    )


def statement(s: r.Statement) -> str:
    match s:
        case r.ObjectEvent():
            return f"{obj(s.object)} {_object_event(s)}"
        case r.PlayerEvent():
            return f"{string(s.player)} {_player_event(s)}"
        case r.New():
            return f"new {_new(s)}"
        case r.Incomplete():
            return f"incomplete {string(s.reason)}"
        case r.Deck():
            return _join("deck", string(s.player), _optional("name", s.name, string), _flag("unknown", s.unknown))
        case r.DeckEntry():
            return _join(s.board, str(s.count), string(s.name), _repeated("src", s.src))
        case r.Turn():
            return f"turn {s.number} {string(s.player)}"
        case r.Step():
            return s.step
        case r.Extension():
            return _join(s.name, *map(_argument, s.args))
        case r.KeyframePlayer():
            totals = f"life {s.life} poison {s.poison} library {s.library}"
            return _join("player", string(s.player), totals, counters(s.counters), _optional("clock", s.clock, time))
        case r.RoundClock():
            return f"round-clock {time(s.time)}"
        case r.KeyframeEffect():
            return f"{s.id} effect {_source_text_controller(s)}"
        case r.KeyframeObject():
            return _keyframe_object(s)
        case r.StackSpell():
            return _join(obj(s.object), _face_or_fused(s), "controller", string(s.controller), *map(choice, s.choices))
        case r.StackAbility():
            return _join(s.id, s.kind, _source_text_controller(s), *map(choice, s.choices))
    return _VERBS[type(s)]


def _keyframe_object(s: r.KeyframeObject) -> str:
    return _join(
        obj(s.object),
        zone(s.zone),
        _optional("", s.player, string),
        _optional("face", s.face, string),
        _optional("types", s.types, types),
        _optional("pt", s.pt, pt),
        _flag("tapped", s.tapped),
        _optional("attached", s.attached),
        _optional("with", s.with_),
        _optional("adventure", s.adventure, string),
        _flag("companion", s.companion),
        _repeated("goaded", s.goaded, string),
        counters(s.counters),
        _optional("", s.position, position),
        _optional("emblem", s.emblem, string),
    )


def _new(s: r.New) -> str:
    match s:
        case r.NewCard():
            where = _join(_owner_and_zone(s), _optional("", s.position, position))
            return _join("card", s.id, string(s.name), where, _entering(s.entering), _printing_and_sources(s))
        case r.NewHidden():
            return _join("hidden", s.id, _owner_and_zone(s), _optional("", s.position, position))
        case r.NewToken():
            sources = _repeated("src", s.src)
            return _join("token", s.id, string(s.name), _owner_and_zone(s), _entering(s.entering), sources)
        case r.NewCopy():
            return _join("copy", s.id, "of", obj(s.of), string(s.name), _owner_and_zone(s), _entering(s.entering))
        case r.NewAbilityCopy():
            return f"copy {s.id} of {s.of} controller {string(s.controller)} in stack"
        case r.NewAbility():
            ending = _join(_flag("in stack", s.in_stack), _optional("from", s.from_))
            return _join("ability", s.id, s.kind, _source_text_controller(s), ending)
        case r.NewEffect():
            return f"effect {s.id} {_source_text_controller(s)}"
        case r.NewEmblem():
            return f"emblem {s.id} {string(s.text)} owner {string(s.owner)}"
    raise TypeError(f"{type(s).__name__} is no statement of the format")


def _object_event(s: r.ObjectEvent) -> str:
    match s:
        case r.Play():
            return _join("play from", zone(s.from_), _entering(s.entering))
        case r.Cast():
            return _join("cast from", zone(s.from_), _face_or_fused(s))
        case r.Move():
            path = f"move {zone(s.from_)} -> {zone(s.to)}"
            place = _join(_optional("", s.position), _optional("", s.nth), _flag("?", s.random))
            return _join(path, _optional("as", s.as_), place, _entering(s.entering), _optional("with", s.with_))
        case r.Choose():
            return f"choose {choice(s.choice)}"
        case r.Target():
            return choice(r.TargetChoice(s.target, s.amount))
        case r.Cost():
            return f"cost {symbols(s.old)} -> {symbols(s.new)}"
        case r.Counters():
            return f"counters {string(s.kind)} {s.old} -> {s.new}"
        case r.Pt():
            return f"pt {pt(s.old)} -> {pt(s.new)}"
        case r.Types():
            return f"types {types(s.old)} -> {types(s.new)}"
        case r.Damage():
            return _join("damage", target(s.to), str(s.amount), _flag("prevented", s.prevented))
        case r.Attack():
            return f"attack {target(s.target)}"
        case r.Block():
            return f"block {obj(s.attacker)}"
        case r.Attach():
            return f"attach {obj(s.to)}"
        case r.BecomeCopy():
            return f"become-copy {obj(s.of)}"
        case r.Control():
            return f"control {string(s.player)}"
        case r.Look():
            return f"look {string(s.player)}"
        case r.EndGoad():
            return f"end-goad {string(s.player)}"
        case r.Special():
            return f"special {s.action}"
        case r.Identify():
            return _join("identify", string(s.name), _printing_and_sources(s))
    return _VERBS[type(s)]


def _player_event(s: r.PlayerEvent) -> str:
    match s:
        case r.Add():
            return _join("add", symbols(s.mana), _optional("restriction", s.restriction, _restriction))
        case r.Pay():
            return f"pay {symbols(s.mana)}"
        case r.LoseMana():
            return f"lose-mana {symbols(s.mana)}"
        case r.Life():
            return f"life {s.old} -> {s.new}"
        case r.Poison():
            return f"poison {s.old} -> {s.new}"
        case r.PlayerCounters():
            return f"counters {string(s.kind)} {s.old} -> {s.new}"
        case r.PlayerChoose():
            return f"choose {choice(s.choice)}"
        case r.ChooseFirst():
            return f"choose first {string(s.first)}"
        case r.Search():
            return _join("search", zone(s.zone), _optional("", s.of, string))
        case r.Roll():
            return f"roll {s.result}" if s.sides is None else f"roll d{s.sides} {s.result}"
        case r.Priority():
            return _join("priority", _optional("clock", s.clock, _clocks))
    return _VERBS[type(s)]
