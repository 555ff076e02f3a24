"""`cmd:`: one process for each case."""

import json
import os
import re
from itertools import islice

from ..config import Implementation
from ..judge import Answer, Problem
from .base import MAX_OUTPUT, Adapter, Breakdown, Cards, StartError, parse_message
from .process import STDERR_SHOWN, Workspace, command_line, describe_exit


class CommandAdapter(Adapter):
    def __init__(self, impl: Implementation, command: str) -> None:
        self._impl = impl
        argv = command_line(command, impl.base)
        if "replay" in (impl.capabilities or ()) and (impl.pattern or impl.reject_exit_codes):
            raise StartError("a replay needs an answer in JSON", "drop replay, or `pattern` and `reject-exit-codes`")
        self._has_run = False
        self._workspace = Workspace(impl.base)
        self._file, self._cards = self._workspace.folder / "game.mtgr", self._workspace.folder / "cards.json"
        self._argv = [word.replace("{file}", str(self._file)).replace("{cards}", str(self._cards)) for word in argv]
        self._stdin = os.devnull if "{file}" in command else self._file
        self._takes_cards = "{cards}" in command
        self.capabilities = {"bytes", "cards"} if self._takes_cards else {"bytes"}

    def ask(self, data: bytes, cards: Cards) -> Answer:
        try:
            return self._run(data, cards)
        except StartError as error:  # with no handshake, this shows only at the first case
            raise error.of(self._impl.spec) from None

    def close(self) -> None:
        self._workspace.close()

    def _run(self, data: bytes, cards: Cards) -> Answer:
        self._file.write_bytes(data)
        if self._takes_cards:
            self._cards.write_text(json.dumps(cards))
        with open(self._stdin, "rb") as stdin:
            child = self._workspace.start(self._argv, stdin)
        child.allow(self._impl.timeout)
        stderr = ""
        try:
            output, code = child.read(whole=True), child.exit_code()
            stderr = child.new_stderr(MAX_OUTPUT)
            if not self._has_run and self._found_nothing_to_run(stderr, code):
                raise StartError(f"{describe_exit(code)}\n{stderr[-STDERR_SHOWN:]}", "check that it runs from a shell")
            return self._interpret(output, stderr, code)._replace(stderr=stderr[-STDERR_SHOWN:])
        except Breakdown as breakdown:
            self._workspace.kill_strays()
            return breakdown.answer(stderr[-STDERR_SHOWN:] or child.new_stderr())
        finally:
            self._has_run = True
            self._workspace.stop()

    def _found_nothing_to_run(self, stderr: str, code: int) -> bool:
        """As shells, `env` and `python -m` say it."""
        if code in (126, 127):
            return code not in self._impl.reject_exit_codes
        return code == 1 and self._argv[1:2] == ["-m"] and bool(re.fullmatch(r".*: No module named .*\s*", stderr))

    def _interpret(self, output: bytes, stderr: str, code: int) -> Answer:
        impl = self._impl
        if code not in (0, 1, *impl.reject_exit_codes):
            raise Breakdown("crash", describe_exit(code))
        if impl.pattern or impl.reject_exit_codes:
            text = stderr if impl.messages_on == "stderr" else output.decode("utf-8", "replace")
            text = text.replace(str(self._file), self._file.name).replace("\r\n", "\n")
            problems = tuple(map(_problem, islice(impl.pattern.finditer(text), 10_000))) if impl.pattern else ()
            answer = Answer(problems or ((Problem(message=text.strip()),) if code in impl.reject_exit_codes else ()))
        elif code and not output.lstrip().startswith(b"{"):
            answer = Answer()
        else:
            answer = self.answer_from(parse_message("answer", output))
        if code and not answer.problems:
            raise Breakdown("crash", "it exited with code 1 and reported no problem, as after an uncaught error")
        return answer


def _problem(match: re.Match[str]) -> Problem:
    groups = match.groupdict()

    def number(name: str) -> int | None:
        digits = groups.get(name)
        if digits and not re.fullmatch("[0-9]{1,9}", digits):
            raise Breakdown("garbage", f"the pattern's {name} group matched {digits[:40]}, which is not a number")
        return int(digits) if digits else None

    return Problem(number("line"), number("check"), groups.get("message") or match[0])
