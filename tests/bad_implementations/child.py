"""A program that goes wrong on the Sol Ring case, and gets the others right: python child.py cmd|server FAULT"""

import json
import os
import sys
import time
from pathlib import Path

kind, fault = sys.argv[1:]


def last_words():
    print(f"last words of {fault}", file=sys.stderr, flush=True)


def answer(text, id=None):
    if "add {2}" not in text:
        return {"id": id, "problems": [{"line": 39}] if "20 -> 18" in text else []}
    last_words()
    match fault:
        case "raises":
            raise KeyError("no such zone")
        case "exits":
            sys.exit(3)
        case "dies":
            os.kill(os.getpid(), 9)
        case "hangs":
            time.sleep(3600)
        case "closes_stdout":
            os.close(1)
            time.sleep(3600)
        case "prints_garbage":
            print("Parsing game 1...")
        case "prints_bytes":
            os.write(1, b"\xff\x00\x1b[2J\n")
        case "nests_deeply":
            print("[" * 1_000_000)
        case "answers_the_wrong_id":
            id += 1
        case "reports_an_error":
            return {"id": id, "error": "out of mana"}
        case "floods_stdout" | "floods_stderr":
            while True:
                os.write(1 if fault == "floods_stdout" else 2, b"x" * 65_536)
        case "floods_stderr_and_answers":
            os.write(2, b"x" * 9 * 1024 * 1024)
    return {"id": id, "problems": [{"line": 30}]}


def serve():
    input()
    hello = {"protocol": 1, "name": "bad", "version": "0", "capabilities": []}
    match fault:
        case "starts_slowly":
            time.sleep(1.5)
        case "never_greets":
            last_words()
            time.sleep(3600)
        case "dies_at_start":
            sys.exit("libmana.so is missing")
        case "prints_a_banner":
            print("Listening")
        case "speaks_another_protocol":
            hello["protocol"] = 2
        case "misspells_a_capability":
            hello["capabilities"] = ["replays"]
    print(json.dumps(hello), flush=True)
    if fault == "never_reads" and not Path("restarted").exists():
        Path("restarted").touch()
        last_words()
        time.sleep(3600)
    for request in map(json.loads, sys.stdin):
        print(json.dumps(answer(request["text"], request["id"])), flush=True)


if kind == "server":
    serve()
else:
    print(json.dumps(answer(sys.stdin.read())))
