"""Ways to make a game smaller. Each leaves it to be repaired."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from mtgr_reference import GameObject, GameState, keyframe_entries, play
from mtgr_reference import record as r

from .draft import Draft, DraftLine, is_main_line, statement_of
from .repair import groups, ids_named, subtree_end

MID_GAME = "the record starts in mid-game"

_UNKNOWN = r.UnknownCause()


def boundaries(draft: Draft) -> list[int]:
    """The indexes at which the body can be cut in two: not within a keyframe, a snapshot or a variation."""
    indexes, index = [], 0
    for _, under in groups(draft.body):
        index += 1 + len(under)
        indexes.append(index)
    return indexes


def ending_at(draft: Draft, index: int, *, by_conceding: bool) -> Draft:
    kept = draft.body[:index]
    statements = [line for line in kept if isinstance(line, r.Line) and line.time is not None]
    time = statements[-1].time if statements else r.Time(0)
    sections = (r.Deck, r.Pregame, r.Turn, r.Step)
    section = next((line.statement for line in reversed(statements) if isinstance(line.statement, sections)), None)
    added: list[r.Line[Any]] = []
    if isinstance(section, r.Deck):
        added.append(r.Line(0, time, 0, r.Pregame()))
    elif isinstance(section, r.Turn):
        added.append(r.Line(0, time, 1, r.Step("untap")))
    loser = GameState(draft.game()).player_names[1]
    ending = r.Concede(loser) if by_conceding else r.Incomplete("the record stops here")
    added.append(r.Line(0, time, 2 if isinstance(section, (r.Turn, r.Step)) else 1, ending))
    result = "1-0" if by_conceding else "*"
    return replace(draft, body=(*kept, *added), foot=(result,)).with_tag("Result", result)


def starting_points(draft: Draft) -> list[int]:
    """The indexes of the lines before which a keyframe could stand for all that has happened."""
    indexes = {id(line): index for index, line in enumerate(draft.body)}
    points = []
    for state, line, entries in play(draft.game()):
        pools_are_empty = "mana" in state.waived or not state.players_with_mana()
        if state.turn and pools_are_empty and not (state.stack or state.in_gap or isinstance(line.statement, r.Turn)):
            points.append(indexes[id(entries[-1] if entries else line)] + 1)
    return points


def starting_at(draft: Draft, index: int, *, after_gap: bool) -> Draft:
    """Sets up the position before that line, as a record that starts in mid-game or else as turn 1."""
    *_, (state, last, _) = play(replace(draft, body=draft.body[:index]).game())
    rest = draft.body[index:]
    first_player = state.player_names[0]
    setup: list[tuple[int, r.Statement, r.Cause | None]] = [
        (0, r.Deck(first_player, None, True), None),
        (0, r.Pregame(), None),
    ]
    if after_gap:
        setup += [
            (1, r.Keyframe(), None),
            *((2, r.KeyframePlayer(name, 20, 0, 60, (), None), None) for name in state.player_names),
        ]
        setup.append((1, r.Incomplete(MID_GAME), None))
    setup += [(1, *_creation(state, item)) for item in _needed_objects(state, rest)]
    setup += [(0, r.Turn(state.turn, state.active_player or first_player), None), (1, r.Keyframe(), None)]
    setup += [(2, entry, None) for entry in keyframe_entries(state)]
    if state.step:
        setup.append((1, r.Step(state.step), None))
    return replace(draft, body=(*(r.Line(0, last.time, *line) for line in setup), *rest))


def _needed_objects(state: GameState, rest: Collection[DraftLine]) -> list[GameObject]:
    ids = {*state.in_game, *state.companions}
    ids.update(id for line in rest if isinstance(line, r.Line) for id in (*ids_named(line), *line.replacements))
    for id in reversed(state.objects):  # a source is older than what it makes
        if id in ids:
            item = state.objects[id]
            ids.update(filter(None, (item.source, item.attached, item.linked_id())))
    return [item for item in state.objects.values() if item.id in ids]


def _creation(state: GameState, item: GameObject) -> tuple[r.New, r.Cause | None]:
    """The keyframe then gives the object its other values, or ends it."""
    if item.source:
        source = r.Obj(item.source, state.objects[item.source].name if item.source in state.objects else None)
        if item.kind:
            return r.NewAbility(item.id, item.kind, source, item.text, item.controller, False, None), None
        return r.NewEffect(item.id, source, item.text, item.controller), _UNKNOWN
    if item.sort == "emblem":
        return r.NewEmblem(item.id, item.text, item.owner), _UNKNOWN
    zone = item.zone if item.zone and not item.ended else r.EXILE
    if item.awaits_identity:
        return r.NewHidden(item.id, item.owner, zone, None), None
    pt = item.pt if isinstance(item.pt, r.PowerToughness) else None
    entering = r.Entering(item.face, item.tapped, None, item.types if pt == item.pt else "?", pt)
    if item.sort == "token":
        return r.NewToken(item.id, item.name, item.owner, zone, entering, ()), _UNKNOWN
    return r.NewCard(item.id, item.name, item.owner, zone, None, entering, None, ()), None


def without(draft: Draft, indexes: Collection[int]) -> Draft:
    """Takes out these lines, and all that stands under them."""
    gone = {index for start in indexes for index in range(start, subtree_end(draft.body, start))}
    return replace(draft, body=tuple(line for index, line in enumerate(draft.body) if index not in gone))


def without_mana(draft: Draft) -> Draft:
    def is_about_mana(statement: r.Statement | None) -> bool:
        is_mana_ability = isinstance(statement, r.NewAbility) and statement.kind == "mana"
        return is_mana_ability or isinstance(statement, (r.Add, r.Pay, r.LoseMana))

    if "mana" not in GameState(draft.game()).waived:
        draft = draft.with_tag("Omits", f"mana {draft.tag('Omits') or ''}".strip())
    return without(draft, [index for index, line in enumerate(draft.body) if is_about_mana(statement_of(line))])


def simplifications(draft: Draft) -> Iterator[Draft]:
    """Small changes that take out no body line."""
    for index in reversed(range(12, len(draft.head))):
        if draft.head[index]:
            yield replace(draft, head=draft.head[:index] + draft.head[index + 1 :])
    plain = {"nags": (), "brace_comment": None, "line_comment": None}
    yield _with_each_line(draft, **plain)
    yield _with_each_line(draft, time=0)


def _with_each_line(draft: Draft, **fields: Any) -> Draft:
    return replace(
        draft,
        body=tuple(
            replace(line, **fields) if isinstance(line, r.Line) and is_main_line(line) else line for line in draft.body
        ),
    )
