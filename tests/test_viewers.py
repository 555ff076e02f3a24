"""A viewer passes only the cases whose point it reports. And the public parser can be tested as it is."""

import public_package
from adopter import results
from conftest import ROOT
from verdicts import DISMEMBER, SOL_RING, TALISMAN, configure, judged, names

SNAPSHOT = "0033/4-snapshots/valid/dismember-life-then-black"
GOADED = "format/7-keyframes/valid/goad-by-player-adds-that-player"
UNGOADED = "format/7-keyframes/valid/move-ends-goad"
LINKED = "format/7-keyframes/valid/with-link-survives-from-stack-to-battlefield"
VIEWERS = """
    import mtgr_reference

    def keeping(is_kept):
        def replay(text):
            frames = mtgr_reference.replay(text)
            for objects in (frame.get("state", {}).get("objects", {}) for frame in frames):
                objects |= {id: dict(filter(lambda pair: is_kept(*pair), objects[id].items())) for id in objects}
            return frames
        return replay

    thin = keeping(lambda name, value: name not in ("goaded", "choices"))
    sparse = keeping(lambda name, value: value)

    def ids(text, order=list):
        frames = [frame for frame in mtgr_reference.replay(text) if "stack" in frame.get("state", {})]
        return [{"line": frame["line"], "state": {"stack": order(frame["state"]["stack"])}} for frame in frames]

    def upside_down(text):
        return ids(text, lambda stack: stack[::-1])
    """


def test_a_case_whose_point_is_not_reported_is_skipped(project):
    project.write("viewers.py", VIEWERS)
    parts = {"ids": ["stack"], "upside_down": ["stack"], "thin": ["board", "stack"], "sparse": ["board", "stack"]}
    viewers = {name: {"adapter": f"viewers:{name}", "capabilities": listed} for name, listed in parts.items()}
    cases = project.copy_cases(SNAPSHOT, TALISMAN, GOADED, UNGOADED, LINKED)
    done = judged(project, cases, "--mtgr-report=report", *configure(project, viewers))

    def having(viewer, name):
        return {case for case, verdict in done.verdicts[f"{viewer}.state"].items() if verdict.name == name}

    assert having("ids", "passed") == set()
    assert done.verdicts["ids.state"][SNAPSHOT].text == "does not report choices or trail"
    assert having("thin", "passed") == {LINKED}
    assert having("sparse", "passed") == {SNAPSHOT, GOADED, UNGOADED, LINKED}
    for viewer, fields in (("ids", "stack objects, choices, fused"), ("thin", "goaded, choices")):
        assert (
            f"{fields} (no test shows that it gives them)" in results(project, viewer)["verdicts"]["state"]["untested"]
        )

    # What it does report can still be wrong.
    failure = done.verdicts["upside_down.state"][TALISMAN].text
    assert "#8 #4 (top)  #4 #8 (top)" in failure and "ends with the top object" in failure


def test_a_package_of_the_public_parsers_shape_needs_only_the_example(project, program):
    program("node")
    valid = [TALISMAN, DISMEMBER, GOADED, LINKED]
    cases = [*valid, SOL_RING]
    ids = [*cases, "0006/3-adding/valid/sol-ring-adds-two-colourless"]
    public_package.install(project, [(ROOT / f"corpus/{id}.mtgr").read_text("utf-8") for id in ids])
    project.write("state.mjs", (ROOT / "examples/public_parser_state.mjs").read_bytes())
    package = "node:@mtgreplay/mtgr"
    implementations = {
        "plain": package,
        "both": {"adapter": package, "capabilities": ["parse"]},
        "view": "node:state.mjs",
    }
    done = judged(project, project.copy_cases(*cases), *configure(project, implementations))
    assert {label: names(verdicts) for label, verdicts in done.verdicts.items()} == {
        **{label: dict.fromkeys(cases, "passed") for label in ("plain", "both", "both.parse")},
        "view.state": dict.fromkeys(valid, "passed"),
    }
    assert done.output.count("replay is not tested") == 1
