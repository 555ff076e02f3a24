"""The kinds of broken trail, and a record with what is expected of it."""

from dataclasses import dataclass

from .scene import Way

_AMOUNT = {"pay-total", "announced-ability-cost-paid", "announced-card-cost-paid", "spell-cost-paid"}
_COLOUR = {"pay-colors", "announced-colors-paid"}
_COST = {"mana-ability-cost-recorded", "mana-ability-other-costs"}
_OUTPUT = {"add-matches-text"}

# Each kind of broken trail, and the requirements that may report it.
FAULTS: dict[str, set[str]] = {
    "mana ability on the stack": {"mana-ability-kind"},
    "other trigger as mana ability": {"mana-trigger-event"} | _COST | _OUTPUT,
    "cost has no line": _COST,
    "cost has another cause": _COST,
    "tapped after it left": {"cost-tap-on-battlefield"},
    "adds another type": _OUTPUT,
    "adds too much": _OUTPUT,
    "adds too little": _OUTPUT,
    "adds nothing": _OUTPUT,
    "adds for the opponent": _OUTPUT,
    "restriction missing": {"restriction-recorded"},
    "damage missing": {"mana-damage-recorded"},
    "damage of another amount": {"mana-damage-amount"},
    "damage costs no life": {"mana-damage-costs-life"},
    "damage costs other life": {"mana-damage-costs-life"},
    "life gain missing": {"mana-life-gain-recorded"},
    "life gain has another cause": {"mana-life-gain-recorded"},
    "not paid for": _AMOUNT | _COST,
    "paid too little": _AMOUNT | _COST,
    "paid too much": _AMOUNT,
    "paid in another colour": _COLOUR,
    "symbols not announced": {"ability-symbols-announced", "card-symbols-announced"},
    "another symbol announced": {"announcements-match-ability", "announcements-match-card"},
    "Phyrexian life not paid": {"phyrexian-life-paid"},
}


@dataclass(frozen=True)
class Sample:
    kind: str  # a key of FAULTS, or else what sort of legitimate record it is
    way: Way
    text: str
    twin: str | None = None  # for a wrong record, the right one that it was made from
