"""In a valid case, each plain cast of a known card costs what the card says, whether or not it has split symbols."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Any

import mtgr_reference
from mtgr_conformance.corpus import Case, Corpus
from mtgr_conformance.errors import FileError
from mtgr_reference import wording
from mtgr_reference.decisions.ledger import CLOSES_WINDOWS, Ledger, notes_for
from mtgr_reference.decisions.payments import has_other_payment
from mtgr_reference.decisions.symbols import amount_in
from mtgr_reference.decisions.windows import Window
from mtgr_reference.state.game import Game
from mtgr_reference.syntax.statements import Line, Pay


@cache
def _all_costs(corpus: Corpus) -> dict[tuple[str, str], str]:
    return {(face.name, face.face): face.mana_cost for card in corpus.cards.faces.values() for face in card.values()}


def check_case(corpus: Corpus, case: Case) -> Iterator[FileError]:
    if case.expect != "valid" or b" cast from hand" not in case.data:
        return
    ledgers: dict[Game, Ledger] = {}
    casts: list[Window] = []

    def observe(game: Game, line: Line[Any]) -> None:
        ledger = ledgers.get(game) or ledgers.setdefault(game, Ledger(game, _all_costs(corpus)))
        if isinstance(line.statement, CLOSES_WINDOWS):
            closed = list(ledger.close(line))
            if game.waived.isdisjoint(("mana", "costs")):
                casts.extend(window for window in closed if not window.is_ability)
        for note in () if game.incomplete else notes_for(line.parsed):
            note(ledger, line)

    try:
        mtgr_reference.check(mtgr_reference.decode(case.data), None, observer=observe)
    except mtgr_reference.LimitError:
        return  # reported with the expectations
    for cast in casts:
        if cause := _disagreement(cast):
            yield FileError(case.path, cast.line, f"{cast.item.name} {cause}")


def _disagreement(cast: Window) -> str | None:
    due = cast.cost_as_announced()
    if due is None:
        return None
    if cast.cost_lines:
        first = cast.cost_lines[0].statement.old
        if amount_in(first) != due:
            return f"costs {wording.cost(due)}, but its first cost line starts at {first}"
        due = amount_in(cast.cost_lines[-1].statement.new)
    letters = "".join(line.statement.mana for line in cast.payments if isinstance(line.statement, Pay))
    if not letters or cast.cut_short or cast.unattributed or has_other_payment(cast):
        return None
    colored = Counter({symbol[1]: count for symbol, count in due.items() if symbol[1] in "WUBRGC"})
    if len(letters) != due.total() or not colored <= Counter(letters):
        return f"costs {wording.cost(due)}, but is paid {wording.mana(letters)}"
    return None
