"""Leaves processes behind, and lists them in `pids`: --impl=litters, or python litters.py cmd|server

With HANG set, it gives no answer, and creates the file `hanging` once all of them run.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

SLEEPER = [sys.executable, "-Sc", "import time; time.sleep(600)"]


def validate(text):
    started = [subprocess.Popen(SLEEPER).pid, subprocess.Popen(SLEEPER, start_new_session=True).pid]
    if __name__ == "__main__":
        started.append(os.getpid())
        if sys.platform == "linux":
            started.append(subprocess.Popen(SLEEPER, start_new_session=True, env={}).pid)
    with open("pids", "a") as pids:
        pids.write("".join(f"{pid}\n" for pid in started))
    if os.environ.get("HANG"):
        Path("hanging").touch()
        time.sleep(600)
    return []


if __name__ == "__main__":
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if sys.argv[1] == "cmd":
        print(json.dumps({"problems": validate(sys.stdin.read())}))
    else:
        input()
        print(json.dumps({"protocol": 1, "name": "litters", "version": "0", "capabilities": []}), flush=True)
        for request in map(json.loads, sys.stdin):
            print(json.dumps({"id": request["id"], "problems": validate(request["text"])}), flush=True)
        time.sleep(600)
