"""pytest --impl=examples/parser.py

Put your own parser in place of mtgr_reference, and give its result as plain lists and dicts.
"""

from typing import Any

import mtgr_reference

capabilities = ["parse"]


def parse(text: str) -> dict[str, Any]:
    result = mtgr_reference.parse(text)
    return {"file": result["file"], "problems": result["problems"]}
