"""Generates the cases in which one line of a very short game is broken by a template.

The files in table/ give each game under the name of its valid case:

    minimal-tap:
      title: A creature is tapped by something unknown
      events: |                        # in the main phase of a later turn, or in its `step`; or else a whole `body`
        new card #1 "Grizzly Bears" owner "PlayerA" in battlefield types creature pt 2/2
        #1 "Grizzly Bears" tap by ?
      lines:
      - called: a tap line             # the last event, or else the last line that `starts` with some tokens
        cases:
          quoted-verb-of-object: [quoted, tap]        # a case's name: a template of faults.py, and its arguments

A game may also have a `result` and `omits`. One that a written case already has is the `same-as` that case, and has
no title. A line may name the requirement that it `also` breaks when its subject is not live.
The verdicts follow from the grammar in docs/format.md. Nothing here may come from the reference.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from mtgr_tools.lint.tagging import invisible_in
from mtgr_tools.records import game_text, mid_game_body

from .faults import TEMPLATES

Fields = dict[str, Any]
_FOLDERS = {"statement-syntax": "format/1-syntax", "ids-are-live": "format/3-ids"}


def line_cases() -> Iterator[tuple[str, str, Fields]]:
    """Each case's id, text and fields."""
    for path in sorted(Path(__file__).with_name("table").glob("*.yaml")):
        for name, game in yaml.load(path.read_bytes(), yaml.BaseLoader).items():
            twin = game.get("same-as", f"format/1-syntax/valid/{name}")
            if "same-as" not in game:
                yield twin, _text(game, _body(game)), _valid_fields(game)
            for line in game["lines"]:
                yield from _broken_copies(game, line, twin)


def _valid_fields(game: Fields) -> Fields:
    broken = " or ".join(line["called"] for line in game["lines"])
    why = f"It is the twin of cases that break {broken}, and has little else."
    return {"title": game["title"], "why": why, "requirements": ["statement-syntax"], "expect": "valid"}


def _broken_copies(game: Fields, line: Fields, twin: str) -> Iterator[tuple[str, str, Fields]]:
    body = _body(game)
    start = line.get("starts") or game["events"].splitlines()[-1].lstrip()
    index = max(index for index, text in enumerate(body) if f"{text.lstrip()} ".startswith(f"{start} "))
    statement = body[index].lstrip()
    indent = body[index].removesuffix(statement)
    for name, (template, *arguments) in line["cases"].items():
        fault = TEMPLATES[template](statement, line["called"], *arguments)
        text = _text(game, [*body[:index], *(indent + each for each in fault.lines), *body[index + 1 :]])
        lines_above = _text(game, body[:index]).count("\n") - 1  # less the result line
        fields = {
            "title": fault.title[0].upper() + fault.title[1:],
            "why": fault.why,
            "requirements": [fault.requirement],
            "invisible": invisible_in(text.encode()),
            "expect": "invalid",
            "lines": [lines_above + 1 + fault.faulty],
            "check": fault.check,
            "twin": twin,
            "also": [line["also"]] if "also" in line and fault.requirement == "ids-are-live" else [],
        }
        yield f"{_FOLDERS[fault.requirement]}/invalid/{name}", text, fields


def _body(game: Fields) -> list[str]:
    if "body" in game:
        return list(game["body"].splitlines())
    return mid_game_body([], game["events"].splitlines(), game.get("step", "precombat-main"))


def _text(game: Fields, body: list[str]) -> str:
    return game_text(body, **{key.capitalize(): game[key] for key in ("result", "omits") if key in game})
