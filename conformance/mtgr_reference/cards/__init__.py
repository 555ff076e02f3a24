"""Card facts: each card's faces and costs, and what it could explain. The `card` level reads them."""

from .card import ANYTHING, KINDS, Card, Does, Face, Influence, OwnCost
from .facts import CardFacts, card_facts
from .scryfall import is_card, scryfall_object
from .table import table_text

__all__ = [
    "ANYTHING",
    "KINDS",
    "Card",
    "CardFacts",
    "Does",
    "Face",
    "Influence",
    "OwnCost",
    "card_facts",
    "is_card",
    "scryfall_object",
    "table_text",
]
