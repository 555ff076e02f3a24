"""Faulty viewers: mistakes in pools, life and the mana trail."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

import mtgr_reference
from mtgr_conformance.roles import viewer
from mtgr_conformance.roles.answers import Answer, Outcome
from mtgr_reference import GameState, spelling
from mtgr_reference import record as r

from .named import NamedFault
from .subjects import Subject

Frame = dict[str, Any]
Line = r.Line[Any]
Mistake = Callable[[Subject], list[Frame]]


def replay_faults(valid: list[Subject]) -> Iterator[NamedFault]:
    for (key, statement), mistakes in _MISTAKES.items():
        holding = [subject for subject in valid if statement in subject.statements]
        for name, mistake in mistakes.items():
            yield NamedFault("viewer's mistake", f"viewer: {name}", holding, partial(_judge, key, mistake))


def _judge(key: str, mistake: Mistake, subject: Subject) -> Outcome | None:
    """Only the part that the mistake is in, so that a viewer of that part alone is caught."""
    checkpoints = [
        {"line": checkpoint["line"], key: checkpoint[key]} for checkpoint in subject.checkpoints if key in checkpoint
    ]
    return viewer.judge(checkpoints, Answer(replay=mistake(subject))) if checkpoints else None


def _misread(statement: type[r.Statement], change: Callable[[Line, GameState], Line | None]) -> Mistake:
    """The replay of a game in which each such line is changed, or with None left out."""

    def frames(subject: Subject) -> list[Frame]:
        lines = subject.text.split("\n")
        for state, line, _ in mtgr_reference.play(subject.file.games[0]):
            if isinstance(line.statement, statement):
                changed = change(line, state)
                lines[line.number - 1] = spelling.line(changed) if changed else "%"
        return mtgr_reference.replay("\n".join(lines))

    return frames


def _with(line: Line, **fields: Any) -> Line:
    return replace(line, statement=replace(line.statement, **fields))


def _each(key: str, change: Callable[[Any], Any]) -> Mistake:
    """Changes each pool, life total or object."""
    return lambda subject: [
        frame | {key: {name: change(value) for name, value in frame.get(key, {}).items()}} for frame in subject.frames
    ]


def _field(name: str, change: Callable[[Any], Any]) -> Mistake:
    return _each("objects", lambda fields: fields | {name: change(fields[name])} if name in fields else fields)


def _lines_with(statement: type[r.Statement], subject: Subject) -> dict[int, Line]:
    lines = (line for line, _ in mtgr_reference.main_line(subject.file.games[0]))
    return {line.number: line for line in lines if isinstance(line.statement, statement)}


def _no_frames_at(statement: type[r.Statement]) -> Mistake:
    def frames(subject: Subject) -> list[Frame]:
        lines = _lines_with(statement, subject)
        return [frame for frame in subject.frames if frame["line"] not in lines]

    return frames


def _only_last(statement: type[r.Statement], name: str, value: Callable[[Any], Any]) -> Mistake:
    def frames(subject: Subject) -> list[Frame]:
        lines = _lines_with(statement, subject)
        return [
            frame | {"objects": {id: fields | {name: value(line.statement)} for id, fields in frame["objects"].items()}}
            if (line := lines.get(frame["line"])) and "objects" in frame
            else frame
            for frame in subject.frames
        ]

    return frames


def _one_pool(subject: Subject) -> list[Frame]:
    first, second = GameState(subject.file.games[0]).player_names
    pools, frames = {first: "", second: ""}, []
    for frame in subject.frames:
        pools |= frame.get("pools", {})
        frames.append(frame | {"pools": dict.fromkeys(pools, "".join(pools.values()))})
    return frames


def _first_players_pool(subject: Subject) -> list[Frame]:
    first, second = GameState(subject.file.games[0]).player_names
    known = [frame for frame in subject.frames if first in frame.get("pools", {})]
    return [frame | {"pools": dict.fromkeys((first, second), frame["pools"][first])} for frame in known]


def _pools_below_zero(subject: Subject) -> list[Frame]:
    pools: dict[str, Counter[str]] = {}
    frames = []
    for number, line in _lines_with(r.Statement, subject).items():
        if isinstance(event := line.statement, (r.Add, r.Pay, r.LoseMana)):
            pool = pools.setdefault(event.player, Counter())
            (pool.update if isinstance(event, r.Add) else pool.subtract)(event.mana)
        elif isinstance(event, r.Keyframe):
            pools = {player: Counter() for player in pools}
        frames.append(
            {"line": number, "pools": {name: spelling.symbols(pool.elements()) for name, pool in pools.items()}}
        )
    return frames


def _accounts_never_reset(subject: Subject) -> list[Frame]:
    accounts: dict[str, Any] = {}
    frames = []
    for frame in subject.frames:
        accounts = accounts | {id: accounts.get(id, {}) | fields for id, fields in frame.get("objects", {}).items()}
        frames.append(frame | {"objects": accounts})
    return frames


def _copies_take_payments(subject: Subject) -> list[Frame]:
    frames = list(subject.frames)
    for number, line in _lines_with(r.NewCopy, subject).items():
        earlier = [frame.get("objects", {}).get(line.statement.of.id) for frame in frames if frame["line"] < number]
        frames.append({"line": number, "objects": {line.statement.id: next(filter(None, reversed(earlier)), {})}})
    return frames


def _causer(line: Line, state: GameState) -> mtgr_reference.GameObject | None:
    return state.objects.get(line.cause.id) if isinstance(line.cause, r.ObjectCause) else None


def _by_source(line: Line, state: GameState) -> Line:
    causer = _causer(line, state)
    return replace(line, cause=r.ObjectCause(causer.source)) if causer and causer.source else line


def _to_controller(line: Line, state: GameState) -> Line:
    causer = _causer(line, state)
    return _with(line, player=causer.controller) if causer else line


def _for_top_of_stack(line: Line, state: GameState) -> Line:
    return replace(line, cause=r.CostCause(next(reversed(state.stack)))) if state.stack else line


def _is_unknown(value: object) -> bool:
    return isinstance(value, (r.UnknownCause, r.UnknownRestriction))


def _once(mana: str) -> str:
    return spelling.symbols(dict.fromkeys(mana[1::3]))


# By the key of a frame that they spoil, and a statement without which they cannot show.
_MISTAKES: dict[tuple[str, type[r.Statement]], dict[str, Mistake]] = {
    ("pools", r.Add): {
        "one pool for both players": _one_pool,
        "both players are shown with the first one's pool": _first_players_pool,
        "added mana is not shown": _misread(r.Add, lambda line, _: None),
        "an add line adds one mana of each type that it names": _misread(
            r.Add, lambda line, _: _with(line, mana=tuple(set(line.statement.mana)))
        ),
        "a pool shows one mana of each type that it holds": _each("pools", _once),
        "colourless mana is left out of a pool": _each("pools", lambda mana: mana.replace("{C}", "")),
        "a pool is still shown after a keyframe has emptied it": _no_frames_at(r.Keyframe),
    },
    ("pools", r.Pay): {
        "a payment empties the pool of each type that it names": _misread(
            r.Pay, lambda line, _: _with(line, mana=line.statement.mana * 99)
        ),
        "spent mana is still shown in the pool": _no_frames_at(r.Pay),
        "spent mana stays in the pool": _misread(r.Pay, lambda line, _: None),
        "a pool goes below zero where mana is waived": _pools_below_zero,
    },
    ("pools", r.LoseMana): {
        "lost mana is still shown in the pool": _no_frames_at(r.LoseMana),
        "lost mana stays in the pool": _misread(r.LoseMana, lambda line, _: None),
    },
    ("life", r.Life): {
        "life lines change nothing": _no_frames_at(r.Life),
        "life totals are shown before the change": _misread(
            r.Life, lambda line, _: _with(line, new=line.statement.old)
        ),
        "life totals stop at zero": _each("life", lambda life: max(life, 0)),
        "a keyframe's life totals are ignored": _no_frames_at(r.Keyframe),
    },
    ("objects", r.Add): {
        "restrictions are dropped": _misread(r.Add, lambda line, _: _with(line, restriction=None)),
        "an unknown restriction is dropped": _misread(
            r.Add, lambda line, _: _with(line, restriction=None) if _is_unknown(line.statement.restriction) else line
        ),
        "a restriction's text is lost": _misread(
            r.Add, lambda line, _: _with(line, restriction=line.statement.restriction and r.UnknownRestriction())
        ),
        "mana is credited to the permanent, not to its ability": _misread(r.Add, _by_source),
        "mana is credited to the newest object": _misread(
            r.Add, lambda line, state: replace(line, cause=r.ObjectCause(r.Id(f"#{state.last_id or 1}")))
        ),
        "mana goes to its cause's controller": _misread(r.Add, _to_controller),
        "only an ability's last add line is kept": _field("added", lambda added: added[-1:]),
    },
    ("objects", r.NewAbility): {
        "an ability is linked to the wrong source": _field("source", lambda _: "#1"),
        "sources are dropped": _field("source", lambda _: None),
    },
    ("objects", r.Pay): {
        "only an object's last pay line is kept": _only_last(r.Pay, "paid", lambda pay: spelling.symbols(pay.mana)),
        "a payment is credited to the top of the stack": _misread(r.Pay, _for_top_of_stack),
        "`pay by ?` is credited to the top of the stack": _misread(
            r.Pay, lambda line, state: _for_top_of_stack(line, state) if _is_unknown(line.cause) else line
        ),
        "a recast keeps the earlier account": _accounts_never_reset,
    },
    ("objects", r.Life): {
        "Phyrexian life is counted as 1": _field("life_paid", lambda life: life // 2),
        "only an object's last life payment is kept": _only_last(r.Life, "life_paid", lambda life: life.old - life.new),
        "life lost to damage counts as paid": _misread(
            r.Life,
            lambda line, _: (
                replace(line, cause=r.CostCause(line.cause.id)) if isinstance(line.cause, r.ObjectCause) else line
            ),
        ),
    },
    ("objects", r.Choose): {
        "announcements are dropped": _field("symbols", lambda _: []),
        "announcements of life are dropped": _field(
            "symbols", lambda symbols: [each for each in symbols if "life" not in each]
        ),
        "only an object's last announcement is kept": _field("symbols", lambda symbols: symbols[-1:]),
        "announcements are listed last first": _field("symbols", lambda symbols: symbols[::-1]),
    },
    ("objects", r.NewCopy): {
        "a copy lacks its original's symbols": _no_frames_at(r.NewCopy),
        "a copy takes its original's payments": _copies_take_payments,
    },
    ("objects", r.Cost): {
        "cost values are dropped": _field("costs", lambda _: []),
        "the first old cost value is dropped": _field("costs", lambda costs: costs[1:]),
        "every old cost value is listed": _field(
            "costs", lambda costs: [each for pair in pairwise(costs) for each in pair]
        ),
        "only the last cost value is kept": _field("costs", lambda costs: costs[-1:]),
    },
}
