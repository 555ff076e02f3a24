"""Generates a case for each of the 35 split symbols against each of the 8 payments.

The verdicts are written out from CR 107.4e and 107.4f. Nothing here may come from the reference.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mtgr_conformance.corpus import Corpus
from mtgr_tools.records import PLAYERS, Card, first_event_line, mid_game_record

_PAYMENTS = ("W", "U", "B", "R", "G", "C", "2", "life")
_BASICS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest", "C": "Wastes"}
_PLAYER = PLAYERS[0]


class Symbol(NamedTuple):
    text: str
    payments: tuple[str, ...]


def split_symbols() -> Iterator[Symbol]:
    wheel = "WUBRG"
    for index, color in enumerate(wheel):
        # A pair is written from the colour with the shorter way round the wheel to the other.
        for other in (wheel[(index + 1) % 5], wheel[(index + 2) % 5]):
            yield Symbol(f"{color}/{other}", (color, other))
            yield Symbol(f"{color}/{other}/P", (color, other, "life"))
        yield Symbol(f"2/{color}", (color, "2"))
        yield Symbol(f"C/{color}", (color, "C"))
        yield Symbol(f"{color}/P", (color, "life"))


def symbol_cases() -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each case's id, text and fields."""
    # From the catalogue, where `renumber` keeps them current.
    hybrid_rule, phyrexian_rule = Corpus().catalogue.requirements["symbol-payment"].rules
    for symbol in split_symbols():
        rule = phyrexian_rule if "life" in symbol.payments else hybrid_rule
        for payment in _PAYMENTS:
            yield _id(symbol, payment), *_case(symbol, payment, rule)


def _id(symbol: Symbol, payment: str) -> str:
    verdict = "valid" if payment in symbol.payments else "invalid"
    return f"0033/1-announcement/{verdict}/symbol-{symbol.text.replace('/', '-')}-as-{payment}".lower()


def _written(payment: str) -> str:
    return payment if payment == "life" else f"{{{payment}}}"


def _case(symbol: Symbol, payment: str, rule: str) -> tuple[str, dict[str, Any]]:
    # Six of the symbols are on no card, so the spell is one whose name the source does not report.
    # All six types of mana are floated, so that a case differs from its twin only in the choice and the payment.
    cards = [Card(None, "hand"), *(Card(name, "battlefield", appearance="types land") for name in _BASICS.values())]
    events = []
    for number, mana in enumerate(_BASICS, 2):
        land, ability = f'#{number} "{_BASICS[mana]}"', f"#{number + len(_BASICS)}"
        events += [
            f'new ability {ability} mana of {land} "{{T}}: Add {{{mana}}}." controller {_PLAYER}',
            f"{land} tap by cost:{ability}",
            f"{_PLAYER} add {{{mana}}} by {ability}",
        ]
    choice = f"{{{symbol.text}}} {_written(payment)}"
    mana_paid = {"life": "", "2": "{G}{C}"}.get(payment, _written(payment))
    announced = first_event_line(cards) + len(events) + 1
    events += [
        "#1 cast from hand",
        f"#1 choose symbol {choice}",
        f"{_PLAYER} {f'pay {mana_paid}' if mana_paid else 'life 20 -> 18'} by cost:#1",
        f"{_PLAYER} priority",
        "  stack",
        f"    #1 controller {_PLAYER} symbol {choice}",
    ]
    fields: dict[str, Any] = {
        "title": f"{{{symbol.text}}} is announced as {_written(payment)}",
        "why": f"{{{symbol.text}}} can be paid only with {' or '.join(map(_written, symbol.payments))}.",
        "requirements": ["symbol-payment"],
        "rules": [rule],
    }
    if payment in symbol.payments:
        account = {"symbols": [choice], "paid": mana_paid, "life_paid": 0 if mana_paid else 2}
        fields |= {"expect": "valid", "replay": [{"line": announced + 1, "objects": {"#1": account}}]}
    else:  # the snapshot repeats the impossible choice, so a reader might name that line too
        fields |= {"expect": "invalid", "lines": [announced, announced + 4], "twin": _id(symbol, symbol.payments[0])}
    return mid_game_record(cards, events), fields
