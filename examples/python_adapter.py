"""pytest --impl=examples/python_adapter.py

Put your own checker in place of mtgr_reference. Only validate is required.
"""

import mtgr_reference


def validate(text: str, cards: list[dict[str, object]]) -> list[dict[str, object]]:
    problems = mtgr_reference.validate(text, cards)
    return [{"line": p.line, "check": p.check, "message": p.message} for p in problems]


def validate_bytes(data: bytes) -> list[mtgr_reference.Problem]:
    return mtgr_reference.validate_bytes(data)  # objects with the same three attributes will do


def replay(text: str) -> list[dict[str, object]]:
    return mtgr_reference.replay(text)
