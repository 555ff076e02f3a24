"""pytest --impl="cmd:python examples/command.py"

Put your own checker in place of mtgr_reference.
"""

import json
import sys

import mtgr_reference

problems = mtgr_reference.validate_bytes(sys.stdin.buffer.read())
print(json.dumps({"problems": [{"line": p.line, "check": p.check, "message": p.message} for p in problems]}))
sys.exit(1 if problems else 0)
