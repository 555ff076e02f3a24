"""A valid case obeys the decisions even where the reference gives way: it pays for the spells that it casts."""

from collections.abc import Iterator
from typing import Any

import mtgr_reference
from mtgr_conformance.corpus import Case, Corpus
from mtgr_conformance.errors import FileError
from mtgr_reference import record as r

from ..records import WINDOW_CLOSERS


def check_case(corpus: Corpus, case: Case) -> Iterator[FileError]:
    """Only for a case that the reference accepts. One on a `card` requirement may leave a spell unpaid on purpose."""
    if b" cast from hand" not in case.data or any(requirement.level == "card" for requirement in case.requirements):
        return
    file, _ = mtgr_reference.read_record(case.text or "")
    for game in file.games:
        for line, name in _unpaid_casts(corpus, game):
            yield FileError(case.path, line, f'{name} is never paid for; pay for it, or add the tag [Omits "mana"]')


def _unpaid_casts(corpus: Corpus, game: r.Game) -> Iterator[tuple[int, str]]:
    unpaid: dict[r.Id, tuple[int, str]] = {}
    for state, line, _ in mtgr_reference.play(game):
        statement = line.statement
        if "mana" in state.waived:
            return
        if isinstance(statement, r.Cast) and statement.from_ == r.HAND and not line.cause:
            name = state.objects[statement.object.id].name if statement.object.id in state.objects else None
            if name and _costs_mana(corpus, name, statement.face):
                unpaid[statement.object.id] = (line.number, name)
        elif isinstance(statement, WINDOW_CLOSERS):
            yield from unpaid.values()
            unpaid.clear()
        elif state.in_gap or line.replacements or isinstance(line.cause, r.UnknownCause):
            unpaid.clear()
        elif id := _accounted_for(line):
            unpaid.pop(id, None)


def _costs_mana(corpus: Corpus, name: str, face_name: str | None) -> bool:
    card = corpus.cards.facts.get(name)
    face = card.face(face_name) if card else None
    return not face or face.mana_cost not in ("", "{0}")


def _accounted_for(line: r.Line[Any]) -> r.Id | None:
    """The spell that the line pays for, gives another cost, or takes back."""
    statement = line.statement
    if isinstance(line.cause, r.CostCause):
        return line.cause.id
    is_other_cost = isinstance(statement, r.Choose) and isinstance(statement.choice, r.CostChoice)
    return statement.object.id if is_other_cost or isinstance(statement, (r.Cost, r.Move)) else None
