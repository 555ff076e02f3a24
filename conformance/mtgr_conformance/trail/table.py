"""A trail's events in words."""

from collections import Counter
from typing import Any

COLUMNS = ("Line", "Player", "Event", "Mana", "Source or use", "Details")
MAX_SPELLED = 10


def table_rows(turn: dict[str, Any]) -> list[tuple[str, ...]]:
    return [
        (str(event["line"]), event["player"], event["event"], _mana(event["mana"]), _subject(event), _details(event))
        for event in turn["events"]
    ]


def _mana(symbols: str) -> str:
    """A large amount is counted: spelled out, it would widen every row of its table."""
    if len(symbols) <= 3 * MAX_SPELLED:
        return symbols or "none"
    return " ".join(f"{count:,} {{{letter}}}" for letter, count in Counter(symbols[1::3]).items())


def _subject(event: dict[str, Any]) -> str:
    if event["event"] == "lost":
        return f"end of {event['step']}" if event["cause"] == "rule:empty-pool" else f"to {event['cause']}"
    return str(event["source"]) if event["event"] == "made" else f"for {event['for']}"


def _details(event: dict[str, Any]) -> str:
    parts = []
    if restriction := event.get("restriction"):
        parts.append("may be restricted" if restriction == "?" else f"restricted: {restriction}")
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
