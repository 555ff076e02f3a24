"""Card facts: each card's faces and costs, and what it could explain. The `card` level reads them."""

from .card import KINDS, Card, Face
from .facts import CardFacts, card_facts
from .printed import PrintedCosts, built_in_costs, printed_costs
from .scryfall import is_card, scryfall_object
from .table import table_text

__all__ = [
    "KINDS",
    "Card",
    "CardFacts",
    "Face",
    "PrintedCosts",
    "built_in_costs",
    "card_facts",
    "is_card",
    "printed_costs",
    "scryfall_object",
    "table_text",
]
