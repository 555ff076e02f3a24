"""pytest --impl=examples/writer.py

Put your own writer in place of mtgr_reference. This one stands for a writer that has no `choose symbol` yet.
"""

from typing import Any

import mtgr_reference

capabilities = ["write"]


def write(file: dict[str, Any]) -> str | None:
    statements = [line["statement"] for game in file["games"] for line in game["body"] if line["kind"] == "statement"]
    if any(statement.get("choice", {}).get("kind") == "symbol" for statement in statements):
        return None  # declined: counted apart, and not as passed
    try:
        return mtgr_reference.write(file)
    except mtgr_reference.RecordError:
        return None  # no file can hold the record, as when a name has a tab in it
