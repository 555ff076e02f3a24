"""pytest --impl="server:python examples/server.py"

Put your own code in place of mtgr_reference, and declare only the capabilities that it has.
"""

import base64
import json
import sys
from typing import Any

import mtgr_reference

CAPABILITIES = ["validate", "bytes", "cards", "parse", "write", "pools", "life", "trail", "board", "stack"]


def answer(request: dict[str, Any]) -> dict[str, Any]:
    match request["op"]:
        case "hello":
            return {"protocol": 1, "name": "example", "version": "1.0", "capabilities": CAPABILITIES}
        case "validate":
            data = base64.b64decode(request["bytes"]) if "bytes" in request else request["text"].encode()
            problems = mtgr_reference.validate_bytes(data, request["cards"])
            return {"problems": [{"line": p.line, "check": p.check, "message": p.message} for p in problems]}
        case "parse":
            return mtgr_reference.parse(request["text"])
        case "write":
            try:
                return {"text": mtgr_reference.write(request["file"])}
            except mtgr_reference.RecordError:
                return {"text": None}
        case "replay":
            return {"replay": mtgr_reference.replay(request["text"])}
    return {"error": "unknown operation"}


for request in map(json.loads, sys.stdin):
    print(json.dumps({"id": request.get("id"), **answer(request)}), flush=True)
