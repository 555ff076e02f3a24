"""A trail's events in words."""

from collections import Counter
from typing import Any

COLUMNS = ("Line", "Player", "Event", "Mana", "Source or use", "Details")
MAX_SPELLED = 10
_WAIVERS = {"Omits": "the file omits mana", "Partial": "the file omits mana in places"}


def table_rows(turn: dict[str, Any]) -> list[tuple[str, ...]]:
    return [
        (str(event["line"]), event["player"], event["event"], _amount(event), _subject(event), _details(event))
        for event in turn["events"]
    ]


def caveat(game: dict[str, Any]) -> str | None:
    """Why a game's trail is empty, or not whole."""
    finding = "The trail is not whole" if game["turns"] else "No mana is recorded"
    if game["mana_waiver"]:
        return f"{finding}: {_WAIVERS[game['mana_waiver']]}."
    return None if game["turns"] else f"{finding}."


def _amount(event: dict[str, Any]) -> str:
    return _mana(event["mana"]) or ("none" if event["complete"] else "not recorded")


def _mana(symbols: str) -> str:
    """A large amount is counted: spelled out, it would widen every row of its table."""
    if len(symbols) <= 3 * MAX_SPELLED:
        return symbols
    return " ".join(f"{count:,} {{{letter}}}" for letter, count in Counter(symbols[1::3]).items())


def _subject(event: dict[str, Any]) -> str:
    if event["event"] == "lost":
        return f"end of {event['step']}" if event["cause"] == "rule:empty-pool" else f"to {event['cause']}"
    if event["event"] == "carried":
        return f"into {event['into']}"
    return str(event["source"]) if event["event"] == "made" else f"for {event['for']}"


def _details(event: dict[str, Any]) -> str:
    parts = []
    if restriction := event.get("restriction"):
        parts.append("may be restricted" if restriction == "?" else f"restricted: {restriction}")
    parts += [f"replaced by {name}" for name in event["replacements"]]
    if event.get("announcements"):
        parts.append("announced " + ", ".join(text.replace(" ", " as ") for text in event["announcements"]))
    parts += [f"cost {change['old']} -> {change['new']} by {change['by']}" for change in event.get("cost_changes", ())]
    parts += [_origin(portion) for portion in event.get("from", ())]
    for field, word in (("costs", "cost" if event["event"] == "made" else "also paid"), ("effects", "effect")):
        if event.get(field):
            parts.append(f"{word}: {', '.join(event[field])}")
    return "\n".join(part.replace("\n", "\\n") for part in parts)  # a file's own text starts no line


def _origin(portion: dict[str, Any]) -> str:
    doubt = "" if portion["certain"] else " (the file does not say which)"
    return f"{_mana(portion['mana'])} from {' or '.join(portion['sources'])}{doubt}"
