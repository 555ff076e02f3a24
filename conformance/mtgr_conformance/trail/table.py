"""A trail's events in words."""

from typing import Any

COLUMNS = ("Line", "Player", "Event", "Mana", "Source or use", "Details")


def table_rows(turn: dict[str, Any]) -> list[tuple[str, ...]]:
    return [
        (str(event["line"]), event["player"], event["event"], event["mana"] or "none", _subject(event), _details(event))
        for event in turn["events"]
    ]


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
    return "\n".join(parts)


def _origin(portion: dict[str, Any]) -> str:
    doubt = "" if portion["certain"] else " (the file does not say which)"
    return f"{portion['mana']} from {' or '.join(portion['sources'])}{doubt}"
