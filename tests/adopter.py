"""A few cases and small implementations, for the tests of config, known failures and reports."""

import json

from mtgr_conformance.reports.results import id_of, load_results

VALID = "0033/3-life/valid/dismember-pays-four-life"
CORE = "0033/3-life/invalid/life-from-a-wrong-total"  # line 39, check 10
DECISION = "0033/3-life/invalid/dismember-pays-half-the-life"  # lines 31 to 40
CARD = "0033/1-announcement/invalid/first-symbol-announced-twice"
POOL = "format/11-pools/invalid/pay-from-an-empty-pool"
UNDECIDED = "0033/3-life/undecided/life-paid-by-the-other-player"
CASES = (VALID, CORE, DECISION, CARD, POOL, UNDECIDED)

LENIENT = "def validate(text):\n    return []\n"
STRICT = "def validate(text):\n    return [{'line': 39, 'message': 'I object'}]\n"

HOSTILE = (
    "</script><script>window.pwned=1</script><img src=x onerror=window.pwned=1><!-- ]]> &amp; "
    "\x1b[2J\x1b]0;title\x07\x00\u202e\ud800\n::error::fake\n# heading \\| `` [link](x) @someone {{ 7*7 }}"
)


def results(project, name, folder="report"):
    return json.loads((project.path / folder / f"{name}.json").read_bytes())


def statuses(project, name, folder="report"):
    outcomes = load_results(project.path / folder / f"{name}.json")["outcomes"]
    return {id_of(outcome): outcome["status"] for outcome in outcomes}


def write_hostile(project):
    """It puts HOSTILE in its version, a message, its output and an exception."""
    project.write(
        "hostile.py",
        f"""
        import sys
        __version__ = TEXT = {HOSTILE!a}
        def validate(text):
            sys.stderr.write(TEXT.replace("\\ud800", ""))
            if "20 -> 18" in text:
                raise ValueError(TEXT)
            return [{{"line": 1, "message": TEXT}}]
        """,
    )
