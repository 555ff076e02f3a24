"""Faulty viewers: each effect of each statement on the board and the stack, left out."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from mtgr_conformance.roles import viewer
from mtgr_conformance.roles.answers import Answer, Outcome
from mtgr_reference import record as r

from .named import NamedFault
from .subjects import Subject

_LISTS = ("stack", "choices")
_ENTERING = "zone face tapped types pt"

# What each statement changes (docs/format.md), by the names that a frame's `state` has for it.
_EFFECTS: dict[type[r.Statement], str] = {
    r.Turn: "turn activePlayer",
    r.Keyframe: "librarySize poison counters zone tapped ended",
    r.NewCard: f"{_ENTERING} name owner controller position stack",
    r.NewHidden: "zone owner position stack",
    r.NewToken: f"{_ENTERING} name controller",
    r.NewCopy: f"{_ENTERING} name controller stack choices",
    r.NewAbility: "controller stack",
    r.NewAbilityCopy: "controller stack choices",
    r.NewEffect: "controller",
    r.NewEmblem: "zone controller",
    r.Play: _ENTERING,
    r.Cast: "zone face fused stack choices",
    r.Move: f"{_ENTERING} name counters attachedTo with adventure goaded position librarySize stack",
    r.Choose: "choices",
    r.Target: "choices",
    r.Tap: "tapped",
    r.Untap: "tapped",
    r.Attach: "attachedTo",
    r.Unattach: "attachedTo",
    r.Control: "controller",
    r.Counters: "counters",
    r.Pt: "pt",
    r.Types: "types",
    r.Transform: "face",
    r.Goad: "goaded",
    r.EndGoad: "goaded",
    r.Reveal: "companion",
    r.BecomeCopy: "name",
    r.Identify: "name",
    r.Cease: "ended stack",
    r.Untracked: "ended",
    r.Shuffle: "ended",
    r.Poison: "poison",
    r.PlayerCounters: "counters",
    r.Day: "dayNight",
    r.Night: "dayNight",
}


def state_faults(valid: list[Subject]) -> Iterator[NamedFault]:
    for statement, fields in _EFFECTS.items():
        holding = [subject for subject in valid if statement in subject.statements]
        for field in fields.split():
            name = f"viewer: {statement.__name__} has no effect on {field}"
            yield NamedFault("viewer's mistake", name, holding, partial(_without_effect, statement, field))


def _without_effect(statement: type[r.Statement], field: str, subject: Subject) -> Outcome | None:
    if not subject.checkpoints:
        return None
    body = subject.file.games[0].body
    lines = {line.number for line in body if isinstance(line, r.Line) and isinstance(line.statement, statement)}
    right: dict[object, Any] = {}  # by whose field it is
    shown: dict[object, Any] = {}

    def spoilt(owner: object, fields: dict[str, Any], line: int) -> dict[str, Any]:
        """The field keeps its old value at those lines, until another line changes it."""
        if field not in fields:
            return fields
        if line not in lines and fields[field] != right.get(owner):
            is_list = field in _LISTS
            shown[owner] = (
                _changed(shown.get(owner, []), right.get(owner, []), fields[field]) if is_list else fields[field]
            )
        right[owner] = fields[field]
        return fields | {field: shown.get(owner, [] if field in _LISTS else None)}

    frames = []
    for frame in subject.frames:
        state = dict(spoilt("game", frame.get("state", {}), frame["line"]))
        for key in {"players", "objects"} & state.keys():
            state[key] = {name: spoilt((key, name), fields, frame["line"]) for name, fields in state[key].items()}
        frames.append(frame | {"state": state})
    return viewer.judge(subject.checkpoints, Answer(replay=frames))


def _changed(shown: list[str], before: list[str], after: list[str]) -> list[str]:
    """A line changes only the entries of a list that it concerns, so it does not mend the others."""
    kept = [entry for entry in shown if entry in after or entry not in before]
    return kept + [entry for entry in after if entry not in before]
