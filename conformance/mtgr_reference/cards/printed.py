"""Printed costs with hybrid or Phyrexian symbols, which the card level needs."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

PrintedCosts = Mapping[tuple[str, str], str]  # by card name and face name


@cache
def built_in_costs() -> dict[tuple[str, str], str]:
    rows = Path(__file__).with_name("printed_costs.tsv").read_text("utf-8").splitlines()[1:]
    return {(name, face): cost for name, face, cost in (row.split("\t") for row in rows)}


def printed_costs(cards: Iterable[Mapping[str, Any]] = ()) -> PrintedCosts:
    """The built-in costs, under those of the given Scryfall card objects. Other cards are never judged."""
    given = {
        (card["name"], face["name"]): face["mana_cost"]
        for card in cards
        for face in card.get("card_faces") or [card]
        if "/" in (face.get("mana_cost") or "")
    }
    return ChainMap(given, built_in_costs())
