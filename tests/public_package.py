"""A stand-in for the public TypeScript package, which no registry has.

Its forms are those of that package's recorded output at f8918fc. The values in them are the reference's, and so are the
forms of what that output has only empty: faces, counters, positions and adventures.
"""

import copy
import json

import mtgr_reference
from mtgr_reference import record as r

INDEX = """
    import { readFileSync } from "node:fs";
    const answers = JSON.parse(readFileSync(new URL("answers.json", import.meta.url), "utf8"));
    const entries = new Map(Object.values(answers).map((answer) => [answer.parsed.file?.games[0], answer.entries]));
    export const validate = (text) => answers[text].parsed.problems;
    export const parse = (text) => answers[text].parsed;
    export const replay = (game) => game.body.map((line, index) => ({ line, state: entries.get(game)[index] }));
    """


def install(project, texts):
    """It knows the answers for these files alone."""
    answers = {text: {"parsed": mtgr_reference.parse(text), "entries": list(states(text))} for text in texts}
    project.write("node_modules/@mtgreplay/mtgr/answers.json", json.dumps(answers))
    project.write("node_modules/@mtgreplay/mtgr/package.json", '{"type": "module", "exports": "./index.js"}')
    project.write("node_modules/@mtgreplay/mtgr/index.js", INDEX)


def states(text):
    """The whole state after each line of the first game's body. A keyframe is adopted one statement late."""
    frames = {frame["line"]: frame for frame in mtgr_reference.replay(text)}
    game = mtgr_reference.read_record(text)[0].games[0]
    announced = {
        line.number: {id: choices_as_json(item.choices, state) for id, item in state.objects.items()}
        for state, line, _ in (mtgr_reference.play(game) if frames else ())
    }
    state = {"turn": 0, "activePlayer": None, "dayNight": None, "stack": [], "players": {}, "objects": {}}
    adopted, is_late = copy.deepcopy(state), False
    for line in mtgr_reference.parse(text)["file"]["games"][0]["body"]:
        apply(state, frames.get(line["line"], {}), announced.get(line["line"]))
        in_keyframe = line.get("statement", {}).get("type", "").startswith("keyframe")
        if not (in_keyframe or is_late):
            adopted = copy.deepcopy(state)
        is_late = in_keyframe
        yield adopted


def apply(state, frame, choices):
    changes = dict(frame.get("state", {}))
    for name, fields in changes.pop("players", {}).items():
        state["players"].setdefault(name, {}).update(fields)
    for name, life in frame.get("life", {}).items():
        state["players"][name]["life"] = life
    for name, mana in frame.get("pools", {}).items():
        state["players"][name]["pool"] = {letter: mana.count(letter) for letter in "WUBRGC"}
    for id, fields in changes.pop("objects", {}).items():
        state["objects"][id] = public_object(id, dict(fields), choices[id])
    if "stack" in changes:
        changes["stack"] = [public_id(id) for id in reversed(changes["stack"])]
    state |= changes


def public_object(id, fields, choices):
    power, _, toughness = (fields["pt"] or "").partition("/")
    return {
        "id": public_id(id),
        "exiledWith": public_id(fields.pop("with")),
        "goadedBy": fields.pop("goaded"),
        **fields,
        "zone": fields["zone"] and {"zone": fields["zone"]},
        "pt": {"power": int(power), "toughness": int(toughness)} if toughness else fields["pt"],
        "attachedTo": public_id(fields["attachedTo"]),
        "choices": choices,
    }


def public_id(id):
    return id and {"n": int(id[1:]), "hypothetical": False}


def choices_as_json(choices, state):
    """As in the record of a stack entry."""
    entry = r.StackSpell(r.Obj("#1", None), None, False, "", tuple(choices))
    game = r.Game((), (r.Line(0, 0, 0, entry),), "*")
    listed = mtgr_reference.to_json(r.File((game,)))["games"][0]["body"][0]["statement"]["choices"]
    for target in filter(None, (choice.get("target", {}).get("object") for choice in listed)):
        target["name"] = state.objects[f"#{target['id']['n']}"].name
    return listed
