"""pytest --impl="server:python examples/server.py"

Put your own checker in place of mtgr_reference, and declare only the capabilities that it has.
"""

import base64
import json
import sys
from typing import Any

import mtgr_reference


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["op"] == "hello":
        return {"protocol": 1, "name": "example", "version": "1.0", "capabilities": ["bytes", "cards", "replay"]}
    if "bytes" in request:
        problems = mtgr_reference.validate_bytes(base64.b64decode(request["bytes"]), request["cards"])
    else:
        problems = mtgr_reference.validate(request["text"], request["cards"])
    if problems:
        return {"id": request["id"], "problems": [problem._asdict() for problem in problems]}
    return {"id": request["id"], "problems": [], "replay": mtgr_reference.replay(request["text"])}


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))), flush=True)
